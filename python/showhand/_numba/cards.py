"""Reads the forms that cards take in compiled code: arrays, tuples and lists of integers."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.errors import TypingError
from numba.cpython.listobj import ListInstance

WORD = ir.IntType(64)


def check_type(name: str, kind: types.Type) -> None:
    if isinstance(kind, types.BaseTuple):
        items = list(kind)
    elif isinstance(kind, types.List | types.ListType) or (
        isinstance(kind, types.Array) and kind.ndim == 1
    ):
        items = [kind.dtype]
    else:
        items = [None]
    if not all(isinstance(item, types.Integer) for item in items):
        raise TypingError(f"{name} must be a 1-d array, a tuple or a list of integers, not {kind}")


def snapshot_type(kind: types.Type) -> types.Type:
    changes = isinstance(kind, types.Array | types.List | types.ListType)
    return types.List(kind.dtype) if changes else kind


@dataclass(frozen=True)
class Argument:
    """A value in the function that is being compiled."""

    context: Any
    builder: ir.IRBuilder
    kind: Any
    value: ir.Value

    def word(self) -> ir.Value:
        """An integer in 64 bits. Read without a sign, a negative one is too large for any use."""
        return self.context.cast(self.builder, self.value, self.kind, types.int64)

    def size(self) -> ir.Value:
        if isinstance(self.kind, types.BaseTuple):
            return WORD(len(self.kind))
        return self._apply(len).value

    def ids(self) -> Iterator[ir.Value]:
        """Each card as a word. The code emitted for it runs once for each card."""
        if isinstance(self.kind, types.BaseTuple):
            for index, kind in enumerate(self.kind):
                yield self._beside(kind, self.builder.extract_value(self.value, index)).word()
        else:
            with cgutils.for_range(self.builder, self.size()) as loop:
                yield self._item(loop.index).word()

    def snapshot(self) -> ir.Value:
        """A value of snapshot_type() that later changes do not reach."""
        kind = snapshot_type(self.kind)
        if not isinstance(kind, types.List):
            return self.value
        size = self.size()
        copy = ListInstance.allocate(self.context, self.builder, kind, size)
        copy.size = size
        with cgutils.for_range(self.builder, size) as loop:
            copy.inititem(loop.index, self._item(loop.index).value, incref=False)
        return copy.value

    def _item(self, index: ir.Value) -> "Argument":
        return self._apply(operator.getitem, self._beside(types.intp, index))

    def _apply(self, function: object, *others: "Argument") -> "Argument":
        args, typing = (self, *others), self.context.typing_context
        kind = typing.resolve_value_type(function)
        signature = kind.get_call_type(typing, tuple(arg.kind for arg in args), {})
        lowered = self.context.get_function(kind, signature)
        return self._beside(signature.return_type, lowered(self.builder, [a.value for a in args]))

    def _beside(self, kind: types.Type, value: ir.Value) -> "Argument":
        return Argument(self.context, self.builder, kind, value)


def as_mask(cards: Argument) -> ir.Value:
    """The cards as a mask, or one with stray bits if any is repeated or not among the 52."""
    builder = cards.builder
    bits = [1 << 16 * (card % 4) + card // 4 for card in range(52)] + [-1]
    table = cards.context.insert_unique_const(
        builder.module, "showhand.card_bits", ir.ArrayType(WORD, len(bits))(bits)
    )
    union, total = (cgutils.alloca_once_value(builder, WORD(0)) for _ in range(2))
    for card in cards.ids():
        bit = builder.load(builder.gep(table, [WORD(0), _at_most(builder, card, 52)]))
        builder.store(builder.or_(builder.load(union), bit), union)
        builder.store(builder.add(builder.load(total), bit), total)
    # A repeat makes the sum exceed the union, and seven cards cannot make it wrap.
    mask = builder.load(union)
    distinct = builder.icmp_unsigned("==", mask, builder.load(total))
    few = builder.icmp_unsigned("<=", cards.size(), WORD(7))
    return builder.select(builder.and_(distinct, few), mask, WORD(-1))


def as_three_bytes(*parts: Argument) -> ir.Value:
    """The cards in the low bytes of 32 bits. A wrong number of them gives bytes that are no ids."""
    builder = parts[0].builder
    packed, size = cgutils.alloca_once_value(builder, WORD(0)), WORD(0)
    for part in parts:
        size = builder.add(size, part.size())
        for card in part.ids():
            earlier = builder.shl(builder.load(packed), WORD(8))
            builder.store(builder.or_(earlier, _at_most(builder, card, 255)), packed)
    three = builder.icmp_unsigned("==", size, WORD(3))
    return builder.trunc(builder.select(three, builder.load(packed), WORD(-1)), cgutils.int32_t)


def _at_most(builder: ir.IRBuilder, word: ir.Value, most: int) -> ir.Value:
    return builder.select(builder.icmp_unsigned("<", word, WORD(most)), word, WORD(most))

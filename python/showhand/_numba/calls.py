"""The type of each call, and the code that it compiles to."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.errors import TypingError
from numba.extending import lower_builtin, type_callable

from .. import _core
from . import cards, native
from .cards import WORD, Argument
from .rankings import CompareType
from .refusals import refuse_if

_REFUSED = 2  # SHOWHAND_REFUSED


def _check_integer(name: str, kind: types.Type) -> None:
    if not isinstance(kind, types.Integer):
        raise TypingError(f"{name} must be an integer, not {kind}")


def _as_strength(number: Argument) -> ir.Value:
    """Its 32 bits, or 0, which is no strength, if it has more."""
    builder, word = number.builder, number.word()
    fits = builder.icmp_unsigned("<", word, WORD(1 << 32))
    return builder.trunc(builder.select(fits, word, WORD(0)), cgutils.int32_t)


def _category_type() -> types.Type:
    from ..rankings import Category

    return types.IntEnumMember(Category, types.int64)


def _define(
    function: Callable[[Any], object],
    name: str,
    check: Callable[[str, types.Type], None],
    read: Callable[[Argument], ir.Value],
    symbol: str,
    refusal: int = 0,
    result: Callable[[], types.Type] = lambda: types.int64,
) -> None:
    """Compiles function(x) to symbol(read(x)), which returns `refusal` for bad input."""

    def typer(given: types.Type, /) -> types.Type:
        check(name, given)
        return result()

    def lower(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
        given = Argument(context, builder, signature.args[0], values[0])
        found = native.call(builder, symbol, [read(given)])
        refuse_if(builder.icmp_signed("==", found, found.type(refusal)), function, given)
        return builder.zext(found, WORD)

    type_callable(function)(lambda context: typer)
    lower_builtin(function, types.Any)(lower)


_define(_core.evaluate, "cards", cards.check_type, cards.as_mask, "evaluate_mask")
_define(_core.evaluate_mask, "a mask", _check_integer, Argument.word, "evaluate_mask")
_define(_core.rank_class, "a strength", _check_integer, _as_strength, "rank_class")
_define(_core.category, "a strength", _check_integer, _as_strength, "category", -1, _category_type)


@lower_builtin(CompareType, CompareType, types.Any, types.Any, types.Any)
def _compare(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
    method, a, b, *board = (
        Argument(context, builder, kind, value)
        for kind, value in zip(signature.args, values, strict=True)
        if kind != types.none
    )
    # The table is part of the compiled code, which thus holds no address and keeps no object.
    words = cgutils.make_bytearray(_core.flat_ranking(method.kind.ranking))
    table = cgutils.global_constant(builder.module, "showhand.ranking", words)
    table.align, table.unnamed_addr = 4, True
    hands = [cards.as_three_bytes(hand, *board) for hand in (a, b)]
    order = native.call(
        builder, "compare_flat", [builder.bitcast(table, cgutils.voidptr_t), *hands]
    )
    refuse_if(builder.icmp_signed("==", order, order.type(_REFUSED)), method, a, b, *board)
    return builder.sext(order, WORD)

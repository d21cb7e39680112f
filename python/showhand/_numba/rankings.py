"""Rankings and their `compare` as Numba types. The rules are in the type, so a value is empty."""

import inspect
from types import BuiltinMethodType
from typing import Any

from numba.core import types
from numba.core.errors import TypingError
from numba.core.typing.templates import AttributeTemplate, infer_getattr, signature
from numba.extending import (
    NativeValue,
    box,
    lower_getattr,
    models,
    register_model,
    typeof_impl,
    unbox,
)

from .. import _core
from . import cards


class _Constant(types.Dummy):
    """The type of one Python object, which is made from a ranking."""

    def __init__(self, ranking: Any, name: str) -> None:
        self.ranking = ranking
        super().__init__(name)


class RankingType(_Constant):
    def __init__(self, ranking: Any) -> None:
        super().__init__(ranking, repr(ranking))


class CompareType(_Constant, types.Callable):
    def __init__(self, ranking: Any) -> None:
        super().__init__(ranking, f"{ranking!r}.compare")

    def get_call_type(self, context: Any, args: Any, kws: Any) -> Any:
        if _core.shape(self.ranking)[0] != 3:
            raise TypingError(f"{self.ranking.name} is not a three-card ranking")
        parameters = inspect.signature(self.ranking.compare)
        try:
            given = parameters.bind(*args, **dict(kws)).arguments
        except TypeError as error:
            raise TypingError(f"compare(): {error}") from None
        a, b, board = given["a"], given["b"], given.get("board", types.none)
        if isinstance(board, types.Omitted) and board.value is None:
            board = types.none
        cards.check_type("hand a", a)
        cards.check_type("hand b", b)
        if board != types.none:
            cards.check_type("the board", board)
        return signature(types.int64, a, b, board, recvr=self).replace(pysig=parameters)

    def get_call_signatures(self) -> Any:
        return (), True

    def get_impl_key(self, sig: Any) -> Any:
        return CompareType


_typeof_other_builtin = typeof_impl.dispatch(BuiltinMethodType)


@typeof_impl.register(_core.Ranking)
def _typeof_ranking(value: Any, context: Any) -> Any:
    return RankingType(value)


@typeof_impl.register(BuiltinMethodType)
def _typeof_builtin(value: Any, context: Any) -> Any:
    if isinstance(value.__self__, _core.Ranking) and value.__name__ == "compare":
        return CompareType(value.__self__)
    return _typeof_other_builtin(value, context)


register_model(RankingType)(models.OpaqueModel)
register_model(CompareType)(models.OpaqueModel)


@unbox(_Constant)
def _unbox(kind: _Constant, value: Any, c: Any) -> Any:
    return NativeValue(c.context.get_dummy_value())


@box(_Constant)
def _box(kind: _Constant, value: Any, c: Any) -> Any:
    meant = kind.ranking.compare if isinstance(kind, CompareType) else kind.ranking
    return c.pyapi.unserialize(c.pyapi.serialize_object(meant))


@infer_getattr
class _Attributes(AttributeTemplate):
    key = RankingType

    def resolve_compare(self, kind: RankingType) -> CompareType:
        return CompareType(kind.ranking)


@lower_getattr(RankingType, "compare")
def _bind_compare(context: Any, builder: Any, kind: RankingType, value: Any) -> Any:
    return context.get_dummy_value()

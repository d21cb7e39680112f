"""Raises Python's own error from compiled code, by making the refused call again in Python."""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from .. import _core
from ..errors import CardError
from .cards import WORD, Argument, snapshot_type

# Cached code names a function by its place here.
_FUNCTIONS: tuple[Callable[[Any], object], ...] = (
    _core.evaluate,
    _core.evaluate_mask,
    _core.category,
    _core.rank_class,
)


class Refused(Exception):
    """Numba makes one as the error reaches Python, and gets the real error in its place."""

    def __init__(self, function: Any, args: tuple[Any, ...]) -> None:
        (_FUNCTIONS[function] if isinstance(function, int) else function)(*args)
        raise CardError("the cards changed while they were being read")


@intrinsic
def _snapshots(typing: Any, args: types.BaseTuple) -> Any:
    """The arguments as they are now, since the exception outlives them."""
    result = types.Tuple([snapshot_type(kind) for kind in args])

    def lower(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
        given = zip(args, cgutils.unpack_tuple(builder, values[0]), strict=True)
        kept = [Argument(context, builder, kind, value).snapshot() for kind, value in given]
        return context.make_tuple(builder, result, kept)

    return result(args), lower


@numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True)
def _raise(function: Any, args: Any) -> None:
    raise Refused(function, _snapshots(args))


def refuse_if(bad: ir.Value, function: Any, *args: Argument) -> None:
    """Raises what function(*args) would. It is one of the core's, or an Argument.

    Numba counts references to a row's view, atomically, unless every way out before the view's
    last use is short and marked as a `raise`. So the work is out of line, and the exit is marked.
    """
    context, builder = args[0].context, args[0].builder
    convention = context.call_conv
    if not isinstance(function, Argument):
        function = Argument(context, builder, types.int64, WORD(_FUNCTIONS.index(function)))
    kinds = function.kind, types.Tuple([types.unliteral(arg.kind) for arg in args])
    _raise.compile(kinds)
    compiled = _raise.overloads[kinds]
    context.add_linking_libs([compiled.library])
    callee = context.declare_function(builder.module, compiled.fndesc)

    with cgutils.if_unlikely(builder, bad):
        plain = [context.cast(builder, a.value, a.kind, types.unliteral(a.kind)) for a in args]
        values = function.value, context.make_tuple(builder, kinds[1], plain)
        status, _ = convention.call_function(
            builder, callee, types.none, kinds, values, attrs=["noinline"]
        )
        with builder.if_then(builder.not_(convention.check_try_status(builder).in_try)):
            way_out = convention._get_excinfo_argument(builder.function)
            mark = builder.module.add_metadata([cgutils.true_bit])
            builder.store(status.excinfoptr, way_out).set_metadata("numba_exception_output", mark)
            builder.ret(status.code)
        convention.return_status_propagate(builder, status)

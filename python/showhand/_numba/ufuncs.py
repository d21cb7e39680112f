"""Refuses to compile the uses of a ufunc or a cfunc in which Numba would drop showhand's error."""

from typing import Any

from numba.core import types
from numba.core.ccallback import CFunc
from numba.core.dispatcher import Dispatcher
from numba.core.errors import UnsupportedError
from numba.core.imputils import lower_constant
from numba.experimental import function_type
from numba.extending import typeof_impl
from numba.np import npyimpl
from numba.np.ufunc import parallel

from . import native
from .parallel import WorkerContext

_spread_over_threads = parallel.build_gufunc_kernel
_call_ufunc = npyimpl._Kernel.generate


def _unsupported(use: str, remedy: str, kind: str = "ufunc") -> UnsupportedError:
    return UnsupportedError(
        f"a {kind} that calls showhand cannot {use}, where Numba would lose the error for a bad "
        f"hand; use {remedy}"
    )


def _spread_if_checked(library: Any, context: Any, *args: Any, **keywords: Any) -> Any:
    # prange comes this way too, so it also fails to compile if it was not guarded.
    if not isinstance(context, WorkerContext) and native.is_called_by(library):
        raise _unsupported("have target='parallel'", "prange")
    return _spread_over_threads(library, context, *args, **keywords)


def _call_if_checked(kernel: Any, *args: Any) -> Any:
    if native.is_called_by(kernel.cres.library):
        raise _unsupported("be called from compiled code", "an njit function")
    return _call_ufunc(kernel, *args)


def _type_if_checked(function: Any, context: Any) -> Any:
    if native.is_called_by(function._library):
        raise _unsupported("be called from compiled code", "an njit function", "cfunc")
    return function_type.typeof_function_type(function, context)


def _constant_function(context: Any, builder: Any, kind: Any, function: Any) -> Any:
    """Numba calls one of a constant tuple of njit functions as a cfunc, unless it is cast."""
    if not isinstance(function, Dispatcher) or not kind.is_precise():
        return function_type.lower_constant_function_type(context, builder, kind, function)
    own = types.Dispatcher(function)
    return context.cast(builder, context.get_constant_generic(builder, own, function), own, kind)


def install() -> None:
    typeof_impl.register(CFunc, _type_if_checked)
    lower_constant(types.FunctionType)(_constant_function)
    parallel.build_gufunc_kernel = _spread_if_checked
    npyimpl._Kernel.generate = _call_if_checked

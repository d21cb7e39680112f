"""Refuses to compile the uses of a ufunc in which Numba would drop showhand's error."""

from typing import Any

from numba.core.errors import UnsupportedError
from numba.np import npyimpl
from numba.np.ufunc import parallel

from . import native
from .parallel import WorkerContext

_spread_over_threads = parallel.build_gufunc_kernel
_call_ufunc = npyimpl._Kernel.generate


def _unsupported(use: str, remedy: str) -> UnsupportedError:
    return UnsupportedError(
        f"a ufunc that calls showhand cannot {use}, where Numba would lose the error for a bad "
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


def install() -> None:
    parallel.build_gufunc_kernel = _spread_if_checked
    npyimpl._Kernel.generate = _call_if_checked

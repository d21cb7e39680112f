"""Carries an exception out of a parallel loop that calls showhand.

Numba raises it on the worker's thread, where it is lost: the worker skips the rest of its share,
and the loop returns a wrong result. It offers no hook for this, so the function that launches a
loop is wrapped. Loops that cannot reach showhand compile as before.
"""

from typing import Any

from llvmlite import ir
from numba.core import callconv, cgutils
from numba.core.errors import UnsupportedError
from numba.parfors import parfor_lowering

from . import native

_OUTCOME = ir.LiteralStructType([callconv.errcode_t, callconv.excinfo_ptr_t])
_DATA = 3  # the argument of a ufunc's loop that is passed to every worker untouched

_launch_loop = parfor_lowering.call_parallel_gufunc


class _KeepingErrors(callconv.CPUCallConv):
    def raise_error(self, builder: ir.IRBuilder, pyapi: Any, status: Any) -> None:
        """Leaves the first error with the launch. The worker holds the GIL here."""
        outcome = builder.bitcast(builder.function.args[_DATA], _OUTCOME.as_pointer())
        with builder.if_then(cgutils.is_null(builder, _code(builder, outcome))):
            error = cgutils.make_anonymous_struct(builder, [status.code, status.excinfoptr])
            builder.store(error, outcome)


class WorkerContext:
    """Numba's target context, but for what a worker does with an error."""

    def __init__(self, context: Any) -> None:
        self._context, self.call_conv = context, _KeepingErrors(context)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._context, name)


def _code(builder: ir.IRBuilder, outcome: ir.Value) -> ir.Value:
    return builder.extract_value(builder.load(outcome), 0)


def _launch_checked_loop(lowerer: Any, body: Any, *args: Any, **keywords: Any) -> Any:
    if not native.is_called_by(body.library) and not native.calls_a_pointer(body.library):
        return _launch_loop(lowerer, body, *args, **keywords)
    builder, convention = lowerer.builder, lowerer.context.call_conv

    # On the launching thread's stack, so that loops which run at once keep their errors apart.
    outcome = cgutils.alloca_once_value(builder, _OUTCOME(None))
    data = builder.bitcast(outcome, cgutils.voidptr_t)
    context = WorkerContext(body.target_context)
    result = _launch_loop(lowerer, body._replace(target_context=context), *args, **keywords)

    launches = [
        step
        for step in builder.block.instructions
        if isinstance(step, ir.CallInstr) and step.callee.name.startswith(".kernel.")
    ]
    if len(launches) != 1:
        raise UnsupportedError("showhand cannot report errors from this Numba's parallel loops")
    launches[0].replace_usage(launches[0].args[_DATA], data)

    code, exception = cgutils.unpack_tuple(builder, builder.load(outcome), 2)
    status = convention._get_return_status(builder, code, exception)
    with cgutils.if_unlikely(builder, status.is_error):
        convention.return_status_propagate(builder, status)
    return result


def install() -> None:
    parfor_lowering.call_parallel_gufunc = _launch_checked_loop

"""Which instruction set the batches run on."""

from . import _core


def kernel() -> str:
    """The instruction set that batches run on. The variable SHOWHAND_KERNEL forces one."""
    return _core.kernel()


def kernels() -> tuple[str, ...]:
    """The kernels that this CPU can run, best last: "baseline", "avx2", "avx512", "avx512icl"."""
    return tuple(_core.kernels())

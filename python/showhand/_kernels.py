"""Which instruction set the batches run on."""

from . import _core


def kernel() -> str:
    """The instruction set that batches run on. The variable SHOWHAND_KERNEL forces one."""
    return _core.kernel()


def kernels() -> tuple[str, ...]:
    """The kernels that this CPU can run, best last.

    They are "baseline", then "neon" on Arm, or "sse4", "avx2", "avx512" and "avx512icl" on x86-64.
    """
    return tuple(_core.kernels())

"""Compiles cpp/gpu/kernels.hpp with NVRTC, which needs no GPU."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from .. import _core

try:
    from cuda.bindings import nvrtc
    from cuda.pathfinder import find_nvidia_header_directory, load_nvidia_dynamic_lib

    load_nvidia_dynamic_lib("nvrtc")
    if not (CCCL := find_nvidia_header_directory("cccl")):
        raise ImportError("no CCCL headers")
except (ImportError, RuntimeError) as error:
    raise ImportError(
        'arrays on a GPU need the extra "cuda": in a clone, pip install ".[cuda]"'
    ) from error

HEADERS = Path(_core.__file__).parent / "_cuda" / "headers"

# NVRTC has no standard library. The host's bit functions would compile, and score hands wrongly.
_STANDARD = [b"bit", b"cstddef", b"cstdint", b"span"]
_FROM_CCCL = b"#include <cuda/std/%b>\nnamespace std { using namespace cuda::std; }\n"


def checked(answer: tuple[Any, ...]) -> Any:
    """What a call to NVRTC or the driver returned after its status, which must be success."""
    status, *values = answer
    if status:
        raise RuntimeError(f"CUDA failed with {status.name}")
    return values[0] if len(values) == 1 else values


def compile_for(architecture: int) -> bytes:
    """Machine code for `sm_<architecture>`. NVRTC keeps it in the driver's cache on disk."""
    source, shims = b'#include "gpu/kernels.hpp"', [_FROM_CCCL % name for name in _STANDARD]
    program = checked(nvrtc.nvrtcCreateProgram(source, b"showhand", len(shims), shims, _STANDARD))
    flags = ["-std=c++20", "-default-device", "--device-int128", f"-arch=sm_{architecture}"]
    options = [flag.encode() for flag in (*flags, f"-I{HEADERS}", f"-I{CCCL}")]
    try:
        if nvrtc.nvrtcCompileProgram(program, len(options), options)[0]:
            log = bytearray(checked(nvrtc.nvrtcGetProgramLogSize(program)))
            checked(nvrtc.nvrtcGetProgramLog(program, log))
            raise RuntimeError(f"the kernels did not compile for this GPU: {log[:-1].decode()}")
        code = bytearray(checked(nvrtc.nvrtcGetCUBINSize(program)))
        checked(nvrtc.nvrtcGetCUBIN(program, code))
        return bytes(code)
    finally:
        nvrtc.nvrtcDestroyProgram(program)

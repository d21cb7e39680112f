"""Launches the kernels on a GPU, once it has shown that it scores as the CPU does."""

from __future__ import annotations

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from struct import pack
from typing import Any

import numpy as np

from ..errors import ShowhandError
from .compiler import checked, compile_for  # first, as it says what to install
from .libraries import Place

from cuda.bindings import driver  # isort: skip

THREADS_IN_BLOCK = 256


class Device:
    def __init__(self, index: int) -> None:
        checked(driver.cuInit(0))
        device = checked(driver.cuDeviceGet(index))
        attribute = driver.CUdevice_attribute
        major, minor = (
            checked(driver.cuDeviceGetAttribute(part, device))
            for part in (
                attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
            )
        )
        self._context = checked(driver.cuDevicePrimaryCtxRetain(device))
        with self._current():
            module = checked(driver.cuModuleLoadData(compile_for(10 * major + minor)))
        self._kernel = cache(lambda name: checked(driver.cuModuleGetFunction(module, name)))
        self._spare_refusals: list[ctypes.c_int64] = []
        self.is_refused = False

    @contextmanager
    def _current(self) -> Iterator[None]:
        checked(driver.cuCtxPushCurrent(self._context))
        try:
            yield
        finally:
            driver.cuCtxPopCurrent()

    def _refusal(self) -> ctypes.c_int64:
        """A number in the host's memory that a kernel can write, for one call at a time."""
        try:
            return self._spare_refusals.pop()
        except IndexError:
            mapped = driver.CU_MEMHOSTALLOC_DEVICEMAP
            return ctypes.c_int64.from_address(checked(driver.cuMemHostAlloc(8, mapped)))

    def run(self, stream: int, name: bytes, threads: int, *arguments: bytes | int) -> int:
        with self._current():
            refusal = self._refusal()
            refusal.value = 0
            values = (*arguments, ctypes.addressof(refusal))
            packed = [pack("Q", value) if isinstance(value, int) else value for value in values]
            pointers = (ctypes.c_char_p * len(packed))(*packed)
            grid, block = (-(-threads // THREADS_IN_BLOCK), 1, 1), (THREADS_IN_BLOCK, 1, 1)
            kernel, address = self._kernel(name), ctypes.addressof(pointers)
            checked(driver.cuLaunchKernel(kernel, *grid, *block, 0, stream, address, 0))
            checked(driver.cuStreamSynchronize(stream))
        refused = refusal.value
        self._spare_refusals.append(refusal)
        return refused


_lock = threading.RLock()  # held through a device's trial, whose own calls come here again
_devices: dict[int, Device] = {}


def run(place: Place, name: bytes, threads: int, *arguments: bytes | int) -> int:
    """Runs a kernel of cpp/gpu to its end. Returns 0, or a number of rows that hold a bad one."""
    with _lock:
        if (device := _devices.get(place.index)) is None:
            device = _devices[place.index] = Device(place.index)
            try:
                device.is_refused = not _passes_trial(place)
            except BaseException:
                del _devices[place.index]
                raise
    if device.is_refused:
        raise ShowhandError(f"GPU {place.index} is refused: it did not reproduce the checksum")
    return device.run(place.stream, name, threads, *arguments) if threads else 0


def _passes_trial(place: Place) -> bool:
    from .._checksum import checksums, deal_many, expected, sample, score_many

    def score(name: str, options: dict[str, Any], rows: Any, own: int) -> Any:
        fits_a_mask = name != "poker" or not options.keys() & {"decks", "wild"}
        return score_many(name, options, rows, own, place.put if fits_a_mask else np.asarray)

    return checksums(sample, score, deal_many) == expected()

"""The three libraries whose arrays may lie on a GPU. None is imported before the user has."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from struct import pack
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .. import _checks
from ..errors import ShowhandError

Form: TypeAlias = tuple[tuple[int, ...], np.dtype[Any]]
"""The shape and type of a row."""


class Place(ABC):
    """One GPU, as one library sees it. Kernels run on `stream`."""

    index: int
    stream: int = 0

    @abstractmethod
    def empty(self, shape: tuple[int, ...], dtype: str) -> Any: ...

    @abstractmethod
    def put(self, array: NDArray[Any]) -> Any: ...

    @abstractmethod
    def to_host(self, array: Any) -> NDArray[Any]: ...

    def settled(self, array: Any) -> Any:
        """The array, once work on `stream` may read it."""
        return array

    def strengths(self, array: Any, bits: int) -> Any:
        """uint32 strengths of that many bits, in a type that the library can compute with."""
        return array

    def __str__(self) -> str:
        return f"a {type(self).__name__} array on GPU {self.index}"

    def view(self, name: str, array: Any) -> View:
        other = place_of(array)
        if other is None or (type(other), other.index) != (type(self), self.index):
            found = other or f"{type(array).__name__} on the CPU"
            raise ShowhandError(f"{name} must be {self} as the hands are, not {found}")
        return View(self.settled(array))


class PyTorch(Place):
    def __init__(self, device: Any) -> None:
        self._torch = torch = sys.modules["torch"]
        self.index = torch.cuda.current_device() if device.index is None else device.index
        self.stream = torch.cuda.current_stream(self.index).cuda_stream

    def empty(self, shape: tuple[int, ...], dtype: str) -> Any:
        return self._torch.empty(shape, dtype=getattr(self._torch, dtype), device=self.index)

    def put(self, array: NDArray[Any]) -> Any:
        return self._torch.tensor(array, device=self.index)

    def to_host(self, array: Any) -> NDArray[Any]:
        return np.asarray(array.cpu())

    def strengths(self, array: Any, bits: int) -> Any:
        # PyTorch stores uint32, but can neither compare nor sort it.
        return array.view(self._torch.int32) if bits < 32 else array.long()


class CuPy(Place):
    def __init__(self, device: Any) -> None:
        self._cupy, self._device, self.index = sys.modules["cupy"], device, device.id
        self.stream = self._cupy.cuda.get_current_stream(self.index).ptr

    def empty(self, shape: tuple[int, ...], dtype: str) -> Any:
        with self._device:
            return self._cupy.empty(shape, dtype)

    def put(self, array: NDArray[Any]) -> Any:
        with self._device:
            return self._cupy.array(array, blocking=True)

    def to_host(self, array: Any) -> NDArray[Any]:
        return np.asarray(array.get())


class JAX(Place):
    """JAX shows no stream, so each of its arrays is waited for."""

    def __init__(self, device: Any) -> None:
        self._jax, self._device, self.index = sys.modules["jax"], device, device.local_hardware_id

    def empty(self, shape: tuple[int, ...], dtype: str) -> Any:
        with self._jax.enable_x64(True):
            return self.settled(self._jax.numpy.empty(shape, dtype, device=self._device))

    def put(self, array: NDArray[Any]) -> Any:
        return self.settled(self._jax.device_put(array, self._device))

    def to_host(self, array: Any) -> NDArray[Any]:
        return np.asarray(array)

    def settled(self, array: Any) -> Any:
        return array.block_until_ready()


def place_of(array: Any) -> Place | None:
    """None for anything but an array of these libraries on a GPU."""
    if type(array) is np.ndarray:
        return None
    if _is(array, "torch", "Tensor"):
        return PyTorch(array.device) if array.is_cuda else None
    if _is(array, "cupy", "ndarray"):
        return CuPy(array.device)
    if _is(array, "jax", "Array") and hasattr(array, "__cuda_array_interface__"):
        [device] = array.devices()
        return JAX(device)
    return None


def place_named(device: Any) -> Place:
    """From a library's own device, or PyTorch's name for one."""
    if isinstance(device, str) and "torch" in sys.modules and device.startswith("cuda"):
        device = sys.modules["torch"].device(device)
    if _is(device, "torch", "device") and device.type == "cuda":
        return PyTorch(device)
    if _is(device, "cupy.cuda", "Device"):
        return CuPy(device)
    if _is(device, "jax", "Device") and device.platform == "gpu":
        return JAX(device)
    wanted = 'a GPU of PyTorch, CuPy or JAX, such as torch.device("cuda") or jax.devices()[0]'
    raise _checks.wrong_type("device", wanted, device)


def _is(value: object, module: str, kind: str) -> bool:
    return isinstance(value, getattr(sys.modules.get(module), kind, ()))


class View:
    """Where an array's items lie on its GPU."""

    def __init__(self, array: Any) -> None:
        fields = array.__cuda_array_interface__
        self.array = array  # which keeps the memory alive
        self.address, self.is_read_only = fields["data"]
        self.shape: tuple[int, ...] = tuple(fields["shape"])
        self.dtype: np.dtype[Any] = np.dtype(fields["typestr"])
        strides = [self.dtype.itemsize]
        for size in self.shape[:0:-1]:
            strides.insert(0, strides[0] * size)
        self.strides: tuple[int, ...] = tuple(fields.get("strides") or strides)

    def __len__(self) -> int:
        return self.shape[0]

    @property
    def form(self) -> Form:
        return self.shape[1:], self.dtype

    def packed(self) -> bytes:
        """As cpp/gpu/arrays.hpp has it: values, rows of cards, or rows of places of cards."""
        row, *others = self.strides
        place, card = [0, 0, *others][-2:]
        cards = self.shape[-1] if others else -1
        return pack("Q5q", self.address, row, place, card, cards, self.dtype.itemsize)

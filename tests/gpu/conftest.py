import os
from types import SimpleNamespace

import numpy as np
import pytest

# JAX would take three quarters of the memory that the other two need as well.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")


def torch_gpu():
    torch = pytest.importorskip("torch", reason="needs PyTorch and a GPU")
    if not torch.cuda.is_available():
        pytest.skip("PyTorch finds no GPU")
    return SimpleNamespace(
        kind=torch.Tensor,
        device=torch.device("cuda"),
        put=lambda array: torch.tensor(array, device="cuda"),
        get=lambda array: array.cpu().numpy(),
    )


def cupy_gpu():
    cupy = pytest.importorskip("cupy", reason="needs CuPy and a GPU")
    if not cupy.cuda.is_available():
        pytest.skip("CuPy finds no GPU")
    return SimpleNamespace(
        kind=cupy.ndarray, device=cupy.cuda.Device(), put=cupy.array, get=cupy.asnumpy
    )


def jax_gpu():
    jax = pytest.importorskip("jax", reason="needs JAX and a GPU")
    if jax.default_backend() != "gpu":
        pytest.skip("JAX finds no GPU")

    def put(array):
        with jax.enable_x64(True):
            return jax.device_put(array)

    return SimpleNamespace(kind=jax.Array, device=jax.devices()[0], put=put, get=np.asarray)


@pytest.fixture(scope="session", params=[torch_gpu, cupy_gpu, jax_gpu])
def gpu(request):
    """Each library in turn: its kind of array, its device, and the ways there and back."""
    return request.param()


@pytest.fixture(scope="session")
def torch():
    torch_gpu()
    return pytest.importorskip("torch")


@pytest.fixture(scope="session")
def cupy():
    cupy_gpu()
    return pytest.importorskip("cupy")

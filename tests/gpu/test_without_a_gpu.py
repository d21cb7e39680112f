import subprocess
import sys

import pytest


@pytest.mark.parametrize("architecture", [75, 90, 120])
def test_the_kernels_compile(architecture):
    pytest.importorskip("cuda.bindings", reason="needs the extra cuda")
    from showhand._cuda.compiler import compile_for

    code = compile_for(architecture)
    assert code.startswith(b"\x7fELF")
    for kernel in "score", "score_sevens", "compare", "categorise", "equity", "sample":
        assert f".text.{kernel}\0".encode() in code


WITHOUT_THE_EXTRA = """
import sys, types
import showhand as sh

class Array:
    device = types.SimpleNamespace(id=0)

streams = types.SimpleNamespace(get_current_stream=lambda index: types.SimpleNamespace(ptr=0))
sys.modules.update(cuda=None, cupy=types.SimpleNamespace(ndarray=Array, cuda=streams))
sh.evaluate_many(Array())
"""


def test_without_the_extra_the_error_says_what_to_install():
    run = subprocess.run([sys.executable, "-c", WITHOUT_THE_EXTRA], capture_output=True, text=True)
    assert run.stderr.splitlines()[-1].startswith("ImportError: arrays on a GPU need")
    assert 'pip install ".[cuda]"' in run.stderr

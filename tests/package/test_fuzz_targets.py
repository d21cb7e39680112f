"""Each fuzz target on its seeds and a few changes of them, so that none rots. Needs no atheris."""

import random
import sys
from importlib import import_module
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parents[2]))
fuzz = pytest.importorskip("fuzz", reason="the fuzz folder is only in a clone")


@pytest.mark.parametrize("name", fuzz.TARGETS)
def test_a_target_passes_its_seeds(name):
    if name == "messages":
        pytest.importorskip("fastapi")
    target, rng = import_module(f"fuzz.{name}"), random.Random(name)
    seeds = target.seeds()
    assert seeds
    assert all(target.WORDS)
    for seed in (b"", *seeds):
        target.check(seed)
    for seed in rng.choices(seeds, k=5):
        target.check(seed[: rng.randrange(len(seed))])
        if hasattr(target, "mutate"):
            target.check(target.mutate(seed, rng))

"""A long run of shuffled() is dealt ahead in batches, which must never show."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import showhand as sh

FORK_IN_A_RUN = """
import os, showhand as sh
rng = sh.Rng()
for _ in range(40):
    rng.shuffled()
child = os.fork()
os.write(1, bytes(rng.shuffled()).hex().encode() + b" ")
if child:
    os.waitpid(child, 0)
"""


def printed(code: str, **variables: str) -> list[str]:
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, env=os.environ | variables, text=True).split()


def test_a_run_takes_only_its_own_deals() -> None:
    rng = sh.Rng(3)
    for deal in range(300):
        expected = sh.reference.shuffle(range(52), 3, position=deal)
        found = rng.deal(52) if deal == 150 else rng.shuffled()
        assert list(found) == expected
    assert rng.position == 300


def test_threads_get_each_deck_once() -> None:
    rng = sh.Rng(3)
    with ThreadPoolExecutor(4) as pool:
        runs = pool.map(lambda _: [list(rng.shuffled()) for _ in range(500)], range(8))
        found = sorted(deck for run in runs for deck in run)
    assert found == sorted(sh.Rng(3).deals(4000).tolist())


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_fork_does_not_inherit_the_decks() -> None:
    assert len(set(printed(FORK_IN_A_RUN))) == 2


def test_a_run_needs_no_kernel() -> None:
    code = "import showhand as sh; r = sh.Rng(3); print(len({r.shuffled() for _ in range(200)}))"
    assert printed(code, SHOWHAND_KERNEL="mmx") == ["200"]

import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import showhand as sh


def test_against_pokerkit():
    pokerkit, rng = pytest.importorskip("pokerkit"), random.Random(1)
    for players in range(1, 10):
        for places in range(1, min(players, 5) + 1):
            stacks = [rng.randint(1, 10 ** rng.randint(1, 6)) for _ in range(players)]
            prizes = [rng.uniform(0, 1000) for _ in range(places)]
            expected = pokerkit.calculate_icm(prizes, stacks)
            assert sh.icm(stacks, prizes) == pytest.approx(expected, rel=1e-8)


def test_the_most_players_against_arithmetic():
    """If a prize is the number of players outlasted, each rival adds a / (a + b)."""
    stacks = [3**n for n in range(20)]
    expected = [sum(a / (a + b) for b in stacks if b != a) for a in stacks]
    assert sh.icm(stacks, range(19, -1, -1)) == pytest.approx(expected, rel=1e-12)


def test_empty_stacks_and_spare_prizes():
    assert sh.icm([0, 3, 0, 1], [40, 20, 10]) == (5, 35, 5, 25)
    assert sh.icm([3, 1], [40, 20, 10]) == (35, 25)
    assert sh.icm([1e14, 5e-324, 5e-324], [4, 2, 1]) == (4, 1.5, 1.5)


def test_any_numbers():
    assert sh.icm(np.array([3, 1]), iter([Decimal("0.5"), Fraction(1, 4)])) == (7 / 16, 5 / 16)


@pytest.mark.parametrize(
    ("stacks", "prizes", "error", "message"),
    [
        ([], [1], sh.ShowhandError, "1 to 20 players"),
        ([1], [], sh.ShowhandError, "one prize"),
        ([0, 0], [1], sh.ShowhandError, "every stack is 0"),
        ([1, -1], [1], sh.ShowhandError, r"stacks\[1\]"),
        ([1, 1], [1, float("nan")], sh.ShowhandError, r"prizes\[1\]"),
        ([1, "1"], [1], TypeError, r"stacks\[1\]"),
        ({1: 5, 2: 5}, [1], TypeError, "a list of numbers"),
    ],
)
def test_refusals(stacks, prizes, error, message):
    with pytest.raises(error, match=message):
        sh.icm(stacks, prizes)

"""A range to and from its data, against `evaluate` of a text: the target is 50 times as long.

The target would leave a full mapping 4 ns for each key, less than Python takes to put one in a
dict, so use arrays in a loop. A range that came from a text makes its array at the first
`weights()`, and keeps it.
"""

import numpy as np
import pytest

import showhand as sh
from racing import Peer, Race, loop

TEXTS = [" ".join(map(str, sh.parse(row))) for row in sh.Rng(1).deals(2000, 7)]
EVALUATE = Peer("`evaluate` of a text", loop(sh.evaluate, TEXTS), 1 / 50, len(TEXTS))
ARRAYS = list(np.random.default_rng(1).uniform(-1, 1, (100, 1326)).clip(0))
SIZES = pytest.mark.parametrize("text", ["QQ+,AK", "15%", "random"])


def test_from_an_array(race: Race) -> None:
    race("`Range(weights)`", loop(sh.Range, ARRAYS), EVALUATE, items=len(ARRAYS))


def test_to_an_array(race: Race) -> None:
    ranges = [sh.Range(f"{share}%") for share in range(1, 101)]
    race("`r.weights()`, called before", loop(sh.Range.weights, ranges), EVALUATE, items=100)


def test_to_an_array_at_first(race: Race) -> None:
    hands = sh.Range("15%")
    fresh = iter([[sh.Range(hands) for _ in range(100)] for _ in range(22)])
    work = f"`r.weights()`, at first, {len(hands)} combinations"
    race(work, lambda: loop(sh.Range.weights, next(fresh))(), EVALUATE, items=100)


@SIZES
def test_from_a_mapping(race: Race, text: str) -> None:
    given = dict(sh.Range(text).items())
    race(f"`Range(dict)`, {len(given):,} keys", loop(sh.Range, [given] * 100), EVALUATE, items=100)


@SIZES
def test_to_a_mapping(race: Race, text: str) -> None:
    hands = sh.Range(text)
    ours = loop(lambda r: dict(r.items()), [hands] * 100)
    race(f"`dict(r.items())`, called before, {len(hands):,} keys", ours, EVALUATE, items=100)

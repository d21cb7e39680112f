"""A range to and from its array, against `evaluate` of a text: the target is 50 times as long."""

import numpy as np

import showhand as sh
from racing import Peer, Race, loop

TEXTS = [" ".join(map(str, sh.parse(row))) for row in sh.Rng(1).deals(2000, 7)]
EVALUATE = Peer("`evaluate` of a text", loop(sh.evaluate, TEXTS), 1 / 50, len(TEXTS))
ARRAYS = list(np.random.default_rng(1).uniform(-1, 1, (100, 1326)).clip(0))


def test_from_an_array(race: Race) -> None:
    race("`Range(weights)`", loop(sh.Range, ARRAYS), EVALUATE, items=len(ARRAYS))


def test_to_an_array(race: Race) -> None:
    ranges = [sh.Range(f"{share}%") for share in range(1, 101)]
    race("`Range.weights`, called before", loop(sh.Range.weights, ranges), EVALUATE, items=100)


def test_there_and_back(race: Race) -> None:
    ours = loop(lambda weights: sh.Range(weights).weights(), ARRAYS)
    race("`Range(weights).weights()`", ours, EVALUATE, items=len(ARRAYS))

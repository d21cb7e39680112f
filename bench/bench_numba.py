"""Calls in a Numba loop against the same calls in a Python loop. Both add up the results."""

from collections.abc import Callable

import numpy as np
import pytest

import showhand as sh
from racing import Peer, Race

numba = pytest.importorskip("numba")

# More than a branch predictor can learn from one round to the next.
HANDS = 200_000
SEVENS = sh.Rng(1).deals(HANDS, 7)
MASKS = np.array([sh.mask(hand) for hand in SEVENS.tolist()], np.uint64)


def total(function: Callable[..., int], inputs) -> int:
    found = 0
    for x in inputs:
        found += function(x)
    return found


def pair_total(function: Callable[..., int], pairs) -> int:
    found = 0
    for a, b in pairs:
        found += function(a, b)
    return found


@numba.njit
def mask_total(masks):
    found = 0
    for mask in masks:
        found += sh.evaluate_mask(mask)
    return found


@numba.njit
def row_total(hands):
    found = 0
    for row in range(len(hands)):
        found += sh.evaluate(hands[row])
    return found


@numba.njit
def order_total(ranking, hands):
    found = 0
    for row in range(len(hands)):
        found += ranking.compare(hands[row, :3], hands[row, 3:6])
    return found


def against_python(
    race: Race,
    work: str,
    compiled: Callable[[], int],
    python: Callable[[], int],
    target: float | None = None,
) -> None:
    assert compiled() == python()
    peer = Peer("ours in a Python loop", python, target)
    race(f"{work} in a Numba loop", compiled, peer, items=HANDS)


def test_evaluate_mask(race: Race) -> None:
    masks = MASKS.tolist()
    against_python(
        race,
        "`evaluate_mask`",
        lambda: mask_total(MASKS),
        lambda: total(sh.evaluate_mask, masks),
        4,
    )


def test_evaluate(race: Race) -> None:
    hands = SEVENS.tolist()
    against_python(
        race, "`evaluate(row of 7)`", lambda: row_total(SEVENS), lambda: total(sh.evaluate, hands)
    )


def test_three_card_compare(race: Race) -> None:
    ranking = sh.ranking("zhajinhua")
    pairs = [(hand[:3], hand[3:6]) for hand in SEVENS.tolist()]
    against_python(
        race,
        "three-card `compare`",
        lambda: order_total(ranking, SEVENS),
        lambda: pair_total(ranking.compare, pairs),
    )

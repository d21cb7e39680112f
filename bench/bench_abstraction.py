"""Card abstraction against showhand's own nearest work, on one thread.

The targets are at most 30 times a batch evaluation, and 1.5 times an exact equity.
"""

import numpy as np
import pytest

import showhand as sh
from racing import Peer, Race

ROWS = 10**6
FLOPS = {"three suits": "Ks7d2h", "two suits": "9h8h2c", "one suit": "Qd8d3d"}


@pytest.mark.parametrize(("street", "size"), [("flop", 3), ("turn", 4), ("river", 5)])
def test_index(race: Race, street: str, size: int) -> None:
    cards = sh.Rng(1).deals(ROWS, 2 + size)
    holes, boards = np.ascontiguousarray(cards[:, :2]), np.ascontiguousarray(cards[:, 2:])
    peer = Peer("`evaluate_many` of the same cards", lambda: sh.evaluate_many(cards), 0.0334)
    race(f"`hand_index` on the {street}", lambda: sh.hand_index(holes, boards), peer, items=ROWS)


@pytest.mark.parametrize("name", FLOPS)
def test_histograms(race: Race, name: str) -> None:
    flop = FLOPS[name]

    def one_number():
        return sh.equity(["random", "random"], flop, method="exact")

    peer = Peer("exact `equity`, random against random", one_number, 0.667)
    race(f"`equity_histograms`, a flop of {name}", lambda: sh.equity_histograms(flop), peer)

"""Equities from the flop on against xiapl, on one thread, with each result read.

showhand takes lists of ints and checks them. xiapl is given masks that were built beforehand.

With a narrow range on the turn, half the time goes to comparing pairs of combinations, 128 bits at
a time.
"""

import numpy as np
import pytest
from xiapl.card import Card
from xiapl.range import Range
from xiapl.simulation import GameType, SimulationOptions, calculate_equity, calculate_range_equity

import showhand as sh
from racing import Peer, Race

STREETS = {"flop": 3, "turn": 4, "river": 5}
RANGES = {"T": "QQ+,AKs,AKo", "W": "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"}
BITS = [1 << Card.from_string(str(card)).id for card in sh.parse(range(52))]
EXACT = SimulationOptions.exact()
EXACT.threads = 1


def mask(cards) -> int:
    return sum(BITS[card] for card in cards)


def deal(street: str, count: int, size: int = 2) -> tuple[np.ndarray, np.ndarray]:
    deals = sh.Rng(1).deals(count, 2 * size + STREETS[street])
    return deals[:, : 2 * size].reshape(count, 2, size), deals[:, 2 * size :]


def as_masks(hands: np.ndarray, boards: np.ndarray) -> list[tuple[list[int], int]]:
    return [([mask(a), mask(b)], mask(board)) for (a, b), board in zip(hands, boards, strict=True)]


def their_loop(hands: np.ndarray, boards: np.ndarray):
    spots = as_masks(hands, boards)
    return lambda: [calculate_equity(both, board, EXACT).players[0].equity for both, board in spots]


@pytest.mark.parametrize(("street", "target"), [("flop", 6), ("turn", 2), ("river", 2)])
def test_one_call(race: Race, street: str, target: float) -> None:
    hands, boards = deal(street, 1000)
    spots = list(zip(*hands.swapaxes(0, 1).tolist(), boards.tolist(), strict=True))
    theirs = their_loop(hands, boards)

    def ours():
        return [sh.equity([a, b], board).equity[0] for a, b, board in spots]

    assert ours() == pytest.approx(theirs(), abs=1e-9)
    race(f"`equity`, two hands on the {street}", ours, Peer("xiapl", theirs, target), items=1000)


@pytest.mark.parametrize("street", STREETS)
def test_one_call_of_omaha(race: Race, street: str) -> None:
    hands, boards = deal(street, 100, 4)
    spots, masks = list(zip(hands.tolist(), boards.tolist(), strict=True)), as_masks(hands, boards)
    plo = GameType.Plo

    def ours():
        return [sh.equity(both, board, game="omaha").equity[0] for both, board in spots]

    def theirs():
        return [calculate_equity(*spot, EXACT, game=plo).players[0].equity for spot in masks]

    assert ours() == pytest.approx(theirs(), abs=1e-9)
    race(f"`equity`, two Omaha hands on the {street}", ours, Peer("xiapl", theirs), items=100)


@pytest.mark.parametrize(("street", "target"), [("flop", 10), ("turn", 15), ("river", 30)])
def test_many(race: Race, street: str, target: float) -> None:
    hands, boards = deal(street, 20_000)
    theirs = their_loop(hands[:1000], boards[:1000])

    def ours():
        return sh.equity_many(hands, boards)[:, 0]

    assert ours()[:1000] == pytest.approx(theirs(), abs=1e-9)
    peer = Peer("xiapl", theirs, target, items=1000)
    race(f"`equity_many`, two hands on the {street}", ours, peer, items=len(hands))


@pytest.mark.parametrize(("street", "target"), [("turn", 5), ("river", 3)])
@pytest.mark.parametrize("names", ["WW", "TW"])
def test_ranges(race: Race, names: str, street: str, target: float) -> None:
    """Both sides read the equity of every combination of the first range."""
    own = [sh.Range(RANGES[name]) for name in names]
    a, b = (Range.from_string(RANGES[name]) for name in names)
    boards = deal(street, 20)[1].tolist()
    masks = list(map(mask, boards))

    def ours():
        return [sum(sh.equity(own, board, combos=True).combos[0].values()) for board in boards]

    def theirs():
        results = (calculate_range_equity(a, b, board, EXACT) for board in masks)
        return [sum(entry.equity for entry in result.hero) for result in results]

    assert ours() == pytest.approx(theirs(), abs=1e-6)
    work = f"{' v '.join(names)} with `combos=True` on the {street}"
    race(work, ours, Peer("xiapl", theirs, target), items=len(boards))

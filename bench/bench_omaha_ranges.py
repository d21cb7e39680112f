"""Omaha ranges against xiapl, on one thread, to the standard error of its million deals.

Both are given ranges that were built beforehand.
"""

import pytest
from xiapl.card import Card
from xiapl.range import Range
from xiapl.simulation import GameType, RangeEquityMode, SimulationOptions, calculate_range_equity

import showhand as sh
from racing import Peer, Race


@pytest.mark.parametrize(
    ("first", "second", "board"),
    [
        ("AAKKds", "QQJJds,JT98ds", ""),
        ("AA**", "JT98-8765", ""),
        ("JJ**+", "AK**", ""),
        ("AA**", "****", ""),
        ("JJ**+", "AK**", "2c7d9h"),
        ("JJ**+", "AK**", "2c7d9hTd"),
    ],
)
def test_range_against_range(race: Race, first: str, second: str, board: str) -> None:
    ranges = [sh.Range(text, game="omaha") for text in (first, second)]
    a, b = (Range.from_string(text, game=GameType.Plo) for text in (first, second))
    assert [a.size(), b.size()] == [*map(len, ranges)]
    mask = sum(1 << Card.from_string(str(card)).id for card in sh.parse(board))
    options = SimulationOptions.mc_seeded(10**6, 1)
    options.threads = 1

    def theirs():
        return calculate_range_equity(a, b, mask, options, RangeEquityMode.AggregateOnly)

    found = theirs()
    error = found.aggregate_std_error

    def ours():
        return sh.equity(ranges, board, game="omaha", method="sample", std_error=error, seed=1)

    assert ours().equity[0] == pytest.approx(found.hero_aggregate_equity, abs=6 * error)
    work = f"Omaha, `{first}` v `{second}`{f' on {board}' if board else ''}, to the same error"
    race(work, ours, Peer("xiapl", theirs, 3), rounds=3)

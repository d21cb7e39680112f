import math
import pickle
import re
from decimal import Decimal
from functools import cache
from itertools import repeat

import numpy as np
import pytest

import showhand as sh
from showhand.reference import push_fold as reference
from showhand.solver import push_fold
from showhand.solver.push_fold import matchups

RANKS = "AKQJT98765432"
NAMES = [
    a + b if i == j else a + b + "s" if i < j else b + a + "o"
    for i, a in enumerate(RANKS)
    for j, b in enumerate(RANKS)
]


@cache
def chart_of(stacks, **options):
    return push_fold(stacks, **{"exploitability": 0.01, "threads": 1, **options})


def share(chart, line):
    return chart.range(line).weights().mean()


def shares(chart, line):
    return np.ravel(chart.range(line).matrix())


def gains(chart, line):
    found = chart.gains(line)
    return np.array([found[name] for name in NAMES])


def test_matchups_are_the_exact_equities(rounds):
    pairs, equities = matchups()
    assert pairs.sum() == 1326 * 1225
    assert np.allclose(equities + equities.T, 1, rtol=0, atol=1e-15)
    named = [("AA", "KK"), ("AKs", "AKo"), ("AA", "A5s"), ("76s", "65s"), ("32o", "22")]
    drawn = np.random.default_rng(1).choice(NAMES, (rounds(20, 400), 2)).tolist()
    for first, second in named + drawn:
        cell = NAMES.index(first), NAMES.index(second)
        mine, theirs = (
            [set(hand) for hand, _ in sh.Range(name).items()] for name in (first, second)
        )
        assert pairs[cell] == sum(not a & b for a in mine for b in theirs)
        expected = sh.equity([sh.Range(first), sh.Range(second)])
        assert expected.exact
        assert equities[cell] == pytest.approx(expected.equity[0], abs=1e-12)


def test_heads_up_at_ten_blinds_is_the_known_chart():
    chart = push_fold([20, 20])
    assert chart.lines() == ["", "p"]
    assert share(chart, "") == pytest.approx(0.583, abs=0.001)
    assert share(chart, "p") == pytest.approx(0.374, abs=0.001)


@pytest.mark.parametrize(
    ("stacks", "ante"), [((20, 20), 0), ((9, 31), 0.25), ((50, 7), 1), ((2000, 2000), 0)]
)
def test_heads_up_gains_and_exploitability_are_exact(stacks, ante):
    chart = push_fold(stacks, ante=ante)
    pairs, equities = matchups()
    pushes, calls = shares(chart, ""), shares(chart, "p")
    showdown = min(stacks) * (2 * equities - 1)
    pushing = (pairs * (calls * showdown + (1 - calls) * (2 + ante) + 1 + ante)).sum(axis=1)
    calling = (pairs * pushes * (showdown + 2 + ante)).sum(axis=1)
    assert gains(chart, "") == pytest.approx(pushing / pairs.sum(axis=1), abs=1e-6)
    assert gains(chart, "p") == pytest.approx(calling / (pairs @ pushes), abs=1e-6)
    missed = [(x.clip(0) - x * y).sum() for x, y in [(pushing, pushes), (calling, calls)]]
    assert chart.exploitability == pytest.approx(max(missed) / pairs.sum() / 2, abs=1e-8)
    assert chart.exploitability < 1e-4


def test_heads_up_prizes_and_units_only_scale_the_gains():
    chips = push_fold([14, 26])
    prizes = push_fold([Decimal("0.7"), 1.3], blinds=(0.05, 0.1), prizes=[65, 35, 10])
    assert prizes.range("p") == chips.range("p")
    assert gains(prizes, "") == pytest.approx(gains(chips, "") * 30 / 40, abs=1e-4)


@pytest.mark.parametrize(
    ("stacks", "ante", "prizes"),
    [
        ((20, 20, 20), 0, None),
        ((7, 16, 25, 12), 0.5, None),
        ((24, 9, 9, 15), 0.25, (50, 30, 15, 5)),
        ((0.25, 12, 8, 1.5), 0.5, (60, 40, 0, 0)),
    ],
)
def test_gains_and_exploitability_match_the_reference(stacks, ante, prizes, rounds):
    chart, seats, count = chart_of(stacks, ante=ante, prizes=prizes), len(stacks), rounds(2, 10)
    cards = sh.Rng(5).samples(count * 10**5, 2 * seats + 5)
    holes = cards[:, 5:].reshape(-1, seats, 2)
    strengths = [sh.evaluate_many(np.hstack([cards[:, :5], holes[:, x]])) for x in range(seats)]
    high, low = 12 - holes.max(axis=2).astype(int) // 4, 12 - holes.min(axis=2).astype(int) // 4
    hands = np.where(holes[..., 0] % 4 == holes[..., 1] % 4, 13 * high + low, 13 * low + high)
    posted = np.minimum(stacks, np.array([0] * (seats - 2) + [1, 2]) + ante).tolist()
    played = reference.gains(
        stacks, posted, prizes, lambda x: shares(chart, x), hands, np.transpose(strengths)
    )
    assert sorted(line for line, _, _ in played) == sorted(chart.lines())

    blind = 2 * (sum(prizes) - seats * prizes[-1]) / sum(stacks) if prizes else 2
    missed, noise = np.zeros(seats), np.zeros(seats)
    for line, chance, gain in played:
        hand, claimed = hands[:, len(line)], gains(chart, line)
        errors = chance * (gain - claimed[hand])
        sums, squares = (np.bincount(hand, x, 169) for x in (errors, errors**2))
        seen = np.bincount(hand, chance, 169) > 30
        # The allowance is for the chart's own sampling.
        spread = np.sqrt(squares + (0.03 * blind * np.bincount(hand, chance, 169)) ** 2)
        assert (abs(sums) <= 5 * spread)[seen].all(), line
        assert abs(errors.sum()) <= 4 * math.sqrt(squares.sum()) + 0.05 * blind * chance.sum()
        # A response that is picked from these same deals would be fitted to their noise.
        switch = ((claimed > 0) - shares(chart, line))[hand] * chance / blind
        made = switch * gain
        assert made.mean() <= chart.exploitability + 4 * made.std() / math.sqrt(len(made))
        missed[len(line)] += (switch * claimed[hand]).mean()
        noise[len(line)] += (switch * claimed[hand]).var() / len(hand)
    assert chart.exploitability <= 0.01
    assert chart.exploitability == pytest.approx(missed.max(), abs=5 * noise.max() ** 0.5 + 1e-6)


def test_the_reference_settles_side_pots_and_agrees_with_icm():
    after = reference.settle([5, 10, 20, 20], [0, 0, 1, 2], [2, 1, 1, 0])
    assert after == [17, 5, 15, 18]
    prizes = [50, 30, 20, 0]
    assert reference.worth([5, 10, 20, 20], after, prizes) == pytest.approx(sh.icm(after, prizes))
    assert reference.worth([5, 9, 5, 20], [0, 0, 0, 39], prizes) == pytest.approx([10, 30, 10, 50])


def test_nine_players_always_play_aces_and_open_wider_by_seat():
    chart = chart_of((20,) * 9)
    assert len(chart.lines()) == 510
    assert chart.exploitability <= 0.01
    assert all(chart.range(line).weight("As Ah") == 1 for line in chart.lines())
    opening = [share(chart, "f" * seat) for seat in (0, 2, 4, 6, 7)]
    assert opening == sorted(opening)
    assert share(chart, "pcf") < share(chart, "pff") < share(chart, "")


def test_aces_fold_on_the_bubble_of_a_satellite():
    chart = chart_of((0.01, 40, 30), blinds=(1, 2), prizes=(1, 1))
    assert share(chart, "f") == 1
    assert share(chart, "fp") == 0
    # Folding all but locks up a seat. Calling keeps it only if the aces are not beaten.
    kept = sh.icm([0.01, 42, 28], [1, 1])[2]
    against_any = sh.equity(["AsAh", "100%"])
    expected = against_any.win[0] + against_any.tie[0] - kept
    assert chart.gains("fp")["AA"] == pytest.approx(expected, abs=0.02)


def test_a_player_with_nothing_more_to_put_in_stays():
    chart = chart_of((1.5, 20, 2))
    assert chart.lines() == ["", "f", "p"]
    assert len(chart.range("pf")) == 1326
    with pytest.raises(sh.ShowhandError, match="nothing more to put in"):
        chart.gains("pf")
    short = push_fold([1, 20])
    assert (short.lines(), short.exploitability) == ([], 0)
    with pytest.raises(sh.ShowhandError, match="player 0 has nothing more to put in"):
        short.range("f")


def test_a_target_that_is_missed_is_a_warning(monkeypatch):
    monkeypatch.setitem(push_fold.__globals__, "LEAST_EXPLOITABILITY", 0)
    with pytest.warns(RuntimeWarning, match="stopped at an exploitability of"):
        push_fold([20, 20], exploitability=1e-12)


def test_threads_give_the_same_bits_and_charts_pickle():
    one = chart_of((6, 9, 5))
    many = pickle.loads(pickle.dumps(push_fold((6, 9, 5), exploitability=0.01, threads=3)))
    assert many.exploitability == one.exploitability
    for line in one.lines():
        assert (many.range(line), many.gains(line)) == (one.range(line), one.gains(line))


def test_progress_rises_to_one_and_can_stop_the_work():
    seen = []
    push_fold([6, 9, 5], exploitability=0.01, progress=seen.append)
    assert seen == sorted(seen)
    assert 0 < seen[0] < seen[-1] == 1

    def interrupt(done):
        assert done < 0.25
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        push_fold([20] * 9, threads=2, progress=interrupt)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"stacks": [20]}, "2 to 9 stacks, not 1"),
        ({"stacks": repeat(20)}, "2 to 9 stacks, not more"),
        ({"stacks": "20 20"}, "stacks must be a list of numbers"),
        ({"stacks": [20, 0]}, "stacks[1] must be from"),
        ({"stacks": [math.nan, 20]}, "stacks[0] must be from"),
        ({"stacks": [20, True]}, "stacks[1] must be a number"),
        ({"stacks": [20, 3000]}, "stacks[1] may be at most 1,000 big blinds, not 3000"),
        ({"blinds": 2}, "blinds must be a list"),
        ({"blinds": (2, 1)}, "the small and then the big"),
        ({"blinds": (0, 0)}, "the small and then the big"),
        ({"blinds": (1, 2, 4)}, "not (1, 2, 4)"),
        ({"ante": -1}, "ante must be from 0"),
        ({"prizes": []}, "nothing to play for"),
        ({"prizes": [5, 5, 1]}, "every place gets 5"),
        ({"prizes": [30, 70]}, "prizes[1] is 70 after 30"),
        ({"prizes": [math.inf]}, "prizes[0] must be from"),
        ({"exploitability": 0}, "exploitability, in big blinds, must be from 0.0001"),
        ({"threads": 0}, "threads must be from 1"),
        ({"progress": True}, "progress must be a function"),
    ],
)
def test_bad_arguments_are_refused_by_name(given, message):
    with pytest.raises((sh.ShowhandError, TypeError), match=re.escape(message)):
        push_fold(**{"stacks": [20, 20], **given})


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("c", "player 0 has 'f' or 'p', not 'c'"),
        ("p p", "player 1 has 'f' or 'c', not 'p'"),
        ("pcc", "leaves none of the 3 players to act"),
        (0, "line must be a text"),
    ],
)
def test_bad_lines_are_refused(line, message):
    with pytest.raises((sh.ShowhandError, TypeError), match=re.escape(message)):
        chart_of((6, 9, 5)).range(line)

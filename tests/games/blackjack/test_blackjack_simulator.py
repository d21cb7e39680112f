"""The simulator, against the exact analysis and against arithmetic."""

import math
import signal
import statistics
import sys
import time

import pytest

import showhand as sh

bj = sh.blackjack
Rules = bj.Rules

HI_LO = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]
ONE_DECK = Rules(decks=1)


def chart(hard, soft, pair):
    """Each kind of row has one cell, or a function that gives it for the total."""
    rows = {}
    for row in bj.Strategy.rows:
        kind, name = row.split()
        cell = {"hard": hard, "soft": soft, "pair": pair}[kind]
        rows[row] = [cell(int(name)) if callable(cell) else cell] * 10
    return bj.Strategy(rows)


def like_the_dealer(total):
    return "H" if total < 17 else "S"


RECKLESS = chart(like_the_dealer, "Dh", "P")


def assert_agrees(rules, strategy, rounds):
    found = bj.simulate(rules, rounds, seed=1, strategy=strategy)
    exact = bj.expected_return(rules, strategy=strategy or bj.basic_strategy(rules))
    assert found.mean == pytest.approx(exact, abs=4 * found.std_error)
    assert found.std_error < 2.5 / math.sqrt(rounds)
    assert (found.rounds, found.mean_bet, found.by_count) == (rounds, 1, {})


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(decks=1, surrender=True, resplit_aces=True, hit_split_aces=True),
        Rules(decks=2, peek=False, hit_soft_17=True, double_on="9-11", blackjack_pays=1.2),
    ],
)
def test_basic_strategy_gives_the_exact_return(rules):
    assert_agrees(rules, None, 2 * 10**7)


@pytest.mark.parametrize(
    ("options", "strategy"),
    [
        ({}, RECKLESS),
        ({"peek": False, "max_hands": 8, "resplit_aces": True, "hit_split_aces": True}, RECKLESS),
        ({"double_after_split": False, "max_hands": 2, "hit_soft_17": True}, RECKLESS),
        ({"double_on": "10-11", "max_hands": 1}, chart("Ds", "Dh", "P")),
        ({"surrender": True, "blackjack_pays": 2}, chart("Rs", "Rh", "Rp")),
        ({}, chart("Rs", "Rh", "Rp")),
        ({}, chart("H", "H", "H")),
    ],
)
def test_a_bad_chart_gives_its_exact_return(options, strategy):
    """Such charts split, double and surrender so often that a slip in those rules shows."""
    assert_agrees(Rules(decks=1, **options), strategy, 3 * 10**6)


@pytest.mark.parametrize("rounds", [2, 2**18, 2**18 + 1, 10**6 + 7])
def test_threads_do_not_change_the_result(rounds):
    options = {"count": "hi-lo", "ramp": {1: 3}, "insure_from": 3}
    # By repr, since the error of a count with one round is NaN.
    found = {repr(bj.simulate(ONE_DECK, rounds, "seed", n, **options)) for n in (1, 2, 3, 16)}
    assert len(found) == 1


def test_no_seed_is_a_new_seed():
    assert len({bj.simulate(ONE_DECK, 10**5).mean for _ in range(4)}) > 1


@pytest.mark.parametrize("options", [{}, {"count": "hi-lo", "ramp": {-20: 0, 0: 1, 2: 8}}])
def test_the_error_is_the_spread_over_seeds(options):
    runs = [bj.simulate(ONE_DECK, 10_000, seed, **options) for seed in range(400)]
    reported = statistics.fmean(run.std_error for run in runs)
    assert statistics.stdev(run.mean for run in runs) == pytest.approx(reported, rel=0.12)


def test_blocks_of_rounds_are_not_repeated():
    first, both = (bj.simulate(ONE_DECK, n * 2**18, seed=1) for n in (1, 2))
    assert first.mean != both.mean


def test_the_published_standard_deviation():
    assert bj.simulate(rounds=10**6, seed=1).std_dev == pytest.approx(1.15, abs=0.01)


def test_one_round_has_no_error():
    found = bj.simulate(ONE_DECK, 1, seed=1)
    assert (2 * found.mean).is_integer()
    assert math.isnan(found.std_error)


@pytest.mark.parametrize("strategy", [None, RECKLESS])
def test_a_shoe_that_runs_out(strategy):
    """Three cards are behind the cut card, so most shoes end in the middle of a round."""
    rules = Rules(decks=1, max_hands=8, resplit_aces=True, hit_split_aces=True)
    found = bj.simulate(rules, 3 * 10**6, 1, strategy=strategy, penetration=0.95, count="hi-lo")
    exact = bj.expected_return(rules, strategy=strategy or bj.basic_strategy(rules))
    assert found.mean == pytest.approx(exact, abs=0.006)  # a cut card costs a little
    assert sum(at.rounds for at in found.by_count.values()) == found.rounds
    assert (min(found.by_count), max(found.by_count)) == (-20, 20)


def test_the_ramp_only_weighs_the_same_rounds():
    flat = bj.simulate(ONE_DECK, 10**6, 1, count="hi-lo")
    ramped = bj.simulate(ONE_DECK, 10**6, 1, count=HI_LO, ramp={4: 10**6, -2: 0, 1: 2})
    assert flat.mean == bj.simulate(ONE_DECK, 10**6, 1, penetration=0.75).mean
    gain = squares = staked = 0
    for count, at in flat.by_count.items():
        bet = 1 if count < -2 else 0 if count < 1 else 2 if count < 4 else 10**6
        assert ramped.by_count[count] == bj.AtCount(at.rounds, bet, at.mean, at.std_error)
        gain, staked = gain + at.rounds * bet * at.mean, staked + at.rounds * bet
        squares += at.rounds * bet**2 * (at.std_error**2 * (at.rounds - 1) + at.mean**2)
    assert (ramped.mean, ramped.mean_bet) == pytest.approx((gain / 10**6, staked / 10**6))
    assert ramped.std_dev**2 == pytest.approx(squares / 10**6 - ramped.mean**2, rel=1e-5)
    assert ramped.std_error == pytest.approx(ramped.std_dev / 1000)


@pytest.mark.parametrize("tag", [1, -1])
def test_the_true_count_is_rounded_down(tag):
    """With one tag for all cards, a shoe's second and last round follows four to seven cards."""
    found = bj.simulate(
        ONE_DECK, 10**5, 1, strategy=chart("S", "S", "S"), penetration=7 / 52, count=[tag] * 10
    )
    possible = [tag * gone * 52 // (52 - gone) for gone in range(4, 8)]
    assert {0, *possible[:3]} <= set(found.by_count) <= {0, *possible}


def test_a_fresh_shoe_has_a_count_of_zero():
    assert list(bj.simulate(ONE_DECK, 1000, 1, count="hi-lo", penetration=0).by_count) == [0]


def test_a_true_count_is_worth_half_a_percent():
    at = bj.simulate(Rules(decks=2), 10**7, 1, count="hi-lo").by_count
    counts = range(-4, 5)
    slope = statistics.linear_regression(counts, [at[count].mean for count in counts]).slope
    assert 0.004 < slope < 0.0065


@pytest.mark.parametrize("peek", [True, False])
def test_insurance_off_the_top_costs_what_arithmetic_says(peek):
    def mean(start):
        rules, options = Rules(decks=1, peek=peek), {"count": "hi-lo", "penetration": 0}
        stand = chart("S", "S", "S")  # the dealer always plays, so each run has the same cards
        return bj.simulate(rules, 2 * 10**6, 1, strategy=stand, insure_from=start, **options).mean

    cost = (16 / 51 - 35 / 51 / 2) / 13
    assert mean(0) - mean(None) == pytest.approx(cost, abs=6e-4)  # four standard errors
    assert mean(1) == mean(None)


def test_progress_rises_to_one():
    shares = []
    found = bj.simulate(ONE_DECK, 10**7, 1, progress=shares.append)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] == 1
    assert found == bj.simulate(ONE_DECK, 10**7, 1)


@pytest.mark.parametrize("threads", [1, 2])
def test_an_error_in_progress_stops_the_run(threads):
    with pytest.raises(ZeroDivisionError):
        bj.simulate(ONE_DECK, 10**13, 1, threads, progress=lambda done: done / 0)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX timers")
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_the_run(threads):
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    start = time.process_time()
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.15)
        with pytest.raises(KeyboardInterrupt):
            bj.simulate(ONE_DECK, 10**13, 1, threads, strategy=RECKLESS)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
    assert time.process_time() - start < 5


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rounds": 0}, "rounds must be from 1"),
        ({"rounds": 10**13 + 1}, "10000000000001"),
        ({"threads": 0}, "threads"),
        ({"seed": -1}, "seed"),
        *(({"penetration": x}, "penetration") for x in (-0.1, 0.96, 75, math.nan, 10**400)),
        ({"count": "zen"}, "'zen'"),
        ({"count": [0] * 10}, "no tag"),
        ({"count": [1] * 9}, "10 numbers"),
        ({"count": {"5": 101}}, "101"),
        ({"ramp": {1: 2}}, "need a count"),
        ({"insure_from": 3}, "need a count"),
        ({"count": "hi-lo", "ramp": {21: 2}}, "not 21"),
        ({"count": "hi-lo", "ramp": {1: -2}}, "not -2"),
        ({"count": "hi-lo", "ramp": {1: 10**6 + 1}}, "1000001"),
        ({"count": "hi-lo", "insure_from": -21}, "insure_from"),
    ],
)
def test_bad_values(options, words):
    with pytest.raises(sh.ShowhandError, match=words):
        bj.simulate(**{"rounds": 10} | options)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("rules", {"decks": 1}),
        ("rounds", 1e6),
        ("threads", "2"),
        ("seed", 1.5),
        ("strategy", "chart.csv"),
        ("penetration", "75%"),
        ("penetration", True),
        ("count", 1),
        ("count", [0.5] * 10),
        ("ramp", [1, 2, 4]),
        ("ramp", {"1": 2}),
        ("ramp", {1: 2.5}),
        ("insure_from", 2.5),
        ("progress", 1),
    ],
)
def test_wrong_types(name, value):
    with pytest.raises(TypeError, match=name):
        bj.simulate(**{"rounds": 10, "count": "hi-lo", name: value})

"""Sampled equity: no bias, honest standard errors, and one answer for each seed."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import numpy as np
import pytest
from spots import (
    EVERY_GAME,
    WIDE,
    Spot,
    among,
    by_numpy,
    by_reference,
    check_sampled,
    open_spot,
    ranged,
    small_spot,
)

import showhand as sh
from showhand import _core


@pytest.mark.parametrize("game", EVERY_GAME, ids=str)
def test_every_game_with_a_full_deck(game):
    spot = open_spot(game)
    check_sampled(spot, spot.solve(), 5e-4)


@pytest.mark.parametrize("game", EVERY_GAME, ids=str)
def test_every_game_with_hardly_any_cards_left(game):
    for seed in range(4):
        spot = small_spot(game, seed)
        check_sampled(spot, by_reference(spot), 2e-3, seed)


@pytest.mark.parametrize(
    "spot",
    [
        Spot(("AhKh", "QsQd")),
        Spot(("AhKh", "QsQd", "7c8c", "2d2h", "JsTs", "AdQc")),
        Spot(("7h2c", "random")),
        Spot(("QQ+,AK", WIDE)),
        Spot(("Ah", "KK,AQs:0.5", "random"), "Kd7h2h3h"),
        Spot(("AA,KK:0.001", "AK:0.01,QQ", "JJ+"), "2h7h9c"),
        Spot(("AhKh", "66+,AT+"), game="short_deck"),
        Spot(("Ah2hKd3c", "AsAd4s5c"), game="omaha_hi_lo"),
        Spot(("AhKhQd2c", "random"), "2h7h9cTd", game="omaha"),
        Spot(("2c3d5h", "random"), game="zhajinhua"),
        among(["2c3d", "7s", "random"], "5h5c5d7h7dAsKs", game="zhajinhua"),
    ],
    ids=str,
)
def test_sampling_agrees_with_counting(spot):
    check_sampled(spot, spot.solve(threads=2), 2e-4)


@pytest.mark.parametrize(
    ("game", "count"),
    [("holdem", 10), ("omaha6_hi_lo", 7), ("stud_hi_lo", 7), ("suoha", 10), ("zhajinhua", 10)],
)
def test_a_full_table_of_unknown_hands_shares_equally(game, count):
    result = sh.equity(["random"] * count, game=game, method="sample", std_error=1e-3, seed=1)
    assert list(result.equity) == pytest.approx([1 / count] * count, abs=5e-3)


def test_card_removal_leaves_no_bias():
    # The aces block nearly all of the second range, so the first player seldom has them.
    spot = ranged("AsAh,3c3d", "AsKs,AsKd,AhKh,AhKc,AsQs,AhQh,4c4d", board="2c7d9hJs5h")
    first, second = spot.players
    redrawn = np.mean(
        [
            np.mean(
                [sh.showdown([a, b], spot.board).winners == (0,) for b in second if b[0] not in a]
            )
            for a in first
        ]
    )
    assert (by_reference(spot).equity[0], redrawn) == pytest.approx((7 / 8, 13 / 14))
    for players in (spot.players, spot.players[::-1]):
        turned = spot._replace(players=players)
        check_sampled(turned, by_reference(turned), 3e-4)


def test_an_unknown_card_does_not_block_a_range_first():
    spot = among(["Kd", sh.Range("AA,QQ:0.2"), "random"], "AsAhAdQsQh3c4c", "2c7d9hJsAc")
    check_sampled(spot, by_reference(spot), 3e-4)


@pytest.mark.parametrize(
    "spot",
    [
        ranged(*["QQ+"] * 6, board="2h7h9hTd3c"),
        ranged("AA", "AA,KK", "QQ+", "JJ+:0.5,AKs", "JJ+,AKs", board="2h7h9cTd3c"),
        ranged("AA,7c2d:1e-6", "AA,8c3d:1e-6", "AA,9c4d:2e-6", board="2h7h9hTd3c"),
    ],
    ids=str,
)
def test_heavy_overlap_is_unbiased(spot):
    check_sampled(spot, by_numpy(spot))


@pytest.mark.parametrize(("text", "count"), [("TT+", 10), ("QQ+,AK", 6), ("AK", 4), ("5%", 9)])
def test_heavy_overlap_is_quick(text, count):
    start = time.process_time()
    result = sh.equity([text] * count, method="sample", std_error=1e-3, seed=1)
    assert time.process_time() - start < 3
    assert list(result.equity) == pytest.approx([1 / count] * count, abs=5e-3)


@pytest.mark.parametrize("std_error", [1e-2, 1.5e-3])
@pytest.mark.parametrize(
    "spot",
    [
        Spot(("AhKh", "QsQd")),
        Spot(("AhKh", "QsQd"), "2h7h9c"),
        Spot(("AhKh", "random"), "2h7h9c"),
        Spot(("QQ+,AK:0.3", WIDE), "2c7d9h"),
        Spot(("QQ+,AK", "JJ+,AQs+:0.1", "KK+,AKs", "QQ+"), "2h7h9cTd"),
        Spot(("Ah2hKd3c", "AsAd4s5c"), "6h7c", game="omaha_hi_lo"),
        Spot(("As2d3h4h9c", "2c3c7d8sKd"), game="razz"),
        Spot(("Ks9h9d", "random"), game="zhajinhua"),
    ],
    ids=str,
)
def test_standard_errors_match_the_spread(spot, std_error):
    seeds = 120
    results = [spot.solve("sample", std_error=std_error, seed=seed) for seed in range(seeds)]
    misses = np.array([result.equity for result in results]) - spot.solve().equity
    reported = np.sqrt(np.mean([np.square(result.std_error) for result in results], axis=0))
    # The spread of 120 values is itself uncertain by 6.5%; the bounds are four times that.
    assert list(np.sqrt(np.mean(misses**2, axis=0)) / reported) == pytest.approx(
        [1] * len(spot.players), abs=0.26
    )
    assert (np.abs(misses.mean(axis=0)) < 4 * reported / seeds**0.5).all()


@pytest.mark.parametrize(
    "spot",
    [
        ranged("QQ+,AKs:0.5", "TT-88,AQs", board="2c7d9h"),
        ranged("8%", "99+,AK:1e-9", board="2c7d9hJs"),
        ranged("QQ+,AK", "JJ+,AQs+:0.1", "KK+,AKs,87s:0.001", board="2h7h9cTd"),
    ],
    ids=str,
)
def test_each_sampled_combination_meets_the_error(spot):
    result = spot.solve("sample", std_error=2e-3, seed=1, combos=True)
    for found, expected in zip(result.combos, by_numpy(spot).combos, strict=True):
        assert found == pytest.approx(expected, abs=4 * 2e-3)
        assert np.mean([(found[cards] - expected[cards]) ** 2 for cards in found]) < 2e-3**2


def test_an_executor_samples_the_same_combinations():
    spot, how = ranged("QQ+,AK:0.3", "TT-88", board="2c7d9h"), {"std_error": 2e-3, "seed": 1}
    with ThreadPoolExecutor(2) as pool:
        found = spot.solve("sample", combos=True, executor=pool, **how)
    assert found == spot.solve("sample", combos=True, **how)


def test_combinations_are_counted_where_sampling_each_would_cost_more():
    assert not sh.equity(["random", "30%"], "Kc", std_error=1e-3).exact
    found = sh.equity(["random", "30%"], "Kc", combos=True)
    assert found.exact
    for hand in ("AsAh", "7d2c"):
        alone = sh.equity([hand, "30%"], "Kc", method="exact").equity[0]
        assert found.combos[0][sh.parse(hand)] == pytest.approx(alone, abs=1e-12)


REPEATED = [
    Spot(("AhKh", "QsQd")),
    Spot(("AhKh", "random", "Qs")),
    Spot(("QQ+,AK:0.3", WIDE, "15%")),
    Spot(("AhKh", "66+,AT+"), game="short_deck"),
    Spot(("Ah2hKd3c", "random"), game="omaha_hi_lo"),
    Spot(("As2d3h", "KhKd9h"), game="stud_hi_lo"),
    Spot(("Ks9h9d", "random", "random"), game="zhajinhua"),
]


@pytest.mark.parametrize("spot", REPEATED, ids=str)
def test_a_seed_gives_one_answer_on_any_threads_and_kernel(spot):
    def solve(seed, threads=1):
        return spot.solve("sample", std_error=5e-4, seed=seed, threads=threads)

    first, before = solve(7), sh.kernel()
    try:
        for kernel, threads in product(sh.kernels(), (1, 2, 5)):
            _core.use_kernel(kernel)
            assert solve(7, threads) == first, (kernel, threads)
    finally:
        _core.use_kernel(before)
    assert len({tuple(result.equity) for result in (first, solve(8), solve(None))}) == 3


@pytest.mark.parametrize("players", [("QQ+,AK:0.3", "30%:0.7,AA"), ("AK:0.3", "TT+:0.7", "87s")])
def test_counting_and_auto_give_one_answer_on_any_threads(players):
    for method in ("exact", "auto"):
        first, *others = (
            sh.equity(players, "2c7d9h", method=method, seed=1, threads=n) for n in (1, 2, 5)
        )
        assert others == [first] * 2


def test_equal_ranges_sample_alike():
    first, second = (
        sh.equity([text, WIDE], method="sample", std_error=1e-3, seed=1)
        for text in ("QQ+,AKs", "AKs,KK,AA,QQ")
    )
    assert first == second


def test_auto_takes_the_cheaper_way():
    assert sh.equity(["AhKh", "QsQd"], "2h7h9c").exact
    assert sh.equity([WIDE, "random"], "2h7h9cTd").exact
    assert not sh.equity([WIDE] * 6, std_error=1e-3).exact
    assert not sh.equity(["AhKhQd2c", "random"], game="omaha", std_error=1e-3).exact

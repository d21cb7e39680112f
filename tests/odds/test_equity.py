"""Exact equity against published figures, the reference and enumeration in NumPy."""

import csv
import math
from fractions import Fraction

import pytest
from spots import (
    EVERY_GAME,
    WIDE,
    Spot,
    among,
    by_numpy,
    by_reference,
    check_exact,
    ranged,
    small_spot,
    text,
)

import showhand as sh
from samples import rules
from showhand import reference


@pytest.mark.parametrize("method", ["auto", "exact"])
@pytest.mark.parametrize(
    ("spot", "answer", "digits"),
    [
        (Spot(("AhKh", "QsQd")), 0.462145, 6),
        (Spot(("AhKh", "QsQd"), "2h7h9c"), 0.54141, 5),
        (Spot(("QQ+,AKs", "TT-88,AQs"), "2c7d9h"), 0.66382, 5),
        (Spot(("AhAd", "QQ+,KK"), "Kd7c2s3h9d"), 0.65, 12),
        (Spot(("AhAd", "KK,QQ:0.1"), "Kd7c2s3h9d"), 1 / 6, 12),
        (Spot(("AhKhQd2c", "QsJd9s8c"), game="omaha"), 0.541717, 6),
    ],
    ids=str,
)
def test_known_answers(spot, answer, digits, method):
    result = spot.solve(method)
    assert result.exact
    assert list(result.equity) == pytest.approx([answer, 1 - answer], abs=0.5 * 10**-digits)


def test_the_oracles_give_known_answers():
    assert round(float(by_reference(Spot(("AhKh", "QsQd"), "2h7h9c")).equity[0]), 5) == 0.54141
    river = Spot(("AhAd", sh.Range("QQ+,KK")), "Kd7c2s3h9d")
    assert by_reference(river).equity == (Fraction(13, 20), Fraction(7, 20))
    assert round(by_numpy(ranged("QQ+,AKs", "TT-88,AQs", board="2c7d9h")).equity[0], 5) == 0.66382
    with pytest.raises(sh.CardError, match="Ah"):
        reference.equity(["AhAd", "AhKd"])
    with pytest.raises(sh.RangeError):
        reference.equity(["AhAd", {"AhKd": 1}], "2c3c4c5c6c")


def test_starting_hands_against_a_random_one(data, rounds):
    with (data / "equity/preflop_vs_random_169.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 169
    deals = math.comb(50, 2) * math.comb(48, 5)
    for index, row in list(enumerate(rows))[:: rounds(10, 1)]:  # each takes half a second
        combinations = list(sh.Range(row["hand"]))
        hand = combinations[index % len(combinations)]
        result = sh.equity([hand, "random"], method="exact", threads=2)
        counts = [deals * chance for chance in (*result.win, result.tie[0], 2 * result.equity[0])]
        win, lose, tie = (int(row[key]) for key in ("win", "lose", "tie"))
        assert counts == pytest.approx([win, lose, tie, 2 * win + tie], abs=0.01), row


@pytest.mark.parametrize("game", EVERY_GAME, ids=str)
def test_every_game_against_the_reference(game):
    for seed in range(12):
        spot = small_spot(game, seed)
        check_exact(spot, by_reference(spot))


HALF, THIRD, QUARTER = Fraction(1, 2), Fraction(1, 3), Fraction(1, 4)
ACES_ONLY = rules("zhajinhua", special_235="aces")
SHOWDOWNS = [
    (Spot(("2c3d", "4c5d", "6c7d"), "AsKsQsJsTs"), [THIRD] * 3),
    (Spot(("As2dKhKd", "Ac2hQsJs"), "3c5d8hKs9c", game="omaha_hi_lo"), [3 * QUARTER, QUARTER]),
    (Spot(("As2dKhKd", "Ac2hQsJs"), "3c5d9hKs9c", game="omaha_hi_lo"), [1, 0]),
    (Spot(("As2d3h4c6sKsQd", "KhKdKc9s9d8c8d"), game="stud_hi_lo"), [HALF, HALF]),
    (Spot(("As2d3h4c5sKsQd", "Ac2h3d4d6c7d8d"), game="razz"), [1, 0]),
    (Spot(("AhKh", "9s9c"), "9h6h6d7hTc", game="short_deck"), [1, 0]),
    (Spot(("KsKc4d3d2d", "KhKdAcQcJc"), game="suoha"), [1, 0]),
    (Spot(("KsKc4d3d2d", "KhKdAcQcJc"), game="five_card_stud"), [0, 1]),
    (Spot(("AcKhQh9s8s", "AdKsQs9h8h"), game="suoha"), [0, 1]),
    (Spot(("AcKhQh9s8s", "AdKsQs9h8h"), game="hong_kong"), [1, 0]),
    (Spot(("2c3d5h", "AsAhAd"), game="zhajinhua"), [1, 0]),
    (Spot(("2c3c5c", "AsAhAd"), game="zhajinhua"), [0, 1]),
    (Spot(("2c3d5h", "AsAhAd"), game="teen_patti"), [0, 1]),
    (Spot(("2c3d5h", "2d3h6s"), game="zhajinhua"), [0, 1]),
    (Spot(("KsQsJs", "2c3d5h", "7s7h7d", "2d3h5s"), game="zhajinhua"), [0, HALF, 0, HALF]),
    (Spot(("2c3d5h", "KsKhKd"), game=ACES_ONLY), [0, 1]),
    (Spot(("2c3d5h", "KsKhKd", "AsAhAd"), game=ACES_ONLY), [1, 0, 0]),
    (
        Spot(("2c3d5h", "KsKhKd", "7s8s9s"), game=rules("three_card_poker", special_235="trips")),
        [0, 0, 1],
    ),
    (Spot(("X1AsAh", "KsKhKd"), game=rules("zhajinhua", wild="jokers")), [1, 0]),
]


@pytest.mark.parametrize(("spot", "shares"), SHOWDOWNS, ids=[str(spot) for spot, _ in SHOWDOWNS])
def test_a_finished_hand_follows_the_rules(spot, shares):
    assert list(by_reference(spot).equity) == shares
    check_exact(spot, by_reference(spot))


R = sh.Range
SMALL = [
    ranged("AA,KK:0.5", "AKs,QQ:0.25", board="Kd7c2s3h"),
    ranged("AKs", "QQ", "JTs:0.3,AQs", board="2h7h9cTd"),
    ranged("AA,KK", "AA,KK", "AA,KK", "AA:0.5,KK", board="2h7h9hTd3c"),
    ranged("AKs,66", "T9s:0.7,AA", board="6h7h8cKh", game="short_deck"),
    ranged("AhKh:1e-12,2c2d:2e-12", "QQ:1e-12", board="2h7h9cTd"),
    Spot(("Ah", R("KK,AQs:0.5")), "Kd7h2h3h9d"),
    Spot(("AhKh", "random"), "Qh7h2s3c9d"),
    among(["Ah", "Kd", "random"], "AsKsQh2h7c", "Th9h4h4c"),
    among(["AhKh", "QsQd"], "2h7h9hQcJsTs3d3c4s"),
    among(["AhKh", "QsQd", "7c8c"], "2h7h9h9cTc6c3d5s", "Jh"),
    among([R("AA,KQs:0.5"), R("KK,AQs")], text([*range(40, 52)]), "2h7h9c"),
    among(["As2d", "Ac3hKs"], "4h5h6cKdQs", "3c7d8hKh", "omaha_hi_lo"),
    among(["AsKs2d3d", "random"], "4h5h6cKdQsJs", "3c7s8sKh", "omaha"),
    among(["AsKs2d3d9c", "AhAd"], "4h5h6cKdQs", "3c7s8sKh", "omaha"),
    among(["As2d3h", "KhKd9h"], "4c5c6h7h8hKsQh2h", game="stud_hi_lo"),
    among(["As2d3h4h", "2c3c7d8s"], "4c5c6h7hKsKd2h", game="razz"),
    among(["AsKs", "AhKh"], "QsQhJsJhTsTh9c8d", game="hong_kong"),
    among(["random"] * 3, "2c2d3d3h5h5sAsAhAd", game="zhajinhua"),
    among(["2c3d", "7s", "random"], "5h5c5d7h7dAsKs", game="zhajinhua"),
    among(["2c3d5h", "random", "random"], "AsAhAdKsKhKd5s3s", game=ACES_ONLY),
    among(["2c3d", "As", "Kh"], "5hX1X2AhKdQh", game=rules("zhajinhua", wild="jokers")),
    Spot(("2c3d5h", "As"), game="zhajinhua"),
]


@pytest.mark.parametrize("spot", SMALL, ids=str)
def test_small_spots_against_the_reference(spot):
    check_exact(spot, by_reference(spot))


LOW_CARDS = text(range(32))  # leaves the tens and up, in every suit
LARGE = [
    # Before the flop, with known hands.
    Spot(("AhKh", "QsQd", "7c8c")),
    Spot(("AhKh", "Qh2h", "5h4h", "AsKd")),
    Spot(tuple(text(hand) for hand in sh.Rng(1).deals(1, 20).reshape(10, 2))),
    Spot(("AhKh", "AsKs", "9d9c"), dead="2h3hQs9h"),
    Spot(("Ah6h", "KsKd", "9c8c"), game="short_deck"),
    Spot(("Ah6h", "KsKd"), game=rules("short_deck", trips_over_straight=True)),
    Spot(("AhKhQd2c", "QsJd9s8c", "5h6h7d7c", "AsAd3s4d"), game="omaha"),
    Spot(("Ah2hKd3c", "AsAd4s5c", "2d3d6c7c", "QsJs9h8h"), game="omaha_hi_lo"),
    Spot(("Ah2hKd3c9h9s", "AsAd4s5cTcJh", "2d3d6c7cQdKs"), game="omaha6_hi_lo"),
    Spot(("Ah2hKd3c9h", "AsAd4s5cTc", "2d3d6c7cQd"), "8d", game="omaha5"),
    # Two ranges, narrow and wide, with all, some and none of the symmetry of suits.
    ranged("AKs", "QQ", dead=text(range(24))),
    ranged("AhKh,AsKd:0.5", "QdQc,JhTh:0.1", dead=text(range(16))),
    ranged("TT+,AJs+:0.5,KQo", "QQ+:0.3,AK,QTs+,JTs", dead=LOW_CARDS + "Tc"),
    ranged("JJ+,AQ+:0.5", "TT+,KJs+:0.25,AJo", dead=LOW_CARDS),
    ranged("JJ+,AQ+,AhKh:0.5", "TT+,KJs+,QsJd", dead=LOW_CARDS),
    ranged("QQ+,AK", WIDE, board="2c7d9h"),
    ranged("QQ+,AK:0.5,87s", "15%", board="2h7h9h"),
    ranged("QQ+,AK,AsKs:0.2", "15%,QhJh:0.6,5d4d", board="Ah7h7c"),
    ranged("99+,AQ+", "TT+,ATs+,KQ:0.5", board="AhKh", dead=text(range(24))),
    ranged("30%", "random:0.5,10%", board="2h7h9cTd"),
    ranged("30%,AhQd:0.1", "40%,7s6s:0.9", board="2h7h9hTh", dead="AsKc"),
    ranged("random", "random:0.1,20%", board="2h7h9hTd9c"),
    ranged("random", "50%", board="AsKsQsJsTs"),
    ranged("66+,A6+,KTs+,T9s-76s", "TT+,AJ+:0.5,J8+", board="6h7hKc", game="short_deck"),
    # More ranges.
    ranged("AhKh", "random", board="2h7h9c"),
    ranged("QQ+,AK", "JJ+,AQs+:0.5", "TT-88,AhQh", board="2h7h9cKs"),
    ranged("AKs", "QQ", "JTs,TT:0.5", dead=LOW_CARDS),
    ranged("AhKh", "15%", "QQ+,AK:0.5", "7c7d,8s8h", board="2h7h9cTd3s"),
]


@pytest.mark.parametrize("spot", LARGE, ids=str)
def test_large_spots_against_numpy(spot):
    check_exact(spot, by_numpy(spot))


def test_every_kernel_counts_alike(kernel):
    for spot in LARGE[4:9] + LARGE[12:20]:
        wanted = pytest.approx(list(by_numpy(spot).equity), abs=1e-10)
        assert list(spot.solve().equity) == wanted, spot


@pytest.mark.parametrize("texts", [("QQ+,AKs:0.5", "TT-99,AQs"), ("KK,AhKh:0.3", "AQs,KdQd,5s5c")])
def test_ranges_before_the_flop_average_their_matchups(texts):
    first, second = map(sh.Range, texts)
    pairs = [
        (one * other, sh.equity([a, b], method="exact").equity[0])
        for a, one in first.items()
        for b, other in second.items()
        if len({*a, *b}) == 4
    ]
    mean = sum(weight * equity for weight, equity in pairs) / sum(weight for weight, _ in pairs)
    assert sh.equity(texts, method="exact").equity[0] == pytest.approx(mean, abs=1e-10)


def test_each_combination_of_a_wide_range_before_the_flop(data):
    with (data / "equity/preflop_vs_random_169.csv").open() as file:
        rows = list(csv.DictReader(file))
    deals = math.comb(50, 2) * math.comb(48, 5)
    expected = {
        cards: (int(row["win"]) + int(row["tie"]) / 2) / deals
        for row in rows
        for cards in sh.Range(row["hand"])
    }
    result = sh.equity(["random", "random"], method="exact", combos=True, threads=2)
    for found in result.combos:
        assert found == pytest.approx(expected, abs=1e-10)
        assert {type(card) for cards in found for card in cards} == {sh.Card}


def test_a_player_may_be_written_in_many_ways():
    def solve(player):
        return list(sh.equity(["QsQd", player], "2h7h9cTd", method="exact").equity)

    aces = ",".join(text([50, card]) for card in range(52) if card != 50)
    for first, *others in [
        ["AhKh", "K♥ A♥", "ah, kh", ["Ah", "Kh"], (50, 46), sh.Range("AhKh"), "AhKh:0.5"],
        ["Ah", "Ah ??", "??Ah", ["Ah"], [50], aces],
        ["random", "RANDOM", "", [], "?? ??", "100%", sh.Range("random")],
    ]:
        for other in others:
            assert solve(other) == pytest.approx(solve(first), abs=1e-12), other


def test_random_in_short_deck_is_its_own_deck():
    spot = Spot(("AhKh", "random"), "6h7h9cTdQs", game="short_deck")
    check_exact(spot, by_reference(spot))


def test_the_order_of_players_does_not_matter():
    spot = ranged("QQ+,AK", "AhQh", "JJ-88:0.5,T9s", board="2h7h9c", dead="2c")
    backwards = spot._replace(players=spot.players[::-1])
    assert list(spot.solve().equity) == pytest.approx(backwards.solve().equity[::-1], abs=1e-12)

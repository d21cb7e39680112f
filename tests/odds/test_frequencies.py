"""Exact counts against known figures and arithmetic; dealt counts against the reference."""

import subprocess
import sys
from collections import Counter
from itertools import combinations_with_replacement, pairwise
from math import comb, prod

import pytest

import showhand as sh
from samples import rules

FALLING = ["STRAIGHT_FLUSH", "QUADS", "FULL_HOUSE", "FLUSH", "STRAIGHT", "TRIPS", "TWO_PAIR"]
FALLING += ["PAIR", "HIGH_CARD"]
KNOWN = {  # royal flushes count as straight flushes
    5: [40, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540],
    6: [1844, 14664, 165984, 205792, 361620, 732160, 2532816, 9730740, 6612900],
    7: [41584, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460],
}
HONG_KONG = [16, 168, 1008, 68, 4080, 6720, 15120, 53760, 17340]


def named(counts):
    return Counter({category.name: count for category, count in counts.items() if count})


def exact(rule, cards=None, board=None):
    result = sh.frequencies(rule.fast, cards=cards, board=board, threads=2)
    assert tuple(result.exact) == rule.fast.categories[::-1]
    assert result.total == sum(result.exact.values())
    return named(result.exact)


@pytest.mark.parametrize(
    ("name", "cards", "known"),
    [
        *((name, cards, KNOWN[cards]) for name in ("poker", "suoha") for cards in KNOWN),
        ("hong_kong", 5, HONG_KONG),
    ],
)
def test_the_known_poker_counts(name, cards, known):
    expected = Counter(dict(zip(FALLING, known, strict=True)))
    expected["ROYAL_FLUSH"] = 4 * comb(47, cards - 5)
    expected["STRAIGHT_FLUSH"] -= expected["ROYAL_FLUSH"]
    assert exact(rules(name), cards) == expected


def test_a_board_counts_towards_the_hand():
    whole, split = exact(rules("poker"), 7), exact(rules("poker"), 2, 5)
    assert {name: count * whole.total() for name, count in split.items()} == {
        name: count * split.total() for name, count in whole.items()
    }


@pytest.mark.parametrize("name", ["zhajinhua", "teen_patti", "three_card_poker"])
def test_the_known_three_card_counts(name):
    assert exact(rules(name)) == Counter(
        STRAIGHT_FLUSH=48, TRIPS=52, STRAIGHT=720, FLUSH=1096, PAIR=3744, HIGH_CARD=16440
    )


def count_by_ranks(rule, size):
    """Counts hands where suits matter only if all natural cards share one, by rank multisets."""
    decks, slow, counts = rule.option("decks", 1), rule.slow, Counter()
    wilds = [card for card in rule.pack if card // 4 in rule.wild]
    natural = sorted({card // 4 for card in rule.pack} - rule.wild)
    for held in range(max(0, size - len(wilds)), size + 1):
        for ranks in combinations_with_replacement(natural, held):
            copies = Counter(ranks).values()
            every = prod(comb(4 * decks, n) for n in copies)
            suited = 4 * prod(comb(decks, n) for n in copies) if held else 1
            for step, ways in (0, suited), (1, every - suited):
                if ways:
                    hand = [4 * rank + step * place % 4 for place, rank in enumerate(ranks)]
                    category = slow.category(hand + wilds[: size - held])
                    counts[category] += ways * comb(len(wilds), size - held)
    assert counts.total() == comb(len(rule.pack), size)
    return counts


@pytest.mark.parametrize(
    ("rule", "cards"),
    [
        (rules("short_deck"), 5),
        (rules("deuce_seven"), 5),
        (rules("razz"), 5),
        (rules("razz"), 6),
        (rules("razz", partial=True), 3),
        (rules("poker", partial=True), 1),
        (rules("poker", partial=True), 4),
        (rules("poker", decks=2), 5),
        (rules("poker", decks=32), 5),
        (rules("poker", wild="jokers"), 5),
        (rules("poker", wild="2"), 5),
        (rules("poker", wild="2 jokers", decks=3), 5),
        (rules("zhajinhua", wild="jokers"), 3),
    ],
    ids=str,
)
def test_exact_counts_equal_the_reference_weighted_by_suits(rule, cards):
    assert exact(rule, cards) == count_by_ranks(rule, cards)


@pytest.mark.parametrize(("wild", "decks"), [("23456789TJ", 1), ("23456789TJQ", 2)])
def test_seven_wild_cards_from_a_pack_with_few_natural_ones(wild, decks):
    rule = rules("poker", wild=wild, decks=decks)
    slow, counts = rule.slow, Counter()
    wilds = [card for card in rule.pack if card // 4 in rule.wild]
    for held in range(8):
        for hand in combinations_with_replacement(range(4 * len(wild), 52), held):
            if ways := prod(comb(decks, n) for n in Counter(hand).values()):
                counts[slow.category([*hand, *wilds[held:7]])] += ways * comb(len(wilds), 7 - held)
    assert exact(rule, 7) == counts


def test_seven_cards_from_many_decks_overflow_nothing():
    counts = exact(rules("poker", decks=32), 7)
    assert counts.total() == comb(52 * 32, 7) > 2**62
    fives = sum(comb(128, held) * comb(12 * 128, 7 - held) for held in (5, 6, 7))
    assert counts["FIVE_OF_A_KIND"] == 13 * fives


def count_lows(hole, board, qualifies):
    """Counts deals by their best low, adding one rank at a time from the ace up."""
    ways = Counter({(0, 0, 0, 0, 0): 1})  # cards in hole, on board; ranks in hole, on board, in all
    at_most = {}
    for top in range(1, 9):
        before, ways = ways, Counter()
        for (h, b, in_hole, on_board, in_all), count in before.items():
            for i in range(min(4, hole - h) + 1):
                for j in range(min(4 - i, board - b) + 1):
                    state = (
                        h + i,
                        b + j,
                        in_hole + (i > 0),
                        on_board + (j > 0),
                        in_all + (i + j > 0),
                    )
                    ways[state] += count * comb(4, i) * comb(4 - i, j)
        rest = 52 - 4 * top
        at_most[top] = sum(
            count * comb(rest, hole - h) * comb(rest - (hole - h), board - b)
            for (h, b, *ranks), count in ways.items()
            if qualifies(*ranks)
        )
    names = {5: "FIVE_LOW", 6: "SIX_LOW", 7: "SEVEN_LOW", 8: "EIGHT_LOW"}
    counts = Counter({name: at_most[top] - at_most[top - 1] for top, name in names.items()})
    counts["NO_LOW"] = comb(52, hole) * comb(52 - hole, board) - at_most[8]
    return counts


@pytest.mark.parametrize("cards", [5, 6, 7])
def test_stud_lows_by_arithmetic(cards):
    expected = count_lows(cards, 0, lambda hole, board, ranks: ranks >= 5)
    assert exact(rules("eight_or_better"), cards) == expected


@pytest.mark.parametrize("board", [3, 5])
def test_omaha_lows_by_arithmetic(board):
    expected = count_lows(4, board, lambda hole, board, ranks: hole > 1 and board > 2 and ranks > 4)
    assert exact(rules("eight_or_better", omaha=True), 4, board) == expected


def test_the_known_omaha_counts():
    known = [368_486_160, 2_225_270_496, 29_424_798_576, 31_216_782_384, 52_289_648_688]
    known += [40_712_657_408, 170_775_844_104, 122_655_542_152, 13_851_662_832]
    expected = Counter(dict(zip(FALLING, known, strict=True)))
    expected["ROYAL_FLUSH"] = 4 * comb(5, 2) * comb(47, 2) * comb(45, 2)
    assert expected.total() == comb(52, 4) * comb(48, 5)
    assert exact(rules("omaha")) == expected


def test_badugi_by_arithmetic():
    four = 13 * 12 * 11 * 10
    one = 4 * comb(13, 4) + 13  # one suit, or one rank
    # Two cards play if two suits, two ranks, or a suit and a rank hold all four.
    two_suits = comb(4, 2) * (comb(26, 4) - 2 * comb(13, 4))
    two_ranks = comb(13, 2) * (comb(8, 4) - 2 - comb(4, 2))  # in three suits or more
    crossed = 4 * 13 * comb(3, 2) * comb(12, 2)  # two of the suit, a pair outside it
    two = two_suits + two_ranks + crossed
    three = comb(52, 4) - one - two - four
    expected = Counter(ONE_CARD=one, TWO_CARD=two, THREE_CARD=three, FOUR_CARD=four)
    assert exact(rules("badugi")) == expected


def dealt(rule, seed, rounds, players, cards, board):
    """Each player's counts, from a Deck and the reference."""
    rng, slow = sh.Rng(seed), rule.slow
    ranks = "23456789TJQKA"[rule.pack[0] // 4 :]
    counts = [Counter() for _ in range(players)]
    for _ in range(rounds):
        deck = sh.Deck(rule.option("decks", 1), 2 * (13 in rule.wild), rng, ranks=ranks)
        hands = deck.deal_hands(players, cards)
        shared = deck.deal(board)
        for seat, hand in enumerate(hands):
            counts[seat][slow.category(hand, shared)] += 1
    return counts


@pytest.mark.parametrize(
    ("rule", "players", "cards", "board"),
    [
        (rules("poker"), 1, 5, 0),
        (rules("poker"), 3, 2, 5),
        (rules("poker", partial=True), 13, 4, 0),
        (rules("poker", decks=8), 20, 5, 0),
        (rules("poker", decks=2, wild="jokers"), 4, 5, 0),
        (rules("suoha"), 5, 5, 0),
        (rules("hong_kong"), 4, 7, 0),
        (rules("short_deck"), 3, 2, 4),
        (rules("omaha"), 2, 4, 3),
        (rules("eight_or_better"), 2, 7, 0),
        (rules("razz"), 3, 6, 0),
        (rules("deuce_seven"), 6, 5, 0),
        (rules("badugi"), 8, 4, 0),
        (rules("zhajinhua", wild="jokers"), 18, 3, 0),
    ],
    ids=str,
)
def test_observed_counts_are_those_of_a_deck_and_the_reference(rule, players, cards, board):
    sizes = {"rounds": 203, "players": players, "cards": cards, "board": board}
    result = sh.frequencies(rule.fast, seed="table 7", **sizes)
    assert named(result.observed) == sum(dealt(rule, "table 7", **sizes), Counter())
    assert result.hands == 203 * players
    assert {name: getattr(result, name) for name in sizes} == sizes
    assert result.ranking == rule.fast
    for category, count in result.exact.items():
        assert result.expected[category] == pytest.approx(result.hands * count / result.total)


def test_a_long_run_counts_the_same_deals_on_any_kernel_and_threads(kernel):
    rounds = 300_007
    deals = sh.Rng(5).deals(rounds, 10)
    categories = [sh.category_many(sh.evaluate_many(deals[:, seat::2])) for seat in (0, 1)]
    expected = Counter(categories[0].tolist() + categories[1].tolist())
    for threads in 1, 2, 7:
        result = sh.frequencies(rounds=rounds, players=2, seed=5, threads=threads)
        assert Counter(dict(result.observed)) == expected


def test_without_a_seed_runs_differ():
    first, second = (sh.frequencies("hong_kong", rounds=100_000).observed for _ in range(2))
    assert first != second


def test_the_p_value_equals_scipy():
    stats = pytest.importorskip("scipy.stats")
    for name in "hong_kong", "zhajinhua", "badugi":
        for seed in range(5):
            result = sh.frequencies(name, rounds=200_000, seed=seed)
            assert min(result.expected.values()) >= 5
            theirs = stats.chisquare([*result.observed.values()], [*result.expected.values()])
            assert result.degrees_of_freedom == len(result.exact) - 1
            assert (result.chi_square, result.p_value) == pytest.approx(tuple(theirs), rel=1e-9)


def test_rare_categories_are_pooled():
    stats = pytest.importorskip("scipy.stats")
    result = sh.frequencies("zhajinhua", rounds=2000, seed=1)  # expects 4.7 trips, 4.3 runs in suit
    observed, expected = (
        [a + b, *rest] for a, b, *rest in (result.observed.values(), result.expected.values())
    )
    assert result.degrees_of_freedom == 4
    assert result.p_value == pytest.approx(stats.chisquare(observed, expected).pvalue)


def test_with_a_board_only_the_first_player_is_tested():
    stats = pytest.importorskip("scipy.stats")
    rule, sizes = rules("poker", partial=True), {"rounds": 2500, "players": 3, "cards": 1}
    result = sh.frequencies(rule.fast, seed=2, board=2, **sizes)
    first = dealt(rule, 2, board=2, **sizes)[0]
    ways = {"TRIPS": 52, "PAIR": 3744, "HIGH_CARD": 18304}
    theirs = stats.chisquare(
        [first[name] for name in ways], [2500 * n / 22100 for n in ways.values()]
    )
    assert (result.chi_square, result.p_value) == pytest.approx(tuple(theirs))


@pytest.mark.parametrize("rounds", [0, 1, 5])
def test_too_few_hands_give_no_p_value(rounds):
    result = sh.frequencies("hong_kong", rounds=rounds, seed=1)
    assert (result.hands, result.chi_square, result.p_value) == (rounds, None, None)


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("hong_kong", {"players": 5}),
        ("hong_kong", {"players": 6, "cards": 2, "board": 3}),
        ("zhajinhua", {"players": 17}),
    ],
    ids=str,
)
def test_p_values_are_roughly_uniform_over_seeds(name, sizes):
    stats = pytest.importorskip("scipy.stats")
    values = [sh.frequencies(name, rounds=2000, seed=seed, **sizes).p_value for seed in range(200)]
    assert stats.kstest(values, "uniform").pvalue > 0.001


@pytest.mark.parametrize("threads", [1, 2])
def test_progress_rises_to_one(threads):
    shares = []
    sh.frequencies("hong_kong", rounds=3_000_000, seed=1, threads=threads, progress=shares.append)
    assert shares[0] >= 0
    assert shares[-1] == 1
    assert any(0 < share < 1 for share in shares)
    assert all(a <= b for a, b in pairwise(shares))


def test_an_error_in_progress_stops_the_run():
    def give_up(share):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        sh.frequencies("hong_kong", rounds=10**9, threads=2, progress=give_up)


@pytest.mark.parametrize(
    "call", ["rounds=10**13", "rounds=10**13, threads=2", "'omaha', cards=6, threads=2"]
)
def test_ctrl_c_stops_a_long_run(call):
    script = f"""
import signal, threading, time
from showhand import frequencies
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
start = time.monotonic()
try:
    frequencies({call})
except KeyboardInterrupt:
    print(time.monotonic() - start)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=20)
    assert float(done.stdout) < 3, done.stderr


@pytest.mark.parametrize(
    ("name", "arguments", "error", "word"),
    [
        ("bridge", {}, sh.ShowhandError, "bridge"),
        ("poker", {"cards": 4}, sh.ShowhandError, "4"),
        ("poker", {"cards": 8}, sh.ShowhandError, "8"),
        ("poker", {"cards": 3, "board": 5}, sh.ShowhandError, "8"),
        ("poker", {"cards": 6, "board": -1}, sh.ShowhandError, "board"),
        ("poker", {"cards": 5.0}, TypeError, "cards"),
        ("omaha", {"board": 0}, sh.ShowhandError, "board"),
        ("omaha", {"cards": 7}, sh.ShowhandError, "7"),
        ("badugi", {"cards": 5}, sh.ShowhandError, "5"),
        ("poker", {"rounds": -1}, sh.ShowhandError, "rounds"),
        ("poker", {"rounds": 10**13 + 1}, sh.ShowhandError, "rounds"),
        ("poker", {"rounds": 1e6}, TypeError, "rounds"),
        ("poker", {"rounds": 1, "players": 0}, sh.ShowhandError, "players"),
        ("poker", {"rounds": 1, "players": 11}, sh.ShowhandError, "11"),
        ("hong_kong", {"rounds": 1, "players": 6}, sh.ShowhandError, "28|6"),
        ("poker", {"rounds": 1, "threads": 0}, sh.ShowhandError, "threads"),
        ("poker", {"rounds": 1, "seed": 1.5}, TypeError, "seed"),
        ("poker", {"rounds": 1, "progress": True}, TypeError, "progress"),
    ],
    ids=str,
)
def test_bad_arguments_are_refused(name, arguments, error, word):
    with pytest.raises(error, match=word):
        sh.frequencies(name, **arguments)

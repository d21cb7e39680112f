import pickle
import random
import time
from collections import Counter
from functools import cache
from itertools import combinations
from math import comb

import numpy as np
import pytest

import showhand as sh
from showhand import reference

RANKS = "23456789TJQKA"
SUITS = {"ds": [2, 2], "ss": [1, 1, 2], "r": [1, 1, 1, 1]}


def omaha(text):
    return sh.Range(text, game="omaha")


@cache
def hands_by_kind():
    """Every hand, by its ranks and the lengths of its suits."""
    kinds = {}
    for hand in combinations(reversed(range(52)), 4):
        a, b, c, d = hand
        kinds.setdefault((a >> 2, b >> 2, c >> 2, d >> 2), []).append(hand)
    return kinds


def brute_force(cards, ranks, suits):
    needed = Counter([*map(RANKS.index, ranks), *(card >> 2 for card in cards)])
    return {
        hand
        for held, hands in hands_by_kind().items()
        if all(held.count(rank) >= count for rank, count in needed.items())
        for hand in hands
        if set(cards) <= set(hand)
        and (not suits or sorted(Counter(card & 3 for card in hand).values()) == SUITS[suits])
    }


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("AA**", 6961),
        ("AK**", 17316),
        ("AAKKds", 6),
        ("AAKKss", 24),
        ("AAKKr", 6),
        ("JJ**+", 27628),
        ("JT98-8765", 1024),
        ("8765-JT98", 1024),
        ("AA", 6961),
        ("*a*A", 6961),
        ("8765-", 4 * 256),
        ("AKQJ+", 256),
        ("AAKK-AAJJ", 3 * 36),
        ("J1098ds - 8765ds", 4 * 36),
        ("****", comb(52, 4)),
        ("random", comb(52, 4)),
        ("ds", 6 * comb(13, 2) ** 2),
        ("r", 13**4),
        ("A♠K♠**", comb(50, 2)),
        ("AsKsQhJd", 1),
        ("AA!AAA", 6 * comb(48, 2)),
        ("AA**,KKQQds", 6961 + 6),
    ],
)
def test_counts(text, count):
    assert len(omaha(text)) == count


def test_patterns_match_brute_force():
    rng = random.Random(1)
    for _ in range(40):
        symbols = rng.choice([2, 3, 3, 4])
        cards = rng.sample(range(36, 52), rng.choice([0, 0, 1, 2]))
        ranks = "".join(rng.choices("2JQKA", k=symbols - len(cards)))
        suits = rng.choice(["", *SUITS])
        text = "".join(map(str, sh.parse(cards))) + ranks + "*" * (4 - symbols) + suits
        if expected := brute_force(cards, ranks, suits):
            assert list(omaha(text)) == sorted(expected, reverse=True), text
        else:
            with pytest.raises(sh.RangeError, match="fits no hand"):
                omaha(text)


def test_weights_and_separators():
    hands = omaha("AA**:0.25; { KKQQds@50 }，[40]JT98[/40] AAKK AAA:0")
    asked = ["AsAh7c2d", "KsKhQsQh", "8c 9d Th Js", "AsAhKcKd", "AsAhAd2c", "2c3c4c5c"]
    assert [hands.weight(cards) for cards in asked] == [0.25, 0.5, 0.4, 1, 0, 0]
    assert [cards in hands for cards in asked] == [True] * 4 + [False] * 2
    assert "AsKsQsJs" not in hands
    with pytest.raises(sh.CardError, match="has 4 cards, not 2"):
        hands.weight("AsAh")


def test_operations():
    a, b = omaha("AAKK,QQJJ:0.7,JT98ds:0.2"), omaha("AAKKds:0.7,QQJJ,JT98:0.1")
    first, second = dict(a.items()), dict(b.items())
    for result, rule in [(a | b, max), (a & b, min), (a - b, lambda x, y: round(x - y, 9))]:
        weights = {hand: rule(first.get(hand, 0), second.get(hand, 0)) for hand in first | second}
        assert dict(result.items()) == {hand: x for hand, x in weights.items() if x > 0}
    assert omaha(first) == a


def test_a_notebook_shows_the_text():
    assert not hasattr(omaha("AA"), "_repr_svg_")


@pytest.mark.parametrize(
    "text",
    [
        "AA**,KKQQds",
        "****:0.5",
        "AA!ds:0.3,JT98-8765@12.5,AsKsQhJd:1e-9,2c3c4c5c",
        "As***,KhQh**ds:0.5,KhQ**r:0.25",
        "AsK**!Q",
        "AK**!ds!ss!r",
    ],
)
def test_text_and_pickle_read_back(text):
    hands = omaha(text)
    for copy in (omaha(str(hands)), pickle.loads(pickle.dumps(hands)), sh.Range(hands)):
        assert copy == hands
        assert hash(copy) == hash(hands)
    assert hands != omaha("AA")


def test_text_is_short():
    assert repr(omaha("qqkkds AA")) == "Range('AA**,KKQQds', game='omaha')"
    assert str(omaha("As***") | omaha("KhQh**")) == "As***,KhQh**"


def test_text_longer_than_a_two_card_range_may_be():
    hands = omaha("As***") - omaha("K")
    assert len(hands) == comb(47, 3)
    assert len(str(hands)) > 100_000
    assert omaha(str(hands)) == hands
    assert omaha("AA".ljust(10**7, ",")) == omaha("AA")


@pytest.mark.parametrize(
    ("token", "why"),
    [
        ("AAxx", "not part of an Omaha range"),
        ("15%", "not part of an Omaha range"),
        ("AKs", "not part of an Omaha range"),
        ("AKs**", "not part of an Omaha range"),
        ("AAKKQ", "each of 4 cards, not 5"),
        ("AsKs", "each of 4 cards, not 2"),
        ("AsAs**", "holds As twice"),
        ("x1AsKsQs", "holds a joker"),
        ("AAAKds", "fits no hand"),
        ("AsKsQsJsr", "fits no hand"),
        ("KJ**+", "ambiguous"),
        ("Qss", r"Q\*\*\*ss for single-suited hands, or .* spades"),
        ("ss", "spades"),
        ("AAKss", "spades"),
        ("AA**!ss", "spades"),
        ("JJss+", "spades"),
        ("AAJJ+", "ambiguous"),
        ("JT98-8764", "equally far"),
        ("JT98ds-8765", "same suits"),
        ("AsK**+", "without suits"),
        ("AA:2", "needs a weight"),
        ("AA@12,5", "decimal comma"),
        ("AAQQ:0,65", "ambiguous"),
    ],
)
def test_a_bad_token_is_named(token, why):
    with pytest.raises(sh.RangeError, match=why) as caught:
        omaha(f"KK**, {token}")
    assert str(caught.value).startswith(f"'{token}' at character 7 ")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        pytest.param("AA," * 40_001, "40000 patterns", id="patterns"),
        pytest.param("AA," * 39_999 + "AAxx", "not part of", id="last token"),
        pytest.param("AsKsQsJs," * 400_001, "400000 tokens", id="tokens"),
    ],
)
def test_a_long_text_is_refused_before_the_work(text, why):
    start = time.process_time()
    with pytest.raises(sh.RangeError, match=why):
        omaha(text)
    assert time.process_time() - start < 2


def test_other_refusals():
    hands, pairs = omaha("AA"), sh.Range("AA")
    assert hands != pairs
    assert pairs != hands
    for call, why in [
        (lambda: omaha("JT98- 8765"), "ambiguous"),
        (lambda: omaha("AA:0"), "is empty"),
        (lambda: omaha({"AsKs": 1}), "key 'AsKs': .* 4 cards, not 2"),
        (lambda: omaha({(0, 1, 2, 52): 1}), "no jokers"),
        (lambda: omaha({"AsKsQsJs": 2}), "key 'AsKsQsJs': a weight"),
        (lambda: omaha({}), "is empty"),
        (lambda: sh.equity(["AA**", "KK"]), "give the game as omaha"),
        (lambda: omaha(pairs), "cannot become"),
        (lambda: sh.Range(hands, game="holdem"), "cannot become"),
        (lambda: sh.Range("AA", game="omaha5"), "game"),
        (lambda: hands | pairs, "cannot be combined"),
        (lambda: pairs | hands, "cannot be combined"),
        (lambda: pairs & hands, "cannot be combined"),
        (lambda: pairs - hands, "cannot be combined"),
        (lambda: sh.equity([hands, "KsKh"]), "player 0: an Omaha range has four cards"),
        (lambda: sh.equity([pairs, hands], game="omaha"), "player 0: a range has two cards"),
        (lambda: sh.equity(["AA**", "random"], game="omaha5"), "has four cards"),
        (lambda: sh.equity(["****", "2c3c4c5c6c"], game="omaha"), "another player has 5"),
        (lambda: sh.equity([hands, "KK"], game="omaha", combos=True), "two-card games"),
        (lambda: sh.equity(["KK", "AAxx"], game="omaha"), "player 1: 'AAxx'"),
        (lambda: sh.equity(["AAA", "KK"], "AsAh2c", game="omaha"), "block every"),
        (lambda: sh.equity(["AAAA", "AK"], game="omaha"), "no possible deal"),
        (lambda: sh.equity(["AAA", "AA"], game="omaha"), "no possible deal"),
        (lambda: sh.equity_many(["KsKh"], opponents=hands), "has four cards"),
    ]:
        with pytest.raises(sh.ShowhandError, match=why):
            call()
    with pytest.raises(AttributeError):
        hands._masks = None
    hands.__init__("KK", game="omaha")
    assert len(hands) == 6961
    assert type(hands) is sh.OmahaRange
    assert not any(hasattr(hands, name) for name in ("matrix", "grid", "weights", "breakdown"))


def test_ranges_that_a_release_pickled():
    stored = b"cshowhand.odds.ranges\nRange\n(V%s\n%stR."
    assert pickle.loads(stored % (b"QQ+", b"")) == sh.Range("AA,KK,QQ")
    assert pickle.loads(stored % (b"AA**", b"Vomaha\n")) == sh.OmahaRange("AA")


def test_texts_that_are_cards_stay_cards():
    def ask(text):
        return sh.equity([text, "QsJd9s8c"], "2c7d9hTs", game="omaha")

    assert ask("AhKh,Qd3c") == ask(sh.parse("AhKhQd3c"))
    assert ask("AhKh") == ask(sh.parse("AhKh"))
    assert ask("AhKh**").equity == pytest.approx(ask("AhKh").equity)
    assert ask("AhKhQd3c,AhKhQd4c") == ask(omaha("AhKhQd3c,AhKhQd4c"))
    for text in ("Ah Kh Qd 3", "AhKhQd3x", "Ah Kh Qd 3c 4c 5c 6c", "AhAhQd3c"):
        with pytest.raises(sh.CardError):
            ask(text)


@pytest.mark.parametrize("game", ["omaha", "omaha_hi_lo"])
@pytest.mark.parametrize(
    ("players", "board"),
    [
        (["AA23ds:0.5,AAKKds", "AK32ds!AsKs**,QQJJr:0.1"], "4c7d9h5s"),
        (["AAKKds", "AKKQds:0.3,AsKh2h3s", "Qs Jd Td ??"], "4c7d9h5s8s"),
        (["AAKKds,AA22r:0.5", "KKQQds"], "4c7c9c5c"),  # three suits are alike
        (["AsAh2c3c,AsAd7d2h", "AsKKQ,Ad2d3d6d,KdKh6s6h:0.5"], "4c7d9h"),  # one hand is left
    ],
)
def test_equity_matches_the_reference(players, board, game):
    twins = [text if "?" in text else dict(omaha(text).items()) for text in players]
    expected = reference.equity(twins, board, game=game)
    found = sh.equity(players, board, game=game)
    assert found.exact
    for name in ("equity", "win", "tie"):
        assert getattr(found, name) == pytest.approx(getattr(expected, name), abs=1e-12)


@pytest.mark.parametrize(
    ("players", "board", "game"),
    [
        (["AAKKds,AA32ds:0.2", "AKQJds:0.5,KKQQr"], "", "omaha"),
        (["AAKK,JT98ds:0.1", "AKQJ,KK32ds"], "4c7d9h", "omaha_hi_lo"),
        # The heavy hands block each other, so that light ones carry the deals.
        (["AAAK,8765r:0.001", "AAQQ,JJTTds:0.002,KK32ds:0.01"], "4c7d9h2s", "omaha"),
        (["AAKQ,8765r:0.05", "AAKJ,KKQQ:0.2", "AKKT,AKQJds:0.3"], "4c7d9h2sTs", "omaha"),
        (["AAKKds,2233ds", "AKQJr", "AKQTr", "AKQ8r:0.5,AK65r"], "4c7d9h5s8s", "omaha_hi_lo"),
        (["AAKK", "AKQJds", "8s 6s 5h ??"], "4c7d9h2s", "omaha"),
        (["AAKKds,JT98r:0.1", "random"], "4c7d9h2sTs", "omaha"),
    ],
)
def test_samples_agree_with_counts(players, board, game):
    exact = sh.equity(players, board, game=game, method="exact")
    found = sh.equity(players, board, game=game, method="sample", std_error=5e-4, seed=1)
    assert not found.exact
    for ours, true, error in zip(found.equity, exact.equity, found.std_error, strict=True):
        assert abs(ours - true) <= 4 * error + 1e-12


def test_a_full_table_of_equal_ranges_shares_equally():
    found = sh.equity(["ds,****ss:0.5"] * 9, game="omaha", std_error=3e-3, seed=1)
    assert found.equity == pytest.approx([1 / 9] * 9, abs=0.012)


def test_a_seed_gives_one_answer():
    how = {"game": "omaha", "std_error": 1e-3, "seed": 5}
    assert sh.equity(["AA", "JT98-8765"], **how) == sh.equity(
        [omaha("AA**"), "8765-JT98"], threads=2, **how
    )


def test_equity_many():
    hands, board = ["AhKhQd2c", "8s8dJsTd"] * 40, "2d7d9h3sKc"  # more than is held at once
    wide = omaha("AK,QQ,JJ")
    expected = [sh.equity([hand, wide], board, game="omaha").equity[0] for hand in hands[:2]]
    found = sh.equity_many(hands, board, opponents=wide, game="omaha")
    np.testing.assert_allclose(found, expected * 40)
    found = sh.equity_many([[hands[0], "AK,QQ,JJ"]], board, game="omaha")
    assert found[0, 0] == pytest.approx(expected[0])

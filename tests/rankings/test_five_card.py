"""The one-deck five-card rankings and badugi against the reference."""

import random
from itertools import pairwise, permutations

import numpy as np
import pytest

import showhand as sh
from samples import (
    LANGUAGES,
    assert_same,
    check_entry_points,
    check_shared_board,
    described,
    draw,
    every_hand,
    masks_of,
    reading_order,
    rules,
    scored,
)
from showhand import _core, reference

TIE_BREAKS = ("pattern_then_suit", "kickers_then_suit")
OMAHA, OMAHA_LOW = rules("omaha"), rules("eight_or_better", omaha=True)
RULES = [
    rules("poker", partial=True),
    rules("short_deck"),
    rules("short_deck", trips_over_straight=True, partial=True),
    rules("suoha"),
    rules("suoha", partial=True, suit_order="dchs"),
    rules("suoha", tie_break="kickers_then_suit", partial=True),
    rules("hong_kong", partial=True),
    rules("hong_kong", tie_break="kickers_then_suit", suit_order="♣♠♦♥"),
    OMAHA,
    OMAHA_LOW,
    rules("eight_or_better"),
    rules("razz"),
    rules("razz", partial=True),
    rules("deuce_seven"),
    rules("badugi"),
]
each_rule = pytest.mark.parametrize("rule", RULES, ids=str)
both = pytest.mark.parametrize("build", [sh.ranking, reference.ranking], ids=["core", "reference"])


def sample_size(rule):
    return 901 if rule == OMAHA else 401  # odd, to leave a tail after the last full vector


@each_rule
def test_every_entry_point_equals_the_reference(rule, kernel):
    for shape in rule.shapes:
        check_entry_points(rule, shape, sample_size(rule))


@each_rule
def test_compare_on_one_board_equals_the_reference(rule, kernel):
    for shape in rule.shapes:
        if sum(shape) > 2:
            check_shared_board(rule, shape)


@pytest.mark.parametrize("rule", [rule for rule in RULES if not rule.omaha], ids=str)
def test_one_batch_of_masks_may_mix_sizes(rule, kernel):
    samples = [scored(rule, shape, sample_size(rule)) for shape in rule.shapes]
    masks = np.concatenate([masks_of(rows) for rows, _ in samples])
    expected = np.concatenate([strengths for _, strengths in samples])
    order = np.random.default_rng(1).permutation(len(masks))
    assert np.array_equal(rule.fast.evaluate_many(masks[order]), expected[order])


def strength_of_played(rule, cards):
    """The strength of the cards that play, with no others."""
    if (
        rule.name == "badugi"
    ):  # the layout in docs/reference/strengths.md; the reference wants four cards
        low_set = sum(1 << (card.rank + 1) % 13 for card in cards)
        return ((len(cards) - 1) << 13) + 8191 - low_set
    if rule.omaha:
        return reference.ranking("poker" if rule == OMAHA else rule.name).evaluate(cards)
    return rule.slow.evaluate(cards)


@each_rule
def test_describe_gives_cards_that_make_the_strength(rule):
    ace_low = rule.name in ("eight_or_better", "razz", "badugi")
    weakest = {}
    for shape in rule.shapes:
        for cards, hand in described(rule, shape, sample_size(rule)):
            if len(cards) >= 5 or rule.name == "badugi":
                weakest[hand.category] = min(hand.strength, weakest.get(hand.category, 2**32))
            assert hand.stands_for == hand.cards
            if hand.category.name == "NO_LOW":
                assert (hand.strength, hand.cards) == (0, ())
                continue
            if rule.name == "badugi":
                assert len({card.suit for card in hand.cards}) == (hand.strength >> 13) + 1
            else:
                assert len(hand.cards) == min(len(cards), 5)
            if rule.omaha:
                assert len(set(hand.cards) & set(cards[: shape[0]])) == 2, cards
            assert strength_of_played(rule, hand.cards) == hand.strength, cards
            assert [card.rank for card in hand.cards] == reading_order(hand, ace_low), cards
    assert tuple(sorted(weakest, key=weakest.get)) == rule.fast.categories


@pytest.mark.parametrize("lang", LANGUAGES)
@each_rule
def test_hands_that_differ_in_strength_have_different_words(rule, lang):
    shape = rule.shapes[-1]
    patterns = {}
    for row, strength in zip(*scored(rule, shape, sample_size(rule)), strict=True):
        text = rule.fast.describe(row[: shape[0]], row[shape[0] :], lang=lang).text
        assert patterns.setdefault(text, strength) == strength, text
        assert text.isascii() == (lang == "en")


def whole_space(rule):
    """Every smallest hand and its reference strength.

    Where suits are alike, the reference scores one hand for all that differ only in their suits.
    """
    size, slow = rule.shapes[0][0], rule.slow
    rows = every_hand(rule.pack, size)
    if rule.name == "hong_kong":
        keys = np.arange(len(rows))
    elif rule.name == "badugi":
        by_suit = masks_of(rows).view(np.uint16).reshape(-1, 4)
        keys = np.sort(by_suit, axis=1).view(np.uint64).ravel()
    else:
        suited = (rows % 4 == rows[:, :1] % 4).all(axis=1)
        keys = (rows // 4) @ 13 ** np.arange(5, dtype=np.int32) * 2 + suited
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    strengths = np.array([slow.evaluate(row) for row in rows[first].tolist()], np.uint32)
    return rows, strengths[inverse]


@pytest.mark.parametrize(
    ("rule", "hands"),
    [
        (rules("hong_kong"), 98_280),
        (rules("hong_kong", tie_break="kickers_then_suit"), 98_280),
        (rules("short_deck"), 376_992),
        (rules("short_deck", trips_over_straight=True), 376_992),
        (rules("badugi"), 270_725),
        (rules("deuce_seven"), 2_598_960),
        (rules("razz"), 2_598_960),
        (rules("eight_or_better"), 2_598_960),
    ],
    ids=str,
)
def test_every_hand_equals_the_reference(rule, hands):
    rows, expected = whole_space(rule)
    assert len(rows) == hands
    masks, fast = masks_of(rows), rule.fast
    for _ in each_kernel():
        assert_same(fast.evaluate_many(rows), expected, rows)
        assert_same(fast.evaluate_many(masks), expected, rows)
    step = 1 if hands < 10**6 else 13
    assert_same(list(map(fast.evaluate, rows[::step].tolist())), expected[::step], rows[::step])


def each_kernel():
    """As the `kernel` fixture, for a test whose data is too large to keep between runs."""
    before = sh.kernel()
    try:
        for name in sh.kernels():
            _core.use_kernel(name)
            yield name
    finally:
        _core.use_kernel(before)


@pytest.mark.parametrize("order", ["".join(order) for order in permutations("shdc")])
def test_every_suit_order(order, kernel):
    for name, tie_break in zip(("suoha", "hong_kong"), TIE_BREAKS, strict=True):
        rule = rules(name, tie_break=tie_break, suit_order=order)
        for shape in rule.shapes:
            check_entry_points(rule, shape, 41)
        royals = [rule.fast.evaluate([rank + suit for rank in "AKQJT"]) for suit in order]
        assert all(better > worse for better, worse in pairwise(royals))


@pytest.mark.parametrize("tie_break", TIE_BREAKS)
@pytest.mark.parametrize("name", ["suoha", "hong_kong"])
def test_two_disjoint_hands_never_tie(name, tie_break):
    rule, rng = rules(name, tie_break=tie_break, partial=True), random.Random(3)
    close = 0
    for size in range(1, 8):
        rows = np.array([draw(rng, rule, 2 * size) for _ in range(600)], np.uint8)
        a, b = rows[:, :size], rows[:, size:]
        assert rule.fast.compare_many(a, b).all()
        mirror = a ^ np.uint8(rng.randint(1, 3))  # the same ranks in other suits
        apart = masks_of(a) & masks_of(mirror) == 0
        assert rule.fast.compare_many(a[apart], mirror[apart]).all()
        close += apart.sum()
    assert close > 1000


def test_hong_kong_hands_of_one_strength_all_share_a_card():
    """Which proves, for five cards, that disjoint hands cannot tie."""
    rows = every_hand(range(24, 52), 5)
    masks = masks_of(rows)
    for tie_break in TIE_BREAKS:
        strengths = sh.ranking("hong_kong", tie_break=tie_break).evaluate_many(rows)
        for strength in np.unique(strengths):
            assert np.bitwise_and.reduce(masks[strengths == strength])


@both
@pytest.mark.parametrize("name", ["poker", "suoha"])
class TestFaultsThatEvaluatorsHaveShipped:
    @pytest.fixture
    def ranking(self, build, name):
        return build(name, **({"tie_break": "kickers_then_suit"} if name == "suoha" else {}))

    @pytest.fixture
    def same_ranks(self, ranking, name):
        shift = 2 if name == "suoha" else 0
        return lambda a, b: ranking.evaluate(a) >> shift == ranking.evaluate(b) >> shift

    def test_the_suited_wheel_is_a_straight_flush(self, ranking):
        assert ranking.compare("Ah2h3h4h5h", "AsAhAdAcKs") == 1
        assert ranking.compare("Ah2h3h4h5h", "2c3c4c5c6c") == -1

    def test_a_straight_beside_a_flush_is_only_a_flush(self, same_ranks):
        assert same_ranks("9cThJhQhKh2h3h", "KhQhJhTh3h")

    def test_the_wheel_loses_to_six_high(self, ranking):
        assert ranking.compare("As2h3d4c5s", "2c3h4d5c6c") == -1

    def test_three_pairs_play_the_top_two(self, same_ranks):
        assert same_ranks("7s5c 4d8s4h7d8c", "8s8c7s7d5c")

    def test_a_single_card_may_outkick_the_third_pair(self, same_ranks):
        assert same_ranks("9h9c5h5c4s4hKd", "9h9c5h5cKd")

    def test_a_full_house_takes_the_best_pair(self, ranking):
        assert ranking.compare("TsTh", "9s9h", "2s3s2h3h3d") == 1

    def test_a_higher_fifth_card_decides_a_flush(self, ranking):
        assert ranking.compare("Qc7d", "5dAh", "QdJd9dKc6d") == 1

    def test_a_sixth_suited_card_does_not_count(self, same_ranks):
        assert same_ranks("JdAcAd7dQd4dTd", "AdQdJdTd7d")

    def test_a_straight_on_the_board_is_shared(self, same_ranks):
        assert same_ranks("JhKh JdTcQsKs9s", "9c2s JdTcQsKs9s")


@pytest.mark.parametrize(
    ("cards", "category", "played"),
    [
        ("Ah2h3h4h5h", "STRAIGHT_FLUSH", "5h4h3h2hAh"),
        ("9cThJhQhKh2h3h", "FLUSH", "KhQhJhTh3h"),
        ("7s5c 4d8s4h7d8c", "TWO_PAIR", "8s8c7s7d5c"),
        ("9h9c5h5c4s4hKd", "TWO_PAIR", "9h9c5h5cKd"),
        ("JdAcAd7dQd4dTd", "FLUSH", "AdQdJdTd7d"),
    ],
)
@pytest.mark.parametrize("name", ["poker", "suoha"])
def test_those_faults_are_not_in_describe_either(name, cards, category, played):
    hand = sh.ranking(name).describe(cards)
    assert (hand.category.name, hand.cards) == (category, sh.parse(played))


@both
@pytest.mark.parametrize(
    ("rule", "rising"),
    [
        (rules("suoha"), ["9s9h8s8hAs", "KdKc2d2c3c"]),
        (rules("suoha"), ["KhKdAcQcJc", "KsKc4d3d2d"]),
        (rules("suoha", tie_break="kickers_then_suit"), ["KsKc4d3d2d", "KhKdAcQcJc"]),
        (rules("suoha"), ["As2s3s4s5c", "Ac2c3c4c5d", "6c5d4h3d2c", "As9s6s4s3s"]),
        (rules("suoha"), ["AcKcQcJc9c", "Ad6d4d3d2d"]),
        (rules("hong_kong"), ["AdKdQdJd9d", "AcQcTc9c8c", "8s8h8d9s9h"]),
        (rules("hong_kong"), ["AsAhAdKsQs", "As8h9hThJs", "8s9hThJhQd"]),
        (
            rules("short_deck"),
            ["AsAhAdKsQs", "As6h7h8h9h", "6s7h8h9hTh", "AsAhAdKsKh", "6s7s8s9sJs"],
        ),
        (rules("short_deck", trips_over_straight=True), ["AsKhQhJhTh", "6s6h6d7s8s"]),
        (rules("razz"), ["2s2h2dAsAh", "3s3h2s2hAs", "AsAh2s3s4s", "KsQhJhTh9h", "As2s3s4s5s"]),
        (
            rules("deuce_seven"),
            ["7s5s4s3s2s", "6s5h4h3h2h", "2s2h3h4h5h", "As5h4h3h2h", "7s5h4h3h2h"],
        ),
        (rules("eight_or_better"), ["9s4h3h2hAh", "8s7h6h5h4h", "8s4h3h2hAh", "5h4h3h2hAh"]),
        (rules("badugi"), ["As2s3s4s", "AsAh2s2h", "As2h3d3s", "KsQhJdTc", "As2h3d4c"]),
        (
            rules("poker", partial=True),
            ["5s4s3s2s", "AsKsQsJs", "2s2h3d4d", "3s3h2d2c", "2s2h2d3c"],
        ),
    ],
    ids=str,
)
def test_orders_that_the_rules_spell_out(build, rule, rising):
    ranking = build(rule.name, **dict(rule.pairs))
    assert [ranking.compare(a, b) for a, b in pairwise(rising)] == [-1] * (len(rising) - 1)


@pytest.mark.parametrize(
    ("rule", "hole", "board", "category"),
    [
        (OMAHA, "Ah Kd Qd 2c", "9h 7h 5h 3h Jh", "HIGH_CARD"),
        (OMAHA, "Ah Kh Qh Jh", "Th 2h 3c", "HIGH_CARD"),
        (OMAHA, "As Ah Ad Ac", "2c 7d 9h", "PAIR"),
        (OMAHA, "As Kh 3d 2c", "9s 9h 9d 9c Ad", "TRIPS"),
        (OMAHA, "As Kh 3d 2c", "9s 9h 8d 8c Ad", "TWO_PAIR"),
        (OMAHA, "2s 2h Kd Qc", "9s 9h 9d 9c Ad", "FULL_HOUSE"),
        (OMAHA_LOW, "As Kh Qd Jc", "2s 3h 4d 5c 6d", "NO_LOW"),
        (OMAHA_LOW, "As 2h 3d 4c", "5s 6h Kd Qc Jd", "NO_LOW"),
        (OMAHA_LOW, "As 2h Kd Kc", "Ah 2d 3d 4c Qd", "NO_LOW"),
        (OMAHA_LOW, "As 2h Kd Kc", "Ah 2d 3d 4c 5d", "FIVE_LOW"),
    ],
    ids=str,
)
def test_omaha_plays_exactly_two_hole_cards(rule, hole, board, category):
    assert rule.fast.describe(hole, board).category.name == category
    assert rule.slow.category(hole, board) == category


def spoiled(rule):
    """A good hole and board, and bad ones of the same sizes with the card that is at fault."""
    hole, board = rule.shapes[-1]
    good = random.Random(1).sample(rule.pack, hole + board)
    hole = hole if rule.omaha else 2
    strangers = [52, 53, *([rule.pack[0] - 1, 0] if rule.pack[0] else [])]
    bad = [(place, card) for place in (0, -1) for card in strangers]
    bad += [(1, good[0]), (-1, good[0]), (-1, good[-2])]
    rows = [list(good) for _ in bad]
    for row, (place, card) in zip(rows, bad, strict=True):
        row[place] = card
    return hole, good, [(row, sh.Card(card)) for row, (_, card) in zip(rows, bad, strict=True)]


@each_rule
def test_a_repeated_or_foreign_card_is_refused_by_name(rule):
    hole, good, cases = spoiled(rule)
    for row, card in cases:
        for call in rule.fast.evaluate, rule.fast.describe, rule.slow.evaluate:
            with pytest.raises(sh.CardError, match=str(card)):
                call(row[:hole], row[hole:])
        if row[hole:] == good[hole:]:
            with pytest.raises(sh.CardError, match=str(card)):
                rule.fast.compare(good[:hole], row[:hole], row[hole:])


@each_rule
def test_a_bad_row_is_refused_by_number(rule, kernel):
    hole, good, cases = spoiled(rule)
    out = np.full(131, 7, np.uint32)
    for row, card in [*cases, ([*good[:-1], 54], 54), ([255, *good[1:]], 255)]:
        for place in 0, 77, 130:
            rows = np.array([good] * 131, np.uint8)
            rows[place] = row
            holes, boards = rows[:, :hole].copy(), rows[:, hole:].copy()
            batches = [(holes, boards), (holes.astype(int), boards), (holes.tolist(), boards)]
            for batch in batches if rule.omaha else [*batches, (rows,)]:
                with pytest.raises(sh.CardError, match=f"row {place}: .*{card}"):
                    rule.fast.evaluate_many(*batch, out=out)
    assert (out == 7).all()


@each_rule
def test_a_wrong_number_of_cards_is_refused(rule, kernel):
    shapes = [(hole, board) for hole in range(9) for board in (range(7) if rule.omaha else [0])]
    for hole, board in sorted(set(shapes) - set(rule.shapes)):
        cards, shared = rule.pack[:hole], rule.pack[hole : hole + board] or None
        for call in rule.fast.evaluate, rule.fast.describe, rule.slow.evaluate:
            with pytest.raises(sh.CardError):
                call(cards, shared)
        for batch in [cards] * 70, np.array([cards] * 70, np.uint8):
            with pytest.raises(sh.CardError):
                rule.fast.evaluate_many(batch, shared)


@pytest.mark.parametrize("rule", [rule for rule in RULES if not rule.omaha], ids=str)
def test_a_bad_mask_is_refused_by_number(rule, kernel):
    sizes = [size for size, _ in rule.shapes]
    top = rule.pack[::-1]
    bad = [sh.mask(top[: sizes[0] - 1]), sh.mask(top[: sizes[-1] + 1])]
    short = sh.mask(top[: sizes[-1] - 1])
    bad += [short | 1 << bit for bit in (13, 15, 63, *([0, 51] if rule.pack[0] else []))]
    for mask in bad:
        masks = np.full(131, sh.mask(top[: sizes[0]]), np.uint64)
        masks[77] = mask
        with pytest.raises(sh.CardError, match="row 77"):
            rule.fast.evaluate_many(masks)


@pytest.mark.parametrize("rule", [OMAHA, OMAHA_LOW], ids=str)
def test_omaha_needs_a_board_apart_from_the_hole_cards(rule, kernel):
    with pytest.raises(sh.CardError, match="board"):
        rule.fast.evaluate("As Ks Qd Jd")
    with pytest.raises(sh.ShowhandError):
        rule.fast.evaluate_many(masks_of([range(7)] * 70))
    with pytest.raises(sh.CardError, match="row 1: .*Qd"):
        rule.fast.evaluate_many(np.array([sh.parse("AsKs2c3c"), sh.parse("AsKsQdJd")]), "Qd 7c 8c")


@both
@pytest.mark.parametrize(
    ("name", "options", "error"),
    [
        ("suoha", {"tie_break": "suit"}, sh.ShowhandError),
        ("suoha", {"suit_order": "shd"}, sh.ShowhandError),
        ("suoha", {"suit_order": None}, TypeError),
        ("suoha", {"decks": 2}, sh.ShowhandError),
        ("hong_kong", {"suit_order": "sshd"}, sh.ShowhandError),
        ("short_deck", {"trips_over_straight": 1}, TypeError),
        ("short_deck", {"wild": "6"}, sh.ShowhandError),
        ("omaha", {"partial": True}, sh.ShowhandError),
        ("eight_or_better", {"omaha": "yes"}, TypeError),
        ("razz", {"partial": None}, TypeError),
        ("deuce_seven", {"partial": True}, sh.ShowhandError),
        ("badugi", {"suit_order": "shdc"}, sh.ShowhandError),
    ],
)
def test_a_bad_option_is_refused_by_name(build, name, options, error):
    with pytest.raises(error, match=next(iter(options))):
        build(name, **options)

import statistics
from itertools import combinations, product

import pytest

import showhand as sh
from showhand.games.chinese_poker.arranging import Rules, mis_set, natural, settle, suggest
from showhand.reference import chinese_poker as reference

POKER = sh.ranking("poker", partial=True)

STRONG = ("Qc Qd Qh", "Kc Kd Kh 2c 2d", "Ac Ad Ah As 3c")  # trips, full house, quads
FAIR = ("4c 4d 2h", "5c 5d 6c 6d 2s", "7c 7d 7h 3d 8c")  # pair, two pair, trips
WEAK = ("3h 4h 6h", "8d 8h 3s 4s Ks", "9s Ts Js Qs 8s")  # nothing, pair, straight flush
FOUL = ("Jc Jd Jh", "9c 9d 9h 5h 5s", "Tc Td Th 6s 7s")  # a full house before trips
DRAGON = "2c 3d 4h 5s 6c 7d 8h 9s Tc Jd Qh Ks Ac"
PAIRS = "2d 2h 3c 3h 4c 4d 5c 5d 7c 7h 9c 9d Kc"
FLUSHES = "2s 3s 4s 6s 7s 5h 6h 9h Th Kh 8d Qd Kd"


def strengths(rows):
    return tuple(map(POKER.evaluate, rows))


def test_a_mis_set_hand_is_told_why():
    assert [mis_set(rows) for rows in (STRONG, FAIR, WEAK, " ".join(FAIR))] == [None] * 4
    assert mis_set(FOUL).startswith("the middle (")
    assert mis_set(("Qc Qd Ah", "Qh Qs Kc 3d 2c", "5c 5d 5h 7c 8c")).startswith("the front (")
    assert mis_set(("Qc Qd Kh", "Qh Qs Kc 3d 2c", "5c 5d 5h 7c 8c")) is None
    assert mis_set(("Qs Ks As", "2c 2d 4h 5h 7c", "2h 2s 4c 5c 7d")) is None  # rows may be equal


@pytest.mark.parametrize(
    ("other", "rules", "gain"),
    [
        (FAIR, "plain", 3),
        (FAIR, "2-4", 4),
        (FAIR, "1-6", 6),
        (FAIR, Rules("1-6", double_sweep=True), 12),
        (FAIR, Rules(double_table_sweep=True), 3),
        (FAIR, Rules(row_bonuses=True), 3 + 2 + 4),
        (WEAK, "plain", 1),
        (WEAK, "2-4", 2),
        (WEAK, Rules("1-6", double_sweep=True), 1),
        (WEAK, Rules(row_bonuses=True), 3 + 2 - 5),
        (FOUL, Rules(double_sweep=True, row_bonuses=True), 2 * (3 + 2 + 4)),
    ],
)
def test_a_pair_settles_by_arithmetic(other, rules, gain):
    assert settle([STRONG, other], rules) == (gain, -gain)


def test_tied_rows_pay_nothing():
    first = ("2c 3c 5d", "7c 7d 2d 3d 4c", "Ac Ad 8c 9c Td")
    second = ("2h 3h 5s", "7h 7s 2s 3s 4h", "Kh Ks 8h 9h Ts")
    assert [settle([first, second], s)[0] for s in ("plain", "2-4", "1-6")] == [1, 2, 1]


def test_sweeping_the_table_doubles_again():
    rules = Rules(double_sweep=True, double_table_sweep=True)
    assert settle([STRONG, FAIR, FOUL], rules) == (24, -12 + 6, -12 - 6)
    assert settle([STRONG, FAIR, WEAK, FOUL], rules) == (6 + 1 + 6, -6 + 1 + 6, -1 - 1 + 6, -18)


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        (DRAGON, "dragon"),
        (PAIRS, "six_pairs"),
        ("2c 2d 2h 2s 5c 5d 5h 8c 8d Jc Jd Kc Kd", "six_pairs"),
        ("Ac 2d 3h 3c 4d 5h 6s 7c Tc Jd Qh Ks Ad", "three_straights"),
        ("Kc Ac 2d 3c 4d 5h 6s 7c 5c 6d 7h 8s 9d", None),
        (FLUSHES, "three_flushes"),
        ("2s 3s 4s 6s 7s 9s Js Ks 2h 6h 9h Th Kh", "three_flushes"),
        (" ".join(WEAK), None),
    ],
)
def test_naturals(hand, name):
    assert natural(hand) == reference.natural(hand) == name


@pytest.mark.parametrize(
    ("declared", "gains"), [([0, 1, 2], (26, -13, -13)), ([1, 2], (-6, 3, 3)), ([1], None)]
)
def test_declared_naturals(declared, gains):
    table = [DRAGON, PAIRS, FLUSHES]
    if gains is None:  # the other two compare rows
        rows = settle([DRAGON, FLUSHES])[0]
        gains = (rows - 3, 6, -rows - 3)
    assert settle(table, Rules(naturals=True), declared=declared) == gains
    assert reference.settle(table, declared=declared) == gains


def test_naturals_equal_the_reference():
    rng = sh.Rng(1)
    hands = [rng.deal(13) for _ in range(60)]
    hands += [[card for card in rng.shuffled() if card.suit][:13] for _ in range(30)]
    assert [natural(hand) for hand in hands] == [reference.natural(hand) for hand in hands]


def test_settlements_equal_the_reference_and_sum_to_zero():
    rng, names = sh.Rng(2), ("scoring", "double_sweep", "double_table_sweep", "row_bonuses")
    for values in product(("plain", "2-4", "1-6"), *[(False, True)] * 3):
        options = dict(zip(names, values, strict=True))
        for seats in (2, 3, 4) * 8:
            deck = rng.shuffled()
            hands = [deck[13 * seat : 13 * seat + 13] for seat in range(seats)]
            table = [suggest(h)[0].arrangement.cards if rng.below(4) else h for h in hands]
            gains = settle(table, Rules(**options))
            assert gains == reference.settle(table, **options)
            assert sum(gains) == 0


@pytest.mark.parametrize(
    ("hand", "options"),
    [
        (sh.Rng(3).deal(13), {}),
        (sh.Rng(4).deal(13), {"scoring": "2-4", "double_sweep": True}),
        (DRAGON, {"scoring": "1-6"}),
        (" ".join(STRONG), {"row_bonuses": True}),
        ("2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As", {"scoring": "2-4", "row_bonuses": True}),
        (" ".join(FOUL), {"scoring": "1-6", "double_sweep": True, "row_bonuses": True}),
    ],
)
def test_the_search_equals_the_reference(hand, options):
    expected = reference.suggest(hand, count=72_072, **options)
    found = suggest(hand, Rules(**options), count=72_072)
    assert len(found) == len(expected)
    values = {strengths(rows): value for rows, value in expected}
    assert max(abs(value - values.pop(strengths(rows))) for rows, value in found) < 1e-9
    assert all(sorted(rows.cards) == sorted(sh.parse(hand)) for rows, _ in found)
    for count in (1, 7):
        best = [value for _, value in suggest(hand, Rules(**options), count=count)]
        assert best == pytest.approx([value for _, value in expected[:count]])


def back_first(hand):
    back = max(combinations(hand, 5), key=sh.evaluate)
    rest = [card for card in hand if card not in back]
    middle = max(combinations(rest, 5), key=sh.evaluate)
    return (*(card for card in rest if card not in middle), *middle, *back)


@pytest.mark.parametrize("scoring", ["plain", "2-4", "1-6"])
def test_the_search_beats_filling_the_back_row_first(scoring):
    """Each deal is played both ways round, which cancels the luck of the cards."""
    rng, gains = sh.Rng(5), []
    for _ in range(600):
        cards = rng.deal(26)
        hands = cards[:13], cards[13:]
        tables = [
            (suggest(a, scoring)[0].arrangement, back_first(b)) for a, b in (hands, hands[::-1])
        ]
        assert not any(mis_set(rows) for table in tables for rows in table)
        gains.append(statistics.mean(settle(table, scoring)[0] for table in tables))
    mean, error = statistics.mean(gains), statistics.stdev(gains) / len(gains) ** 0.5
    print(f"{scoring}: {mean:.2f} ± {error:.2f} units a hand")
    assert mean > 4 * error


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Rules("3-5"), sh.ShowhandError, "scoring.*'3-5'"),
        (lambda: Rules(naturals=1), TypeError, "naturals"),
        (lambda: suggest("As Ks"), sh.CardError, "13 cards, not 2"),
        (lambda: suggest(DRAGON, count=0), sh.ShowhandError, "count"),
        (lambda: suggest(DRAGON, None), TypeError, "rules"),
        (lambda: natural(DRAGON.replace("2c", "Ac")), sh.CardError, "Ac"),
        (lambda: natural(DRAGON.replace("2c", "大王")), sh.CardError, "no jokers"),
        (lambda: mis_set(FAIR[::-1]), sh.CardError, "front must have 3 cards, not 5"),
        (lambda: mis_set(set(sh.parse(DRAGON))), TypeError, "in order"),
        (lambda: settle([FAIR]), sh.ShowhandError, "2 to 4"),
        (lambda: settle(DRAGON), TypeError, "arrangements"),
        (lambda: settle([FAIR, "As"]), sh.CardError, "seat 1: .*not 1"),
        (lambda: settle([FAIR, WEAK, FAIR]), sh.CardError, "4d .*seat 0 and seat 2"),
        (lambda: settle([DRAGON, PAIRS], declared=[0]), sh.ShowhandError, "naturals=True"),
        (lambda: settle([DRAGON, PAIRS], declared=[2]), sh.ShowhandError, "0 to 1, not 2"),
        (lambda: settle([FAIR, WEAK], Rules(naturals=True), declared=[1]), ValueError, "is none"),
    ],
)
def test_bad_input(call, error, message):
    with pytest.raises(error, match=message):
        call()

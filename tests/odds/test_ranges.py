"""Reading and writing ranges, against hands listed in full, arithmetic and two peers."""

import copy
import csv
import pickle
import timeit
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, strategies as st

import showhand as sh
from showhand.odds.ranges.hands import ORDER

RANKS = "AKQJT98765432"
WIDE = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"
ALL = list(combinations(sh.parse(range(51, -1, -1)), 2))


def name(cards):
    high, low = map(str, cards)
    return high[0] + low[0] + ("" if high[0] == low[0] else "s" if high[1] == low[1] else "o")


def spelled(names):
    return {cards for cards in ALL if name(cards) in names.split()}


def exact(cards):
    return "{}{}".format(*cards)


NAMES = sorted(set(map(name, ALL)))
MEANINGS = {
    "AA": "AA",
    "AKs": "AKs",
    "AKo": "AKo",
    "AK": "AKs AKo",
    "KA": "AKs AKo",
    "2As": "A2s",
    "JJ+": "JJ QQ KK AA",
    "AA+": "AA",
    "AJo+": "AJo AQo AKo",
    "JAo+": "AJo AQo AKo",
    "96+": "96s 96o 97s 97o 98s 98o",
    "AK+": "AKs AKo",
    "TT-88": "TT 99 88",
    "88-TT": "TT 99 88",
    "88-88": "88",
    "A5s-A2s": "A5s A4s A3s A2s",
    "A2s-A5s": "A5s A4s A3s A2s",
    "KQ-KJ": "KQs KQo KJs KJo",
    "JTs-76s": "JTs T9s 98s 87s 76s",
    "76s-JTs": "JTs T9s 98s 87s 76s",
    "AJo-Q9o": "AJo KTo Q9o",
    "QQ+,KK": "QQ KK AA",
    "aKS\tqq\n\n,,jJ,": "AKs QQ JJ",
    "ＡＫｓ，ＱＱ、22\u300033": "AKs QQ 22 33",
    "1010 A10s 109o-J10o": "TT ATs T9o JTo",
    "AK AKo:0": "AKs",
    "RANDOM": " ".join(NAMES),
    "100%": " ".join(NAMES),
}


@pytest.mark.parametrize(("text", "names"), MEANINGS.items(), ids=lambda text: text[:12])
def test_a_token_means_its_hands(text, names):
    assert dict(sh.Range(text).items()) == dict.fromkeys(spelled(names), 1.0)


@pytest.mark.parametrize(
    ("text", "count"),
    [("AJo+", 3 * 12), ("22+", 13 * 6), ("random", 52 * 51 // 2), (WIDE, 78 + 18 * 4 + 5 * 12)],
)
def test_len_counts_combinations(text, count):
    assert len(sh.Range(text)) == len(list(sh.Range(text))) == count


@pytest.mark.parametrize(
    "text", ["AsTh", "ThAs", "ASTH", "as10h", "A♠10♥", "♠A♥T", "A♠️T♥️", "黑桃A红桃10"]
)
def test_an_exact_combination(text):
    (cards,) = sh.Range(text)
    assert cards == (51, 34)
    assert [type(card) for card in cards] == [sh.Card, sh.Card]


def test_combinations_come_from_the_top():
    assert list(sh.Range("random")) == ALL


@pytest.mark.parametrize(
    ("ending", "weight"),
    [
        *[(ending, 0.5) for ending in (":0.5", ":.5", ":0.50", "@50", "@50%", ":5E-1", "：0.5")],
        *[(":1", 1), (":1.", 1), ("@100", 1), ("@1", 0.01), ("@0.7", 0.007), (":1e-12", 1e-12)],
    ],
)
@pytest.mark.parametrize("token", ["AKs", "AhKh", "AQs+", "AKs-JTs", "15%", "random"])
def test_a_weight_covers_its_whole_token(token, ending, weight):
    assert dict(sh.Range(token + ending).items()) == dict.fromkeys(sh.Range(token), weight)


def test_the_later_weight_wins():
    assert sh.Range("QQ+,KK:0.2").weight("KsKd") == 0.2
    assert sh.Range("KK:0.2,QQ+").weight("KsKd") == 1
    assert set(sh.Range("AKs,AhKh:0")) == spelled("AKs") - {sh.parse("AhKh")}
    assert sh.Range("AhKh:0,AKs") == sh.Range("AKs")


def test_membership_takes_cards_in_any_form():
    hands = sh.Range("AKs:0.25")
    for cards in ("AhKh", "K♥ A♥", ["Ah", "Kh"], (50, 46), np.array([46, 50], np.uint8)):
        assert cards in hands
        assert hands.weight(cards) == 0.25
    for cards in ("AhKd", "X1X2"):
        assert cards not in hands
        assert hands.weight(cards) == 0
    for cards in ("AKs", "Ah", "AhKhQh", "AhAh", ""):
        with pytest.raises(sh.CardError):
            hands.weight(cards)


@pytest.mark.parametrize(
    ("why", "tokens"),
    [
        ("not part of a range", "A AKx AKQ 11 AK++ +AK - TT-88+ AhKh+ AhKx 15 % -5% nan% :1"),
        ("not part of a range", "randomly ٥٥ ٥% AKso AA! !AA ]"),
        ("never closed", "[50] {"),
        ("does not close", "[/50] }"),
        ("one suit", "AxAx"),
        ("holds nothing", "2X"),
        ("marks a pair", "AAs 22o+ TTs-88s"),
        ("twice", "AhAh"),
        ("joker", "AhX1"),
        ("not two cards", "Ah AhKhQh"),
        ("ambiguous", "JTs+ KQ+ 32o+ AK- 76s- JxTx+"),
        ("same gap", "AKs-QTs AA-AK AK-22"),
        ("both ends", "A5s-A2o A5s-A2"),
        ("needs a weight", "AK: AK@ AK:nan AK:inf AK:-1 AK:50 AK@101 AK:1:1 AK:1@5 AK:0_1 AK:101%"),
        ("needs a weight", "AK:1e999 AK:1e99999999999 AK:1.00000000000000000001"),
        ("weight under", "AK:1e-13 AK:1e-999"),
        ("more than 100", "101% 50%-200%"),
        ("too narrow", "0% 0.1% 10%-10%"),
    ],
)
def test_a_bad_token_is_named_with_its_place(why, tokens):
    for token in tokens.split():
        with pytest.raises(sh.RangeError, match=why) as caught:
            sh.Range(f"ＱＱ+， {token},22")
        assert str(caught.value).startswith(f"{token!r} at character 6 of")


@pytest.mark.parametrize(
    ("text", "plain", "count"),
    [
        ("9d9c: 1,9h9c: 0.35", "9d9c,9h9c:0.35", 2),
        ("KK-TT,[40.0]AJs,KQs[/40.0]", "KK-TT,AJs@40,KQs@40", 4 * 6 + 2 * 4),
        ("[12,5]AA[/12,5],KK", "AA@12.5,KK", 2 * 6),
        ("TT; AJs:30%; KQo", "TT,AJs@30,KQo", 6 + 4 + 12),
        ("{ QQ }", "QQ", 6),
        ("44- A4s-", "44-22,A4s-A2s", 3 * 6 + 3 * 4),
        ("TT - 88", "TT-88", 3 * 6),
        ("KXs", "K2s+", 11 * 4),
        ("Kx+", "K2+,A2+", (11 + 12) * 16),
        ("A*", "AA,A2+", 6 + 12 * 16),
        ("XX", "random", 52 * 51 // 2),
        ("*", "random", 52 * 51 // 2),
        ("AxKx", "AKs", 4),
        ("AxQy+", "AQo+", 2 * 12),
        ("TT+!AA", "KK-TT", 4 * 6),
        ("AA,TT+ ! AA!KK@50", "AA,QQ-TT@50", 4 * 6),
        ("AKs!As*", "AhKh,AdKd,AcKc", 4 - 1),
        ("88+,A9s+,KJs+,QJs+", "88+,A9s+,KJs+,QJs", 7 * 6 + (5 + 2 + 1) * 4),
        ("JJ+,QQ:0,65", "JJ,KK+,65", 3 * 6 + 16),
        ("JJ+,ATs:0, 65", "JJ+,65", 4 * 6 + 16),
        ("ATs:0,65:0.5", "65@50", 16),
    ],
)
def test_what_other_programs_write(text, plain, count):
    assert sh.Range(text) == sh.Range(plain)
    assert len(sh.Range(text)) == count
    spots = [sh.equity([hands, "3c2d"], "4c 7d 8h Js 5c") for hands in (text, plain)]
    assert spots[0].equity == pytest.approx(spots[1].equity)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("JJ+,ATs:0,65", "'ATs:0,65' at character 5 .*'ATs:0.65' .* hands 65"),
        ("JJ+;ATs: 0,65;KQs", "ambiguous"),
        ("JJ+,ATs@0,65", "ambiguous"),
        ("JJ+,ATs:0,5", "decimal comma; write 'ATs:0.5'"),
        ("ATs@12,5", "decimal comma; write 'ATs@12.5'"),
        ("TT- 88", "ambiguous"),
        ("A9s+,KJs+,QJs+:0.5", "QJs alone, or QJs-AKs"),
        ("76s-", "76s-72s .* 76s-32s"),
        ("[40]AA[/50]", "does not close"),
        ("[40]AA:0.5[/40]", "keep one"),
        ("[40][50]AA[/50][/40]", "inside another"),
        ("[140]AA[/140]", "needs a weight"),
    ],
)
def test_a_doubtful_text_is_refused(text, why):
    with pytest.raises(sh.RangeError, match=why):
        sh.Range(text)


@pytest.mark.parametrize("text", ["", " , ", "AA:0", "AKs,AK@0"])
def test_an_empty_range_is_refused(text):
    with pytest.raises(sh.RangeError, match="is empty"):
        sh.Range(text)


@pytest.mark.parametrize("value", [None, 15, b"AA", {"AA"}])
def test_a_wrong_type_is_refused(value):
    with pytest.raises(TypeError, match="a range must be a text"):
        sh.Range(value)


def test_the_length_limit():
    assert sh.Range("AA".ljust(100_000)) == sh.Range("AA")
    with pytest.raises(sh.RangeError, match="at most 100000 characters"):
        sh.Range("AA".ljust(100_001))


@pytest.mark.parametrize("text", ["\x1b[2J", "AA:" + "1" * 9000, "9" * 9000 + "%", "Ah" * 9000])
def test_messages_are_short_and_printable(text):
    with pytest.raises(sh.RangeError) as caught:
        sh.Range(text)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 250


@given(st.text("AKT9210shox+-:@%., e♠", max_size=12) | st.text(max_size=8))
def test_any_text_is_read_or_refused(text):
    try:
        hands = sh.Range(text)
    except sh.RangeError:
        return
    assert sh.Range(str(hands)) == hands


def test_the_order_is_by_equity_against_a_random_hand(data):
    # test_equity.py checks each of these rows against sh.equity.
    with (data / "equity/preflop_vs_random_169.csv").open() as file:
        lead = {row["hand"]: int(row["win"]) - int(row["lose"]) for row in csv.DictReader(file)}
    assert len(set(lead.values())) == 169
    assert list(map(str, ORDER)) == sorted(lead, key=lead.get, reverse=True)


def test_a_percentage_stops_at_the_nearest_whole_hand():
    tops = [set()]
    for hand in ORDER:
        tops.append(tops[-1] | spelled(str(hand)))
    for quarters in range(1, 401):
        wanted = Fraction(quarters * 1326, 400)
        nearest = min(reversed(tops), key=lambda top, wanted=wanted: abs(len(top) - wanted))
        assert set(sh.Range(f"{quarters / 4}%")) == nearest, quarters


@pytest.mark.parametrize("text", ["10%-20%", "10-20%", "20%-10%"])
def test_a_band_is_a_difference(text):
    assert set(sh.Range(text)) == set(sh.Range("20%")) - set(sh.Range("10%"))


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("QQ+,KK", "QQ+"),
        (WIDE, WIDE),
        ("88 99 TT AKo AKs", "TT-88,AK"),
        ("A2s A3s A4s A5s AQs AKs", "AQs+,A5s-A2s"),
        ("76s 87s 98s T9s JTs", "JTs-76s"),
        ("AKs KQs QJs", "AKs-QJs"),
        ("AJs+ AJo+", "AJ+"),
        ("AsKs AhKh AdKd AcKc", "AKs"),
        ("KhAh@50 22", "22,AhKh:0.5"),
        ("AA KK@50 QQ@50", "AA,KK-QQ:0.5"),
        ("100%", "random"),
        ("100%@25", "random:0.25"),
    ],
)
def test_printing_is_compact(text, printed):
    assert str(sh.Range(text)) == printed
    assert repr(sh.Range(text)) == f"Range('{printed}')"


WEIGHTS = st.sampled_from([1.0, 1.0, 0.5, 0.0]) | st.floats(1e-12, 1)
TOKENS = st.sampled_from(NAMES) | st.sampled_from(ALL).map(exact)
TOKENS |= st.sampled_from([*WIDE.split(","), "AKs-32s", "AQ-42", "K2+", "30%", "random"])


@given(st.lists(st.tuples(TOKENS, WEIGHTS), max_size=40))
def test_tokens_merge_and_print_back(tokens):
    tokens = [*tokens, ("7d2c", 1.0)]
    hands = sh.Range(",".join(f"{token}:{weight}" for token, weight in tokens))
    merged = {cards: weight for token, weight in tokens for cards in sh.Range(token)}
    assert dict(hands.items()) == {cards: weight for cards, weight in merged.items() if weight}
    again = sh.Range(str(hands))
    assert (again, hash(again), again.items()) == (hands, hash(hands), hands.items())
    assert sum(len(sh.Range(token)) for token in str(hands).split(",")) == len(hands)


@given(st.randoms(use_true_random=True), st.floats(0.05, 0.95))
def test_any_grid_prints_back(rng, density):
    names = ["AA", *(f"{n}:{rng.choice([1, 1, 1, 0.5])}" for n in NAMES if rng.random() < density)]
    hands = sh.Range(" ".join(names))
    assert sh.Range(str(hands)).items() == hands.items()


def test_the_longest_range_prints_back():
    weights = {cards: 1e-8 / (3 + index) for index, cards in enumerate(ALL)}
    hands = sh.Range(", ".join(f"{exact(cards)}:{weight}" for cards, weight in weights.items()))
    assert dict(sh.Range(str(hands)).items()) == weights


def test_the_matrix_and_the_grid():
    hands = sh.Range("AA,AQs:0.1,KQo,3h2h,22:0.999,KK:0.001")
    expected = np.zeros((13, 13))
    cells = np.full((13, 13), ".", object)
    for place, weight, cell in [
        ((0, 0), 1, "AA"),
        ((0, 2), 0.1, "AQs@10"),
        ((2, 1), 1, "KQo"),
        ((11, 12), 0.25, "32s@25"),
        ((12, 12), 0.999, "22@99"),
        ((1, 1), 0.001, "KK@1"),
    ]:
        expected[place], cells[place] = weight, cell
    assert hands.matrix() == tuple(map(tuple, expected))
    assert [line.split() for line in hands.grid().splitlines()] == cells.tolist()
    full = [line.split() for line in sh.Range("random").grid().splitlines()]
    assert full[0] == ["AA", *(f"A{rank}s" for rank in RANKS[1:])]
    assert [row[0] for row in full[1:]] == [f"A{rank}o" for rank in RANKS[1:]]


def test_a_range_is_a_value():
    hands = sh.Range("QQ+,AKs:0.1")
    copies = [pickle.loads(pickle.dumps(hands)), copy.deepcopy(hands), sh.Range(hands)]
    assert {hands, sh.Range("aks@10 aa kk qq"), *copies} == {hands}
    assert hands != sh.Range("QQ+,AKs:0.2")
    assert hands != "QQ+,AKs:0.1"
    with pytest.raises(AttributeError):
        hands._weights = {}
    with pytest.raises(AttributeError):
        del hands._weights
    hands.items().clear()
    assert len(hands) == 22


def test_reading_is_quick():
    # About 25 microseconds; the bound leaves room for a busy machine.
    assert min(timeit.repeat(lambda: sh.Range(WIDE), number=20, repeat=20)) / 20 < 200e-6


SHARED = [*NAMES, *WIDE.split(","), "AK", "K9+", "TT-88", "88-TT", "AhKh"]


@pytest.mark.filterwarnings("ignore:.*deprecated")  # eval7 uses old names of pyparsing
def test_eval7_agrees():
    eval7 = pytest.importorskip("eval7")
    for text in [*SHARED, WIDE, "A5s-A2s", "K9o-KJo"]:
        theirs = {frozenset(map(str, cards)) for cards, _ in eval7.HandRange(text).hands}
        assert {frozenset(map(str, cards)) for cards in sh.Range(text)} == theirs, text


def test_pokerkit_agrees():
    pokerkit = pytest.importorskip("pokerkit")
    for text in [*SHARED, WIDE, "JTs-76s", "76-JT", "AQo-T8o"]:
        theirs = {frozenset(map(repr, cards)) for cards in pokerkit.parse_range(text)}
        assert {frozenset(map(str, cards)) for cards in sh.Range(text)} == theirs, text


@pytest.mark.parametrize("form", ["14.6%, {}", "14.63% {}", "15%,{}", "{}, 14.6%"])
def test_the_size_of_a_list_is_not_taken_for_more_hands(form):
    listed = "22+ A9s+ A5s AJo+ K9s+ KQo Q9s+ J9s+ T9s 98s"
    assert len(sh.Range(listed)) == 78 + 4 * (5 + 1 + 4 + 3 + 2 + 2) + 12 * 4
    with pytest.raises(sh.RangeError, match="size of the list, or write 0-1.*% to add"):
        sh.Range(form.format(listed))
    assert sh.Range(f"0-14.6%, {listed}") == sh.Range("14.6%") | sh.Range(listed)


def test_a_percentage_beside_other_hands():
    assert sh.Range("5%,22+") == sh.Range("5%") | sh.Range("22+")
    assert sh.Range(f"15%,{sh.Range('15%')}") == sh.Range("15%")
    with pytest.raises(sh.RangeError, match="size of the list"):
        sh.Range("1.8%, AXs:0.5")


def test_a_percentage_is_not_of_the_short_deck():
    # The best 5% are all in the short deck too, where they would be 10% of the hands.
    for call in (sh.Range, lambda text, game: sh.equity([text, "AsKs"], game=game)):
        with pytest.raises(sh.RangeError, match="'5%' at character 4 .* 52-card deck"):
            call("66,5%", game="short_deck")
    assert sh.Range("AA:50%,100%", game="short_deck") == sh.Range("random")

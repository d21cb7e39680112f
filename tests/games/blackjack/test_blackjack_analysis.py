"""Totals, the exact analysis and strategy charts."""

import csv
import math
import pickle
from dataclasses import asdict
from itertools import combinations_with_replacement

import pytest

import showhand as sh
from showhand.reference import blackjack as slow

bj = sh.blackjack
Rules = bj.Rules

NAMES = ["A", *map(str, range(2, 11))]
# High cards keep the brute force quick, and these shoes outlast every split.
HIGH = {1: 3, 7: 4, 8: 5, 9: 3, 10: 9}
MIXED = {1: 2, 4: 2, 5: 4, 6: 3, 10: 14}
HOUSES = {
    "usual": {},
    "no hole card": {"peek": False, "hit_soft_17": True, "max_hands": 3},
    "loose": {"surrender": True, "resplit_aces": True, "hit_split_aces": True, "max_hands": 3},
    "tight": {"double_after_split": False, "double_on": "10-11", "max_hands": 2},
    "resplit aces": {"resplit_aces": True, "double_on": "9-11", "blackjack_pays": 1.2},
    "no splits": {"max_hands": 1, "hit_soft_17": True},
}


def house(rules):
    fields = asdict(rules) | {"blackjack_pays": rules.payout}
    del fields["decks"]
    return slow.House(**fields)


def cards(counts):
    return tuple(value for value, count in sorted(counts.items()) for _ in range(count))


def counts(shoe):
    return [shoe.count(value) for value in range(1, 11)]


def text(*values):
    return " ".join(NAMES[value - 1] for value in values)


def near(exact):
    return pytest.approx({key: float(x) for key, x in exact.items()}, abs=1e-12)


def rows_of(chart):
    return {row: [chart[row, up] for up in chart.up_cards] for row in chart.rows}


def changed(chart, row, up, cell):
    rows = rows_of(chart)
    rows[row][chart.up_cards.index(up)] = cell
    return bj.Strategy(rows)


@pytest.mark.parametrize(
    ("hand", "value", "soft"),
    [
        ("A A A 6", 19, True),
        ("9-2-A-7-A", 20, False),
        ("As Kd", 21, True),
        ("黑桃A 红桃10 方块J", 21, False),
        ("k,q,5", 25, False),
        (["10", "A"], 21, True),
        (sh.parse("2c Ah"), 13, True),
        ("", 0, False),
    ],
)
def test_totals(hand, value, soft):
    assert bj.total(hand) == (value, soft)


def test_every_total_of_up_to_four_cards():
    for size in range(1, 5):
        for hand in combinations_with_replacement(range(1, 11), size):
            assert bj.total(text(*hand)) == (slow.total(hand), slow.is_soft(hand))


def test_every_row_of_the_outside_data(data):
    with open(data / "blackjack" / "expected_return.csv", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) >= 20
    for row in rows:
        assert row["post_split"] == "CDZ-"
        rules = Rules(
            decks=int(row["decks"]),
            hit_soft_17=row["dealer"] == "H17",
            double_after_split=row["das"] == "1",
            max_hands=int(row["max_hands"]),
            surrender=row["late_surrender"] == "1",
            blackjack_pays=float(row["bj_pays"]),
        )
        expected = pytest.approx(float(row["player_ev_percent"]), abs=1e-5)
        assert 100 * bj.expected_return(rules) == expected, row


@pytest.mark.parametrize(
    ("rules", "percent"),
    [(Rules(decks=1), 0.1839), (Rules(hit_soft_17=True, peek=False), -0.72705)],
)
def test_published_returns(rules, percent):
    """From the Wizard of Odds, whose split convention differs by about 0.002 points."""
    assert 100 * bj.expected_return(rules) == pytest.approx(percent, abs=0.0025)


def test_published_figures_for_one_deck():
    rules = Rules(decks=1)
    bust = {up: bj.dealer_probabilities(up, rules)["bust"] for up in [*NAMES, "J", "Q", "K"]}
    assert bust["6"] == pytest.approx(0.420823, abs=5e-7)
    assert sum(bust.values()) / 13 == pytest.approx(0.283585, abs=5e-7)
    published = {"double": 0.240259, "hit": 0.172946, "stand": -0.634013}
    found = bj.action_values("6 5", "A", rules)
    assert found == pytest.approx(published, abs=5e-7)
    assert list(found) == list(published)


@pytest.mark.parametrize("peeked", [False, True])
@pytest.mark.parametrize("hit_soft_17", [False, True])
def test_the_dealer_against_the_reference(hit_soft_17, peeked):
    rules = Rules(decks=1, hit_soft_17=hit_soft_17, peek=peeked)
    deck = cards(dict.fromkeys(range(1, 10), 4) | {10: 16})
    zeros = dict.fromkeys([*range(17, 22), "blackjack", "bust"], 0)
    for up in range(1, 11):
        exact = slow.Spot(house(rules), up).dealer(slow.minus(deck, up))
        assert sum(exact.values()) == 1
        assert bj.dealer_probabilities(text(up), rules, peeked=peeked) == near(zeros | exact)


@pytest.mark.parametrize(("shoe", "ups"), [(HIGH, (1, 7, 10)), (MIXED, (1, 6))])
@pytest.mark.parametrize("name", HOUSES)
def test_action_values_against_the_reference(name, shoe, ups):
    rules = Rules(**HOUSES[name])
    for up in ups:
        spot, unseen = slow.Spot(house(rules), up), slow.minus(cards(shoe), up)
        for size in (2, 3):
            for hand in combinations_with_replacement(shoe, size):
                if sum(hand) > 21 or any(hand.count(c) > unseen.count(c) for c in hand):
                    continue
                left = slow.minus(unseen, *hand)
                found = bj.action_values(text(*hand), text(up), rules, shoe=counts(left))
                assert found == near(spot.action_values(hand, left)), (hand, up)


@pytest.mark.parametrize("name", [name for name in HOUSES if name != "no splits"])
def test_hands_after_a_split_against_the_reference(name):
    rules, left = Rules(**HOUSES[name]), cards(MIXED)
    for up in (1, 6):
        spot = slow.Spot(house(rules), up)
        for hand in [(1, 10), (10, 1), (1, 5), (5, 1), (5, 6), (8, 8), (6, 4, 5)]:
            found = bj.action_values(
                text(*hand), text(up), rules, shoe=counts(left), after_split=True
            )
            assert found == near(spot.action_values(slow.plus(hand), left, hand[0])), (hand, up)


@pytest.mark.parametrize("name", HOUSES)
def test_the_return_against_the_reference(name):
    rules, shoe = Rules(**HOUSES[name]), cards({1: 3, 6: 3, 9: 4, 10: 11})
    exact = slow.expected_return(house(rules), shoe)
    assert bj.expected_return(rules, shoe=counts(shoe)) == pytest.approx(exact, abs=1e-12)


def test_a_shoe_of_tens_only_pushes():
    assert bj.expected_return(shoe={"10": 40}) == pytest.approx(0, abs=1e-12)
    values = bj.action_values("10 10", "K", shoe={"K": 40})
    assert values == pytest.approx({"stand": 0, "split": 0, "hit": -1, "double": -2})


def test_the_return_is_the_same_for_any_threads_and_any_form_of_shoe():
    rules, deck = Rules(decks=1), [4] * 9 + [16]
    whole = bj.expected_return(rules)
    assert bj.expected_return(rules, threads=3) == whole
    assert bj.expected_return(shoe=deck) == whole
    assert bj.expected_return(shoe=dict.fromkeys("A23456789TJQK", 4)) == whole


def test_effects_of_removal():
    effects = bj.effects_of_removal(Rules(decks=1))
    assert list(effects) == NAMES
    assert all(effects[name] > 0 for name in "234567")
    assert all(effects[name] < 0 for name in ("9", "10", "A"))
    assert max(effects, key=effects.get) == "5"
    assert min(effects, key=lambda name: abs(effects[name])) == "8"
    # Burning an unseen card changes nothing, and seeing it can only help.
    mean = (sum(effects.values()) + 3 * effects["10"]) / 13
    assert -1e-6 < mean < effects["5"] / 20


def test_effects_of_removal_against_the_reference():
    rules, shoe = Rules(max_hands=2), cards({1: 2, 9: 5, 10: 10})
    whole = slow.expected_return(house(rules), shoe)
    exact = {text(c): slow.expected_return(house(rules), slow.minus(shoe, c)) - whole for c in shoe}
    assert bj.effects_of_removal(rules, shoe=counts(shoe)) == near(exact)


# Where the usual published charts agree, and where they are known to differ by the rules.
@pytest.mark.parametrize(
    ("rules", "cells"),
    [
        (
            Rules(),
            "hard 8 6 H, hard 9 2 H, hard 9 3 Dh, hard 10 9 Dh, hard 10 10 H, hard 11 10 Dh, "
            "hard 11 A H, hard 12 3 H, hard 12 4 S, hard 13 2 S, hard 16 7 H, hard 16 10 H, "
            "hard 17 A S, soft 13 4 H, soft 13 5 Dh, soft 15 4 Dh, soft 17 2 H, soft 18 2 S, "
            "soft 18 3 Ds, soft 18 8 S, soft 18 9 H, soft 18 A H, soft 19 6 S, pair 2 2 P, "
            "pair 4 5 P, pair 5 9 Dh, pair 6 2 P, pair 6 7 H, pair 7 8 H, pair 8 A P, pair 9 7 S, "
            "pair 9 9 P, pair 10 6 S, pair A A P",
        ),
        (Rules(hit_soft_17=True), "hard 11 A Dh, soft 18 2 Ds, soft 19 6 Ds"),
        (Rules(double_after_split=False), "pair 2 3 H, pair 3 4 P, pair 4 5 H, pair 6 2 H"),
        (Rules(surrender=True), "hard 15 10 Rh, hard 15 A H, hard 16 9 Rh, pair 8 A P"),
        (Rules(surrender=True, hit_soft_17=True), "hard 15 A Rh, hard 17 A Rs, pair 8 A Rp"),
        (Rules(peek=False), "hard 11 10 H, pair 8 10 H, pair 8 A H, pair A 10 P, pair A A H"),
        (Rules(decks=2), "hard 9 2 Dh, hard 11 A Dh, pair 6 7 P, pair 7 8 P"),
        (Rules(decks=1), "hard 8 5 Dh, soft 13 4 Dh, soft 18 A S, soft 19 6 Ds, pair 7 10 S"),
        (Rules(double_on="10-11"), "hard 9 5 H, hard 10 5 Dh, soft 17 6 H, soft 18 6 S"),
        (Rules(max_hands=1), "pair 8 6 S, pair 8 7 H"),
    ],
)
def test_well_known_cells(rules, cells):
    chart = bj.basic_strategy(rules)
    for entry in cells.split(", "):
        row, up, cell = entry.rsplit(" ", 2)
        assert chart[row, up] == cell, entry


def test_no_other_cell_is_better_by_more_than_a_trifle():
    rules = Rules(decks=1, surrender=True)
    chart = bj.basic_strategy(rules)
    base = bj.expected_return(rules, strategy=chart)
    assert 0 < bj.expected_return(rules) - base < 5e-4
    for row, up, others in [
        ("hard 12", "4", "H"),
        ("hard 9", "2", "H"),
        ("hard 16", "10", "H S"),
        ("soft 18", "A", "H Ds"),
        ("pair 7", "10", "S P"),
        ("pair 9", "7", "P"),
    ]:
        for cell in others.split():
            assert cell != chart[row, up]
            other = bj.expected_return(rules, strategy=changed(chart, row, up, cell))
            assert other != base
            assert other < base + 5e-5, (row, up, cell)


def test_the_one_known_cost_of_judging_by_two_cards():
    """Once 10-6 and 9-7 surrender, the sixteens left have more cards and would rather stand."""
    rules = Rules(decks=1, surrender=True)
    returns = [
        bj.expected_return(rules, strategy=changed(bj.basic_strategy(rules), "hard 16", "10", cell))
        for cell in ("Rs", "Rh")
    ]
    assert 0 < returns[0] - returns[1] < 2e-4


def test_a_changed_cell_costs_what_its_hand_loses():
    rules = Rules(decks=1, max_hands=2)
    chart, values = bj.basic_strategy(rules), bj.action_values("A A", "6", rules)
    returns = [
        bj.expected_return(rules, strategy=changed(chart, "pair A", "6", cell)) for cell in "SP"
    ]
    chance = 4 * 3 * 4 / (52 * 51 * 50)
    assert returns[0] - returns[1] == pytest.approx(chance * (values["stand"] - values["split"]))


def test_the_charts_action_falls_back():
    chart = bj.basic_strategy(Rules(surrender=True, hit_soft_17=True))
    every = ["surrender", "split", "double", "hit", "stand"]
    assert [chart.action("8 8", "A", every[i:]) for i in range(3)] == ["surrender", "split", "hit"]
    assert [chart.action("A 7", "4", every[i:]) for i in (0, 3)] == ["double", "stand"]
    assert chart.action("A 5 5", "10", every) == "stand"


def test_a_chart_survives_csv_and_pickle():
    chart = bj.basic_strategy(Rules(surrender=True))
    assert bj.Strategy.loads(chart.dumps()) == pickle.loads(pickle.dumps(chart)) == chart
    assert chart != bj.basic_strategy()


def by_line(change):
    return lambda csv: "\n".join(map(change, csv.splitlines()))


SAVED = {
    "Excel": lambda csv: "\ufeffsep=;\r\n" + csv.replace(",", ";").replace("\n", "\r\n"),
    "old Mac": lambda csv: csv.replace("\n", "\r").replace(",", "\t"),
    "titles": lambda csv: "My chart, six decks\n\n" + csv + ",,,\n",
    "upper case": lambda csv: csv.upper().replace("DH", "D").replace("10,A", "T,11"),
    "padded": lambda csv: csv.replace(",", " , ").replace("hard ", "hard\u00a0"),
    "quoted": by_line(lambda line: ", ".join(f'"{cell}"' for cell in line.split(","))),
    "reversed": by_line(lambda line: ",".join(line.split(",")[::-1])),
    "full width": lambda csv: csv.replace(",", "，").replace("S", "Ｓ").replace("1", "１"),
    "pasted": lambda csv: f"```csv\n{csv}```\n",
    "notes": by_line(lambda line: line + ",note"),
    "header again": lambda csv: csv.replace("soft 12", csv.splitlines()[0] + "\nsoft 12"),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_charts_as_people_save_them(save):
    chart = bj.basic_strategy(Rules(surrender=True))
    assert bj.Strategy.loads(save(chart.dumps())) == chart


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("hard 5,H,H", "hard 5,H,X", "line 3: hard 5 against 3 is 'X'"),
        ("hard 5,H,H", "hard 5,H,", "line 3: hard 5 against 3 is empty"),
        ("hard 5,H,", "hard 5,", "line 3: hard 5 against A is empty"),
        ("hard 5,H,", "hard 5,S,H,", "line 3: hard 5 has a cell, 'H', under no heading"),
        ("hard 5,H", "hard 5,P", "line 3: hard 5 against 2 is P, but only a pair"),
        ("hard 5,", "hard 4,", "line 3: hard 4 is given twice"),
        ("hard 5,", "firm 5,", "line 3: 'firm 5' is not a row"),
        ("hard 5" + ",H" * 10, "", "no row 'hard 5'"),
        ("10,A", "10,A,9", "line 1: the up card 9 has two columns"),
        (",7,", ",", "no header"),
        ("hand", " " * 100_000, "at most 100000"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_charts(old, new, words):
    with pytest.raises(sh.ShowhandError, match=words):
        bj.Strategy.loads(bj.basic_strategy().dumps().replace(old, new, 1))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("Rules(decks=0)", "decks must be from 1 to 8, not 0"),
        ("Rules(decks=9)", "not 9"),
        ("Rules(max_hands=9)", "max_hands"),
        ("Rules(double_on='8-11')", "'8-11'"),
        *((f"Rules(blackjack_pays={x})", "blackjack_pays") for x in (0.5, 1.234, "nan", "inf")),
        ("Rules(blackjack_pays=10**400)", "blackjack_pays"),
        ("Rules(surrender=True, peek=False)", "contradicts"),
        ("Rules(resplit_aces=True, max_hands=2)", "contradicts max_hands=2"),
        ("Rules(hit_split_aces=True, max_hands=1)", "contradicts max_hands=1"),
        ("total('As 大王')", "no jokers"),
        ("total('As X')", "'X'"),
        ("Strategy.loads(',2,3,4,5,6,7,8,9,10,A\\n' + ',H' * 10)", "line 2: the row has no name"),
        ("total('A X')", "'X' at character 3"),
        ("total(['A', 'Ks', '11'])", "'11'"),
        ("action_values('5', '6')", "at least 2 cards"),
        ("action_values('K Q 2', '6')", "bust, with 22"),
        ("action_values('K Q', '6 7')", "one card, not 2"),
        ("action_values('K Q', '')", "one card, not 0"),
        ("action_values('2 2 2 2', '2', Rules(decks=1))", "5 cards of value 2"),
        ("action_values('8 3', '6', Rules(max_hands=1), after_split=True)", "contradicts"),
        ("action_values('2 3', '2', shoe={'2': 3})", "shoe"),
        ("action_values('2 3', '2', shoe={})", "shoe"),
        ("action_values('9 7', 'A', shoe={'10': 30})", "blackjack"),
        ("dealer_probabilities('2', shoe={'2': 3})", "shoe"),
        ("dealer_probabilities('A', shoe={'10': 30}, peeked=True)", "blackjack"),
        ("expected_return(shoe={})", "too small"),
        ("expected_return(shoe={'2': 9})", "shoe"),
        ("expected_return(shoe=[4] * 13)", "10 numbers"),
        ("expected_return(shoe={'X': 4})", "X"),
        ("expected_return(shoe={'5 6': 4})", "'5 6'"),
        ("expected_return(shoe={'5': -1})", "not -1"),
        ("expected_return(shoe={'5': 10**6 + 1})", "1000001"),
        ("expected_return(threads=0)", "threads"),
        ("effects_of_removal(shoe={'10': 3})", "too small"),
        ("basic_strategy()['hard 22', '5']", "'hard 22'"),
        ("basic_strategy().action('K Q 5', '5', ['stand'])", "nothing to decide"),
        ("Strategy({})", "no row 'hard 4'"),
        ("Strategy({'hard 4': ['H'] * 9})", "ten up cards"),
    ],
)
def test_bad_values(call, words):
    with pytest.raises(sh.ShowhandError, match=words):
        eval(call, vars(bj) | {"nan": math.nan, "inf": math.inf})


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("Rules(decks=1.5)", "decks"),
        ("Rules(peek='no')", "peek"),
        ("Rules(blackjack_pays='3:2')", "blackjack_pays"),
        ("total(None)", "None"),
        ("expected_return(6)", "rules"),
        ("expected_return(shoe='A23456789T')", "shoe"),
        ("expected_return(shoe=[4.0] * 10)", "shoe"),
        ("expected_return(strategy='basic')", "strategy"),
        ("expected_return(threads=1.0)", "threads"),
        ("dealer_probabilities('5', peeked=1)", "peeked"),
        ("action_values('5 6', '5', after_split=1)", "after_split"),
        ("Strategy.loads(None)", "a strategy"),
        ("Strategy(None)", "mapping"),
        ("Strategy({'hard 4': None})", "hard 4"),
    ],
)
def test_wrong_types(call, words):
    with pytest.raises(TypeError, match=words):
        eval(call, dict(vars(bj)))


def test_a_bare_int_is_no_up_card():
    chart = sh.blackjack.basic_strategy()
    with pytest.raises(sh.CardError, match="up card 10 could be a value or a card id"):
        chart.action("10 6", 10, ["hit", "stand"])
    assert chart.action("10 6", sh.Card("Th"), ["hit", "stand"]) == "hit"

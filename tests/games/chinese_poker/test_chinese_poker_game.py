import pytest

import showhand as sh
from showhand.engine.conformance import check_game
from showhand.reference import chinese_poker as reference

STRONG = "Qc Qd Qh Kc Kd Kh 2c 2d Ac Ad Ah As 3c"
FAIR = "4c 4d 2h 5c 5d 6c 6d 2s 7c 7d 7h 3d 8c"
PAIRS = "3h 3s 4h 4s 5h 5s 8d 8h Tc Td Jc Jd Ks"


def table_of(*hands, **options):
    return sh.Table(sh.game("chinese_poker", players=len(hands), **options), deck=" ".join(hands))


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "scoring": "2-4"},
        {"players": 3, "scoring": "1-6", "naturals": True},
        {"double_sweep": True, "double_table_sweep": True, "row_bonuses": True},
    ],
)
def test_conformance(options):
    check_game(sh.game("chinese_poker", **options), rounds=4)


def test_seats_set_in_any_order_and_unseen():
    table = table_of(STRONG, FAIR, scoring="1-6")
    table.act(1, f"擺牌 {FAIR}")
    assert table.to_act == (0,)
    assert table.view(0)["players"][1] == {"ready": True, "setting": None}
    assert table.view(1)["players"][1]["setting"]["front"] == ["4d", "4c", "2h"]
    table.act(0, {"type": "arrange", "cards": STRONG.split()})
    assert table.payoffs == (6, -6)


def test_a_mis_set_hand_is_legal_and_loses():
    table = table_of(STRONG, FAIR)
    table.act(0, "arrange Qc Qd Qh Ac Ad Ah As 3c Kc Kd Kh 2c 2d")
    table.act(1, f"arrange {FAIR}")
    assert table.payoffs == (-3, 3)
    assert [event["mis_set"] for event in table.events()[-2:]] == [True, False]


def test_a_natural_is_declared_in_secret():
    assert table_of(PAIRS, STRONG).legal(0).kinds == ("arrange",)
    table, other = (table_of(PAIRS, STRONG, naturals=True) for _ in range(2))
    table.act(0, "报到")
    other.act(0, f"arrange {PAIRS}")
    assert (table.view(1), table.events(1)) == (other.view(1), other.events(1))
    table.act(1, f"arrange {STRONG}")
    assert sh.Table.loads(table.dumps()).payoffs == (3, -3)
    assert table.events()[-2]["natural"] == "six_pairs"


def test_the_choice_holds_every_arrangement_once():
    legal = table_of(STRONG, FAIR).legal(0)
    hand = tuple(sorted(sh.parse(STRONG), reverse=True))
    expected = [front + middle + back for front, middle, back in reference.arrangements(hand)]
    assert [action.cards for action in legal] == expected
    (offer,) = legal.to_json()
    assert (len(legal), offer["min_cards"], offer["max_cards"]) == (72_072, 13, 13)
    assert offer["ordered"] is True


def test_the_default_is_the_best_arrangement():
    cards = table_of(STRONG, FAIR, row_bonuses=True).default(0).cards
    ((best, _),) = reference.suggest(STRONG, row_bonuses=True)
    rows = cards[:3], cards[3:8], cards[8:]
    assert list(map(reference.score, rows)) == list(map(reference.score, best))


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("arrange 4c 4d 2h", "13 cards, not 3"),
        (f"arrange 5 {FAIR}", "no number"),
        (f"arrange {FAIR.replace('8c', 'As')}", "As is not in the hand"),
        (f"arrange {FAIR.replace('8c', '4c')}", "4c is named twice"),
        ("declare", "not possible"),
    ],
)
def test_a_refusal_changes_nothing(action, reason):
    table = table_of(STRONG, FAIR, naturals=True)
    before = table.dumps()
    with pytest.raises(sh.IllegalAction, match=reason):
        table.act(1, action)
    assert table.dumps() == before


@pytest.mark.parametrize("options", [{"players": 1}, {"players": 5}, {"scoring": "3-5"}])
def test_bad_options(options):
    with pytest.raises(sh.ShowhandError, match=next(iter(options))):
        sh.game("chinese_poker", **options)


def test_a_match_keeps_a_running_score_below_zero():
    match = sh.Match(sh.game("chinese_poker"), {"north": 0, "south": 0})
    for _ in range(2):
        table = match.next_round(deck=f"{STRONG} {FAIR}")
        table.act(0, f"arrange {STRONG}")
        table.act(1, f"arrange {FAIR}")
        match = sh.Match.loads(match.dumps())
    assert match.stacks == {"north": 6, "south": -6}

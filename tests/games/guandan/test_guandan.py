"""掼蛋 at a table: the tricks, the result, the tribute and the match."""

from collections import Counter
from itertools import chain, permutations

import pytest

import showhand as sh
from playing import refused
from showhand.engine.conformance import check_game
from showhand.games.guandan.levels import outcome

DECK = [str(sh.Card(number)) for number in range(54) for _ in range(2)]


def stacked(*hands):
    """Each seat's named cards. The others go round from the lowest, with the highest to seat 0."""
    hands = [hand.split() for hand in (*hands, "", "", "", "")[:4]]
    rest = list((Counter(DECK) - Counter(chain(*hands))).elements())
    for seat in (3, 2, 1, 0):
        need = 27 - len(hands[seat])
        hands[seat], rest = hands[seat] + rest[:need], rest[need:]
    return list(chain(*hands))


def table_of(*hands, **options):
    return sh.Table(sh.game("guandan", **{"level": "7", **options}), deck=stacked(*hands))


def held(table, seat):
    return table.view(seat)["hand"]


def run_out(table, seat):
    """The seat leads its cards one by one, and the others pass."""
    while held(table, seat):
        table.act(table.to_act[0], table.default(table.to_act[0]))


def finish(table, order):
    """Plays a deal so that the seats go out in this order."""
    for seat in order:
        while table.to_act and held(table, seat):
            actor = table.to_act[0]
            hints = table.legal(actor).hints() if actor == seat else []
            lead = table.view()["to_beat"] is None
            table.act(actor, hints[0] if hints and not lead else table.default(actor))
    assert table.view()["order"] == list(order)


def test_the_deal_and_the_order_of_a_hand():
    table = table_of("7h 7s 7c 2c X1 X2 Ac", leader=2)
    hand = held(table, 0)
    assert (hand[0], hand[-7:]) == ("2c", ["7c", "7s", "7h", "X1", "X1", "X2", "X2"])
    assert [player["cards"] for player in table.view()["players"]] == [27] * 4
    assert table.to_act == (2,)
    assert table.clone().partners(1) == (3,)


def test_the_first_leader_is_dealt_the_face_up_card():
    leaders = Counter()
    for seed in range(200):
        table = sh.Table("guandan", sh.Rng(seed))
        assert table.events()[-1] == {"type": "open", "seat": table.to_act[0], "card": "3s"}
        assert "3s" in held(table, table.to_act[0])
        leaders[table.to_act] += 1
    assert len(leaders) == 4
    assert min(leaders.values()) > 50 - 3 * 6.2


def test_the_strongest_reading_that_may_be_played_is_the_default():
    hands = "5s 6s 7s 8s 7h 3c 3d 3h 4c 4d 4h", "5c 6d 7c 8c 9d Tc Td Jc Jd 7h"
    table = table_of(*hands, leader=0)
    table.act(0, {"type": "play", "cards": ["5s", "6s", "7s", "8s", "7h"]})
    assert table.view()["to_beat"]["kind"] == "straight_flush"
    assert "straight flush to the 9" in sh.narrate(table, None)[-1]
    assert refused(table, "play 5c 6d 7c 8c 9d", 1).code == "does_not_beat"

    table = table_of(*hands, leader=0)
    assert refused(table, "play 4 5s 6s 7s 8s 7h", 0).code == "wrong_number"
    table.act(0, "出 3 5s 6s 7s 8s 7h")
    assert sh.narrate(table, None, "zh-Hans")[-1].endswith("（顺子到 8）")
    table.act(1, "play 5c 6d 7c 8c 9d")
    assert sh.Table.loads(table.dumps()).view()["moves"][0]["strength"] == 6

    table = table_of("3c 3d 3h 4c 4d 4h", "Tc Td Jc Jd 7h 7h", leader=0)
    table.act(0, "play 3c 3d 3h 4c 4d 4h")
    assert "another kind" in str(refused(table, "play 0 Tc Td Jc Jd 7h 7h", 1))
    table.act(1, "play Tc Td Jc Jd 7h 7h")
    assert table.view()["to_beat"]["kind"] == "plate"


def test_a_pass_does_not_bar_a_later_play():
    table = table_of("2c", "Ac", "3c", leader=0)
    assert refused(table, "pass", 0).code == "must_lead"
    for seat, action in enumerate(["play 2c", "不要", "play 3c", "pass", "pass", "play Ac"]):
        table.act(seat % 4, action)
    for seat in (2, 3, 0):
        table.act(seat, "pass")
    assert (table.to_act, table.view()["to_beat"]) == ((1,), None)


def test_a_table_gives_the_hints():
    table = table_of("2c", leader=0)
    table.act(0, "play 2c")
    hints = sh.guandan.hints(held(table, 1), table.view()["to_beat"], table.game.level)
    assert [action.cards for action in table.legal(1).hints()] == [play.cards for play in hints]


def test_the_partner_inherits_the_lead():
    table = table_of(leader=0)
    run_out(table, 0)
    for seat in (1, 2, 3):
        table.act(seat, "pass")
    assert table.events()[-1] == {"type": "inherit", "seat": 2}
    table.act(2, table.default(2))
    table.act(3, "pass")
    table.act(1, "pass")  # two passes end a trick now
    assert table.events()[-1] == {"type": "lead", "seat": 2}


def test_beating_the_last_play_cancels_that():
    table = table_of("", "", "", "2c 2d 2h 2s", leader=0)
    run_out(table, 0)
    for seat, action in [(1, "pass"), (2, "pass"), (3, "play 2c 2d 2h 2s"), (1, "过"), (2, "過")]:
        table.act(seat, action)
    assert table.events()[-1] == {"type": "lead", "seat": 3}


@pytest.mark.parametrize(
    ("order", "options", "earned", "level"),
    [
        ((0, 2), {}, 3, "T"),
        ((0, 2), {"double_win": 4}, 4, "J"),
        ((0, 1, 2), {}, 2, "9"),
        ((0, 1, 3), {}, 1, "8"),
    ],
)
def test_the_result(order, options, earned, level):
    table = table_of(leader=0, **options)
    finish(table, order)
    assert table.payoffs == (earned, -earned, earned, -earned)
    result = {"order": list(order), "earned": earned, "passed": False}
    assert table.events()[-1] == {"type": "outcome", **result, "level": level, "other_level": "7"}


# All the cards above the king but a few, to keep them from a seat that must not have them.
TOPS = "X2 X2 X1 X1 7d 7d 7s 7s"


def test_a_single_tribute():
    table = table_of(f"{TOPS} 2c Tc Jc", "7c", "7h", "7h 7c As", last_order=(0, 1, 2))
    assert (table.to_act, list(map(str, table.legal(3)))) == ((3,), ["tribute 7c"])
    for card in ("7h", "As"):
        assert refused(table, f"tribute {card}", 3).code == "wrong_card"
    assert refused(table, "tribute X2", 3).code == "card_not_held"
    assert refused(table, "tribute 7c As", 3).code == "wrong_card_count"
    assert refused(table, "play As", 3).code == "not_possible"
    table.act(3, "进贡 7c")
    assert list(map(str, table.legal(0))) == ["return 2c", "return Tc"]
    for card in ("7c", "Jc"):
        assert "不能还" in refused(table, f"return {card}", 0).text("zh-Hans")
    table.act(0, "还贡 Tc")
    assert table.events()[-3:] == [
        {"type": "tribute", "seat": 3, "receiver": 0, "card": "7c"},
        {"type": "return", "seat": 0, "receiver": 3, "card": "Tc"},
        {"type": "lead", "seat": 3},
    ]
    assert ("7c" in held(table, 0), "Tc" in held(table, 3), len(held(table, 3))) == (True, True, 27)


def test_the_last_pays_even_a_partner_and_chooses_among_equals():
    table = table_of("X2 X2 X1 X1", "", "7c 7s 7h", "7c 7d 7d 7s", last_order=(0, 1, 3))
    assert (table.to_act, list(map(str, table.legal(2)))) == ((2,), ["tribute 7c", "tribute 7s"])


@pytest.mark.parametrize(
    ("option", "expected"), [(False, {"Qh", "Qs"}), (True, {"7c", "7d", "7s"})]
)
def test_a_hand_without_low_cards_returns_its_lowest(option, expected):
    table = table_of(TOPS, "", "", "7c 7c", last_order=(0, 1, 2), return_level_cards=option)
    table.act(3, "tribute 7c")
    assert {str(action.cards[0]) for action in table.legal(0)} == expected


@pytest.mark.parametrize(
    ("first", "third", "leader"), [("X2", "X1", 1), ("X1", "X2", 3), ("X1", "X1", 3)]
)
def test_a_double_tribute_and_its_sealed_returns(first, third, leader):
    """Seat 2 won, so that equal cards give it seat 3's."""
    table = table_of("2c", first, "3c", third, last_order=(2, 0))
    assert table.to_act == (1, 3)
    table.act(3, f"tribute {third}")
    table.act(1, f"tribute {first}")
    assert table.to_act == (0, 2)
    told = table.events(0)
    table.act(2, "return 3c")
    assert table.events(0) == told
    assert [player["cards"] for player in table.view()["players"]] == [28, 26, 28, 26]
    table.act(0, "return 2c")
    returns = [(gift["seat"], gift["receiver"]) for gift in table.view()["gifts"][2:]]
    assert (returns, table.to_act) == ([(2, leader), (0, 4 - leader)], (leader,))


@pytest.mark.parametrize(
    ("hands", "order", "shown"),
    [
        (("", "", "", "X2 X2"), (0, 1, 2), {3: 2}),
        (("", "X2", "", "X2"), (0, 2), {1: 1, 3: 1}),
        (("", "X2 X2"), (0, 2), {1: 2}),
        (("", "X2", "", "X2"), (0, 1, 2), {}),
    ],
)
def test_both_big_jokers_refuse_the_tribute(hands, order, shown):
    table = table_of(*hands, last_order=order)
    assert {e["seat"]: len(e["cards"]) for e in table.events() if e["type"] == "resist"} == shown
    assert table.to_act == ((0,) if shown else (3,))


@pytest.mark.parametrize(("order", "chance"), [((0, 1, 2), 13 / 214), ((0, 2), 53 / 214)])
def test_how_often_the_tribute_is_refused(order, chance):
    game, rng, deals = sh.game("guandan", last_order=order), sh.Rng(1), 2000
    refusals = sum(sh.Table(game, rng).to_act == (0,) for _ in range(deals))
    assert abs(refusals - deals * chance) < 3 * (deals * chance * (1 - chance)) ** 0.5


@pytest.mark.parametrize(
    ("levels", "order", "expected"),
    [
        ("Q5", (0, 2), (False, "A", "5")),
        ("A5", (0, 2), (True, "A", "5")),
        ("A5", (2, 1, 0), (True, "A", "5")),
        ("A5", (0, 1, 3), (False, "A", "5")),
        ("A5", (1, 3), (False, "8", "A")),
        ("5A", (1, 3), (False, "A", "5")),
        ("AA", (1, 3), (False, "A", "A")),
    ],
)
def test_a_side_passes_only_its_own_ace(levels, order, expected):
    game = sh.game("guandan", level=levels[0], other_level=levels[1], last_order=(0, 2))
    found = outcome(game, order)
    assert (found.passed, found.level, found.other_level) == expected


@pytest.mark.parametrize(
    ("failures", "order", "expected"),
    [
        ((1, 1), (0, 1, 3), ((), "A", "9", (2, 1))),
        ((2, 1), (0, 1, 3), ((0,), "2", "9", (0, 1))),
        ((2, 1), (1, 3), ((0,), "Q", "2", (0, 1))),
        ((2, 1), (0, 2), ((), "A", "9", (2, 1))),
    ],
)
def test_three_failures(failures, order, expected):
    options = {"level": "A", "other_level": "9", "last_order": (0, 2), "failures": failures}
    assert outcome(sh.game("guandan", three_failures=True, **options), order)[2:] == expected
    assert outcome(sh.game("guandan", **options), order).dropped == ()


def play_out(table):
    bot = sh.sim.bot("sensible", table.game)
    while table.to_act:
        seat = table.to_act[0]
        table.act(seat, bot(table.view(seat), table.legal(seat), sh.Rng(0)))
    return table.view()["order"]


def test_a_match_is_played_until_a_side_passes_the_ace():
    match, levels, last = sh.Match(sh.game("guandan", level="9"), rng=sh.Rng(4)), [9, 9], None
    while not match.winners:
        table = match.next_round()
        owner = last[0] % 2 if last else 0
        assert "23456789TJQKA".index(table.game.level) + 2 == levels[owner]
        assert table.view()["last_order"] == (last or [])
        last = play_out(table)
        side, won = last[0] % 2, table.payoffs[last[0]]
        passed = side == owner and levels[side] == 14 and won > 1
        assert match.winners == ((side, side + 2) if passed else ())
        levels[side] = min(levels[side] + won, 14)
        match = sh.Match.loads(match.dumps())
    assert "win the match" in sh.narrate(match.table, None)[-2]
    assert match.next_round(anew=True).game == sh.game("guandan", level="9")


def test_single_deals_carry_nothing():
    game = sh.game("guandan", level="A", single_deals=True)
    match = sh.Match(game, rng=sh.Rng(1))
    finish(match.next_round(deck=stacked("3s 3s")), (0, 2))
    assert (match.winners, match.stacks[0], match.next_round().game) == ((), 3, game)


@pytest.mark.parametrize(
    "options",
    [
        {"last_order": (1, 3), "level": "T", "other_level": "4", "return_level_cards": True},
        {"last_order": (2, 1, 3), "level": "A", "three_failures": True, "failures": (2, 0)},
    ],
)
def test_conformance_with_a_tribute(options):
    check_game(sh.game("guandan", joker_kickers=False, **options), rounds=1)


def test_every_whole_order_is_read():
    for order in permutations(range(4)):
        kept = 2 if order[0] % 2 == order[1] % 2 else 3
        assert sh.game("guandan", last_order=list(order)).last_order == order[:kept]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 3}, "players must be 4, not 3"),
        ({"last_order": (0, 1)}, r"two partners or at least three, not \[0, 1\]"),
        ({"last_order": (0, 0, 1)}, "different seats"),
        ({"last_order": (0, 4)}, r"last_order\[1\]"),
        ({"failures": (3, 0)}, r"failures\[0\]"),
        ({"other_level": "5"}, "other_level needs last_order"),
        ({"single_deals": True, "last_order": (0, 2)}, "no tribute"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(sh.ShowhandError, match=message):
        sh.game("guandan", **options)

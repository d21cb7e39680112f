"""Zhajinhua, and the rules that it shares with Teen Patti. Antes and the stake start at 1."""

import json
import re

import pytest

import showhand as sh

ACES, KINGS, RUN = "As Ah Ad", "Ks Kh Kd", "9c Tc Jc"
FLUSH, STRAIGHT, PAIR = "Qh 8h 4h", "6s 7d 8c", "Js Jd 4c"
HIGH, SAME_HIGH, LOW = "Qs 9d 6c", "Qd 9s 6h", "2c 3d 5h"


def play(hands, script="", stacks=None, **options):
    """Seat i holds hands[i]; each action of the script is played by the seat whose turn it is."""
    game = sh.game("zhajinhua", stacks=stacks or [100] * len(hands), **options)
    first = game.button + 1
    table = sh.Table(game, deck=" ".join(hands[first:] + hands[:first]))
    for action in filter(None, script.split(", ")):
        table.act(table.to_act[0], action)
    return table


def told(table, seat):
    """Every card in anything that the seat receives."""
    legal = [] if seat is None else table.legal(seat).to_json()
    text = json.dumps([table.view(seat), table.events(seat), legal])
    cards = set(re.findall(r'"([2-9TJQKA][cdhs])"', text))
    assert cards == {str(card) for card in table.clone().seen(seat)}
    return cards


def cards_of(*hands):
    return set(" ".join(hands).split())


def events(table, kind):
    return [event for event in table.events() if event["type"] == kind]


def test_looking_keeps_the_turn_and_doubles_the_prices():
    table = play([PAIR, HIGH, FLUSH], "raise 3")
    assert table.legal(1).to_json() == [
        {"type": "fold"},
        {"type": "look"},
        {"type": "call", "cost": 3},
        {"type": "raise", "min": 4, "max": 99},
        {"type": "compare", "values": [0, 2], "cost": 3},
    ]
    table.act(1, "look")
    assert table.to_act == (1,)
    assert table.legal(1).to_json() == [
        {"type": "fold"},
        {"type": "call", "cost": 6},
        {"type": "raise", "min": 8, "max": 98, "step": 2},
        {"type": "compare", "values": [0, 2], "cost": 6},
    ]
    table.act(1, "raise 10")
    assert table.events()[-1] == {"type": "raise", "seat": 1, "amount": 10, "stake": 5}
    assert table.legal(2)["call"].cost == 5


def test_the_view():
    view = play([PAIR, HIGH, FLUSH], "raise 3, look, compare 2").view(1)
    player = {"looked": False, "folded": False, "lost": False, "all_in": False}
    player |= {"raises": 0, "challenges": 0, "compared": 0, "cards": 3, "showing": []}
    beaten = {"looked": True, "folded": True, "lost": True}
    assert view == {
        **{"game": "zhajinhua", "seat": 1, "to_act": [2], "payoffs": None, "phase": "betting"},
        **{"round": 1, "button": 2, "pot": 3 + 3 + 6, "stake": 3, "hand": HIGH.split()},
        **{"paid_seen": [0, 6, 0], "raisers": [], "duels": [[2, 1]]},
        "players": [
            player | {"stack": 96, "paid": 4, "raises": 1},
            player | {"stack": 93, "paid": 7, "challenges": 1} | beaten,
            player | {"stack": 99, "paid": 1, "compared": 1},
        ],
    }


def test_the_deal_and_the_turns_start_left_of_the_button():
    table = play([PAIR, HIGH, FLUSH], "look, call, call", button=0, antes=5, stake=2)
    assert (table.to_act, table.view()["round"], table.view()["pot"]) == ((0,), 1, 15 + 4 + 2)
    assert table.view(1)["hand"] == HIGH.split()
    table.act(0, "fold")
    assert (table.to_act, table.view()["round"]) == ((1,), 2)


@pytest.mark.parametrize(
    "script", ["", "fold", "compare 2", "call, call, compare 0", "call, fold, fold"]
)
def test_a_blind_player_never_gets_their_cards(script):
    table = play([PAIR, HIGH, FLUSH], script)
    assert [told(table, seat) for seat in (0, 1, 2, None)] == [set()] * 4
    assert not any(card in table.export(0) for card in ('"Js"', '"Jd"', '"4c"'))


def test_errors_do_not_tell_a_blind_player_which_cards_are_theirs():
    def error(hands, action):
        with pytest.raises(sh.IllegalAction) as caught:
            play(hands, action)
        return str(caught.value)

    for action in "fold Js", "show Js", "compare 1 Js", "bet Js":
        assert error([PAIR, HIGH], action) == error([HIGH, PAIR], action)


def test_a_comparison_shows_no_cards():
    table = play([PAIR, HIGH, FLUSH], "look, compare 1")
    assert [told(table, seat) for seat in (0, 1, 2, None)] == [cards_of(PAIR), set(), set(), set()]
    assert table.events()[-2:] == [
        {"type": "compare", "seat": 0, "amount": 2, "opponent": 1},
        {"type": "lose", "seat": 1},
    ]
    assert table.to_act == (2,)


def test_reveal_compared_shows_each_party_only_the_other_hand():
    table = play([PAIR, HIGH, FLUSH], "compare 1, call", reveal_compared=True)
    known = [told(table, seat) for seat in (0, 1, 2, None)]
    assert known == [cards_of(HIGH), cards_of(PAIR), set(), set()]
    assert table.legal(0)["call"].cost == 1


@pytest.mark.parametrize(
    ("first", "second", "options", "wins"),
    [
        (FLUSH, STRAIGHT, {}, True),
        (FLUSH, STRAIGHT, {"flush_over_straight": False}, False),
        (HIGH, SAME_HIGH, {}, False),
        (SAME_HIGH, HIGH, {}, False),
        (HIGH, SAME_HIGH, {"suit_order": "shcd"}, True),
        (LOW, KINGS, {}, True),
        (KINGS, LOW, {}, False),
        (LOW, HIGH, {}, False),
        (LOW, KINGS, {"special_235": "aces"}, False),
        (LOW, ACES, {"special_235": "aces"}, True),
        (LOW, ACES, {"special_235": "off"}, False),
        ("Ac 2d 3h", STRAIGHT, {}, False),
        ("Ac 2d 3h", STRAIGHT, {"a23": "second"}, True),
        ("Ac 2d 3h", PAIR, {"a23": "none"}, False),
        (HIGH, PAIR, {"lowest_wins": True}, True),
        (PAIR, RUN, {"wild": "4"}, True),
        ("Js Jd 大王", RUN, {"wild": "jokers"}, True),
    ],
)
def test_who_wins_a_comparison(first, second, options, wins):
    assert play([first, second], "compare", **options).payoffs == ((1, -1) if wins else (-2, 2))


def test_the_cost_of_a_comparison():
    table = play([PAIR, HIGH], "raise 5, look, compare", compare_cost=2)
    assert table.payoffs == (1 + 20, -1 - 20)
    short = play([PAIR, HIGH], "raise 5, look", [100, 20], compare_cost=2)
    assert short.legal(1).kinds == ("fold", "call", "raise")


def test_the_first_rounds_may_forbid_looking_and_comparing():
    table = play([PAIR, HIGH], blind_rounds=1, compare_from_round=3)
    for extra in [set()] * 2 + [{"look"}] * 2 + [{"look", "compare"}] * 2:
        (seat,) = table.to_act
        assert set(table.legal(seat).kinds) == {"fold", "call", "raise"} | extra
        table.act(seat, "call")


def test_max_stake_stops_the_raising():
    table = play([PAIR, HIGH], "call, look", max_stake=10)
    assert table.legal(1)["raise"].values == range(4, 21, 2)
    table.act(1, "raise 20")
    assert table.legal(0).kinds == ("fold", "look", "call", "compare")


def test_max_pot_forces_a_showdown():
    table = play([PAIR, HIGH, FLUSH], "raise 10, call, fold", max_pot=30)
    assert "raise" not in table.legal(0).kinds
    table.act(0, "call")
    assert table.payoffs == (12, -11, -1)
    assert events(table, "showdown") == [{"type": "showdown", "reason": "max_pot"}]
    assert told(table, 2) == cards_of(PAIR, HIGH)
    assert table.view(0)["hand"] == PAIR.split()
    assert table.events()[-1]["category"] == "pair"
    assert play([PAIR, HIGH], max_pot=30).legal(0)["raise"].values[-1] == 28
    assert play([PAIR, HIGH], max_pot=2).payoffs == (1, -1)


def test_twenty_rounds_force_a_showdown():
    table = play([HIGH, PAIR], "call, " * 39)
    assert table.view()["round"] == 20
    table.act(1, "call")
    assert table.payoffs == (-21, 21)
    assert play([HIGH, PAIR], "call, " * 60, max_rounds=None).to_act == (0,)


@pytest.mark.parametrize(
    ("hands", "options", "winner"),
    [
        ([LOW, KINGS, PAIR], {}, 0),
        ([LOW, HIGH, PAIR], {}, 2),
        ([LOW, KINGS, ACES], {}, 0),
        ([LOW, KINGS, PAIR], {"special_235": "aces"}, 1),
    ],
)
def test_235_among_several(hands, options, winner):
    table = play(hands, "call, call, call", max_rounds=1, **options)
    assert table.payoffs == tuple(4 if seat == winner else -2 for seat in range(3))


@pytest.mark.parametrize(
    ("button", "script", "payoffs"),
    [(2, "call, call, fold", (1, 0, -1)), (0, "call, fold, call", (0, 1, -1))],
)
def test_the_odd_chip_goes_left_of_the_button(button, script, payoffs):
    assert play([HIGH, SAME_HIGH, PAIR], script, max_rounds=1, button=button).payoffs == payoffs


def test_the_bonus_is_limited_by_stacks_and_shows_the_hand():
    table = play([HIGH, PAIR, ACES], "fold, fold", [100, 4, 100], trips_bonus=10)
    assert table.payoffs == (-11, -4, 15)
    assert [(e["payer"], e["amount"]) for e in events(table, "bonus")] == [(0, 10), (1, 3)]
    assert told(table, None) == cards_of(ACES)


def test_only_a_winning_hand_gets_its_own_bonus():
    bonuses = {"trips_bonus": 10, "straight_flush_bonus": 5}
    assert play([HIGH, RUN], "fold", **bonuses).payoffs == (-6, 6)
    assert play([ACES, LOW], "compare", **bonuses).payoffs == (-2, 2)
    table = play([ACES, FLUSH], "fold", **bonuses)
    assert (table.payoffs, told(table, None)) == ((-1, 1), set())


def test_tied_winners_share_a_short_payer():
    hands, stacks = [RUN, "9h Th Jh", HIGH, "2s 2d 7c"], [100, 100, 100, 4]
    table = play(hands, "call, call, fold, fold", stacks, max_rounds=1, straight_flush_bonus=5)
    assert table.payoffs == (1 + 5 + 2, 1 + 5 + 1, -11, -4)


def test_only_a_short_stack_may_stake_the_rest():
    assert play([PAIR, HIGH], "raise 10", [100, 10]).legal(1).kinds == ("fold", "look", "all_in")
    assert "孤注一掷" not in play([PAIR, HIGH], "raise 10", [100, 11]).legal(1)
    assert play([PAIR, HIGH], "raise 10", [100, 10], all_in=False).legal(1).kinds == (
        "fold",
        "look",
    )


@pytest.mark.parametrize("third", [FLUSH, SAME_HIGH])
def test_a_short_stack_that_does_not_beat_everyone_is_out(third):
    table = play([LOW, HIGH, third], "raise 10, all_in", [100, 5, 100])
    assert [player["folded"] for player in table.view()["players"]] == [False, True, False]
    table.act(2, "fold")
    assert table.payoffs == (6, -5, -1)


@pytest.mark.parametrize(
    ("script", "payoffs"),
    [
        # Five blind chips match 5 blind or 10 seen; the pair takes the rest, 5 + 10.
        ("raise 10, look, call, all_in", (-11, -21 + 15, 2 + 5 + 10)),
        # Five seen chips match 2 blind or 5 seen; the rest is 8 + 15.
        ("raise 10, look, call, look, all_in", (-11, -21 + 23, 2 + 2 + 5)),
        # The high card has lost, so the side pot of 5 + 5 has one claimant.
        ("raise 10, compare 0, all_in", (-11, -11 + 10, 2 + 5 + 5)),
    ],
)
def test_a_short_stack_wins_what_it_matched(script, payoffs):
    table = play([HIGH, PAIR, FLUSH], script, [100, 100, 6])
    assert table.payoffs == payoffs
    assert told(table, None) == set()


def test_a_whole_stack_that_is_called_is_paid_in_full():
    table = play([FLUSH, PAIR], "all-in, look, call", [21, 100])
    assert table.default(0) == sh.Action("all_in")
    table.act(0, "all_in")
    assert table.payoffs == (41, -41)


def test_a_short_235_must_beat_each_hand():
    table = play([KINGS, PAIR, LOW], "call, call, all_in", [100, 100, 1], compare_from_round=3)
    assert events(table, "lose") == [{"type": "lose", "seat": 2}]


def test_chinese_words():
    hands, stacks = [PAIR, HIGH, FLUSH, LOW, ACES], [100, 100, 100, 100, 3]
    chinese = play(hands, "看牌, 加注8, 跟注, 比牌 1, 弃牌, 孤注一掷", stacks)
    english = play(hands, "look, raise 8, call, compare 1, fold, all_in", stacks)
    assert chinese.events() == english.events()
    assert chinese.payoffs == (-9, -5, -5 + 4 + 2 + 2, -1, 4 + 4 + 2 + 2)


@pytest.mark.parametrize(
    "action",
    [
        *("look", "check", "show", "sideshow", "all_in", "call 6", "raise", "raise 6", "raise 9"),
        *("raise 100", "raise -8", "raise 8.5", "raise nan", "compare", "compare 2", "compare 1"),
        *("compare 9", "compare -1", {"type": "compare", "value": True}),
    ],
)
def test_a_refused_action_changes_nothing(action):
    table = play([PAIR, HIGH, FLUSH, LOW], "raise 3, fold, look")
    before = table.dumps(), table.view(2)
    with pytest.raises(sh.IllegalAction, match="legal: fold, call, raise 8..98"):
        table.act(2, action)
    assert (table.dumps(), table.view(2)) == before


def test_nobody_looks_out_of_turn():
    with pytest.raises(sh.IllegalAction, match="turn of seat 0"):
        play([PAIR, HIGH]).act(1, "look")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"stacks": [9]}, "2 to 8"),
        ({"stacks": [9] * 9}, "2 to 8"),
        ({"stacks": [9, 4], "antes": 5}, r"stacks\[1\]"),
        ({"antes": -1}, "antes"),
        ({"button": 4}, "button"),
        ({"stake": 0}, "stake"),
        ({"stake": 5, "max_stake": 4}, "max_stake"),
        ({"max_pot": 0}, "max_pot"),
        ({"max_rounds": 0}, "max_rounds"),
        ({"blind_rounds": -1}, "blind_rounds"),
        ({"blind_rounds": 3, "max_blind_rounds": 2}, "max_blind_rounds"),
        ({"compare_cost": 3}, "compare_cost"),
        ({"compare_from_round": 0}, "compare_from_round"),
        ({"trips_bonus": -1}, "trips_bonus"),
        ({"a23": "top"}, "a23"),
        ({"lowest_wins": True, "special_235": "trips"}, "contradicts"),
        ({"sideshow": "off"}, "no option"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(sh.ShowhandError, match=message):
        sh.game("zhajinhua", **options)


@pytest.mark.parametrize("option", ["antes", "all_in", "reveal_compared", "max_pot", "lowest_wins"])
def test_options_of_the_wrong_type(option):
    with pytest.raises(TypeError, match=option):
        sh.game("zhajinhua", **{option: 1.5})


def test_a_match_moves_the_button_and_skips_who_cannot_ante():
    match = sh.Match(sh.game("zhajinhua", antes=5), {"a": 50, "b": 9, "c": 50}, sh.Rng(1))
    for seated, first in (("a", "b", "c"), "a"), (("a", "c"), "c"):
        table = match.next_round()
        assert (match.seated, match.seated[table.to_act[0]]) == (seated, first)
        while table.to_act:
            table.act(table.to_act[0], table.default(table.to_act[0]))
    assert match.stacks == {"a": 50 - 5 + 5, "b": 9 - 5, "c": 50 + 10 - 5}


@pytest.mark.parametrize("name", ["zhajinhua", "teen_patti"])
def test_random_rules_keep_chips_and_secrets(name):
    rng = sh.Rng(5)
    variations = {
        **{"antes": [0, 1, 2], "max_stake": [None, 3], "max_pot": [None, None, 40]},
        **{"max_rounds": [None, 3], "blind_rounds": [0, 1], "max_blind_rounds": [None, 2]},
        **{"all_in": [True, True, False], "reveal_compared": [True, False]},
        **{"trips_bonus": [0, 9], "wild": [None, "AK47"], "suit_order": [None, "shcd"]},
    }
    for _ in range(150):
        options = {key: values[rng.below(len(values))] for key, values in variations.items()}
        stacks = [2 + rng.below(30) for _ in range(2 + rng.below(5))]
        table = sh.Table(sh.game(name, stacks=stacks, **options), rng)
        while table.to_act:
            (seat,) = table.to_act
            action = table.legal(seat).sample(rng)
            table.act(seat, table.legal(seat).sample(rng) if action.kind == "fold" else action)
        assert sum(table.payoffs) == 0
        for seat, player in enumerate(table.view()["players"]):
            assert player["stack"] == stacks[seat] + table.payoffs[seat] >= 0
            own = {str(card) for card in table.clone().hands[seat]}
            assert bool(own & told(table, seat)) == bool(player["looked"] or player["showing"])
        assert sh.Table.loads(table.dumps()).events(0) == table.events(0)

"""Teen Patti's own rules; test_zhajinhua.py has those that the games share."""

import pytest

import showhand as sh

TRAIL, SEQUENCE, COLOUR, PAIR = "Ks Kh Kd", "6s 7d 8c", "Qh 8h 4h", "Js Jd 4c"
HIGH, SAME_HIGH = "Qs 9d 6c", "Qd 9s 6h"
TWO_SEEN = "see, chaal, see"


def play(hands, script="", stacks=None, **options):
    game = sh.game("teen_patti", stacks=stacks or [100] * len(hands), **options)
    table = sh.Table(game, deck=" ".join(hands))
    while script:
        action, _, script = script.partition(", ")
        table.act(*table.to_act, action)
    return table


def showing(table, seat):
    return [" ".join(player["showing"]) for player in table.view(seat)["players"]]


def test_blind_players_bet_one_to_two_stakes_and_seen_players_two_to_four():
    table = play([PAIR, HIGH, COLOUR], antes=10)
    assert [n for n in range(100) if f"chaal {n}" in table.legal(0)] == list(range(10, 21))
    table.act(0, "see")
    assert [n for n in range(100) if f"chaal {n}" in table.legal(0)] == list(range(20, 41, 2))
    table.act(0, "chaal 40")
    assert [n for n in range(100) if f"bet {n}" in table.legal(1)] == list(range(20, 41))
    assert table.legal(1).accept("chaal 20") == table.legal(1).accept("chaal") == sh.Action("call")


def test_the_stake_and_the_pot_have_limits():
    table = play([PAIR, HIGH], "raise 2, raise 4", max_stake=5, max_pot=18)
    assert list(table.legal(0)["raise"].values) == [5]
    table.act(0, "raise")
    assert "raise" not in table.legal(1).kinds
    table.act(1, "chaal")
    assert table.payoffs == (1 + 4 + 5, -10)


def test_the_blind_limit_makes_players_look():
    table = play([PAIR, HIGH], "chaal, chaal, chaal, chaal", max_blind_rounds=2)
    assert (table.view(0)["hand"], table.view(1)["hand"]) == (PAIR.split(), [])
    assert table.legal(0)["call"].cost == 2


@pytest.mark.parametrize(
    ("script", "cost"),
    [("chaal", 1), ("see, chaal", 1), (TWO_SEEN, 2), ("chaal, see", None)],
)
def test_who_may_ask_for_a_show(script, cost):
    table = play([PAIR, HIGH], script)
    if cost is None:
        assert table.legal(1).kinds == ("fold", "call", "raise")
        return
    table.act(1, "show")
    assert table.payoffs == (1 + cost, -1 - cost)
    assert showing(table, None) == [PAIR, HIGH]
    assert table.view(1)["hand"] == HIGH.split()


def test_a_show_needs_two_players_left():
    table = play([PAIR, HIGH, COLOUR])
    assert "show" not in table.legal(0)
    table.act(0, "pack")
    table.act(1, "show")
    assert table.payoffs == (-1, -2, 3)
    assert (showing(table, 0), table.view(0)["hand"]) == (["", HIGH, COLOUR], [])


@pytest.mark.parametrize(
    ("asker", "other", "options", "wins"),
    [
        (HIGH, SAME_HIGH, {}, False),
        (SAME_HIGH, HIGH, {}, False),
        (SEQUENCE, COLOUR, {}, True),
        ("Ac 2d 3h", "As Kd Qc", {}, True),
        ("Ac 2d 3h", "As Kd Qc", {"a23": "second"}, False),
        ("2c 3d 5h", TRAIL, {}, False),
        ("2c 3d 5h", TRAIL, {"special_235": "trips"}, True),
        (HIGH, TRAIL, {"lowest_wins": True}, True),
        (PAIR, "8s 9s Ts", {"wild": "AK47"}, True),
    ],
)
def test_who_wins_a_show(asker, other, options, wins):
    assert play([asker, other], "show", **options).payoffs == ((1, -1) if wins else (-2, 2))


@pytest.mark.parametrize(
    ("script", "rule", "allowed"),
    [
        (TWO_SEEN, "both_seen", True),
        (TWO_SEEN, "all_seen", False),
        (TWO_SEEN + ", chaal, see", "all_seen", True),
        (TWO_SEEN, "off", False),
        ("chaal, see", "both_seen", False),
        ("see, chaal", "both_seen", False),
        ("see, chaal, pack, see", "both_seen", False),
    ],
)
def test_who_may_ask_for_a_sideshow(script, rule, allowed):
    table = play([PAIR, HIGH, COLOUR], script, sideshow=rule)
    assert ("sideshow" in table.legal(*table.to_act)) == allowed


def test_a_sideshow_goes_to_the_previous_player_still_in():
    table = play([PAIR, HIGH, COLOUR, TRAIL], "see, chaal, pack, see, sideshow")
    assert table.events()[-1] == {"type": "ask_sideshow", "seat": 2, "amount": 2, "opponent": 0}
    view = sh.Table.loads(table.dumps()).view()
    assert (view["to_act"], view["phase"], view["asker"]) == ([0], "sideshow", 2)
    assert table.clone().legal(0).kinds == ("accept", "refuse")
    with pytest.raises(sh.IllegalAction, match="legal: accept, refuse"):
        table.act(0, "chaal")


def test_a_refused_sideshow_is_a_call():
    table = play([PAIR, HIGH, COLOUR], TWO_SEEN + ", sideshow")
    table.act(0, table.default(0))
    assert table.events()[-1] == {"type": "refuse", "seat": 0}
    assert (table.to_act, table.view()["pot"], table.view()["asker"]) == ((2,), 3 + 2 + 2, None)
    assert showing(table, 0) == showing(table, 1) == ["", "", ""]


@pytest.mark.parametrize(("asker", "loser"), [(PAIR, 0), (SAME_HIGH, 1), ("2c 3d 7h", 1)])
def test_an_accepted_sideshow_is_private(asker, loser):
    table = play([HIGH, asker, COLOUR], TWO_SEEN + ", sideshow, accept")
    assert (table.events()[-1], table.to_act) == ({"type": "lose", "seat": loser}, (2,))
    assert (showing(table, 0), showing(table, 1)) == (["", asker, ""], [HIGH, "", ""])
    assert showing(table, 2) == showing(table, None) == ["", "", ""]
    assert not any("cards" in event for event in table.events(2))


def test_a_sideshow_may_tell_only_the_result():
    table = play([HIGH, PAIR, COLOUR], TWO_SEEN + ", sideshow, accept", reveal_compared=False)
    assert showing(table, 0) == showing(table, 1) == ["", "", ""]


def test_a_sideshow_that_fills_the_pot_is_answered_before_the_showdown():
    table = play([HIGH, SAME_HIGH, "2c 3d 7h"], TWO_SEEN + ", sideshow, accept", max_pot=7)
    assert table.payoffs == (4, -3, -1)


def test_a_short_player_waits_while_the_others_play_on():
    script = "see, raise 20, all_in, chaal, chaal"
    table = play([HIGH, TRAIL, PAIR], script, [100, 8, 100], antes=5)
    assert (table.to_act, table.view(1)["hand"]) == ((2,), [])
    table.act(2, "show")
    # Three blind chips match 6 of seat 0's 40 and 3 of seat 2's 20.
    assert table.payoffs == (-45, 5 + 5 + 6 + 3, -25 + 34 + 17)
    assert showing(table, None) == [HIGH, TRAIL, PAIR]


def test_the_last_player_betting_must_still_beat_a_short_one():
    script = "raise 10, all_in, chaal, pack"
    assert play([TRAIL, PAIR, HIGH], script, [99, 8, 99], antes=5).payoffs == (-15, 16, -15 + 14)
    assert play([TRAIL, HIGH, PAIR], script, [99, 8, 99], antes=5).payoffs == (-15, -8, 23)


def test_each_short_player_has_a_pot():
    table = play([HIGH, TRAIL, PAIR], "raise 20, all_in, all_in", [100, 13, 18], antes=10)
    wins = [(e["pot"], e["seat"], e["amount"]) for e in table.events() if e["type"] == "win"]
    assert wins == [(0, 1, 3 * 13), (1, 2, 2 * 5), (2, 0, 12)]


def test_a_short_player_who_ties_splits_the_main_pot():
    table = play([HIGH, SAME_HIGH], "raise 20, all_in", [100, 13], antes=10)
    assert table.payoffs == (0, 0)


def test_seventeen_can_play():
    table = sh.Table(sh.game("teen_patti", stacks=[5] * 17), sh.Rng(1))
    for seat in range(16):
        table.act(seat, table.default(seat))
    assert table.payoffs == (*[-1] * 16, 16)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"stacks": [5] * 18}, "2 to 17"),
        ({"sideshow": "always"}, "both_seen, all_seen, off"),
        ({"compare_cost": 2}, "no option"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(sh.ShowhandError, match=message):
        sh.game("teen_patti", **options)

"""吹牛, by the rules in docs/games/cheat.md."""

from math import comb

import pytest

import showhand as sh
from showhand.engine.conformance import check_game


def table_of(first, **options):
    """Seat 0 leads, and holds those cards."""
    return sh.Table(sh.game("cheat", **options), sh.Rng(1), deck=first)


def lay(table, action, challengers=()):
    table.act(table.to_act[0], action)
    for seat in reversed(table.to_act):
        table.act(seat, "challenge" if seat in challengers else "accept")


def sizes(table):
    return [player["cards"] for player in table.view()["players"]]


@pytest.mark.parametrize(
    ("cards", "options", "after", "leader"),
    [
        ("7s 7h", {}, [11, 13, 15, 13], 0),
        ("7s 8h", {}, [13, 13, 13, 13], 2),
        ("7s X1", {"jokers": True}, [12, 14, 15, 13], 0),
        ("7s 7s 7h 7h 7d", {"decks": 2}, [21, 26, 31, 26], 0),
    ],
)
def test_the_nearest_challenger_or_the_liar_takes_the_pile(cards, options, after, leader):
    table = table_of(cards, **options)
    lay(table, f"claim 7 {cards}", challengers=(2, 3))
    assert (sizes(table), table.to_act) == (after, (leader,))


def test_only_the_latest_cards_are_shown():
    rest = " ".join(rank + "s" for rank in "23456789TJQK")
    table = table_of(f"Kd {rest} 7c")
    lay(table, "claim 7 Kd")
    lay(table, "play 7c", challengers=[3])
    assert {"Kd", "7c"} <= set(table.view(3)["hand"])
    knows = [sh.Card("Kd") in table.clone().seen(seat) for seat in (0, 1, 2, 3, None)]
    assert knows == [True, False, False, True, False]
    assert "Kd" not in table.export(2)


def test_when_all_pass_the_pile_goes_and_the_last_to_lay_leads():
    table = table_of("Kd")
    lay(table, "claim 10 Kd")
    table.act(1, "pass")
    lay(table, "play " + table.view(2)["hand"][0])
    for seat in (3, 0):
        table.act(seat, "pass")
    assert table.legal(1).kinds == ("pass", "play")
    table.act(1, "pass")
    assert (table.to_act, table.legal(2).kinds, sum(sizes(table))) == ((2,), ("claim",), 50)


@pytest.mark.parametrize(
    ("rank", "challengers", "payoffs"),
    [("9", [], (3, -1, -1, -1)), ("3", [1], (3, -1, -1, -1)), ("9", [1], None)],
)
def test_the_last_play_must_survive(rank, challengers, payoffs):
    table = table_of("3c")
    others = [card for card in table.view(0)["hand"] if card != "3c"]
    for start in (0, 4, 8):
        lay(table, "claim 2 " + " ".join(others[start : start + 4]))
        for seat in (1, 2, 3):
            table.act(seat, "pass")
    lay(table, f"claim {rank} 3c", challengers)
    assert table.payoffs == payoffs


def test_ascending_claims_go_round_and_nobody_passes():
    table, ranks = table_of("2c", ascending=True, challengers="next"), ""
    for turn in range(15):
        seat = turn % 4
        assert (table.to_act, table.legal(seat).kinds) == ((seat,), ("play",))
        ranks += table.view()["rank"]
        lay(table, table.default(seat), challengers=range(turn % 3))
    assert ranks == "A23456789TJQKA2"


def test_the_claims_are_counted_and_not_listed():
    assert len(table_of("2c").legal(0)) == 13 * sum(comb(13, size) for size in range(1, 5))


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_odd_cards_go_to_those_after_the_dealer(players):
    whole, odd = divmod(52, players)
    table = sh.Table(sh.game("cheat", players=players, button=0))
    assert sizes(table) == [whole + (0 < seat <= odd) for seat in range(players)]


def test_a_game_that_would_go_round_for_ever_is_void():
    table = table_of("2c")
    while table.to_act:
        card = table.view(table.to_act[0])["hand"][0]
        lay(table, f"claim {'2' if card[0] == 'A' else 'A'} {card}", challengers=range(4))
    assert (table.payoffs, table.events()[-1]) == ((0,) * 4, {"type": "void", "plays": 1000})


@pytest.mark.parametrize(
    "options",
    [{"ascending": True}, {"decks": 2, "jokers": True, "players": 6}, {"challengers": "next"}],
    ids=str,
)
def test_house_rules_conform_and_bots_finish(options):
    check_game(sh.game("cheat", max_plays=6, **options), rounds=1)
    game = sh.game("cheat", **options)
    for number in range(3):
        assert any(sh.sim.play_round(game, ["sensible"] * game.seats, number, 1).payoffs)

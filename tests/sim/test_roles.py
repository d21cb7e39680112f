"""Results by team and by role, and which cards, boards and levels a match plays."""

import math
import statistics
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest

import showhand as sh
from showhand.sim import play_round, simulate
from showhand.sim.bots import levels


def first(view, legal):
    return next(iter(legal))


def any_one(view, legal, rng):
    return legal.sample(rng)


def hands(table):
    return tuple(card for seat, cards in table.steps() if seat is None for card in cards)[:8]


def ratio_error(pairs):
    """The delta method's, for a sum of gains over a sum of counts."""
    mean = sum(gain for gain, _ in pairs) / sum(count for _, count in pairs)
    spread = statistics.stdev(gain - mean * count for gain, count in pairs)
    return spread / math.sqrt(len(pairs)) / statistics.mean(count for _, count in pairs)


def test_roles_match_a_plain_loop():
    bots, seen = ["sensible", "random", "random"], defaultdict(lambda: defaultdict(list))
    for number in range(60):
        table = play_round("doudizhu", bots, number, 3)
        landlord = table.view()["landlord"]
        for seat, payoff in enumerate(table.payoffs if landlord is not None else ()):
            role = "landlord" if seat == landlord else "peasant"
            for bot in (None, (seat - number) % 3):
                seen[bot, role][number // 3].append(payoff)
    found = simulate("doudizhu", bots, 60, 3)
    assert len(seen) == 8
    for (bot, role), rotations in seen.items():
        score = (found.roles if bot is None else found.bot_roles[bot])[role]
        payoffs = [payoff for rotation in rotations.values() for payoff in rotation]
        gains = [(sum(rotation), len(rotation)) for rotation in rotations.values()]
        wins = [(sum(p > 0 for p in rotation), len(rotation)) for rotation in rotations.values()]
        assert (score.mean, score.rounds) == (statistics.mean(payoffs), len(payoffs))
        assert score.win_rate == statistics.mean(payoff > 0 for payoff in payoffs)
        assert score.std_error == pytest.approx(ratio_error(gains))
        assert score.win_rate_error == pytest.approx(ratio_error(wins))
    with ThreadPoolExecutor(2) as pool:
        assert simulate("doudizhu", bots, 60, 3, pool) == found


def test_a_roles_error_matches_the_spread_over_seeds():
    game = sh.game("niuniu", stacks=[200, 200], banker="bid", max_bet=2)
    runs = [simulate(game, ["random"] * 2, 40, seed).bot_roles[0]["banker"] for seed in range(80)]
    spread = statistics.stdev(run.mean for run in runs)
    assert 0.75 < spread / statistics.mean(run.std_error for run in runs) < 1.25


def test_the_bankers_edge_shows_though_every_bot_breaks_even():
    found = simulate(sh.game("niuniu", banker_wins_ties=True), ["sensible"] * 4, 1000, 1)
    banker, player = found.roles["banker"], found.roles["player"]
    assert (found.mean, found.teams) == ((0,) * 4, {})
    assert banker.mean == pytest.approx(-3 * player.mean)
    assert banker.interval[0] > 0


@pytest.mark.parametrize(
    ("name", "seats"),
    [
        ("bridge", {"declarer": 1, "dummy": 1, "defender": 2}),
        ("cutthroat_bridge", {"declarer": 1, "defender": 2}),
        ("honeymoon_bridge", {"declarer": 1, "defender": 1}),
        ("shengji", {"banker": 1, "partner": 1, "attacker": 2}),
        ("napoleon", {"napoleon": 1, "secretary": 1, "defender": 3}),
        ("niuniu", {"banker": 1, "player": 3}),
    ],
)
def test_the_roles_of_a_game_share_out_its_seats_and_its_payoffs(name, seats):
    found = simulate(name, ["random"] * sh.game(name).seats, 10, 2)
    leader, *_, rest = found.roles.values()
    assert list(found.roles) == list(seats)
    assert sum(score.rounds for score in found.roles.values()) == leader.rounds * sum(
        seats.values()
    )
    assert sum(score.mean * score.rounds for score in found.roles.values()) == pytest.approx(0)
    assert leader.win_rate + rest.win_rate == pytest.approx(1, abs=0.2)
    if name in ("bridge", "shengji"):
        assert [score.mean for score in found.roles.values()] == [leader.mean] * 2 + [-leader.mean]
    assert all(f"role.{role}" in sh.engine.game_descriptor(name).phrases for role in seats)


def test_rounds_that_are_passed_out_have_no_roles_and_one_rotation_has_no_error():
    found = simulate("doudizhu", [lambda view, legal: "pass"] * 3, 6, 1)
    assert (found.roles, found.bot_roles) == ({}, ({},) * 3)
    assert simulate("niuniu", ["random"] * 4, 4, 1).roles["banker"].std_error == math.inf


def test_a_team_has_the_result_of_its_partners():
    found = simulate("bridge", ["sensible", "random"] * 2, 8, 1)
    assert list(found.teams) == [(0, 2), (1, 3)]
    for team, score in found.teams.items():
        assert (score.mean, score.rounds) == (found.mean[team[1]], 16)
        assert score.std_error == pytest.approx(found.std_error[team[0]])
        assert score.win_rate == found.behaviour[team[0]].rates["won"]


@pytest.mark.parametrize(
    ("name", "bots", "times"),
    [
        ("bridge", [first, "random", any_one, "random"], 2),
        ("bridge", [first] * 4, 1),
        ("big_two", [first, any_one] * 2, 2),
        ("big_two", [first, first, first, any_one], 4),
        ("holdem", ["random"] * 4, 4),
    ],
)
def test_a_deal_is_played_until_it_would_repeat(name, bots, times):
    deals = Counter(hands(play_round(name, bots, number, 1)) for number in range(8))
    assert list(deals.values()) == [times] * (8 // times)


def test_the_places_of_one_bot_share_its_result():
    bots = ["sensible", first] * 2
    rounds = [play_round("big_two", bots, number, 1).payoffs for number in range(8)]
    total = sum(sum(payoffs[number % 2 :: 2]) for number, payoffs in enumerate(rounds))
    assert simulate("big_two", bots, 8, 1).mean == (total / 16, -total / 16) * 2


def test_every_bot_has_every_seat_on_each_of_sixteen_boards():
    def passes(view, legal):
        seen[view["board_number"], view["seat"]] += 1
        dealers.add((view["board_number"], view["button"]))
        return "pass"

    for duplicate in (True, False):
        seen, dealers = Counter(), set()
        simulate("bridge", [passes, first, first, first], 64, 1, duplicate=duplicate)
        assert seen.keys() == {(board, seat) for board in range(1, 17) for seat in range(4)}
        assert dealers == {(board, (board - 1) % 4) for board in range(1, 17)}


@pytest.mark.parametrize("name", ["guandan", "shengji"])
def test_levels_vary_unless_one_is_chosen(name):
    def level(game, number, **more):
        def stops(view, legal):
            raise KeyError

        with pytest.raises(sh.sim.BotError) as failure:
            play_round(game, [stops] * 4, number, 1, **more)
        return sh.Table.loads(failure.value.record).game.level

    assert "".join(level(name, number) for number in range(0, 56, 4)) == "23456789TJQKA2"
    assert level(name, 20, vary=False) == level(sh.game(name, other_level="2"), 20) == "2"
    assert level(sh.game(name, level="K"), 20) == "K"


@pytest.mark.parametrize("name", ["guandan", "shengji", "bridge"])
def test_a_built_in_bot_that_was_made_for_the_first_level_or_board_plays_any(name):
    game = sh.engine.game_descriptor(name).variants(sh.game(name))[5]
    table, sensible = sh.Table(game, sh.Rng(1)), sh.sim.bot("sensible", game)
    pairs = [(sh.sim.bot(level, name), sh.sim.bot(level, game)) for level in levels(game)]
    while table.to_act:
        asked = table.view(seat := table.to_act[0]), table.legal(seat)
        for usual, own in pairs if table.step % 12 == 1 else ():
            assert usual(*asked, sh.Rng(1)) == own(*asked, sh.Rng(1))
        table.act(seat, sensible(*asked, sh.Rng(1)))

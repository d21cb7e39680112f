"""斗地主's house rules at a table. The sums are worked out by hand."""

from collections import Counter
from functools import partial
from itertools import product

import pytest
from test_doudizhu import COUNTER, HANDS, KITTY, PASSES, SWEEP, after as after_with_springs

import showhand as sh
from playing import act
from showhand.engine.conformance import check_game
from showhand.engine.protocol import MOST_CHIPS
from showhand.games.doudizhu import scoring

EVERYTHING = {
    "bidding": "rob",
    "doubling": True,
    "open_hand": True,
    "wild": 1,
    "max_multiplier": 64,
}
LOSING = ("play 3c", *COUNTER)  # seat 0 is the landlord, and seat 1 goes out with two bombs

after = partial(after_with_springs, spring=False)  # so that each sum has one rule's doublings


def told(table, lang="en", seat=0):
    return "\n".join(sh.narrate(table, seat, lang))


def facts(table, lang="en", seat=None):
    narrator = sh.engine.game_descriptor(table.game)._narrator(table.game, lang)
    narrator.lines(table.events(seat))
    return list(narrator.story.facts(table.view(seat)))


def with_wild(*turned, **options):
    """Seat 0 is the landlord at 3."""
    table = sh.Table(sh.game("doudizhu", **{"wild": 1} | options), manual=True)
    table.deal(" ".join(HANDS))
    table.act(0, "bid 3")
    for cards in (KITTY, *turned):
        table.deal(cards)
    return table


@pytest.mark.parametrize(
    ("calls", "landlord", "multiplier"),
    [
        ("叫地主 不抢 不抢", 0, 1),
        ("叫地主 抢地主 不抢 不抢", 1, 2),
        ("call rob rob pass", 2, 4),
        ("call pass rob rob", 0, 4),
        ("叫 抢 搶地主 搶", 0, 8),
        ("不叫 call rob pass", 2, 2),
        ("不叫 call rob rob", 1, 4),
        ("pass call pass", 1, 1),
        ("pass pass call", 2, 1),
    ],
)
def test_robbing(calls, landlord, multiplier):
    assert after(*calls.split()[:-1], bidding="rob").view()["phase"] == "bidding"
    view = after(*calls.split(), bidding="rob").view()
    assert (view["landlord"], view["to_act"]) == (landlord, [landlord])
    assert (view["bid"], view["multiplier"]) == (1, multiplier)


def test_only_the_caller_robs_back_and_nobody_bids_points():
    assert after("pass", "call", "rob", bidding="rob").to_act == (1,)
    for before, wrong in ([], "rob"), ([], "bid 1"), ([], "不抢"), (["call"], "call"):
        with pytest.raises(sh.IllegalAction, match="not possible"):
            after(*before, wrong, bidding="rob")
    assert after("pass", *PASSES, bidding="rob").payoffs == (0, 0, 0)
    assert after("pass", *PASSES, bidding="rob", all_pass="forced").view()["landlord"] == 0


@pytest.mark.parametrize("doubles", list(product((1, 2), repeat=3)))
def test_a_peasants_double_is_its_own_and_the_landlords_is_for_both(doubles):
    words = ["加倍" if times == 2 else "不加倍" for times in doubles]
    own, left, right = doubles
    table = after("bid 3", *words, *SWEEP, doubling=True)
    assert table.payoffs == (3 * own * (left + right), -3 * own * left, -3 * own * right)


def test_doubles_are_sealed_and_come_in_any_order():
    table = after("bid 3", doubling=True)
    assert (table.to_act, table.view()["kitty"]) == ((0, 1, 2), KITTY.split())
    heard = table.events(0)
    table.act(2, "double")
    table.act(0, table.default(0))
    assert table.events(0) == heard
    assert [table.view(seat)["players"][2]["doubled"] for seat in (None, 0, 2)] == [0, 0, 1]
    table.act(1, "pass")
    assert [event["type"] for event in table.events()[-3:]] == ["no_double", "no_double", "double"]
    assert (table.to_act, table.view()["moves"]) == ((0,), [])


def test_an_open_hand_doubles_once_and_only_before_the_lead():
    table = after("bid 3", "明牌", open_hand=True)
    assert table.legal(0).kinds == ("play",)
    table.act(0, "play 33")
    assert [p["showing"] for p in table.view(1)["players"]] == [table.view(0)["hand"], [], []]
    assert after("bid 3", "open", *SWEEP, open_hand=True).payoffs == (12, -6, -6)
    assert after("bid 3", *SWEEP, open_hand=True).payoffs == (6, -3, -3)
    assert after("bid 3", open_hand=True).default(0).kind == "play"
    for late in (["play 3c"], ["play 3c", *PASSES]):
        assert "open" not in after("bid 3", *late, open_hand=True).legal(len(late) % 3)
    assert "明牌" not in after("bid 3").legal(0)


@pytest.mark.parametrize(
    ("cap", "left", "right"), [(None, 16, 8), (12, 12, 8), (4, 4, 4), (1, 1, 1)]
)
def test_the_cap_bounds_every_doubling_and_not_the_bid(cap, left, right):
    doubles = ("double", "double", "pass")
    table = after("bid 3", *doubles, *LOSING, doubling=True, max_multiplier=cap, stake=10)
    assert table.payoffs == (-30 * (left + right), 30 * left, 30 * right)
    assert table.view()["multiplier"] == min(4, cap or 4)
    assert max(event.get("multiplier", 1) for event in table.events()) == min(4, cap or 4)


@pytest.mark.parametrize(
    ("plays", "stacks", "payoffs"),
    [
        (SWEEP, [1, 2, 100], (8, -2, -6)),
        (LOSING, [36, 1, 1], (-36, 12, 24)),
        (LOSING, [30, 1, 1], (-30, 10, 20)),
        (LOSING, [11, 1, 1], (-11, 4, 7)),  # the odd chip goes to the one who went out
        (LOSING, [1, 1, 1], (-1, 1, 0)),
    ],
)
def test_nobody_loses_more_than_a_stack(plays, stacks, payoffs):
    table = after("bid 3", "pass", "pass", "double", *plays, doubling=True, stacks=stacks)
    assert table.payoffs == payoffs
    assert ("only" in told(table)) == (stacks[0] != 36)


def test_no_doublings_take_a_payoff_past_the_most_chips():
    times = scoring.multipliers(3 + 1 + 13, (0, 1, 2), 0, None)  # robs, an open hand and bombs
    assert scoring.payoffs(scoring.MOST_STAKE, times, 0, 0, None)[0] == MOST_CHIPS


def test_a_match_is_for_points_unless_there_are_stacks():
    deck = " ".join((*HANDS, KITTY))
    points = sh.Match("doudizhu")
    act(points.next_round(deck=deck), "bid 3", *SWEEP)
    assert points.stacks == {0: 12, 1: -6, 2: -6}
    assert not points.next_round().game.for_chips
    chips = sh.Match(sh.game("doudizhu", stacks=[10, 2, 10]))
    act(chips.next_round(deck=deck), "bid 3", *SWEEP)
    with pytest.raises(sh.ShowhandError, match="cannot be played by 2"):
        chips.next_round()
    chips.rebuy(1, 5)
    assert sh.Match.loads(chips.dumps()).next_round().game.stacks == (18, 5, 4)


@pytest.mark.parametrize(("plays", "winner"), [(SWEEP, 0), (LOSING, 1)])
def test_the_winner_bids_first(plays, winner):
    match = sh.Match(sh.game("doudizhu", winner_bids_first=True))
    act(match.next_round(deck=" ".join((*HANDS, KITTY))), "bid 3", *plays)
    match = sh.Match.loads(match.dumps())
    assert match.next_round().to_act == (winner,)
    act(match.table, "pass", *PASSES)
    assert match.next_round().to_act == (winner + 1,)


def test_the_plain_game_is_shown_as_it_was_released():
    table = after("bid 3")
    assert table.view()["players"][0].keys() == {"cards", "played", "showing"}
    assert facts(table) == ["Seat 0 leads", "Bid 3"]


def test_the_servers_tables_stay_for_points():
    settings = pytest.importorskip("showhand.server.settings")
    settings = settings.Settings.read("host", {"game": "doudizhu", "options": EVERYTHING})
    assert (settings.buy_in, settings.rules.stacks) == (0, None)


def test_a_wild_rank_that_comes_twice_is_drawn_again():
    table = with_wild("7s", "7c", wild=2)
    assert (table.to_deal, table.view()["wild"]) == (1, ["7"])
    with pytest.raises(sh.CardError, match="X1"):
        table.deal("X1")
    table.deal("3d")
    assert (table.to_act, table.view()["wild"]) == ((0,), ["3", "7"])


def test_each_rank_is_as_likely_to_be_wild():
    game, rng, drawn = sh.game("doudizhu", wild=2), sh.Rng(1), [Counter(), Counter()]
    for _ in range(2600):
        table = sh.Table(game, rng)
        table.act(0, "bid 3")
        ranks = [e["rank"] for e in table.events() if e["type"] == "wild" and not e["again"]]
        for counts, rank in zip(drawn, ranks, strict=True):
            counts[rank] += 1
    for counts in drawn:  # chi-squared with 12 degrees of freedom, at p = 0.001
        assert sum((counts[rank] - 200) ** 2 / 200 for rank in "3456789TJQKA2") < 32.9


def test_a_fair_round_with_wild_ranks_replays():
    table = sh.Table(sh.game("doudizhu", wild=2), fair=sh.FairDeal())
    table.act(0, "bid 3")
    assert sh.Table.loads(table.dumps()).view(0) == table.view(0)


@pytest.mark.parametrize(
    ("action", "kind", "strength"),
    [
        ("play 8c", "solo", 5),
        ("play 3c 8c", "pair", 0),
        ("play 3c 3d 3h 8c", "bomb", -13),
        ("play 1 3c 3d 3h 8c", "trio_with_solo", 0),
        ("play 4c 5c 6c 7c 8c", "solo_chain", 5),
        ({"type": "play", "value": 1, "cards": "45678"}, "solo_chain", 4),
        ("play 3c 3d 4c 4d 8c", "trio_with_pair", 1),
    ],
)
def test_a_reading_is_declared_or_else_the_likeliest(action, kind, strength):
    table = with_wild("8s")
    table.act(0, action)
    view = sh.Table.loads(table.dumps()).view()
    assert (view["to_beat"]["kind"], view["to_beat"]["strength"]) == (kind, strength)
    assert view["multiplier"] == 1 + (kind == "bomb")


def test_an_answer_takes_the_reading_that_beats_the_table():
    table = with_wild("Ks")
    act(table, "play 333444")
    with pytest.raises(sh.IllegalAction, match="does not beat"):
        table.act(1, {"type": "play", "value": 0, "cards": "TTJJKK"})
    table.act(1, "play TTJJKK")
    assert table.view()["to_beat"]["kind"] == "trio_chain"


def test_the_others_hands_stay_hidden_after_a_rank_is_drawn():
    """Conformance stops disguising cards at the draw."""
    tables = [with_wild("8s"), sh.Table(sh.game("doudizhu", wild=1), manual=True)]
    tables[1].deal(" ".join((HANDS[0], HANDS[2], HANDS[1])))
    tables[1].act(0, "bid 3")
    tables[1].deal(KITTY)
    tables[1].deal("8c")
    for table in tables:
        act(table, "play 38", *PASSES)
    one, other = ((t.view(0), t.events(0), t.legal(0).to_json()) for t in tables)
    assert one == other


def test_the_story_and_the_facts():
    table = after("不叫", "叫地主", "不抢", "加倍", "不加倍", "不加倍", "明牌", **EVERYTHING)
    for word in (
        "座位0 不叫",
        "座位1 叫地主",
        "座位2 不抢",
        "座位0 加倍",
        "座位2 不加倍",
        "座位1 明牌",
    ):
        assert word in told(table, "zh-Hans")
    assert facts(table)[1:] == [
        *("Seat 1 leads", "Multiplier at most x64", "The landlord plays face up")
    ]
    table = with_wild("8s")
    table.act(0, "play 3338")
    assert facts(table)[:2] == ["Wild: 8", "To beat: Seat 0's bomb with wild cards, 3 high"]
    assert "軟炸，當 3" in told(table, "zh-Hant")


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"bidding": "grab"}, sh.ShowhandError, "bidding"),
        ({"wild": 3}, sh.ShowhandError, "wild"),
        ({"wild": "7"}, TypeError, "wild"),
        ({"doubling": "yes"}, TypeError, "doubling"),
        ({"max_multiplier": 0}, sh.ShowhandError, "max_multiplier"),
        ({"stacks": [5, 5]}, sh.ShowhandError, "3 entries, not 2"),
        ({"stacks": [5, 0, 5]}, sh.ShowhandError, r"stacks\[1\]"),
    ],
)
def test_bad_options(options, error, message):
    with pytest.raises(error, match=message):
        sh.game("doudizhu", **options)


@pytest.mark.parametrize(
    "options",
    [
        EVERYTHING,
        {"bidding": "rob", "doubling": True, "open_hand": True, "stacks": [1, 9, 40], "stake": 3},
        {"wild": 2, "any_kickers": True, "spring": True, "all_pass": "forced"},
    ],
)
def test_conformance(options):
    check_game(sh.game("doudizhu", **options), rounds=1, seed=1)


def test_the_bot_uses_every_rule_and_beats_random_play():
    game = sh.game("doudizhu", **EVERYTHING | {"wild": 2})
    bot, rng, kinds = sh.sim.bot("sensible", game), sh.Rng(1), set()
    for _ in range(150):
        table = sh.Table(game, rng)
        while table.to_act and not table.view()["moves"]:
            seat = table.to_act[0]
            table.act(seat, bot(table.view(seat), table.legal(seat), rng))
        kinds |= {event["type"] for event in table.events()}
    assert kinds >= {"call", "rob", "pass", "double", "no_double", "open"}
    result = sh.sim.simulate(game, ["sensible", "random", "random"], rounds=90, seed=1)
    assert result.interval[0][0] > 0


@pytest.mark.parametrize(("name", "value"), [("max_multiplier", 1), ("stacks", [1, 1, 1])])
def test_an_environments_rewards_are_capped(name, value):
    rl = pytest.importorskip("showhand.sim.rl")
    env = rl.env(sh.game("doudizhu", stake=5, **{name: value}))
    env.reset(seed=1)
    while not any(env.terminations.values()):
        env.step(env.observe(env.agent_selection)["action_mask"].nonzero()[0][-1])
    assert max(map(abs, env.rewards.values())) in ((1, 2) if name == "stacks" else (30,))

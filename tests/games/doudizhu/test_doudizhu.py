"""斗地主 at a table: bidding, refusals and scoring."""

import pytest

import showhand as sh
from playing import act, finish, refused
from showhand.engine.conformance import check_game
from showhand.reference import doudizhu as twin

HANDS = (
    "3c 3d 3h 4c 4d 4h 5c 5d 5h 6c 6d 6h 7c 7d 7h 8c 8d",
    "9c 9d 9h 9s Tc Td Th Jc Jd Jh Qc Qd Qh Kc Kd X1 X2",
    "3s 4s 5s 6s 7s 8s Ts Js Qs Kh Ks Ac Ad Ah As 2c 2d",
)
KITTY = "8h 2h 2s"
PLANE = "play 3c 3d 3h 4c 4d 4h 5c 5d 5h 6c 6d 6h"
PASSES = ("pass", "pass")
SWEEP = (f"{PLANE} 7c 7d 7h 8c 8d 8h", *PASSES, "play 2h 2s")
COUNTER = (
    *("play 9c 9d 9h 9s", *PASSES, "play X1 X2", *PASSES),
    *("play Tc Td Th Jc Jd Jh Qc Qd Qh", *PASSES, "play Kc Kd"),
)


def after(*actions, **options):
    table = sh.Table(sh.game("doudizhu", **options), deck=" ".join((*HANDS, KITTY)))
    return act(table, *actions)


@pytest.mark.parametrize(
    ("calls", "options", "landlord", "bid"),
    [
        (["bid 3"], {}, 0, 3),
        (["bid 3"], {"button": 0}, 1, 3),
        (["bid 1", "bid 2", "pass"], {}, 1, 2),
        (["pass", "pass", "bid 1"], {}, 2, 1),
        (["bid 1", *PASSES], {"rebid": True}, 0, 1),
        (["pass", "pass", "bid 1", "bid 2", *PASSES], {"rebid": True}, 0, 2),
        (["pass"] * 3, {"all_pass": "forced", "button": 1}, 2, 1),
        (["不叫", "叫 1", "两分"], {}, 2, 2),
    ],
)
def test_bidding(calls, options, landlord, bid):
    assert after(*calls[:-1], **options).view()["kitty"] == []
    view = after(*calls, **options).view()
    assert (view["landlord"], view["bid"], view["to_act"]) == (landlord, bid, [landlord])
    assert view["kitty"] == KITTY.split()
    assert [p["cards"] for p in view["players"]] == [17 + 3 * (s == landlord) for s in range(3)]


@pytest.mark.parametrize("rebid", [False, True])
def test_three_passes_void_the_round_and_show_nothing(rebid):
    table = after("pass", *PASSES, rebid=rebid)
    assert table.payoffs == (0, 0, 0)
    assert [player["showing"] for player in table.view()["players"]] == [[], [], []]


@pytest.mark.parametrize(
    ("actions", "options", "share"),
    [
        (["bid 3", *SWEEP], {}, 3 * 2),
        (["bid 3", *SWEEP], {"spring": False}, 3),
        (["bid 2", *PASSES, *SWEEP], {"stake": 5}, 5 * 2 * 2),
        (["bid 3", "play 2h", *COUNTER], {"spring": False}, -3 * 2 * 2),
        (["bid 3", "play 2h", *COUNTER], {}, -3 * 2 * 2 * 2),
        (["bid 3", "play 2h", *PASSES, "play 2s", *COUNTER], {}, -3 * 2 * 2),
        (
            [
                *("bid 3", "play 2h", "pass", "play Ac Ad Ah As", *PASSES),
                *("play 3s", "play 2s", *PASSES, SWEEP[0]),
            ],
            {},
            3 * 2,
        ),
    ],
)
def test_scoring(actions, options, share):
    assert after(*actions, **options).payoffs == (2 * share, -share, -share)


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        (["bid 2"], "bid 2", "2 is not allowed"),
        (["bid 2"], "一分", "not possible now"),
        ([], "bid 4", "4 is not allowed"),
        ([], "play 3c", "not possible now"),
        (["bid 3"], "pass", "leads cannot pass"),
        (["bid 3"], "play", "takes cards"),
        (["bid 3"], "play 3s", "3s is not in the hand"),
        (["bid 3"], "play 3c 4c", "3c 4c is not a play"),
        (["bid 3", "play 2h"], "play Kc", "solo Kc does not beat solo 2h"),
        (["bid 3", "play 3c"], "play Kc Kd", "pair Kc Kd does not beat solo 3c"),
        (["bid 3", "play 3c", "play X1 X2"], "出 Ac Ad Ah As", "does not beat rocket"),
        (["bid 3", "play 3c", "play X1 X2"], "play 2h", "2h is not in the hand"),
        (["bid 3", "play 3c", "play X1 X2"], "play 3s 4s", "is not a play"),
    ],
)
def test_refusals_give_the_reason_and_change_nothing(before, action, reason):
    assert reason in str(refused(after(*before), action))


def test_two_passes_return_the_lead():
    assert after("三分", "出 3c", "不要").view()["to_beat"]["cards"] == ["3c"]
    table = after("三分", "出 3c", "不要", "过")
    assert (table.view()["to_beat"], table.legal(0).kinds) == (None, ("play",))
    assert str(table.default(0)) == "play 3d"


def test_the_number_picks_a_reading():
    for number, kind in (("", "trio_chain"), (" 2", "plane_with_solos")):
        table = after("bid 3", PLANE.replace("play", f"play{number}"), any_kickers=True)
        assert sh.Table.loads(table.dumps()).view()["to_beat"]["kind"] == kind


@pytest.mark.parametrize("any_kickers", [False, True])
def test_random_rounds_follow_the_reference(any_kickers):
    game = sh.game("doudizhu", stake=7, all_pass="forced", any_kickers=any_kickers)
    for seed in range(40):
        table, rng = sh.Table(game, sh.Rng(seed)), sh.Rng(seed, 1)
        finish(table, rng)
        view, last, passes, share = table.view(), None, 0, 7 * table.view()["bid"]
        for move in view["moves"]:
            passes = passes + 1 if move["type"] == "pass" else 0
            if passes:
                last = None if passes == 2 else last
                continue
            play = sh.Play(move["kind"], tuple(sh.parse(move["cards"])), move["strength"])
            assert play in twin.readings(play.cards, any_kickers=any_kickers)
            assert last is None or twin.beats(play, last)
            last, share = play, share * (2 if play.kind in ("bomb", "rocket") else 1)
        share *= 1 if move["seat"] == view["landlord"] else -1
        assert table.payoffs == tuple(
            share * (2 if s == view["landlord"] else -1) for s in range(3)
        )
        assert len({c for p in view["players"] for c in p["played"] + p["showing"]}) == 54


def test_a_match_keeps_the_score_and_moves_the_first_bid():
    match, first = sh.Match(sh.game("doudizhu"), {"a": 0, "b": 0, "c": 0}), set()
    for _ in range(3):
        table = match.next_round()
        first.add(match.seated[table.to_act[0]])
        was = dict(match.stacks)
        table.act(table.to_act[0], "bid 3")
        finish(table)
        assert sorted(match.stacks[name] - was[name] for name in was) == [-6, -6, 12]  # a spring
    assert first == {"a", "b", "c"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("players", 4), ("button", 3), ("stake", 0), ("stake", 10**9), ("stake", 1.5)),
        *(("all_pass", "redeal"), ("spring", 1), ("rebid", "no"), ("any_kickers", None)),
    ],
)
def test_bad_options_are_named(name, value):
    with pytest.raises((sh.ShowhandError, TypeError), match=name):
        sh.game("doudizhu", **{name: value})


@pytest.mark.parametrize(
    "options",
    [
        {"any_kickers": True, "spring": True},
        {"rebid": True, "button": 0},
        {"all_pass": "forced", "stake": 10**8},
    ],
)
def test_house_rules_conform(options):
    check_game(sh.game("doudizhu", **options), rounds=2, seed=1)

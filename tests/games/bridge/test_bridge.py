"""The rules of the three games. Expected scores are worked out from the table of scores."""

from pathlib import Path

import pytest

import showhand as sh
from playing import finish, refused
from showhand import bridge
from showhand.engine.conformance import check_game

STORED = Path(__file__).parents[2] / "promises" / "stored"
RANKS = "AKQJT98765432"
SPADES, HEARTS, DIAMONDS, CLUBS = (" ".join(rank + suit for rank in RANKS) for suit in "shdc")
SUITED = f"{SPADES} {HEARTS} {DIAMONDS} {CLUBS}"
"""Each seat holds one suit, so a side takes every trick or none."""
DEAL = "N:KT8.A96.A95.7542 Q5.KJ52.KQ874.T8 AJ92.874.JT6.AQ3 7643.QT3.32.KJ96"


def act(table, actions):
    for action in filter(None, actions.split(",")):
        table.act(table.to_act[0], action if action.strip()[0].isalpha() else f"bid {action}")
    return table


def start(name="bridge", actions="", deck=SUITED, **options):
    return act(sh.Table(sh.game(name, **options), sh.Rng(1), deck=deck), actions)


def played_to(name, calls, tricks, **options):
    """A round of random play in which declarer takes just so many tricks."""
    for seed in range(2000):
        table, rng = sh.Table(sh.game(name, **options), sh.Rng(seed)), sh.Rng(seed, 1)
        act(table, calls)
        finish(table, rng)
        view = table.view()
        if view["players"][view["declarer"]]["tricks"] == tricks:
            return table
    raise AssertionError("no such round")


# The auction


@pytest.mark.parametrize(
    ("calls", "declarer", "bid", "doubled"),
    [
        ("1H,pass,4H,pass,pass,pass", 0, "4H", 0),
        ("1C,1H,2H,pass,4H,pass,pass,pass", 2, "4H", 0),
        ("pass,pass,pass,1NT,pass,pass,pass", 3, "1NT", 0),
        ("1S,pass,pass,double,pass,pass,redouble,pass,pass,pass", 0, "1S", 2),
        ("1S,double,redouble,2C,pass,pass,pass", 3, "2C", 0),
    ],
)
def test_the_contract(calls, declarer, bid, doubled):
    table = start(actions=calls)
    assert table.events()[-1] == {
        "type": "contract",
        "seat": declarer,
        "bid": bid,
        "doubled": doubled,
    }
    assert table.to_act == ((declarer + 1) % 4,)


@pytest.mark.parametrize("name", ["bridge", "cutthroat_bridge", "honeymoon_bridge"])
def test_all_pass(name):
    table = finish(start(name))
    assert table.view()["calls"] == ["pass"] * table.game.seats
    assert (table.payoffs, table.events()[-1]) == ((0,) * table.game.seats, {"type": "void"})


@pytest.mark.parametrize(
    ("name", "calls", "call", "code", "why"),
    [
        ("bridge", "2C", "bid 1NT", "does_not_beat", "1NT does not top 2C"),
        ("bridge", "7NT", "bid 7NT", "does_not_beat", "7NT does not top 7NT"),
        ("bridge", "", "bid 8C", "wrong_word", "'8C' is not allowed"),
        ("bridge", "1C", "bid 1", "wrong_word", "'1' is not allowed"),
        ("bridge", "", "double", "not_possible", "there is no bid to double"),
        ("bridge", "1C,pass", "x", "not_possible", "only an opponent's bid"),
        ("bridge", "1C,double,pass", "double", "not_possible", "doubled already"),
        ("bridge", "1C,pass", "redouble", "not_possible", "no double to redouble"),
        ("bridge", "1C,double,pass", "redouble", "not_possible", "only the side that was"),
        ("bridge", "1C,x,xx,pass", "redouble", "not_possible", "redoubled already"),
        ("bridge", "1C", "double 2", "wrong_form", "takes no number"),
        ("bridge", "1C", "play Ah", "not_possible", "not possible now"),
        ("bridge", "1C,pass,pass,pass", "bid 1NT", "not_possible", "not possible now"),
        ("cutthroat_bridge", "1S,double", "redouble", "not_possible", "only the side that was"),
        ("honeymoon_bridge", "1S", "double", "not_possible", "this game has no doubles"),
    ],
)
def test_a_refused_call_says_why(name, calls, call, code, why):
    error = refused(start(name, calls), call)
    assert error.code == code
    assert why in error.text()


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *(
            (t, "bid 3NT")
            for t in ("3NT", "bid 3n", "BID 3 nt", "叫 3无将", "叫 三無王", "叫牌 ３ＮＴ")
        ),
        *((t, "bid 4S") for t in ("bid 4s", "bid 4♠", "叫4黑桃", {"type": "bid", "value": "4S"})),
        *((t, "pass") for t in ("不叫", "過")),
        *((t, "double") for t in ("X", "加倍", "賭倍")),
    ],
)
def test_spellings(text, meant):
    assert str(start(actions="1C").legal(1).accept(text)) == meant


def test_the_longest_auction_ends():
    """Its 319 calls are the known most."""
    table = start(actions="pass,pass,pass")
    for bid in table.legal(3)["bid"].values:
        act(table, f"{bid},pass,pass,double,pass,pass,redouble,pass,pass")
    assert table.legal(table.to_act[0]).kinds == ("pass",)
    assert len(act(table, "pass").view()["calls"]) == 319
    assert sum(finish(table).payoffs) == 0


# The play


def test_declarer_plays_dummy_which_shows_after_the_lead():
    table = start(actions="1S,pass,pass,pass")
    assert (table.view(0)["dummy"], table.view()["dummy_seat"]) == ([], 2)
    act(table, "出 2h")
    assert table.view()["dummy"] == table.events()[-1]["cards"] == DIAMONDS.split()
    assert (table.to_act, table.playing_for(0), bool(table.legal(2))) == ((0,), 2, False)
    assert refused(table, "play As").code == "card_not_held"
    act(table, "play 2d,play 2c")
    assert (table.to_act, table.playing_for(0)) == ((0,), 0)
    assert [table.partners(seat) for seat in range(4)] == [(2,), (3,), (0,), (1,)]
    assert "As" not in str(table.view(2))


def test_without_a_dummy_each_plays_for_itself():
    table = start(actions="1S,pass,pass,pass,play 2h", dummy=False)
    assert (table.to_act, table.playing_for(2), table.view(0)["dummy"]) == ((2,), 2, [])
    assert finish(table).payoffs == (260, -260, 260, -260)


def test_a_trump_wins_and_leads():
    deck = bridge.from_pbn("N:.2.K5432.A765432 AQJT98765432.A.. K.KQJT9876543.6. ..AQJT987.KQJT98")
    table = start(actions="1H,pass,pass,pass,play As,play Ks,play Ad,play 2h", deck=deck)
    assert (table.events()[-1], table.to_act) == ({"type": "trick", "seat": 0}, (0,))
    assert [laid["seat"] for laid in table.view()["last_trick"]] == [1, 2, 3, 0]


def test_a_revoke_is_refused_with_the_suit():
    table = start(actions="1NT,pass,pass,pass,play 2h", deck=bridge.from_pbn(DEAL))
    assert str(table.legal(0)) == "play one of 8h 7h 4h"
    error = refused(table, "play As")
    assert (error.code, error.cards) == ("must_follow", sh.parse("As"))
    assert "you hold a heart" in error.text()
    assert "紅心" in error.text("zh-Hant")
    assert refused(table, "play 8h 7h").code == "wrong_card_count"
    assert str(table.default(0)) == "play 4h"


# Scores


@pytest.mark.parametrize(
    ("contract", "tricks", "vulnerable", "expected"),
    [
        ("3NT", 9, False, 400),
        ("4S", 11, True, 650),
        ("2Hx", 8, False, 470),
        ("1c XX", 7, False, 230),
        ("4♠x", 6, False, -800),
        ("6D", 12, False, 920),
        ("2S", 12, False, 230),
        ("7NTxx", 13, True, 2980),
        ("7NTxx", 0, True, -7600),
    ],
)
def test_score(contract, tricks, vulnerable, expected):
    assert bridge.score(contract, tricks, vulnerable=vulnerable) == expected


def test_a_match_turns_the_boards():
    match, seen = sh.Match("bridge", rng=sh.Rng(1)), []
    for _ in range(17):
        view = finish(match.next_round()).view()
        sides = [player["vulnerable"] for player in view["players"]]
        seen.append((view["button"], ("none", "ns", "ew", "both")[sides[0] + 2 * sides[1]]))
    cycle = "none ns ew both ns ew both none ew both none ns both none ns ew none"
    assert seen == [(number % 4, word) for number, word in enumerate(cycle.split())]


def test_fixed_vulnerability_stays():
    match = sh.Match(sh.game("bridge", vulnerable="ew"))
    for _ in range(3):
        players = finish(match.next_round()).view()["players"]
        assert [player["vulnerable"] for player in players] == [False, True] * 2


def deal_of_rubber(match, declarer, bid):
    table = match.next_round(deck=SUITED)
    while table.to_act != (declarer,):
        act(table, "pass")
    return finish(act(table, bid)).payoffs[0]


def test_a_rubber():
    match = sh.Match(sh.game("bridge", rubber=True, honours=False), dict.fromkeys("NESW", 0))
    assert deal_of_rubber(match, 0, "2S") == 60 + 150
    assert deal_of_rubber(match, 1, "4H") == -(120 + 90)  # a game, which ends the part-score
    assert deal_of_rubber(match, 0, "2S") == 60 + 150
    assert deal_of_rubber(match, 1, "1NT") == 700  # vulnerable, and seven down
    match = sh.Match.loads(match.dumps())
    assert deal_of_rubber(match, 2, "2D") == 40 + 100
    assert match.table.view()["rubber"] == {"games": [1, 1], "part_scores": [0, 0], "balance": 1050}
    assert match.winners == ()
    assert deal_of_rubber(match, 0, "6S") == 180 + 30 + 750 + 500
    assert match.winners == ("N", "S")
    with pytest.raises(sh.ShowhandError, match="the match is won"):
        match.next_round()
    assert match.next_round(anew=True).view()["rubber"] == {
        "games": [0, 0],
        "part_scores": [0, 0],
        "balance": 0,
    }


def test_two_games_to_none_and_honours():
    match = sh.Match(sh.game("bridge", rubber=True))
    assert deal_of_rubber(match, 0, "4S") == 120 + 90 + 150
    assert deal_of_rubber(match, 0, "1H") == -700 - 150  # a defender's honours count too
    assert deal_of_rubber(match, 0, "4S") == 120 + 90 + 150 + 700
    assert "Seat 0 and Seat 2 end the rubber, and score 700 for it" in sh.narrate(match.table)
    assert "Seat 0 and Seat 2 win the rubber by 570" in sh.narrate(match.table)


def test_the_higher_total_wins_a_rubber():
    match = sh.Match(
        sh.game("bridge", rubber=True, honours=False), {"N": 9000, "E": 0, "S": 9000, "W": 0}
    )
    assert deal_of_rubber(match, 0, "4S") == 210
    assert deal_of_rubber(match, 0, "7NT") == -1300
    match = sh.Match.loads(match.dumps())
    assert deal_of_rubber(match, 0, "4S") == 210 + 700
    assert match.winners == ("E", "W")
    assert "Seat 1 and Seat 3 win the rubber by 180" in sh.narrate(match.table)


def test_a_tied_rubber_is_shared():
    match = sh.Match(sh.game("bridge", rubber=True, honours=False, games=(1, 0), balance=-910))
    assert deal_of_rubber(match, 0, "4S") == 910
    assert match.winners == (0, 1, 2, 3)
    assert "The rubber is tied" in sh.narrate(match.table)


def test_a_rubber_that_was_stored_without_its_balance_ends_as_it_would_have():
    match = sh.Match.loads((STORED / "rubber-1.jsonl").read_bytes())
    assert match.stacks["N"] == 210 - 1300
    assert deal_of_rubber(match, 0, "7NT") == -1300
    assert deal_of_rubber(match, 0, "4S") == 910
    assert match.winners == ("N", "S")
    assert match.next_round(anew=True).game.balance == 0


@pytest.mark.parametrize(("bid", "points"), [("1S", [100]), ("1H", []), ("1NT", [150]), ("1C", [])])
def test_honours_are_in_one_hand(bid, points):
    deck = bridge.from_pbn("N:AKJT.AKQ.A32.A32 Q32.JT2.KQJ.KQ54 654.6543.654.JT6 987.987.T987.987")
    events = finish(start(actions=bid, deck=deck, rubber=True)).events()
    assert [event["points"] for event in events if event["type"] == "honours"] == points


# Three players


@pytest.mark.parametrize(
    ("calls", "hands", "seats"),
    [
        ("1H,pass,pass", [1, 3, 2, 0], [1, 0, 2, 0]),
        ("1H,2H,pass,pass", [2, 3, 0, 1], [2, 1, 0, 1]),
        ("1H,pass,2H,pass,pass", [0, 3, 1, 2], [0, 2, 1, 2]),
    ],
)
def test_dummy_lies_between_the_defenders(calls, hands, seats):
    table = start("cutthroat_bridge", calls)
    assert [table.partners(seat) for seat in seats[:3]] == [(seats[2],), (), (seats[0],)]
    for hand, seat in zip(hands, seats, strict=True):
        assert (table.to_act, table.playing_for(seat)) == ((seat,), hand)
        table.act(seat, table.default(seat))
    assert [laid["seat"] for laid in table.view()["last_trick"]] == hands
    assert "Dummy plays 2c" in sh.narrate(table)


def test_each_defender_settles_with_declarer():
    assert played_to("cutthroat_bridge", "3NT,pass,pass", 9).payoffs == (800, -400, -400)
    assert played_to("cutthroat_bridge", "2S,x,pass,pass", 6).payoffs == (-600, 300, 300)
    table = finish(start("cutthroat_bridge", "pass,7C", vulnerable=True))
    assert table.payoffs == (-2140, 4280, -2140)


def test_dummys_first_cards_may_be_shown():
    deck = f"{SPADES} {HEARTS} {DIAMONDS} 5c 9c"
    table = start("cutthroat_bridge", "1S", deck, exposed=2)
    assert table.partners(1) == ()
    assert act(table, "pass,pass").view()["dummy"] == ["9c", "5c"]
    assert act(table, "play 2h").view()["dummy"] == CLUBS.split()


# Two players

FIRST = "Ac 3c Ks Qs Js Ts 9s 8s 7s 6s 5s 4s 3s"
CLUBBED, VOID = (f"{cards} 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh" for cards in ("9c 2c", "Kh Ah"))


def test_the_winner_draws_openly_and_the_loser_in_secret():
    table = start("honeymoon_bridge", "1H,pass", f"{FIRST} {CLUBBED} As 4d 5d")
    assert (table.view()["board"], table.to_act) == (["As"], (0,))
    assert refused(act(table, "play 3c"), "play 2h").code == "must_follow"
    view = act(table, "play 9c").view(1)
    assert (view["board"], view["stock"], view["to_act"]) == (["5d"], 24, [1])
    assert view["players"][1]["showing"] == view["hand"][:1] == ["As"]
    assert "4d" in table.view(0)["hand"]
    assert "4d" not in str([view, table.events(1), table.events()])


@pytest.mark.parametrize(("calls", "draw_first", "winner"), [("1H,pass", False, 1), ("", True, 0)])
def test_an_exchange_before_the_auction_has_no_trumps(calls, draw_first, winner):
    table = start("honeymoon_bridge", calls, f"{FIRST} {VOID}", draw_first=draw_first)
    assert act(table, "play Ac,play 2h").to_act == (winner,)


@pytest.mark.parametrize("seed", range(6))
def test_who_leads_in_each_part(seed):
    def table(calls, **options):
        return act(sh.Table(sh.game("honeymoon_bridge", **options), sh.Rng(seed)), calls)

    usual = finish(table("1H,pass"), phase="exchange")
    last = [event["seat"] for event in usual.events() if event["type"] == "take"][-1]
    assert usual.to_act == (1 - last,)
    assert [(p["cards"], p["tricks"]) for p in usual.view()["players"]] == [(13, 0)] * 2
    defended = table("1H,pass", defender_leads=True)
    assert defended.to_act == (1,)
    assert finish(defended, phase="exchange").to_act == (1,)
    drawn = finish(table("", draw_first=True, button=1), phase="exchange")
    assert (drawn.view()["phase"], drawn.to_act) == ("bidding", (1,))
    assert act(drawn, "1H,pass").to_act == (0,)


@pytest.mark.parametrize(
    ("calls", "tricks", "options", "points"),
    [
        ("2H,pass", 9, {}, 140),
        ("2H,pass", 7, {}, -50),
        ("4H,double,pass", 6, {"doubles": True}, -800),
        ("7H,pass", 8, {"scoring": "tricks"}, 30),
    ],
)
def test_only_the_last_thirteen_tricks_score(calls, tricks, options, points):
    table = played_to("honeymoon_bridge", calls, tricks, **options)
    takers = [event["seat"] for event in table.events() if event["type"] == "trick"]
    assert (len(takers), takers[13:].count(0), table.payoffs) == (26, tricks, (points, -points))


# PBN, options and the story


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("missing", ["-", "..."])
def test_the_one_missing_hand_holds_the_rest(seat, missing):
    deal = DEAL.replace(DEAL[2:].split()[seat], missing)
    assert bridge.from_pbn(deal) == bridge.from_pbn(DEAL)


def test_a_void_may_be_a_dash():
    deal = f"N:{RANKS}.-.-.- -.{RANKS}.-.- - -.-.-.{RANKS}"
    assert bridge.from_pbn(deal) == sh.parse(SUITED)


@pytest.mark.parametrize(
    ("contract", "tricks", "expected"),
    [
        *(("Pass\n", 8, 0), ("PASS", 0, 0), ("3DSx-1", 8, -100), ("3DXS", 8, -100)),
        *(("3NN=", 9, 400), ("4SS+1", 11, 450), ("7NTWxx-13", 0, -7000), ("4♠E", 10, 420)),
    ],
)
def test_contracts_as_files_write_them(contract, tricks, expected):
    assert bridge.score(contract, tricks) == expected


def test_calls_as_lin_writes_them():
    table = start()
    for call in ("p", "1S", "d", "r\n", "2N!", "D!", "bid 3C!", "P!"):
        table.act(table.to_act[0], call)
    assert table.view()["calls"] == [
        "pass",
        "1S",
        "double",
        "redouble",
        "2NT",
        "double",
        "3C",
        "pass",
    ]


def test_pbn():
    deck = bridge.from_pbn(DEAL)
    assert deck[:4] == sh.parse("Ks Ts 8s Ah")
    assert bridge.to_pbn(deck) == bridge.to_pbn(finish(start(actions="3NT", deck=deck))) == DEAL
    assert bridge.to_pbn(SUITED, "W") == f"W:...{RANKS} {RANKS}... .{RANKS}.. ..{RANKS}."
    assert bridge.from_pbn(bridge.to_pbn(deck, "E").lower().replace("t", "10")) == deck


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: bridge.from_pbn(DEAL[2:]), "starts with N:"),
        (lambda: bridge.from_pbn(DEAL + " -"), "4 hands, not 5"),
        (lambda: bridge.from_pbn(DEAL[:35] + " - -"), "one hand, not 2"),
        (lambda: bridge.from_pbn(DEAL[:52].replace("Q5.", "K5.") + " -"), "Ks is dealt twice"),
        (lambda: bridge.from_pbn(DEAL[:52] + " 7643"), "hand of W, '7643', must be 4 suits"),
        (lambda: bridge.score("3DSx-1", 9), "is 8 tricks, and tricks is 9"),
        (lambda: bridge.from_pbn(DEAL.replace("Q5.", "Q.")), "hand of E, .* 12 cards"),
        (lambda: bridge.from_pbn(DEAL.replace("Q5.", "Q1.")), "'1', which is no rank"),
        (lambda: bridge.from_pbn(DEAL.replace("Q5.", "K5.")), "Ks is dealt twice"),
        (lambda: bridge.from_pbn(None), "deal must be a text"),
        (lambda: bridge.to_pbn(SPADES), "52 cards, not 13"),
        (lambda: bridge.to_pbn(SUITED.replace("As", "X1")), "X1 is not in this game"),
        (lambda: bridge.to_pbn(SUITED, "n"), "first must be one of"),
        (lambda: bridge.to_pbn(sh.Table("cutthroat_bridge")), "not bridge"),
        (lambda: bridge.to_pbn(sh.Table("bridge", manual=True)), "not been dealt"),
        (lambda: bridge.score("8C", 1), "1C to 7NT"),
        (lambda: bridge.score("1Cxxx", 1), "not '1Cxxx'"),
        (lambda: bridge.score("1C", 14), "tricks must be from 0 to 13"),
        (lambda: bridge.score("1C", 7, vulnerable="ns"), "True or False"),
        (lambda: sh.game("bridge", vulnerable="all"), "none, ns, ew, both"),
        (lambda: sh.game("bridge", rubber=True, vulnerable="ns"), "a rubber takes no"),
        (lambda: sh.game("bridge", games=(1, 0)), "need rubber=True"),
        (lambda: sh.game("bridge", rubber=True, games=(0, 2)), r"games\[1\] must be from 0 to 1"),
        (lambda: sh.game("bridge", players=3), "players must be 4"),
        (lambda: sh.game("honeymoon_bridge", button=2), "button must be from 0 to 1"),
    ],
)
def test_bad_input(call, words):
    with pytest.raises((sh.ShowhandError, TypeError), match=words):
        call()


def test_the_story():
    table = finish(start(actions="4S,double", vulnerable="ns"))
    lines = sh.narrate(table, names=["N", "E", "S", "W"])
    assert lines[:2] == ["N bids 4S", "E doubles"]
    assert "N takes 13 of the tricks: 4S doubled made with 3 over" in lines
    assert lines[-1] == "Net: N +1,390, E -1,390, S +1,390, W -1,390"
    assert "座位0 主打 4黑桃 賭倍" in sh.narrate(table, lang="zh-Hant")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("bridge", {"rubber": True, "games": (1, 1), "part_scores": (90, 0), "dummy": False}),
        ("cutthroat_bridge", {"exposed": 5, "vulnerable": True, "button": 2}),
        ("honeymoon_bridge", {"draw_first": True, "doubles": True, "scoring": "tricks"}),
    ],
)
def test_house_rules_conform(name, options):
    check_game(sh.game(name, **options), rounds=1, seed=1)


# The bot


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("bridge", {}),
        ("cutthroat_bridge", {}),
        ("honeymoon_bridge", {}),
        ("honeymoon_bridge", {"draw_first": True}),
    ],
)
def test_the_bot_bids_most_deals_and_makes_most_contracts(name, options):
    game, made = sh.game(name, **options), []
    for number in range(80):
        view = sh.sim.play_round(game, ["sensible"] * game.seats, number, 1, duplicate=False).view()
        if view["bid"]:
            made.append(view["payoffs"][view["declarer"]] > 0)
    assert sum(made) > len(made) / 2 > 30


@pytest.mark.parametrize(
    ("calls", "hand", "expected"),
    [
        ("", "Ks Qs 2s Ah 7h 3h Kd 9d 4d 2d Ac 8c 5c", "bid 1NT"),
        ("", "As Ks 9s 5s 2s Ah 7h 3h Qd 9d 4d 8c 5c", "bid 1S"),
        ("", "Ks 9s 5s 2s Qh 7h 3h Jd 9d 4d 8c 5c 2c", "pass"),
        ("1H,pass", "Ks 9s 5s Qh 7h 3h Kd 9d 4d 8c 5c 3c 2c", "bid 2H"),
        ("1H,pass", "As Ks 5s Qh 7h 3h 2h Ad 9d 4d 3d 2d 2c", "bid 4H"),
        ("1NT,pass", "As 9s 5s Qh 7h 3h Kd Jd 4d Jc 5c 3c 2c", "bid 3NT"),
        ("7NT", "As 9s 5s Qh 7h 3h Kd Jd 4d Jc 5c 3c 2c", "double"),
    ],
)
def test_the_bot_bids_from_points_and_fit(calls, hand, expected):
    table = start(actions=calls)
    seat, bot = table.to_act[0], sh.sim.bot("sensible", "bridge")
    view = table.view(seat) | {"hand": hand.split()}
    assert str(bot(view, table.legal(seat), sh.Rng(1))) == expected

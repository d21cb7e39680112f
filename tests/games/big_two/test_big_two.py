"""Big Two at the table: opening, passing, refusals and penalties."""

import re

import pytest

import showhand as sh
from playing import act, refused
from showhand.engine.conformance import check_game
from showhand.reference import big_two as plain

RANKS = "3456789TJQKA2"


def suit(letter):
    return " ".join(rank + letter for rank in RANKS)


def dealt(*hands, **options):
    deck = " ".join(card for cards in zip(*map(str.split, hands), strict=True) for card in cards)
    return sh.Table(sh.game("big_two", players=len(hands), **options), deck=deck)


def by_suits(letters="sdhc", **options):
    return dealt(*map(suit, letters), **options)


@pytest.mark.parametrize(
    ("letters", "options", "seat", "card", "lower"),
    [
        ("sdhc", {}, 1, "3d", []),
        ("sdhc", {"preset": "taiwan"}, 3, "3c", []),
        ("sdhc", {"suit_order": "dcsh"}, 2, "3h", []),
        ("shc", {}, 2, "3c", [1]),
        ("sh", {}, 1, "3h", [2]),
    ],
)
def test_the_lowest_card_dealt_opens(letters, options, seat, card, lower):
    table = by_suits(letters, **options)
    assert (table.to_act, table.view()["opening"]) == ((seat,), card)
    assert all(sh.Card(card) in action.cards for action in table.legal(seat))
    assert str(table.default(seat)) == f"play {card}"
    assert [event["count"] for event in table.events() if event["type"] == "undealt"] == lower


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        ([], "play 4d", "the first play must include 3d"),
        ([], "pass", "the player who leads cannot pass"),
        ([], "play 3s", "3s is not in the hand"),
        ([], "play 3d 4d", "3d 4d is not a play"),
        ([], "play", "play takes cards"),
        (["play 3d", "play 9h"], "play 9c", "single 9c does not beat single 9h"),
        (["play 3d"], "play 3h 4h 5h 6h 7h", "another number of cards"),
        (["play 3d", "play 2h"], "play Ac", "single Ac does not beat single 2h.*legal: pass$"),
        (["play 3d", "play 2h"], "出 2s", "2s is not in the hand"),
        (["play 3d"], "pass 4h", "pass takes no number and no cards"),
    ],
)
def test_a_refusal_gives_the_reason_and_changes_nothing(before, action, reason):
    assert re.search(reason, str(refused(act(by_suits(), *before), action)))


def test_chinese_words_give_the_same_record():
    chinese = act(by_suits(), "出 方块3", "过", "不要", "過", "出牌 4d").export(1)
    assert chinese == act(by_suits(), "play 3d", "pass", "pass", "pass", "play 4d").export(1)


def test_a_player_who_passed_may_play_again_unless_passing_locks():
    turns = ("play 3d", "pass", "play 4c", "pass", "play 5d")
    assert act(by_suits(), *turns).to_act == (2,)
    table = act(by_suits(pass_locks=True), *turns)
    assert table.to_act == (3,)
    assert act(table, "pass").events()[-1] == {"type": "lead", "seat": 1}
    assert act(table, "play 4d").to_act == (2,)


def test_a_view():
    view = act(by_suits(), "play 3d", "pass").view(0)
    first = {"type": "play", "seat": 1, "kind": "single", "cards": ["3d"], "strength": 0}
    assert (view["hand"], view["opening"], view["to_beat"]) == (suit("s").split(), None, first)
    assert view["moves"] == [first, {"type": "pass", "seat": 2}]
    assert [tuple(player.values()) for player in view["players"]] == [
        (13, False, []),
        (12, False, []),
        (13, True, []),
        (13, False, []),
    ]


@pytest.mark.parametrize(
    ("penalty", "shed", "owed"),
    [
        ("hong_kong", "", 39),
        ("hong_kong", "3", 24),
        ("hong_kong", "345", 20),
        ("hong_kong", "3456", 9),
        ("taiwan", "", 13 * 2 * 2),
        ("taiwan", "345", 10 * 2 * 2),
        ("taiwan", "3456", 9 * 2),
    ],
)
def test_penalties(penalty, shed, owed):
    table = by_suits("ds", penalty=penalty)
    for rank in RANKS[:-1]:
        act(table, f"play {rank}d", f"play {rank}s" if rank in shed else "pass")
    assert act(table, "play 2d").payoffs == (owed, -owed)
    assert table.events()[-1] == {"type": "win", "seat": 0, "amount": owed}


@pytest.mark.parametrize(
    ("preset", "twin"), [("hong_kong", plain.HONG_KONG), ("taiwan", plain.TAIWAN)]
)
def test_random_rounds_follow_the_reference_and_a_match_keeps_the_score(preset, twin):
    match, rng = sh.Match(sh.game("big_two", preset=preset), rng=sh.Rng(3)), sh.Rng(4)
    score = [0] * 4
    for _ in range(3):
        table = match.next_round()
        while table.to_act:
            [seat] = table.to_act
            view, legal = table.view(seat), table.legal(seat)
            target = view["to_beat"] and plain.readings(view["to_beat"]["cards"], twin)[0]
            must = set(sh.parse(view["opening"] or ""))
            found = [set(play.cards) for play in plain.plays(view["hand"], target, twin)]
            expected = [cards for cards in found if must <= cards] + [set()] * bool(target)
            assert sorted(sorted(a.cards) for a in legal) == sorted(map(sorted, expected))
            table.act(seat, legal.sample(rng))
        for other, player in enumerate(table.view()["players"]):
            left = player["showing"]
            times = 2 if len(left) >= 10 else 1
            if preset == "taiwan":
                times *= 2 ** [card[0] for card in left].count("2")
            elif len(left) == 13:
                times = 3
            score[other] -= times * len(left)
            score[seat] += times * len(left)
        assert list(sh.Match.loads(match.dumps()).stacks.values()) == score
    match.leave(0)
    assert match.next_round().game.seats == 3


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1},
        {"players": 5},
        {"preset": "macau"},
        {"suit_order": "sshd"},
        {"straights": "wrap"},
        {"bombs": "yes"},
        {"pass_locks": None},
        {"penalty": "none"},
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises((sh.ShowhandError, TypeError), match=next(iter(options))):
        sh.game("big_two", **options)


@pytest.mark.parametrize(
    ("options", "rounds"),
    [
        ({"preset": "taiwan", "pass_locks": True}, 1),
        ({"players": 3, "straights": "poker", "flush_by_suit": True, "bombs": True}, 1),
        ({"players": 2, "triples": False}, 4),
    ],
)
def test_conformance(options, rounds):
    check_game(sh.game("big_two", **options), rounds=rounds)

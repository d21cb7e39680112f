"""跑得快 at the table: the first lead, the duties and the score."""

from itertools import combinations

import pytest

import showhand as sh
from playing import finish, refused, told
from showhand.engine.conformance import check_game
from showhand.reference.hints import rank_of

RUNS = ("3456789TJQKA 555 2", "333 444 666 777 888 A", "999 TTT JJJ QQQ KKK A")
ALL_ON = dict.fromkeys(
    ("must_include", "liability", "heart_ten", "ace_bomb", "four_with_three", "whole_bombs"), True
)


def dealt(hands, **options):
    """Each rank is dealt from its spade down."""
    game = sh.game("paodekuai", players=len(hands), **options)
    left, deck = sorted(game.deck, reverse=True), []
    for rank in "".join(hands).replace(" ", ""):
        deck.append(next(card for card in left if str(card)[0] == rank and card not in deck))
    return sh.Table(game, deck=deck)


def act(table, actions):
    for action in actions.split():
        table.act(table.to_act[0], "pass" if action == "-" else f"play {action}")
    return table


def test_the_decks():
    full, short = (set(sh.game("paodekuai", hand_size=size).deck) for size in (16, 15))
    assert set(map(sh.Card, range(52))) - full == set(sh.parse("2h 2d 2c As"))
    assert sorted(str(card)[0] for card in full - short) == ["A", "A", "K"]
    view = sh.Table(sh.game("paodekuai", hand_size=15, players=2)).view()
    assert [player["cards"] for player in view["players"]] == [15, 15]


def test_the_three_of_spades_leads_anything():
    for seed in range(6):
        table = sh.Table("paodekuai", sh.Rng(seed))
        assert "3s" in table.view(table.to_act[0])["hand"]
    assert act(dealt(RUNS), "K").to_act == (1,)


def test_of_two_players_the_lowest_card_leads():
    table = dealt(("5555 6666 7777 8888", "4 999 TTTT JJJJ QQQQ"))
    assert told(table, "open") == [{"type": "open", "seat": 1, "card": "4s"}]


def test_the_first_lead_may_have_to_include_it():
    table = dealt(("3333 44 555 6789TJQ", "44 5 666 777 888 999 K"), must_include=True)
    assert refused(table, "play 3c").code == refused(table, "play 44").code == "must_include"
    assert all(sh.Card("3s") in action.cards for action in table.legal(0))
    assert sorted(table.hints(0), key=str) == sorted(table.legal(0), key=str)
    assert table.view()["opening"] == "3s"
    assert act(table, "33").view()["to_beat"]["cards"] == ["3c", "3s"]
    assert table.view()["opening"] is None


def test_the_last_winner_leads():
    match = sh.Match(sh.game("paodekuai", must_include=True), rng=sh.Rng(3))
    winner = None
    for _ in range(5):
        table = match.next_round()
        if winner is not None:
            assert table.to_act == (winner,)
            assert table.view()["opening"] is None
        finish(table)
        winner = told(table, "win")[0]["seat"]
        match = sh.Match.loads(match.dumps())
    match.leave(0)
    assert told(match.next_round(), "open")


def test_whoever_can_beat_must():
    table = act(dealt((RUNS[1][::-1], RUNS[2], RUNS[0])), "3 K")
    error = refused(table, "要不起")
    assert (error.code, error.text()) == ("must_beat", "you can beat solo Kd, and so you must")
    assert str(table.default(2)) == "play Ac"
    assert "pass" in act(dealt(RUNS, must_beat=False), "K").legal(1)
    assert refused(dealt(RUNS), "pass").code == "must_lead"


def test_a_bomb_is_owed_if_nothing_else_beats():
    table = act(dealt(RUNS), "2")
    assert table.legal(1).kinds == ("pass",)
    assert table.hints(1) == []
    table = act(dealt(("333 444 555 666 777 2", "8888 999 TTT JJJ QQQ")), "2")
    assert [str(action) for action in table.legal(1)] == ["play 8c 8d 8h 8s"]


def test_a_short_trio_only_as_the_last_play():
    error = refused(dealt(RUNS), "play 5553")
    assert error.code == "not_a_play"
    assert "only the last play" in error.text()
    table = act(dealt(("3456789TJQKA 9994", "333 44 555 666 777 88")), "3456789TJQKA - 9994")
    assert table.payoffs == (32, -32)


def test_a_short_trio_may_follow():
    hands = ("3456789TJQKA 4 KKK", "333 44 555 666 777 88")
    table = act(dealt(hands, must_beat=False), "3456789TJQKA - 4 8 - 33344 KKK")
    assert table.payoffs == (10, -10)


def test_a_reading_is_declared():
    hands = ("333444555 6 789TJQ", "KKKK QQQ JJJ TTT 999")
    for action, strength in [("play 3334445556", 2), ("play 1 3334445556", 1)]:
        table = dealt(hands)
        table.act(0, action)
        assert table.view()["to_beat"]["strength"] == strength


LAST_CARD = ("3456789TJQKA 55 4 8", "333 44 666 777 88 AA 2", "5 999 TTT JJJ QQQ KKK")


def next_has_one(**options):
    """Seat 2 is to lead, and seat 0 holds only an eight."""
    table = act(dealt(LAST_CARD, must_beat=False, **options), "3456789TJQKA - - 55 - - 4 - K - -")
    assert told(table, "last_card") == [{"type": "last_card", "seat": 0}]
    return table


def test_a_solo_must_be_the_highest_before_a_last_card():
    table = next_has_one()
    error = refused(table, "play 5")
    assert error.code == "must_play_highest"
    assert "your highest, K" in error.text()
    assert [rank_of(a.cards[0]) for a in table.legal(2) if len(a.cards) == 1] == [10]
    assert "play 99" in table.legal(2)


def test_a_lower_solo_pays_for_all():
    table = next_has_one(liability=True)
    assert rank_of(table.default(2).cards[0]) != 2
    assert act(table, "5 8").payoffs == (46, 0, -46)  # 2 x 16 + 14
    assert told(table, "liable") == [{"type": "liable", "seat": 2}]


def test_the_bot_leads_no_solo_to_a_last_card():
    table = next_has_one(liability=True)
    bot = sh.sim.bot("sensible", table.game)
    assert len(bot(table.view(2), table.legal(2), sh.Rng(1)).cards) > 1


def test_the_highest_solo_is_not_liable():
    hands = ("3456789TJQKA 55 4 2", "333 44 666 777 888 AA", LAST_CARD[2])
    table = act(dealt(hands, must_beat=False, liability=True), "3456789TJQKA - - 55 - - 4 - K - -")
    assert act(table, "K 2").payoffs == (46, -32, -14)


def test_one_card_costs_nothing_and_an_unplayed_hand_double():
    first, second, idle = "3456789TJQKA QQ KK", "3456789TJQK 44 55 6", "33 6 77 88 99 TT JJ AA 2"
    table = dealt((first, second, idle), must_beat=False, leader=1)
    assert act(table, "3456789TJQK - - 4455 - QQKK - - 3456789TJQKA").payoffs == (32, 0, -32)
    # The winner is dealt the second ten, which is the heart.
    table = dealt((second, first, idle), must_beat=False, heart_ten=True)
    assert act(table, "3456789TJQK - - 4455 QQKK - - 3456789TJQKA").payoffs == (0, 64, -64)


@pytest.mark.parametrize(
    ("options", "payoffs"),
    [({}, (-2, 17, -15)), ({"bomb_bonus": 0}, (8, -3, -5)), ({"heart_ten": True}, (1, 14, -15))],
)
def test_a_bomb_is_paid_apart_from_the_cards(options, payoffs):
    hands = ("456789TJQKA 2 KK AA", "3333 456789TJQ 456", "456 77 88 99 TT JJ QQ K")
    table = dealt(hands, must_beat=False, **options)
    act(table, "3333 - - 456789TJQ 56789TJQK - - 4 - - 7 2 - - KKAA - - 456789TJQKA")
    assert table.payoffs == payoffs


def test_only_an_unbeaten_bomb_is_paid():
    table = dealt(("3333 56789TJQKA 2 6", "4444 56789TJQKA 5 7"))
    act(table, "3333 4444 - 56789TJQKA - 7 2 - 56789TJQKA - 6")
    assert table.payoffs == (-10, 10)
    table = dealt(("456789TJQKA 2 3333", "555 666 777 888 999 T"))
    assert act(table, "456789TJQKA - 2 - 3333").payoffs == (42, -42)


def test_bombs_may_be_kept_whole():
    hands = ("3333 AAA 456 789 JJJ", "444 555 666 777 888 9")
    table = dealt(hands, whole_bombs=True, ace_bomb=True, four_with_three=True)
    for action in ("3", "33345", "34567", "AA", "JJJ34", "3333AAA"):
        assert refused(table, f"play {action}").code == "must_keep_bomb"
    assert all(f"play {action}" in table.legal(0) for action in ("3333", "AAA", "3333456"))


@pytest.mark.parametrize("options", [{}, {**ALL_ON, "liability": False}], ids=["plain", "all"])
def test_the_listed_plays_are_those_accepted(options):
    """Every part of each small hand is tried."""

    def ranks(action):
        return tuple(sorted(map(rank_of, action.cards)))

    for seed in range(12):
        table, rng = sh.Table(sh.game("paodekuai", **options), sh.Rng(seed)), sh.Rng(seed, 1)
        while table.to_act:
            legal = table.legal(seat := table.to_act[0])
            listed, hand = [a for a in legal if a.cards], sh.parse(table.view(seat)["hand"])
            assert all(legal.accept(action) == action for action in listed)
            assert sorted(table.hints(seat), key=str) == sorted(listed, key=str)
            if len(hand) <= 6:
                parts = (part for size in range(6) for part in combinations(hand, size + 1))
                tried = (sh.Action("play", None, part) for part in parts)
                assert {ranks(a) for a in tried if a in legal} == set(map(ranks, listed))
            table.act(seat, legal.sample(rng))


@pytest.mark.parametrize(
    "options", [{"players": 4}, {"hand_size": 14}, {"leader": 3}, {"bomb_bonus": -1}]
)
def test_bad_options(options):
    with pytest.raises(sh.ShowhandError, match=next(iter(options))):
        sh.game("paodekuai", **options)


@pytest.mark.parametrize(
    "options",
    [ALL_ON, {"players": 2, "hand_size": 15, "must_beat": False, **ALL_ON}],
    ids=["three", "two"],
)
def test_conformance(options):
    check_game(sh.game("paodekuai", **options), rounds=2)

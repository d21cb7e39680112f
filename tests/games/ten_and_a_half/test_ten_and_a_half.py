"""十点半, with scripted deals."""

import pytest

import showhand as sh

HALVES, KING, SMALL = "Js Qs Ks Jh Qh", "As 2s 3s 4s Kh", "Ah 2h Jd Qd Kd"


def play(*hands, bet=10, **options):
    """Every seat draws just its hand; the last is the banker."""
    hands = [hand.split() for hand in hands]
    deck = [hand[0] for hand in hands] + [card for hand in hands for card in hand[1:]]
    options.setdefault("stacks", [1000] * len(hands))
    table = sh.Table(sh.game("ten_and_a_half", **options), deck=deck)
    for seat in range(len(hands) - 1):
        table.act(seat, f"bet {bet}")
    for seat, hand in enumerate(hands):
        for _ in hand[1:]:
            table.act(seat, "hit")
        if table.to_act == (seat,):
            table.act(seat, "stand")
    return table


@pytest.mark.parametrize(
    ("player", "banker", "gain"),
    [
        ("9s", "8d Kc", 10),
        ("8s Ks", "9d", -10),
        ("9s", "9d", -10),  # the banker takes a tie
        ("8s As", "9d", 10),  # unless the player has more cards
        ("9s", "8d Ad", -10),
        ("Ks", "9d 2d", 10),
        ("Ts Ks", "Td", 20),
        ("Ts Ks", "Td Kd", -20),
        ("9s As Ks", "Td Kd", 20),
        ("Ts Ks", "9d 2d", 20),
        (SMALL, "Tc Kc", 30),
        (SMALL, "Ac 3c Jc Qc Kc", -30),  # 4.5 against 5.5
        (KING, SMALL, 40),
        (HALVES, KING, 50),
        (KING, HALVES, -50),
        (HALVES, "Jd Qd Kd Jc Qc", -50),
        ("As 2s 3s 4s Ah", "2d", -10),  # five cards, but 11
    ],
)
def test_a_hand_against_the_banker(player, banker, gain):
    assert play(player, banker).payoffs == (gain, -gain)


def test_the_top_two_swap_places_and_pays():
    assert play(HALVES, KING, top_hand="heavenly_king").payoffs == (-50, 50)
    assert play(HALVES, SMALL, top_hand="heavenly_king").payoffs == (40, -40)
    assert play(SMALL, "9c", hand_pays=[9, 8, 7, 2, 1]).payoffs == (70, -70)


def test_a_bust_loses_one_bet_whatever_the_banker_gets():
    assert play("9s 5s", "2c", "9d 5d").payoffs == (-10, 10, 0)
    assert play("9s 5s", "2c", HALVES).payoffs == (-10, -50, 60)


def test_the_banker_does_not_draw_when_all_have_bust():
    assert {"type": "stand", "seat": 1} not in play("9s 5s", "2d").events()


def test_a_short_banker_collects_first_and_pays_from_the_left():
    table = play(HALVES, KING, SMALL, "2c", "9c", bet=1, stacks=[5] * 5)
    assert table.payoffs == (5, 1, 0, -1, -5)


def test_bets_are_those_that_both_sides_can_pay_five_times():
    table = sh.Table(sh.game("ten_and_a_half", stacks=[34, 500, 200], min_bet=2))
    assert str(table.legal(0)) == "bet 2..6"
    table.act(0, "下注 6")
    assert str(table.legal(1)) == "bet 2..20"
    assert str(sh.Table(sh.game("ten_and_a_half", max_bet=3)).legal(0)) == "bet 1..3"


def test_only_the_first_card_is_hidden():
    table = sh.Table(sh.game("ten_and_a_half", stacks=[50, 50]), deck="7s 9d Kh")
    table.act(0, "bet 4")
    table.act(0, "要牌")
    assert (table.view(0)["hand"], table.view(0)["total"]) == (["7s", "Kh"], 7.5)
    seen = {"stack": 46, "bet": 4, "cards": 2, "showing": ["Kh"], "category": None}
    assert table.view(1)["players"][0] == seen


def test_the_bank_goes_round_in_a_match():
    match = sh.Match("ten_and_a_half", {"a": 50, "b": 50, "c": 50})
    for _ in range(2):  # c banks and then a; the first player wins, and the second loses
        table = match.next_round(deck="9s 2s 5s")
        table.act(table.to_act[0], "bet 3")
        while table.to_act:
            table.act(table.to_act[0], table.default(table.to_act[0]))
    assert match.stacks == {"a": 50 + 3 - 2, "b": 50 - 1 + 3, "c": 50 - 2 - 1}

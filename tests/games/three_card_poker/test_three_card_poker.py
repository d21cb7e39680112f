"""Three Card Poker: scripted hands, and the published returns by enumeration."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

import showhand as sh
from showhand.games.three_card_poker.rules import returns

GAME, RANKING = sh.game("three_card_poker"), sh.ranking("three_card_poker")
HANDS = list(combinations(range(52), 3))


def play(player, dealer, *actions, **options):
    table = sh.Table(sh.game("three_card_poker", **options), deck=f"{player} {dealer}")
    for action in actions:
        table.act(0, action)
    return table


def suit_pattern(hand):
    """The same for hands that differ only by the names of the suits."""
    return tuple(sorted(tuple(c // 4 for c in hand if c % 4 == suit) for suit in range(4)))


def test_the_exact_return_of_playing_queen_six_four():
    strengths, classes = np.unique(RANKING.evaluate_many(np.array(HANDS)), return_inverse=True)
    masks = (1 << np.array(HANDS, np.int64)).sum(axis=1)
    patterns = [suit_pattern(hand) for hand in HANDS]
    examples = {pattern: index for index, pattern in enumerate(patterns)}
    deals = np.zeros((len(strengths),) * 2, np.int64)  # by the player's class and the dealer's
    for pattern, copies in Counter(patterns).items():
        index = examples[pattern]
        apart = classes[masks & masks[index] == 0]
        deals[classes[index]] += copies * np.bincount(apart, minlength=len(strengths))
    assert deals.sum() == 22_100 * 18_424

    weakest, strengths, total = RANKING.evaluate("Qs 6h 4d"), strengths.tolist(), 0
    for player, row in zip(strengths, deals.tolist(), strict=True):
        for dealer, count in zip(strengths, row, strict=True):
            ante, bet, bonus, _ = returns(GAME, player, dealer, player >= weakest)
            total += count * (ante + bet + bonus)
    assert Fraction(total, 22_100 * 18_424) == Fraction(-686_689, 20_358_520)


def test_the_edge_of_pair_plus():
    dealer = RANKING.evaluate("As Kd 9c")
    total = sum(returns(GAME, RANKING.evaluate(hand), dealer, True).pair_plus for hand in HANDS)
    assert total == 48 * 40 + 52 * 30 + 720 * 6 + 1096 * 4 + 3744 - 16_440
    assert f"{-total / len(HANDS):.2%}" == "2.32%"


@pytest.mark.parametrize(
    ("player", "dealer", "choice", "gain"),
    [
        ("Ks 7h 2d", "Qc 3d 2h", "play", 10 + 10 - 3),  # the weakest hand that qualifies
        ("5s 3h 2d", "Jc Td 8h", "play", 10 - 3),  # the best that does not
        ("Ks 7h 2d", "Kc 7d 3h", "play", -10 - 10 - 3),
        ("Ks 7h 2d", "Kc 7d 2h", "play", -3),
        ("Ks 7h 2d", "Jc Td 8h", "fold", -10 - 3),
        ("8s 8h 2d", "Ac 7d 3h", "play", 20 + 3),
        ("9s 7s 2s", "4c 3d 2h", "play", -20 + 4 * 3),
        ("As 2h 3d", "4c 3c 2d", "play", -20 + 10 + 6 * 3),  # the bonus, though it loses
        ("8s 8h 8d", "Jc Td 2h", "play", 10 + 4 * 10 + 30 * 3),
        ("4s 3s 2s", "Ac Ad Ah", "play", 20 + 5 * 10 + 40 * 3),
        ("4s 3s 2s", "Ac Ad Ah", "fold", -10 + 40 * 3),
    ],
)
def test_a_hand_against_the_dealer(player, dealer, choice, gain):
    table = play(player, dealer, "pair_plus 3", "ante 10", choice)
    assert table.payoffs == (gain,)
    assert sum(event["gain"] for event in table.events() if event["type"] == "result") == gain
    assert table.view()["players"][0]["stack"] == 200 + gain


def test_other_pay_tables():
    pays = {"ante_bonus_pays": [3, 2, 0], "pair_plus_pays": [40, 25, 5, 3, 1]}
    actions = "pair_plus 3", "ante 10", "play"
    assert play("8s 8h 8d", "Kc Td 2h", *actions, **pays).payoffs == (20 + 2 * 10 + 25 * 3,)
    assert play("8s 7h 6d", "Kc Td 2h", *actions, **pays).payoffs == (20 + 5 * 3,)


def test_the_bets_leave_enough_to_play():
    assert str(play("", "", stacks=[11]).legal(0)) == "ante 1..5, pair_plus 1..9"
    assert str(play("", "", "pair_plus 4", stacks=[11]).legal(0)) == "ante 1..3"
    assert play("", "", stacks=[5], min_bet=2).legal(0).kinds == ("ante",)


def test_a_match_of_two_in_which_a_folded_hand_stays_hidden():
    match = sh.Match("three_card_poker", {"a": 20, "b": 20, "broke": 1})
    table = match.next_round(deck="9s 4h 2d  As Ah 3d  Kc Td 2h")
    for seat, action in (0, "ante 2"), (1, "ante 5"), (0, "fold"), (1, "play"):
        table.act(seat, action)
    assert [player["showing"] for player in table.view()["players"]] == [[], ["As", "Ah", "3d"]]
    assert match.stacks == {"a": 18, "b": 30, "broke": 1}

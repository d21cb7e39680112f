"""The account of a finished round, and its verdicts."""

import re
from pathlib import Path

import pytest

import showhand as sh
from showhand.text import Heading

GOLDEN = sorted((Path(__file__).parents[1] / "games" / "golden").glob("*.jsonl"))


def told(table, seat=None, lang="en"):
    names = [chr(ord("A") + seat) for seat in range(table.game.seats)]
    narrator = sh.engine.game_descriptor(table.game)._narrator(table.game, lang, names)
    for event in table.events(seat):
        narrator.lines([event])
        assert narrator.account == []
    narrator.lines([], table.view(seat))
    return narrator


def played(name, deck, actions, seat=None, **options):
    table = sh.Table(sh.game(name, **options), sh.Rng(1), deck=deck)
    for action in actions:
        table.act(table.to_act[0], action)
    return told(table, seat)


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_every_stored_round_has_an_account_and_true_verdicts(path):
    table = sh.Table.loads(path.read_text("utf-8"))
    for seat in (None, 0):
        narrator = told(table, seat)
        account, verdicts = narrator.account, narrator.verdicts
        assert len(account) > 1
        assert isinstance(account[-1], Heading)
        assert account[-1].startswith("Net: ")
        assert not [line for line in account if re.search(r"posts|checks|passes|sees|hits", line)]
        named = set(re.findall(r"\b[2-9TJQKA][cdhs]\b", " ".join(account)))
        assert named <= set(re.findall(r"\w+", str(table.events(seat))))
        assert verdicts
        for who, verb, gain in re.findall(r"\b([A-Z]) (wins|loses) ([\d,]+)", " ".join(verdicts)):
            sign = 1 if verb == "wins" else -1
            assert table.payoffs[ord(who) - ord("A")] == sign * int(gain.replace(",", ""))
        for lang in ("zh-Hans", "zh-Hant"):
            other = told(table, seat, lang)
            assert len(other.account) == len(account)
            assert not re.search("[a-z]{2}|[{}]", " ".join(other.account + other.verdicts))


def test_an_early_all_in_has_the_board_the_hands_and_every_pot():
    deck = "As Ah  Ks Kh  Qs Qh  2c 7d 9c 3d 4h"
    narrator = played("holdem", deck, ["all-in", "call", "call"], stacks=[10, 50, 60])
    assert [line.partition(" (pair")[0].partition(": pair")[0] for line in narrator.account] == [
        "Board: 2c 7d 9c 3d 4h",
        *("C shows Qs Qh", "A shows As Ah", "B shows Ks Kh"),
        *("A wins 30", "B wins 80 (side pot 1)"),
        "Net: A +20, B +30, C -50",
    ]


def test_a_side_pot_that_is_a_net_loss_is_no_verdict():
    deck = "As Ah  Ks Kh  Qs Qh  2c 7d 9c 3d 4h"
    narrator = played("holdem", deck, ["all-in", "call", "call"], stacks=[40, 50, 60])
    assert narrator.account[-1] == "Net: A +80, B -30, C -50"
    assert narrator.verdicts == ["A wins 80 net: pair"]


def test_stud_hands_turned_up_early_are_given_whole():
    narrator = played("stud_hi_lo", None, ["bring_in", "call"], stacks=[2, 2])
    shown = [line.partition(" (")[0].split()[2:] for line in narrator.account if "shows" in line]
    assert list(map(len, shown)) == [7, 7]


def test_blackjack_has_the_dealers_hand_and_each_result():
    narrator = played("blackjack", "Ks 6d 9h Tc  2s", ["stand"], seat=0, bet=10)
    assert narrator.account == [
        *("the dealer has 6d Tc 2s (18)", "A has Ks 9h (19)"),
        *("A wins 10: 19 against 18", "Net: A +10"),
    ]
    assert narrator.verdicts == ["The dealer has 18", "A wins 10 net"]


def test_a_banker_who_wins_one_bet_and_loses_more():
    actions = ["bet 7", "bet 2", "stand", "stand", "stand"]
    narrator = played("ten_and_a_half", "9s 4c 6d", actions, stacks=[99] * 3)
    assert narrator.verdicts == ["Banker C loses 5 net"]
    assert narrator.account[:3] == ["C has 6d (banker, 6)", "A has 9s (9)", "B has 4c (4)"]


def test_undercut_has_both_numbers_of_the_last_turn():
    narrator = played("undercut", None, ["pick 5", "pick 5", "pick 3", "pick 4"], rounds=2)
    assert narrator.account[:3] == ["A picks 3", "B picks 4", "A scores 7"]


def test_chinese_poker_names_each_row_and_the_sweep():
    strong = "2c 2d 2h  9s 9h 9d 3c 3d  As Ah Ad Ac 4c"
    weak = "5c 6d 8h  Ts Th 4d 5d 7c  Ks Kh Qd Qc 6c"
    actions = [f"arrange {strong}", f"arrange {weak}"]
    account = played("chinese_poker", f"{strong} {weak}", actions, players=2).account
    headings = [line for line in account if isinstance(line, Heading)]
    assert headings == ["A", "B", "A sweeps B", "A wins 3 from B", "Net: A +3, B -3"]
    assert [re.sub(r": .*\(", " (", line) for line in account[5:8]] == [
        *("front (high card)", "middle (pair)", "back (two pair)")
    ]

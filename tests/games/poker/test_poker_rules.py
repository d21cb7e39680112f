"""The betting examples of the rule books, and each rule in docs/games/poker-games.md.

The button is the last seat unless a test moves it, so seat 0 is dealt first and posts first.
"""

import pytest

import showhand as sh

BLANK = "2c 7d 9h Js 3d"
ROYAL = "As Ks Qs Js Ts"
DEEP = 10_000


def start(name, stacks, deck=None, **options):
    return sh.Table(sh.game(name, stacks=stacks, **options), sh.Rng(1), deck=deck)


def play(table, script):
    for action in script.split(", "):
        table.act(table.to_act[0], action)
    return table


def call_down(table, until="over"):
    """Stays in as cheaply as possible, up to a phase or a street."""
    while until not in (table.view()["phase"], table.view()["street"]):
        kinds = table.legal(table.to_act[0]).kinds
        play(table, next(kind for kind in ("check", "call", "bring_in", "stand") if kind in kinds))
    return table


def offer(table):
    (seat,) = table.to_act
    return seat, str(table.legal(seat))


def told(table, kind, *fields):
    found = [
        [event[field] for field in fields] for event in table.events() if event["type"] == kind
    ]
    return [row[0] if len(fields) == 1 else tuple(row) for row in found]


def flop(stacks, **options):
    """A hold'em table on the flop, with those stacks behind."""
    blinds = options.setdefault("blinds", (1, 2))
    return call_down(start("holdem", [s + blinds[-1] for s in stacks], **options), "flop")


# The size of a raise


def test_a_raise_is_at_least_the_last_bet_or_raise():
    table = start("holdem", [200] * 4)
    assert offer(table) == (2, "fold, call, raise 4..200")
    assert offer(play(table, "raise 7")) == (3, "fold, call, raise 12..200")
    assert offer(play(table, "raise 30")) == (0, "fold, call, raise 53..200")
    assert offer(call_down(table, "flop")) == (0, "check, raise 2..170")


def test_a_short_all_in_does_not_change_the_least_raise():
    table = play(flop([1000, 140, 1000]), "bet 100, all-in")
    assert offer(table) == (2, "fold, call, raise 240..1000")


def test_a_short_opponent_does_not_lower_the_least_raise():
    table = play(start("holdem", [200, 1000], blinds=(10, 20)), "raise 100, raise 180")
    assert offer(table) == (1, "fold, call, raise 260..1000")


def test_a_straddle_counts_as_the_big_blind():
    table = start("holdem", [200] * 4, blinds=(1, 2, 4))
    assert offer(table) == (3, "fold, call, raise 8..200")
    assert offer(play(table, "call, call, call")) == (2, "check, raise 8..200")


def test_a_pot_raise_is_a_call_and_then_the_pot():
    table = start("omaha", [500] * 3)
    assert offer(table) == (2, f"fold, call, raise 4..{2 + (3 + 2)}")
    assert offer(play(table, "raise 7")) == (0, f"fold, call, raise 12..{7 + (10 + 6)}")
    assert offer(call_down(table, "flop")) == (0, "check, raise 2..21")


def test_no_bet_in_hong_kong_exceeds_the_shortest_live_stack():
    table = start("hong_kong", [100, 31, 61], "8c As 9c Kd Tc Qd")
    assert offer(table) == (0, "check, raise 2..30")
    assert offer(play(table, "bet 2, fold")) == (2, "fold, call, raise 4..60")
    play(table, "梭哈, call")
    assert sorted(table.payoffs) == [-61, -1, 62]


# All-ins and reopening


def test_a_short_all_in_does_not_reopen_the_betting():
    table = play(start("holdem", [19, 200, 16, 200]), "all-in, call, all-in, call")
    assert offer(table) == (3, "fold, call")


def test_short_all_ins_that_add_up_to_a_raise_reopen_it():
    table = flop([DEEP, DEEP, DEEP, 1300, 1700])
    play(table, "bet 500, raise 1000, call, all-in, all-in, call")
    assert offer(table) == (1, f"fold, call, raise 2200..{DEEP}")
    assert offer(play(table, "call")) == (2, f"fold, call, raise 2200..{DEEP}")


def test_they_do_not_reopen_it_for_one_who_called_between_them():
    table = play(flop([DEEP, 130, DEEP, 200]), "bet 100, all-in, call, all-in")
    assert offer(table) == (0, f"fold, call, raise 300..{DEEP}")
    assert offer(play(table, "call")) == (2, "fold, call")


def test_an_all_in_below_the_least_bet_does_not_reopen_it_for_a_checker():
    table = play(flop([100, 3, 100], blinds=(5, 10)), "check, all-in")
    assert offer(table) == (2, "fold, call, raise 13..100")
    assert offer(play(table, "call")) == (0, "fold, call")


def test_nobody_may_raise_players_who_are_all_in():
    assert offer(play(start("holdem", [200, 50]), "all-in")) == (0, "fold, call")


@pytest.mark.parametrize(
    ("all_in", "next_seat", "bettor"),
    [(14, "fold, call, raise 20", "fold, call"), (15, *["fold, call, raise 25"] * 2)],
)
def test_half_a_bet_is_a_full_one_in_fixed_limit(all_in, next_seat, bettor):
    table = play(flop([100, all_in, 100], blinds=(5, 10), limit="fixed"), "bet, all-in")
    assert offer(table) == (2, next_seat)
    assert offer(play(table, "call")) == (0, bettor)


def test_fixed_limit_allows_a_bet_and_four_raises():
    table = play(start("holdem", [200] * 3, limit="fixed"), "raise, raise, raise, raise")
    assert offer(table) == (0, "fold, call")
    play(call_down(table, "turn"), "bet, raise, raise, raise, raise")
    assert offer(table) == (2, "fold, call")
    assert told(table, "raise", "to") == [4, 6, 8, 10, 4, 8, 12, 16, 20]


@pytest.mark.parametrize(("cap", "raises", "then"), [(1, 1, ""), (None, 9, ", raise 22")])
def test_the_cap_is_an_option(cap, raises, then):
    table = start("holdem", [200] * 3, limit="fixed", max_raises=cap)
    assert offer(play(table, ", ".join(["raise"] * raises)))[1] == f"fold, call{then}"


# Forced bets and the order of play


@pytest.mark.parametrize("button", [0, 1])
def test_heads_up_the_button_posts_the_small_blind_and_acts_first_then_last(button):
    table = start("holdem", [200, 200], button=button)
    assert told(table, "blind", "seat", "amount") == [(button, 1), (1 - button, 2)]
    assert table.to_act == (button,)
    assert play(table, "call, check").to_act == (1 - button,)


def test_a_short_blind_is_called_in_full():
    table = start("holdem", [100, 3, 100], f"Ks Kh As Ah Qs Qh {BLANK}", blinds=(5, 10))
    assert table.legal(2)["call"].cost == 10
    assert offer(table) == (2, "fold, call, raise 20..100")
    assert call_down(table).payoffs == (2 * 7 - 10, 3 * 3 - 3, -10)


def test_a_short_bring_in_is_called_in_full():
    table = start("razz", [100, 2, 100], "2c 3c 4c 2d 3d Kd 2h 3h 5h", bring_in=3)
    assert told(play(table, "bring_in, call"), "bring_in", "seat", "amount") == [(1, 1)]
    assert told(table, "call", "seat", "amount") == [(2, 3)]


@pytest.mark.parametrize(("dead", "won"), [(True, 2 + 5 + 5), (False, 3 * 2)])
def test_what_a_player_short_of_the_ante_can_win(dead, won):
    deck = f"As Ah Ks Kh Qs Qh {BLANK}"
    table = call_down(start("holdem", [2, 100, 100], deck, antes=5, dead_antes=dead))
    assert table.payoffs[0] == won - 2


def test_a_big_blind_ante():
    table = play(start("holdem", [100] * 3, antes=(0, 2)), "raise 6, fold, fold")
    assert told(table, "uncalled", "seat", "amount") == [(2, 4)]
    assert table.payoffs == (-1, -4, 5)


def third_street(name, ups, **options):
    downs = ["8c 8d", "9c 9d", "Tc Td"]
    deck = " ".join(f"{down} {up}" for down, up in zip(downs, ups.split(), strict=False))
    return start(name, [200] * 3, " ".join([deck, *ups.split()[3:]]), **options)


@pytest.mark.parametrize(
    ("name", "ups", "seat"),
    [
        ("seven_card_stud", "Ac 3c 2s", 2),
        ("seven_card_stud", "2h 2d 2s", 1),
        ("stud_hi_lo", "Ac 2d 2c", 2),
        ("razz", "As Qc 2s", 1),
        ("razz", "Kh Kc Ks", 2),
    ],
)
def test_who_brings_in(name, ups, seat):
    assert offer(third_street(name, ups)) == (seat, "bring_in, raise 2")


def test_completing_is_no_raise():
    table = third_street("seven_card_stud", "2c 5d 6d", bring_in=2, min_bet=5)
    play(table, "bring_in, complete, raise, raise, raise, raise")
    assert told(table, "raise", "to") == [5, 10, 15, 20, 25]
    assert offer(table) == (0, "fold, call")


def test_the_bring_in_has_no_option_when_it_is_only_called():
    table = play(third_street("seven_card_stud", "2c 5d 6d"), "bring_in, call, call")
    assert table.view()["street"] == "fourth_street"


@pytest.mark.parametrize(
    ("name", "ups", "button", "seat"),
    [
        ("seven_card_stud", "Ac 2d 5h Kc 2h 6h", 2, 1),
        ("razz", "Ac 2d 5h Kc 2h 6h", 2, 2),
        ("seven_card_stud", "2d Ac As 3d Kc Ks", 2, 1),
        ("seven_card_stud", "2d Ac As 3d Kc Ks", 1, 0),
    ],
)
def test_the_best_visible_hand_opens_and_of_equals_the_first(name, ups, button, seat):
    table = call_down(third_street(name, ups, button=button), "fourth_street")
    assert table.to_act == (seat,)


@pytest.mark.parametrize(("name", "seat"), [("five_card_stud", 0), ("suoha", 1)])
def test_suits_decide_who_opens_only_in_suoha(name, seat):
    assert start(name, [50] * 3, "2c Ad 3c As 4c Kh").to_act == (seat,)


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("seven_card_stud", [2, 2, 4, 4, 4]),
        ("five_card_stud", [2, 2, 4, 4]),
        ("triple_draw", [4, 2, 4, 4]),  # the first is a raise of the big blind
    ],
)
def test_when_the_big_bets_begin(name, sizes):
    table = start(name, [200] * 2)
    while table.to_act:
        play(table, "stand, stand" if table.view()["phase"] == "drawing" else "raise, call")
    assert told(table, "raise", "to") == sizes


def test_cards_are_dealt_seat_by_seat_from_the_left_of_the_button():
    table = start("seven_card_stud", [50] * 3, "2c 3c 4c 5d 6d 7d 8h 9h Th", button=0)
    hands = [" ".join(table.view(seat)["hand"]) for seat in range(3)]
    assert hands == ["8h 9h Th", "2c 3c 4c", "5d 6d 7d"]
    assert [player["showing"] for player in table.view()["players"]] == [["Th"], ["4c"], ["7d"]]


# Pots


def test_side_pots():
    table = start("holdem", [50, 100, 200], f"As Ah Ks Kh Qs Qh {BLANK}")
    assert play(table, "all-in, all-in, all-in").payoffs == (100, 0, -100)
    assert told(table, "win", "pot", "seat", "amount") == [(0, 0, 150), (1, 1, 100)]


def test_each_side_pot_is_split_on_its_own():
    table = start("holdem", [99, 99, 5, 6, 7], f"As Kh Ah Ks 4c 5c 4d 5d 4h 5h {BLANK}")
    play(table, "all-in, all-in, all-in, call, call")
    call_down(table)
    # Pots of 25, 4 and 3 have two odd chips, where one pot of 32 would have none.
    assert table.payoffs == (13 + 2 + 2 - 7, 12 + 2 + 1 - 7, -5, -6, -7)


@pytest.mark.parametrize(("button", "payoffs"), [(3, (-2, 1, 1, 0)), (1, (1, 0, -2, 1))])
def test_odd_chips_go_one_each_from_the_left_of_the_button(button, payoffs):
    deck = f"2c 3c 2d 3d 2h 3h 4c 4d {ROYAL}"
    table = start("holdem", [50] * 4, deck, blinds=(2, 4), button=button)
    assert call_down(play(table, "call, call, fold")).payoffs == payoffs


def stud(name, *hands):
    """Seven-card stud for a pot of 7: antes of 1, 1 and 2, and three bring-ins."""
    hands = [hand.split() for hand in hands]
    deck = [card for hand in hands for card in hand[:3]]
    deck += [hand[street] for street in range(3, 7) for hand in hands]
    return call_down(start(name, [50] * 3, deck, antes=(1, 1, 2))).payoffs


def test_the_odd_chip_in_stud_goes_to_the_highest_card_by_suit():
    straights = "Ah Kd Qc Jc Td 2c 3d", "As Kc Qd Jd Th 2d 3h"
    assert stud("seven_card_stud", *straights, "4c 4d 6h 7s 9s Js 2h") == (3 - 2, 4 - 2, -3)


def test_the_odd_chip_in_razz_goes_to_the_lowest_card_by_suit():
    wheels = "Ad 2c 3c 4c 5h Ks Kh", "Ac 2d 3d 4d 5s Qs Qh"
    assert stud("razz", *wheels, "9c 9d Th Ts Js Jh 8h") == (3 - 2, 4 - 2, -3)


def test_the_odd_chip_in_hi_lo_goes_to_the_high_half():
    low, high = "Ad 2c 3c 4h 7h Qs Jh", "Kc Kd Kh 9s 9d Ts 2h"
    assert stud("stud_hi_lo", low, high, "9c Td Th Qc Js 5d 8h") == (3 - 2, 4 - 2, -3)


def test_a_side_pot_without_a_low_goes_whole_to_the_high_hand():
    deck = f"Ac 4d Kh Qh Jc Jd Ks Qs 9c 9d Kd Qd {BLANK}"
    table = start("omaha_hi_lo", [10, 30, 30], deck, limit="no")
    assert play(table, "all-in, all-in, all-in").payoffs == (15 - 10, 15 + 40 - 30, -30)


# The showdown

THREE_PAIRS = f"Qs Qh As Ah Ks Kh {BLANK}"


@pytest.mark.parametrize(
    ("river", "order"), [("check, check, check", [0, 1, 2]), ("check, check, bet 2", [2, 0, 1])]
)
def test_hands_are_shown_from_the_last_to_bet_in_the_last_round(river, order):
    table = call_down(start("holdem", [50] * 3, THREE_PAIRS, showdown="all"), "turn")
    play(table, "check, bet 2, call, call")
    assert told(call_down(play(table, river)), "show", "seat") == order


def test_a_hand_that_cannot_win_is_mucked():
    table = call_down(start("holdem", [50] * 3, THREE_PAIRS))
    assert (told(table, "show", "seat"), told(table, "muck", "seat")) == ([0, 1], [2])
    assert table.view()["players"][2]["showing"] == []


def test_a_player_who_is_asked_may_muck_the_best_hand():
    table = call_down(start("holdem", [50] * 3, THREE_PAIRS, showdown="ask"), "showdown")
    assert offer(table) == (0, "show, muck")
    assert play(table, "show, muck, show").payoffs == (-2, -2, 4)


def test_all_in_hands_are_turned_up_before_the_rest_is_dealt():
    table = play(start("holdem", [50, 80], showdown="ask"), "all-in, call")
    kinds = [event["type"] for event in table.events() if event["type"] in ("show", "board")]
    assert kinds == ["show", "show", "board", "board", "board"]


def test_all_in_hands_stay_down_until_the_last_draw():
    table = play(start("single_draw", [50, 50]), "all-in, call, stand")
    assert told(table, "show", "seat") == []
    assert sorted(told(play(table, "stand"), "show", "seat")) == [0, 1]


# A deck that runs short


def test_no_cards_are_burnt():
    table = call_down(start("holdem", [50] * 3, THREE_PAIRS))
    assert table.view()["board"] == BLANK.split()


@pytest.mark.parametrize(("seats", "held", "common"), [(7, 7, 0), (8, 6, 1)])
def test_a_stub_that_cannot_serve_seventh_street_gives_a_common_card(seats, held, common):
    view = call_down(start("seven_card_stud", [50] * seats)).view()
    assert [player["cards"] for player in view["players"]] == [held] * seats
    assert len(view["board"]) == common


@pytest.mark.parametrize(("folds", "from_own_discards"), [(2, 0), (0, 8)])
def test_a_stub_that_runs_out_in_a_draw(folds, from_own_discards):
    table = start("single_draw", [50] * 10)  # 2 cards are left, and 10 will be drawn
    hands = [table.view(seat)["hand"] for seat in range(10)]
    for _ in range(folds):
        play(table, "fold")
    call_down(table, "draw")
    play(table, f"discard {' '.join(hands[0])}, discard {' '.join(hands[1])}")
    call_down(table, "betting")
    drawn = table.view(0)["hand"] + table.view(1)["hand"]
    assert len(set(drawn)) == 10
    assert not set(drawn[:2]) & {card for hand in hands for card in hand}
    assert len(set(drawn) & {*hands[0], *hands[1]}) == from_own_discards
    assert len(set(drawn) & {*hands[2], *hands[3]}) == 8 - from_own_discards


# Recorded hands


def recorded(name, stacks, **options):
    table = sh.Table(sh.game(name, stacks=stacks, recorded=True, **options), manual=True)
    table.deal("??" * table.to_deal)
    return table


def test_a_record_names_unknown_cards_late_and_shows_in_any_order():
    table = play(recorded("single_draw", [50, 50]), "call, check, discard 2, discard Kc")
    table.deal("????2c")
    play(table, "check, check")
    table.act(1, "show 2c 3d 4h 5s 7c")
    with pytest.raises(sh.IllegalAction, match="Kc is not in the hand"):
        table.act(0, "show Kc 3c 4c 5c 8d")
    table.act(0, "show 2d 3c 4c 5c 8d")
    assert table.payoffs == (-2, 2)


def test_a_record_is_lenient_about_betting():
    assert recorded("holdem", [4, 3, 50], blinds=(2, 10)).legal(2)["call"].cost == 3
    assert offer(recorded("holdem", [50] * 4, blinds=(1, 2, 4))) == (3, "fold, call, raise 6..50")
    assert play(recorded("holdem", [50, 50]), "call, fold").payoffs == (-2, 2)
    capless = play(recorded("holdem", [50, 50], limit="fixed"), ", ".join(["raise"] * 6))
    assert offer(capless) == (1, "fold, call, raise 16")


# Words, defaults and bad input


@pytest.mark.parametrize(
    ("word", "meant"),
    [("弃牌", "fold"), ("跟注", "call"), ("加注 6", "raise 6"), ("下注 6", "raise 6"),
     ("bet 6", "raise 6"), ("梭哈", "raise 200"), ("all-in", "raise 200")],
)  # fmt: skip
def test_other_words_for_actions(word, meant):
    assert str(sh.Table("holdem").legal(2).accept(word)) == meant


def test_call_means_check_when_there_is_no_bet_and_fold_is_refused():
    legal = flop([50, 50]).legal(0)
    assert legal.accept("call") == legal.accept("过牌") == sh.Action("check")
    assert "fold" not in legal


def test_the_default_actions():
    tables = {
        "fold": sh.Table("holdem"),
        "check": flop([50, 50]),
        "bring_in": sh.Table("razz"),
        "stand": call_down(start("badugi", [50, 50]), "drawing"),
        "show": call_down(start("holdem", [50, 50], showdown="ask"), "showdown"),
    }
    assert [str(table.default(table.to_act[0])) for table in tables.values()] == list(tables)


@pytest.mark.parametrize(
    "action",
    [
        *("check", "raise", "raise 3", "raise 201", "raise -6", "raise 6.5", "raise nan"),
        *("call 2", "raise 6 As", "stand", "show", "bring_in", "all-in 5", "dance", ""),
        *({"type": "raise", "value": value} for value in (6.0, float("nan"), "6", True)),
    ],
    ids=str,
)
def test_a_bad_action_says_what_is_legal_and_changes_nothing(action):
    table = start("holdem", [200] * 4)
    before = table.dumps(), table.view(2)
    with pytest.raises(sh.IllegalAction, match=r"seat 2: .*; legal: fold, call, raise 4\.\.200"):
        table.act(2, action)
    assert (table.dumps(), table.view(2)) == before


def test_all_in_is_refused_above_the_limit():
    with pytest.raises(sh.IllegalAction, match=r"raise 4\.\.7"):
        sh.Table("omaha").act(2, "all-in")


@pytest.mark.parametrize(
    ("action", "message"),
    [("discard As", "As is not in the hand"), ("discard 2c 2c", "2c is named twice"),
     ("discard", "takes cards"), ("discard 2", "takes cards")],
)  # fmt: skip
def test_a_bad_discard(action, message):
    table = call_down(start("badugi", [50, 50], "2c 3c 4c 5c As"), "drawing")
    with pytest.raises(sh.IllegalAction, match=message):
        table.act(0, action)


@pytest.mark.parametrize(
    ("name", "options", "error", "message"),
    [
        ("holdem", {"stacks": [100]}, sh.ShowhandError, "2 to 23 entries, not 1"),
        ("razz", {"stacks": [100] * 9}, sh.ShowhandError, "2 to 8 entries, not 9"),
        ("holdem", {"stacks": [100, 0]}, sh.ShowhandError, r"stacks\[1\]"),
        ("holdem", {"stacks": [10**14 + 1, 5]}, sh.ShowhandError, r"stacks\[0\]"),
        ("holdem", {"stacks": [100, 99.5]}, TypeError, r"stacks\[1\]"),
        ("holdem", {"stacks": 100}, TypeError, "stacks must be a list"),
        ("holdem", {"blinds": (1, -2)}, sh.ShowhandError, r"blinds\[1\]"),
        ("holdem", {"antes": float("nan")}, TypeError, "antes"),
        ("holdem", {"button": 4}, sh.ShowhandError, "button must be from 0 to 3"),
        ("holdem", {"limit": "spread"}, sh.ShowhandError, "no, pot, fixed"),
        ("holdem", {"min_bet": 0}, sh.ShowhandError, "min_bet"),
        ("holdem", {"max_raises": -1}, sh.ShowhandError, "max_raises"),
        ("holdem", {"showdown": "never"}, sh.ShowhandError, "auto, all, ask"),
        ("holdem", {"recorded": 1}, TypeError, "recorded"),
        ("holdem", {"bring_in": 1}, sh.ShowhandError, "has no bring_in"),
        ("holdem", {"tie_break": "kickers_then_suit"}, sh.ShowhandError, "tie_break"),
        ("holdem", {"rake": 5}, sh.ShowhandError, "no option 'rake'"),
        ("razz", {"blinds": (1, 2)}, sh.ShowhandError, "has no blinds"),
        ("razz", {"bring_in": 4, "min_bet": 4}, sh.ShowhandError, "less than min_bet"),
    ],
)
def test_bad_options(name, options, error, message):
    with pytest.raises(error, match=message):
        sh.game(name, **options)

"""Replaying hand histories. Expected amounts are worked out by hand or recorded in the data."""

import decimal
from decimal import Decimal

import pytest

import showhand as sh
from showhand import phh

DEAL = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 7c2d"
BOARD = "d db 3c8d9h, d db Jc, d db 4s"
ALL_IN = "p3 f, p1 cbr 100, p2 cc"
CHECKS = "p1 cc, p2 cc"
TO_RIVER = f"p3 f, {CHECKS}, d db 3c8d9h, {CHECKS}, d db Jc, {CHECKS}, d db 4s, {CHECKS}"
UNSEEN = "d dh p1 ????, d dh p2 ????, d dh p3 ????"
STUD = {"variant": "F7S", "blinds_or_straddles": None, "min_bet": None, "antes": [1, 1, 1]}
STUD |= {"bring_in": 1, "small_bet": 4, "big_bet": 8}


def hand(actions, **changes):
    fields = {
        "variant": "NT",
        "antes": [0] * len(changes.get("starting_stacks", "abc")),
        "blinds_or_straddles": [1, 2, 0],
        "min_bet": 2,
        "starting_stacks": [100, 100, 100],
        "actions": actions.split(", "),
    }
    return phh.History({k: v for k, v in (fields | changes).items() if v is not None})


def test_every_recorded_hand_reaches_its_stacks(unraked_files):
    histories = [history for path in unraked_files for history in phh.load(path)]
    assert len({history.fields["variant"] for history in histories}) == 11
    for history in histories:
        fields, stacks = history.fields, history.finishing_stacks()
        assert history.verify().payoffs is not None
        assert sum(stacks) == sum(fields["starting_stacks"])
        for ours, theirs in zip(stacks, fields.get("finishing_stacks", stacks), strict=True):
            assert abs(ours - theirs) <= (Decimal("0.5") if theirs % 1 else 0)


@pytest.mark.parametrize(
    ("actions", "payoffs"),
    [
        (f"{DEAL}, {TO_RIVER}, p2 sm KsKh, p1 sm -", (2, -2, 0)),
        (f"{DEAL}, {TO_RIVER}", (2, -2, 0)),
        (f"{DEAL}, {TO_RIVER}, p1 sm", (-2, 2, 0)),
        (f"{DEAL}, {TO_RIVER}, p1 sm, p2 sm", (-2, 2, 0)),
        (f"{UNSEEN}, {TO_RIVER}, p1 sm", (-2, 2, 0)),
        (f"{UNSEEN}, {TO_RIVER}, p2 sm 7c2d", (-2, 2, 0)),
        (f"{UNSEEN}, {TO_RIVER}, p1 sm ??Ad, p2 sm 7c2d", (-2, 2, 0)),
        (f"{UNSEEN}, {TO_RIVER}, p1 sm AsAd, p2 sm 7c2d", (2, -2, 0)),
        (f"{UNSEEN}, {TO_RIVER}", None),
        (f"{UNSEEN}, {TO_RIVER}, p1 sm ????, p2 sm ????", None),
        (f"{UNSEEN}, {ALL_IN}, p1 sm As??, p2 sm KsKh, {BOARD}, p1 sm ??Ah", (100, -100, 0)),
        (f"{DEAL}, {ALL_IN}, p1 sm, p2 sm KsKh", (-100, 100, 0)),
        (f"{DEAL}, {ALL_IN}, p1 sm -, p2 sm -", None),
        (f"{DEAL}, {ALL_IN}, d db ??????, d db ??, d db ??, p1 sm -, p2 sm -", None),
        (f"{DEAL}, p3 f, p1 f, p2 sm KhKs, p3 sm 7c??", (-1, 1, 0)),
        (f"{DEAL}, , # a pause,  p3   f  # quickly , p1 f #", (-1, 1, 0)),
        ("d dh p3 7c, d dh p1 A??s, d dh p2 KsKh, d dh p3 2d, p3 f, p1 f", (-1, 1, 0)),
        ("d dh p1 AsAh", None),
        ("", None),
    ],
)
def test_ways_to_end(actions, payoffs):
    assert hand(actions).replay().payoffs == payoffs


@pytest.mark.parametrize(
    ("actions", "number", "reason"),
    [
        (f"{DEAL}, p1 f", 4, "it is the turn of p3"),
        (f"{DEAL}, p3 cbr 3", 4, "raise 4..100"),
        (f"{DEAL}, p3 cbr 101", 4, "raise 4..100"),
        (f"{DEAL}, p3 cbr -4", 4, "not an amount"),
        (f"{DEAL}, p3 cbr nan", 4, "not an amount"),
        (f"{DEAL}, p3 cbr 1e99", 4, "cannot be"),
        (f"{DEAL}, p3 limps", 4, "not an action"),
        (f"{DEAL}, p4 f", 4, "only 3 players"),
        (f"{DEAL}, p0 f", 4, "not a player"),
        (f"{DEAL}, p3 sd", 4, "no draw"),
        (f"{DEAL}, p3 sm -", 4, "too early"),
        (f"{DEAL}, d db 3c8d9h", 4, "gets no cards now"),
        (f"{DEAL}, p3 f, p1 f, p2 cc", 6, "over"),
        (f"{DEAL}, p3 f, p1 f, p2 sm QsQh", 6, "Qs is not in the hand"),
        (f"{DEAL}, {ALL_IN}, p1 cc", 7, "still to be dealt to the board"),
        (f"{DEAL}, {ALL_IN}, d db 3c8dAs", 7, "As has been dealt"),
        (f"{UNSEEN}, {ALL_IN}, p1 sm AsAh, p1 sm QsQh", 8, "not in the hand"),
        (f"{UNSEEN}, {ALL_IN}, p1 sm AsAh, p2 sm AsKh", 8, "shown by p1"),
        (f"{UNSEEN}, {ALL_IN}, p1 sm 3cAh, p2 sm KsKh, {BOARD}", 7, "3c is not in the hand"),
        (f"{UNSEEN}, {ALL_IN}, p1 sm -", 7, "known cards"),
        ("d dh p1 AsAh, d dh p2 AsKh, d dh p3 7c2d", 2, "As has been dealt"),
        ("d dh p1 AsAh, d dh p2 AsKh", 2, "As has been dealt"),
        ("d dh p1 AsAhAd", 1, "gets 2 now"),
        ("d dh p1 As1h", 1, "not a card"),
        ("d dh p1 AsAh, p3 f", 2, "still to be dealt to p2"),
    ],
)
def test_an_illegal_action_is_named(actions, number, reason):
    with pytest.raises(sh.RecordError) as caught:
        hand(actions, hand=7).replay()
    assert str(caught.value).startswith(
        f"hand 7: action {number}, {actions.split(', ')[number - 1]!r}"
    )
    assert reason in str(caught.value)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"variant": "XX"}, "variant must be one of"),
        ({"min_bet": None}, "no min_bet"),
        ({"min_bet": 0}, "more than 0"),
        ({"min_bet": True}, "must be a number"),
        ({"small_bet": 2}, "takes no small_bet"),
        ({"antes": [0, 0]}, "2 entries for 3 players"),
        ({"antes": 0}, "must be an array"),
        ({"antes": [0, -1, 0]}, "entry 2 of antes"),
        ({"antes": [0, float("inf"), 0]}, "entry 2 of antes"),
        ({"starting_stacks": [1, float("nan"), 1]}, "entry 2 of starting_stacks"),
        ({"starting_stacks": [1, Decimal("1e-999999"), 1]}, "entry 2 of starting_stacks"),
        ({"starting_stacks": [1, Decimal("1e-13"), 1]}, "12 decimal places"),
        ({"starting_stacks": [10**14, 0.5, 1]}, "more than 10\\^14 chips"),
        ({"starting_stacks": [1, 0, 1]}, "more than 0"),
        ({"players": ["a", "b", 3]}, "entry 3 of players"),
        ({"time": "noon"}, "a local time"),
        ({"variant": "NS"}, "2d is not in the deck"),
    ],
)
def test_bad_fields(changes, reason):
    with pytest.raises(sh.RecordError, match=reason):
        hand(DEAL, **changes).replay()


def test_decimals_are_exact_in_any_context():
    stakes = {"blinds_or_straddles": [0.1, 0.2, 0], "min_bet": 0.2}
    history = hand(
        f"{DEAL}, p3 cbr 1.1, p1 cbr 12345.675, p2 f, p3 f",
        **stakes,
        starting_stacks=[99999.5, 20, float("inf")],
    )
    with decimal.localcontext(prec=2):
        assert history.scale == 1000
        assert history.replay().payoffs == (1300, -200, -1100)
        assert history.payoffs() == (Decimal("1.3"), Decimal("-0.2"), Decimal("-1.1"))
        assert history.finishing_stacks() == tuple(map(Decimal, ("100000.8", "19.8", "inf")))


def test_the_scale():
    assert hand(f"{DEAL}, p3 cbr 6.0", min_bet=2.0).scale == 1
    assert hand(DEAL, min_bet=Decimal("2.5")).scale == 10
    assert hand(DEAL, min_bet=Decimal("2.50")).scale == 100


def test_heads_up_the_second_player_has_the_small_blind():
    stakes = {"starting_stacks": [50, 50], "blinds_or_straddles": [1, 2], "antes": [0, 3]}
    assert hand("d dh p1 ????, d dh p2 ????, p2 f", **stakes).payoffs() == (1, -1)
    assert hand("d dh p1 ????, d dh p2 ????, p2 cbr 6, p1 f", **stakes).payoffs() == (-5, 5)


def test_a_straddler_acts_last():
    history = hand(f"{DEAL}, p1 f, p2 f", blinds_or_straddles=[1, 2, 4])
    assert history.payoffs() == (-1, -2, 3)


@pytest.mark.parametrize(("trimming", "won"), [(True, 4), (False, 10), (None, 10)])
def test_ante_trimming(trimming, won):
    stakes = {"antes": [5, 5, 5], "starting_stacks": [2, 100, 100]}
    history = hand(f"{DEAL}, p3 f, {BOARD}", **stakes, ante_trimming_status=trimming)
    assert history.payoffs()[0] == won


def test_a_short_raise_counts_only_if_it_covers_the_opponent():
    actions = f"{DEAL}, p3 f, p1 cbr 20, p2 cbr 25, p1 cc, {BOARD}"
    assert hand(actions, starting_stacks=[25, 100, 100]).payoffs() == (25, -25, 0)
    with pytest.raises(sh.RecordError, match="action 6"):
        hand(actions, starting_stacks=[26, 100, 100]).replay()


def test_the_last_player_with_chips_may_check_once():
    stacks = {"starting_stacks": [2, 100, 100]}
    assert hand(f"{DEAL}, p3 f, {CHECKS}, {BOARD}", **stacks).payoffs() == (2, -2, 0)
    with pytest.raises(sh.RecordError, match="action 7"):
        hand(f"{DEAL}, p3 f, {CHECKS}, p2 cc", **stacks).replay()


def test_an_unknown_up_card_may_bring_in():
    actions = "d dh p1 ????9c, d dh p2 {}, d dh p3 ????Kc, p2 pb, p3 f, p1 f"
    assert hand(actions.format("??????"), **STUD).payoffs() == (-1, 2, -1)
    with pytest.raises(sh.RecordError, match="turn of p1"):
        hand(actions.format("????Qc"), **STUD).replay()


def test_a_draw_dealt_player_by_player():
    history = hand(
        "d dh p1 2c3c4c5dKs, d dh p2 ??????????, d dh p3 ??????????, p3 f, p1 cc, p2 cc, "
        f"p1 sd Ks, d dh p1 7h, p2 sd Qs??, d dh p2 ????, {CHECKS}, p1 sm -, p2 sm 2d3d4d5h8h",
        variant="N2L1D",
    )
    assert history.payoffs() == (2, -2, 0)


def test_verify():
    actions = f"{DEAL}, p3 f, p1 f"
    hand(actions, finishing_stacks=[99.5, 100.5, 100]).verify()
    hand(f"{DEAL}, p3 cbr 6", finishing_stacks=[99, 98, 94]).verify()
    with pytest.raises(sh.RecordError, match="p2 finishes with 101, but finishing_stacks has 100"):
        hand(actions, finishing_stacks=[99, 100, 100]).verify()


def test_events_hold_cards_and_commentary():
    events = hand(f"# hello, {DEAL}, p3 f # at once, p1 f").events()
    assert [event["cards"] for event in events if event["type"] == "deal"][1] == ["Ks", "Kh"]
    told = [event.get("text", event["type"]) for event in events]
    assert told[0] == "hello"
    assert told[told.index("fold") + 1] == "at once"


def test_a_negative_blind_is_a_newcomers_post():
    deal = f"{UNSEEN}, d dh p4 ????"
    table = {"blinds_or_straddles": [1, 2, 0, -2], "starting_stacks": [100] * 4}
    history = hand(f"{deal}, p3 cbr 8, p4 f, p1 f, p2 f", **table)
    assert history.payoffs() == (-1, -2, 5, -2)
    written = phh.History.from_table(history.replay())
    assert written.fields["blinds_or_straddles"] == [1, 2, 0, -2]
    unraised = hand(f"{deal}, p3 cc", **table).replay()
    assert "check" in unraised.legal(3).kinds


def test_every_hand_from_the_online_rooms_replays(data):
    histories = [
        h for path in sorted((data / "phh/handhq").rglob("*.phh*")) for h in phh.load(path)
    ]
    assert len(histories) == 1992
    assert sum(min(h.fields["blinds_or_straddles"]) < 0 for h in histories) == 13
    for history in histories:
        assert sum(history.replay().payoffs or ()) == 0


def test_a_hand_known_from_the_deal_is_paid_after_a_blank_show():
    assert hand(f"{DEAL}, {TO_RIVER}, p1 sm ????, p2 sm KsKh").payoffs() == (2, -2, 0)


def test_loads_takes_bytes():
    history = hand(f"{DEAL}, {TO_RIVER}", players=["甲", "乙", "丙"])
    (loaded,) = phh.loads(phh.dumps(history).encode())
    assert loaded.fields == history.fields

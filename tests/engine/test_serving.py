"""What a server needs of a table: actions off turn, forfeits, step numbers and appending."""

import random

import pytest

import showhand as sh
from showhand.engine.conformance import check_game

ANY_TIME = {"stacks": [50] * 4, "look_any_time": True, "fold_any_time": True}


def code(attempt, *arguments):
    with pytest.raises(sh.IllegalAction) as caught:
        attempt(*arguments)
    return caught.value.code


@pytest.mark.parametrize("name", ["zhajinhua", "teen_patti"])
def test_a_look_or_a_fold_off_turn_leaves_the_turn(name):
    table = sh.Table(sh.game(name, **ANY_TIME), sh.Rng(1))
    assert (table.to_act, table.off_turn) == ((0,), (1, 2, 3))
    table.act(2, "看牌")
    table.act(1, "fold")
    assert (table.to_act, table.off_turn, table.legal(2).kinds) == ((0,), (2, 3), ("fold",))
    assert code(table.act, 3, "call") == code(table.default, 3) == "not_your_turn"
    table.act(0, "call")
    assert (table.to_act, table.legal(2)["call"].cost) == ((2,), 2)
    table.act(3, "fold")
    table.act(0, "fold")
    assert sh.Table.loads(table.dumps()).payoffs == (-2, -1, 4, -1)
    check_game(sh.game(name, **ANY_TIME | {"stacks": [4, 9, 30, 30]}), rounds=4)


def test_nobody_acts_off_turn_by_default_or_in_a_forced_blind_round():
    for options in ({}, {"look_any_time": True, "blind_rounds": 1}):
        table = sh.Table(sh.game("zhajinhua", **options))
        assert (table.off_turn, code(table.act, 1, "look")) == ((), "not_your_turn")


@pytest.mark.parametrize(("folds", "to_act"), [(0, 2), (1, 2), (3, 0)])
def test_a_sideshow_lapses_when_one_of_its_two_folds(folds, to_act):
    table = sh.Table(sh.game("teen_patti", **ANY_TIME))
    for seat, action in [(1, "look"), (0, "look"), (0, "call"), (1, "sideshow"), (folds, "fold")]:
        table.act(seat, action)
    assert table.to_act == (to_act,)


def test_a_forfeit_loses_the_blind_and_leaves_the_turn():
    table = sh.Table(sh.game("holdem", stacks=[50] * 3))
    table.forfeit(0)
    assert (table.to_act, code(table.forfeit, 0)) == ((2,), "cannot_forfeit")
    table.act(2, "raise 6")
    table.forfeit(1)
    assert (table.payoffs, code(table.forfeit, 2)) == ((-1, -2, 3), "round_over")
    assert "Seat 1 leaves the round" in sh.narrate(sh.Table.loads(table.dumps()))
    with pytest.raises(sh.RecordError, match="seat 0 left the round"):
        sh.phh.History.from_table(table)


def test_who_cannot_forfeit():
    table = sh.Table(sh.game("holdem", stacks=[50] * 3))
    table.act(2, "all-in")
    assert not table.can_forfeit(2)
    assert code(sh.Table("doudizhu").forfeit, 0) == "cannot_forfeit"


def test_the_bring_in_outlasts_a_forfeit():
    table = sh.Table("seven_card_stud", sh.Rng(1))
    (first,) = table.to_act
    table.forfeit((first + 2) % 4)
    assert "bring_in" in table.legal(first).kinds


FORFEITING = [
    *("holdem", "omaha_hi_lo", "razz", "hong_kong", "triple_draw", "badugi"),
    *("zhajinhua", "teen_patti", "three_card_poker"),
]


@pytest.mark.parametrize("name", FORFEITING)
def test_rounds_with_forfeits_keep_their_chips_and_replay_from_pieces(name):
    for seed in range(40):
        pick, rng = random.Random(seed), sh.Rng(seed)
        options = {"showdown": "ask"} if "showdown" in sh.game(name).options else {}
        game = sh.game(name, stacks=[pick.choice([3, 9, 60]) for _ in range(5)], **options)
        table, gone = sh.Table(game, rng), set()
        saved, at = table.dumps(), table.step
        while table.to_act:
            assert gone.isdisjoint(table.to_act)
            if pick.random() < 0.15 and table.can_forfeit(seat := pick.randrange(5)):
                table.forfeit(seat)
                gone.add(seat)
            else:
                legal = table.legal(seat := table.to_act[0])
                table.act(
                    seat, "call" if pick.random() < 0.7 and "call" in legal else legal.sample(rng)
                )
            saved, at = saved + table.dumps(since=at), table.step
        assert sum(table.payoffs) == 0 or not game.zero_sum
        assert sh.Table.loads(saved).dumps() == table.dumps()


def test_a_retry_and_a_late_timer_are_refused():
    table = sh.Table(sh.game("holdem", stacks=[50, 50]))
    first = table.step
    table.act(1, "call", first)
    asked = table.step
    table.act(0, "check", asked)
    assert table.to_act == (0,)  # the same seat again, on the flop
    before = table.dumps()
    for seat, step in [(0, asked), (1, first), (0, table.step + 1), (0, -1)]:
        assert code(table.act, seat, "check", step) == "stale_step"
    assert table.dumps() == before
    table.act(0, "raise 4", table.step)
    table.act(1, "fold", last := table.step)
    assert code(table.act, 1, "fold", last) == "stale_step"


def test_what_others_do_meanwhile_leaves_an_answer_good():
    table = sh.Table(sh.game("zhajinhua", **ANY_TIME))
    asked = table.step
    table.act(3, "look", asked)
    table.act(0, "call", asked)
    table.act(2, "look", asked)
    assert code(table.act, 1, "look", asked) == code(table.act, 3, "fold", asked) == "stale_step"
    sealed = sh.Table("undercut")
    for seat in (1, 0):
        sealed.act(seat, "pick 3", 0)
    assert code(sealed.act, 0, "pick 3", 0) == "stale_step"


def test_an_appended_piece_has_only_what_is_new_and_must_fit():
    table = sh.Table("holdem", sh.Rng(1))
    pieces = [table.dumps()]
    for _ in range(2):
        at = table.step
        table.act(table.to_act[0], "call")
        pieces.append(table.dumps(since=at))
    assert [piece.count("\n") for piece in pieces[1:]] == [2, 2]
    assert table.dumps(since=table.step) == ""
    resumed = sh.Table.loads("".join(pieces))
    resumed.act(resumed.to_act[0], "fold")
    assert sh.Table.loads("".join(pieces) + resumed.dumps(since=table.step)).step == resumed.step
    first, second, third = pieces
    for text, problem in [
        (first + third, "line 4: there is more after the end"),
        (first + second + second, "line 6: there is more after the end"),
        (first + second[:20], "line 4: .* is cut off"),
        (first + second.splitlines()[0], "line 5: the record is cut off"),
    ]:
        with pytest.raises(sh.RecordError, match=problem):
            sh.Table.loads(text)
    with pytest.raises(sh.ShowhandError, match="since must be from 0 to 3, not 4"):
        table.dumps(since=4)

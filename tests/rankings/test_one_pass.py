"""Cards that can be read only once give the answers that lists give."""

from collections import deque

import numpy as np
import pytest

import showhand as sh

DEALS = sh.Rng(3).deals(60, 9)
A, B, BOARDS = DEALS[:, :2].tolist(), DEALS[:, 2:4].tolist(), DEALS[:, 4:].tolist()
FIVES = DEALS[:, :5].tolist()
POKER = sh.ranking("poker")


def reader(rows):
    pa = pytest.importorskip("pyarrow")
    return pa.table({str(i): list(c) for i, c in enumerate(zip(*rows, strict=True))}).to_reader()


each_form = pytest.mark.parametrize(
    "once", [iter, lambda rows: [iter(row) for row in rows], lambda rows: map(iter, rows), reader]
)


def order(a, b, board):
    return np.sign(sh.reference.evaluate(a + board) - sh.reference.evaluate(b + board))


@each_form
def test_both_hands_of_a_comparison_get_the_board(once):
    # Five cards are a hand without their board too.
    others, boards = [row[::-1] for row in DEALS[:, 2:7].tolist()], DEALS[:, 7:].tolist()
    expected = list(map(order, FIVES, others, boards))
    assert POKER.compare_many(once(FIVES), once(others), once(boards)).tolist() == expected
    assert list(map(POKER.compare, FIVES, others, map(iter, boards))) == expected
    shared = POKER.compare_many(FIVES[:1] * 2, [FIVES[0]] * 2, iter(boards[0]))
    assert shared.tolist() == [0, 0]


@each_form
def test_equities(once):
    expected = [(order(*spot) + 1) / 2 for spot in zip(A, B, BOARDS, strict=True)]
    for spot in (list, deque, iter):
        spots = [spot([iter(a), iter(b)]) for a, b in zip(A, B, strict=True)]
        assert sh.equity_many(spots, once(BOARDS))[:, 0].tolist() == expected
    assert (sh.equity_many(once(A), once(BOARDS)) == sh.equity_many(A, BOARDS)).all()
    assert (sh.hand_index(once(A), once(BOARDS)) == sh.hand_index(A, BOARDS)).all()


def test_single_calls():
    a, b, turn = A[0], B[0], BOARDS[0][:4]
    for call in (sh.equity, sh.outs, sh.showdown):
        for spot in (list, deque, iter):
            assert call(spot([iter(a), iter(b)]), iter(turn)) == call([a, b], turn)
    for call in (sh.holding, POKER.describe, POKER.evaluate):
        assert call(iter(a), iter(turn)) == call(a, turn)
    hands = sh.Range("20%")
    assert hands.breakdown(iter(turn), iter(a)) == hands.breakdown(turn, a)
    assert (sh.equity_histograms(iter(turn)) == sh.equity_histograms(turn)).all()


@pytest.mark.parametrize(
    ("call", "hands"),
    [
        (sh.equity_many, A),
        (sh.hand_index, A),
        (POKER.evaluate_many, FIVES),
        (lambda hands, board: POKER.compare_many(hands, hands, board), FIVES),
    ],
)
def test_no_boards_are_not_one_empty_board(call, hands):
    pl = pytest.importorskip("polars")
    spent = reader(BOARDS)
    spent.read_all()
    for board in (iter(()), spent, pl.Series(BOARDS)[:0], pl.Series([], dtype=pl.String)):
        with pytest.raises(sh.ShowhandError, match="60 hands but 0 boards"):
            call(hands, board)
    for board in ("", (), DEALS[0, :0]):
        assert len(call(hands[:1], board)) == 1

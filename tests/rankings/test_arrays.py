"""Batches in every form that users have them."""

import threading

import numpy as np
import pandas as pd
import pytest

import showhand as sh

ROWS = sh.Rng(11).deals(1100, 7)
EXPECTED = np.array([sh.reference.evaluate(row) for row in ROWS.tolist()])
MASKS = np.array([sh.mask(row) for row in ROWS], np.uint64)
POKER = sh.ranking("poker")
TYPES = ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i2", ">u4", ">i8"]


def unaligned(array):
    raw = np.zeros(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
    raw[...] = array
    return raw


@pytest.mark.parametrize("dtype", TYPES)
def test_every_type_and_stride(kernel, dtype):
    rows = ROWS.astype(dtype)
    wide = np.full((len(rows), 16), 99, dtype)
    wide[:, 1:15:2] = rows
    for form in (rows, np.asfortranarray(rows), wide[:, 1:15:2], rows[:, ::-1], unaligned(rows)):
        assert (sh.evaluate_many(form) == EXPECTED).all()
    assert (sh.evaluate_many(rows[::-3]) == EXPECTED[::-3]).all()
    assert (sh.evaluate_many(np.broadcast_to(rows[5], (700, 7))) == EXPECTED[5]).all()


def test_masks_in_every_layout(kernel):
    for form in (
        MASKS,
        MASKS.astype("i8"),
        MASKS.astype(">u8"),
        unaligned(MASKS),
        pd.Series(MASKS),
    ):
        assert (sh.evaluate_many(form) == EXPECTED).all()
    assert (sh.evaluate_many(MASKS[::-2]) == EXPECTED[::-2]).all()


def test_every_length_near_a_block(kernel):
    for count in [*range(70), *range(505, 550), *range(1020, 1045)]:
        assert sh.evaluate_many(ROWS[:count].copy()).tolist() == EXPECTED[:count].tolist()
        assert sh.evaluate_many(MASKS[:count].copy()).tolist() == EXPECTED[:count].tolist()


def test_frames_and_sequences():
    frame = pd.DataFrame(ROWS)
    texts = [sh.format_cards(row) for row in ROWS]
    for form in (
        frame,
        frame.astype({0: "int64", 1: "uint64"}),
        frame.astype("Int64"),
        frame.map(lambda card: str(sh.Card(card))),
        pd.Series(texts),
        texts,
        np.array(texts),
        ROWS.tolist(),
        iter(ROWS),
    ):
        assert (sh.evaluate_many(form) == EXPECTED).all()
    assert sh.evaluate_many([]).shape == (0,)


@pytest.mark.parametrize(
    ("dtype", "value"),
    [
        ("u1", 200),
        ("i1", -1),
        ("i2", 256),
        ("i4", -256),
        ("u4", 2**16),
        ("i8", 2**32),
        ("u8", 2**63),
    ],
)
def test_a_value_is_checked_before_it_is_narrowed(kernel, dtype, value):
    rows = ROWS.astype(dtype)
    rows[600] = [1, 2, 3, value, 4, 5, 6]
    with pytest.raises(sh.CardError, match=f"row 600: card id {value} at index 3"):
        sh.evaluate_many(rows)


def test_holes_in_a_frame_or_masked_array():
    frame = pd.DataFrame(ROWS).astype("Int64")
    frame.iloc[9, 2] = pd.NA
    with pytest.raises(TypeError, match="row 9: the card at index 2"):
        sh.evaluate_many(frame)
    masked = np.ma.array(ROWS)
    masked[9, 2] = np.ma.masked
    with pytest.raises(sh.CardError, match="row 9"):
        sh.evaluate_many(masked)


@pytest.mark.parametrize(
    ("hands", "error", "message"),
    [
        (ROWS.astype(float), TypeError, "float64"),
        (ROWS.astype(bool), TypeError, "bool"),
        (ROWS[0], TypeError, "shape"),
        (ROWS[:, :4], sh.CardError, "not 4"),
        (ROWS.reshape(-1, 14), sh.CardError, "not 14"),
        (ROWS.reshape(-1, 2, 7), sh.CardError, "shape"),
        ("As Ks Qs Js Ts", TypeError, "a hand in each row"),
    ],
)
def test_what_is_no_batch(hands, error, message):
    with pytest.raises(error, match=message):
        sh.evaluate_many(hands)


@pytest.mark.parametrize("threads", [1, 2, 7])
def test_threads_agree_and_name_the_first_bad_row(kernel, threads):
    rows = np.tile(ROWS, (200, 1))
    assert (sh.evaluate_many(rows, threads=threads) == np.tile(EXPECTED, 200)).all()
    rows[[65_535, 65_536, 200_000], 0] = 52
    with pytest.raises(sh.CardError, match="row 65535: joker"):
        sh.evaluate_many(rows, threads=threads)


def test_out_is_filled_whole_or_not_at_all():
    out = np.zeros(2 * len(ROWS), np.int64)[::2]
    bad = ROWS.copy()
    bad[-1, 0] = bad[-1, 1]
    with pytest.raises(sh.CardError):
        sh.evaluate_many(bad, out)
    assert not out.any()
    assert sh.evaluate_many(ROWS, out) is out
    assert (out == EXPECTED).all()


def test_unfit_out_or_threads():
    for options in ({"out": np.zeros(1100, "u2")}, {"out": [0] * 1100}, {"threads": 1.0}):
        with pytest.raises(TypeError):
            sh.evaluate_many(ROWS, **options)
    for options in ({"out": np.zeros(5, "u4")}, {"threads": 0}, {"threads": 257}):
        with pytest.raises(sh.ShowhandError):
            sh.evaluate_many(ROWS, **options)


def test_boards(kernel):
    for own in range(8):
        assert (POKER.evaluate_many(ROWS[:, :own], ROWS[:, own:]) == EXPECTED).all()
    assert (POKER.evaluate_many(ROWS[:, :2], ROWS[:, 2:].tolist()) == EXPECTED).all()
    holes, board = np.array([[0, 1], [50, 51]]), sh.parse("7c 8d 9h")
    expected = [sh.reference.evaluate([*hole, *board]) for hole in holes]
    for form in (board, "7c 8d 9h", ["7c", "8d", "9h"], np.array(board), ["7c 8d 9h"] * 2):
        assert POKER.evaluate_many(holes, form).tolist() == expected
    with pytest.raises(sh.CardError, match="row 1: duplicate card As .* of the board"):
        POKER.evaluate_many(holes, "7c 8d As")
    with pytest.raises(sh.ShowhandError, match="2 hands but 3 boards"):
        POKER.evaluate_many(holes, ROWS[:3, :3])


def test_decoding_arrays():
    assert sh.category_many(EXPECTED).tolist() == [sh.category(s) for s in EXPECTED]
    assert sh.rank_class_many(EXPECTED).tolist() == [sh.rank_class(s) for s in EXPECTED]


@pytest.mark.parametrize("name", ["poker", "zhajinhua"])
def test_an_array_that_changes_underfoot_gives_an_error_or_a_result(kernel, name):
    ranking = sh.ranking(name)
    rows = sh.Rng(3).deals(200_000, 7 if name == "poker" else 3)
    expected, column, stop = ranking.evaluate_many(rows), rows[:, 0].copy(), threading.Event()

    def scribble():
        while not stop.is_set():
            rows[:, 0] = 255
            rows[:, 0] = column

    writer = threading.Thread(target=scribble)
    writer.start()
    try:
        for _ in range(30):
            try:
                assert (ranking.evaluate_many(rows) == expected).all()
            except sh.CardError:
                continue
    finally:
        stop.set()
        writer.join()

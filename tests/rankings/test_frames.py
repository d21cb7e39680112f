"""Batches from pandas, polars and Arrow, and from anything with DLPack or Arrow's C interface."""

import gc
import subprocess
import sys
import tracemalloc

import numpy as np
import pandas as pd
import pytest

import showhand as sh

pa = pytest.importorskip("pyarrow")
pl = pytest.importorskip("polars")

ROWS = sh.Rng(12).deals(1100, 7).astype(np.int64)
EXPECTED = np.array([sh.reference.evaluate(row) for row in ROWS.tolist()])
TEXTS = [sh.format_cards(row) for row in ROWS]
POKER = sh.ranking("poker")


def only(inner, *names):
    """An object with nothing but these methods of `inner`."""
    return type("Producer", (), {name: staticmethod(getattr(inner, name)) for name in names})()


def as_array(inner):
    return only(inner, "__arrow_c_array__")


def as_stream(inner):
    return only(inner, "__arrow_c_stream__")


def in_chunks(array, *ends):
    return pa.chunked_array([array[a:b] for a, b in zip((0, *ends), (*ends, None), strict=True)])


def lists(rows, kind=None):
    return pa.array(rows, kind or pa.list_(pa.int64()))


def fixed(rows, item=None):
    return lists(rows, pa.list_(item or pa.int64(), len(rows[0])))


def table(rows):
    """Each column has a type and chunks of its own."""
    kinds = [pa.int8(), pa.uint64(), pa.int64(), pa.uint16(), pa.int32(), pa.uint8(), pa.int16()]
    columns = (
        pa.array(cards, kind) for cards, kind in zip(zip(*rows, strict=True), kinds, strict=False)
    )
    return pa.table({str(i): in_chunks(cards, 50 * i, 600 + i) for i, cards in enumerate(columns)})


def after_a_null(rows):
    return [[None] * len(rows[0]), *rows]


FORMS = {
    "nullable pandas": lambda rows: pd.DataFrame(rows, dtype="Int64", index=range(5, 1105)),
    "Arrow-backed pandas": lambda rows: table(rows).to_pandas(types_mapper=pd.ArrowDtype),
    "pandas lists": lambda rows: pd.Series(pd.arrays.ArrowExtensionArray(lists(rows))),
    "polars frame": lambda rows: pl.DataFrame(rows, orient="row"),
    "polars List": lambda rows: pl.Series(after_a_null(rows))[1:],
    "polars Array": lambda rows: pl.Series(rows, dtype=pl.Array(pl.UInt8, len(rows[0]))),
    "polars Struct": lambda rows: pl.DataFrame(rows, orient="row").to_struct(),
    "fixed lists": fixed,
    "sliced fixed lists": lambda rows: fixed(after_a_null(rows), pa.int8())[1:],
    "chunked lists": lambda rows: in_chunks(lists(rows), 3, 3, 555),
    "large lists": lambda rows: lists(rows, pa.large_list(pa.uint32())),
    "table": table,
    "sliced struct": lambda rows: table(after_a_null(rows)).to_struct_array().combine_chunks()[1:],
    "reader": lambda rows: table(rows).to_reader(),
    "bare array": lambda rows: as_array(fixed(rows)),
    "bare stream": lambda rows: as_stream(in_chunks(lists(rows), 77)),
}
each_form = pytest.mark.parametrize("make", FORMS.values(), ids=FORMS)


@each_form
def test_hands_and_boards(make):
    holes, boards = ROWS[:, :2], ROWS[:, 2:]
    assert (sh.evaluate_many(make(ROWS.tolist())) == EXPECTED).all()
    for own, board in (
        (make(holes.tolist()), make(boards.tolist())),
        (holes, make(boards.tolist())),
        (holes.tolist(), make(boards.tolist())),
        (make(holes.tolist()), boards),
        (make(holes.tolist()), boards.tolist()),
    ):
        assert (POKER.evaluate_many(own, board) == EXPECTED).all()


@each_form
def test_the_first_null_is_named(make):
    rows = ROWS.tolist()
    rows[701][4] = rows[701][6] = rows[900][0] = None
    with pytest.raises(TypeError, match="row 701: the card at index 4 in hands is null"):
        sh.evaluate_many(make(rows))
    with pytest.raises(TypeError, match="row 701: the card at index 2 in board is null"):
        POKER.evaluate_many(ROWS[:, :2], make([row[2:] for row in rows]))


@each_form
def test_a_bad_row_is_counted_across_chunks(make):
    rows = ROWS.tolist()
    rows[1000][3] = 99
    with pytest.raises(sh.CardError, match="row 1000: card id 99 at index 3"):
        sh.evaluate_many(make(rows))


def test_a_null_in_place_of_a_row():
    rows = [*ROWS[:9].tolist(), None, *ROWS[9:].tolist()]
    for form in (lists(rows), fixed(rows), pl.Series(rows), pa.array([*TEXTS[:9], None])):
        with pytest.raises(TypeError, match="row 9: hands has a null"):
            sh.evaluate_many(form)
    with pytest.raises(TypeError, match="row 0: hands has a null"):
        sh.evaluate_many(pa.nulls(3))


def test_a_null_in_a_dictionary():
    def column(codes):
        return pa.DictionaryArray.from_arrays(pa.array(codes, pa.int8()), pa.array([51, None, 50]))

    def hands(codes):
        return pa.table({str(i): [i + 20] * 3 for i in range(4)} | {"last": column(codes)})

    for wrap in (lambda table: table, as_stream, lambda table: table.to_reader()):
        with pytest.raises(TypeError, match="row 1: the card at index 4 in hands is null"):
            sh.evaluate_many(wrap(hands([0, 1, None])))
    unused = sh.evaluate_many(as_stream(hands([0, 2, 0])))
    assert unused.tolist() == [sh.reference.evaluate([20, 21, 22, 23, 51])] * 3
    rows = pa.DictionaryArray.from_arrays([0, 1], lists([[1, 2, 3, 4, 5], [1, 2, None, 4, 5]]))
    with pytest.raises(TypeError, match="row 1: the card at index 2 in hands is null"):
        sh.evaluate_many(as_array(rows))


@pytest.mark.parametrize("name", [None, "deal"])
@pytest.mark.parametrize("cards", [int, lambda card: str(sh.Card(card))], ids=["ids", "texts"])
def test_the_index_of_a_pandas_frame_is_no_card(cards, name):
    rows = ROWS[:40, :5].tolist()
    frame = pd.DataFrame(rows, pd.Index(ROWS[:40, 5], name=name), list("abcde")).map(cards)
    arrow = pa.Table.from_pandas(frame)
    forms = [arrow, arrow.to_reader(), arrow.to_batches()[0], as_stream(frame)]
    if name is None:  # the column's name is all that these keep
        forms += [pl.from_arrow(arrow), arrow.to_pandas(ignore_metadata=True)]
    for form in forms:
        assert sh.evaluate_many(form).tolist() == list(map(sh.reference.evaluate, rows))


def flat_forms(values):
    array = pa.array(values, pa.uint64())
    yield from (array, as_array(array), in_chunks(array, 40), pl.Series(array))
    yield from (pd.Series(values, dtype="UInt64"), pd.Series(values, dtype="uint64[pyarrow]"))


def test_masks_and_strengths():
    masks, strengths = [sh.mask(row) for row in ROWS], EXPECTED.tolist()
    for form in flat_forms(masks):
        assert (sh.evaluate_many(form) == EXPECTED).all()
    for form in flat_forms(strengths):
        assert sh.rank_class_many(form).tolist() == list(map(sh.rank_class, strengths))
    for decode, values in ((sh.evaluate_many, masks), (sh.category_many, strengths)):
        for form in flat_forms([*values[:70], None]):
            with pytest.raises(TypeError, match="row 70: .* has a null"):
                decode(form)
        for form in flat_forms([*values[:70], 3]):
            with pytest.raises(sh.ShowhandError, match="row 70: "):
                decode(form)


def test_one_board_for_all():
    holes, board = np.array([[0, 1], [50, 51]]), [20, 25, 30]
    expected = [sh.reference.evaluate([*hole, *board]) for hole in holes.tolist()]
    for form in flat_forms(board):
        assert POKER.evaluate_many(pl.DataFrame(holes), form).tolist() == expected


def test_text_and_rows_of_unequal_length():
    ragged = [row[: 5 + i % 3] for i, row in enumerate(ROWS[:99].tolist())]
    for form in (lists(ragged), pl.Series(ragged), as_array(lists([[1], *ragged])[1:])):
        assert sh.evaluate_many(form).tolist() == list(map(sh.reference.evaluate, ragged))
    names = [text.split() for text in TEXTS]
    frame = pl.DataFrame(names, orient="row")
    for form in (
        pl.Series(TEXTS),
        pl.Series(TEXTS, dtype=pl.Categorical),
        pl.Series([tuple(row) for row in ROWS.tolist()], dtype=pl.Object),
        frame,
        as_stream(frame),
        as_stream(pl.Series(TEXTS)),
        as_array(pa.array(["", *TEXTS])[1:]),
        as_array(pa.array(TEXTS).dictionary_encode()),
        as_array(fixed(names, pa.large_string())),
        pd.Series(TEXTS, dtype=pd.ArrowDtype(pa.string())),
    ):
        assert (sh.evaluate_many(form) == EXPECTED).all()


def test_what_holds_no_cards():
    for item in (pa.float64(), pa.bool_(), pa.date32()):
        form = fixed(ROWS.tolist(), pa.int32()).cast(pa.list_(item, 7))
        with pytest.raises(TypeError, match="must hold integers or text"):
            sh.evaluate_many(as_array(form))
    with pytest.raises(TypeError):
        sh.evaluate_many(pl.DataFrame(ROWS.astype(float)))
    with pytest.raises(sh.CardError, match="at most 54 cards"):
        sh.evaluate_many(fixed([[0] * 55]))
    for form in (lists([]), as_array(lists([])), pl.DataFrame(ROWS)[:0], pd.DataFrame(ROWS)[:0]):
        assert sh.evaluate_many(form).shape == (0,)


def test_a_stream_that_fails_or_never_ends():
    batch = pa.record_batch({str(i): np.full(2**18, i, np.uint8) for i in range(5)})

    def failing():
        yield batch
        raise OSError("the disk is gone")

    with pytest.raises(sh.ShowhandError, match="the disk is gone"):
        sh.evaluate_many(pa.RecordBatchReader.from_batches(batch.schema, failing()))
    with pytest.raises(sh.ShowhandError, match="at most 4,194,304 rows"):
        sh.evaluate_many(pa.RecordBatchReader.from_batches(batch.schema, iter(lambda: batch, None)))


def test_the_producer_gets_its_memory_back():
    gc.collect()
    before = pa.total_allocated_bytes()
    sh.evaluate_many(fixed(ROWS.tolist()))
    sh.evaluate_many(table(ROWS.tolist()))
    gc.collect()
    assert pa.total_allocated_bytes() == before


def test_dlpack():
    names = "__dlpack__", "__dlpack_device__"
    assert (sh.evaluate_many(only(ROWS, *names)) == EXPECTED).all()
    assert sh.category_many(only(EXPECTED, *names)).tolist() == list(map(sh.category, EXPECTED))


def test_memory_beyond_the_result_does_not_grow():
    rows = np.tile(ROWS, (2000, 1))
    arrow = pa.FixedSizeListArray.from_arrays(rows.ravel(), 7)
    strengths = np.tile(EXPECTED, (2000, 2))
    for call, form in (
        (sh.evaluate_many, rows.astype(">i2")),
        (sh.evaluate_many, pd.DataFrame(rows).astype({0: "uint64", 1: "int8"})),
        (sh.evaluate_many, pd.DataFrame(rows).astype("Int8")),
        (sh.evaluate_many, in_chunks(arrow, 1000)),
        (sh.evaluate_many, pl.Series(arrow).cast(pl.List(pl.Int8))),
        (sh.category_many, strengths),
        (sh.rank_class_many, strengths.T),
    ):
        call(form[:9])
        tracemalloc.start()
        size = call(form).nbytes
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert peak - size < 2**20


@pytest.mark.parametrize(
    ("library", "frame"),
    [("polars", "DataFrame([[0, 1, 2, 3, 4]], orient='row')"), ("numpy", "eye(0, 5, dtype=int)")],
)
def test_no_other_library_is_imported(library, frame):
    code = (
        f"import sys, showhand, {library}; showhand.evaluate_many({library}.{frame}); "
        f"assert {{'pandas', 'polars', 'pyarrow'}} & set(sys.modules) <= {{'{library}'}}"
    )
    subprocess.run([sys.executable, "-c", code], check=True)

"""Takes batches of hands in the forms users have them. It loads NumPy, so import it late."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Set, Sized
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _checks, _core
from .._cuda.libraries import View, place_of as place_of
from ..cards.rows import rereadable
from ..errors import CardError, ShowhandError
from . import foreign
from .chunks import (
    MOST_ITERATED_ROWS,
    Array as Array,
    Chunks,
    Scattered,
    check_size,
    pieces,
    too_many_iterated,
)

if TYPE_CHECKING:
    from ..cards import Cards

    Hands: TypeAlias = ArrayLike | Iterable[Cards]

Rows: TypeAlias = Array | tuple[Any, ...]  # integers in an array, or one object for each hand


def strengths(
    ranking: _core.Ranking, hands: Hands, board: Hands | None, threads: int
) -> NDArray[np.uint32]:
    threads = _checks.threads(threads)
    rows = _read_hands(hands, board)
    return _scored(
        ranking, rows, None if board is None else _read_boards(board, len(rows)), threads
    )


def _read_hands(hands: Hands, board: Hands | None) -> Rows | Scattered:
    rows = _read("hands", hands)
    if not isinstance(rows, tuple) and rows.ndim == 1:
        _check_masks(rows if isinstance(rows, np.ndarray) else rows.cut(0, 1), board)
    return rows


def _scored(
    ranking: _core.Ranking, rows: Rows | Scattered, boards: Rows | Scattered | None, threads: int
) -> NDArray[np.uint32]:
    result = np.empty(len(rows), np.uint32)
    if isinstance(rows, tuple) or isinstance(boards, tuple):
        each_board = () if boards is None else tuple(_whole(boards))
        _core.score_objects(ranking, tuple(_whole(rows)), each_board, result)
    elif isinstance(rows, Scattered) or isinstance(boards, Scattered):
        for span, (own, shared) in pieces(rows, boards):
            _core.score_array(ranking, own, shared, result[span], threads, span.start)
    else:
        _core.score_array(ranking, rows, boards, result, threads, 0)
    return result


def orders(
    ranking: _core.Ranking, a: Hands, b: Hands, board: Hands | None, threads: int
) -> NDArray[np.int8]:
    threads, boards = _checks.threads(threads), None
    sides: list[NDArray[np.uint32]] = []
    for name, hands in (("a", a), ("b", b)):
        with side(name):
            rows = _read_hands(hands, board)
            if sides and len(rows) != len(sides[0]):
                raise unequal(len(sides[0]), len(rows))
            if not sides and board is not None:
                boards = _read_boards(board, len(rows))  # once: it may be a stream
            sides.append(_scored(ranking, rows, boards, threads))
    first, second = sides
    result = np.empty(len(first), np.int8)
    _core.compare_strengths(ranking, first, second, result)
    return result


@contextmanager
def side(name: str) -> Iterator[None]:
    """Has an error in the cards say which of two batches holds it."""
    try:
        yield
    except CardError as error:
        raise CardError(f"hands {name}, {error}") from None


def unequal(a: int, b: int) -> ShowhandError:
    return ShowhandError(f"a has {a} hands but b has {b}")


def deliver(result: Array, out: Array | None, bits: int = 0) -> Array:
    """Copies a finished result to `out`, so that a refused batch leaves `out` as it was."""
    if out is None:
        return result
    if not isinstance(out, np.ndarray):
        raise _checks.wrong_type("out", "a NumPy array", out)
    check_out(result.dtype, result.shape, out, out.flags.writeable, bits)
    out[...] = result
    return out


def check_out(
    dtype: np.dtype[Any], shape: tuple[int, ...], out: Array | View, writeable: bool, bits: int
) -> None:
    """`bits` is how many an unsigned result may need, whatever this one holds."""
    kind, size = out.dtype.kind, out.dtype.itemsize
    if kind not in ("i" if dtype.kind == "i" else "iu") or size < dtype.itemsize:
        raise TypeError(f"out must have the type {dtype} or a wider one, not {out.dtype}")
    if kind == "i" and bits >= 8 * size:
        raise TypeError(
            f"out must have the type {dtype} or a wider one, not {out.dtype}: "
            f"this ranking's strengths need {bits} bits"
        )
    if out.shape != shape:
        raise ShowhandError(f"out must have the shape {shape}, not {out.shape}")
    if not writeable:
        raise ShowhandError("out is read-only")


def read_rows(name: str, hands: Any) -> Rows:
    """A batch in one piece, at the price of a copy if it comes in several."""
    return _whole(_read(name, hands))


def _whole(rows: Rows | Scattered) -> Rows:
    if isinstance(rows, tuple):
        return rows
    array = rows if isinstance(rows, np.ndarray) else rows.joined()
    if array.dtype.kind == "O":
        return tuple(array.tolist())
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))


def _read(name: str, hands: Any) -> Rows | Scattered:
    found = foreign.read(name, hands)
    if isinstance(found, np.ndarray):
        hands = found
    elif found is not None:
        if isinstance(found, Chunks):
            check_shape(name, found.arrays[0])
        return found
    if not hasattr(hands, "__array__") and not isinstance(hands, memoryview):
        # Not through NumPy, which would turn True into the card 1.
        if isinstance(hands, str | bytes | Mapping | Set) or not isinstance(hands, Iterable):
            raise _checks.wrong_type(name, "an array or a sequence with a hand in each row", hands)
        return tuple(hands) if isinstance(hands, list | tuple) else _iterated(name, hands)
    array = np.asarray(hands)
    if array.ndim not in (1, 2):
        raise CardError(f"{name} must have the shape (n, cards) or (n,), not {array.shape}")
    check_shape(name, array)
    if hasattr(hands, "filled") and np.ma.is_masked(hands):
        row = np.argwhere(hands.mask)[0][0]
        raise CardError(f"row {row}: {name} has a masked value")
    if array.dtype.kind == "f" and hasattr(hands, "astype") and not isinstance(hands, np.ndarray):
        array = np.asarray(
            hands.astype(object)
        )  # a frame's integer columns may have no common type
    if array.dtype.kind in "OUT":
        return tuple(array.tolist())
    if array.dtype.kind not in "iu":
        first = f": row 0 is {_checks.show(array[0].tolist())}" if len(array) else ""
        raise TypeError(f"{name} must hold integers, not {array.dtype}{first}")
    return array


def check_shape(name: str, array: Array) -> None:
    """Before anything is allocated: a broadcast array of any shape takes no memory."""
    check_size(name, len(array), max(array.shape[1:], default=0))


def _iterated(name: str, given: Iterable[Any]) -> tuple[Any, ...]:
    too_long = isinstance(given, Sized) and _checks.length(given) > MOST_ITERATED_ROWS
    rows = () if too_long else tuple(islice(given, MOST_ITERATED_ROWS + 1))
    if too_long or len(rows) > MOST_ITERATED_ROWS:
        raise too_many_iterated(name, given)
    return rows


def _check_masks(masks: Any, board: object) -> None:
    if masks.itemsize != 8:
        raise TypeError(
            f"a flat array holds masks and must be uint64, not {masks.dtype}; "
            "cards go in an array of the shape (n, cards)"
        )
    if board is not None:
        raise ShowhandError("masks take no board: add its bits to each mask")


def read_boards(board: Any, count: int) -> Rows:
    """A board for each of `count` hands, from that many boards or from one that all share."""
    return _whole(_read_boards(board, count))


def _read_boards(board: Any, count: int) -> Rows | Scattered:
    if not isinstance(board, str):
        rows = _read("board", board)
        shared = all(map(is_one_card, rows)) if isinstance(rows, tuple) else rows.ndim == 1
        if not len(rows) and not isinstance(board, list | tuple | np.ndarray):
            shared = False  # a spent stream or an empty column has no boards, not one of no cards
        if not shared:
            if len(rows) != count:
                raise ShowhandError(f"there are {count} hands but {len(rows)} boards")
            return rereadable_rows(rows) if isinstance(rows, tuple) else rows
        board = _whole(rows)
    cards = np.array(_core.as_cards(board), np.uint8)
    return np.broadcast_to(cards, (count, len(cards)))


def rereadable_rows(rows: Rows) -> Rows:
    """The batch with a tuple for each row that is an iterator."""
    if isinstance(rows, tuple) and not set(map(type, rows)) <= {list, tuple, str}:
        return tuple(map(rereadable, rows))
    return rows


def is_one_card(item: object) -> bool:
    if not isinstance(item, str):
        return not isinstance(item, Iterable)
    try:
        return len(_core.as_cards(item)) == 1
    except CardError:
        return False

"""Takes batches of hands in the forms users have them. NumPy is imported only by this module."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set, Sized
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _checks, _core
from ..errors import CardError, ShowhandError

if TYPE_CHECKING:
    from ..cards import Cards

    Hands: TypeAlias = ArrayLike | Iterable[Cards]

Array: TypeAlias = NDArray[Any]
Rows: TypeAlias = Array | tuple[Any, ...]  # integers in an array, or one object for each hand

MOST_ROWS = 2**32
MOST_ITERATED_ROWS = 2**22  # each is held as an object; all 2,598,960 five-card hands fit
MOST_COLUMNS = 54


def strengths(
    ranking: _core.Ranking, hands: Hands, board: Hands | None, threads: int
) -> NDArray[np.uint32]:
    threads = _checks.threads(threads)
    rows = read_rows("hands", hands)
    if isinstance(rows, np.ndarray) and rows.ndim == 1:
        _check_masks(rows, board)
    boards = None if board is None else read_boards(board, len(rows))
    result = np.empty(len(rows), np.uint32)
    if isinstance(rows, np.ndarray) and not isinstance(boards, tuple):
        _core.score_array(ranking, rows, boards, result, threads)
    else:
        _core.score_objects(ranking, tuple(rows), () if boards is None else tuple(boards), result)
    return result


def orders(
    ranking: _core.Ranking, a: Hands, b: Hands, board: Hands | None, threads: int
) -> NDArray[np.int8]:
    sides = []
    for name, hands in (("a", a), ("b", b)):
        try:
            sides.append(strengths(ranking, hands, board, threads))
        except CardError as error:
            raise CardError(f"hands {name}, {error}") from None
    first, second = sides
    if len(first) != len(second):
        raise ShowhandError(f"a has {len(first)} hands but b has {len(second)}")
    result = np.empty(len(first), np.int8)
    _core.compare_strengths(ranking, first, second, result)
    return result


def deliver(result: Array, out: Array | None) -> Array:
    """Copies a finished result to `out`, so that a refused batch leaves `out` as it was."""
    if out is None:
        return result
    if not isinstance(out, np.ndarray):
        raise _checks.wrong_type("out", "a NumPy array", out)
    signed = result.dtype.kind == "i"
    if out.dtype.kind not in ("i" if signed else "iu") or out.itemsize < result.itemsize:
        raise TypeError(f"out must have the type {result.dtype} or a wider one, not {out.dtype}")
    if out.shape != result.shape:
        raise ShowhandError(f"out must have the shape {result.shape}, not {out.shape}")
    if not out.flags.writeable:
        raise ShowhandError("out is read-only")
    out[...] = result
    return out


def as_strengths(values: Any) -> NDArray[np.uint32]:
    if isinstance(values, range):  # which NumPy would write out
        values = _iterated("strengths", values)
    array = np.asarray(values)
    if array.size > MOST_ROWS:
        raise ShowhandError(f"a batch has at most {MOST_ROWS:,} strengths, not {array.size:,}")
    if array.dtype.kind not in "iu" and array.size:
        raise TypeError(f"strengths must be integers, not {array.dtype}")
    narrow = np.array(array, np.uint32, order="C")
    if array.dtype != narrow.dtype and (lost := np.flatnonzero(narrow != array)).size:
        raise ShowhandError(f"row {lost[0]}: {array.flat[lost[0]]} is not a strength")
    return narrow


def read_rows(name: str, hands: Any) -> Rows:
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
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))


def check_shape(name: str, array: Array) -> None:
    """Before anything is allocated: a broadcast array of any shape takes no memory."""
    if len(array) > MOST_ROWS:
        raise ShowhandError(f"{name}: a batch has at most {MOST_ROWS:,} rows, not {len(array):,}")
    if (width := max(array.shape[1:], default=0)) > MOST_COLUMNS:
        raise CardError(f"{name}: a row has at most {MOST_COLUMNS} cards, not {width:,}")


def _iterated(name: str, given: Iterable[Any]) -> tuple[Any, ...]:
    too_long = isinstance(given, Sized) and _checks.length(given) > MOST_ITERATED_ROWS
    rows = () if too_long else tuple(islice(given, MOST_ITERATED_ROWS + 1))
    if too_long or len(rows) > MOST_ITERATED_ROWS:
        raise ShowhandError(
            f"{name}: a {type(given).__name__} may give at most {MOST_ITERATED_ROWS:,} rows; "
            "for more, use an array or a list, or several calls"
        )
    return rows


def _check_masks(masks: Array, board: object) -> None:
    if masks.itemsize != 8:
        raise TypeError(
            f"a flat array holds masks and must be uint64, not {masks.dtype}; "
            "cards go in an array of the shape (n, cards)"
        )
    if board is not None:
        raise ShowhandError("masks take no board: add its bits to each mask")


def read_boards(board: Any, count: int) -> Rows:
    """A board for each of `count` hands, from that many boards or from one that all share."""
    if not isinstance(board, str):
        rows = read_rows("board", board)
        shared = rows.ndim == 1 if isinstance(rows, np.ndarray) else all(map(is_one_card, rows))
        if not shared:
            if len(rows) != count:
                raise ShowhandError(f"there are {count} hands but {len(rows)} boards")
            return rows
        board = rows
    cards = np.array(_core.as_cards(board), np.uint8)
    return np.broadcast_to(cards, (count, len(cards)))


def is_one_card(item: object) -> bool:
    if not isinstance(item, str):
        return not isinstance(item, Iterable)
    try:
        return len(_core.as_cards(item)) == 1
    except CardError:
        return False

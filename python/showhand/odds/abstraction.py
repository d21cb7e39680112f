"""Card abstraction for hold'em. docs/odds/abstraction.md has the numbering and the bins."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import _checks, _core
from ..errors import CardError, ShowhandError
from ..rankings import ranking

if TYPE_CHECKING:
    from collections.abc import Iterable

    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from ..cards import Cards
    from ..rankings.arrays import Hands

MOST_BINS = 1981  # one for each equity that a river can give
_BOARD_SIZES = 0, 3, 4, 5


def hand_index(
    holes: Hands, boards: Hands | None = None, *, threads: int = 1
) -> NDArray[np.uint32]:
    """A number for each hold'em hand, the same for hands that differ only by renaming suits.

    `boards` is one for all hands or one for each, in any order of cards. Each street counts from 0
    without a gap: 169 before the flop, then 1,286,792, 13,960,050 and 123,156,254.
    """
    import numpy as np

    from ..rankings import arrays

    threads = _checks.threads(threads)
    own = arrays.read_rows("holes", holes)
    if not isinstance(own, tuple) and own.ndim == 1:
        raise CardError(f"holes must have the shape (n, 2), not {own.shape}")
    shared = None if boards is None else arrays.read_boards(boards, len(own))
    result = np.empty(len(own), np.uint32)
    if isinstance(own, tuple) or isinstance(shared, tuple):
        _core.index_objects(tuple(own), () if shared is None else tuple(shared), result)
    else:
        _core.index_arrays(own, shared, result, threads)
    return result


def hand_from_index(
    indexes: ArrayLike | Iterable[int], board_size: int
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The inverse of `hand_index`: (n, 2) hole cards and (n, board_size) boards."""
    import numpy as np

    from ..rankings import arrays

    size = _checks.integer("board_size", board_size)
    if size not in _BOARD_SIZES:
        raise ShowhandError(f"board_size must be 0, 3, 4 or 5, not {_checks.show(size)}")
    rows: Any = arrays.read_rows("indexes", indexes)
    if isinstance(rows, tuple):
        last = _core.index_count(size) - 1
        each = (_checks.integer(f"row {row}: an index", x, 0, last) for row, x in enumerate(rows))
        rows = np.fromiter(each, np.uint32, len(rows))
    if rows.ndim != 1:
        raise ShowhandError(f"indexes must have the shape (n,), not {rows.shape}")
    holes, boards = np.empty((len(rows), 2), np.uint8), np.empty((len(rows), size), np.uint8)
    _core.hands_at(rows, size, holes, boards)
    return holes, boards


def distinct_flops() -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    """The (1755, 3) flops that differ by more than suits' names, and how many each stands for."""
    import numpy as np

    flops, weights = zip(*_core.distinct_flops(), strict=True)
    return np.array(flops, np.uint8), np.array(weights, np.int64)


def equity_histograms(board: Cards, bins: int = 50) -> NDArray[np.float64]:
    """For each of the 1,326 hands, the share of run-outs in each bin of its river equity.

    `board` is a flop or a turn, and the equity is against one random hand. Bin i is from i / bins
    to just below (i + 1) / bins, and the last has 1 too. Card ids a < b have the row
    b * (b - 1) // 2 + a, which sums to 1, or is all zeros if the board holds a or b.
    """
    import numpy as np

    result = np.empty((1326, _checks.integer("bins", bins, 1, MOST_BINS)))
    _core.equity_histograms(ranking("poker"), board, result)
    return result

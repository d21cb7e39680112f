"""One spot on many boards."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from .. import _checks
from .._executors import check_executor, in_order
from .._progress import Progress, check_progress
from ..cards import Card
from ..errors import RangeError, ShowhandError
from ..odds.abstraction import distinct_flops
from .node import known
from .sizes import PLAYERS
from .solution import check_memory, read_effort, solve
from .spot import Spot, read_board, text_of
from .suits import renamings

if TYPE_CHECKING:
    from ..cards import Cards

MOST_BOARDS = 300_000  # there are 270,725 turns
MOST_LINES = 1000

Board = tuple[Card, ...]


class Report:
    def __init__(self, rows: list[dict[str, Any]]) -> None:
        self._rows = rows

    def columns(self) -> dict[str, list[Any]]:
        """A row for each board, for `pandas.DataFrame` or `polars.DataFrame`.

        An action's frequency is named by the line that ends in it. It is None if nobody gets there.
        """
        return {name: [row[name] for row in self._rows] for name in self._rows[0]}

    def __repr__(self) -> str:
        return f"<Report of {len(self._rows):,} boards: {', '.join(self._rows[0])}>"


def report(
    spot: Spot,
    boards: Iterable[Cards] | None = None,
    lines: str | Iterable[str] = "",
    *,
    weights: Iterable[float] | None = None,
    exploitability: float = 0.005,
    iterations: int | None = None,
    threads: int | None = None,
    progress: Progress = None,
    executor: Executor | None = None,
) -> Report:
    """Solves the spot on each board in place of its own, and notes the decisions after `lines`.

    By default the boards are the distinct flops that can come, with their weights. On an executor
    each board is a task, which has one thread unless told otherwise.
    """
    check_executor(executor)
    check_progress(progress)
    threads = 1 if threads is None and executor is not None else threads
    read_effort(spot, exploitability, iterations, threads)
    if not isinstance(lines, Iterable):
        raise _checks.wrong_type("lines", 'a list of texts such as "x b120"', lines)
    lines = [lines] if isinstance(lines, str) else list(islice(lines, MOST_LINES + 1))
    if len(lines) > MOST_LINES:
        raise ShowhandError(f"a report has at most {MOST_LINES:,} lines")
    if boards is None and weights is not None:
        raise ShowhandError("weights need their boards")
    given = _every_flop(spot) if boards is None else _read_boards(spot, boards, weights)

    kept = []
    for index, (board, weight) in enumerate(given):
        try:
            moved = spot.replace(board=board)
            for line in lines:
                moved._place(line).actor()
            if executor is None:  # its workers may have more
                check_memory(moved)
        except ShowhandError as error:
            if boards is None and isinstance(error, RangeError):
                continue  # the players hold a card of this flop, whatever their hands
            raise _checks.at_place(f"boards[{index}], {text_of(board)}", error) from None
        kept.append((board, weight))

    work = partial(_row, spot, lines, (exploitability, iterations, threads))
    rows = []
    with closing(in_order(executor, work, (board for board, _ in kept))) as solved:
        for (board, weight), row in zip(kept, solved, strict=True):
            rows.append({"board": text_of(board), "weight": weight, **row})
            if progress:
                progress(len(rows) / len(kept))
    return Report(rows)


def _row(spot: Spot, lines: list[str], effort: tuple[Any, ...], board: Board) -> dict[str, Any]:
    solution = solve(spot.replace(board=board), *effort)
    row: dict[str, Any] = {}
    for name, pair in ("value", solution.value), ("equity", solution.at().mean_equity):
        row |= {f"{player}_{name}": figure for player, figure in zip(PLAYERS, pair, strict=True)}
    row["exploitability"] = solution.exploitability
    for node in map(solution.at, lines):
        row |= {f"{node.line} {a}".strip(): known(share) for a, share in node.frequencies.items()}
    return row


def _every_flop(spot: Spot) -> list[tuple[Board, float]]:
    if len(spot.board) != 3:
        raise ShowhandError(f"give the boards, as the spot is not on a flop: {text_of(spot.board)}")
    if len(renamings([spot.oop.weights(), spot.ip.weights(), *spot.locks.values()])) < 24:
        raise ShowhandError(
            "give the boards: the ranges or locks tell suits apart, so no flop stands for another"
        )
    return _read_boards(spot, *distinct_flops())


def _read_boards(spot: Spot, boards: Any, weights: Any) -> list[tuple[Board, float]]:
    if isinstance(boards, str) or not isinstance(boards, Iterable):
        raise _checks.wrong_type("boards", 'a list such as ["Td 9d 6h", "As 7c 2d"]', boards)
    found = []
    for index, given in enumerate(boards):
        if index == MOST_BOARDS:
            raise ShowhandError(f"a report has at most {MOST_BOARDS:,} boards")
        found.append(board := read_board(given, f"boards[{index}]"))
        if len(board) != len(spot.board):
            raise ShowhandError(
                f"boards[{index}]: {text_of(board)} must be {len(spot.board)} cards, as the spot's"
            )
    if not found:
        raise ShowhandError("boards is empty")
    listed = [1] * len(found) if weights is None else list(islice(weights, len(found) + 1))
    if len(listed) != len(found):
        raise ShowhandError(f"weights must have one number for each of {len(found):,} boards")
    most = sys.float_info.max
    checked = (_checks.real(f"weights[{i}]", weight, 0, most) for i, weight in enumerate(listed))
    return list(zip(found, checked, strict=True))

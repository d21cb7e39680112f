"""Writes tables for spreadsheets."""

import csv
import re
from collections.abc import Callable, Iterable
from typing import TextIO

from ...text import printable

_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]")
_NUMBER = re.compile(r"[-+]([0-9][0-9,.]*|\.[0-9]+)([eE][-+]?[0-9]+)?%?|-")


def inert(cell: str) -> str:
    """The cell, with an apostrophe in front if a spreadsheet would take it for a formula."""
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def row_writer(stream: TextIO) -> Callable[[Iterable[str]], object]:
    """A function that writes one row of CSV. A terminal gets control characters escaped."""
    writer, on_terminal = csv.writer(stream, lineterminator="\n"), stream.isatty()
    return lambda cells: writer.writerow(
        map(inert, map(printable, cells) if on_terminal else cells)
    )

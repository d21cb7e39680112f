"""Writes tables for spreadsheets."""

import csv
import io
import re
import sys
from collections.abc import Callable, Iterable
from typing import TextIO

from ...text import printable

_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]")
_NUMBER = re.compile(r"[-+]([0-9][0-9,.]*|\.[0-9]+)([eE][-+]?[0-9]+)?%?|-")


def inert(cell: str) -> str:
    """The cell, with an apostrophe in front if a spreadsheet would take it for a formula."""
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def row_writer(stream: TextIO) -> Callable[[Iterable[str]], object]:
    """A function that writes one row of CSV, in UTF-8. A terminal gets control codes escaped."""
    if stream is sys.stdout and isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors=stream.errors)
    writer, on_terminal = csv.writer(stream, lineterminator="\n"), stream.isatty()
    return lambda cells: writer.writerow(
        map(inert, map(printable, cells) if on_terminal else cells)
    )

"""The rows and cells of a strategy chart, and how they are read from CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence, Sized
from itertools import zip_longest

from ... import _checks
from ..._checks import show
from ...errors import ShowhandError
from .shoes import NAMES

MOST_CHARACTERS = 100_000

UP_CARDS = (*NAMES[1:], "A")
ROWS = (
    *(f"hard {total}" for total in range(4, 21)),
    *(f"soft {total}" for total in range(12, 21)),
    *(f"pair {name}" for name in UP_CARDS),
)

# Each cell's wishes; the first that is allowed is played.
CELLS = {
    "S": ("stand",),
    "H": ("hit",),
    "Dh": ("double", "hit"),
    "Ds": ("double", "stand"),
    "P": ("split",),
    "Rh": ("surrender", "hit"),
    "Rs": ("surrender", "stand"),
    "Rp": ("surrender", "split"),
}
_SPELLINGS = {cell.lower(): cell for cell in CELLS} | {"d": "Dh", "r": "Rh"}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f"))


def read_csv(text: str) -> dict[str, Sequence[str]]:
    """The rows that the text has. Lines above the header are titles."""
    if not isinstance(text, str):
        raise _checks.wrong_type("a strategy", "a text of CSV", text)
    if len(text) > MOST_CHARACTERS:
        raise ShowhandError(f"a strategy has at most {MOST_CHARACTERS} characters")
    text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
    delimiter = max(",;\t|", key=text.count)
    reader = csv.reader(io.StringIO(text, None), delimiter=delimiter, skipinitialspace=True)
    header: list[str] = []
    columns: list[int] = []
    rows: dict[str, Sequence[str]] = {}
    try:
        for fields in reader:
            cells = [cell.strip() for cell in fields]
            if not "".join(cells).strip("`"):  # blank, or the fence of a pasted block
                continue
            if found := _read_header(cells):
                header, columns = cells, found
            elif columns:
                _add_row(rows, cells, header, columns)
    except (ShowhandError, csv.Error) as error:
        raise ShowhandError(f"line {reader.line_num}: {error}") from None
    if not columns:
        raise ShowhandError(f"the strategy has no header with the up cards {', '.join(UP_CARDS)}")
    return rows


def read_row(row: str, cells: Sequence[str]) -> tuple[str, ...]:
    if not isinstance(cells, Sized):
        raise _checks.wrong_type(row, "ten cells", cells)
    if isinstance(cells, str) or len(cells) != len(UP_CARDS):
        raise ShowhandError(f"{row} must have a cell for each of the ten up cards")
    codes = []
    for up, cell in zip(UP_CARDS, cells, strict=True):
        code = _SPELLINGS.get(cell.lower()) if isinstance(cell, str) else None
        if code is None:
            found = "is empty" if cell == "" else f"is {show(cell)}"
            raise ShowhandError(f"{row} against {up} {found}; a cell is one of {', '.join(CELLS)}")
        if "split" in CELLS[code] and not row.startswith("pair"):
            raise ShowhandError(f"{row} against {up} is {code}, but only a pair can be split")
        codes.append(code)
    return tuple(codes)


def _read_header(cells: list[str]) -> list[int]:
    """The column of each up card, or nothing if this line is no header."""
    names = [{"T": "10", "11": "A", "ACE": "A"}.get(c.upper(), c.upper()) for c in cells]
    names = [re.sub(r"[.,]0+$", "", name) for name in names]
    if not set(UP_CARDS) <= set(names):
        return []
    for name in UP_CARDS:
        if names.count(name) > 1:
            raise ShowhandError(f"the up card {name} has two columns")
    return [names.index(name) for name in UP_CARDS]


def _add_row(
    rows: dict[str, Sequence[str]], cells: list[str], header: list[str], columns: list[int]
) -> None:
    names = (re.sub(r"\bT$", "10", " ".join(cell.upper().split())) for cell in cells)
    known = {row.upper(): row for row in ROWS}
    row = next((known[name] for name in names if name in known), None)
    if row is None:
        label = next(cell for cell in cells if cell)
        if label.lower() in _SPELLINGS:
            raise ShowhandError("the row has no name before its cells, such as hard 16")
        raise ShowhandError(
            f"{show(label)} is not a row: they are hard 4 to 20, soft 12 to 20 and pair 2 to A"
        )
    if row in rows:
        raise ShowhandError(f"{row} is given twice")
    for cell, heading in zip_longest(cells, header, fillvalue=""):
        if not heading and cell.lower() in _SPELLINGS:  # the others may have slipped by a column
            raise ShowhandError(f"{row} has a cell, {show(cell)}, under no heading")
    rows[row] = read_row(row, [cells[column] if column < len(cells) else "" for column in columns])

"""How a strategy chart is read from CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from ... import _checks
from ..._checks import show
from ...errors import ShowhandError
from .chart_cells import UP_CARDS, code_of, read_row
from .chart_rows import CARDS, ROWS, STAND, fill_in, rows_of, section_of, tidy

MOST_CHARACTERS = 100_000

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f"))
_NAMES = {row.lower(): row for row in ROWS}
_EXAMPLES = "write it as hard 16, soft 18 or pair 8, or as 16, A7 or 88"


@dataclass
class _Line:
    number: int
    section: str | None
    label: str
    cells: list[list[str]]  # for each up card, the cells of its columns
    stray: str  # an action under no heading


def read_csv(source: str | bytes) -> dict[str, tuple[str, ...]]:
    """Every row of the chart. Lines that hold no row are titles and notes."""
    text = _checks.text_of("a strategy", source)
    if len(text) > MOST_CHARACTERS:
        raise ShowhandError(f"a strategy has at most {MOST_CHARACTERS} characters")
    lines = list(_read_lines(unicodedata.normalize("NFKC", text).translate(_INVISIBLE)))
    labels: dict[str | None, set[str]] = {}
    for line in lines:
        labels.setdefault(line.section, set()).add(tidy(line.label))
    rows: dict[str, tuple[str, ...]] = {}
    places: dict[str, int] = {}
    for line in lines:
        try:
            for row in _rows_on(line, labels[line.section]):
                cells = _read_cells(row, line)
                # A,A is often listed among the soft hands and again among the pairs.
                if row in rows and (row != "pair A" or cells != rows[row]):
                    raise ShowhandError(
                        f"{row} is given twice, on line {places[row]} and here as "
                        f"{show(line.label)}; remove one, or if it is another hand, {_EXAMPLES}"
                    )
                rows[row], places[row] = cells, line.number
        except ShowhandError as error:
            raise ShowhandError(f"line {line.number}: {error}") from None
    fill_in(rows)
    if missing := [row for row in ROWS if row not in rows]:
        more = f", nor {len(missing) - 1} more up to {missing[-1]!r}" if missing[1:] else ""
        raise ShowhandError(f"the strategy has no row {missing[0]!r}{more}; add a line for each")
    return {row: rows[row] for row in ROWS}


def _read_lines(text: str) -> Iterator[_Line]:
    delimiter = max(",;\t|", key=text.count)
    reader = csv.reader(io.StringIO(text, None), delimiter=delimiter, skipinitialspace=True)
    header: list[str] = []
    columns: list[list[int]] = []
    section = None
    try:
        for fields in reader:
            cells = [cell.strip() for cell in fields]
            filled = [cell for cell in cells if cell.strip("`-:")]  # not a fence or a rule
            if not filled:
                continue
            if found := _read_header(cells):
                header, columns = cells, found
                section = section_of(filled[0]) or section
            elif len(filled) == 1 and section_of(filled[0]):
                section = section_of(filled[0])
            elif columns:
                yield _split(reader.line_num, section, cells, header, columns)
    except (ShowhandError, csv.Error) as error:
        raise ShowhandError(f"line {reader.line_num}: {error}") from None
    if not columns:
        raise ShowhandError(
            "the strategy has no header with the up cards; above its rows, add a line that "
            f"names the columns in their order, such as hand,{','.join(UP_CARDS)}"
        )


def _read_header(cells: list[str]) -> list[list[int]]:
    """The columns of each up card, or nothing if this line is no header."""
    names = [re.sub(r"^(dealer|vs\.?)[ _]*|[.,]0+$", "", cell.lower()) for cell in cells]
    cards = [CARDS.get(name) for name in names]
    if "A" not in cards and "1" in names:
        cards[names.index("1")] = "A"
    if not set(UP_CARDS) <= set(cards):
        return []
    columns = [[i for i, card in enumerate(cards) if card == up] for up in UP_CARDS]
    for up, found in zip(UP_CARDS, columns, strict=True):
        if len(found) > (len({names[i] for i in found}) if up == "10" else 1):
            raise ShowhandError(f"the up card {up} has two columns")
    return columns


def _split(
    number: int, section: str | None, cells: list[str], header: list[str], columns: list[list[int]]
) -> _Line:
    """Parts a line into its label and its cells."""
    first, last = min(map(min, columns)), max(map(max, columns))
    if any(cells[last + 1 :]) and cells[first] and not code_of(cells[first]):
        if first == 0:  # the header has no corner
            header, first, last = ["", *header], 1, last + 1
            columns = [[i + 1 for i in found] for found in columns]
        if cells[first].lower() in CARDS and any(cells[last + 1 :]):  # A,7 without quotes
            cells = [
                *cells[: first - 1],
                ",".join(cells[first - 1 : first + 1]),
                *cells[first + 1 :],
            ]
    named = (_NAMES.get(re.sub(r"\bt$", "10", tidy(cell))) for cell in cells)
    beside = cells[:first] if first else cells[last + 1 :]
    label = next(filter(None, named), " ".join(filter(None, beside)))
    loose = (cell for cell, heading in zip_longest(cells, header, fillvalue="") if not heading)
    stray = next((cell for cell in loose if code_of(cell) and cell not in label.split()), "")
    under = [[cells[i] if i < len(cells) else "" for i in found] for found in columns]
    return _Line(number, section, label, under, stray)


def _rows_on(line: _Line, labels: set[str]) -> list[str]:
    rows = rows_of(line.label, line.section, labels)
    if rows or sum(any(map(code_of, cells)) for cells in line.cells) < 3:  # a note or a key
        return rows
    if not line.label or code_of(line.label):
        raise ShowhandError("the row has no name before its cells, such as hard 16")
    raise ShowhandError(f"{show(line.label)} is not a row; {_EXAMPLES}")


def _read_cells(row: str, line: _Line) -> tuple[str, ...]:
    if line.stray:  # the others may have slipped by a column
        raise ShowhandError(f"{row} has a cell, {show(line.stray)}, under no heading")
    codes = read_row(row, [cells[0] for cells in line.cells])
    for code, cells in zip(codes, line.cells, strict=True):
        for cell in cells[1:]:
            if cell and code_of(cell) != code:
                raise ShowhandError(
                    f"{row} is both {show(cells[0])} and {show(cell)} against a ten; "
                    "make the columns of 10, J, Q and K agree"
                )
    if row.endswith(" 21") and codes != STAND:
        other = next(code for code in codes if code != "S")
        raise ShowhandError(f"{row} has {other}, but 21 always stands; write S or remove the row")
    return codes

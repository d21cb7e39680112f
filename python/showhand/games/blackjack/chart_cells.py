"""The cells of a strategy chart, and their spellings."""

import re
from collections.abc import Sequence, Sized

from ... import _checks
from ..._checks import show
from ...errors import ShowhandError
from .shoes import NAMES

UP_CARDS = (*NAMES[1:], "A")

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
_CODES = {cell.lower(): cell for cell in CELLS} | {"d": "Dh", "r": "Rh"}
_WORDS = {
    **dict.fromkeys(("stand", "stay", "stick", "st"), "s"),
    **dict.fromkeys(("double", "doubledown", "dbl", "db", "dd"), "d"),
    **dict.fromkeys(("split", "spl", "sp"), "p"),
    **dict.fromkeys(("surrender", "surr", "sur", "su", "sr"), "r"),
    **dict.fromkeys(("down", "or", "else", "otherwise", "if", "allowed", "possible"), ""),
    "hit": "h",
}


def code_of(cell: str) -> str | None:
    """The code of a cell such as `dh`, `Hit` or `Double/Stand`, if it is one."""
    words = re.split(r"[\s/,_()-]+", cell.lower())
    letters = [letter for word in words if (letter := _WORDS.get(word, word))]
    return _CODES.get("".join(letters))


def read_row(row: str, cells: Sequence[str]) -> tuple[str, ...]:
    if not isinstance(cells, Sized):
        raise _checks.wrong_type(row, "ten cells", cells)
    if isinstance(cells, str) or len(cells) != len(UP_CARDS):
        raise ShowhandError(f"{row} must have a cell for each of the ten up cards")
    codes = []
    for up, cell in zip(UP_CARDS, cells, strict=True):
        code = code_of(cell) if isinstance(cell, str) else None
        if code is None:
            found = "is empty" if cell == "" else f"is {show(cell)}"
            raise ShowhandError(
                f"{row} against {up} {found}; write one of {', '.join(CELLS)}, "
                "or words such as Hit, Split and Double/Stand"
            )
        if "split" in CELLS[code] and not row.startswith("pair"):
            raise ShowhandError(f"{row} against {up} is {code}, but only a pair can be split")
        codes.append(code)
    return tuple(codes)

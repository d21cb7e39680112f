"""Shows a tracker's figures, as tables or CSV."""

import sys
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, TypeAlias

from ...histories.statistics.totals import SHARES
from .bars import show_table
from .output import Printer
from .screen import Screen
from .sheets import row_writer

Row: TypeAlias = dict[str, Any]

_PIPE_WIDTH = 200
_SHARE_HEADINGS = ("VPIP", "PFR", "3Bet", "F3Bet", "CBet", "FCBet", "WTSD", "W$SD", "AFq")
_MONEY = {
    **{"net": "+z,.2f", "all_in_ev": "+z,.2f"},
    **{"bb_per_100": "+z,.1f", "bb_per_100_error": ",.1f", "ev_bb_per_100": "+z,.1f"},
}


def heading(printer: Printer, name: str) -> str:
    return printer.say(f"column.{name}")


def repeated(printer: Printer, count: int) -> str:
    """The end of a summary of what was left out."""
    return printer.say("stats.repeated", count) if count else ""


def show_tables(printer: Printer, keys: Sequence[str], rows: Sequence[Row]) -> None:
    """One of the play and one of the money. `keys` are the columns that tell the rows apart."""
    screen = Screen(printer, _PIPE_WIDTH)

    labels = [heading(printer, key) for key in keys]
    play = [heading(printer, "hands"), *_SHARE_HEADINGS]
    for headings, figures in ((play, _play), ([heading(printer, n) for n in _MONEY], _money)):
        printer.row()
        cells = ([*(row[key] for key in keys), *figures(row)] for row in rows)
        show_table(screen, labels + headings, cells, len(keys), folds=False)


def _play(row: Row) -> list[str]:
    shares = (f"{row[name]:.0%}" if row[f"{name}_chances"] else "-" for name in SHARES)
    return [f"{row['hands']:,}", *shares]


def _money(row: Row) -> list[str]:
    return ["-" if row[name] is None else format(row[name], form) for name, form in _MONEY.items()]


def write_csv(names: Sequence[str], rows: Sequence[Row]) -> None:
    write = row_writer(sys.stdout)
    write(names)
    for row in rows:
        write(_cell(row[name]) for name in names)


def _cell(value: object) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}"
    return "" if value is None else str(round(value, 6) if isinstance(value, float) else value)

"""Shows a tracker's figures, as tables or CSV."""

import sys
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, TypeAlias

from ...histories.statistics.totals import SHARES
from .output import Printer
from .screen import Screen
from .sheets import row_writer

Row: TypeAlias = dict[str, Any]

_PIPE_WIDTH = 200
_SHARE_HEADINGS = ("VPIP", "PFR", "3Bet", "F3Bet", "CBet", "FCBet", "WTSD", "W$SD", "AFq")
_WORDS = {
    "player": ("Player", "玩家", "玩家"),
    "currency": ("Currency", "币种", "幣別"),
    "room": ("Room", "平台", "平台"),
    "game": ("Game", "游戏", "遊戲"),
    "stake": ("Stake", "级别", "級別"),
    "position": ("Position", "位置", "位置"),
    "hands": ("Hands", "手数", "手數"),
    "net": ("Net", "盈亏", "盈虧"),
    "all_in_ev": ("All-in EV", "全下 EV", "全下 EV"),
    "bb_per_100": ("bb/100",) * 3,
    "bb_per_100_error": ("Error", "误差", "誤差"),
    "ev_bb_per_100": ("EV bb/100",) * 3,
}
_MONEY = {
    **{"net": "+z,.2f", "all_in_ev": "+z,.2f"},
    **{"bb_per_100": "+z,.1f", "bb_per_100_error": ",.1f", "ev_bb_per_100": "+z,.1f"},
}


def heading(printer: Printer, name: str) -> str:
    return printer.words(*_WORDS[name])


def repeated(printer: Printer, count: int) -> str:
    """The end of a summary of what was left out."""
    words = printer.words(", {:,} repeated", "，{:,} 手重复", "，{:,} 手重複")
    return words.format(count) if count else ""


def show_tables(printer: Printer, keys: Sequence[str], rows: Sequence[Row]) -> None:
    """One of the play and one of the money. `keys` are the columns that tell the rows apart."""
    screen = Screen(printer, _PIPE_WIDTH)

    def show(headings: Sequence[str], numbers: Sequence[Sequence[str]]) -> None:
        table = screen.table()
        for key in keys:
            table.add_column(screen.text(heading(printer, key)), overflow="fold")
        for words in headings:
            table.add_column(screen.text(words), justify="right", no_wrap=True)
        for row, cells in zip(rows, numbers, strict=True):
            table.add_row(*map(screen.text, [*(row[key] for key in keys), *cells]))
        printer.row()
        screen.show(table)

    show([heading(printer, "hands"), *_SHARE_HEADINGS], [_play(row) for row in rows])
    show([heading(printer, name) for name in _MONEY], [_money(row) for row in rows])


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

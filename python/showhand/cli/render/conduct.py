"""Shows how players behave, for `simulate` and `stats`."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from ...sim import Behaviour
from .output import Printer
from .screen import Screen


def members(behaviour: Behaviour) -> dict[str, object]:
    return {**asdict(behaviour), "rates": behaviour.rates}


def show_rows(printer: Printer, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A table of players: a name, then numbers."""
    screen = Screen(printer)
    table = screen.table()
    table.add_column(screen.text(printer.words("Player", "玩家", "玩家")), overflow="fold")
    for heading in headings:
        table.add_column(screen.text(heading), justify="right", overflow="fold")
    for row in rows:
        table.add_row(*map(screen.text, row))
    screen.show(table)


def show_behaviour(printer: Printer, players: Iterable[tuple[str, Behaviour]]) -> None:
    headings = printer.words(
        "Rounds Entered Raised Folded Showdown Won",
        "局数 入池 加注 弃牌 摊牌 获胜",
        "局數 入池 加注 棄牌 攤牌 獲勝",
    )
    rows = (
        [name, f"{found.rounds:,}", *(f"{rate:.1%}" for rate in found.rates.values())]
        for name, found in players
    )
    show_rows(printer, headings.split(), rows)

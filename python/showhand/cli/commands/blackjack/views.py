"""Shows blackjack results to people."""

import math
from collections.abc import Mapping, Sequence

from rich.text import Text

from ....blackjack import Rules, Simulation, Strategy, total
from ....games.blackjack.chart_cells import CELLS
from ...render.bars import percent, show_table
from ...render.output import Printer
from ...render.screen import Screen
from .house import describe

_STYLES = {
    "stand": "black on bright_yellow",
    "hit": "black on white",
    "double": "black on bright_green",
    "split": "black on bright_cyan",
    "surrender": "bright_white on red",
}
_NAME_WIDTH = 8
_NARROW = 64
_LONGEST_BAR = 24
_GAIN, _LOSS = ("green", "+"), ("red", "-")


class View:
    """`shoe` is what is left, if that is not the rules' own shoe."""

    def __init__(
        self, printer: Printer, rules: Rules, shoe: Mapping[str, int] | None = None
    ) -> None:
        self._screen, self._say = Screen(printer), printer.say
        self._heading = [describe(printer, rules)]
        if shoe is not None:
            size, counts = sum(shoe.values()), " ".join(f"{k}={n}" for k, n in shoe.items())
            left = self._say("blackjack.cards_left", size=size)
            self._heading.append(left + counts)

    def edge(self, gain: float, strategy: str | None, effects: Mapping[str, float]) -> None:
        say = self._say
        best = say("blackjack.best_play")
        self._show(*self._heading, self._played_by(strategy) or best, "")
        figures = (
            (say("blackjack.players_return"), _signed(gain, 4)),
            (say("blackjack.house_edge"), _signed(-gain, 4)),
        )
        show_table(self._screen, ("", ""), figures)
        if effects:
            self._show("")
            self._table(
                [say("blackjack.card_removed"), say("blackjack.effect")],
                [([name, _signed(x, 4)], x) for name, x in effects.items()],
            )

    def chart(self, chart: Strategy) -> None:
        screen, say = self._screen, self._say
        self._show(*self._heading)
        width = 4 if screen.width > _NAME_WIDTH + 40 else 3
        ups = " " * _NAME_WIDTH + "".join(f" {up}".ljust(width) for up in chart.up_cards)
        used = set()
        for kind in ("hard", "soft", "pair"):
            screen.show("", Text(ups, "bold"))
            for row in (row for row in chart.rows if row.startswith(kind)):
                line = screen.text(say(f"blackjack.{kind}") + row.split()[1])
                line.pad_right(_NAME_WIDTH - line.cell_len)
                for cell in (chart[row, up] for up in chart.up_cards):
                    used.add(cell)
                    line.append(self._cell(cell, width))
                if screen.printer.in_colour:  # spaces at the end would go, and their colour too
                    line.append("▏" if screen.draws("▏") else "|", "dim")
                screen.show(line)
        self._show("")
        otherwise = say("blackjack.or_else")
        for cell in filter(used.__contains__, CELLS):
            meaning = otherwise.join(say(f"blackjack.{action}") for action in CELLS[cell])
            screen.show(Text.assemble(self._cell(cell, 4), " ", screen.text(meaning)))

    def advice(self, hand: list[str], up: str, values: Mapping[str, float]) -> None:
        say, points = self._say, total(hand)
        kind = say("blackjack.soft" if points.soft else "blackjack.hard")
        cards, best = f"{' '.join(hand)} ({kind}{points.value})", next(iter(values))
        against = say("blackjack.against", up=up)
        self._show(*self._heading, "", cards + against + say(f"blackjack.{best}"), "")
        self._table(
            [say("blackjack.action"), say("blackjack.value")],
            [([say(f"blackjack.{action}"), f"{x:+z.6f}"], x) for action, x in values.items()],
        )

    def simulation(self, found: Simulation, strategy: str | None) -> None:
        say = self._say
        basic = say("blackjack.basic_strategy")
        self._show(*self._heading, self._played_by(strategy) or basic, "")
        rounds, error = say("blackjack.rounds"), say("blackjack.std_error")
        gain = say("blackjack.return")
        figures = [
            (rounds, f"{found.rounds:,}"),
            (say("blackjack.mean"), f"{found.mean:+z.6f}"),
            (error, _number(found.std_error, ".6f")),
            (say("blackjack.std_deviation"), _number(found.std_dev, ".4f")),
            (say("blackjack.mean_bet"), f"{found.mean_bet:,.4f}"),
        ]
        if found.mean_bet:
            figures.append((gain, _signed(found.mean / found.mean_bet, 4)))
        show_table(self._screen, ("", ""), figures)
        if found.by_count:
            self._show("")
            count, bet = say("blackjack.count"), say("blackjack.bet")
            rows = []
            for true_count, at in found.by_count.items():
                cells = [f"{true_count:+}" if true_count else "0", f"{at.rounds:,}"]
                cells += [percent(at.rounds / found.rounds), f"{at.bet:,}", _signed(at.mean, 2)]
                # The bar is the count's part of the whole gain, so rare, noisy counts stay small.
                rows.append(([*cells, _number(at.std_error, ".2%")], at.rounds * at.bet * at.mean))
            headings = [count, rounds, say("column.share"), bet, gain, error]
            if self._screen.width < _NARROW:  # the shares say what the rounds would
                for cells in (headings, *(cells for cells, _ in rows)):
                    del cells[1]
            self._table(headings, rows, say("blackjack.won_or_lost"))

    def _played_by(self, path: str | None) -> str | None:
        if path == "-":
            path = self._say("blackjack.standard_input")
        return path and self._say("blackjack.strategy") + path

    def _cell(self, cell: str, width: int) -> Text:
        return Text(f" {cell}".ljust(width), _STYLES[CELLS[cell][0]])

    def _show(self, *lines: str) -> None:
        self._screen.show(*map(self._screen.text, lines))

    def _table(
        self, headings: list[str], rows: Sequence[tuple[list[str], float]], title: str = ""
    ) -> None:
        """Each row is its cells and a gain or a loss, which gets a bar if there is room."""
        most = max(abs(x) for _, x in rows) or 1
        bars = [(round(abs(x) / most, 6), *(_GAIN if x > 0 else _LOSS)) for _, x in rows]
        cells = (row[0] for row in rows)
        show_table(self._screen, headings, cells, bars=bars, title=title, longest=_LONGEST_BAR)


def _signed(share: float, decimals: int) -> str:
    return f"{share:+z.{decimals}%}"


def _number(number: float, form: str) -> str:
    return "-" if math.isnan(number) else format(number, form)

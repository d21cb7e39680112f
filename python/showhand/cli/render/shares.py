"""Shows the equities of one spot: a table with bars, how it was worked out, and the grids."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from rich.text import Text

from ...cards import parse
from ...odds import Equity
from ...odds.ranges.hands import StartingHand
from ..input.questions import Question
from . import grids
from .bars import percent, show_table
from .drawing import inline
from .output import Printer
from .screen import Screen

_LONGEST_NAME, _LONGEST_RANGE = 16, 24
_NARROW = 56
_COLOURS = ("cyan", "yellow", "magenta", "green", "blue")


class Shares:
    def __init__(
        self, printer: Printer, question: Question, names: Sequence[str | int], found: Equity
    ) -> None:
        self._screen = Screen(printer)
        self._say = printer.say
        self._question = question
        self._held = question.held()
        self._names = names
        self._found = found

    def show(self, charts: Mapping[int, Mapping[StartingHand, grids.Cell]]) -> None:
        """`charts` has the cells of each player, by index, who gets a grid."""
        screen = self._screen
        screen.show(self._heading(), "")
        self._show_table()
        screen.show("", screen.text(self._method()))
        for index, cells in charts.items():
            name = self._names[index]
            if isinstance(name, int):
                name = self._say("equity.player_number", name=name)
            title = Text.assemble(screen.text(name, "bold"), "  ", self._hand(index, 3))
            screen.show("", title, *grids.draw(screen, cells))
        if charts:
            shown = [cell for cells in charts.values() for cell in cells.values()]
            screen.show("", *grids.legend(screen, shown, self._found.exact))

    def _heading(self) -> Text:
        screen, question = self._screen, self._question
        parts = [screen.text(question.game.name)]
        for label, entry in (
            (self._say("equity.board"), question.board),
            (self._say("equity.dead"), question.dead),
        ):
            if cards := parse(entry.text):
                parts.append(Text.assemble(screen.text(label), " ", inline(screen, cards)))
        return Text("   ").join(parts)

    def _hand(self, index: int, stretch: int = 1) -> Text:
        """Known cards with ?? for the rest, or a range, cut to `stretch` times the usual length."""
        screen, held = self._screen, self._held[index]
        if held.range is not None:
            # An Omaha range's own text may be a list of thousands of hands.
            typed = " ".join(self._question.players[index].text.split())
            text = str(held.range) if self._question.game.cards == 2 else typed
            return screen.text(_cut(text, stretch * _LONGEST_RANGE))
        if not held.cards:
            return screen.text(self._say("equity.random"))
        size = self._question.game.cards or max(4, *(len(h.cards) + h.unknown for h in self._held))
        return inline(screen, held.cards).append(" ??" * (size - len(held.cards)))

    def _show_table(self) -> None:
        screen, say, found = self._screen, self._say, self._found
        columns = {
            say("column.player"): [
                screen.text(_cut(str(name), _LONGEST_NAME)) for name in self._names
            ],
            say("equity.hand"): [*map(self._hand, range(len(self._held)))],
            say("equity.equity"): [Text(percent(x), "bold") for x in found.equity],
            say("equity.win"): [Text(percent(x)) for x in found.win],
            say("equity.tie"): [Text(percent(x)) for x in found.tie],
        }
        if screen.width < _NARROW:  # the hands need the room
            columns = dict([*columns.items()][:3])
        if not found.exact:
            errors = [Text(f"{100 * error:.2g}%") for error in found.std_error]
            columns[say("column.bb_per_100_error")] = errors
        bars = [(share, colour, "#") for share, colour in zip(found.equity, cycle(_COLOURS))]
        rows = zip(*columns.values(), strict=True)
        show_table(screen, [*columns], rows, 2, bars=bars, folds=False)

    def _method(self) -> str:
        if self._found.exact:
            return self._say("equity.exact")
        deals = f"{self._found.samples:,}"
        return self._say("equity.sampled", deals=deals)


def _cut(text: str, most: int) -> str:
    """Shortens at a comma if it can, so that no half of a range's token passes for another."""
    if len(text) <= most:
        return text
    start = text[: most - 3]
    return start[: start.rfind(",") + 1 or None] + "..."

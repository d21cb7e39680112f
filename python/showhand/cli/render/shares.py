"""Shows the equities of one spot: a table with bars, how it was worked out, and the grids."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from ...cards import parse
from ...odds import Equity
from ...odds.ranges.hands import StartingHand
from ..input.questions import Question
from . import grids
from .bars import bar, percent
from .drawing import inline
from .output import Printer
from .screen import Screen

_SHORTEST_BAR, _LONGEST_BAR = 6, 40
_LONGEST_NAME, _LONGEST_RANGE = 16, 24
_NARROW = 56
_COLOURS = ("cyan", "yellow", "magenta", "green", "blue")


class Shares:
    def __init__(
        self, printer: Printer, question: Question, names: Sequence[str | int], found: Equity
    ) -> None:
        self._screen = Screen(printer)
        self._words = printer.words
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
                name = self._words(f"Player {name}", f"玩家{name}", f"玩家{name}")
            title = Text.assemble(screen.text(name, "bold"), "  ", self._hand(index, 3))
            screen.show("", title, *grids.draw(screen, cells))
        if charts:
            shown = [cell for cells in charts.values() for cell in cells.values()]
            screen.show("", *grids.legend(screen, shown, self._found.exact))

    def _heading(self) -> Text:
        screen, question = self._screen, self._question
        parts = [screen.text(question.game.name)]
        for label, entry in (
            (self._words("board", "公共牌", "公共牌"), question.board),
            (self._words("dead", "死牌", "死牌"), question.dead),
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
            return screen.text(self._words("random", "随机", "隨機"))
        size = self._question.game.cards or max(4, *(len(h.cards) + h.unknown for h in self._held))
        return inline(screen, held.cards).append(" ??" * (size - len(held.cards)))

    def _show_table(self) -> None:
        screen, words, found = self._screen, self._words, self._found
        columns = {
            words("Player", "玩家", "玩家"): [
                screen.text(_cut(str(name), _LONGEST_NAME)) for name in self._names
            ],
            words("Hand", "手牌", "手牌"): [*map(self._hand, range(len(self._held)))],
            words("Equity", "权益", "權益"): [Text(percent(x), "bold") for x in found.equity],
            words("Win", "独赢", "獨贏"): [Text(percent(x)) for x in found.win],
            words("Tie", "分池", "分池"): [Text(percent(x)) for x in found.tie],
        }
        if screen.width < _NARROW:  # the hands need the room
            columns = dict([*columns.items()][:3])
        if not found.exact:
            errors = [Text(f"{100 * error:.2g}%") for error in found.std_error]
            columns[words("Error", "误差", "誤差")] = errors
        table, width_left = screen.table(), screen.width
        for index, (name, cells) in enumerate(columns.items()):
            heading = screen.text(name)
            width = max(text.cell_len for text in (heading, *cells))
            width_left -= width + 2
            if index < 2:
                table.add_column(heading, overflow="fold")
            else:
                table.add_column(heading, justify="right", no_wrap=True)
        rows = [list(row) for row in zip(*columns.values(), strict=True)]
        if width_left >= _SHORTEST_BAR:
            width = min(width_left, _LONGEST_BAR)
            table.add_column(width=width)
            for index, (row, share) in enumerate(zip(rows, found.equity, strict=True)):
                row.append(bar(screen, share, width, _COLOURS[index % len(_COLOURS)]))
        for row in rows:
            table.add_row(*row)
        screen.show(table)

    def _method(self) -> str:
        if self._found.exact:
            return self._words(
                "Exact: every deal was counted.", "精确结果：已穷举。", "精確結果：已窮舉。"
            )
        deals = f"{self._found.samples:,}"
        return self._words(
            f"Not exact: {deals} deals were sampled. The error is one standard error.",
            f"非精确结果：抽样{deals}局。误差为一个标准误。",
            f"非精確結果：抽樣{deals}局。誤差為一個標準誤。",
        )


def _cut(text: str, most: int) -> str:
    """Shortens at a comma if it can, so that no half of a range's token passes for another."""
    if len(text) <= most:
        return text
    start = text[: most - 3]
    return start[: start.rfind(",") + 1 or None] + "..."

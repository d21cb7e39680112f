"""Shows blackjack results to people. It loads Rich, so the commands import it late."""

import math
from collections.abc import Mapping, Sequence

from rich.text import Text

from ....blackjack import Rules, Simulation, Strategy, total
from ....games.blackjack.chart_cells import CELLS
from ...render.bars import bar, percent
from ...render.output import Printer
from ...render.screen import Screen
from .house import describe

_ACTIONS = {
    "stand": ("stand", "停牌", "停牌"),
    "hit": ("hit", "要牌", "要牌"),
    "double": ("double", "加倍", "加倍"),
    "split": ("split", "分牌", "分牌"),
    "surrender": ("surrender", "投降", "投降"),
}
_STYLES = {
    "stand": "black on bright_yellow",
    "hit": "black on white",
    "double": "black on bright_green",
    "split": "black on bright_cyan",
    "surrender": "bright_white on red",
}
_KINDS = {
    "hard": ("hard ", "硬", "硬"),
    "soft": ("soft ", "软", "軟"),
    "pair": ("pair ", "对", "對"),
}
_NAME_WIDTH = 8
_NARROW = 64
_SHORTEST_BAR, _LONGEST_BAR = 6, 24


class View:
    """`shoe` is what is left, if that is not the rules' own shoe."""

    def __init__(
        self, printer: Printer, rules: Rules, shoe: Mapping[str, int] | None = None
    ) -> None:
        self._screen, self._words = Screen(printer), printer.words
        self._heading = [describe(printer, rules)]
        if shoe is not None:
            size, counts = sum(shoe.values()), " ".join(f"{k}={n}" for k, n in shoe.items())
            left = self._words(f"{size:,} cards left: ", f"剩余{size:,}张：", f"剩餘{size:,}張：")
            self._heading.append(left + counts)

    def edge(self, gain: float, strategy: str | None, effects: Mapping[str, float]) -> None:
        words = self._words
        best = words("Best play for each hand", "每手牌的最优打法", "每手牌的最佳打法")
        self._say(*self._heading, self._played_by(strategy) or best, "")
        self._figures(
            (words("Player's return", "玩家期望收益", "玩家期望收益"), _signed(gain, 4)),
            (words("House edge", "庄家优势", "莊家優勢"), _signed(-gain, 4)),
        )
        if effects:
            self._say("")
            self._table(
                [words("Card removed", "移除的牌", "移除的牌"), words("Effect", "影响", "影響")],
                [([name, _signed(x, 4)], x) for name, x in effects.items()],
            )

    def chart(self, chart: Strategy) -> None:
        screen, words = self._screen, self._words
        self._say(*self._heading)
        width = 4 if screen.width > _NAME_WIDTH + 40 else 3
        ups = " " * _NAME_WIDTH + "".join(f" {up}".ljust(width) for up in chart.up_cards)
        used = set()
        for kind in _KINDS:
            screen.show("", Text(ups, "bold"))
            for row in (row for row in chart.rows if row.startswith(kind)):
                line = screen.text(words(*_KINDS[kind]) + row.split()[1])
                line.pad_right(_NAME_WIDTH - line.cell_len)
                for cell in (chart[row, up] for up in chart.up_cards):
                    used.add(cell)
                    line.append(self._cell(cell, width))
                if screen.printer.in_colour:  # spaces at the end would go, and their colour too
                    line.append("▏" if screen.draws("▏") else "|", "dim")
                screen.show(line)
        self._say("")
        otherwise = words(", or else ", "，否则", "，否則")
        for cell in filter(used.__contains__, CELLS):
            meaning = otherwise.join(words(*_ACTIONS[action]) for action in CELLS[cell])
            screen.show(Text.assemble(self._cell(cell, 4), " ", screen.text(meaning)))

    def advice(self, hand: list[str], up: str, values: Mapping[str, float]) -> None:
        words, points = self._words, total(hand)
        kind = words(*_KINDS["soft" if points.soft else "hard"])
        cards, best = f"{' '.join(hand)} ({kind}{points.value})", _ACTIONS[next(iter(values))]
        against = words(f" against {up}: ", f" 对庄家{up}：", f" 對莊家{up}：")
        self._say(*self._heading, "", cards + against + words(*best), "")
        self._table(
            [words("Action", "打法", "打法"), words("Value", "期望", "期望")],
            [([words(*_ACTIONS[action]), f"{x:+z.6f}"], x) for action, x in values.items()],
        )

    def simulation(self, found: Simulation, strategy: str | None) -> None:
        words = self._words
        basic = words("Basic strategy", "基本策略", "基本策略")
        self._say(*self._heading, self._played_by(strategy) or basic, "")
        rounds, error = words("Rounds", "局数", "局數"), words("Std error", "标准误", "標準誤")
        gain = words("Return", "收益率", "收益率")
        figures = [
            (rounds, f"{found.rounds:,}"),
            (words("Units a round", "每局收益", "每局收益"), f"{found.mean:+z.6f}"),
            (error, _number(found.std_error, ".6f")),
            (words("Std deviation", "标准差", "標準差"), _number(found.std_dev, ".4f")),
            (words("Mean bet", "平均注额", "平均注額"), f"{found.mean_bet:,.4f}"),
        ]
        if found.mean_bet:
            figures.append((gain, _signed(found.mean / found.mean_bet, 4)))
        self._figures(*figures)
        if found.by_count:
            self._say("")
            count, bet = words("Count", "真数", "真數"), words("Bet", "注额", "注額")
            rows = []
            for true_count, at in found.by_count.items():
                cells = [f"{true_count:+}" if true_count else "0", f"{at.rounds:,}"]
                cells += [percent(at.rounds / found.rounds), f"{at.bet:,}", _signed(at.mean, 2)]
                # The bar is the count's part of the whole gain, so rare, noisy counts stay small.
                rows.append(([*cells, _number(at.std_error, ".2%")], at.rounds * at.bet * at.mean))
            headings = [count, rounds, words("Share", "比例", "比例"), bet, gain, error]
            if self._screen.width < _NARROW:  # the shares say what the rounds would
                for cells in (headings, *(cells for cells, _ in rows)):
                    del cells[1]
            self._table(headings, rows, words("Won or lost", "总输赢", "總輸贏"))

    def _played_by(self, path: str | None) -> str | None:
        if path == "-":
            path = self._words("standard input", "标准输入", "標準輸入")
        return path and self._words("Strategy: ", "策略：", "策略：") + path

    def _cell(self, cell: str, width: int) -> Text:
        return Text(f" {cell}".ljust(width), _STYLES[CELLS[cell][0]])

    def _say(self, *lines: str) -> None:
        self._screen.show(*map(self._screen.text, lines))

    def _figures(self, *figures: tuple[str, str]) -> None:
        table = self._screen.table()
        table.show_header = False
        table.add_column()
        table.add_column(justify="right", overflow="fold")
        for figure in figures:
            table.add_row(*map(self._screen.text, figure))
        self._screen.show(table)

    def _table(
        self, headings: list[str], rows: Sequence[tuple[list[str], float]], bars: str = ""
    ) -> None:
        """Each row is its cells and a gain or a loss, which gets a bar if there is room."""
        screen, table = self._screen, self._screen.table()
        texts = [[*map(screen.text, cells)] for cells in (headings, *(row for row, _ in rows))]
        widths = [max(text.cell_len for text in column) for column in zip(*texts, strict=True)]
        for index, heading in enumerate(texts[0]):
            table.add_column(heading, justify="right" if index else "left", overflow="fold")
        width_left = min(screen.width - sum(widths) - 2 * len(widths), _LONGEST_BAR)
        if width_left >= max(_SHORTEST_BAR, screen.text(bars).cell_len):
            table.add_column(screen.text(bars))
            most = max(abs(x) for _, x in rows) or 1
            for cells, (_, x) in zip(texts[1:], rows, strict=True):
                look = ("green", "+") if x > 0 else ("red", "-")
                cells.append(bar(screen, round(abs(x) / most, 6), width_left, *look))
        for cells in texts[1:]:
            table.add_row(*cells)
        screen.show(table)


def _signed(share: float, decimals: int) -> str:
    return f"{share:+z.{decimals}%}"


def _number(number: float, form: str) -> str:
    return "-" if math.isnan(number) else format(number, form)

"""Shows frequencies: each category's exact and dealt count with bars, and the test of the two."""

from ...odds import Frequencies
from .bars import bar, log_scale, percent
from .output import Printer
from .screen import Screen

_SHORTEST_BAR, _LONGEST_BAR = 6, 40
_SUSPICIOUS = 0.01  # a p-value


class Tallies:
    def __init__(self, printer: Printer, found: Frequencies) -> None:
        self._screen = Screen(printer)
        self._words = printer.words
        self._found = found

    def show(self) -> None:
        screen = self._screen
        screen.show(*map(screen.text, self._summary()), "")
        self._show_table()
        if self._found.rounds:
            screen.show("", *map(screen.text, self._test()))

    def _summary(self) -> list[str]:
        found, words = self._found, self._words
        size = words(_counted(found.cards, "card"), f"{found.cards}张牌", f"{found.cards}張牌")
        if board := found.board:
            size += words(f" and a board of {board}", f"加{board}张公共牌", f"加{board}張公共牌")
        name, total = found.ranking.name, f"{found.total:,}"
        lines = [
            words(
                f"{name}, {size}: {total} possible hands",
                f"{name}，{size}：共{total}种组合",
                f"{name}，{size}：共{total}種組合",
            )
        ]
        if found.rounds:
            dealt = f"{found.rounds:,}局，每局{found.players}人：共{found.hands:,}手"
            rounds, players = _counted(found.rounds, "round"), _counted(found.players, "player")
            hands = _counted(found.hands, "hand")
            lines.append(words(f"{rounds} of {players}: {hands} dealt", dealt, dealt))
        return lines

    def _rows(self) -> list[tuple[list[str], float, bool]]:
        """The cells of each row, its share, and whether it counts dealt hands."""
        found, words = self._found, self._words
        rows = []
        for category, count in found.exact.items():
            label, share = category.label(self._screen.printer.lang), count / found.total
            if not found.rounds:
                odds = _rounded(1 / share) if count else ""
                rows.append(([label, f"{count:,}", percent(share), odds], share, False))
                continue
            exact = [label, words("exact", "理论", "理論"), f"{count:,}", "", percent(share)]
            seen, expected = found.observed[category], _rounded(found.expected[category])
            rate = seen / found.hands
            dealt = ["", words("dealt", "实发", "實發"), f"{seen:,}", expected, percent(rate)]
            rows += [(exact, share, False), (dealt, rate, True)]
        return rows

    def _show_table(self) -> None:
        screen, words = self._screen, self._words
        names = [words("Category", "牌型", "牌型")]
        hands, share = words("Hands", "手数", "手數"), words("Share", "比例", "比例")
        if self._found.rounds:
            names.append("")
            numbers = [hands, words("Expected", "期望", "期望"), share]
        else:
            numbers = [hands, share, words("One in", "几手一次", "幾手一次")]
        rows = self._rows()
        headings = [*map(screen.text, names + numbers)]
        texts = [[*map(screen.text, cells)] for cells, _, _ in rows]
        columns = zip(headings, *texts, strict=True)
        width_left = screen.width - sum(
            max(text.cell_len for text in cells) + 2 for cells in columns
        )
        table = screen.table()
        for index, heading in enumerate(headings):
            table.add_column(
                heading, justify="left" if index < len(names) else "right", overflow="fold"
            )
        if width_left >= _SHORTEST_BAR:
            table.add_column(screen.text(words("Log scale", "对数刻度", "對數刻度")))
            length, width = log_scale(share for _, share, _ in rows), min(width_left, _LONGEST_BAR)
            for cells, (_, part, dealt) in zip(texts, rows, strict=True):
                look = ("yellow", "=") if dealt else ("cyan", "#")
                cells.append(bar(screen, length(part), width, *look))
        for cells in texts:
            table.add_row(*cells)
        screen.show(table)

    def _test(self) -> list[str]:
        found, words = self._found, self._words
        if (p := found.p_value) is None:
            return [
                words(
                    "Too few hands for a chi-square test; deal more rounds.",
                    "手数太少，无法做卡方检验；请增加局数。",
                    "手數太少，無法做卡方檢定；請增加局數。",
                )
            ]
        chi, freedom = f"{found.chi_square:.2f}", found.degrees_of_freedom or 0
        lines = [
            words(
                f"Chi-square {chi} with {_counted(freedom, 'degree')} of freedom: p = {p:.3g}",
                f"卡方值{chi}，自由度{freedom}：p = {p:.3g}",
                f"卡方值{chi}，自由度{freedom}：p = {p:.3g}",
            )
        ]
        if p >= _SUSPICIOUS:
            verdict = words(
                f"No sign of bias: a fair deal strays at least this far in {p:.0%} of runs.",
                f"没有不公平的迹象：公平发牌有{p:.0%}的概率出现至少这么大的偏差。",
                f"沒有不公平的跡象：公平發牌有{p:.0%}的機率出現至少這麼大的偏差。",
            )
        else:
            verdict = words(
                "Unusual: a fair deal strays this far in under 1% of runs. Try another seed.",
                "结果异常：公平发牌出现这么大偏差的概率不到1%。请换一个种子再试。",
                "結果異常：公平發牌出現這麼大偏差的機率不到1%。請換一個種子再試。",
            )
        lines.append(verdict)
        if found.board and found.players > 1:
            lines.append(
                words(
                    "The players share a board, so the test takes only the first player's hands.",
                    "各玩家共用公共牌，因此只检验第一位玩家的牌。",
                    "各玩家共用公共牌，因此只檢定第一位玩家的牌。",
                )
            )
        return lines


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.1f}"

"""Shows frequencies: each category's exact and dealt count with bars, and the test of the two."""

from collections.abc import Callable

from ...odds import Frequencies
from .bars import log_scale, percent, show_table
from .output import Printer
from .screen import Screen

_SUSPICIOUS = 0.01  # a p-value


class Tallies:
    def __init__(self, printer: Printer, found: Frequencies) -> None:
        self._screen = Screen(printer)
        self._say = printer.say
        self._found = found

    def show(self) -> None:
        screen = self._screen
        screen.show(*map(screen.text, self._summary()), "")
        self._show_table()
        if self._found.rounds:
            screen.show("", *map(screen.text, self._test()))

    def _summary(self) -> list[str]:
        found, say = self._found, self._say
        size = _counted(say, found.cards, "cards")
        if board := found.board:
            size += say("frequencies.and_board", board=board)
        name, total = found.ranking.name, f"{found.total:,}"
        lines = [say("frequencies.total", name=name, size=size, total=total)]
        if found.rounds:
            counts = {
                x: _counted(say, getattr(found, x), x) for x in ("rounds", "players", "hands")
            }
            lines.append(say("frequencies.dealt_in_all", **counts))
        return lines

    def _rows(self) -> list[tuple[list[str], float, bool]]:
        """The cells of each row, its share, and whether it counts dealt hands."""
        found, say = self._found, self._say
        rows = []
        for category, count in found.exact.items():
            label, share = category.label(self._screen.printer.lang), count / found.total
            if not found.rounds:
                odds = _rounded(1 / share) if count else ""
                rows.append(([label, f"{count:,}", percent(share), odds], share, False))
                continue
            exact = [label, say("frequencies.exact"), f"{count:,}", "", percent(share)]
            seen, expected = found.observed[category], _rounded(found.expected[category])
            rate = seen / found.hands
            dealt = ["", say("frequencies.dealt"), f"{seen:,}", expected, percent(rate)]
            rows += [(exact, share, False), (dealt, rate, True)]
        return rows

    def _show_table(self) -> None:
        screen, say = self._screen, self._say
        names = [say("frequencies.category")]
        hands, share = say("column.hands"), say("column.share")
        if self._found.rounds:
            names.append("")
            numbers = [hands, say("frequencies.expected"), share]
        else:
            numbers = [hands, share, say("frequencies.one_in")]
        rows = self._rows()
        length = log_scale(share for _, share, _ in rows)
        bars = [(length(x), *(("yellow", "=") if dealt else ("cyan", "#"))) for _, x, dealt in rows]
        cells, title = (row[0] for row in rows), say("frequencies.log_scale")
        show_table(screen, names + numbers, cells, len(names), bars=bars, title=title)

    def _test(self) -> list[str]:
        found, say = self._found, self._say
        if (p := found.p_value) is None:
            return [say("frequencies.too_few")]
        chi, freedom = (
            f"{found.chi_square:.2f}",
            _counted(say, found.degrees_of_freedom or 0, "degrees"),
        )
        lines = [say("frequencies.chi_square", chi=chi, freedom=freedom, p=p)]
        if p >= _SUSPICIOUS:
            verdict = say("frequencies.no_bias", p=p)
        else:
            verdict = say("frequencies.unusual")
        lines.append(verdict)
        if found.board and found.players > 1:
            lines.append(say("frequencies.shared_board"))
        return lines


def _counted(say: Callable[..., str], number: int, things: str) -> str:
    return say(f"count.{things}", number, s="s" * (number != 1))


def _rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.1f}"

"""The 13x13 grid of a range, with the equity of each starting hand."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from rich.text import Text

from ...cards.card import RANK_LETTERS
from ...odds import Range
from ...odds.ranges.hands import GRID, Combination, StartingHand, combination, masks
from .screen import Screen

_LIMITS = (15, 30, 45, 55, 70, 85)  # percentages between the colours
_STYLES = (
    "bright_white on red",
    "black on bright_red",
    "black on bright_yellow",
    "black on white",
    "black on bright_cyan",
    "black on bright_green",
    "black on green",
)
_WITH_NUMBERS, _ROOMY = 7, 4  # the widths of a cell


class Cell(NamedTuple):
    equity: float | None
    """The mean of its combinations by weight; None if none of them was dealt."""
    whole: bool
    """Whether the range has all its combinations at full weight."""


def cells(hands: Range, equities: Mapping[Combination, float]) -> dict[StartingHand, Cell]:
    """A cell for each starting hand of which the range has any part."""
    weights, found = dict(hands.items()), {}
    for hand in (hand for row in GRID for hand in row):
        own = {cards: weights.get(cards, 0.0) for cards in map(combination, masks(hand))}
        if any(own.values()):
            dealt = [(weight, equities[c]) for c, weight in own.items() if c in equities]
            total = sum(weight for weight, _ in dealt)
            mean = sum(weight * share for weight, share in dealt) / total if total else None
            found[hand] = Cell(mean, min(own.values()) == 1)
    return found


def draw(screen: Screen, found: Mapping[StartingHand, Cell]) -> list[Text]:
    """Names on colours where there are colours, and otherwise numbers between two axes."""
    if not screen.printer.in_colour:
        return _plain(screen, found)
    width = next((w for w in (_WITH_NUMBERS, _ROOMY) if 13 * w <= screen.width), 3)
    return [
        Text.assemble(*(_coloured(hand, found.get(hand), width) for hand in row)) for row in GRID
    ]


def legend(screen: Screen, shown: list[Cell], exact: bool) -> list[Text]:
    """Explains the colours or the axes, and those marks that the cells have."""
    say, lines = screen.printer.say, []
    if screen.printer.in_colour:
        key = screen.text(say("equity.key"))
        for low, high, style in zip((0, *_LIMITS), (*_LIMITS, 100), _STYLES, strict=True):
            key.append(f" {low}-{high} ", style)
        lines.append(key)
        notes, missing = [], say("equity.plain_name")
    else:
        axes = say("equity.axes")
        notes, missing = [axes], "x"
    if not all(cell.whole for cell in shown):
        notes.append(say("equity.partly"))
    if any(cell.equity is None for cell in shown):
        why = say("equity.blocked")
        if not exact:
            why += say("equity.or_unsampled")
        notes.append(missing + why + say("full_stop"))
    return lines + [screen.text(note) for note in notes]


def _number(share: float) -> int:
    """Only a certainty shows as 0 or 100."""
    share = round(share, 12)
    return round(100 * share) if share in (0, 1) else min(max(round(100 * share), 1), 99)


def _coloured(hand: StartingHand, cell: Cell | None, width: int) -> tuple[str, str]:
    if cell is None:
        return " .".ljust(width), "dim"
    name = f"{hand}{'' if cell.whole else '*'}"
    if cell.equity is None:
        return name.ljust(width)[:width], ""
    number = _number(cell.equity)
    if width == _WITH_NUMBERS:
        name = f"{name}{number:>{width - 1 - len(name)}}"
    return name.ljust(width)[:width], _STYLES[bisect_right(_LIMITS, number)]


def _plain(screen: Screen, found: Mapping[StartingHand, Cell]) -> list[Text]:
    width = 5 if screen.width > 13 * 5 else _ROOMY

    def text(cell: Cell | None) -> str:
        if cell is None:
            return ". "
        return f"{'x' if cell.equity is None else _number(cell.equity)}{' ' if cell.whole else '*'}"

    ranks = RANK_LETTERS[::-1]
    rows = [[" ", *(f"{rank} " for rank in ranks)]]
    rows += [[rank, *map(text, map(found.get, row))] for rank, row in zip(ranks, GRID, strict=True)]
    return [Text(rank + "".join(cell.rjust(width) for cell in row)) for rank, *row in rows]

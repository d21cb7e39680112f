"""The 13 x 13 grid in colours, which is how notebooks show a range or a strategy."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from .hands import GRID, StartingHand
from .writing import mean_weight

_SIDE, _KEY_LINE, _KEYS_IN_LINE = 34, 22, 3
_COLOURS = {"": "#f2b45a", "s": "#7cc88d", "o": "#86b8ea"}


class Cell(NamedTuple):
    weight: float
    parts: Sequence[tuple[str, float]]
    """Each colour with its share of the width."""
    note: str


def draw_grid(weights: Mapping[int, float]) -> str:
    def cell(hand: StartingHand) -> Cell:
        weight = mean_weight(weights, hand)
        return Cell(weight, [(_COLOURS[hand.kind], 1)], f"{100 * weight:.4g}%")

    return draw_cells(cell, f"{len(weights)} combinations")


def draw_cells(
    cell: Callable[[StartingHand], Cell], label: str, key: Sequence[tuple[str, str]] = ()
) -> str:
    """An SVG with its own background, so that it reads in light and dark themes.

    `key` has colours and their meanings. No text is escaped, so none may be a user's.
    """
    cells = "".join(
        f'<g transform="translate({_SIDE * x} {_SIDE * y})">{_cell(hand, cell(hand))}</g>'
        for y, row in enumerate(GRID)
        for x, hand in enumerate(row)
    )
    size = 13 * _SIDE + 1
    height = size + _KEY_LINE * -(-len(key) // _KEYS_IN_LINE)
    keys = "".join(_key(place, *entry) for place, entry in enumerate(key))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{height}" '
        f'viewBox="-1 -1 {size} {height}" role="img" aria-label="{label}" '
        'font-family="sans-serif" font-size="12" text-anchor="middle">'
        f'<rect x="-1" y="-1" width="{size}" height="{height}" fill="#bbb"/>{cells}{keys}</svg>'
    )


def _cell(hand: StartingHand, cell: Cell) -> str:
    """It fills from the bottom. A part of a hand never shows as none or all of it."""
    weight, side = cell.weight, _SIDE - 1
    height = side * weight if weight in (0, 1) else min(max(side * weight, 1), side - 1)
    parts, left = "", 0.0
    for colour, share in cell.parts:
        parts += (
            f'<rect x="{left:.4g}" y="{side - height:.4g}" width="{side * share:.4g}" '
            f'height="{height:.4g}" fill="{colour}"/>'
        )
        left += side * share
    return (
        f"<title>{hand}: {cell.note}</title>"
        f'<rect width="{side}" height="{side}" fill="#fafafa"/>{parts}'
        f'<text x="{side / 2}" y="21" fill="{"#111" if weight else "#888"}">{hand}</text>'
    )


def _key(place: int, colour: str, text: str) -> str:
    line, column = divmod(place, _KEYS_IN_LINE)
    width = 13 * _SIDE / _KEYS_IN_LINE
    x, y = column * width, 13 * _SIDE + line * _KEY_LINE
    return (
        f'<rect x="{x:.4g}" y="{y}" width="{width - 1:.4g}" height="{_KEY_LINE - 1}" '
        f'fill="{colour}"/><text x="{x + width / 2:.4g}" y="{y + 15}" fill="#111">{text}</text>'
    )

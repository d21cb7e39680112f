"""A range as a coloured grid, which is how notebooks show it."""

from collections.abc import Mapping

from .hands import GRID, StartingHand
from .writing import mean_weight

_SIDE = 34
_COLOURS = {"": "#f2b45a", "s": "#7cc88d", "o": "#86b8ea"}


def draw_grid(weights: Mapping[int, float]) -> str:
    """An SVG with its own background, so that it reads in light and dark themes."""
    cells = "".join(
        f'<g transform="translate({_SIDE * x} {_SIDE * y})">{_cell(hand, weights)}</g>'
        for y, row in enumerate(GRID)
        for x, hand in enumerate(row)
    )
    size = 13 * _SIDE + 1
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" '
        f'viewBox="-1 -1 {size} {size}" role="img" aria-label="{len(weights)} combinations" '
        'font-family="sans-serif" font-size="12" text-anchor="middle">'
        f'<rect x="-1" y="-1" width="{size}" height="{size}" fill="#bbb"/>{cells}</svg>'
    )


def _cell(hand: StartingHand, weights: Mapping[int, float]) -> str:
    """It fills from the bottom. A part of a hand never shows as none or all of it."""
    weight, side = mean_weight(weights, hand), _SIDE - 1
    height = side * weight if weight in (0, 1) else min(max(side * weight, 1), side - 1)
    return (
        f"<title>{hand}: {100 * weight:.4g}%</title>"
        f'<rect width="{side}" height="{side}" fill="#fafafa"/>'
        f'<rect y="{side - height:.4g}" width="{side}" height="{height:.4g}" '
        f'fill="{_COLOURS[hand.kind]}"/>'
        f'<text x="{side / 2}" y="21" fill="{"#111" if weight else "#888"}">{hand}</text>'
    )

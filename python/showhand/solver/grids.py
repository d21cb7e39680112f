"""A decision as a 13 x 13 grid: each cell is filled by its weight, and split by action."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from ..cards.card import RANK_LETTERS
from ..odds.ranges.hands import GRID, StartingHand, indexes, masks
from ..odds.ranges.picture import Cell, draw_cells
from .spot import Array, unblocked

if TYPE_CHECKING:
    from .node import Node

_PASSIVE = {"f": "#86b8ea", "x": "#7cc88d", "c": "#7cc88d"}
_SMALLEST_BET, _LARGEST_BET = np.array([[250, 200, 130], [226, 84, 84]])
_BETS = "123456789ABCDE"
_LEAST_FILL = 0.0005  # solving leaves traces of hands that never really come here


@cache
def places(hand: StartingHand) -> list[int]:
    return [indexes()[mask] for mask in masks(hand)]


def cells(node: Node) -> dict[StartingHand, tuple[float, Array]]:
    """The fill and the actions' shares of each starting hand that gets here.

    The heaviest combination counts as full, or a rare line would look empty. Those that the board
    blocks do not count.
    """
    weights, is_live, found = node._weights[node._actor], unblocked(node.board), {}
    for hand in (hand for row in GRID for hand in row):
        at = places(hand)
        if total := weights[at].sum():
            fill = total / is_live[at].sum() / weights.max()
            found[hand] = float(fill), node.strategy[:, at] @ weights[at] / total
    return {hand: cell for hand, cell in found.items() if cell[0] >= _LEAST_FILL}


def letters(actions: tuple[str, ...]) -> list[str]:
    """One for each action. Several bets are numbered."""
    passive = [action for action in actions if action in _PASSIVE]
    bets = len(actions) - len(passive)
    return [*passive, *("b" if bets == 1 else _BETS[:bets])]


def colours(actions: tuple[str, ...]) -> list[str]:
    """Bets darken as they grow."""
    passive = [_PASSIVE[action] for action in actions if action in _PASSIVE]
    bets = np.linspace(_LARGEST_BET, _SMALLEST_BET, len(actions) - len(passive), dtype=np.uint8)
    return passive + [f"#{bet.tobytes().hex()}" for bet in bets[::-1]]


def lines(node: Node, width: int = 5) -> list[str]:
    """Between two axes, each cell has up to `width` letters, shared out among the actions."""
    found, marks, ranks = cells(node), letters(node.actions), RANK_LETTERS[::-1]

    def text(hand: StartingHand) -> str:
        if hand not in found:
            return "."
        fill, shares = found[hand]
        quotas = shares * max(round(width * fill), 1)
        counts = quotas.astype(int)
        counts[np.argsort(counts - quotas)[: round(quotas.sum()) - counts.sum()]] += 1
        return "".join(mark * count for mark, count in zip(marks, counts, strict=True))

    rows = [[" ", *ranks]]
    rows += [[rank, *map(text, row)] for rank, row in zip(ranks, GRID, strict=True)]
    return [" ".join([rank, *(cell.ljust(width) for cell in row)]).rstrip() for rank, *row in rows]


def write(node: Node) -> str:
    marked = zip(letters(node.actions), node.actions, _labels(node), strict=True)
    key = (label if mark == action else f"{mark} = {label}" for mark, action, label in marked)
    return "\n".join([*lines(node), ", ".join(key)])


def draw(node: Node) -> str:
    found, inks = cells(node), colours(node.actions)

    def cell(hand: StartingHand) -> Cell:
        if hand not in found:
            return Cell(0, [], "0%")
        fill, shares = found[hand]
        note = ", ".join(f"{a} {share:.0%}" for a, share in zip(node.actions, shares, strict=True))
        return Cell(fill, list(zip(inks, shares, strict=True)), note)

    return draw_cells(cell, ", ".join(_labels(node)), list(zip(inks, _labels(node), strict=True)))


def _labels(node: Node) -> list[str]:
    shares = node.frequencies.items()
    return [action if np.isnan(share) else f"{action} {share:.0%}" for action, share in shares]

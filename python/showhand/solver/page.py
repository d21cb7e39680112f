"""The decisions below a node as one HTML page, which static/page.js reads and draws."""

from __future__ import annotations

import base64
import json
import zlib
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._progress import Progress
from ..cards import Card
from ..cards.card import DECK
from ..errors import ShowhandError
from . import grids
from .node import Node, known
from .solution import Solution
from .spot import HIGH, LOW, Array, Spot, unblocked
from .suits import renamings

MOST_BYTES = 32 * 10**6
_STEPS = 10_000  # of each number, between the least and the most that it can be
_BYTES_IN_DECISION = 1000  # far more than its JSON, so that tiny ranges do not make a page slow

Later = tuple[Card, ...]


class Page:
    """As many streets as fit. It needs only the spot, so that it can refuse before solving."""

    def __init__(self, spot: Spot, line: str) -> None:
        self._spot, self._top = spot, spot._place(line)
        later = self._top.later
        self._hands = [np.flatnonzero(row * unblocked(later)) for row in spot._weights]
        fixed = [*later, *(card for locked in spot.locks for card in spot._place(locked).later)]
        groups = [spot.board, *([card] for card in fixed)]
        self._renamings = renamings([spot._weights, *spot.locks.values()], groups)
        self._tree: dict[int, dict[str, Any]] = {}
        self._boards: list[tuple[Later, list[int]]] = []
        self._room = MOST_BYTES

        boards, roots = [later], [self._top.node]
        while roots := self._add_street(boards, roots):
            dealt = [(*b, card) for b in boards for card in DECK if card not in spot.board + b]
            boards = [board for board in dealt if self._is_first_of_kind(board)]
        if self._room < 0 and not self._boards:
            raise ShowhandError(
                f"a page holds {MOST_BYTES:,} bytes, and the street after {self._top.line!r} "
                "takes more: start it at a longer line"
            )
        if not self._boards:
            self._top.actor()

    def _add_street(self, boards: list[Later], roots: list[int]) -> list[int]:
        """Takes it whole or not at all, and gives the roots of the next."""
        tree, decisions, waiting, after_card = {}, [], roots.copy(), list[int]()
        for index in waiting:
            place = self._spot._place_of(index, ())
            if place.player is not None:
                numbers = (2 + 2 * len(place.actions)) * len(self._hands[place.player])
                self._room -= len(boards) * (_BYTES_IN_DECISION + 2 * numbers)
                if self._room < 0:
                    return []
                decisions.append(index)
            onward = self._spot._game.node(index)[3] if place.actions or place.needs_card else {}
            (after_card if place.needs_card else waiting).extend(onward.values())
            tree[index] = {
                "player": place.player,
                "paid": place.paid,
                "next": onward,
                "colours": grids.colours(place.actions),
            }
        self._tree |= tree
        self._boards += [(board, decisions) for board in boards if decisions]
        return after_card

    def _is_first_of_kind(self, later: Later) -> bool:
        return all(tuple(cards[card] for card in later) >= later for cards in self._renamings)

    def html(self, solution: Solution, saved_as: str, threads: int, progress: Progress) -> str:
        """`saved_as` is the file of the solution as a shell takes it, or empty if it has none."""
        spot, top = self._spot, self._top
        decisions, blocks, start = {}, [], 0
        total = sum(len(indexes) for _, indexes in self._boards)
        for later, indexes in self._boards:
            all_values = solution._solver.values(indexes, later, threads)
            for index, values in zip(indexes, all_values, strict=True):
                facts, block = self._pack(Node(solution, spot._place_of(index, later)), values)
                decisions[" ".join(map(str, [index, *map(int, later)]))] = {"start": start, **facts}
                blocks.append(block)
                start += len(block)
                if progress:
                    progress(len(blocks) / total)
        facts = {
            "board": spot.board,
            "pot": spot.pot,
            "stack": spot.stack,
            "exploitability": solution.exploitability,
            "saved": saved_as,
            "top": {"line": top.line, "node": top.node, "later": top.later},
            "hands": [np.stack([HIGH[at], LOW[at]], axis=1).tolist() for at in self._hands],
            "renamings": self._renamings,
            "tree": self._tree,
            "steps": _STEPS,
            "decisions": decisions,
        }
        parts = {
            "facts": _text(json.dumps(facts, allow_nan=False).encode()),
            # All low bytes and then all high ones compress far better than pairs.
            "numbers": _text(np.concatenate(blocks).view(np.uint8).reshape(-1, 2).T.tobytes()),
            "style": _static("page.css"),
            "script": _static("page.js"),
        }
        return _static("page.html").format(**parts)

    def _pack(self, node: Node, values: Array) -> tuple[dict[str, Any], NDArray[np.uint16]]:
        """Rows of weights, equities, each action's shares and each one's values; 0 is unknown."""
        player, hands = node._actor, self._hands[node._actor]
        weights, equity = node._reach[player], node._equity(player)
        chips, heaviest = np.nan_to_num(values), weights.max()
        least, span = float(chips.min()), float(np.ptp(chips)) or 1
        rows = [weights / (heaviest or 1), equity, node.strategy, (values - least) / span]
        steps = np.rint(np.vstack(rows)[:, hands].clip(0, 1) * _STEPS)
        block = np.where(np.isnan(steps) | (steps[0] == 0), 0, steps + 1).astype("<u2")
        facts = {
            "heaviest": heaviest,
            "least": least,
            "span": span,
            "frequencies": [known(share) for share in node.frequencies.values()],
            "equity": known(float(node._mean(player, equity))),
            "value": known(float(node._mean(player, (node.strategy * values).sum(axis=0)))),
        }
        return facts, block.ravel()


def _text(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, 4)).decode()


def _static(name: str) -> str:
    return (files(__package__) / "static" / name).read_text("utf-8")

"""Strategy charts: derived from the exact values, or read from CSV."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Any

from ... import _checks, _core
from ..._checks import show
from ...cards import Cards
from ...errors import CardError, ShowhandError
from .chart_cells import CELLS, UP_CARDS, read_row
from .chart_files import read_csv
from .chart_rows import ROWS
from .house import Rules, check_rules, read_values, total_of
from .shoes import NAMES, allowed_moves, counts_of, full_shoe, read_up_card

_BITS = _core.BLACKJACK_WISHES


class Strategy:
    """What to do with each total and pair against each up card: `chart["hard 16", "10"]`.

    `cells` maps each name in `rows` to ten cells, in the order of `up_cards`.
    """

    __slots__ = ("_cells", "_rows")

    rows = ROWS
    up_cards = UP_CARDS

    def __init__(self, cells: Mapping[str, Sequence[str]]) -> None:
        if not isinstance(cells, Mapping):
            raise _checks.wrong_type("cells", "a mapping of rows to their ten cells", cells)
        for row in cells:
            _checks.choice("a row", row, ROWS)
        self._rows = {}
        for row in ROWS:
            if row not in cells:
                raise ShowhandError(f"the strategy has no row {row!r}")
            self._rows[row] = read_row(row, cells[row])
        totals, pairs = bytearray(2 * 22 * 11), bytearray(11 * 11)
        for row, codes in self._rows.items():
            kind, name = row.split()
            for up, code in zip((*range(2, 11), 1), codes, strict=True):
                bits = sum(_BITS[move] for move in CELLS[code])
                if kind == "pair":
                    pairs[(NAMES.index(name) + 1) * 11 + up] = bits
                else:
                    totals[(22 * (kind == "soft") + int(name)) * 11 + up] = bits
        self._cells = bytes(totals + pairs)

    def __getitem__(self, place: tuple[str, str]) -> str:
        row, up = place
        return self._rows[_checks.choice("the row", row, ROWS)][read_up_card(str(up)) - 2]

    def action(self, hand: Cards, up: Cards, allowed: Collection[str]) -> str:
        """The chart's action among those `allowed`, such as a blackjack table's `legal.kinds`."""
        values = read_values(hand)
        total = total_of(values)
        if len(values) < 2 or total.value > 21:
            raise CardError(f"there is nothing to decide with {show(hand)}")
        if total.value == 21:
            return "stand"
        row = f"{'soft' if total.soft else 'hard'} {total.value}"
        if "split" in allowed and values == values[:1] * 2:
            row = f"pair {NAMES[values[0] - 1]}"
        wishes = CELLS[self._rows[row][read_up_card(up) - 2]]
        return next((move for move in wishes if move in allowed), "stand")

    def dumps(self) -> str:
        """The chart as CSV."""
        lines = [("hand", *UP_CARDS), *((row, *cells) for row, cells in self._rows.items())]
        return "".join(",".join(line) + "\n" for line in lines)

    @classmethod
    def loads(cls, text: str | bytes) -> Strategy:
        """Reads CSV as `dumps` writes it or a spreadsheet saves it. Errors name line and column.

        It reads these too, in any case and order, and skips titles and notes.

        - Up cards: `2`, `Two`, `T`; the ace as `A`, `11` or `1`. Columns for `J`, `Q` and `K` must
          agree with the ten's.
        - Hard rows: `16`, `H16`, and spans: `13-16`, `17+`, `8 or less`.
        - Soft rows: `A7`, `A,7`, `A-7`, `S18`, `18s`, `A2-A3`.
        - Pairs: `88`, `8,8`, `8-8`, `P8`, `TT`, `1010`, `AA`.
        - Cells: `Hit`, `Stand`, `Split` or `SP`, `Double` (`Dh`), `Surrender` or `Sr` (`Rh`),
          `Double/Stand`, `D/S`.

        A bare number is a hard total, unless it is under a title or a header that starts with
        `Soft` or `Pairs`. There pairs go by their card, or by their total if 14, 16, 18 or 20 is
        among them. `22` is two twos where other pairs are written like `88`, and a bust total where
        the chart has `23` or another row for two twos. Otherwise it is an error, as is a row given
        twice.

        Rows that are left out are played so:
        - Hard 4, soft 12: Hit.
        - Hard totals below the lowest row: Hit, if that row is 8 or less and always hits.
        - Totals above the highest row: Stand, if that row is at least hard 17 or soft 19 and always
          stands.
        - Two fives, two tens: Their total.

        A row for 21 must stand. Rows for hard 2, hard 3 and bust totals are unused. Charts with no
        header, with numbers or Y and N as cells, or with a row for each up card are refused.
        """
        return cls(read_csv(text))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Strategy) and self._rows == other._rows

    def __hash__(self) -> int:
        return hash(self._cells)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._rows,)

    def __str__(self) -> str:
        lines = [("", *UP_CARDS), *((row, *cells) for row, cells in self._rows.items())]
        return "\n".join(f"{name:8}" + "".join(f"{c:>3}" for c in cells) for name, *cells in lines)


def basic_strategy(rules: Rules | None = None) -> Strategy:
    """The chart for these rules: in each cell, the best on average for its two-card hands."""
    return _derive(check_rules(rules))


def check_strategy(strategy: object) -> Strategy:
    if not isinstance(strategy, Strategy):
        raise _checks.wrong_type("strategy", "a showhand.blackjack.Strategy", strategy)
    return strategy


@lru_cache(maxsize=32)
def _derive(rules: Rules) -> Strategy:
    hands = [
        list(hand) for hand in combinations_with_replacement(range(1, 11), 2) if hand != (1, 10)
    ]
    rows: dict[str, list[str]] = {row: [] for row in ROWS}
    for up in (*range(2, 11), 1):
        shoe = full_shoe(rules)
        shoe[up] -= 1
        found = _core.hand_values(rules._fields(), shoe, up, [counts_of(hand) for hand in hands], 0)
        sums: dict[str, dict[str, float]] = {}
        # A pair has a row of its own, and counts for its total only where nothing else makes that.
        for (a, b), values in sorted(
            zip(hands, found, strict=True), key=lambda x: len(set(x[0])) < 2
        ):
            moves, total = allowed_moves(values), total_of([a, b])
            row = f"{'soft' if total.soft else 'hard'} {total.value}"
            if a == b:
                sums[f"pair {NAMES[a - 1]}"] = moves
                sums.setdefault(row, {move: x for move, x in moves.items() if move != "split"})
                continue
            for move, value in moves.items():
                sums.setdefault(row, dict.fromkeys(moves, 0.0))[move] += shoe[a] * shoe[b] * value
        for row, moves in sums.items():
            rows[row].append(_best_cell(moves))
    return Strategy(rows)


def _best_cell(values: dict[str, float]) -> str:
    possible = [cell for cell, moves in CELLS.items() if all(move in values for move in moves)]
    return max(possible, key=lambda cell: (values[CELLS[cell][0]], values[CELLS[cell][-1]]))

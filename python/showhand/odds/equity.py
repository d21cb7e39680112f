"""`equity` and `equity_many`. docs/odds/equity.md is their manual, and the core works so:

- Known hands from the flop on score one card for all of a rank that cannot make a flush, which
  leaves about a third of the boards. The sums are whole numbers, so each result is rounded only
  once.
- Known hands before the flop meet each pattern of board ranks once (6,175, in place of 1.7 million
  boards), and again for the few ways in which that pattern can make someone a flush.
- Ranges are folded by the permutations of suits that leave the spot unchanged.
- Two ranges may instead be swept: each board scores every combination once and goes through them in
  order of strength, with running totals for each card to take out blocked pairs. The cheaper way is
  chosen from an estimate.
- A hand or a narrow range against a range, on the flop or the turn, gives each combination a row of
  strengths, one for each board, and compares the rows of every pair.
- Sampling draws each player's combination from those still possible, and weights the deal by how
  much of each range that was, which makes it unbiased however heavily ranges overlap. The other
  cards are runs of a shuffled deck. Each deck serves many deals, which evens out the luck of single
  cards. Very light combinations are proposed more often and weighted down again. The standard error
  comes from independent batches, so it allows for that.
- Omaha ranges are too wide for that share to be worked out. A deal in which hands collide starts
  again; at a crowded table each player picks among the free hands of a random window, and the deal
  is weighted by those.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from functools import partial, update_wrapper
from itertools import chain, count, islice
from typing import TYPE_CHECKING, Any, TypeVar, cast

from .. import _checks, _core
from .._executors import check_executor, in_order
from .._progress import Progress, check_progress
from ..cards import Card
from ..cards.rows import LONGEST_ROW, rereadable
from ..dealing import Rng, Seed, fixed_seed
from ..errors import ShowhandError
from ..rankings import Ranking
from .ranges import Range
from .ranges.base import BaseRange
from .ranges.hands import combination
from .spots import MOST_PLAYERS, Spot, fields_of_name, fields_of_ranking, read_game, read_spot

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ..cards import Cards
    from ..rankings.arrays import Hands
    from .spots import Player

METHODS = _core.EQUITY_METHODS
MOST_SPOTS = 10**8
_ERRORS = 1e-6, 0.1  # the least and the greatest std_error

_Function = TypeVar("_Function", bound=Callable[..., object])


@dataclass(frozen=True, slots=True)
class Equity:
    """Each tuple has one entry for each player."""

    equity: tuple[float, ...]
    """The mean share of the pot."""
    win: tuple[float, ...]
    """The chance of taking the whole pot."""
    tie: tuple[float, ...]
    """The chance of taking a part of it."""
    std_error: tuple[float, ...]
    exact: bool
    samples: int
    combos: tuple[dict[tuple[Card, Card], float], ...] | None = None
    """The equity of each combination, if it was asked for."""

    def combo_array(self) -> NDArray[np.float64]:
        """`combos` as (players, 1326), in the order of `Range.weights`; NaN where it has none."""
        import numpy as np

        if self.combos is None:
            raise ShowhandError("combo_array needs an equity that was found with combos=True")
        rows = ({_core.mask(cards): x for cards, x in each.items()} for each in self.combos)
        return np.array([_core.array_of_masks(row, np.nan) for row in rows])


def _behind_native_entry(general: _Function) -> _Function:
    """The core answers exact questions in plain forms itself, and passes on every other call."""
    entry = _core.equity_entry(general, fields_of_name, fields_of_ranking, Equity, Range, _ERRORS)
    return cast(_Function, update_wrapper(entry, general))


@_behind_native_entry
def equity(
    players: Iterable[Player],
    board: Cards | None = "",
    dead: Cards | None = "",
    game: str | Ranking = "holdem",
    method: str = "auto",
    std_error: float = 1e-4,
    seed: Seed = None,
    threads: int = 1,
    *,
    combos: bool = False,
    progress: Progress = None,
    executor: Executor | None = None,
) -> Equity:
    """Each player's share of the pot when the unknown cards are dealt.

    A player is some or all of a hand's cards, "random", or in two-card games and Omaha a range.
    `method` is "exact", "sample" (until every standard error is at most `std_error`) or "auto",
    the cheaper.
    """
    rules = read_game(game)
    request = _request(method, std_error, progress)
    if _checks.flag("combos", combos) and rules.cards != 2:
        raise ShowhandError(f"combos are for two-card games, not {rules.name}")
    spot = read_spot(rules, players, board, dead, listed=combos)
    check_executor(executor)
    key, tasks = fixed_seed(seed), 16 if combos else 128
    # Nothing is submitted until the core asks for a part, so an exact answer submits nothing.
    chunks = in_order(executor, partial(_sample, spot, combos, key, tasks), count(0, tasks), 32)
    next_part = None if executor is None else chain.from_iterable(chunks).__next__
    with closing(chunks):
        rows, samples, by_mask = _core.equity(
            spot, *request, combos, Rng(key), threads, progress, next_part
        )
    if progress:
        progress(1.0)
    by_cards = tuple({combination(mask): x for mask, x in each.items()} for each in by_mask)
    shares, wins, ties, errors = zip(*rows, strict=True)
    return Equity(shares, wins, ties, errors, samples == 0, samples, by_cards or None)


def equity_many(
    hands: Hands | Iterable[Iterable[Player]],
    board: Hands | None = None,
    *,
    opponents: int | BaseRange[Any] | None = None,
    dead: Cards | None = "",
    game: str | Ranking = "holdem",
    method: str = "auto",
    std_error: float = 1e-4,
    seed: Seed = None,
    threads: int = 1,
    progress: Progress = None,
) -> NDArray[np.float64]:
    """The equities of many spots: (n,) for one hand in each row, or (n, players) for several.

    `opponents` more players hold random cards: by default one against a single hand, else none.
    A `Range` in its place is one opponent who holds that range.
    """
    import numpy as np

    from ..rankings import arrays

    rules, rng = read_game(game), Rng(seed)
    request = _request(method, std_error, progress)
    threads = _checks.threads(threads)
    if place := arrays.place_of(hands):
        from . import gpu

        if opponents or method == "sample":
            raise ShowhandError(f"{gpu.KNOWN_ONLY}, with no opponents and no sampling")
        on_cpu = partial(equity_many, dead=dead, game=game)
        return gpu.equity_many(place, rules, hands, board, dead, progress, on_cpu)  # type: ignore[no-any-return]
    if isinstance(hands, np.ndarray) and hands.ndim == 3:
        arrays.check_shape("hands", hands)
        rows: Any = hands
    else:
        rows = arrays.read_rows("hands", hands)
    if len(rows) > MOST_SPOTS:
        raise ShowhandError(f"hands: a batch has at most {MOST_SPOTS:,} spots, not {len(rows):,}")
    rows = arrays.rereadable_rows(rows)
    shared = None if board is None else arrays.read_boards(board, len(rows))
    single = all(map(_is_one_hand, rows)) if isinstance(rows, tuple) else rows.ndim < 3
    if opponents is None:
        opponents = int(single)
    others: list[Player]
    if isinstance(opponents, BaseRange):
        others = [opponents]
    else:
        others = ["random"] * _checks.integer("opponents", opponents, 0, MOST_PLAYERS - 1)
    packed = opponents._packed if isinstance(opponents, Range) else None
    if not isinstance(dead, str):
        dead = None if dead is None else _core.as_cards(dead)
    width = 1 if single else len(rows[0]) if len(rows) else rows.shape[1]
    if width > MOST_PLAYERS:
        raise ShowhandError(f"row 0: equity takes 2 to {MOST_PLAYERS} players, not more")

    kept: dict[int, Any] = {}  # the core may ask for a row twice, and a player may be an iterator

    def spot(row: int) -> Spot:
        """For a row that the core cannot read: one with a range, in a rare form, or wrong."""
        try:
            players = [rows[row]] if single else rows[row]
            if isinstance(rows, tuple) and not single:
                players = kept.setdefault(row, rereadable_players(kept.get(row, players)))
            if isinstance(players, str) or len(players) != width:
                raise ShowhandError(f"it must have {width} players, as row 0 has")
            return read_spot(
                rules, chain(players, others), "" if shared is None else shared[row], dead
            )
        except (ShowhandError, TypeError) as error:
            raise _checks.at_place(f"row {row}", error) from None

    result = np.empty((len(rows), width))
    faces_omaha = isinstance(opponents, BaseRange) and packed is None
    own = _for_core(rows, width, readable=not faces_omaha and _is_plain(rows))
    boards = None if shared is None else _for_core(shared, 1, readable=_is_plain(shared))
    cards = own, not single, boards, dead, len(others), packed
    _core.equity_of_rows(rules.fields(), *cards, spot, *request, rng, threads, progress, result)
    if progress:
        progress(1.0)
    return result[:, 0] if single else result


def _is_plain(rows: Any) -> bool:
    """Whether the core can try to read these rows itself."""
    import numpy as np

    if type(rows) is not np.ndarray:
        return isinstance(rows, tuple)
    fits = rows.ndim > 1 and rows.shape[-1] < LONGEST_ROW
    return bool(fits and rows.dtype.kind in "iu" and rows.dtype.isnative)


def _for_core(rows: Any, places: int, readable: bool) -> Any:
    """A tuple, or an array as (rows, places, cards). The core declines each row of -1."""
    if readable:
        return rows[:, None] if getattr(rows, "ndim", 0) == 2 else rows
    import numpy as np

    return np.broadcast_to(np.int8(-1), (len(rows), places, 1))


def _sample(spot: Spot, combos: bool, seed: int, tasks: int, first: int) -> list[list[float]]:
    return _core.sample_tasks(spot, combos, Rng(seed), first, tasks)


def rereadable_players(players: Any) -> Any:
    if isinstance(players, Iterator | Sequence) and not isinstance(players, str | bytes):
        return [*map(rereadable, islice(players, MOST_PLAYERS + 1))]
    return players


def _is_one_hand(row: object) -> bool:
    from ..rankings.arrays import is_one_card

    if isinstance(row, str) or not isinstance(row, Iterable):
        return True
    return all(map(is_one_card, islice(row, LONGEST_ROW)))


def _request(method: object, std_error: object, progress: object) -> tuple[int, float]:
    check_progress(progress)
    target = _checks.real("std_error", std_error, *_ERRORS)
    return METHODS.index(_checks.choice("method", method, METHODS)), target

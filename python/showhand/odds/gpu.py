"""`equity_many` of known hands on a GPU."""

from __future__ import annotations

from collections.abc import Callable
from math import comb
from typing import TYPE_CHECKING, Any

from .. import _core
from .._cuda.device import THREADS_IN_BLOCK, run
from .._cuda.libraries import Place, View
from ..errors import ShowhandError
from ..rankings.gpu import Batch, packed, refuse_changed
from .spots import MOST_PLAYERS, Game

if TYPE_CHECKING:
    from .._progress import Progress
    from ..cards import Cards

_HANDS_IN_LAUNCH = 2**31  # well under a second, so that Ctrl-C gets through
KNOWN_ONLY = "on a GPU, equity_many counts whole hands of the shape (n, players, cards)"


def equity_many(
    place: Place,
    game: Game,
    hands: Any,
    board: Any,
    dead: Cards | None,
    progress: Progress,
    on_cpu: Callable[[Any, Any], Any],
) -> Any:
    batch = Batch(place, hands, board, on_cpu)
    if len(batch.hands.shape) != 3:
        raise ShowhandError(f"{KNOWN_ONLY}, not {batch.hands.shape}")
    rows, players, cards = batch.hands.shape
    to_come = game.board - (0 if batch.boards is None else batch.boards.shape[1])
    gone = _core.mask(dead or "")
    live = (game.deck & ~gone).bit_count() - players * cards - (game.board - to_come)
    is_whole = cards in ((game.cards,) if game.cards else (4, 5, 6))
    if not (is_whole and 2 <= players <= MOST_PLAYERS and 0 <= to_come <= live):
        batch.on_cpu(1)
        raise ShowhandError(f"{KNOWN_ONLY}, not {batch.hands.shape}")

    high = packed(game.high, place)
    low = packed(game.low, place) if game.low else bytes(len(high))
    runouts = comb(live, to_come)
    team = 1 if runouts < 64 else 32 if runouts < 8192 else THREADS_IN_BLOCK
    spot = high, low, *batch.packed(), gone, players, to_come, runouts, team
    result = View(place.empty((rows, players), "float64"))
    step = _HANDS_IN_LAUNCH // (runouts * players)
    for first in range(0, rows, step):
        end = min(first + step, rows)
        if refused := run(
            place, b"equity", (end - first) * team, *spot, first, end, result.address
        ):
            batch.on_cpu(refused)
            refuse_changed()
        if progress:
            progress(end / rows)
    return result.array

"""What the environments share: a game as numbers."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _checks
from ..engine import Game, game_descriptor, game_names
from ..engine.descriptor import BetSizes
from ..engine.encoding import Encoding
from ..engine.registry import as_game
from ..errors import IllegalAction, ShowhandError
from ..text import refusal

_MOST_LISTED = 12


def encoding_of(game: Game | str, bet_sizes: BetSizes) -> Encoding:
    game = as_game(game)
    if (encode := game_descriptor(game).encoding) is None:
        others = ", ".join(name for name in game_names() if game_descriptor(name).encoding)
        raise ShowhandError(f"{game.name} has no environment; these do: {others}")
    return encode(game, bet_sizes)


def parts_of(encoding: Encoding, observation: ArrayLike) -> dict[str, NDArray[Any]]:
    array = np.asarray(observation)
    if array.shape[-1:] != (len(encoding.highest),):
        raise ShowhandError(
            f'the "observation" array has {len(encoding.highest)} numbers, '
            f"not the shape {array.shape}"
        )
    parts = {name: array[..., span] for name, span in encoding.spans.items()}
    for name, shape in encoding.grids.items():
        parts[name] = parts[name].reshape(array.shape[:-1] + shape)
    return parts


def read_number(action: object) -> int:
    is_scalar = isinstance(action, np.ndarray) and not action.ndim
    return _checks.integer("an action", np.asarray(action).item() if is_scalar else action)


def masked(
    encoding: Encoding, number: int, legal: Collection[int], place: str, seat: int
) -> IllegalAction:
    """The refusal of a number that is not among the legal ones."""
    names = encoding.names
    if 0 <= number < len(names):
        problem = f"action {number} ({names[number]}) is masked"
    else:
        problem = f"action {_checks.show(number)} is not from 0 to {len(names) - 1}"
    listed = ", ".join(f"{n} ({names[n]})" for n in sorted(legal)[:_MOST_LISTED])
    more = f" and {len(legal) - _MOST_LISTED} more" if len(legal) > _MOST_LISTED else ""
    error = refusal("not_possible", action=f"action {_checks.show(number)}")
    return error._reworded(f"{place}: {problem}; legal: {listed}{more}", seat)

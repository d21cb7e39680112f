"""What the environments share: a game as numbers."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _checks
from ..engine import Action, Game, Legal, game_descriptor, game_names
from ..engine.descriptor import BetSizes
from ..engine.encoding import Encoding, Layout, View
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


def parts_of(
    layout: Layout, given: ArrayLike, name: str = "observation"
) -> dict[str, NDArray[Any]]:
    array = np.asarray(given)
    if array.shape[-1:] != (len(layout.highest),):
        raise ShowhandError(
            f'the "{name}" array has {len(layout.highest)} numbers, not the shape {array.shape}'
        )
    parts = {part: array[..., span] for part, span in layout.spans.items()}
    for part, shape in layout.grids.items():
        parts[part] = parts[part].reshape(array.shape[:-1] + shape)
    return parts


def feature_layout(encoding: Encoding) -> Layout:
    if not encoding.features.highest:
        raise ShowhandError(f"the actions of {encoding.game.name} have no features")
    return encoding.features


def named_features(table: bytes, actions: int) -> NDArray[np.int8]:
    """An encoding's `_named_features`, with a row for each action."""
    if not table:
        raise ShowhandError("this game's actions have no features")
    return np.frombuffer(table, np.int8).reshape(actions, -1)


def features_of(
    encoding: Encoding, view: View, legal: Legal, offers: Mapping[int, Action]
) -> NDArray[np.int8]:
    """A row for each offer, by rising number."""
    if not encoding.listed:
        return named_features(encoding._named_features(), len(encoding.names))[sorted(offers)]
    rows = encoding._describe_all(view, legal, offers.values())
    return np.frombuffer(rows, np.int8).reshape(len(offers), -1)


def read_number(action: object) -> int:
    is_scalar = isinstance(action, np.ndarray) and not action.ndim
    return _checks.integer("an action", np.asarray(action).item() if is_scalar else action)


def masked(
    encoding: Encoding, number: int, legal: Collection[int], place: str, seat: int
) -> IllegalAction:
    """The refusal of a number that is not among the legal ones."""
    names = encoding.names
    error = refusal("not_possible", action=f"action {_checks.show(number)}")
    if encoding.listed:
        problem = f"action {_checks.show(number)} is not from 0 to {len(legal) - 1}"
        return error._reworded(f"{place}: {problem}, the places of this turn's actions", seat)
    if 0 <= number < len(names):
        problem = f"action {number} ({names[number]}) is masked"
    else:
        problem = f"action {_checks.show(number)} is not from 0 to {len(names) - 1}"
    listed = ", ".join(f"{n} ({names[n]})" for n in sorted(legal)[:_MOST_LISTED])
    more = f" and {len(legal) - _MOST_LISTED} more" if len(legal) > _MOST_LISTED else ""
    return error._reworded(f"{place}: {problem}; legal: {listed}{more}", seat)

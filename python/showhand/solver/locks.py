"""A strategy that a user lays down for one decision."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _checks
from ..errors import ShowhandError
from ..odds import Range

GivenStrategy: TypeAlias = str | Mapping[str, Range | str] | ArrayLike

_SLACK = 1e-3  # so that thirds may be written 0.333


def read_strategy(
    given: GivenStrategy, actions: tuple[str, ...], held: NDArray[np.bool_]
) -> NDArray[np.float64]:
    """(actions, 1326) shares, which add up to 1 for a locked hand and to 0 for the others.

    Hands that are not `held` keep their shares, for the spot on another board or with wider ranges.
    """
    shape = len(actions), len(held)
    if isinstance(given, str):
        given = {given: "rest"}
    shares = _of_ranges(given, actions, shape) if isinstance(given, Mapping) else np.array(given)
    if shares.shape != shape or shares.dtype.kind not in "fiub":
        wanted = f"an action, a mapping from actions to ranges, or numbers of the shape {shape}"
        raise _checks.wrong_type("a strategy", wanted, given)
    shares = shares.astype(np.float64)
    totals = shares.sum(axis=0)
    fits = (shares >= 0).all(axis=0) & ((totals == 0) | (abs(totals - 1) <= 1.01 * _SLACK))
    if not fits[held].all():
        hand = int(np.argmax(held & ~fits))
        found = ", ".join(
            f"{a} {share:g}" for a, share in zip(actions, shares[:, hand], strict=True)
        )
        cards = "".join(map(str, Range.order()[hand]))
        raise ShowhandError(f"the shares of {cards} must add up to 1, but are {found}")
    shares[:, ~fits], totals[~fits] = 0, 0
    if not totals[held].any():
        raise ShowhandError("it names no hand that the player can hold")
    # Shares that add up already are left as they are, so that a saved lock reads back the same.
    shares /= np.where((totals == 0) | (abs(totals - 1) < 1e-12), 1, totals)
    shares.flags.writeable = False
    return shares


def _of_ranges(
    given: Mapping[str, Range | str], actions: tuple[str, ...], shape: tuple[int, int]
) -> NDArray[np.float64]:
    shares, rest = np.zeros(shape), []
    for action, hands in given.items():
        row = actions.index(_checks.choice("an action", action, actions))
        if isinstance(hands, str) and hands == "rest":
            rest.append(row)
        else:
            shares[row] = Range(hands, "holdem").weights()
    if len(rest) > 1:
        raise ShowhandError("only one action can take the rest")
    shares[rest] = np.maximum(1 - shares.sum(axis=0), 0)
    return shares

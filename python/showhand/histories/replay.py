"""Plays the moves of a history, and says in the history's terms what is wrong with them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from .._checks import show
from ..engine import Action, Table
from ..errors import RecordError, ShowhandError
from .amounts import UNKNOWN_STACK, to_amount, to_chips
from .playback import Playback
from .rules import RecordedPoker
from .state import state_of

Move: TypeAlias = tuple[str, int, Any]
"""A kind, a seat (-1 for the board) and what the kind takes:

    "bet"            "fold", "call" or "bring_in"
    "cbr"            an amount
    "dh", "db", "sd" cards
    "hands"          every seat's first cards, in one tuple
    "show"           cards; none for those that are known already
    "muck", "no-op"  nothing
    "bad"            the reason
"""

_SEAT = re.compile(r"seat ([0-9]+)")


class MoveError(RecordError):
    at: int
    problem: str


def replay(
    game: RecordedPoker,
    scale: int,
    moves: Sequence[Move],
    texts: Sequence[str],
    comments: Mapping[int, str],
) -> tuple[Table, list[tuple[int, str]]]:
    """The table, and each comment with the number of public events before it.

    `texts` are the moves as written, for errors. `comments` go by the index of their move.
    """
    hand, seats = Playback(game), game.seats
    told, placed = 0, []
    try:
        for at, (kind, seat, what) in enumerate(moves):
            hand.at = at
            if seat >= seats:
                raise RecordError(f"there are only {seats} players")
            if kind == "bet":
                hand.bet(seat, what)
            elif kind == "dh" or kind == "db":
                hand.deal(seat, what)
            elif kind == "cbr":
                whole = scale == 1 and type(what) is int
                hand.bet(seat, Action("raise", what if whole else to_chips(what, scale)))
            elif kind == "hands":
                hand.table.deal(what)
            elif kind == "sd":
                hand.draw(seat, what)
            elif kind == "muck":
                hand.muck(seat)
            elif kind == "show":
                hand.show(seat, what)
            elif kind == "bad":
                raise RecordError(what)
            if comments and at in comments:
                told += len(hand.table.events(since=told))
                placed.append((told, comments[at]))
        hand.finish()
    except ShowhandError as error:
        # The engine counts seats from 0, and a history counts players from 1.
        problem = _SEAT.sub(lambda found: f"p{int(found[1]) + 1}", str(error))
        if scale > 1 and "raise" in problem:
            problem += f" (in chips of {to_amount(1, scale):f})"
        written = f", {show(texts[hand.at])}" if texts else ""
        failure = MoveError(f"action {hand.at + 1}{written}: {problem}")
        failure.at, failure.problem = hand.at, problem
        raise failure from None
    if hand.table.payoffs is None and (meant := _hidden_all_in(hand.table, moves)):
        return replay(meant[0], scale, meant[1], texts, comments)
    return hand.table, placed


def _hidden_all_in(table: Table, moves: Sequence[Move]) -> tuple[RecordedPoker, list[Move]] | None:
    """The game and the moves that are meant, if unknown stacks hide an all-in.

    Such a history has the hands face up, only checks after the last bet's street, and no action on
    the river.
    """
    state = state_of(table)
    if state.phase != "betting" or len(state.board) < 5:
        return None
    kinds = [kind for kind, _, _ in moves if kind != "no-op"]
    if kinds[-1] != "db" or "cbr" not in kinds:
        return None
    stacks, left = list(state.game.stacks), state.betting.stacks
    deep = [seat for seat in state.betting.live if left[seat]]
    unknown = [seat for seat in deep if stacks[seat] == UNKNOWN_STACK]
    if len(deep) - len(unknown) > 1 or any(None in state.hands[s] for s in state.betting.live):
        return None
    bet = max(at for at, move in enumerate(moves) if move[0] == "cbr")
    end = next(at for at in range(bet, len(moves)) if moves[at][0] == "db")
    rest = [("no-op", -1, None) if move[::2] == ("bet", "call") else move for move in moves[end:]]
    if any(kind == "bet" for kind, _, _ in rest):
        return None
    for seat in unknown:
        stacks[seat] -= left[seat]
    return replace(state.game, stacks=tuple(stacks)), [*moves[:end], *rest]

"""The "hard" and "easy" bots of the shedding games: a view, as cpp/search takes it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from ... import _core
from ...cards import Card, parse
from ...dealing import Rng
from ...engine import Action, Game, Legal
from ...engine.encoding import View
from ...errors import ShowhandError
from .play_rules import PlayRules
from .plays import play_of

Facts = Mapping[str, int | Sequence[int]]


class Effort(NamedTuple):
    """How a bot thinks. All of it is counted, and nothing timed."""

    rollouts: int
    """Shared among its best moves. With none, it draws a move from its policy."""
    depth: int = 0
    """The decisions that a rollout plays before the position is judged."""
    tries: int = 1
    """The deals from which each world is picked, by how well it explains the others' play."""
    memory: int = 0
    """How many of the others' turns that looks at."""
    trust: float = 0
    """The weight of the policy's opinion beside that of the rollouts."""
    heat: float = 1
    """The higher, the likelier a move that the policy likes less, for itself and for others."""


class Position(NamedTuple):
    """All that the core is told. `turns` have a `brief` and cards each."""

    facts: Facts
    dealt: Sequence[int]
    first: int
    turns: Sequence[tuple[int, int, int, Sequence[Card]]]
    required: Card | None
    known: Sequence[Sequence[Card]]
    hidden: Sequence[Card]


def position(
    game: Game,
    rules: PlayRules,
    view: View,
    dealt: Sequence[int],
    *,
    facts: Facts | None = None,
    first: int | None = None,
    told: Mapping[int, Iterable[Card]] | None = None,
) -> Position:
    """`facts` are besides the options that are numbers. `first` leads, if nobody has yet.

    `told` are the cards that seats were seen to have when the play began.
    """
    held = [Counter((told or {}).get(seat, ())) for seat in range(game.seats)]
    hidden, turns = Counter(game.deck), []
    for move in view["moves"]:
        if play := play_of(move if "cards" in move else None):
            held[move["seat"]].subtract(play.cards)
            hidden.subtract(play.cards)
        turns.append((*rules.brief(play), play.cards) if play else (0, 0, 0, ()))
    known = [
        parse(view["hand"] if seat == view["seat"] else player["showing"])
        or tuple(held[seat].elements())
        for seat, player in enumerate(view["players"])
    ]
    hidden.subtract(card for cards in known for card in cards)
    if excess := -hidden:
        raise ShowhandError(f"the view has {min(excess)} more often than the deck does")
    if view["moves"] or first is None:
        first = (view["moves"] or [view])[0]["seat"]
    numbers = {name: given for name, given in vars(game).items() if isinstance(given, int)}
    required = Card(view["opening"]) if view.get("opening") else None
    left = tuple(hidden.elements())
    return Position({**numbers, **(facts or {})}, dealt, first, turns, required, known, left)


def choose(name: str, known: Position, effort: Effort, legal: Legal, rng: Rng) -> Action:
    """A play or a pass. `name` is that of the game's folder."""
    place = int(_bot(name).think(name, known, effort, -1, rng))
    return Action("pass") if place < 0 else legal["play"][place]


def appraise(name: str, known: Position, effort: Effort, seat: int, rng: Rng) -> float:
    """What the round is worth to a seat, from -1 to 1."""
    return _bot(name).think(name, known, effort, seat, rng)


@cache
def _bot(name: str) -> _core.SheddingBot:
    return _core.SheddingBot((files("showhand.games") / name / "weights.bin").read_bytes())

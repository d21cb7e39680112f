"""Games by name."""

from dataclasses import fields
from functools import cache
from importlib import import_module

from .. import _checks
from ..errors import ShowhandError
from .protocol import Game

_games: dict[str, type[Game]] = {}


def register_game(name: str, kind: type[Game]) -> None:
    """Makes a game known to `game` and to saved records."""
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        raise _checks.wrong_type("a game", "a subclass of showhand.Game", kind)
    if not isinstance(name, str) or not name.isidentifier():
        raise ShowhandError(f"a game's name is letters, digits and _, not {_checks.show(name)}")
    if _known().setdefault(name, kind) is not kind:
        raise ShowhandError(f"there is a game named {name} already")


def game_names() -> tuple[str, ...]:
    """The names that `game` takes."""
    return tuple(_known())


def game(name: str, **options: object) -> Game:
    """The game of that name under those house rules. Every option has a default."""
    kind = _known()[_checks.choice("the game", name, _known())]
    offered = _options_of(kind)
    for option in options:
        if option not in offered:
            raise ShowhandError(
                f"{name} has no option {_checks.show(option)}; its options are {', '.join(offered)}"
            )
    return kind(name=name, **options)


def as_game(given: object) -> Game:
    """A Game itself, or the one of that name under its default rules."""
    if isinstance(given, Game):
        return given
    if not isinstance(given, str):
        raise _checks.wrong_type("game", "a Game or the name of one", given)
    return game(given)


@cache
def _options_of(kind: type[Game]) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)[1:])


@cache
def _known() -> dict[str, type[Game]]:
    # The library's own games are plug-ins like any other: the engine knows only where they live.
    _games.update(import_module("showhand.games").GAMES)
    return _games

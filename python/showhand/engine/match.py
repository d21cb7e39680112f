"""Round after round among players who come and go."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, TypeAlias

from .. import _checks
from .._checks import show
from ..cards import Cards
from ..dealing.fair import FairDeal
from ..dealing.rng import Rng, check_rng
from ..errors import ShowhandError
from . import registry
from .lines import Line, at_line, read_lines, write_lines
from .protocol import MOST_CHIPS, Game, read_chips
from .table import Table

Name: TypeAlias = str | int

MATCH = "showhand-match"
MOST_PLAYERS = 100
MOST_NAME_CHARACTERS = 1000


class Match:
    """Carries the stacks, the button and whatever else the game keeps, such as levels.

    `players` maps names to chips, in seat order; by default they are the game's seats, numbered.
    In a game without stacks the chips are a running score, which may go below zero.
    """

    __slots__ = ("_button", "_chips", "_game", "_rng", "_rounds", "_seated", "_settled", "_table")
    __module__ = "showhand"

    def __init__(
        self, game: Game | str, players: Mapping[Name, int] | None = None, rng: Rng | None = None
    ) -> None:
        self._game = registry.as_game(game)
        self._rng = check_rng(rng)
        self._chips: dict[Name, int] = {}
        self._table: Table | None = None
        self._seated: tuple[Name, ...] = ()
        self._button: Name | None = None
        self._settled, self._rounds = True, 0
        if players is None:
            game = self._game
            players = dict(
                enumerate(game.options["stacks"] if game.for_chips else [0] * game.seats)
            )
        if not isinstance(players, Mapping):
            raise _checks.wrong_type("players", "a mapping of names to chips", players)
        for name, chips in players.items():
            self.join(name, chips)

    @property
    def table(self) -> Table | None:
        """The round in progress, or the last one."""
        return self._table

    @property
    def seated(self) -> tuple[Name, ...]:
        """Who has each seat of `table`."""
        return self._seated

    @property
    def rounds(self) -> int:
        """How many have been started."""
        return self._rounds

    @property
    def stacks(self) -> dict[Name, int]:
        """Everyone's chips after the last finished round."""
        self._settle()
        return dict(self._chips)

    @property
    def winners(self) -> tuple[Name, ...]:
        """Who has won the match, in a game whose matches end. Empty until then."""
        if not (self._settle() and self._table):
            return ()
        return tuple(self._seated[seat] for seat in self._table._state.match_winners())

    def join(self, name: Name, chips: int = 0) -> None:
        """Takes the last place at the table, from the next round on."""
        self._check_new(name)
        least = 0 if self._game.for_chips else -MOST_CHIPS
        chips = read_chips(f"the chips of {show(name)}", chips, least)
        self._settle()
        self._next_game({**self._chips, name: chips}, may_be_short=True)
        self._chips[name] = chips

    def rebuy(self, name: Name, chips: int) -> None:
        """Adds chips for a player who is not in a round."""
        self._check_free(name)
        more = _checks.integer("a rebuy", chips, 1, MOST_CHIPS - self._chips[name])
        self._next_game({**self._chips, name: self._chips[name] + more}, may_be_short=True)
        self._chips[name] += more

    def leave(self, name: Name) -> int:
        """Removes a player who is not in a round, and returns their chips."""
        self._check_free(name)
        if name == self._button:  # the button must still pass to the player after them
            names = list(self._chips)
            self._button = names[names.index(name) - 1] if len(names) > 1 else None
        return self._chips.pop(name)

    def next_round(
        self, *, fair: FairDeal | None = None, deck: Cards | None = None, anew: bool = False
    ) -> Table:
        """Moves the button and deals in all who have enough chips. `fair` and `deck` are `Table`'s.

        `anew` keeps only the chips and the button, and so starts another match once one is won.
        """
        if not self._settle():
            raise ShowhandError("the round in progress is not over")
        if not _checks.flag("anew", anew) and (winners := self.winners):
            names = " and ".join(map(show, winners))
            raise ShowhandError(f"the match is won by {names}; anew=True starts another")
        seated, button, game = self._next_game(self._chips, anew=anew)
        self._table = Table(game, None if fair else self._rng, fair=fair, deck=deck)
        self._seated, self._button, self._settled = seated, seated[button], False
        self._rounds += 1
        return self._table

    def dumps(self) -> str:
        """JSON Lines with the record of `table`, and with the seed if there is one."""
        self._settle()
        rng = self._rng
        seed = rng._key and [rng._key.hex(), rng.stream, rng.position]
        header = {"game": self._game.name, "options": self._game.options, "rng": seed}
        progress = {
            name: getattr(self, f"_{name}") for name in ("seated", "button", "settled", "rounds")
        }
        record = {"record": self._table and self._table.dumps()}
        return write_lines(
            MATCH, header, [{"chips": list(self._chips.items()), **progress, **record}]
        )

    @classmethod
    def loads(cls, text: str | bytes) -> Self:
        (number, header), *body = read_lines(MATCH, text)
        with at_line(number):
            match = cls(
                registry.game(header["game"], **header["options"]), {}, _read_rng(header["rng"])
            )
            if len(body) != 1:
                raise ShowhandError("one line must follow it")
        number, line = body[0]
        with at_line(number):
            match._restore(line)
        return match

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).loads, (self.dumps(),)

    def __repr__(self) -> str:
        return f"<Match of {self._game.name}, {len(self._chips)} players, {self._rounds} rounds>"

    def _restore(self, line: Line) -> None:
        for name, chips in _pairs(line["chips"]):
            self._check_new(name)
            self._chips[name] = _checks.integer(f"the chips of {show(name)}", chips)
        table = self._table = None if line["record"] is None else Table.loads(line["record"])
        if table and table.game.name != self._game.name:
            raise ShowhandError(f"the round is one of {table.game.name}, not {self._game.name}")
        seated = self._seated = tuple(map(_read_name, line["seated"]))
        self._button = None if line["button"] is None else _read_name(line["button"])
        self._settled = _checks.flag("settled", line["settled"])
        self._rounds = _checks.integer("rounds", line["rounds"], 0)
        playing = () if self._settled else seated
        if not (
            len(seated) == len(set(seated)) == (table.game.seats if table else 0)
            and {*playing, self._button} <= {*self._chips, None}
        ):
            raise ShowhandError("the players do not fit the table")
        if self._settled != (table is None or table.payoffs is not None):
            raise ShowhandError("a match is settled when no round is in progress, and only then")

    def _settle(self) -> bool:
        """Pays out the last round once it is over. False while it is not."""
        if not self._settled and self._table and self._table.payoffs is not None:
            for name, payoff in zip(self._seated, self._table.payoffs, strict=True):
                self._chips[name] += payoff
            self._settled = True
        return self._settled

    def _check_new(self, name: Name) -> None:
        if _read_name(name) in self._chips:
            raise ShowhandError(f"{show(name)} is in the match already")
        if len(self._chips) >= MOST_PLAYERS:
            raise ShowhandError(f"a match has at most {MOST_PLAYERS} players")

    def _check_free(self, name: Name) -> None:
        if name not in self._chips:
            raise ShowhandError(f"{show(name)} is not in the match")
        if not self._settle() and name in self._seated:
            raise ShowhandError(
                f"{show(name)} is in a round; play `default` actions until it is over"
            )

    def _next_game(
        self, chips: dict[Name, int], may_be_short: bool = False, anew: bool = False
    ) -> tuple[tuple[Name, ...], int, Game]:
        game, names = self._game, list(chips)
        staked = game.for_chips
        seated = tuple(name for name in names if not staked or chips[name] >= game.least_stack)
        if may_be_short and len(seated) <= game.seats:
            return seated, 0, game
        if self._button is None:
            button = min(vars(game).get("button", 0), len(seated) - 1)
            if vars(game).get("button") == game.seats - 1:
                button = len(seated) - 1
        else:
            after = names.index(self._button) + 1
            following = (name for name in names[after:] + names[:after] if name in seated)
            button = next((seated.index(name) for name in following), 0)
        anew = anew or (game.lasting_seats and seated != self._seated)
        previous = self._table._state if self._table and self._settled and not anew else None
        stacks = [min(chips[name], MOST_CHIPS) for name in seated]
        try:
            return seated, button, game.for_round(stacks, max(button, 0), previous)
        except ShowhandError as error:
            raise ShowhandError(f"{game.name} cannot be played by {len(seated)}: {error}") from None


def _read_name(name: Any) -> Name:
    if type(name) is not str and type(name) is not int:
        raise _checks.wrong_type("a player's name", "a text or an int", name)
    most = MOST_NAME_CHARACTERS
    if len(name) > most if isinstance(name, str) else abs(name) >= 10**most:
        raise ShowhandError(f"a player's name has at most {most:,} characters, not {show(name)}")
    return name


def _pairs(value: Any) -> list[Any]:
    if not isinstance(value, list) or any(type(p) is not list or len(p) != 2 for p in value):
        raise ShowhandError("chips must be pairs of a name and a number")
    return value


def _read_rng(saved: Any) -> Rng:
    if saved is None:
        return Rng()
    try:
        key, stream, position = saved
        return Rng(int.from_bytes(bytes.fromhex(key), "little"), stream, position=position)
    except ValueError:
        raise ShowhandError("the saved generator is damaged") from None

"""Bots against each other, with error bars."""

from __future__ import annotations

import math
import secrets
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from itertools import islice
from statistics import NormalDist
from typing import Any, TypeAlias

from .. import _checks
from .._executors import check_executor, summed
from .._progress import Progress, check_progress
from ..dealing.rng import Rng, Seed, fixed_seed
from ..engine import Game, Table, registry
from ..engine.actions import Act
from ..engine.match import MOST_PLAYERS
from ..engine.seats import with_seats
from ..errors import ShowhandError
from .behaviour import COUNTS, Behaviour, count_round
from .bots import TableBot, bot, random_bot, takes

Bot: TypeAlias = str | TableBot | Callable[..., Act]
_Player: TypeAlias = Callable[[Table, int, Rng], Act]

MOST_ROUNDS = 10**11
MOST_ACTIONS = 100_000  # in one round

_DEALS_PER_CHUNK = 200
_DRAWS_PER_ROUND = 2**26  # how far apart the rounds start in a bot's stream
_Z_95 = NormalDist().inv_cdf(0.975)


class BotError(ShowhandError):
    """A bot raised or played illegally. `play_round` with this `seed` and `round` does it again."""

    def __init__(self, message: str, seed: int, round: int, player: int, record: str) -> None:
        super().__init__(message, seed, round, player, record)
        self.seed, self.round, self.player = seed, round, player
        self.record = record
        """The table just before the failure, for `Table.loads`."""

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True, slots=True)
class Result:
    """Each tuple has one entry for each bot, in the order given."""

    mean: tuple[float, ...]
    """The chips won for each round."""
    std_error: tuple[float, ...]
    behaviour: tuple[Behaviour, ...]
    rounds: int
    seed: int
    """The seed that gives this result again, also if none was given."""

    @property
    def interval(self) -> tuple[tuple[float, float], ...]:
        """The 95% confidence interval of each mean."""
        pairs = zip(self.mean, self.std_error, strict=True)
        return tuple((mean - _Z_95 * error, mean + _Z_95 * error) for mean, error in pairs)


def simulate(
    game: Game | str,
    bots: Iterable[Bot],
    rounds: int = 10_000,
    seed: Seed = None,
    executor: Executor | None = None,
    *,
    duplicate: bool = True,
    progress: Progress = None,
) -> Result:
    """Plays independent rounds, each from the game's own stacks, with the bots changing seats.

    A bot is "random", "sensible", a PolicyBot, or a function of `view` and `legal` that returns an
    action. Its parameter `rng`, if it has one, gets a seeded Rng, and `events` what its seat has
    been told. `rounds` is rounded up until every bot has had every seat equally often. With
    `duplicate`, each such rotation is played on the same cards.
    """
    session = _Session(game, bots, seed, duplicate)
    players = len(session.bots)
    deals = -(-_checks.integer("rounds", rounds, 1, MOST_ROUNDS) // players)
    check_progress(progress)
    check_executor(executor)
    starts = range(0, deals, _DEALS_PER_CHUNK)
    sums = summed(executor, partial(_play_chunk, session, deals), starts, progress)

    def error(total: int, squares: int) -> float:
        if deals < 2:
            return math.inf
        return math.sqrt((squares * deals - total**2) / (deals - 1)) / (deals * players)

    return Result(
        tuple(total / (deals * players) for total, *_ in sums),
        tuple(error(total, squares) for total, squares, *_ in sums),
        tuple(Behaviour(*counts) for _, _, *counts in sums),
        deals * players,
        session.seed,
    )


def play_round(
    game: Game | str, bots: Iterable[Bot], round: int, seed: Seed, *, duplicate: bool = True
) -> Table:
    """Plays that round of `simulate` alone. Bot i has the seat (i + round) modulo their number."""
    session = _Session(game, bots, seed, duplicate)
    return session.play(
        session.policies(), _checks.integer("round", round, 0, MOST_ROUNDS + MOST_PLAYERS)
    )


class _Session:
    """What a worker needs in order to play any round."""

    def __init__(self, game: Game | str, bots: Iterable[Bot], seed: Seed, duplicate: bool) -> None:
        if isinstance(bots, str) or not isinstance(bots, Iterable):
            raise _checks.wrong_type("bots", "a list with a bot for each seat", bots)
        self.bots = tuple(islice(bots, MOST_PLAYERS + 1))
        if len(self.bots) > MOST_PLAYERS:
            raise ShowhandError(f"there may be at most {MOST_PLAYERS} bots, one for each seat")
        if not self.bots:
            raise ShowhandError("there must be a bot for each seat, but there are none")
        self.game = _seated(registry.as_game(game), len(self.bots))
        self.seed = secrets.randbits(48) if seed is None else fixed_seed(seed)  # short, to retype
        self.duplicate = _checks.flag("duplicate", duplicate)
        self.policies()  # refuses what is no bot

    def policies(self) -> list[_Player]:
        return [_player(given, self.game, player) for player, given in enumerate(self.bots)]

    def play(self, policies: Sequence[_Player], number: int) -> Table:
        players = len(policies)
        deal = number - number % players if self.duplicate else number
        table = Table(self.game, Rng(self.seed, position=deal))
        # A stream for each bot, so that one's use of chance changes nothing for another.
        rngs = [Rng(self.seed, 1 + i, position=number * _DRAWS_PER_ROUND) for i in range(players)]
        for _ in range(MOST_ACTIONS):
            if not table.to_act:
                return table
            seat = table.to_act[0]
            player = (seat - number) % players
            try:
                table.act(seat, policies[player](table, seat, rngs[player]))
            except (Exception, SystemExit) as error:
                name = getattr(self.bots[player], "__name__", self.bots[player])
                message = (
                    f"bot {player} ({name}) failed in round {number} of seed {self.seed}: "
                    f"{type(error).__name__}: {error}"
                )
                raise BotError(message, self.seed, number, player, table.dumps()) from error
        raise ShowhandError(
            f"round {number} of seed {self.seed} goes on past {MOST_ACTIONS} actions"
        )


def _play_chunk(session: _Session, deals: int, start: int) -> list[list[int]]:
    """For each bot: the sum over rotations of its gain, that of the squares, and its Behaviour."""
    policies = session.policies()
    players = len(policies)
    sums = [[0] * (2 + len(COUNTS)) for _ in policies]
    for deal in range(start, min(start + _DEALS_PER_CHUNK, deals)):
        gains = [0] * players
        for turn in range(players):
            table = session.play(policies, deal * players + turn)
            for seat, (payoff, counts) in enumerate(
                zip(table.payoffs or (), count_round(table), strict=True)
            ):
                player = (seat - turn) % players
                gains[player] += payoff
                for place, count in enumerate(counts, 2):
                    sums[player][place] += count
        for row, gain in zip(sums, gains, strict=True):
            row[0] += gain
            row[1] += gain * gain
    return sums


def _seated(game: Game, bots: int) -> Game:
    """A game whose seating was left at its default gets a seat for each bot."""
    if game.seats == bots:
        return game
    seating = ("stacks", "players")
    usual = registry.game(game.name).options
    if any(game.options.get(name) != usual.get(name) for name in seating):
        raise ShowhandError(f"the game has {game.seats} seats, but there are {bots} bots")
    return with_seats(game, bots)


def _player(given: Any, game: Game, player: int) -> _Player:
    if isinstance(given, TableBot):
        return given._own_copy().choose
    if isinstance(given, str):
        policy = bot(given, game)
        if policy is random_bot:
            return lambda table, seat, rng: table.legal(seat).sample(rng)
        return lambda table, seat, rng: policy(table.view(seat), table.legal(seat), rng)
    if not callable(given):
        raise _checks.wrong_type(f"bot {player}", '"random", "sensible" or a function', given)
    takes_rng, takes_events = takes(given, "rng"), takes(given, "events")

    def choose(table: Table, seat: int, rng: Rng) -> Any:
        more: dict[str, Any] = {"rng": rng} if takes_rng else {}
        if takes_events:
            more["events"] = table.events(seat)
        return given(table.view(seat), table.legal(seat), **more)

    return choose

"""A table's players and rounds, as plain steps. Nothing here waits, stores or sends."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from .. import _checks
from ..dealing import FairDeal
from ..engine import Match, Table
from ..engine.actions import Act
from ..errors import RecordError
from . import limits
from .accounts import read_name
from .limits import Refusal
from .settings import Settings, offer
from .store import Change

_REMEMBERED_IDS = 8


@dataclass
class Player:
    bot: bool = False
    leaving: bool = False
    timeouts: int = 0
    """In a row."""
    acted: int = 0
    """In this round."""
    seed: str | None = None
    """For the next round."""


@dataclass
class Seating:
    """Each step notes in `change` what it does to chips outside the table."""

    settings: Settings
    match: Match
    players: dict[str, Player] = field(default_factory=dict)
    secret: str = field(default_factory=lambda: FairDeal().secret)
    """Of the next round."""
    done: dict[str, list[str]] = field(default_factory=dict)
    """The ids of each person's last messages, so that a repeat changes nothing."""
    change: Change = field(default_factory=Change)
    _checkpoint: str = ""
    _moves: list[tuple[int, str]] = field(default_factory=list)
    """The match is stored as a text and the moves since, which are much less work to write."""
    _only_moved: bool = False

    @classmethod
    def loads(cls, text: str) -> Seating:
        saved = json.loads(text)
        players = {name: Player(**fields) for name, fields in saved["players"].items()}
        match = Match.loads(saved["match"])
        for seat, action in saved["moves"]:
            if match.table is None:
                raise RecordError("it has moves but no round")
            match.table.act(seat, action)
        return cls(Settings(**saved["settings"]), match, players, saved["secret"], saved["done"])

    def take_change(self) -> Change:
        change, self.change = self.change, Change()
        stacks = self.match.stacks if self.settings.buy_in else dict.fromkeys(self.players, 0)
        change.chips = sum(stacks.values())
        if change.accounts or change.round:
            change.stakes = {name: stacks[name] for name, p in self.players.items() if not p.bot}
        if not (self._only_moved and self._checkpoint):
            self._checkpoint, self._moves = self.match.dumps(), []
        self._only_moved = False
        if change.state is not None:
            saved = {
                "settings": self.settings.to_json(),
                "match": self._checkpoint,
                "moves": self._moves,
                "players": {name: vars(player) for name, player in self.players.items()},
            }
            change.state = json.dumps(saved | {"secret": self.secret, "done": self.done})
        return change

    @property
    def table(self) -> Table | None:
        """The round in progress."""
        table = self.match.table
        return table if table and table.to_act else None

    def seat_of(self, name: str) -> int | None:
        """In the last round dealt. It stays theirs after they leave, as the cards were."""
        seated = self.match.seated
        return seated.index(name) if name in seated else None

    def turn_of(self, name: str) -> str:
        """Names one decision of one player, so that a late action cannot land on the next."""
        return f"{self.match.rounds}.{self.players[name].acted}"

    def remember(self, name: str, message_id: str) -> None:
        self.done[name] = [*self.done.pop(name, ()), message_id][-_REMEMBERED_IDS:]
        if len(self.done) > 2 * limits.SEATS:
            del self.done[next(other for other in self.done if other not in self.players)]

    def sit(self, name: str, bot: bool = False) -> None:
        if name in self.players:
            self.players[name].leaving, self.players[name].timeouts = False, 0
            return
        if len(self.players) >= self.settings.seats:
            raise Refusal("the table is full")
        self.match.join(name, self.settings.buy_in)
        self.players[name] = Player(bot)
        self._transfer(name, -self.settings.buy_in)

    def add_bot(self) -> None:
        taken = {*self.players, *self.match.seated}
        self.sit(next(name for n in count(1) if (name := f"Bot {n}") not in taken), bot=True)

    def remove_bot(self) -> None:
        bots = [name for name, player in self.players.items() if player.bot and not player.leaving]
        if not bots:
            raise Refusal("there is no bot at the table")
        self.stand(bots[-1])

    def stand(self, name: str) -> None:
        """Leaves now, or after the round."""
        self.player(name).leaving = True
        if not (self.table and name in self.match.seated):
            chips = self.match.leave(name)
            self._transfer(name, chips if self.settings.buy_in else 0)
            del self.players[name]

    def rebuy(self, name: str) -> None:
        """Tops the stack up to the buy-in."""
        self.player(name)
        if self.table and name in self.match.seated:
            raise Refusal("you are in a round; rebuy when it is over")
        more = self.settings.buy_in - self.match.stacks[name]
        if more <= 0 or not self.settings.buy_in:
            raise Refusal("you have a full buy-in already")
        self.match.rebuy(name, more)
        self._transfer(name, -more)

    def set_seed(self, name: str, seed: object, commitment: object) -> None:
        if commitment != FairDeal(self.secret).commitment:
            raise Refusal("that is not the commitment of the next round")
        player, text = self.player(name), read_name("a seed", seed, 100)
        if text != seed:  # its owner would not find it in the proof
            raise Refusal(f"a seed must be in its plain form: {_checks.show(text)}")
        player.seed = text

    def can_deal(self) -> bool:
        """Whether a person has the chips to play, and there are enough players."""
        least = self.settings.rules.least_stack if self.settings.buy_in else None
        stacks = self.match.stacks
        able = [
            p for name, p in self.players.items() if p.bot or least is None or stacks[name] >= least
        ]
        return len(able) in offer(self.settings.game)["seats"] and not all(p.bot for p in able)

    def deal(self) -> None:
        fair, stacks = FairDeal(self.secret), self.match.stacks
        short = max(self.settings.rules.least_stack, self.settings.buy_in // 10)
        for name, player in self.players.items():
            if player.bot and self.settings.buy_in and stacks[name] < short:
                self.rebuy(name)
            if player.seed:
                fair.add_seed(player.seed)
            player.seed, player.acted = None, 0
        self.match.next_round(fair=fair, anew=bool(self.match.winners))
        self.secret = FairDeal().secret
        self._settle_if_over()

    def act(self, name: str, action: Act | None) -> None:
        """With no action, the player has run out of time."""
        player, table, seat = self.player(name), self.table, self.seat_of(name)
        if table is None or seat is None:
            raise Refusal("you are not in a round")
        legal, move = table.legal(seat), table.default(seat) if action is None else action
        table.act(seat, move)
        self._moves.append((seat, str(legal.accept(move))))
        self._only_moved = table.payoffs is None
        player.acted += 1
        player.timeouts = player.timeouts + 1 if action is None else 0
        player.leaving |= player.timeouts >= limits.TIMEOUTS_TO_LEAVE
        self._settle_if_over()

    def close(self) -> None:
        for name in list(self.players):
            self.stand(name)
        self.change.state = None

    def player(self, name: str) -> Player:
        if name not in self.players:
            raise Refusal("you have no seat at this table")
        return self.players[name]

    def summary(self) -> dict[str, Any]:
        return self.settings.to_json() | {"players": list(self.players)}

    def _settle_if_over(self) -> None:
        table, change = self.match.table, self.change
        if table is None or table.payoffs is None:
            return
        names = list(map(str, self.match.seated))
        if not table.game.zero_sum:
            change.house -= sum(table.payoffs)
        change.round = (
            self.settings.name,
            table.game.name,
            str(table.commitment),
            names,
            table.dumps(),
        )
        for seat, (name, payoff) in enumerate(zip(names, table.payoffs, strict=True)):
            if not self.players[name].bot:
                change.results.append((name, seat, payoff))
            if self.players[name].leaving:
                self.stand(name)

    def _transfer(self, name: str, chips: int) -> None:
        if self.players[name].bot:
            self.change.house += chips
        else:
            self.change.accounts[name] = self.change.accounts.get(name, 0) + chips

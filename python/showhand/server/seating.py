"""A table's players and rounds, as plain steps. Nothing here waits, stores or sends."""

from __future__ import annotations

from itertools import count
from typing import Any

from .. import _checks
from ..dealing import FairDeal
from ..engine import Table
from ..engine.actions import Act
from ..sim.bots import kept_level, read_level
from ..text import Place
from . import limits
from .accounts import read_name
from .journal import Journal, Player
from .limits import Refusal, Worded
from .settings import offer
from .store import Round
from .telling import narrator

_MOST_REMARKS_IN_A_ROW = 50


def staked(table: Table, seat: int, place: Place) -> int:
    """Some games take a bet from the stack at once, and some only when it is lost."""
    if not table.game.for_chips or place.stack is None:
        return 0
    return int(max(vars(table.game)["stacks"][seat] - place.stack, place.bet))


class Seating(Journal):
    """A step makes its checks before its first edit, so that a refusal leaves nothing to undo."""

    @property
    def table(self) -> Table | None:
        """The round in progress."""
        table = self.match.table
        return table if table and table.to_act else None

    @property
    def least_stack(self) -> int:
        return self.settings.rules.least_stack if self.settings.buy_in else 0

    def player(self, name: str) -> Player:
        if name not in self.players:
            raise Worded("no_seat")
        return self.players[name]

    def seat_of(self, name: str) -> int | None:
        """In the last round dealt. It stays theirs after they leave, as the cards were."""
        seated = self.match.seated
        return seated.index(name) if name in seated else None

    def in_round(self, name: str) -> tuple[Table, int]:
        player, table, seat = self.player(name), self.table, self.seat_of(name)
        if table is None or seat is None or player.left:
            raise Worded("not_in_round")
        return table, seat

    def turn_of(self, name: str) -> str:
        """Names one decision of one player, so that a late action cannot land on the next."""
        return f"{self.match.rounds}.{self.players[name].acted}"

    def bot_of(self, name: str) -> str | None:
        """The level of the bot that chooses their moves. None chooses with a person's chips."""
        player = self.players[name]
        if player.bot or player.auto or (player.left and not self.settings.buy_in):
            return kept_level(self.settings.rules, player.level)
        return None

    def waiting(self) -> str | None:
        """Why there will be no deal."""
        if self.closing or self.table:
            return "closing" if self.closing else None
        settings, least, stacks = self.settings, self.least_stack, self.match.stacks
        seated = list(self.players.values())
        able = [
            p for name, p in self.players.items() if p.bot or not least or stacks[name] >= least
        ]
        for why, group in (("players", seated), ("chips", able)):
            if len(group) not in offer(settings.game)["seats"] or all(p.bot for p in group):
                return why
        begun = self.started or self.match.rounds or len(seated) == settings.seats
        return "start" if settings.wait_for_start and not begun else None

    def summary(self) -> dict[str, Any]:
        return self.settings.to_json() | {"players": list(self.players), "closing": self.closing}

    # Coming and going

    def sit(self, name: str, bot: bool = False) -> None:
        if self.closing:
            raise Worded("table_closing")
        if name in self.players:
            self._set(name, leaving=False, timeouts=0)
            return
        if len(self.players) >= self.settings.seats:
            raise Worded("table_full")
        self._edit("join", name, self.scores.get(name, self.settings.buy_in), bot)
        self._transfer(name, -self.settings.buy_in)

    def add_bot(self, level: object = None) -> None:
        level, taken = self._read_level(level), {*self.players, *self.match.seated}
        name = next(name for n in count(1) if (name := f"Bot {n}") not in taken)
        self.sit(name, bot=True)
        self._set(name, level=level)

    def remove_bot(self) -> None:
        bots = [name for name, player in self.players.items() if player.bot and not player.leaving]
        if not bots:
            raise Worded("no_bot")
        self.stand(bots[-1])

    def stand(self, name: str) -> None:
        """Leaves after the round, or now if that costs nothing."""
        self.player(name)
        table, seat = self.table, self.seat_of(name)
        if table is None or seat is None:
            self._transfer(name, self.match.stacks[name] if self.settings.buy_in else 0)
            self._edit("leave", name)
        elif self._free_to_go(table, seat) and not self.players[name].left:
            self.leave(name)
        else:
            self._set(name, leaving=True)

    def leave(self, name: str) -> None:
        """At once. The seat and the stack are held until the round ends."""
        player, table, seat = self.player(name), self.table, self.seat_of(name)
        if table is None or seat is None or player.left:
            self.stand(name)
            return
        level = player.level or self._read_level(None)
        self._set(name, leaving=True, left=True, auto=False, level=level, draft=None)
        if table.can_forfeit(seat):
            self._move(name, "forfeit", seat)
        else:
            self._remark("left", name)

    def rebuy(self, name: str) -> None:
        """Tops the stack up to the buy-in."""
        self.player(name)
        if self.table and name in self.match.seated:
            raise Worded("rebuy_in_round")
        more = self.settings.buy_in - self.match.stacks[name]
        if more <= 0 or not self.settings.buy_in:
            raise Worded("rebuy_full")
        self._edit("rebuy", name, more)
        self._transfer(name, -more)

    def close(self) -> None:
        """Now, or once the round is over."""
        self._edit("closing")
        if not self.table:
            for name in list(self.players):
                self.stand(name)
            self.change.closed = True

    # Rounds

    def start(self) -> None:
        if (why := self.waiting()) in ("players", "chips"):
            raise Worded("too_few_to_start")
        if why == "start":
            self._edit("start")

    def set_seed(self, name: str, seed: object, commitment: object) -> None:
        if commitment != FairDeal(self.secret).commitment:
            raise Worded("stale_commitment")
        self.player(name)
        if (text := read_name("a seed", seed, 100)) != seed:  # its owner would miss it in the proof
            raise Refusal(f"a seed must be in its plain form: {_checks.show(text)}")
        self._set(name, seed=text)

    def deal(self) -> None:
        self._checkpoint_due = True
        fair, stacks = FairDeal(self.secret), self.match.stacks
        short = max(self.least_stack, self.settings.buy_in // 10)
        for name, player in self.players.items():
            if player.bot and self.settings.buy_in and stacks[name] < short:
                self.rebuy(name)
            if player.seed:
                fair.add_seed(player.seed)
            self.players[name] = Player(player.bot, timeouts=player.timeouts, level=player.level)
        self.match.next_round(fair=fair, anew=bool(self.match.winners))
        self.secret, self.remarks = FairDeal().secret, []
        self._settle_if_over()

    def act(self, name: str, action: Act) -> None:
        """A person's own move."""
        table, seat = self.in_round(name)
        accepted = table.accept(seat, action)
        self._set(name, timeouts=0)
        if self.players[name].auto:
            self.set_auto(name, False)
        self._move(name, "act", seat, str(accepted))

    def act_for(self, name: str, action: Act | None) -> None:
        """A bot's move; or with no action, the one for a person who left or ran out of time."""
        table, seat, player = self._round(), self.match.seated.index(name), self.players[name]
        if action is None and not player.left:
            action = self._time_out(name, table, seat)
        if action is None and self._free_to_go(table, seat, absent=True):
            self._move(name, "forfeit", seat)
        else:
            self._move(name, "act", seat, str(action or table.default(seat)))

    def set_auto(self, name: str, on: object, level: object = None) -> None:
        """Without a level it is the one that they last chose, or else the best."""
        if not isinstance(on, bool):
            raise Refusal(f'"on" must be true or false, not {_checks.show(on)}')
        player = self.player(name)
        chosen = player.level if level is None and player.level else self._read_level(level)
        if on == player.auto:
            if on and level is not None:
                self._set(name, level=chosen)
            return
        if self.settings.buy_in:
            raise Worded("auto_for_points")
        self.in_round(name)
        self._set(name, auto=on, timeouts=0, level=chosen if on else player.level)
        self._remark("auto_on" if on else "auto_off", name)

    def set_draft(self, name: str, action: Act | None) -> None:
        table, seat = self.in_round(name)
        draft = None if action is None else table.accept(seat, action).to_json()
        self._set(name, draft=draft)

    def _read_level(self, level: object) -> str:
        if not isinstance(level, str | None):
            raise Refusal(f'"level" must be the name of a bot, not {_checks.show(level)}')
        return read_level(self.settings.rules, level)

    def _free_to_go(self, table: Table, seat: int, absent: bool = False) -> bool:
        """Whether a forfeit costs it neither chips nor cards, or if `absent`, saves it a bet."""
        if not table.can_forfeit(seat):
            return False
        felt = narrator(table, "en", self.match.seated).felt(table.view(seat))
        place = felt.places[seat]
        idle = not (felt.hand or place.cards or place.down or staked(table, seat, place))
        return place.stack is not None and (idle or (absent and bool(table.default(seat).value)))

    def _time_out(self, name: str, table: Table, seat: int) -> Act | None:
        """Gives the draft, if it is fit to play."""
        player, action = self.players[name], None
        if player.draft and player.draft in (legal := table.legal(seat)):
            story = narrator(table, "en", self.match.seated).story
            if not story.caution(table.view(seat), player.draft):
                action = legal.accept(player.draft)
        self._remark("timeout_draft" if action else "timeout", name)
        self._set(name, timeouts=player.timeouts + 1)
        if player.timeouts >= limits.TIMEOUTS_TO_LEAVE:
            if not player.leaving:
                self._set(name, leaving=True)
                self._remark("idle", name)
            if not self.settings.buy_in:  # or the others would wait out every turn of a long round
                self.set_auto(name, True)
        return action

    def _move(self, name: str, verb: str, *what: object) -> None:
        self._edit(verb, *what)
        self._set(name, acted=self.players[name].acted + 1, draft=None, forfeited=verb == "forfeit")
        self._settle_if_over()

    def _remark(self, phrase: str, name: str) -> None:
        at, most = len(self._round().all_events()), _MOST_REMARKS_IN_A_ROW
        if len(self.remarks) < most or self.remarks[-most][0] != at:
            self._edit("remark", at, phrase, name)

    def _settle_if_over(self) -> None:
        table, change = self._round(), self.change
        if table.payoffs is None:
            return
        names = list(map(str, self.match.seated))
        if not table.game.zero_sum:
            change.house -= sum(table.payoffs)
        change.round = Round(
            self.settings.name,
            table.game.name,
            str(table.commitment),
            names,
            table.dumps(),
            self.match.rounds,
            self.remarks,
        )
        for seat, (name, payoff) in enumerate(zip(names, table.payoffs, strict=True)):
            if not self.players[name].bot:
                result = {"name": name, "seat": seat, "payoff": payoff}
                change.results.append(result | {"for_chips": table.game.for_chips})
            self._set(name, left=False, auto=False, draft=None)
            if self.players[name].leaving:
                self.stand(name)

    def _transfer(self, name: str, chips: int) -> None:
        if self.players[name].bot:
            self.change.house += chips
        else:
            self.change.accounts[name] = self.change.accounts.get(name, 0) + chips

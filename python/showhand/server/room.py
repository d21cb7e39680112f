"""One live table: its connections, its clock and its bots."""

from __future__ import annotations

import asyncio
import json
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from .._checks import show
from ..dealing import FairDeal, Rng
from ..engine import Match, game_descriptor
from ..engine.actions import Act
from ..errors import ShowhandError
from ..sim.bots import best_bot
from ..text.narrator import Narrator
from ..text.phrases import card_symbols
from . import limits
from .limits import Refusal
from .seating import Seating
from .store import Store

log = logging.getLogger("showhand.server")

_RETRY_SECONDS = 5


@dataclass(frozen=True)
class Pace:
    """In seconds."""

    between_rounds: float = 5
    bot: float = 0.9


class Connection:
    """Messages wait here, so that a slow client holds up nobody. One far behind is cut off."""

    def __init__(self, name: str, token: str, lang: str = "en") -> None:
        self.name, self.token, self.lang = name, token, lang
        self.outbox: asyncio.Queue[str] = asyncio.Queue(limits.QUEUED_MESSAGES)
        self.ended = asyncio.Event()
        self._round, self._told = -1, 0
        self._narrator: Narrator | None = None

    def news(self, match: Match, seat: int | None) -> dict[str, Any]:
        """The seat's view, and what this connection has not yet heard of the round."""
        table = match.table
        if table is None:
            return {
                "view": None,
                "since": 0,
                "events": [],
                "lines": [],
                "notes": [],
                "facts": [],
                "verdicts": [],
            }
        if self._round != match.rounds or self._narrator is None:
            self._round, self._told, names = match.rounds, 0, list(map(str, match.seated))
            self._narrator = game_descriptor(table.game)._narrator(
                table.game, self.lang, names, card_symbols(self.lang)
            )
        narrator, since = self._narrator, self._told
        view, events = table.view(seat), table.events(seat, since)
        self._told += len(events)
        return {
            "view": view,
            "since": since,
            "events": events,
            "lines": narrator.lines(events, view),
            "notes": [narrator.notes.get(other) for other in range(table.game.seats)],
            "facts": list(narrator.story.facts(view)),
            "verdicts": narrator.verdicts,
        }

    def send(self, message: dict[str, Any]) -> None:
        try:
            self.outbox.put_nowait(json.dumps(message))
        except asyncio.QueueFull:
            self.ended.set()


class Room:
    """Every step is taken under one lock, and stored before anyone hears of it."""

    def __init__(self, table_id: str, state: str, store: Store, pace: Pace) -> None:
        self.id, self.seating, self.closed = table_id, Seating.loads(state), False
        self.connections: set[Connection] = set()
        self._stored, self._store, self._pace = state, store, pace
        self._lock, self._woken = asyncio.Lock(), asyncio.Event()
        self._asked: dict[str, tuple[str, float]] = {}
        """For each player who is to act: the turn, and when it began."""
        self._ready: float | None = None
        self._visited = time.monotonic()
        self._table = self.seating.summary() | {"id": table_id}
        del self._table["players"]
        self._table["rules"] = self.seating.settings.all_options()

    async def join(self, connection: Connection) -> None:
        async with self._lock:
            if self.closed or len(self.connections) >= limits.CONNECTIONS_PER_TABLE:
                raise Refusal("the table is closed, or has too many connections", 409)
            self.connections.add(connection)
            self._broadcast()

    async def part(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self._visited = time.monotonic()
        async with self._lock:
            self._broadcast()

    async def handle(self, connection: Connection, message: dict[str, Any]) -> None:
        name, message_id = connection.name, message["id"]
        async with self._lock:
            repeated = message_id in self.seating.done.get(name, ())
            if not repeated:
                step = self._step_for(name, message)

                def remembered() -> None:
                    step()
                    self.seating.remember(name, message_id)

                await self._take(remembered)
            connection.send({"type": "ack", "id": message_id})
            if not repeated:
                self._broadcast()

    async def run(self) -> None:
        """Plays for bots and absent players and deals new rounds, until the table closes."""
        while not self.closed:
            self._woken.clear()
            try:
                async with self._lock:
                    due, name = self._next_job()
                if due > time.monotonic():
                    with suppress(TimeoutError):
                        async with asyncio.timeout(due - time.monotonic()):
                            await self._woken.wait()
                else:
                    await self._do_job(name)
            except Exception:
                log.exception("table %s could not go on; it will try again", self.id)
                await asyncio.sleep(_RETRY_SECONDS)
        for connection in self.connections:
            connection.ended.set()

    def _step_for(self, name: str, message: dict[str, Any]) -> Callable[[], None]:
        seating, kind = self.seating, message.get("type")
        if self.closed:
            raise Refusal("the table is closed")
        if kind in ("add_bot", "remove_bot") and name != seating.settings.host:
            seating.player(name)
        if kind == "act":
            seating.player(name)
            if message.get("turn") != seating.turn_of(name):
                raise Refusal("that turn has passed")
            if not isinstance(message.get("action"), str | dict):
                raise Refusal("an act needs an action")
        steps: dict[str, Callable[[], None]] = {
            "act": lambda: seating.act(name, message["action"]),
            "sit": lambda: seating.sit(name),
            "stand": lambda: seating.stand(name),
            "rebuy": lambda: seating.rebuy(name),
            "seed": lambda: seating.set_seed(name, message.get("seed"), message.get("commitment")),
            "add_bot": seating.add_bot,
            "remove_bot": seating.remove_bot,
        }
        if not isinstance(kind, str) or kind not in steps:
            raise Refusal(f"the type must be one of {', '.join(steps)}, not {show(kind)}")
        return steps[kind]

    async def _take(self, step: Callable[[], None]) -> None:
        try:
            step()
            change = self.seating.take_change()
            await self._store.run(self._store.apply, self.id, change)
        except Exception:
            self.seating = Seating.loads(self._stored)
            raise
        self._stored, self.closed = change.state or "", change.state is None

    def _next_job(self) -> tuple[float, str | None]:
        """When the clock must act next, and for whom; for nobody, it deals or closes the table."""
        now, seating = time.monotonic(), self.seating
        self._note_turns()
        if self.connections:
            self._visited = now
        if self._asked:
            self._ready = None
            return min((self._deadline(name), name) for name in self._asked)
        if self._can_deal():
            self._ready = self._ready or now + self._pace.between_rounds / (
                1 if seating.match.table else 3
            )
            return self._ready, None
        self._ready = None
        return self._visited + limits.IDLE_SECONDS, None

    async def _do_job(self, name: str | None) -> None:
        action, asked = None, self._asked.get(name or "")
        if name is not None and self.seating.players[name].bot:
            action = await self._think(name)
        async with self._lock:
            due, still = self._next_job()
            if still != name or due > time.monotonic() or self._asked.get(name or "") != asked:
                return
            seating = self.seating
            if name is not None:
                await self._take(lambda: seating.act(name, action))
            else:
                await self._take(seating.deal if self._ready else seating.close)
                self._ready = None
            self._broadcast()

    async def _think(self, name: str) -> Act | None:
        table, seat = self.seating.table, self.seating.seat_of(name)
        if table is None or seat is None or seat not in table.to_act:
            return None
        view, legal, rules = table.view(seat), table.legal(seat), table.game
        try:
            return await asyncio.to_thread(
                lambda: legal.accept(best_bot(rules)(view, legal, Rng()))
            )
        except ShowhandError:
            log.exception("the bot at table %s failed; it takes the default action", self.id)
            return table.default(seat) if seat in table.to_act else None

    def _can_deal(self) -> bool:
        watching = any(connection.name in self.seating.players for connection in self.connections)
        return watching and self.seating.can_deal()

    def _note_turns(self) -> None:
        seating, asked = self.seating, {}
        for seat in seating.table.to_act if seating.table else ():
            name = str(seating.match.seated[seat])
            turn, before = seating.turn_of(name), self._asked.get(name)
            asked[name] = before if before and before[0] == turn else (turn, time.monotonic())
        self._asked = asked

    def _deadline(self, name: str) -> float:
        player = self.seating.players[name]
        quick = player.bot or player.leaving
        return self._asked[name][1] + (
            self._pace.bot if quick else self.seating.settings.turn_seconds
        )

    def _broadcast(self) -> None:
        self._note_turns()
        self._woken.set()
        seating, now = self.seating, time.monotonic()
        match, table = seating.match, seating.match.table
        stacks, present = match.stacks, {connection.name for connection in self.connections}
        players = [
            {
                "name": name,
                "bot": player.bot,
                "chips": stacks[name],
                "connected": player.bot or name in present,
                "leaving": player.leaving,
                "seconds_left": round(max(self._deadline(name) - now, 0), 2)
                if name in self._asked
                else None,
            }
            for name, player in seating.players.items()
        ]
        common = {
            "type": "state",
            "table": self._table,
            "players": players,
            "round": match.rounds,
            "seated": match.seated,
            "commitment": table and table.commitment,
            "next_commitment": FairDeal(seating.secret).commitment,
        }
        for connection in self.connections:
            name, seat = connection.name, seating.seat_of(connection.name)
            asked = self._asked.get(name)
            own = {"you": name, "seat": seat, **connection.news(match, seat)}
            own["turn"] = asked and asked[0]
            seat = seat if name in seating.players else None
            legal = table.legal(seat).to_json() if table and seat is not None else []
            own["legal"] = legal if asked else []
            aside = legal and not asked
            own["off_turn"] = {"turn": seating.turn_of(name), "legal": legal} if aside else None
            connection.send(common | own)

"""The `state` message. docs/servers/protocol.md describes its fields."""

import asyncio
from typing import Any

from pydantic_core import to_json

from ..dealing import FairDeal
from ..engine import Table
from . import stakes
from .clock import Clock
from .connection import Connection
from .seating import Seating
from .telling import Listener

_NO_ROUND: dict[str, Any] = {"view": None, "since": 0, "prompt": ""} | {
    name: []
    for name in ("events", "lines", "notes", "facts", "verdicts", "hand", "special", "account")
}


def may_start(seating: Seating, name: str, present: set[str]) -> bool:
    host = seating.settings.host
    return name == host or (name in seating.players and host not in present)


class States:
    """What is the same for everyone is encoded once, and what never changes once for all."""

    def __init__(self, table_id: str, seating: Seating) -> None:
        settings = seating.settings
        table = settings.to_json() | {"id": table_id, "rules": settings.all_options()}
        self._fixed = _fields({"type": "state", "table": table, "least_stack": seating.least_stack})
        self._secret = self._commitment = ""

    async def send(self, seating: Seating, clock: Clock, connections: set[Connection]) -> None:
        """Those who are to act hear first. Other tables' steps go on between any two."""
        if self._secret != seating.secret:
            self._secret, self._commitment = seating.secret, FairDeal(seating.secret).commitment
        match, present = seating.match, {connection.name for connection in connections}
        stacks, waiting = match.stacks, seating.waiting()
        players = [
            {
                "name": name,
                "bot": player.bot,
                "chips": stacks[name],
                "connected": player.bot or name in present,
                "leaving": player.leaving,
                "left": player.left,
                "auto": player.auto,
                "seconds_left": clock.seconds_left(name),
            }
            for name, player in seating.players.items()
        ]
        common = {
            "players": players,
            "round": match.rounds,
            "seated": match.seated,
            "commitment": match.table and match.table.commitment,
            "next_commitment": self._commitment,
            "waiting": waiting,
        }
        head = f"{{{self._fixed},{_fields(common)}"
        for connection in sorted(connections, key=lambda c: c.name not in clock.asked):
            own = _own(seating, connection, connection.name in clock.asked)
            own["can_start"] = waiting == "start" and may_start(seating, connection.name, present)
            if connection.endings is not None:
                own["endings"], connection.endings = connection.endings, None
            connection.send_text(f"{head},{_fields(own)}}}")
            await asyncio.sleep(0)


def _fields(fields: dict[str, Any]) -> str:
    return to_json(fields)[1:-1].decode()


def _own(seating: Seating, connection: Connection, asked: bool) -> dict[str, Any]:
    name, table = connection.name, seating.match.table
    seat, player = seating.seat_of(name), seating.players.get(name)
    own: dict[str, Any] = {"you": name, "seat": seat, "turn": None, "legal": [], "off_turn": None}
    own["leave"] = own["draft"] = None
    if table is None:
        return own | _NO_ROUND
    if connection.round != seating.match.rounds or connection.listener is None:
        connection.round = seating.match.rounds
        connection.listener = Listener(table, connection.lang, seating.match.seated, seat)
    view = table.view(seat)
    own |= _news(table, seating, connection.listener, view)
    if seat is None or player is None or player.left or not table.to_act:
        return own
    legal, turn = table.legal(seat).to_json(), seating.turn_of(name)
    if asked:
        prompt = connection.listener.narrator.story._prompt(view)
        own |= {"turn": turn, "legal": legal, "prompt": prompt, "draft": player.draft}
    elif legal:
        own["off_turn"] = {"turn": turn, "legal": legal}
    alone = player.forfeited or table.can_forfeit(seat) or stakes.has_folded(view)
    own["leave"] = {"how": "forfeit" if alone else "bot", "staked": stakes.staked(table, view)}
    return own


def _news(
    table: Table, seating: Seating, listener: Listener, view: dict[str, Any]
) -> dict[str, Any]:
    """The seat's view, and what this connection has not yet heard of the round."""
    since, narrator = listener.heard, listener.narrator
    events, lines = listener.hear(table, seating.remarks, view)
    story, seated = narrator.story, view["seat"] is not None
    return {
        "view": view,
        "since": since,
        "events": events,
        "lines": lines,
        "notes": list(map(narrator.notes.get, range(len(seating.match.seated)))),
        "facts": list(story.facts(view)),
        "verdicts": narrator.verdicts,
        "account": listener.account(),
        "hand": story._held(view) if seated else [],
        "special": story._special(view) if seated else [],
        "prompt": "",
    }

"""All the live tables."""

import asyncio
import secrets
from typing import Any

from ..engine import Match
from ..errors import ShowhandError
from . import limits
from .limits import Worded
from .room import Connection, Pace, Room
from .seating import Seating
from .settings import Settings
from .store import Store


class Lobby:
    def __init__(self, store: Store, pace: Pace) -> None:
        self._store, self._pace = store, pace
        self._rooms: dict[str, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._opening = asyncio.Lock()

    async def resume(self) -> None:
        for table_id, stored in (await self._store.run(self._store.tables)).items():
            try:
                self._start(table_id, stored)
            except ShowhandError as error:
                raise ShowhandError(f"table {table_id} cannot be resumed: {error}") from None

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def open(self, host: str, fields: dict[str, Any]) -> str:
        settings = Settings.read(host, fields)
        async with self._opening:
            hosted = sum(room.seating.settings.host == host for room in self._rooms.values())
            if len(self._rooms) >= limits.TABLES or hosted >= limits.TABLES_PER_HOST:
                raise Worded(
                    "too_many_tables", 409, each=limits.TABLES_PER_HOST, total=limits.TABLES
                )
            table_id = secrets.token_urlsafe(12)
            change = Seating(settings, Match(settings.rules, {})).take_change()
            await self._store.save(table_id, change)
            self._start(table_id, [change.checkpoint])
        return table_id

    async def close(self, table_id: str, name: str) -> None:
        """For its host: at once, or when the round in progress is over."""
        await asyncio.shield(self.room(table_id).close(name))  # a step that has begun is finished

    def room(self, table_id: str) -> Room:
        if table_id not in self._rooms or self._rooms[table_id].closed:
            raise Worded("no_table", 404)
        return self._rooms[table_id]

    def listing(self, name: str) -> list[dict[str, Any]]:
        """The public tables, and the private ones that this person opened or sits at."""
        tables = (
            room.seating.summary()
            | {"id": room.id, "your_chips": room.seating.match.stacks.get(name)}
            for room in self._rooms.values()
            if not room.closed
        )
        return [t for t in tables if not t["private"] or name in (t["host"], *t["players"])]

    def connections(self, name: str) -> list[Connection]:
        return [c for room in self._rooms.values() for c in room.connections if c.name == name]

    def _start(self, table_id: str, stored: list[str]) -> None:
        room = self._rooms[table_id] = Room(table_id, stored, self._store, self._pace)
        task = asyncio.create_task(room.run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: self._rooms.pop(table_id))

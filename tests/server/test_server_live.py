"""The limits that take too long to reach through a socket."""

import asyncio
from contextlib import closing

import pytest

pytest.importorskip("argon2")

from showhand.server import limits
from showhand.server.clock import Pace
from showhand.server.connection import Connection
from showhand.server.lobby import Lobby
from showhand.server.store import Store


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "showhand.db")) as store:
        yield store


def test_a_connection_far_behind_is_cut_and_the_table_goes_on(store):
    async def play():
        lobby = Lobby(store, Pace())
        live = lobby.live(await lobby.open("north", {}))
        host, slow = Connection("north", ""), Connection("south", "")
        await live.join(host)
        await live.join(slow)
        for number in range(64):
            assert not slow.ended.is_set()
            await live.handle(host, {"type": ("add_bot", "remove_bot")[number % 2], "id": number})
            while not host.outbox.empty():
                host.outbox.get_nowait()
        assert slow.ended.is_set()
        assert not host.ended.is_set()

    asyncio.run(play())


def test_tables_are_counted_and_an_idle_one_pays_back(store, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 1)

    async def play():
        lobby, connection = Lobby(store, Pace()), Connection("north", "")
        await store.run(store.add_account, "north", "")
        live = lobby.live(await lobby.open("north", {}))
        with pytest.raises(limits.Refusal, match="all together 1"):
            await lobby.open("south", {})
        await live.join(connection)
        await live.handle(connection, {"type": "sit", "id": "a"})
        await asyncio.sleep(0.4)
        monkeypatch.setattr(limits, "IDLE_SECONDS", 0.3)
        clock = asyncio.get_running_loop().time
        left = clock()
        await live.part(connection)
        async with asyncio.timeout(20):
            while not live.closed:
                await asyncio.sleep(0.01)
        assert clock() - left >= 0.3  # counted from the leaving, not from the last step
        assert (await store.run(store.account, "north"))["balance"] == 10_000

    asyncio.run(play())

"""One server at a time has a database, and what it commits is whole."""

import asyncio
import os
import sys
import threading
from contextlib import closing

import pytest

import showhand as sh
from showhand.server.store import Change, Store

LINKS = [os.symlink, os.link] if sys.platform == "linux" else [os.symlink]


@pytest.mark.parametrize("platform", [sys.platform, "another"])
@pytest.mark.parametrize("link", LINKS)
def test_a_link_is_the_same_database(link, platform, tmp_path, monkeypatch):
    if link is os.symlink:  # which every system finds, by the lock beside the real file
        monkeypatch.setattr(sys, "platform", platform)
    with closing(Store(tmp_path / "a.db")):
        link(tmp_path / "a.db", tmp_path / "b.db")
        with pytest.raises(sh.ShowhandError, match="b.db: another server is using it"):
            Store(tmp_path / "b.db")
    Store(tmp_path / "b.db").close()


def test_commits_reach_the_disk_on_macos_too(tmp_path):
    with closing(Store(tmp_path / "db")) as store:
        for pragma, value in {"synchronous": 2, "fullfsync": 1, "checkpoint_fullfsync": 1}.items():
            assert store.rows(f"PRAGMA {pragma}") == [{pragma: value}]


@pytest.mark.parametrize("buy_in", [10, 10**6])
def test_steps_that_wait_together_share_a_commit_but_not_a_failure(tmp_path, buy_in):
    async def save(store):
        await store.run(store.add_account, "north", "")
        gate = threading.Event()
        held = asyncio.create_task(store.run(gate.wait))
        await asyncio.sleep(0.05)
        store._db.set_trace_callback(statements.append)
        changes = {
            table: Change(checkpoint=table, chips=chips, accounts={"north": -chips})
            for table, chips in {"a": 1, "b": buy_in, "c": 100}.items()
        }
        saves = asyncio.gather(*(store.save(*c) for c in changes.items()), return_exceptions=True)
        await asyncio.sleep(0)
        gate.set()
        await held
        return [error and error.code for error in await saves]

    statements = []
    with closing(Store(tmp_path / "db")) as store:
        found = asyncio.run(save(store)), list(store.tables()), store.account("north")["balance"]
    if buy_in == 10:
        assert found == ([None] * 3, ["a", "b", "c"], 9889)
        assert statements.count("COMMIT") == 1
    else:
        assert found == ([None, "short_of_buy_in", None], ["a", "c"], 9899)

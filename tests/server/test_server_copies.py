"""Stopping a server, and copying its database."""

import os
import re
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from serving import PATIENCE, Server, User, heads_up

import showhand as sh
from showhand.server.store import Store

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals or modes")


def assert_resumes(path, table, user, state):
    with closing(Server(path)) as copy:
        found = User(copy, user.name, "/api/login").join(table).state
        assert (found["view"], found["turn"]) == (state["view"], state["turn"])
        assert copy.chips_held() == 20_000


@posix
@pytest.mark.parametrize(
    ("name", "status", "watched"),
    [("SIGTERM", 0, False), ("SIGTERM", 0, True), ("SIGHUP", 0, False), ("SIGINT", 130, False)],
)
def test_a_stopped_server_leaves_all_in_one_file(tmp_path, name, status, watched):
    number = signal.Signals[name]
    inherited = signal.signal(number, signal.SIG_DFL)  # the tests may run under nohup
    server = Server(tmp_path / "showhand.db")
    signal.signal(number, inherited)
    with closing(server), closing(sqlite3.connect(server.db)) as other:
        table, (user, _), (client, _) = heads_up(server)
        if watched:  # then the server's is not the last connection to close
            other.execute("SELECT * FROM bank").fetchall()
        server.process.send_signal(number)
        assert server.process.wait(PATIENCE) == status
        shutil.copy(server.db, tmp_path / "copy.db")
    assert_resumes(tmp_path / "copy.db", table, user, client.state)


def test_a_reader_that_keeps_the_file_from_being_whole_is_reported(tmp_path):
    store = Store(tmp_path / "db")
    with closing(sqlite3.connect(tmp_path / "db")) as other:
        other.execute("BEGIN").execute("SELECT * FROM bank").fetchall()
        with store._db:
            store.add_account("north", "")
        with pytest.raises(sh.ShowhandError, match="keep its -wal file"):
            store.close()
    with closing(Store(tmp_path / "db")) as store:
        assert store.account("north")["balance"] == 10_000


def test_the_manuals_live_backup(own_server, tmp_path, monkeypatch):
    page = Path(__file__).parents[2] / "docs/servers/hosting.md"
    [command] = re.findall(r'sqlite3 showhand.db "(.*)"', page.read_text("utf-8"))
    table, (user, _), (client, _) = heads_up(own_server)
    monkeypatch.chdir(tmp_path)
    own_server.rows(command)
    state = client.state
    client.do("act", turn=state["turn"], action="call")
    assert_resumes(tmp_path / "backup.db", table, user, state)


@posix
def test_a_database_that_others_could_read_becomes_private(own_server, tmp_path):
    User(own_server)
    own_server.kill()
    files = [file for file in tmp_path.iterdir() if file.suffix != ".db-lock-journal"]
    assert {".db", ".db-shm", ".db-wal"} <= {file.suffix for file in files}
    for file in files:
        file.chmod(0o644)
    own_server.start()
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 4


def test_a_database_that_cannot_become_private_is_refused(tmp_path, monkeypatch):
    def not_the_owner(*_):
        raise PermissionError

    monkeypatch.setattr(os, "chmod", not_the_owner)
    with pytest.raises(sh.ShowhandError, match="db must belong to the server's user"):
        Store(tmp_path / "db")

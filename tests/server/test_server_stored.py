"""A database of each released schema opens whole. The files in stored/ are never written again."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from serving import Server, User

STORED = Path(__file__).with_name("stored")


def test_schema_1(tmp_path):
    """Two people with 500 each: one folded a small blind of 5, and the other has raised to 30."""
    path = tmp_path / "showhand.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((STORED / "schema-1.sql").read_text("utf-8"))
    with closing(Server(path)) as server:
        north, south = (User(server, name, "/api/login") for name in ("north", "发财"))
        assert north.call("/api/me").json() == {"name": "north", "balance": 9500, "chips": 10_005}
        (past,) = south.call("/api/rounds").json()
        assert past["payoff"] == -5
        assert south.call(f"/api/rounds/{past['id']}").json()["verified"]

        (table,) = north.call("/api/tables").json()
        assert (table["name"], table["options"]) == ("old table", {"blinds": [5, 10]})
        retried = json.dumps({"type": "act", "id": "last", "turn": "2.0", "action": "raise 30"})
        assert north.join(table["id"]).raw(retried) == {"type": "ack", "id": "last"}
        client = south.join(table["id"])
        assert client.state["view"]["hand"] == ["4c", "Ah"]
        assert {"type": "call", "cost": 20} in client.state["legal"]
        state = client.do("act", turn=client.state["turn"], action="fold")
        assert state["view"]["payoffs"] == [10, -10]
        assert server.chips_held() == 20_000

"""A player's past rounds. Reading a record replays it, so none of this runs on the event loop."""

from typing import Any

from ..engine import Table
from ..errors import RecordError
from .telling import ending, marked

_SHOWN = ("id", "table_name", "game", "ended", "payoff", "players", "seat", "commitment")


def checked(row: dict[str, Any]) -> dict[str, Any]:
    record, seat = row["record"], row["seat"]
    row = {name: row[name] for name in _SHOWN}
    try:
        table = Table.loads(record)
        table.proof().verify(row["commitment"])
    except RecordError as error:
        return row | {"verified": False, "reason": str(error)}
    seen = {"view": table.view(seat), "events": table.events(seat)}
    return row | seen | {"verified": True, "seeds": table.proof().seeds}


def story(row: dict[str, Any], name: str, lang: str) -> dict[str, Any]:
    """The round as this player heard it."""
    told = ending(row, name, lang)
    return {"lines": marked(told["lines"]), "account": told["account"]}

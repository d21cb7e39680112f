"""A player's past rounds. Reading a record replays it, so none of this runs on the event loop."""

import json
from typing import Any

from ..engine import Table, game_names
from ..errors import RecordError
from ..text.story import Heading
from .settings import offer
from .store import Store
from .telling import ending

_SHOWN = ("id", "table_name", "game", "ended", "payoff", "players", "seat", "commitment")
# Only a game that is played both ways needs a look at its records' first lines.
_STATISTICS = """
    SELECT game, COUNT(*) AS rounds, SUM(payoff > 0) AS won, SUM(payoff) AS net,
        MAX(payoff) AS best,
        CASE WHEN game IN (SELECT value FROM json_each(?))
            THEN json_type(substr(record, 1, instr(record, char(10))), '$.options.stacks')
                IS 'array'
            ELSE game IN (SELECT value FROM json_each(?)) END AS for_chips
    FROM results JOIN rounds ON id = round_id WHERE name = ?
    GROUP BY game, for_chips ORDER BY rounds DESC, game, for_chips
"""


def statistics(store: Store, name: str) -> list[dict[str, Any]]:
    """Call it through `store.run`."""
    offers = list(map(offer, game_names()))
    either = [game["name"] for game in offers if game["chips_optional"]]
    staked = [game["name"] for game in offers if game["for_chips"]]
    rows = store.rows(_STATISTICS, json.dumps(either), json.dumps(staked), name)
    return [row | {"for_chips": bool(row["for_chips"])} for row in rows]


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
    lines = [{"text": line, "heading": isinstance(line, Heading)} for line in told["lines"]]
    return {"lines": lines, "account": told["account"]}

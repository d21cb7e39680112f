"""Inputs that are JSON Lines. Changing bytes mostly breaks the JSON, so this changes values."""

import json
from collections.abc import Iterable, Iterator
from hashlib import sha256
from random import Random
from typing import Any

from .oracles import text_of

WORDS = ("null", "true", "false", "NaN", "1e999", "-1", "[]", "{}", '""', "\\ud800", "\r", "\ufeff")

_ODD_VALUES = (
    *(None, True, False, 0, 1, -1, 2, 3, 5, 7, 10, 52, 54, 100, 256, 10**6, 10**9, 10**14),
    *(10**14 + 1, 2**32, 2**63, 2**64, -(2**64), 10**400, 0.0, 0.5, 1.0, 1.5, 1e308),
    *(float("inf"), float("nan"), "", " ", "0", "-1", "As", "As As", "X1", "??", "\ud800", "\0"),
    *("f" * 64, "f" * 65, "x" * 300, [], [[]], [None], [0], [1, 1], [0, 0, 0], ["As"], [1] * 30),
    *({}, {"": 0}, {"name": "x"}, {"type": "fold"}),
)


def write(lines: Iterable[Any]) -> bytes:
    return "\n".join(map(json.dumps, lines)).encode()


def read(data: bytes) -> list[Any]:
    """A line that is not JSON stays a text."""
    return [_read_line(row) for row in text_of(data).split("\n")]


def _read_line(row: str) -> Any:
    try:
        return json.loads(row) if row.count("[") + row.count("{") < 100 else row
    except ValueError:
        return row


def unsealed(record: str) -> list[Any]:
    """A saved record's lines without their checks and its end."""
    lines = [json.loads(row) for row in record.splitlines()[:-1]]
    return [{name: line[name] for name in line if name != "check"} for line in lines]


def sealed(lines: Iterable[Any]) -> str:
    """The lines with an end and true checks, which no fuzzer would find by itself."""
    check, rows = "", []
    for line in (*lines, {"end": True}):
        if isinstance(line, dict):
            compact = json.dumps(line, sort_keys=True, separators=(",", ":"))
            check = sha256((check + compact).encode()).hexdigest()[:8]
            line = {"check": check} | line
        rows.append(json.dumps(line))
    return "\n".join(rows)


def mutate(data: bytes, rng: Random) -> bytes:
    lines = read(data)
    # The first line holds the options, which matter more than its share of the input.
    places = list(_places(lines[0] if rng.random() < 0.4 else lines)) or [(lines, 0)]
    holder, key = rng.choice(places)
    donor, donors_key = rng.choice(places)
    other = json.loads(json.dumps(donor[donors_key]))
    match rng.randrange(8):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, list):
            holder.insert(key, rng.choice(holder))
        case 2:
            holder[key] = other
        case 3 | 4 | 5:
            holder[key] = _nudged(holder[key], other, rng)
        case _:
            holder[key] = rng.choice(_ODD_VALUES)
    return write(lines)


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def _nudged(value: Any, other: Any, rng: Random) -> Any:
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return rng.choice([value + 1, value - 1, value * 2, value // 2, rng.randrange(12)])
    if isinstance(value, str):
        words = value.split(" ")
        at = rng.randrange(len(words))
        words[at : at + rng.randrange(2)] = rng.choice([[], [rng.choice(str(other).split(" "))]])
        return " ".join(words)
    return rng.randrange(12) if value is None else [value]

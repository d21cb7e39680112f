"""Reads a notation of the user's own from a JSON file."""

import json

from ..._checks import show
from ...cards.own_notation import OwnNotation
from ...errors import ShowhandError

MOST_BYTES = 1 << 20


def read_notation_file(path: str) -> dict[str, object]:
    try:
        with open(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise ValueError(f"a notation has at most {MOST_BYTES:,} bytes")
        mapping = json.loads(data, object_pairs_hook=_once_each)
        if not isinstance(mapping, dict):
            raise ValueError('it must map codes to cards, as in {"101": "As"}')
        OwnNotation(mapping)
    except (OSError, ValueError, RecursionError, ShowhandError) as error:
        raise ShowhandError(f"--notation {path}: {error}") from None
    return mapping


def _once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for code, card in pairs:
        if mapping.setdefault(code, card) != card:
            raise ValueError(f"{show(code)} maps to both {show(mapping[code])} and {show(card)}")
    return mapping

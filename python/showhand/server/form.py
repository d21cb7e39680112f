"""The form for a new table, made from a game's descriptor."""

from typing import Any

from ..engine import Option, game_descriptor
from ..text import in_language
from .settings import offer


def _kind(option: Option) -> str:
    if option.choices or option.text:
        return "choice" if option.choices else "text"
    return "flag" if option.bounds is None else "number"


def fields(name: str, lang: str) -> list[dict[str, Any]]:
    """What a page needs to ask for each option of a game, and to show it."""
    usual = offer(name)["options"]
    return [
        {
            "name": key,
            "kind": _kind(option),
            "label": in_language(option.label, lang),
            "choices": [[value, in_language(text, lang)] for value, text in option.choices.items()],
            "bounds": option.bounds,
            "parts": [in_language(part, lang) for part in option.parts],
            "unset": option.unset and in_language(option.unset, lang),
            "when": {other: list(values) for other, values in option.when.items()},
        }
        for key, option in game_descriptor(name).options.items()
        if key in usual
    ]

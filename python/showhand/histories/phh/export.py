"""Fits the fields of a room's hand to the standard."""

from ...errors import RecordError
from .fields import VARIANTS
from .toml import Fields

_NEAREST = {"PT": "NT", "PS": "NS", "NO": "PO"}
_LIMITS = {"F": "fixed-limit", "P": "pot-limit", "N": "no-limit"}
_GAMES = {"T": "hold'em", "S": "short deck", "O": "Omaha", "O/8": "Omaha hi-lo"}
_FACTS = {
    "_jackpot": "the jackpot fee apart from the rake",
    "_cash_outs": "cash-outs",
    "_insurance": "insurance",
    "_bounties": "bounties",
    "_cap": "stacks above the cap",
}


def standard(fields: Fields) -> tuple[Fields, list[str]]:
    """The fields, and what other readers will miss in them."""
    fields, code = dict(fields), fields["variant"]
    lost = [words for name, words in _FACTS.items() if name in fields]
    game = f"{_LIMITS[code[0]]} {_GAMES[code[1:]]}"
    if "_hole_cards" in fields:
        raise RecordError(f"PHH has no variant for Omaha with {fields['_hole_cards']} cards")
    if "_house_chips" in fields:
        raise RecordError("PHH cannot express chips that the room adds to the pot")
    if code not in VARIANTS:
        if code not in _NEAREST:
            raise RecordError(f"PHH has no variant for {game}")
        fields["variant"] = _NEAREST[code]
        fields["_limit"] = _LIMITS[code[0]].removesuffix("-limit")
        lost.append(f"the limit of {game}")
    if runs := fields.pop("_runs", 0):
        boards = [at for at, action in enumerate(fields["actions"]) if action.startswith("d db")]
        fields["actions"] = [
            a for at, a in enumerate(fields["actions"]) if at not in boards[1 - runs :]
        ]
        lost.append("the runs of the board after the first")
    return fields, lost

"""What a seat has at risk in a round for chips, read from its view."""

from typing import Any

from ..engine import Table
from ..text.story import Json


def staked(table: Table, view: Json) -> int:
    """Some games take a bet from the stack at once, and some only when it is lost."""
    own = _own(view)
    if not table.game.for_chips or "stack" not in own:
        return 0
    return int(max(vars(table.game)["stacks"][view["seat"]] - own["stack"], own.get("bet", 0)))


def has_folded(view: Json) -> bool:
    return bool(_own(view).get("folded"))


def is_free_to_go(table: Table, seat: int) -> bool:
    """Whether it can forfeit, and has neither chips nor cards to lose by that."""
    view = table.view(seat)
    held = view.get("hand") or _own(view).get("cards")
    return _may_go(table, view) and not (held or staked(table, view))


def must_not_bet(table: Table, seat: int) -> bool:
    """For an absent seat that is to act: whether to forfeit, as its default would be a bet."""
    return is_free_to_go(table, seat) or (
        _may_go(table, table.view(seat)) and bool(table.default(seat).value)
    )


def _may_go(table: Table, view: Json) -> bool:
    return "stack" in _own(view) and table.can_forfeit(view["seat"])


def _own(view: Json) -> dict[str, Any]:
    """A game of one's own need not describe its players."""
    players = view.get("players")
    own = players[view["seat"]] if isinstance(players, list) else None
    return own if isinstance(own, dict) else {}

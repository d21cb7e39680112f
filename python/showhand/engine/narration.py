"""The story of a table's round."""

from collections.abc import Sequence

from .. import _checks
from ..cards.display import check_language
from ..errors import ShowhandError
from .registry import game_descriptor
from .table import Table


def narrate(
    table: Table, seat: int | None = None, lang: str = "en", *, names: Sequence[str] | None = None
) -> list[str]:
    """The round so far, as lines of text for that seat, or with None for a spectator.

    `lang` is "en", "zh-Hans" or "zh-Hant", and `names` has one for each seat.
    """
    if not isinstance(table, Table):
        raise _checks.wrong_type("table", "a showhand.Table", table)
    game = table.game
    if names is not None:
        if isinstance(names, str | bytes) or not isinstance(names, Sequence):
            raise _checks.wrong_type("names", "a list with one for each seat", names)
        if (count := _checks.length(names)) != game.seats:
            raise ShowhandError(f"names has {count} entries for {game.seats} seats")
        names = list(map(str, names))
    narrator = game_descriptor(game)._narrator(game, check_language(lang), names)
    return list(map(str, narrator.lines(table.events(seat), table.view(seat))))

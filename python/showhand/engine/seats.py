"""The same game for another number of players."""

from ..errors import ShowhandError
from .protocol import Game


def with_seats(game: Game, seats: int) -> Game:
    """Everyone gets the first seat's stack. The button goes last, unless it was put elsewhere."""
    if game.seats == seats:
        return game
    button = game.options.get("button", seats)
    if button >= seats or button == game.seats - 1:
        button = max(seats - 1, 0)
    stack = game.options["stacks"][0] if game.for_chips else 0
    try:
        seated = game.for_round((stack,) * seats, button, None)
    except ShowhandError as error:
        raise ShowhandError(f"{game.name} cannot be played by {seats}: {error}") from None
    if seated.seats != seats:
        raise ShowhandError(f"{game.name} has {game.seats} seats, not {seats}")
    return seated

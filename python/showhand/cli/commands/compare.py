"""`showhand compare`."""

from ...rankings import Ranking
from .. import options
from ..parameters import argument
from ..render.output import Printer
from ..render.results import Results


def run(
    a: str = argument("A", "A hand, in quotes if it has spaces."),
    b: str = argument("B", "The other hand."),
    rules: Ranking = options.RANKING,
    board: str | None = options.BOARD,
    notation: str = options.NOTATION,
    printer: Printer = options.PRINTER,
) -> None:
    """Say which of two hands wins.

    \b
    showhand compare "As Ad" "7h 8h" --board "Ah 9h Th 2c 3d"
    showhand compare "2c 3d 5h" "As Ah Ad" --ranking zhajinhua
    """
    results = Results(rules, printer)
    shared = options.read_board(board, notation)
    first = options.read_cards("hand a", a, notation)
    second = options.read_cards("hand b", b, notation)
    order = rules.compare(first, second, shared)
    winner = {1: "a", -1: "b", 0: None}[order]
    if printer.as_json:
        one, other = results.members([first, second], [shared, shared])
        printer.row(
            f'{{"result": {order}, "winner": {printer.to_json(winner)}, '
            f'"a": {{{one}}}, "b": {{{other}}}}}'
        )
        return
    for name, line in zip("AB", results.lines([first, second], [shared, shared]), strict=True):
        printer.row(name, line)
    if winner:
        printer.row(printer.say("compare.wins", winner.upper()))
    else:
        printer.row(printer.say("compare.tie"))

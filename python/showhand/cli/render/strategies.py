"""Shows a node of a solution."""

import re
from typing import Any

from rich.text import Text

from ...solver import Node, Solution, grids
from ...solver.node import known
from ...solver.sizes import PLAYERS
from .drawing import inline
from .output import Printer
from .screen import Screen

_PASSIVE = {"f": "black on bright_cyan", "x": "black on bright_green", "c": "black on bright_green"}
_BETS = ("bright_white on red", "black on bright_yellow", "black on bright_magenta")


def members(solution: Solution, node: Node) -> dict[str, Any]:
    columns = {} if node.player is None else node.columns()
    return {
        "iterations": solution.iterations,
        "exploitability": solution.exploitability,
        "value": solution.value,
        "best_response": solution.best_response,
        "line": node.line,
        "board": [*map(str, node.board)],
        "pot": node.pot,
        "stacks": node.stacks,
        "player": node.player,
        "frequencies": {action: known(share) for action, share in node.frequencies.items()},
        "mean_value": [*map(known, node.mean_value)],
        "mean_equity": [*map(known, node.mean_equity)],
        "hands": [
            dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)
        ],
    }


def show(printer: Printer, solution: Solution, node: Node) -> None:
    screen, say = Screen(printer), printer.say
    heading = [inline(screen, node.board), screen.text(say("solve.pot", node.pot))]
    if node.line:
        heading.append(screen.text(say("solve.line", node.line)))
    table = screen.table()
    table.add_column(screen.text(say("column.player")))
    for name in say("solve.stack"), say("blackjack.value"), say("equity.equity"):
        table.add_column(screen.text(name), justify="right")
    for name, stack, value, equity in zip(
        PLAYERS, node.stacks, node.mean_value, node.mean_equity, strict=True
    ):
        table.add_row(name, f"{stack:,}", _figure(value, "z,.2f"), _figure(equity, ".1%"))
    screen.show(Text("   ").join(heading), "", table, "")
    if node.player is None:
        screen.show(
            screen.text(say("solve.card_comes" if node._place.needs_card else "solve.over"))
        )
    else:
        screen.show(*_decision(screen, node))
    solved = say("solve.solved", solution.exploitability, solution.iterations)
    screen.show("", screen.text(solved))


def _decision(screen: Screen, node: Node) -> list[Text]:
    letters = grids.letters(node.actions)
    styles = {
        letter: _PASSIVE.get(letter, _BETS[from_top % len(_BETS)])
        for from_top, letter in enumerate(reversed(letters))
    }
    key = screen.text(screen.printer.say("solve.acts", PLAYERS[node._actor]))
    for letter, (action, share) in zip(letters, node.frequencies.items(), strict=True):
        key.append("  ").append(letter, styles[letter])
        key.append(f"{'' if letter == action else ' = ' + action} {_figure(share, '.1%')}")
    axis, *rows = grids.lines(node, min((screen.width - 1) // 13 - 1, 5))
    drawn = [key, Text(), Text(axis)]
    for row in rows:
        runs = (run[0] for run in re.finditer(r"(.)\1*", row[1:]))
        drawn.append(Text.assemble(row[0], *((run, styles.get(run[0], "dim")) for run in runs)))
    return drawn


def _figure(number: float, form: str) -> str:
    return "-" if known(number) is None else format(number, form)

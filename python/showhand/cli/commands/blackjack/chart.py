"""`showhand blackjack chart`."""

import sys
from dataclasses import asdict
from typing import Annotated

import typer

from ...._files import replacing
from ....blackjack import Rules, basic_strategy
from ... import options
from ...options import UsageError
from ...render.output import Printer


def run(
    rules: Rules,
    as_csv: Annotated[bool, typer.Option("--csv", help="Write CSV for --strategy.")] = False,
    output: Annotated[
        str | None, typer.Option("--output", metavar="FILE", help="Save the CSV in a file.")
    ] = None,
    lang: options.Lang = "en",
    as_json: options.Json = False,
) -> None:
    """Derive the basic strategy for the rules.

    \b
    showhand blackjack chart --decks 2 --h17 --surrender
    showhand blackjack chart --output chart.csv
    """
    if as_json and (as_csv or output is not None):
        raise UsageError(f"--json contradicts {'--csv' if as_csv else '--output'}, which is CSV")
    if output == "":
        raise UsageError("--output is empty")
    printer, chart = Printer(lang), basic_strategy(rules)
    if output is not None and output != "-":
        with replacing(output) as file:
            file.write(chart.dumps())
    elif as_csv or output:
        sys.stdout.write(chart.dumps())
    elif as_json:
        cells = {row: {up: chart[row, up] for up in chart.up_cards} for row in chart.rows}
        printer.json({"rules": asdict(rules), "chart": cells})
    else:
        from .views import View

        View(printer, rules).chart(chart)

"""`showhand blackjack`, with a module for each of its commands."""

import typer

from ...parameters import with_groups
from . import advise, chart, edge, simulate

app = typer.Typer(rich_markup_mode=None)
app.command("edge")(with_groups(edge.run))
app.command("chart")(with_groups(chart.run))
app.command("advise")(with_groups(advise.run))
app.command("simulate")(with_groups(simulate.run))


@app.callback(invoke_without_command=True)
def _top(context: typer.Context) -> None:
    """Analyse and simulate blackjack under any house rules."""
    if context.invoked_subcommand is None:
        print(context.get_help())

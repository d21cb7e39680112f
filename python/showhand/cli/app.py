"""Lists the commands, runs one, and turns whatever goes wrong into a line and an exit status."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from .. import __version__
from ..errors import ShowhandError
from .commands import (
    blackjack,
    commit,
    compare,
    convert,
    deal,
    equity,
    evaluate,
    frequencies,
    info,
    play,
    replay,
    serve,
    showdown,
    simulate,
    stats,
    undercut,
    verify,
)
from .options import UsageError
from .render import output

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("showdown")(showdown.run)
app.command("eval")(evaluate.run)
app.command("compare")(compare.run)
app.command("equity")(equity.run)
app.command("frequencies")(frequencies.run)
app.command("deal")(deal.run)
app.command("commit")(commit.run)
app.command("verify")(verify.run)
app.command("replay")(replay.run)
app.command("stats")(stats.run)
app.command("convert")(convert.run)
app.command("simulate")(simulate.run)
app.add_typer(blackjack.app, name="blackjack")
app.command("undercut")(undercut.run)
app.command("play")(play.run)
app.command("serve")(serve.run)
app.command("info")(info.run)


@app.callback(invoke_without_command=True)
def _top(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Evaluate, compare and deal hands of poker and Chinese card games.

    Try: showhand showdown north=AsKd south=AhQh --board Ad9s6c4h3s
    """
    if version or context.invoked_subcommand is None:
        print(f"showhand {__version__}" if version else context.get_help())
        raise typer.Exit


def run(args: Sequence[str] | None) -> int:
    output.prepare_streams()
    try:
        try:
            _invoke(sys.argv[1:] if args is None else args)
        finally:
            sys.stdout.flush()  # results come before the error, and a full disk is noticed
    except typer.Exit as stop:
        return stop.exit_code
    except BrokenPipeError:
        output.discard_stdout()
        return 141  # as the shell reports SIGPIPE
    except OSError as error:
        if error.filename is None:
            output.discard_stdout()
        place = "" if error.filename is None else f"{error.filename}: "
        output.report(f"{place}{error.strerror or error}")
        return 1
    except ShowhandError as error:
        output.report(str(error))
        return 2 if isinstance(error, UsageError) else 1
    except Exception as error:
        # Typer's usage errors have no public base class that all its versions share.
        if hasattr(error, "format_message"):
            output.report(" ".join(error.format_message().split("\n")))
            return 2
        output.report(f"unexpected {type(error).__name__}: {error}")
        return 70
    return 0


def _invoke(args: Sequence[str]) -> None:
    command = typer.main.get_command(app)
    with command.make_context("showhand", list(args)) as context:
        command.invoke(context)

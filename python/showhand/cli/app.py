"""Lists the commands, runs one, and turns whatever goes wrong into a line and an exit status."""

import sys
from collections.abc import Sequence
from importlib import import_module

import typer

from .. import __version__
from ..errors import ShowhandError
from .options import UsageError
from .parameters import option, with_groups
from .render import output

_COMMANDS = """showdown eval compare equity solve frequencies deal commit verify replay stats
convert simulate blackjack undercut play serve info"""


def application(only: str | None = None) -> typer.Typer:
    """With the name of a command it has just that one, so that the others are not imported."""
    settings = {"help_option_names": ["-h", "--help"]}
    app = typer.Typer(add_completion=False, rich_markup_mode=None, context_settings=settings)
    app.callback(invoke_without_command=True)(_top)
    names = _COMMANDS.split()
    for name in [only] if only in names else names:
        module = import_module(f".commands.{'evaluate' if name == 'eval' else name}", __package__)
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(with_groups(module.run))
    return app


def _top(
    context: typer.Context,
    version: bool = option("--version", "Print the version.", False),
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
    command = typer.main.get_command(application(*args[:1]))
    with command.make_context("showhand", list(args)) as context:
        command.invoke(context)

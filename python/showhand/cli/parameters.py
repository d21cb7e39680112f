"""Declares a command's parameters to Typer, one by one or in groups that commands share."""

import inspect
from collections.abc import Callable
from typing import Any

import typer


def option(usage: str, help: str, default: object = None, **checks: Any) -> Any:
    """`usage` has the flags, and then a word for the value if it takes one: "--dead -d CARDS"."""
    flags = [word for word in usage.split() if word.startswith("-")]
    metavar = None if usage.endswith(flags[-1]) else usage.split()[-1]
    return typer.Option(default, *flags, metavar=metavar, help=help, **checks)


def argument(metavar: str, help: str, default: object = ...) -> Any:
    return typer.Argument(default, metavar=metavar, help=help)


def group(read: Callable[..., object]) -> Any:
    """As a parameter's default it stands for the options of `read`, and gives what that returns."""
    return read


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """The command as Typer takes it, with the options of each group in the place of that group."""
    parameters: list[inspect.Parameter] = []
    groups = {}
    for name, parameter in inspect.signature(command).parameters.items():
        if inspect.isfunction(read := parameter.default):
            groups[name] = read, (members := inspect.signature(read).parameters)
            parameters += members.values()
        else:
            parameters.append(parameter)

    def run(**given: Any) -> None:
        found = {
            name: read(**{member: given.pop(member) for member in members})
            for name, (read, members) in groups.items()
        }
        command(**given, **found)

    run.__doc__ = command.__doc__
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return run

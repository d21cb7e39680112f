"""Shows how players behave, for `simulate` and `stats`."""

from collections.abc import Iterable
from dataclasses import asdict

from ...sim import Behaviour
from .bars import show_table
from .output import Printer
from .screen import Screen


def members(behaviour: Behaviour) -> dict[str, object]:
    return {**asdict(behaviour), "rates": behaviour.rates}


def show_behaviour(printer: Printer, players: Iterable[tuple[str, Behaviour]]) -> None:
    headings = printer.say("simulate.behaviour")
    rows = (
        [name, f"{found.rounds:,}", *(f"{rate:.1%}" for rate in found.rates.values())]
        for name, found in players
    )
    show_table(Screen(printer), headings.split(), rows)

"""`showhand blackjack advise`."""

from dataclasses import asdict
from typing import Annotated

import typer

from ....blackjack import Rules, action_values, total
from ....errors import CardError
from ... import options
from ...options import UsageError
from ...render.output import Printer
from . import inputs


def run(
    rules: Rules,
    hand: Annotated[str, typer.Argument(metavar="HAND", help='Such as "10 6", A7 or "As 7d".')],
    up: Annotated[str, typer.Argument(metavar="UP", help="The dealer's card.")],
    after_split: Annotated[
        bool, typer.Option("--after-split", help="The hand's first card was split.")
    ] = False,
    shoe: inputs.Shoe = None,
    seen: inputs.Seen = None,
    lang: options.Lang = "en",
    as_json: options.Json = False,
) -> None:
    """Give the exact value of each action for a hand.

    \b
    showhand blackjack advise "10 6" K --surrender
    showhand blackjack advise A7 2 --decks 1 --seen "5 5 K 3"
    """
    printer = Printer(lang)
    held, shown = inputs.read_ranks("HAND", hand), inputs.read_ranks("UP", up)
    if len(held) < 2:
        raise CardError(f'HAND is two cards or more, such as "10 6", not {len(held)}')
    if len(shown) != 1:
        raise CardError(f"UP: the dealer shows one card, not {len(shown)}")
    if after_split and rules.max_hands == 1:
        raise UsageError("--after-split contradicts --max-hands 1")
    left = inputs.read_shoe(rules, shoe, seen, held + shown + (held[:1] if after_split else []))
    cards, (card,) = inputs.names(held), inputs.names(shown)
    values = action_values(" ".join(cards), card, rules, shoe=left, after_split=after_split)
    points = total(cards)
    if as_json:
        asked = {"rules": asdict(rules), "shoe": left, "hand": cards, "up": card}
        about = {"after_split": after_split, "total": points.value, "soft": points.soft}
        printer.json({**asked, **about, "best": next(iter(values)), "values": values})
        return
    from .views import View

    View(printer, rules, left if shoe is not None or seen else None).advice(cards, card, values)

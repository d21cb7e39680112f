"""`showhand blackjack edge`."""

from dataclasses import asdict

from ....blackjack import Rules, expected_return
from ... import options
from ...parameters import option
from ...render.output import Printer
from . import inputs
from .house import RULES
from .views import View


def run(
    effects: bool = option("--effects", "Add the effect of removing each card.", False),
    shoe: str | None = inputs.SHOE,
    seen: list[str] | None = inputs.SEEN,
    strategy: str | None = inputs.STRATEGY_FILE,
    encoding: str | None = options.ENCODING,
    threads: int = options.THREADS,
    printer: Printer = options.PRINTER,
    rules: Rules = RULES,
) -> None:
    """Give the exact return of the next round.

    \b
    showhand blackjack edge --decks 8 --h17 --pays 6:5
    showhand blackjack edge --decks 1 --remove "5 5 6" --effects
    """
    left = inputs.read_shoe(rules, shoe, seen, [])
    chart = inputs.read_strategy(strategy, encoding)
    gain = expected_return(rules, shoe=left, strategy=chart, threads=threads)
    changes = {}
    if effects:
        with printer.progress("calculating") as progress:
            present = [name for name, count in left.items() if count]
            for done, name in enumerate(present, 1):
                less = left | {name: left[name] - 1}
                after = expected_return(rules, shoe=less, strategy=chart, threads=threads)
                changes[name] = after - gain
                if progress:
                    progress(done / len(present))
    if printer.as_json:
        members = {
            "rules": asdict(rules),
            "shoe": left,
            "strategy": strategy,
            "expected_return": gain,
        }
        printer.json(members | ({"effects_of_removal": changes} if effects else {}))
        return
    view = View(printer, rules, left if shoe is not None or seen else None)
    view.edge(gain, strategy, changes)

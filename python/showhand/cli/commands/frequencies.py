"""`showhand frequencies`."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from ...errors import ShowhandError
from ...odds import Frequencies, frequencies
from .. import options
from ..options import UsageError
from ..render.output import Printer


def run(
    ranking: options.RankingName = "poker",
    option: options.RankingOptions = None,
    cards: Annotated[
        int | None,
        typer.Option("--cards", "-n", metavar="N", help="Cards that each player holds."),
    ] = None,
    board: Annotated[
        int | None, typer.Option("--board", "-b", metavar="N", help="How many cards all share.")
    ] = None,
    players: Annotated[
        int, typer.Option("--players", "-p", metavar="N", min=1, help="Hands in each round.")
    ] = 1,
    rounds: Annotated[
        str,
        typer.Option("--rounds", metavar="N", help="Rounds to deal, such as 1,111,396 or 1e6."),
    ] = "0",
    seed: options.Seed = None,
    threads: options.Threads = 1,
    lang: options.Lang = "en",
    as_json: options.Json = False,
) -> None:
    """Count hands by category, and test the shuffle against the counts.

    \b
    showhand frequencies --cards 7
    showhand frequencies --ranking suoha --players 5 --rounds 1,111,396
    """
    from ..render.progress import progress_bar
    from ..render.tallies import Tallies

    printer = Printer(lang)
    rules = options.read_ranking(ranking, option)
    count, key = options.read_count("--rounds", rounds), options.read_seed(seed)
    if not count and (key is not None or players > 1):
        raise UsageError(f"{'--players' if key is None else '--seed'} needs --rounds")
    try:
        with progress_bar(printer.words("counting", "统计中", "統計中")) as progress:
            found = frequencies(
                rules,
                cards=cards,
                board=board,
                rounds=count,
                players=players,
                seed=key,
                threads=threads,
                progress=progress,
            )
    except ShowhandError as error:
        raise UsageError(str(error)) from None
    if as_json:
        printer.json(_members(found))
    else:
        Tallies(printer, found).show()


def _members(found: Frequencies) -> dict[str, object]:
    members: dict[str, object] = {
        "ranking": found.ranking.name,
        "options": dict(found.ranking.options),
        "cards": found.cards,
        "board": found.board,
        "total": found.total,
        "exact": _by_name(found.exact),
    }
    if found.rounds:
        members |= {
            "players": found.players,
            "rounds": found.rounds,
            "hands": found.hands,
            "observed": _by_name(found.observed),
            "expected": _by_name(found.expected),
            "chi_square": found.chi_square,
            "degrees_of_freedom": found.degrees_of_freedom,
            "p_value": found.p_value,
        }
    return members


def _by_name(counts: Mapping[Any, float]) -> dict[str, float]:
    return {category.name.lower(): count for category, count in counts.items()}

"""`showhand stats`."""

import io
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import typer

from ..._checks import show
from ...errors import RecordError
from .. import options
from ..options import UsageError
from ..render import output
from ..render.output import Printer
from ..render.problems import Problems

if TYPE_CHECKING:
    from ...sim.behaviour import Behaviour, Round
    from ..input.histories import Source


def run(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...",
            help="Hand histories, folders of them or saved records; - for standard input.",
        ),
    ],
    tracker: Annotated[
        bool, typer.Option("--tracker", help="VPIP, all-in EV and so on for PHH files too.")
    ] = False,
    by: Annotated[
        list[str] | None,
        typer.Option(
            "--by", metavar="WHAT", help="position, stake, game, room or currency. Repeatable."
        ),
    ] = None,
    players: Annotated[
        list[str] | None,
        typer.Option("--player", metavar="NAME", help="Show only this player. Repeatable."),
    ] = None,
    currency: Annotated[
        str | None,
        typer.Option("--currency", metavar="CODE", help="Only hands in USD, tournament, chips..."),
    ] = None,
    min_hands: Annotated[
        int, typer.Option("--min-hands", metavar="N", min=0, help="Hide rows of fewer hands.")
    ] = 0,
    graph: Annotated[
        str | None,
        typer.Option("--graph", metavar="FILE.svg", help="Draw one player's winnings and EV."),
    ] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Write CSV, with the chances.")] = False,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Report a bad round and go on without it.")
    ] = False,
    encoding: options.Encoding = None,
    load: options.Load = None,
    lang: options.Lang = "en",
    as_json: options.Json = False,
) -> None:
    """Give a tracker's figures for poker hands, or how players behave in any game.

    \b
    showhand stats hands --player north --by position --graph north.svg
    showhand stats monday.phhs tuesday.phhs
    """
    from ...histories.statistics.totals import GROUPS
    from .. import tracking
    from ..input.histories import Source, check_apart

    named = (word for text in by or () for word in text.split(","))
    groups = list(dict.fromkeys(options.choose("--by", word, GROUPS) for word in named))
    wanted = tracking.Wanted(groups, players or [], currency, min_hands, graph)
    if as_csv and as_json:
        raise UsageError("give --csv or --json, not both")
    if graph is not None:
        if len(wanted.players) > 1:
            raise UsageError(f"--graph draws one --player, not {len(wanted.players)}")
        check_apart("--graph", graph, paths)
        if not graph.lower().endswith(".svg"):
            raise UsageError(f"--graph writes an SVG, so {show(graph)} must end in .svg")
    printer, sources = Printer(lang), [Source(path, encoding) for path in paths]
    if tracker or as_csv or any(wanted) or any(source.kind == "rooms" for source in sources):
        problems, form = Problems(skip_bad), "csv" if as_csv else "json" if as_json else "tables"
        tracking.run(printer, sources, wanted, form, problems)
        problems.check()
    else:
        _behaviour(printer, sources, skip_bad, as_json)


def _behaviour(printer: Printer, sources: list["Source"], skip_bad: bool, as_json: bool) -> None:
    from ...histories import History
    from ...histories.statistics.parts import Seen
    from ...sim.behaviour import add_round
    from ..render import conduct, tracker
    from ..render.progress import progress_bar

    totals: dict[str | int, Behaviour] = {}
    counts, seen = {"rounds": 0, "unfinished": 0, "bad": 0, "repeats": 0}, Seen()
    with progress_bar(printer.words("counting", "统计中", "統計中")) as advance:
        for index, source in enumerate(sources):
            file, before = source.file, sum(counts.values())
            for place, given, done in _rounds(source):
                try:
                    own: dict[str | int, Behaviour] = {}
                    if not add_round(own, given):
                        counts["unfinished"] += 1
                    elif isinstance(given, History) and seen.repeats(given):
                        counts["repeats"] += 1
                    else:
                        counts["rounds"] += 1
                        totals |= {k: totals[k] + x if k in totals else x for k, x in own.items()}
                except RecordError as error:
                    placed = getattr(given, "_path", None)
                    problem = error if placed else file.error(None, f"{place}{error}")
                    if not skip_bad:
                        raise problem from None
                    counts["bad"] += 1
                    output.report(str(problem), "warning")
                if advance:
                    advance((index + done) / len(sources))
            if sum(counts.values()) == before:
                raise file.error(None, "there is no round in it")
    players = sorted(totals.items(), key=lambda item: -item[1].rounds)
    if as_json:
        listed = [{"player": name, **conduct.members(found)} for name, found in players]
        printer.json({**counts, "players": listed})
        return
    summary = printer.words(
        "{:,} rounds counted; left out: {:,} unfinished, {:,} bad",
        "共统计 {:,} 局；未计入：{:,} 局未完，{:,} 局有误",
        "共統計 {:,} 局；未計入：{:,} 局未完，{:,} 局有誤",
    )
    printer.row(
        summary.format(*counts.values()) + tracker.repeated(printer, counts["repeats"]) + "\n"
    )
    seat = printer.words("seat {}", "座位 {}", "座位 {}")
    conduct.show_behaviour(
        printer, ((who if isinstance(who, str) else seat.format(who), x) for who, x in players)
    )


def _rounds(source: "Source") -> Iterator[tuple[str, "Round", float]]:
    """Each round, with its place for an error and roughly the share of the file before it."""
    from ...engine import lines as records

    file = source.file
    if source.kind == "other" or not file.starts_with("{"):
        yield from (("", history, done) for history, done in source.hands())
        return
    most = records.MOST_CHARACTERS
    lines = file.lines(most)
    start, first = next(line for line in lines if line[1].strip())
    text = io.StringIO()
    for number, line in chain([(start, first)], lines):
        if number > start and '"format"' in line:
            yield f"the record from line {start}: ", text.getvalue(), 0
            start, text = number, io.StringIO()
        text.write(line + "\n")
        if text.tell() > most:
            raise file.error(number, f"a record has at most {most:,} characters")
    yield f"the record from line {start}: ", text.getvalue(), 0

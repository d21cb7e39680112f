"""`showhand stats`."""

import io
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import typer

from ...errors import RecordError
from .. import options
from ..input.textfiles import TextFile
from ..render import output
from ..render.output import Printer

if TYPE_CHECKING:
    from ...sim.behaviour import Behaviour, Round


def run(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="Saved records or PHH; - for standard input."),
    ],
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Report a bad round and go on without it.")
    ] = False,
    encoding: options.Encoding = None,
    load: options.Load = None,
    lang: options.Lang = "en",
    as_json: options.Json = False,
) -> None:
    """Count how often each player enters, raises, folds, reaches a showdown and wins.

    \b
    showhand stats monday.phhs tuesday.phhs
    """
    from ...sim.behaviour import add_round
    from ..render import conduct
    from ..render.progress import progress_bar

    printer = Printer(lang)
    totals: dict[str | int, Behaviour] = {}
    counts = {"rounds": 0, "unfinished": 0, "bad": 0}
    with progress_bar(printer.words("counting", "统计中", "統計中")) as advance:
        for index, path in enumerate(paths):
            file, before = TextFile(path, encoding), sum(counts.values())
            for place, given, done in _rounds(file):
                try:
                    counts["rounds" if add_round(totals, given) else "unfinished"] += 1
                except RecordError as error:
                    problem = file.error(None, f"{place}{error}")
                    if not skip_bad:
                        raise problem from None
                    counts["bad"] += 1
                    output.report(str(problem), "warning")
                if advance:
                    advance((index + done) / len(paths))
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
    printer.row(summary.format(*counts.values()) + "\n")
    seat = printer.words("seat {}", "座位 {}", "座位 {}")
    conduct.show_behaviour(
        printer, ((who if isinstance(who, str) else seat.format(who), x) for who, x in players)
    )


def _rounds(file: TextFile) -> Iterator[tuple[str, "Round", float]]:
    """Each round, with its place for an error and roughly the share of the file before it."""
    from ...engine import lines as records
    from ...histories.phh import files as histories

    if not file.starts_with("{"):
        whole = file.read(histories.MOST_CHARACTERS)
        about = whole.count("starting_stacks") or 1
        for count, history in enumerate(histories.read_histories(whole)):
            yield "", history, min(count / about, 1)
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

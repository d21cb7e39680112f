"""`showhand replay`."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, islice
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from ..._checks import show
from ...errors import ShowhandError
from ...text import printable
from .. import options
from ..input.textfiles import TextFile
from ..options import UsageError
from ..render import output
from ..render.output import Printer

if TYPE_CHECKING:
    from ...phh import History


class Entry(NamedTuple):
    file: str
    history: "History | None"
    """None if the file gave no hands, for the reason in `problem`."""
    problem: str = ""
    done: float = 0
    """The share of all the work that comes before it."""


def run(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="A .phh or a .phhs; - for standard input."),
    ],
    hand: Annotated[
        str | None,
        typer.Option("--hand", metavar="NAME", help="Only this hand: 12 is the table [12]."),
    ] = None,
    ignore_stacks: Annotated[
        bool,
        typer.Option("--ignore-stacks", help="Do not compare finishing_stacks, as in raked games."),
    ] = False,
    encoding: options.Encoding = None,
    lang: options.Lang = "en",
    as_json: options.Json = False,
) -> None:
    """Tell a PHH hand history street by street, or check many.

    \b
    showhand replay final.phh
    showhand replay session.phhs --hand 12
    """
    printer = Printer(lang)
    entries = _entries(paths, encoding, hand)
    first = list(islice(entries, 2))
    if not first:
        raise ShowhandError(f"there is no hand {show(hand)}")
    if len(first) == 1:
        _tell(printer, first[0], ignore_stacks, as_json)
    else:
        _check(printer, chain(first, entries), ignore_stacks, as_json)


def _entries(paths: list[str], encoding: str | None, wanted: str | None) -> Iterator[Entry]:
    from ...histories.phh.files import MOST_CHARACTERS, read_histories

    for index, path in enumerate(paths):
        file = TextFile(path, encoding)
        try:
            text = file.read(MOST_CHARACTERS)
        except OSError as error:
            if isinstance(error, BrokenPipeError):
                raise
            yield Entry(file.name, None, f"{file.name}: {error.strerror or error}")
            continue
        except UsageError:
            raise
        except ShowhandError as error:
            yield Entry(file.name, None, str(error))
            continue
        count, about = 0, text.count("starting_stacks") or 1
        for count, history in enumerate(read_histories(text), 1):
            if wanted is None or wanted.strip() == _name(history):
                yield Entry(file.name, history, "", (index + min(count / about, 1)) / len(paths))
        if not count:
            yield Entry(file.name, None, f"{file.name}: there is no hand in it")


def _name(history: "History") -> str | None:
    if history.name is not None:
        return history.name
    number = history.fields.get("hand")
    return None if number is None else str(number)


def _outcome(entry: Entry, ignore_stacks: bool) -> dict[str, Any]:
    history = entry.history
    members = {"file": entry.file, "hand": history and _name(history)}
    if history is None:
        return members | {"status": "bad", "error": entry.problem}
    try:
        payoffs = (history.replay() if ignore_stacks else history.verify()).payoffs
    except ShowhandError as error:
        return members | {"status": "bad", "error": f"{entry.file}: {error}"}
    status = "unfinished" if payoffs is None else "ok"
    return members | {"status": status, "scale": history.scale, "payoffs": payoffs}


def _check(printer: Printer, entries: Iterator[Entry], ignore_stacks: bool, as_json: bool) -> None:
    from ..render.progress import progress_bar

    counts: Counter[str] = Counter()
    problems = []
    try:
        with progress_bar(printer.words("replaying", "复盘中", "複盤中")) as advance:
            if as_json and printer.on_terminal:
                advance = None  # the lines themselves show the progress
            for entry in entries:
                outcome = _outcome(entry, ignore_stacks)
                counts[outcome["status"]] += 1
                if as_json:
                    printer.json(outcome)
                if "error" in outcome:
                    problems.append(outcome["error"])
                if advance and entry.done:
                    advance(entry.done)
    finally:  # after the bar, which they would tear, and also on Ctrl-C
        for problem in problems:
            output.report(problem)
    if not as_json:
        summary = printer.words(
            "{:,} hands: {:,} ok, {:,} unfinished, {:,} bad",
            "共 {:,} 手：{:,} 手正确，{:,} 手未完，{:,} 手有误",
            "共 {:,} 手：{:,} 手正確，{:,} 手未完，{:,} 手有誤",
        )
        printer.row(
            summary.format(counts.total(), counts["ok"], counts["unfinished"], counts["bad"])
        )
    if problems:
        raise typer.Exit(1)


def _tell(printer: Printer, entry: Entry, ignore_stacks: bool, as_json: bool) -> None:
    outcome, history = _outcome(entry, ignore_stacks), entry.history
    try:
        events = history.events() if history else None
    except ShowhandError:
        events = None  # the outcome has the reason
    if history and events is not None:
        fields = history.fields
        given = fields.get("players", [""] * len(fields["antes"]))
        names = [name or f"p{number}" for number, name in enumerate(given, 1)]
        outcome |= {"variant": fields["variant"], "players": names, "events": events}
        if not as_json:
            _narrate(printer, history, names, events)
    if as_json:
        printer.json(outcome)
    if "error" in outcome:
        raise ShowhandError(outcome["error"])


def _narrate(
    printer: Printer, history: "History", names: list[str], events: list[dict[str, Any]]
) -> None:
    from ...engine import game_descriptor
    from ...histories.amounts import UNKNOWN
    from ...text import Heading

    fields, table, name = history.fields, history.replay(), _name(history)
    narrator = game_descriptor(table.game)._narrator(
        table.game,
        printer.lang,
        names,
        printer.story_faces,
        lambda chips: _written(history.amount(chips)),
    )
    title = name and printer.words("hand {}", "第 {} 手", "第 {} 手").format(name)
    printer.row(printable(", ".join(filter(None, (fields.get("event"), title, fields["variant"])))))
    printer.row()
    for line in narrator.lines(events):
        printer.row(line if isinstance(line, Heading) else f"  {line}")
    printer.row()
    payoffs = history.payoffs()
    if payoffs is None:
        printer.row(
            printer.words("The hand is unfinished.", "这手牌还没打完。", "這手牌還沒打完。")
        )
    stacks = zip(fields["starting_stacks"], history.finishing_stacks(), strict=True)
    for seat, (before, after) in enumerate(stacks):
        before = f"{Decimal(before):,.{len(str(history.scale)) - 1}f}" if after != UNKNOWN else "?"
        gain = "" if payoffs is None else f" ({_written(payoffs[seat], '+')})"
        printer.labelled(printable(names[seat]), f"{before} -> {_written(after)}{gain}")


def _written(amount: int | Decimal, sign: str = "") -> str:
    number = Decimal(amount)
    return f"{number:{sign if number else ''},f}" if number.is_finite() else "?"

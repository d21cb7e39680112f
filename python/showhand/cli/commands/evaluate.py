"""`showhand eval`."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, TypeAlias

import typer

from ...cards import parse
from ...errors import CardError, ShowhandError
from .. import options
from ..input.handfiles import HandFile
from ..input.tables import Columns
from ..input.textfiles import TextFile
from ..options import UsageError
from ..render.output import Printer, report
from ..render.results import Cards, Results

Row: TypeAlias = tuple[int | None, Cards, Cards | None]  # its line, its hand and its own board

_BATCH = 128  # small enough to stay in the cache, and not to wake the garbage collector


def run(
    hands: Annotated[
        list[str] | None,
        typer.Argument(metavar="HAND|FILE", help="Hands, files, or - for standard input."),
    ] = None,
    files: Annotated[
        list[str] | None,
        typer.Option("--file", "-f", metavar="FILE", help="Text or CSV with a hand in each row."),
    ] = None,
    ranking: options.RankingName = "poker",
    option: options.RankingOptions = None,
    board: options.Board = None,
    notation: options.Notation = "default",
    columns: Annotated[
        str | None,
        typer.Option(
            "--columns",
            "-c",
            metavar="LIST",
            help="The columns that hold the hand: names or numbers, such as hole,flop or 2-6.",
        ),
    ] = None,
    board_columns: Annotated[
        str | None,
        typer.Option(
            "--board-columns", metavar="LIST", help="With --columns: those that hold the board."
        ),
    ] = None,
    delimiter: options.Delimiter = None,
    skip: options.Skip = None,
    encoding: options.Encoding = None,
    lang: options.Lang = "en",
    as_json: options.Json = False,
) -> None:
    """Name and score hands from arguments, files or a pipe.

    \b
    showhand eval As Ks Qs Js Ts
    showhand eval "As Ad" "7h 8h" --board "Ah 9h Th 2c 2d"
    showhand eval hands.csv --ranking zhajinhua --json
    """
    printer = Printer(lang)
    results = Results(options.read_ranking(ranking, option), printer)
    shared = options.read_board(board, notation)
    picked = None if columns is None else Columns.parse(columns)
    sources = _sources(hands or [], files or [], notation)
    paths = [source for source in sources if isinstance(source, str)]
    if picked and not paths:
        raise UsageError("--columns needs a file")
    if board_columns is not None and not picked:
        raise UsageError("--board-columns needs --columns")
    boards = None if board_columns is None else Columns.parse(board_columns, "--board-columns")

    def answers(rows: Sequence[Row], name: str = "") -> str:
        lines, cards, own_boards = zip(*rows, strict=True)
        each_board = [own or shared for own in own_boards]
        if not as_json:
            return "\n".join(results.lines(cards, each_board)) + "\n"
        found = zip(lines, results.members(cards, each_board), strict=True)
        return "".join([f'{{{name}"line": {line or "null"}, {rest}}}\n' for line, rest in found])

    def write_file(path: str) -> str | None:
        name = f'"file": {printer.to_json(path)}, ' if len(paths) > 1 else ""
        batch: list[Row] = []

        def write_batch() -> None:
            rows = batch.copy()
            batch.clear()
            _write(rows, partial(answers, name=name), file)

        file = TextFile(path, encoding, before_waiting=write_batch)
        table = HandFile(file, notation, picked, boards, delimiter, skip)
        if shared and table.has_boards:
            raise file.error(None, "it has a board column; leave out --board or use --columns")
        try:
            for row in table:
                batch.append(row)
                if len(batch) == _BATCH:
                    write_batch()
        finally:  # also the rows before a bad one
            write_batch()
        return table.note

    notes = []
    for number, source in enumerate(sources, 1):
        if isinstance(source, str):
            notes.append(write_file(source))
            continue
        try:
            sys.stdout.write(answers([(None, source, None)]))
        except CardError as error:
            raise CardError(f"hand {number}: {error}" if len(sources) > 1 else error) from None
    sys.stdout.flush()
    for note in filter(None, notes):  # last, so that a run that fails says only why
        report(note, "note")


def _write(rows: Sequence[Row], answers: Callable[[Sequence[Row]], str], file: TextFile) -> None:
    """Writes the answers up to the first hand that is refused, and names its line."""
    try:
        sys.stdout.write(answers(rows) if rows else "")
    except CardError:
        for row in rows:
            try:
                sys.stdout.write(answers([row]))
            except CardError as error:
                raise file.error(row[0], str(error)) from None


def _sources(arguments: Sequence[str], files: Sequence[str], notation: str) -> list[Cards | str]:
    """Hands and paths, in order."""
    if not arguments and not files:
        if sys.stdin is None or sys.stdin.isatty():
            raise UsageError("give a hand or a file, as in: showhand eval As Ks Qs Js Ts")
        return ["-"]
    sources = [_source(text, number, notation) for number, text in enumerate(arguments, 1)]
    singles = [source[0] for source in sources if isinstance(source, tuple) and len(source) == 1]
    if singles and len(singles) == len(sources):
        sources = [tuple(singles)]
    return [*sources, *files]


def _source(text: str, number: int, notation: str) -> Cards | str:
    try:
        return parse(text, notation)  # first, so that a stray file named "As" changes nothing
    except CardError as error:
        if text == "-" or os.path.exists(text):
            return text
        if os.path.splitext(text)[1][1:].isalnum() or os.sep in text:
            raise ShowhandError(f"{text}: there is no such file, and it is not a hand") from None
        raise CardError(f"argument {number}: {error}") from None

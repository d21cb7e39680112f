"""Answers each spot of a file, as a row of CSV or a line of JSON."""

import json
import os
from collections.abc import Callable, Iterator
from functools import partial
from typing import TextIO

from ..._checks import show
from ..._progress import Progress, stage
from ...odds import Equity
from ..input.questions import Method
from ..input.spotfiles import Row, SpotFile
from .sheets import row_writer

Answers = Iterator[tuple[Row, Equity]]

_FIGURES = ("equity", "win", "tie", "std_error")


def answer(spots: SpotFile, method: Method, progress: Progress, lines: int) -> Answers:
    """`lines` is the length of the file. Where that is 0, progress is that of each row."""
    for row in spots:
        part = stage(progress, (row.line - 1) / lines, row.line / lines) if lines else progress
        with spots.file.blamed(row.line):
            found = row.question.ask(method, part)
        yield row, found


def count_lines(path: str) -> int:
    """Near enough for a progress bar; 0 for what can be read only once."""
    if path == "-" or not os.path.isfile(path):
        return 0
    with open(path, "rb") as file:
        chunks = iter(partial(file.read, 2**20), b"")
        return 1 + sum(max(chunk.count(b"\n"), chunk.count(b"\r")) for chunk in chunks)


def write_csv(stream: TextIO, spots: SpotFile, answers: Answers) -> None:
    """Each row as it came, then each figure for every player's column, then `exact`."""
    header = spots.header
    added = [f"{header[seat]}_{figure}" for figure in _FIGURES for seat in spots.players]
    added.append("exact")
    if taken := sorted(set(added) & set(header), key=added.index):
        raise spots.file.error(
            spots.table.header_line,
            f"the results need the name of the column {show(taken[0])}; rename or remove it",
        )
    write, heading = row_writer(stream), header + added
    for row, found in answers:
        if heading:  # not before, so that a file that fails at once writes nothing
            write(heading)
            heading = []
        for figure in _FIGURES:
            by_seat = dict(zip(row.seats, getattr(found, figure), strict=True))
            row.cells.extend(f"{by_seat[s]:.8f}" if s in by_seat else "" for s in spots.players)
        write([*row.cells, str(found.exact).lower()])


def write_json(stream: TextIO, spots: SpotFile, answers: Answers) -> None:
    encode: Callable[[object], str] = json.JSONEncoder(
        ensure_ascii=stream.isatty() or stream.encoding.lower() != "utf-8"
    ).encode
    header = spots.header
    first = {name: index for index, name in reversed(list(enumerate(header)))}
    keys = [
        name if name and first[name] == index else f"{name}#{index + 1}"
        for index, name in enumerate(header)
    ]
    for row, found in answers:
        members = row.question.members([keys[seat] for seat in row.seats], found)
        cells = dict(zip(keys, row.cells, strict=True))
        stream.write(encode({"line": row.line, **members, "columns": cells}) + "\n")

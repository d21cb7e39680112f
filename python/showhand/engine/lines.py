"""The frame of everything that the engine saves: JSON Lines, each with a running check value.

The check finds damage and careless edits, and names the line. It is no signature: anyone can
work it out again.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any, TypeAlias

from .. import _checks
from .._checks import show
from ..errors import RecordError, ShowhandError

Line: TypeAlias = dict[str, Any]

VERSION = 1
MOST_CHARACTERS = 2**26  # over a million actions

_MORE = "there is more after the end of the record, which does not continue it"
_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


class Chain:
    """Writes a file in pieces. Each closes with an end line; the next goes on from before it."""

    def __init__(self, kind: str, header: Line) -> None:
        self._rows: list[str] = []
        self._check, self._characters = "", 0
        self.extend([{"format": kind, "version": VERSION, **header}])

    def __len__(self) -> int:
        """Without the header."""
        return len(self._rows) - 1

    def extend(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self._check, row = _checked_row(self._check, line)
            self._rows.append(row)
            self._characters += len(row)

    def text(self, since: int | None = None) -> str:
        """All of it, or what follows a text that had the header and `since` lines."""
        _, end = _checked_row(self._check, {"end": True})
        pieces = 1 if since is None else len(self._rows)  # at most
        if self._characters + pieces * len(end) > MOST_CHARACTERS:
            raise RecordError(
                f"a record has at most {MOST_CHARACTERS} characters, "
                f"and this one of {len(self._rows) + 1:,} lines could not be loaded again"
            )
        rows = self._rows if since is None else self._rows[since + 1 :]
        return "".join(rows) + end if rows else ""


def write_lines(kind: str, header: Line, body: Iterable[Line]) -> str:
    chain = Chain(kind, header)
    chain.extend(body)
    return chain.text()


def _checked_row(previous: str, line: Line) -> tuple[str, str]:
    check = _next_check(previous, line)
    return check, json.dumps({**line, "check": check}) + "\n"


def read_lines(kind: str, given: object) -> list[tuple[int, Line]]:
    """The header and the body, each line with its number."""
    text = _checks.text_of("a record", given)
    if len(text) > MOST_CHARACTERS:
        raise RecordError(f"a record has at most {MOST_CHARACTERS} characters")
    check = before = ""
    lines: list[tuple[int, Line]] = []
    rows = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for number, row in enumerate(rows, 1):
        if not row.strip():
            continue
        with at_line(number):
            if appended := bool(lines) and "end" in lines[-1][1]:
                check = before
                lines.pop()
            line = _read_object(row, appended)
            if not lines:
                _check_header(kind, line)
            claimed = line.pop("check", None)
            before, check = check, _next_check(check, line)
            if claimed != check:
                raise RecordError(
                    _MORE if appended else "it was edited, or a line before it is missing"
                )
        lines.append((number, line))
    if len(lines) < 2 or "end" not in lines[-1][1]:
        raise RecordError(f"line {lines[-1][0] + 1 if lines else 1}: the record is cut off")
    return lines[:-1]


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Whatever a line's content makes go wrong becomes a RecordError that names it."""
    try:
        yield
    except (ShowhandError, TypeError) as error:
        raise RecordError(f"line {number}: {error}") from None
    except KeyError as error:
        raise RecordError(f"line {number}: it lacks {error}") from None
    except RecursionError:
        raise RecordError(f"line {number}: it is nested too deeply") from None


def _read_object(row: str, appended: bool) -> Line:
    try:
        line = json.loads(row)
    except ValueError:
        problem = f"{show(row)} is cut off or is not JSON"
        raise RecordError(f"{_MORE}: {problem}" if appended else problem) from None
    if not isinstance(line, dict):
        raise RecordError(f"{show(row)} is not a JSON object")
    return line


def _check_header(kind: str, header: Line) -> None:
    if header.get("format") != kind:
        raise RecordError(f"the format is {show(header.get('format'))}, not {kind!r}")
    version = header.get("version")
    if type(version) is not int or version != VERSION:
        newer = "; upgrade showhand" if type(version) is int and version > VERSION else ""
        raise RecordError(
            f"the version is {show(version)}, and this showhand reads {VERSION}{newer}"
        )


def _next_check(previous: str, line: Line) -> str:
    return sha256((previous + _canonical(line)).encode()).hexdigest()[:8]

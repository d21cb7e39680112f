"""Files and folders of hands in any format, read a piece at a time."""

import io
import os
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from .. import _checks
from .._decoding import decode
from ..errors import RecordError
from .history import History
from .phh import sections
from .phh.files import MOST_CHARACTERS
from .rooms import readers

_PHH_SUFFIXES = (".phh", ".phhs")
_SUFFIXES = (".txt", *_PHH_SUFFIXES)
_PIECE = 2**15
_HEADLESS = "this hand has no first line of a known room"
_PHH = re.compile(r"""^[ \t]*["']?(?:variant|starting_stacks)["']?[ \t]*=""", re.MULTILINE)
_PHH_HAND = re.compile(r"\n(?=\[[\w-]+\]\n\w+ ?=)")


def load(path: str | os.PathLike[str]) -> Iterator[History]:
    """The hands of a file, or of the .txt, .phh and .phhs files under a folder, one by one.

    A hand or a file that cannot be read keeps its place, as a History with an `error`.
    """
    if not isinstance(path, str | os.PathLike):
        raise _checks.wrong_type("path", "a text or a path", path)
    os.stat(path)  # a wrong path raises now, and not at the first hand
    return _folder(Path(path)) if os.path.isdir(path) else _file(os.fspath(path))


def _folder(folder: Path) -> Iterator[History]:
    for path in sorted(folder.iterdir()):
        try:
            if path.name.startswith("."):
                continue
            if path.is_dir() and not path.is_symlink():
                yield from _folder(path)
            elif path.suffix.lower() in _SUFFIXES and path.is_file():
                yield from (hand for hand in _file(str(path)) if hand._error != readers.SUMMARY)
        except OSError as error:
            yield History._unread(str(path), 1, error.strerror or str(error))


def _file(path: str) -> Iterator[History]:
    failures: list[History] = []
    pieces, head = _text(path, failures), ""
    while len(head) < _PIECE and (piece := next(pieces, None)) is not None:
        head += piece
    is_phh = not readers.is_hand(head) and (
        (path.lower().endswith(_PHH_SUFFIXES) or _PHH.search(head)) and not readers.starts(head)
    )
    read = _phh if is_phh else _rooms
    if head.strip():
        yield from read(path, chain([head], pieces))
    yield from failures


def _text(path: str, failures: list[History]) -> Iterator[str]:
    """The text up to the first bad byte, for which `failures` gets a hand."""
    line, encoding = 1, "utf-8"
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    with open(path, "rb") as file:
        try:
            chunks = iter(lambda: file.read(_PIECE), b"")
            for piece, encoding in decode(chunks, western=True):  # noqa: B007
                text = newlines.decode(piece)
                line += text.count("\n")
                yield text
        except UnicodeError:
            name = encoding.removesuffix("-sig").upper()
            failures.append(History._unread(path, line, f"this is not {name} text"))


def _rooms(path: str, pieces: Iterator[str]) -> Iterator[History]:
    try:
        yield from _room_hands(path, pieces)
    except readers.Endless as endless:
        yield History._unread(path, endless.args[0], endless.problem)


def _room_hands(path: str, pieces: Iterator[str]) -> Iterator[History]:
    preamble, found = "", False
    for line, text in readers.cut(piece.replace("\xa0", " ") for piece in pieces):
        if readers.is_hand(text):
            found, strays = True, readers.strays(text)
            own = text[: strays[0]] if strays else text
            yield History._of_room(path, line, own, *readers.read(own))
            for at in strays:
                yield History._unread(path, line + text.count("\n", 0, at), _HEADLESS)
        else:
            preamble = text
            if text.count("\nSeat ") > 1 and not readers.foreign(text):
                found = True
                yield History._unread(path, 1, _HEADLESS)
    if not found:
        unknown = "this is neither PHH nor a hand history of PokerStars, GGPoker, Winamax or 888"
        yield History._unread(path, 1, readers.foreign(preamble) or unknown)


def _phh(path: str, pieces: Iterator[str]) -> Iterator[History]:
    before = 0
    for text in _phh_batches(pieces):
        try:
            for section in sections.hands(text):
                section.line += before
                yield object.__new__(History)._open(section, path)
        except RecordError as error:
            yield History._unread(path, before + 1, str(error))
        before += text.count("\n")


def _phh_batches(pieces: Iterator[str]) -> Iterator[str]:
    """Whole hands. No cut is made in a .phh, or where a text of many lines may be open."""
    text, single = "", None
    for piece in pieces:
        searched, text = max(len(text) - 100, 0), text + piece
        cuts = [found.end() for found in _PHH_HAND.finditer(text, searched)]
        if cuts and single is None:
            single = bool(_PHH.search(text, 0, cuts[0])) and not re.search(
                r"(?m)^\[", text[: cuts[0]]
            )
        if len(text) > MOST_CHARACTERS:
            break
        if cuts and not single:
            batch = text[: cuts[-1]]
            if batch.count("'''") % 2 == batch.count('"""') % 2 == 0 and _PHH.search(batch):
                yield batch
                text = text[cuts[-1] :]
    yield text

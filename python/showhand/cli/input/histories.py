"""Reads the hand histories that a command is given: PHH, rooms' text and folders."""

import os
import re
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from ...errors import ShowhandError
from ...histories import History, loading
from ...histories.phh.files import MOST_CHARACTERS, read_histories
from ...histories.rooms import cutting, readers
from ...text import printable
from ..options import UsageError
from .textfiles import TextFile

LEGACY = "read as Windows-1252; if names look wrong, give --encoding: {}"

_MOST_NAMED = 10
_NO_COMMENT = re.compile(r"^[ \t]*[^#\s]", re.MULTILINE)
_TOML = re.compile(r"""^[ \t]*["']?[\w-]+["']?[ \t]*=[ \t]*["'\[\d]""", re.MULTILINE)


class Entry(NamedTuple):
    file: str
    history: History | None
    """None if the file gave no hands, for the reason in `problem`."""
    problem: str = ""
    done: float = 0
    """The share of all the work that comes before it."""

    def blame(self, error: Exception) -> str:
        """The error of its history, with the file named once."""
        return str(error) if self.history and self.history._path else f"{self.file}: {error}"


class Source:
    """One argument. It is read once, so it may be a pipe."""

    def __init__(self, path: str, encoding: str | None) -> None:
        self.file = TextFile(path, encoding, legacy=loading.legacy_of(path))
        self._loader = loading.Loader(encoding)
        self._path = path
        self.is_folder = path != "-" and os.path.isdir(path)
        self._is_file = path != "-" and os.path.isfile(path)

    @cached_property
    def kind(self) -> Literal["rooms", "phh_or_records", "other"]:
        """A folder or an archive counts as rooms. What might be broken PHH is PHH."""
        if self.is_folder or (self._is_file and self._path.lower().endswith(loading._ARCHIVES)):
            return "rooms"
        # A look of its own, or each of thousands of files would stay open until its turn.
        head = (copy(self.file) if self._is_file else self.file).head()
        if head.lstrip().startswith("{") or loading._PHH.search(head):
            return "phh_or_records"
        if cutting.starts(head):
            return "rooms"
        named = self._path.lower().endswith(loading._PHH_SUFFIXES)
        might_be = named or _TOML.search(head) or not _NO_COMMENT.search(head)
        return "phh_or_records" if might_be and not readers.foreign(head) else "other"

    def hands(self) -> Iterator[tuple[History, float]]:
        """Each with roughly the share of the source before it."""
        if self.kind == "phh_or_records":
            text = self.file.read(MOST_CHARACTERS)
            about = text.count("starting_stacks") or 1
            for count, history in enumerate(read_histories(text), 1):
                yield history, min(count / about, 1)
            return
        size, read = self._size(), 0
        if self.is_folder or self._is_file:
            histories = self._loader.hands(self._path)
        else:
            histories = loading._rooms(self.file.name, self.file.blocks())
        for history in histories:
            read += len(history._section.body)
            yield history, min(read / size, 1) if size else 0

    def _size(self) -> int:
        """In bytes; 0 for a pipe."""
        files = Path(self._path).rglob("*") if self.is_folder else [self._path] * self._is_file
        return sum(os.path.getsize(file) for file in files if os.path.isfile(file))


def entries(sources: Sequence[Source]) -> Iterator[Entry]:
    """Every hand, and an entry in place of each file that fails or has none."""
    for index, source in enumerate(sources):
        name, history = source.file.name, None
        try:
            for history, done in source.hands():
                yield Entry(history._path or name, history, "", (index + done) / len(sources))
            if history is None:
                yield Entry(name, None, f"{name}: there is no hand in it")
        except BrokenPipeError:
            raise
        except OSError as error:
            yield Entry(name, None, f"{name}: {error.strerror or error}")
        except ShowhandError as error:
            yield Entry(name, None, str(error))


def legacy_note(sources: Sequence[Source], form: str = LEGACY) -> str:
    """Names the files whose encoding was a guess, if there are any."""
    names = [name for source in sources for name in source._loader.legacy]
    names += [source.file.name for source in sources if source.file.is_legacy]
    more = f" (+{len(names) - _MOST_NAMED:,})" if len(names) > _MOST_NAMED else ""
    return form.format(printable(", ".join(names[:_MOST_NAMED])) + more) if names else ""


def check_apart(option: str, target: str, paths: Sequence[str]) -> None:
    """Refuses to write over a file that is being read, or to one that the next run would read."""
    written = Path(os.path.realpath(target))
    for path in paths:
        read = Path(os.path.realpath(path))
        if written == read:
            raise UsageError(f"{option} {target} would replace the hands that are being read")
        if written.is_relative_to(read) and written.suffix.lower() in loading._SUFFIXES:
            raise UsageError(f"{option} {target} would be read with {path}; put it elsewhere")

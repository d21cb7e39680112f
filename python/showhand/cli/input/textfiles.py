"""Reads users' text files as they arrive, in constant memory."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import chain
from typing import TypeAlias, cast

from ..._charsets import codec, decode
from ...errors import ShowhandError
from ..options import as_usage

Line: TypeAlias = tuple[int, str]  # its number, from 1, and its text without the line end

MOST_LINE_CHARACTERS = 100_000

_CHUNK = 2**16
_DOS_END = "\x1a"
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or a zip archive; save it as CSV",
    b"\xd0\xcf\x11\xe0": "a spreadsheet; save it as CSV",
    b"\x1f\x8b": "compressed; unpack it first",
}


class TextFile:
    """A file, or standard input for "-". A byte-order mark overrules `encoding`.

    `before_waiting` is called before each further read, when all lines so far have been taken.
    `has_option` says whether the command has --encoding, for errors to suggest. Read it only once.
    `legacy` is what the format's writers use besides Unicode.
    """

    def __init__(
        self,
        path: str,
        encoding: str | None = None,
        before_waiting: Callable[[], None] = lambda: None,
        *,
        has_option: bool = True,
        legacy: str = "gb18030",
    ) -> None:
        self._before_waiting = before_waiting
        self.name = "standard input" if path == "-" else path
        self._path = path
        with as_usage("--"):
            self._given = None if encoding is None else codec(encoding)
        self._legacy = legacy
        self._encoding = self._given or "utf-8"
        self._has_option = has_option
        self._begun: Iterator[str] | None = None
        self._head: str | None = None

    @property
    def is_plain_utf8(self) -> bool:
        """Whether what was read so far is UTF-8 with no byte-order mark."""
        return self._encoding == "utf-8"

    @property
    def is_legacy(self) -> bool:
        """Whether it was taken to be in the legacy encoding."""
        return not (self._given or self._encoding.startswith("utf"))

    def error(self, line: int | None, message: str) -> ShowhandError:
        place = self.name if line is None else f"{self.name}, line {line}"
        if self.is_legacy and self._has_option:
            message += f" (read as {self._legacy.upper()}; for another encoding use --encoding)"
        return ShowhandError(f"{place}: {message}")

    @contextmanager
    def blamed(self, line: int | None = None) -> Iterator[None]:
        """An error in this block is given this file's name."""
        try:
            yield
        except ShowhandError as error:
            raise self.error(line, str(error)) from None

    def lines(self, most: int = MOST_LINE_CHARACTERS) -> Iterator[Line]:
        """The lines, whether they end in LF, CRLF or CR, each of at most `most` characters."""
        number, size = 1, 0
        begun: list[str] = []  # joined only once, or a long line would take quadratic time
        for block in self.blocks():
            *whole, rest = block.split("\n")
            if whole:
                whole[0], begun, size = "".join([*begun, whole[0]]), [], 0
            if max(map(len, whole), default=0) > most:  # stop short of that line
                first = next(i for i, line in enumerate(whole) if len(line) > most)
                whole, rest = whole[:first], whole[first]
            yield from enumerate(whole, number)
            begun.append(rest)
            number, size = number + len(whole), size + len(rest)
            if size > most:
                raise self.error(number, f"a line has at most {most:,} characters")
        if rest := "".join(begun).removesuffix(_DOS_END):
            yield number, rest

    def read(self, most: int) -> str:
        """The whole text, which may have up to `most` characters."""
        blocks, size = [], 0
        for block in self.blocks():
            if (size := size + len(block)) > most:
                raise self.error(None, f"the file may have at most {most:,} characters")
            blocks.append(block)
        return "".join(blocks).removesuffix(_DOS_END)

    def head(self) -> str:
        """The start of the text. It takes nothing from the file, and leaves any error for later."""
        if self._head is None:
            seen, blocks = "", self._normalised()
            try:
                for block in blocks:
                    if len(seen := seen + block) > MOST_LINE_CHARACTERS:
                        break
            except (OSError, ShowhandError) as error:
                blocks = _failing(error)
            self._head, self._begun = seen, chain([seen], blocks)
        return self._head

    def starts_with(self, start: str) -> bool:
        """Whether that character is the first that is not blank."""
        return self.head().lstrip().startswith(start)

    def blocks(self) -> Iterator[str]:
        begun, self._begun, self._head = self._begun, None, None
        return begun or self._normalised()

    def _normalised(self) -> Iterator[str]:
        """The text in pieces, with LF for every line end."""
        ends = io.IncrementalNewlineDecoder(None, translate=True)
        number = 1
        try:
            for text, encoding in decode(self._checked_chunks(), self._given, self._legacy):
                self._encoding = encoding
                # Files that were joined have a byte-order mark in the middle too.
                yield (block := ends.decode(text.replace("\ufeff", "")))
                number += block.count("\n")
        except UnicodeError as error:
            number += ends.decode("", final=True).count("\n")
            message = f"this is not {self._encoding.removesuffix('-sig').upper()} text"
            if isinstance(error, UnicodeDecodeError):
                message += f" (byte 0x{error.object[error.start]:02X})"
            if self._has_option:
                message += "; name the encoding with --encoding, such as gb18030, big5 or cp1252"
            raise ShowhandError(f"{self.name}, line {number}: {message}") from None
        yield ends.decode("", final=True)

    def _chunks(self) -> Iterator[bytes]:
        if self._path == "-" and sys.stdin is None:
            raise self.error(None, "it is closed")
        with nullcontext(sys.stdin.buffer) if self._path == "-" else open(self._path, "rb") as file:
            while chunk := cast(io.BufferedReader, file).read1(_CHUNK):
                yield chunk
                self._before_waiting()
                sys.stdout.flush()  # the writer may be waiting for the answers so far

    def _checked_chunks(self) -> Iterator[bytes]:
        chunks = self._chunks()
        first = next(chunks, b"")
        for start, kind in _NOT_TEXT.items():
            if first.startswith(start):
                raise self.error(None, f"this is not text but {kind}")
        return chain([first], chunks)


def _failing(error: Exception) -> Iterator[str]:
    yield ""
    raise error

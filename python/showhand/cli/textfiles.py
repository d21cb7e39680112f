"""Decodes users' text files as they arrive, in constant memory."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from itertools import chain
from typing import TypeAlias, cast

from .._checks import show
from ..errors import ShowhandError
from .options import UsageError

Line: TypeAlias = tuple[int, str]  # its number, from 1, and its text without the line end

MOST_LINE_CHARACTERS = 100_000

_CHUNK = 2**16
_DOS_END = "\x1a"
_MARKS = (  # UTF-32's little-endian mark starts with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or a zip archive; save it as CSV",
    b"\xd0\xcf\x11\xe0": "a spreadsheet; save it as CSV",
    b"\x1f\x8b": "compressed; unpack it first",
}


class TextFile:
    """A file, or standard input for "-". A byte-order mark overrules `encoding`.

    `before_waiting` is called before each further read, when all lines so far have been taken.
    `has_option` says whether the command has --encoding, for errors to suggest. Read it only once.
    """

    def __init__(
        self,
        path: str,
        encoding: str | None = None,
        before_waiting: Callable[[], None] = lambda: None,
        *,
        has_option: bool = True,
    ) -> None:
        self._before_waiting = before_waiting
        self.name = "standard input" if path == "-" else path
        self._path = path
        self._given = None if encoding is None else _codec(encoding)
        self._encoding = self._given
        self._marked = False
        self._has_option = has_option
        self._begun: Iterator[str] | None = None

    @property
    def is_plain_utf8(self) -> bool:
        """Whether what was read so far is UTF-8 with no byte-order mark."""
        return not self._marked and self._encoding in (None, "utf-8")

    def error(self, line: int | None, message: str) -> ShowhandError:
        place = self.name if line is None else f"{self.name}, line {line}"
        if self._encoding == "gb18030" and not self._given and self._has_option:
            message += " (read as GB18030; for another encoding, such as big5, use --encoding)"
        return ShowhandError(f"{place}: {message}")

    def lines(self, most: int = MOST_LINE_CHARACTERS) -> Iterator[Line]:
        """The lines, whether they end in LF, CRLF or CR, each of at most `most` characters."""
        number, size = 1, 0
        begun: list[str] = []  # joined only once, or a long line would take quadratic time
        for block in self._blocks():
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
        for block in self._blocks():
            if (size := size + len(block)) > most:
                raise self.error(None, f"the file may have at most {most:,} characters")
            blocks.append(block)
        return "".join(blocks).removesuffix(_DOS_END)

    def starts_with(self, start: str) -> bool:
        """Whether that character is the first that is not blank. It takes nothing from the file."""
        seen, blocks = "", self._blocks()
        for block in blocks:
            seen += block
            if seen.strip() or len(seen) > MOST_LINE_CHARACTERS:
                break
        self._begun = chain([seen], blocks)
        return seen.lstrip().startswith(start)

    def _blocks(self) -> Iterator[str]:
        begun, self._begun = self._begun, None
        return begun or self._normalised()

    def _normalised(self) -> Iterator[str]:
        """The text in pieces, with LF for every line end."""
        ends = io.IncrementalNewlineDecoder(None, translate=True)
        number = 1
        try:
            for text in self._texts():
                # Files that were joined have a byte-order mark in the middle too.
                yield (block := ends.decode(text.replace("\ufeff", "")))
                number += block.count("\n")
        except UnicodeError:
            number += ends.decode("", final=True).count("\n")
            tried = self._given or "UTF-8, UTF-16 or GB18030"
            advice = "; name the encoding with --encoding, such as big5 or cp1252"
            raise ShowhandError(
                f"{self.name}, line {number}: this is not {tried} text{advice * self._has_option}"
            ) from None
        yield ends.decode("", final=True)

    def _chunks(self) -> Iterator[bytes]:
        if self._path == "-" and sys.stdin is None:
            raise self.error(None, "it is closed")
        with nullcontext(sys.stdin.buffer) if self._path == "-" else open(self._path, "rb") as file:
            while chunk := cast(io.BufferedReader, file).read1(_CHUNK):
                yield chunk
                self._before_waiting()
                sys.stdout.flush()  # the writer may be waiting for the answers so far

    def _texts(self) -> Iterator[str]:
        chunks = self._chunks()
        data = _with_line_end(b"", chunks)
        for start, kind in _NOT_TEXT.items():
            if data.startswith(start):
                raise self.error(None, f"this is not text but {kind}")
        marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
        if not marked and self._given in (None, "utf-16"):
            marked = _unmarked_utf16(data)
        self._marked = bool(marked)
        encoding = marked or self._given
        while encoding is None:  # ASCII reads alike in all the rest, so the choice can wait
            if data.isascii():
                yield data.decode("ascii")
                if not (data := next(chunks, b"")):
                    return
            else:
                data = _with_line_end(data, chunks)
                encoding = max(("utf-8", "gb18030"), key=lambda name: _readable(data, name))
        self._encoding = encoding
        decoder = codecs.getincrementaldecoder(encoding)()
        for chunk in chain([data], chunks):
            state = decoder.getstate()
            try:
                yield decoder.decode(chunk)
            except UnicodeError:  # again, slowly, to give all the text before the bad byte
                decoder.setstate(state)
                yield from (decoder.decode(bytes([byte])) for byte in chunk)
                raise
        yield decoder.decode(b"", final=True)


def _codec(name: str) -> str:
    try:
        "".encode(name)  # also refuses codecs that are not for text, such as base64
        codec = codecs.lookup(name).name
    except (LookupError, ValueError):
        raise UsageError(
            f"--encoding {show(name)} is unknown; try utf-8, gb18030 or big5"
        ) from None
    # What Windows saves under these names has more characters than the standards.
    return {"big5": "cp950", "gb2312": "gb18030", "gbk": "gb18030"}.get(codec, codec)


def _with_line_end(data: bytes, chunks: Iterator[bytes]) -> bytes:
    """Adds chunks until there is enough to judge the encoding by: a pipe may give single bytes."""
    while len(data) < _CHUNK and not _ends_a_line(data) and (more := next(chunks, b"")):
        data += more
    return data


def _ends_a_line(data: bytes) -> bool:
    halfway = len(data) % 2 and (len(data) == 1 or 0 in data)  # through a unit of UTF-16
    return not halfway and data.rstrip(b"\0").endswith((b"\n", b"\r"))


def _unmarked_utf16(data: bytes) -> str | None:
    """Only UTF-16 has many zero bytes. Line ends show its byte order, or else the zeros do."""
    if data.count(0) <= max(1, len(data) // 50):
        return None

    def evidence(name: str) -> tuple[int, int]:
        text = data.decode(name, "ignore")
        return text.count("\n") + text.count("\r"), sum(map(str.isascii, text))

    return max(("utf-16-le", "utf-16-be"), key=evidence)


def _readable(data: bytes, encoding: str) -> int:
    """How many lines of `data` decode."""
    try:
        codecs.getincrementaldecoder(encoding)().decode(data)
    except UnicodeDecodeError as error:
        return data.count(b"\n", 0, error.start)
    return len(data)

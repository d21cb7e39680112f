"""Turns bytes into text as they arrive, in constant memory."""

import codecs
import math
from collections.abc import Iterable, Iterator
from itertools import chain

_SAMPLE = 2**16
_ASCII = bytes(range(0x80))
_WORD = bytes(range(0x30, 0x100))  # no other byte is ever part of a longer character of GB18030


def decode(
    chunks: Iterable[bytes], encoding: str | None = None, *, western: bool = False
) -> Iterator[tuple[str, str]]:
    """The text in pieces, each with the name of its codec. A byte-order mark overrules `encoding`.

    A bad byte raises UnicodeError once all the text before it has been given. With `western`, the
    text may also be in Windows-1252.
    """
    chunks = iter(chunks)
    data = _to_line_end(b"", chunks)
    if marked := _marked(data):
        encoding = marked
    elif encoding in (None, "utf-16"):
        encoding = _unmarked_utf16(data) or encoding
    while encoding is None:  # ASCII reads alike in UTF-8 and GB18030, so the choice can wait
        if data.isascii():
            yield data.decode("ascii"), "utf-8"
            if (more := next(chunks, None)) is None:
                return
            data = more
        else:
            start = len(data) - len(data.lstrip(_ASCII))
            data = data[:start] + _to_line_end(data[start:], chunks)
            encoding = _detected(data[start:], western)
    decoder = codecs.getincrementaldecoder(encoding)()
    yield "", encoding  # so that an error at the first byte can name the codec
    for chunk in chain([data], chunks):
        state = decoder.getstate()
        try:
            yield decoder.decode(chunk), encoding
        except UnicodeError:  # again, slowly, to give all the text before the bad byte
            decoder.setstate(state)
            yield from ((decoder.decode(bytes([byte])), encoding) for byte in chunk)
            raise
    yield decoder.decode(b"", final=True), encoding


def _marked(data: bytes) -> str | None:
    if data[:4].isascii():  # which spares most files the import
        return None
    from charset_normalizer.utils import identify_sig_or_bom

    name, _ = identify_sig_or_bom(data)
    return name and codecs.lookup("utf-8-sig" if name == "utf_8" else name).name


def _unmarked_utf16(data: bytes) -> str | None:
    """The library gets the byte order of rows of cards wrong; where the zeros lie shows it."""
    if data.count(0) <= max(1, len(data) // 50):
        return None
    return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"


def _detected(data: bytes, western: bool) -> str:
    from charset_normalizer import from_bytes

    # The library's scores are for prose: by them "A♠K♠" is not text, and "Иван" is Chinese.
    # So none is too bad, and UTF-8 gives way only where GB18030 alone fits.
    matches = from_bytes(
        data if len(data) < _SAMPLE else data.rstrip(_WORD) or data,  # its last word may be cut
        cp_isolation=["utf_8", "gb18030", *["cp1252"] * western],
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    fits = [match.encoding for match in matches]
    return "utf-8" if not fits or "utf_8" in fits else fits[0]


def _to_line_end(data: bytes, chunks: Iterator[bytes]) -> bytes:
    """Adds chunks until there is enough to judge the encoding by: a pipe may give single bytes."""
    while len(data) < _SAMPLE and not _ends_a_line(data):
        if (more := next(chunks, None)) is None:
            break
        data += more
    return data


def _ends_a_line(data: bytes) -> bool:
    halfway = len(data) % 2 and (len(data) == 1 or 0 in data)  # through a unit of UTF-16
    return not halfway and data.rstrip(b"\0").endswith((b"\n", b"\r"))

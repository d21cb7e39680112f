"""Turns bytes into text as they arrive, in constant memory."""

import codecs
from collections.abc import Iterable, Iterator

from ._checks import show
from .errors import ShowhandError

_HIGH = bytes(range(0x80, 0xFE))
# What Windows saves under these names: more characters than the standards, and its own byte order.
_WINDOWS = {"big5": "cp950", "gb2312": "gb18030", "gbk": "gb18030", "utf-16": "utf-16-le"}


def codec(name: str) -> str:
    try:
        "".encode(name)  # also refuses codecs that are not for text, such as base64
    except (LookupError, ValueError):
        raise ShowhandError(f"encoding {show(name)} is unknown; try utf-8 or gb18030") from None
    return _WINDOWS.get(name := codecs.lookup(name).name, name)


def decode(
    chunks: Iterable[bytes], encoding: str | None = None, legacy: str = "utf-8"
) -> Iterator[tuple[str, str]]:
    """The text in pieces, each with the name of its codec.

    That is the byte-order mark's, or `encoding`, or UTF-8 if it fits, or else `legacy`.
    A bad byte raises UnicodeError once all the text before it has been given.
    """
    name, settled = encoding or "utf-8", False
    decoder = codecs.getincrementaldecoder(name)()
    for chunk in chunks:
        if not settled and (settled := not chunk.isascii()):
            from charset_normalizer import from_bytes

            sample = chunk.rstrip(_HIGH)  # its last character may be cut
            found = from_bytes(
                sample + bytes(-len(sample) % 4),
                cp_isolation=["utf-8", "utf-16", "utf-32", legacy],
                chunk_size=0,  # no scores: they are for prose, and take "A♠K♠" for Chinese
                preemptive_behaviour=False,
            ).best()
            if found and (found.bom or not encoding):
                name = codecs.lookup(found.encoding).name
                name += "-sig" if found.bom and name == "utf-8" else ""
                decoder = codecs.getincrementaldecoder(name)()
        state = decoder.getstate()
        try:
            yield decoder.decode(chunk), name
        except UnicodeError:  # again, slowly, to give all the text before the bad byte
            decoder.setstate(state)
            yield from ((decoder.decode(bytes([byte])), name) for byte in chunk)
            raise
    yield decoder.decode(b"", final=True), name

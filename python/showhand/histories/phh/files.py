"""Texts and files of one hand (.phh) or many (.phhs)."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from ... import _checks
from ..._charsets import decode
from ..._files import replacing
from ...errors import RecordError
from ..history import History, each_history
from . import sections, toml

MOST_CHARACTERS = 2**28
MOST_HANDS = 2**21


def loads(text: str | bytes) -> list[History]:
    """The hands of a .phh or a .phhs, as a text or its UTF-8 bytes.

    A broken hand of a .phhs keeps its place, and raises when it is replayed. A broken .phh raises.
    """
    text = _checks.text_of("a history", text)
    if len(text) > MOST_CHARACTERS:
        raise RecordError(f"a file of hands has at most {MOST_CHARACTERS:,} characters")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    if text.count("\n[") + text.startswith("[") > MOST_HANDS:
        raise RecordError(f"a file has at most {MOST_HANDS:,} hands")
    histories = list(map(History._read, sections.hands(text)))
    if len(histories) == 1 and histories[0].name is None and (error := histories[0].error):
        raise error
    return histories


def load(path: str | os.PathLike[str]) -> list[History]:
    """`loads` of a file in UTF-8, or in UTF-16 with its byte-order mark."""
    pieces, encoding = [], "utf-8"
    try:
        with Path(path).open("rb") as file:
            for piece, encoding in decode(_chunks(file)):  # noqa: B007
                pieces.append(piece)
        text = "".join(pieces)
        pieces.clear()
        return loads(text)
    except UnicodeError:
        line = 1 + sum(piece.count("\n") for piece in pieces)
        name = encoding.removesuffix("-sig").upper()
        raise RecordError(f"{os.fspath(path)}, line {line}: this is not {name} text") from None
    except RecordError as error:
        raise RecordError(f"{os.fspath(path)}: {error}") from None


def _chunks(file: BinaryIO) -> Iterator[bytes]:
    size = 0
    while chunk := file.read(2**16):
        if (size := size + len(chunk)) > MOST_CHARACTERS:
            raise RecordError(f"a file of hands has at most {MOST_CHARACTERS:,} bytes")
        yield chunk


def dumps(histories: History | Iterable[History]) -> str:
    """One History as a .phh, or any number as a .phhs. Hands that were read keep their text.

    Tables keep their names if all have one and all differ, and are otherwise numbered from 1.
    """
    if isinstance(histories, History):
        return histories._text()
    hands = _listed(histories)
    names = [hand.name for hand in hands]
    if None in names or len(set(names)) < len(names):
        names = [str(number) for number in range(1, len(hands) + 1)]
    named = zip(names, hands, strict=True)
    tables = (f"[{toml.write_key(name)}]\n{hand._text()}" for name, hand in named)
    return toml.joined("\n", tables, MOST_CHARACTERS, "a file of hands")


def dump(histories: History | Iterable[History], path: str | os.PathLike[str]) -> None:
    """Replaces the file, or on any failure leaves it alone. A .phh or .phhs gets that form."""
    hands = _listed(histories)
    suffix = Path(path).suffix.lower()
    if suffix == ".phh" and len(hands) != 1:
        raise RecordError(f"a .phh holds one hand, not {len(hands)}; name the file .phhs")
    single = suffix == ".phh" or (suffix != ".phhs" and isinstance(histories, History))
    text = dumps(hands[0] if single else hands)
    with replacing(os.fspath(path)) as file:
        file.write(text)


def _listed(histories: History | Iterable[History]) -> list[History]:
    hands = list(islice(each_history(histories), MOST_HANDS + 1))
    if len(hands) > MOST_HANDS:
        raise RecordError(f"a file has at most {MOST_HANDS:,} hands")
    return hands

"""A solution as a file: a line of JSON, the strategies' numbers, and the SHA-256 of both."""

from __future__ import annotations

import hashlib
import json
import os
import sys
from typing import Any, BinaryIO

from .. import _checks
from ..errors import RecordError, ShowhandError
from .solution import Solution, numbers, restored
from .spot import Spot

FORMAT, VERSION = "showhand-solution", 1
_START = json.dumps({"format": FORMAT})[:-1].encode()
_LONGEST_HEADER = 2**28
_DIGEST_BYTES = 32
_FIGURES = ("iterations", "exploitability", "value", "best_response")


def write(solution: Solution, file: BinaryIO) -> None:
    spot = solution.spot
    arguments = spot._arguments() | {
        "oop": str(spot.oop),
        "ip": str(spot.ip),
        "board": " ".join(map(str, spot.board)),
        "locks": {line: shares.tolist() for line, shares in spot.locks.items()},
    }
    header = {"format": FORMAT, "version": VERSION, "spot": arguments}
    header |= {name: getattr(solution, name) for name in _FIGURES}
    stored = solution._averages.astype(solution._averages.dtype.newbyteorder("<"), copy=False)
    digest = hashlib.sha256()
    for part in json.dumps(header).encode() + b"\n", stored.data:
        file.write(part)
        digest.update(part)
    file.write(digest.digest())


def load(path: str | os.PathLike[str]) -> Solution:
    """Reads what `Solution.save` wrote. A file that is damaged raises RecordError."""
    with open(os.fspath(path), "rb") as file:
        try:
            return _read(file)
        except RecordError as error:
            raise _checks.at_place(_checks.show(os.fspath(path), 200), error) from None


def is_solution(path: str) -> bool:
    """Whether that file is meant as one, however damaged."""
    with open(path, "rb") as file:
        return FORMAT.encode() in file.read(2 * len(_START))


def _read(file: BinaryIO) -> Solution:
    if file.read(len(_START)) != _START:
        raise RecordError("it is not a solution of showhand's")
    line = _START + file.readline(_LONGEST_HEADER)
    try:
        header = json.loads(line)
        if header["version"] != VERSION:
            raise RecordError(f"it has version {_checks.show(header['version'])}; upgrade showhand")
        spot, figures = Spot(**header["spot"]), _figures(header)
    except RecordError:
        raise
    except (ShowhandError, ValueError, TypeError, KeyError, OverflowError, RecursionError) as error:
        raise RecordError(f"its first line is damaged: {error}") from None

    count = spot._game.extent()[1]
    size, wanted = (
        os.fstat(file.fileno()).st_size,
        len(line) + count * spot.bits // 8 + _DIGEST_BYTES,
    )
    if size != wanted:
        raise RecordError(f"it is damaged: it has {size:,} bytes, and its spot takes {wanted:,}")
    averages = numbers(spot, count)
    file.readinto(averages.data)  # type: ignore[attr-defined]
    digest = hashlib.sha256(line)
    digest.update(averages.data)
    if digest.digest() != file.read():
        raise RecordError("it is damaged: its checksum is wrong")
    if sys.byteorder == "big":
        averages.byteswap(inplace=True)
    return restored(spot, figures, averages)


def _figures(header: dict[str, Any]) -> tuple[Any, ...]:
    iterations, exploitability, *pairs = (header[name] for name in _FIGURES)
    return int(iterations), float(exploitability), *((float(a), float(b)) for a, b in pairs)

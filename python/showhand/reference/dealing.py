"""Seeded shuffles and fair deals, step by step as docs/hands/dealing.md gives them."""

import hashlib
import hmac
import re
import struct
from collections.abc import Iterable, Iterator
from itertools import count, islice
from math import prod
from typing import TypeVar

from .. import _checks
from ..errors import ShowhandError
from .chacha import chacha20_block, exact_bytes

Item = TypeVar("Item")
Seed = int | str | bytes


def utf8(name: str, text: object) -> bytes:
    if not isinstance(text, str):
        raise _checks.wrong_type(name, "a text", text)
    try:
        return text.encode()
    except UnicodeEncodeError:
        raise ShowhandError(f"{name} {_checks.show(text)} is not valid Unicode") from None


def key_of(seed: Seed) -> bytes:
    if isinstance(seed, str):
        seed = utf8("seed", seed)
    if isinstance(seed, bytes | bytearray):
        return hashlib.sha256(seed).digest()
    return _checks.integer("seed", seed, 0, 2**256 - 1).to_bytes(32, "little")


def keystream(seed: Seed, stream: int, position: int) -> Iterator[int]:
    """The 64-bit words of one deal."""
    key = key_of(seed)
    nonce = struct.pack(
        "<IQ",
        _checks.integer("stream", stream, 0, 2**32 - 1),
        _checks.integer("position", position, 0, 2**64 - 1),
    )
    blocks = (chacha20_block(key, counter, nonce) for counter in count())
    return (word for block in blocks for word in struct.unpack("<8Q", block))


def groups(size: int) -> Iterator[list[int]]:
    """The bounds `size` down to 2, in the groups that share a word."""
    group: list[int] = []
    for bound in range(size, 1, -1):
        if group and prod(group) * bound >= 2**48:
            yield group
            group = []
        group.append(bound)
    if group:
        yield group


def draws(size: int, words: Iterator[int]) -> Iterator[int]:
    """One draw for each bound from `size` down to 2."""
    for group in groups(size):
        product = prod(group)
        word = next(words)
        while word * product % 2**64 < 2**64 % product:
            word = next(words)
        for bound in group:
            draw, word = divmod(word * bound, 2**64)
            yield draw


def shuffle(items: Iterable[Item], seed: Seed, stream: int = 0, position: int = 0) -> list[Item]:
    """The items as deal number `position` of `Rng(seed, stream)` orders them, in a new list."""
    result = list(items)
    for place, draw in enumerate(draws(len(result), keystream(seed, stream, position))):
        result[place], result[place + draw] = result[place + draw], result[place]
    return result


def sample(
    m: int, low: int, high: int, seed: Seed, stream: int = 0, position: int = 0
) -> list[int]:
    """The first m of the shuffle of `low` to `high`, without listing that range."""
    low = _checks.integer("low", low)
    size = _checks.integer("high", high, low, low + 2**64 - 1) - low + 1
    m = _checks.integer("m", m, 0, size)
    moved: dict[int, int] = {}  # a place that is not here still holds its own number
    for place, draw in enumerate(islice(draws(size, keystream(seed, stream, position)), m)):
        other = place + draw
        moved[place], moved[other] = moved.get(other, other), moved.get(place, place)
    return [low + moved.get(place, place) for place in range(m)]


def samples(
    n: int, cards: int, dead: Iterable[int], seed: Seed, stream: int = 0, position: int = 0
) -> list[list[int]]:
    """Row r shuffles the live cards with word r mod 8 of each block of deal `position + r // 8`."""
    live, rows = sorted(set(range(52)).difference(dead)), []
    for row in range(n):
        words = islice(keystream(seed, stream, position + row // 8), row % 8, None, 8)
        deck = live.copy()
        for place, draw in enumerate(islice(draws(len(deck), words), cards)):
            deck[place], deck[place + draw] = deck[place + draw], deck[place]
        rows.append(deck[:cards])
    return rows


def read_secret(secret: bytes | str) -> bytes:
    if not isinstance(secret, str):
        return exact_bytes("secret", secret, 32)
    if not re.fullmatch("[0-9a-fA-F]{64}", secret):
        raise ShowhandError("secret must be 32 bytes, or 64 hexadecimal digits")
    return bytes.fromhex(secret)


def commitment(secret: bytes | str) -> str:
    """What the dealer publishes for a secret, which is 32 bytes or their hexadecimal."""
    return hashlib.sha256(read_secret(secret)).hexdigest()


def fair_seed(secret: bytes | str, seeds: Iterable[str]) -> int:
    """The seed of a fair deal: give it to `shuffle` or to `Rng`."""
    if isinstance(seeds, str | bytes):
        raise _checks.wrong_type("seeds", "a sequence of texts", seeds)
    message = b"showhand fair deal 1"
    for index, seed in enumerate(seeds):
        text = utf8(f"the seed at index {index}", seed)
        message += len(text).to_bytes(4, "big") + text
    return int.from_bytes(hmac.digest(read_secret(secret), message, "sha256"), "little")

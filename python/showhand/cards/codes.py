"""What each named notation writes for each card."""

from functools import cache
from typing import TypeAlias

from .card import ALL_CARDS, DECK, RANK_LETTERS, SUIT_LETTERS, Card

Code: TypeAlias = int | str | tuple[int, int]

DOUZERO_LETTERS = dict(zip((17, *range(3, 15), 20, 30), RANK_LETTERS + "XD", strict=True))
_JOKERS = {"foxuc": (0x4E, 0x4F), "douzero": (20, 30), "rlcard": ("BJ", "RJ")}


@cache
def codes(notation: str) -> tuple[Code, ...]:
    """The code of each card, in the order of the cards; the jokers' only where there are any."""
    if notation == "default":
        return tuple(map(str, ALL_CARDS))
    return (*(_code(card, notation) for card in DECK), *_JOKERS.get(notation, ()))


def _code(card: Card, notation: str) -> Code:
    rank, suit, letter = card.rank, card.suit, SUIT_LETTERS[card.suit]
    ace_first = (rank + 1) % 13
    match notation:
        case "hex-rank":
            return f"{ace_first + 1:X}{letter.upper()}"
        case "nibble":
            return "shcd".index(letter) << 4 | rank + 2
        case "rank-major":
            return 4 * ace_first + suit
        case "suit-major":
            return 13 * suit + ace_first
        case "foxuc":
            return "dchs".index(letter) << 4 | ace_first + 1
        case "douzero":
            return rank + 2 if rank else 17
        case "rlcard":
            return letter.upper() + RANK_LETTERS[rank]
        case "uci":
            return "hsdc".index(letter) + 1, ace_first + 1
    # Cactus Kev's integer: a bit for the rank, a bit for the suit, the rank, and its prime.
    primes = [n for n in range(2, 42) if all(n % divisor for divisor in range(2, n))]
    return 1 << 16 + rank | 0x8000 >> suit | rank << 8 | primes[rank]

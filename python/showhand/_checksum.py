"""One checksum of strengths and seeded deals, which every CPU, kernel and GPU must reproduce."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain, product
from pathlib import Path
from typing import Any

import numpy as np

import showhand as sh

SEED = 2024
HANDS = 100  # of each size, from each part of the pack

PLAIN, WITH_JOKERS = range(52), range(54)
POOLED, OMAHA, THREE = [(5, 0), (6, 0), (2, 5)], [(4, 3), (4, 5), (6, 5)], [(3, 0)]
PARTIAL = [(2, 0), (4, 0), (7, 0)]

# A ranking, its options, its pack, and the sizes of hand and board.
RANKINGS: list[Any] = [
    ("poker", {}, PLAIN, POOLED),
    ("poker", {"partial": True}, PLAIN, PARTIAL),
    ("poker", {"decks": 3}, [*PLAIN] * 3, [(7, 0)]),
    ("poker", {"wild": "2 jokers"}, WITH_JOKERS, [(7, 0)]),
    ("short_deck", {}, range(16, 52), POOLED),
    ("short_deck", {"trips_over_straight": True}, range(16, 52), [(7, 0)]),
    ("suoha", {}, PLAIN, POOLED),
    ("suoha", {"tie_break": "kickers_then_suit", "partial": True}, PLAIN, PARTIAL),
    ("hong_kong", {}, range(24, 52), POOLED),
    ("deuce_seven", {}, PLAIN, [(5, 0)]),
    ("razz", {}, PLAIN, POOLED),
    ("eight_or_better", {}, PLAIN, POOLED),
    ("badugi", {}, PLAIN, [(4, 0)]),
    ("omaha", {}, PLAIN, OMAHA),
    ("eight_or_better", {"omaha": True}, PLAIN, OMAHA),
    ("zhajinhua", {}, PLAIN, THREE),
    ("zhajinhua", {"suit_order": "shdc", "wild": "jokers"}, WITH_JOKERS, THREE),
    ("teen_patti", {}, PLAIN, THREE),
    ("teen_patti", {"lowest_wins": True}, PLAIN, THREE),
    ("three_card_poker", {}, PLAIN, THREE),
]

NO_SPECIALS = {"five_small": False, "bomb": False, "five_flowers": False}
NIUNIU: list[Any] = [
    ("niuniu", {}, PLAIN, [(5, 0)]),
    ("niuniu", {**NO_SPECIALS, "four_flowers": True, "suit_order": "shdc"}, PLAIN, [(2, 3)]),
]

# Each has its own line of checksum.txt, which never changes.
LINES = [RANKINGS, NIUNIU]

# The whole pack, then parts of it in which the rare categories are common.
PARTS: list[Callable[[int], bool]] = [
    lambda card: True,
    lambda card: card < 20 or card >= 44,  # deuces to sixes, kings, aces and jokers
    lambda card: card >= 28,  # nines and up
    lambda card: card % 4 >= 2,  # hearts and spades
]

# The stream and first number of runs of deals. The second and third hold a deal that rejects a
# word, and the last carries into the high half of the counter.
RUNS = [(0, 0), (0, 57_900), (0, 1_185_000), (2**32 - 1, 2**32 - 30)]
DEALS, DEAL_SIZES = 150, (1, 7, 23, 52)

Rows = list[list[int]]
Score = Callable[[str, dict[str, Any], Rows, int], Iterable[int]]
Deal = Callable[[int, int, int], Iterable[Iterable[int]]]
Sample = Callable[[int, int, int, int], list[int]]


def hands(rankings: list[Any], sample: Sample) -> list[tuple[str, dict[str, Any], Rows, int]]:
    """For each ranking and size: its name, its options, rows of cards and how many are own."""
    groups = []
    for stream, (name, options, pack, sizes) in enumerate(rankings):
        for own, board in sizes:
            rows: Rows = []
            for part in PARTS:
                cards = [card for card in pack if part(card)]
                for _ in range(HANDS):
                    places = sample(own + board, len(cards) - 1, stream, len(rows))
                    rows.append([cards[place] for place in places])
            groups.append((name, options, rows, own))
    return groups


def checksum(groups: list[Any], score: Score, deal: Deal) -> str:
    """64-bit FNV-1a, a number at a time."""
    strengths = (score(*group) for group in groups)
    deals = (row for run, size in product(RUNS, DEAL_SIZES) for row in deal(*run, size))
    total = 0xCBF29CE484222325
    for number in chain.from_iterable(chain(strengths, deals)):
        total = (total ^ int(number)) * 0x100000001B3 % 2**64
    return f"{total:016x}"


def checksums(sample: Sample, score: Score, deal: Deal) -> str:
    return " ".join(checksum(hands(rankings, sample), score, deal) for rankings in LINES)


def expected() -> str:
    return " ".join(Path(__file__).with_name("checksum.txt").read_text("ascii").split())


@cache
def sample(size: int, last: int, stream: int, at: int) -> list[int]:
    return sh.Rng(SEED, stream, position=at).sample(size, 0, last)


def deal_many(stream: int, first: int, size: int) -> Any:
    return sh.Rng(SEED, stream, position=first).deals(DEALS, size).tolist()


def score_many(
    name: str, options: dict[str, Any], rows: Rows, own: int, put: Callable[[Any], Any] = np.asarray
) -> Any:
    """`put` takes an array to where it is to be scored."""
    cards = put(np.array(rows, np.uint8))
    board = cards[:, own:] if cards.shape[1] > own else None
    return sh.ranking(name, **options).evaluate_many(cards[:, :own], board).tolist()

"""Writes an Omaha range as a text: the widest patterns that fit, and then single hands."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...cards.card import DECK, Card
from .arrays import Array
from .hands import ACE
from .omaha_patterns import CARD_OF_BIT, HANDS, SIZE, SUITS, Pattern, holding, rank_counts, suited
from .writing import weighted

_Places = NDArray[np.intp]  # in HANDS
_Narrower = Callable[[Pattern, _Places], Iterator[tuple[Pattern, _Places]]]
_FEW_HANDS = 100  # under the size of any pattern with two symbols


def cards_of(mask: int) -> tuple[Card, ...]:
    """From the highest down."""
    cards = []
    while mask:
        cards.append(CARD_OF_BIT[mask & -mask])
        mask &= mask - 1
    return tuple(sorted(cards, reverse=True))


def write_omaha_range(weights: Array) -> str:
    """Tokens may overlap, but only with equal weights."""
    unwritten = weights > 0
    plain = ~(suited("ds") | suited("ss") | suited("r"))
    shapes = {name: suited(name) for name in SUITS} | {"!ds!ss!r": plain}
    patterns: list[tuple[str, _Places]] = []

    def write(text: str, places: _Places) -> None:
        if unwritten[places].any() and (weights[places] == weights[places[0]]).all():
            patterns.append((weighted(text, weights.item(places[0])), places))
            unwritten[places] = False

    def cover(narrower: _Narrower, symbols: int, least: int) -> None:
        level = [(Pattern(), np.arange(len(HANDS)))]
        for more in reversed(range(symbols + 1)):
            for pattern, places in level:
                write(str(pattern), places)
            for pattern, places in level:
                for name, shape in shapes.items():
                    write(f"{pattern}{name}", places[shape[places]])
            level = [
                (narrow, fewer)
                for pattern, places in level
                if more and np.count_nonzero(unwritten[places]) >= least
                for narrow, fewer in narrower(pattern, places)
                if np.count_nonzero(unwritten[fewer]) >= least
            ]

    holders = cache(holding)

    def by_card(pattern: Pattern, places: _Places) -> Iterator[tuple[Pattern, _Places]]:
        for card in reversed(DECK[: min(pattern.cards, default=len(DECK))]):
            yield Pattern((*pattern.cards, card)), places[holders(card)[places]]
        if pattern.cards:
            yield from _by_rank(pattern, places)

    cover(_by_rank, SIZE, 1)
    cover(by_card, 2, _FEW_HANDS)
    tokens = list(_needed(patterns))
    singles = zip(
        map(cards_of, HANDS[unwritten].tolist()), weights[unwritten].tolist(), strict=True
    )
    tokens += (weighted("".join(map(str, cards)), x) for cards, x in sorted(singles, reverse=True))
    return ",".join(tokens)


def _needed(patterns: list[tuple[str, _Places]]) -> Iterator[str]:
    """Leaves out each pattern whose hands the others cover."""
    covers = np.zeros(len(HANDS), np.intp)
    for _, places in patterns:
        covers[places] += 1
    for text, places in patterns:
        if covers[places].min() == 1:
            yield text
        else:
            covers[places] -= 1


def _by_rank(pattern: Pattern, places: _Places) -> Iterator[tuple[Pattern, _Places]]:
    needed = pattern.needed()
    for rank in reversed(range(min(pattern.ranks, default=ACE) + 1)):
        fewer = places[rank_counts(rank)[places] > needed[rank]]
        yield pattern._replace(ranks=(*pattern.ranks, rank)), fewer

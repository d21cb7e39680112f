"""Equity by dealing every possible deal and adding up fractions. For small spots only."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import NamedTuple

from .. import _checks
from ..cards import Card, Cards, parse
from ..errors import CardError, RangeError, ShowhandError
from .base import EIGHT, FIVE, JOKERS, PACK, SIX, THREE, TWO, Ranking, check_count
from .registry import RANKINGS, ranking

Hand = frozenset[Card]
Holdings = Callable[[frozenset[Card]], Iterator[tuple[Hand, Fraction]]]  # from the cards left
Tally = dict[tuple[Hand, Fraction], Fraction]


class Game(NamedTuple):
    ranking: str
    least: int
    most: int
    """Each player gets as many cards as the longest hand given, from `least` to `most`."""
    board: int = 0
    hi_lo: bool = False
    lowest_rank: int = TWO


GAMES = {
    "holdem": Game("poker", 2, 2, 5),
    "short_deck": Game("short_deck", 2, 2, 5, lowest_rank=SIX),
    "omaha": Game("omaha", 4, 6, 5),
    "omaha_hi_lo": Game("omaha", 4, 6, 5, hi_lo=True),
    "omaha5": Game("omaha", 5, 5, 5),
    "omaha6": Game("omaha", 6, 6, 5),
    "omaha5_hi_lo": Game("omaha", 5, 5, 5, hi_lo=True),
    "omaha6_hi_lo": Game("omaha", 6, 6, 5, hi_lo=True),
    "seven_card_stud": Game("poker", 7, 7),
    "stud_hi_lo": Game("poker", 7, 7, hi_lo=True),
    "razz": Game("razz", 7, 7),
    "five_card_stud": Game("poker", 5, 5),
    "suoha": Game("suoha", 5, 5),
    "hong_kong": Game("hong_kong", 5, 5, lowest_rank=EIGHT),
    "zhajinhua": Game("zhajinhua", 3, 3),
    "teen_patti": Game("teen_patti", 3, 3),
    "three_card_poker": Game("three_card_poker", 3, 3),
    "niuniu": Game("niuniu", 5, 5),
}


class Equity(NamedTuple):
    """One entry for each player."""

    equity: tuple[Fraction, ...]
    win: tuple[Fraction, ...]
    tie: tuple[Fraction, ...]
    combos: tuple[dict[tuple[Card, ...], Fraction], ...]
    """The equity of each hand that the player can be dealt, with its cards from the top."""


def equity(
    players: Sequence[Cards | Mapping[Cards, float | Fraction]],
    board: Cards = "",
    dead: Cards = "",
    game: str | Ranking = "holdem",
) -> Equity:
    """The twin of `showhand.equity(..., method="exact")`.

    A player is some known cards, "random", or a mapping from each hand of a range to its weight.
    """
    rules, high = _game(game)
    low = ranking("eight_or_better", omaha=rules.ranking == "omaha") if rules.hi_lo else None
    deck = _deck(rules, high)
    shown = parse(board)
    check_count("the board", shown, 0, rules.board)
    given = [() if isinstance(player, Mapping) else _known(player) for player in players]
    size = min(max(rules.least, *map(len, given)), rules.most)
    for cards in given:
        check_count("a hand", cards, 0, size)
    stub = deck - _distinct([*shown, *parse(dead), *(c for cards in given for c in cards)], deck)

    holdings: list[Holdings] = [
        _from_range(player, size, deck) if isinstance(player, Mapping) else _completed(cards, size)
        for player, cards in zip(players, given, strict=True)
    ]
    showdown = _Showdown(high, low)
    # For each player, the total weight of the deals that give it this hand and this share.
    tallies: list[Tally] = [defaultdict(Fraction) for _ in players]
    for hands, weight, left in _deals(holdings, stub):
        for rest in combinations(left, rules.board - len(shown)):
            shares = showdown.shares(hands, frozenset(shown + rest))
            for tally, hand, share in zip(tallies, hands, shares, strict=True):
                tally[hand, share] += weight
    if not tallies[0]:
        raise RangeError("no deal is possible")
    return Equity(
        equity=tuple(_mean(tally, lambda share: share) for tally in tallies),
        win=tuple(_mean(tally, lambda share: share == 1) for tally in tallies),
        tie=tuple(_mean(tally, lambda share: 0 < share < 1) for tally in tallies),
        combos=tuple(map(_by_hand, tallies)),
    )


def _game(game: str | Ranking) -> tuple[Game, Ranking]:
    if not isinstance(game, Ranking):
        rules = GAMES[_checks.choice("game", game, GAMES)]
        return rules, ranking(rules.ranking)
    for rules in GAMES.values():
        if type(game) is RANKINGS[rules.ranking]:
            return rules, game
    raise ShowhandError(f"no game has the ranking {type(game).__name__}")


def _deck(rules: Game, high: Ranking) -> frozenset[Card]:
    pack = frozenset(card for card in PACK if card.rank >= rules.lowest_rank)
    try:
        high.evaluate([*JOKERS, PACK[0]])
    except CardError:
        return pack
    return pack.union(JOKERS)  # a three-card ranking with wild jokers


def _known(player: Cards) -> tuple[Card, ...]:
    if not isinstance(player, str):
        return parse(player)
    return () if player == "random" else parse(player.replace("??", " "))


def _distinct(cards: Sequence[Card], deck: frozenset[Card]) -> Hand:
    for card in cards:
        if card not in deck:
            raise CardError(f"{card} is not in this game's deck")
        if cards.count(card) > 1:
            raise CardError(f"duplicate card {card}")
    return frozenset(cards)


def _from_range(
    weights: Mapping[Cards, float | Fraction], size: int, deck: frozenset[Card]
) -> Holdings:
    for cards in weights:
        check_count("a hand of a range", parse(cards), size, size)
    hands = [(_distinct(parse(cards), deck), Fraction(weight)) for cards, weight in weights.items()]
    return lambda stub: ((hand, weight) for hand, weight in hands if weight and hand <= stub)


def _completed(known: Sequence[Card], size: int) -> Holdings:
    return lambda stub: (
        (frozenset([*known, *rest]), Fraction(1)) for rest in combinations(stub, size - len(known))
    )


def _deals(
    holdings: Sequence[Holdings], stub: frozenset[Card]
) -> Iterator[tuple[tuple[Hand, ...], Fraction, frozenset[Card]]]:
    """Every way to give each player a hand, with its weight and the cards that it leaves."""
    if not holdings:
        yield (), Fraction(1), stub
        return
    for hand, weight in holdings[0](stub):
        for others, rest, left in _deals(holdings[1:], stub - hand):
            yield (hand, *others), weight * rest, left


class _Showdown:
    """Shares out the pot. It scores a hand only once on each board."""

    def __init__(self, high: Ranking, low: Ranking | None) -> None:
        self._high = cache(lambda hand, board: high.evaluate(tuple(hand), tuple(board)))
        self._low = cache(lambda hand, board: low.evaluate(tuple(hand), tuple(board)) if low else 0)
        self._beats = cache(lambda hand, other: high.compare(tuple(hand), tuple(other)) > 0)

    def shares(self, hands: Sequence[Hand], board: Hand) -> list[Fraction]:
        shares = _split([self._place(hand, hands, board) for hand in hands])
        lows = [self._low(hand, board) for hand in hands]
        if not any(lows):
            return shares
        halves = zip(shares, _split([(low,) for low in lows]), strict=True)
        return [(high + low) / 2 for high, low in halves]

    def _place(self, hand: Hand, hands: Sequence[Hand], board: Hand) -> tuple[int, ...]:
        """The strength, except that a 2-3-5 stands directly above the best hand that it beats."""
        own = self._high(hand, board)
        if len(hand) == 3 and {card.rank for card in hand} == {TWO, THREE, FIVE}:
            beaten = [self._high(other, board) for other in hands if self._beats(hand, other)]
            if max(beaten, default=0) > own:
                return max(beaten), own
        return (own,)


def _split(places: Sequence[tuple[int, ...]]) -> list[Fraction]:
    best = max(places)
    return [Fraction(place == best, places.count(best)) for place in places]


def _mean(tally: Tally, value: Callable[[Fraction], Fraction | bool]) -> Fraction:
    total = sum((weight * value(share) for (_, share), weight in tally.items()), Fraction())
    return total / sum(tally.values())


def _by_hand(tally: Tally) -> dict[tuple[Card, ...], Fraction]:
    parts: dict[tuple[Card, ...], Tally] = defaultdict(dict)
    for (hand, share), weight in tally.items():
        parts[tuple(sorted(hand, reverse=True))][hand, share] = weight
    return {cards: _mean(part, lambda share: share) for cards, part in parts.items()}

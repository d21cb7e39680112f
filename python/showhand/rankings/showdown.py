"""Who won, and why."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Any, overload

from .. import _checks, _core
from .._checks import show
from ..cards import Card
from ..errors import CardError, ShowhandError
from .ranking import Hand, Ranking
from .registry import as_ranking, ranking as ranking_named
from .words import compared, made_cards

if TYPE_CHECKING:
    from ..cards import Cards

MOST_PLAYERS = 1000
_MOST_HELD = 54  # up to here, the ranking says how many it takes


@dataclass(slots=True)
class Standing:
    """One player's result."""

    player: Any
    cards: tuple[Card, ...]
    place: int
    """From 1, by the high hand. Ties share a place."""
    hand: Hand
    winner: bool
    """Whether the player wins any share."""
    share: Fraction
    low: Hand | None = None
    low_place: int | None = None


@dataclass(slots=True)
class Showdown(Sequence[Standing]):
    """The players' standings, best first."""

    standings: tuple[Standing, ...]
    board: tuple[Card, ...]
    ranking: Ranking
    low: Ranking | None

    @overload
    def __getitem__(self, index: int) -> Standing: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Standing]: ...
    def __getitem__(self, index: int | slice) -> Standing | Sequence[Standing]:
        return self.standings[index]

    def __iter__(self) -> Iterator[Standing]:
        return iter(self.standings)

    def __len__(self) -> int:
        return len(self.standings)

    def _repr_html_(self) -> str:
        from ..cards.notebook import cards_html, text_html

        rows = [["Place", "Player", "Cards", "Hand", *(["Low"] if self.low else []), "Share"]]
        for s in self.standings:
            hands = [s.hand, s.low or ""] if self.low else [s.hand]
            cells = [text_html(s.player), cards_html(s.cards), *map(text_html, hands)]
            rows.append([str(s.place), *cells, str(s.share)])
        body = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows[1:])
        head = f"<tr><th>{'</th><th>'.join(rows[0])}</th></tr>"
        return f"{cards_html(self.board)}<table>{head}{body}</table>"

    @property
    def winners(self) -> tuple[Any, ...]:
        return tuple(standing.player for standing in self.standings if standing.winner)

    def standing(self, player: Hashable) -> Standing:
        for standing in self.standings:
            if standing.player == player:
                return standing
        raise ShowhandError(f"there is no player {show(player)} in this showdown")

    def decided_by(self, a: Hashable, b: Hashable, *, low: bool = False) -> str:
        """One of "category", "rank", "kicker", "suit", "2-3-5" and "tie"."""
        first, second = self.standing(a), self.standing(b)
        if not low:
            if (first.place < second.place) != (first.hand.strength > second.hand.strength):
                return "2-3-5"
            return _difference(self.ranking, first.hand, second.hand)
        if self.low is None:
            raise ShowhandError("this showdown has no low half")
        if first.low is None or second.low is None:
            return "tie" if first.low is second.low else "category"
        return _difference(self.low, first.low, second.low)


def showdown(
    players: Mapping[Any, Cards] | Iterable[Cards],
    board: Cards | None = None,
    ranking: Ranking | str = "poker",
    *,
    low: Ranking | str | None = None,
    lang: str = "en",
) -> Showdown:
    """Ranks named or numbered players. With `low`, that ranking takes half the pot."""
    high = as_ranking(ranking)
    if low == "eight_or_better":
        low = ranking_named("eight_or_better", omaha=high._has_board)
    low = None if low is None else as_ranking(low)
    held = _read_players(players)
    shared = read_cards("the board", board)
    if len(set(shared).union(*held.values())) < len(shared) + sum(map(len, held.values())):
        named = ((f"player {show(player)}", cards) for player, cards in held.items())
        check_holders((*named, ("the board", shared)), high._copies)

    hands = _describe(high, held, shared, lang)
    places = places_of(high, [hand.strength for hand in hands])
    wins = [place == 1 and bool(hand.cards) for place, hand in zip(places, hands, strict=True)]
    share, nothing = _fraction(1, wins.count(True) or 1), _fraction(0, 1)
    standings = [
        Standing(player, cards, place, hand, won, share if won else nothing)
        for (player, cards), place, hand, won in zip(held.items(), places, hands, wins, strict=True)
    ]
    if low is not None:
        _split_with_low(standings, low, _describe(low, held, shared, lang))
    standings.sort(key=lambda standing: standing.place)
    return Showdown(tuple(standings), shared, high, low)


def places_of(ranking: Ranking, strengths: Sequence[int]) -> list[int]:
    """Each hand's place from 1. A 2-3-5 goes directly above the best trips that it beats."""
    weak_end, strong_begin, strong_end = ranking._upset
    if weak_end and (beaten := [s for s in strengths if strong_begin <= s < strong_end]):
        strengths = [
            s * weak_end if s >= weak_end else max(beaten) * weak_end + s for s in strengths
        ]
    ordered = sorted(strengths, reverse=True)
    return [ordered.index(strength) + 1 for strength in strengths]


_fraction = lru_cache(maxsize=256)(Fraction)


def _read_players(players: Any) -> dict[Any, tuple[Card, ...]]:
    if isinstance(players, dict | Mapping):
        pairs = players.items()
    elif isinstance(players, str | bytes | Set) or not isinstance(players, Iterable):
        raise _checks.wrong_type(
            "players", "a mapping of names to cards, or a list of hands", players
        )
    else:
        pairs = dict(enumerate(islice(players, MOST_PLAYERS + 1))).items()
    if not 1 <= len(pairs) <= MOST_PLAYERS:
        found = "more" if pairs else "none"
        raise ShowhandError(f"a showdown has 1 to {MOST_PLAYERS} players, not {found}")
    held = {}
    for player, cards in pairs:
        try:
            held[player] = hand = _core.as_cards(cards)
            if len(hand) > _MOST_HELD:  # now, since a thousand such hands could fill memory
                raise CardError(f"{len(hand)} cards are too many for any hand")
        except (CardError, TypeError) as error:
            raise _checks.at_place(f"player {show(player)}", error) from None
    return held


def read_cards(place: str, cards: Cards | None) -> tuple[Card, ...]:
    try:
        return () if cards is None else _core.as_cards(cards)
    except (CardError, TypeError) as error:
        raise _checks.at_place(place, error) from None


def check_holders(
    places: Iterable[tuple[str, tuple[Card, ...]]], copies: int = 1
) -> dict[Card, list[str]]:
    """The names of the places that hold each card, of which there are `copies` at most."""
    holders: dict[Card, list[str]] = {}
    for name, cards in places:
        for card in cards:
            names = holders.setdefault(card, [])
            names.append(name)
            if len(names) > copies:
                pack = f"; {copies} decks hold only {copies}" if copies > 1 else ""
                raise CardError(f"duplicate card {card}: held by {' and by '.join(names)}{pack}")
    return holders


def _describe(
    ranking: Ranking, held: dict[Any, tuple[Card, ...]], board: tuple[Card, ...], lang: str
) -> list[Hand]:
    hands = []
    for player, cards in held.items():
        try:
            hands.append(ranking.describe(cards, board, lang=lang))
        except CardError as error:
            raise CardError(f"player {show(player)}: {error}") from None
    return hands


def _split_with_low(standings: list[Standing], low: Ranking, hands: list[Hand]) -> None:
    lows = [(standing, hand) for standing, hand in zip(standings, hands, strict=True) if hand.cards]
    if not lows:
        return
    places = places_of(low, [hand.strength for _, hand in lows])
    low_half = Fraction(1, 2) if any(standing.winner for standing in standings) else Fraction(1)
    for standing in standings:
        standing.share /= 2
    for (standing, hand), place in zip(lows, places, strict=True):
        standing.low, standing.low_place = hand, place
        if place == 1:
            standing.share += low_half / places.count(1)
            standing.winner = True


def _difference(ranking: Ranking, a: Hand, b: Hand) -> str:
    if a.strength == b.strength:
        return "tie"
    if a.category != b.category:
        return "category"
    if a.strength >> ranking._suit_bits == b.strength >> ranking._suit_bits:
        return "suit"
    made = 5 if ranking._low and a.category.name == "HIGH_CARD" else made_cards(a.category)
    first, second = (
        [card.rank for card in compared(hand.category, hand.stands_for)[:made]] for hand in (a, b)
    )
    return "kicker" if first == second else "rank"

"""A shuffled pack or shoe to deal from."""

from collections.abc import Iterator

from .. import _checks, _core
from ..cards import Card
from ..cards.card import DECK, JOKERS
from ..cards.groups import JOKER_RANK, read_ranks
from ..errors import CardError, ShowhandError
from .rng import Rng, check_rng

MOST_DECKS = 1000


class Deck:
    """`decks` packs, each with `jokers` jokers (0, 1 or 2), shuffled by `rng`.

    `ranks` strips the packs: "6789TJQKA" is a short deck. A call that needs more cards than are
    left raises CardError and takes none. A Deck belongs to one thread at a time.
    """

    __slots__ = ("_all", "_left", "_rng")
    __module__ = "showhand"

    def __init__(
        self, decks: int = 1, jokers: int = 0, rng: Rng | None = None, *, ranks: str | None = None
    ) -> None:
        decks = _checks.integer("decks", decks, 1, MOST_DECKS)
        jokers = _checks.integer("jokers (in each deck)", jokers, 0, 2)
        pack = DECK
        if ranks is not None:
            kept = read_ranks("ranks", ranks)
            if not kept or JOKER_RANK in kept:
                raise ShowhandError(f"ranks must name ranks from 2 to A, not {_checks.show(ranks)}")
            pack = tuple(card for card in DECK if card.rank in kept)
        self._all = (pack + JOKERS[:jokers]) * decks
        self._rng = check_rng(rng)
        self.shuffle()

    def shuffle(self) -> None:
        """Gathers all the cards, dealt ones too, and shuffles them."""
        size = len(self._all)
        self._left = [self._all[i] for i in _core.deal_positions(self._rng, size, size - 1)]

    def deal(self, cards: int = 1) -> tuple[Card, ...]:
        """Takes cards from the top."""
        return self._take(_checks.integer("the number of cards", cards, 0), "deal")

    def deal_hands(self, players: int, cards: int) -> tuple[tuple[Card, ...], ...]:
        """Deals round by round, one card at a time, until each player has `cards`."""
        players = _checks.integer("players", players, 1, len(self._all))
        dealt = self._take(players * _checks.integer("the number of cards", cards, 0), "deal")
        return tuple(dealt[player::players] for player in range(players))

    def burn(self, cards: int = 1) -> None:
        """Discards cards from the top, unseen."""
        self._take(_checks.integer("the number of cards", cards, 0), "burn")

    def draw(self, *, place: int = 1) -> Card:
        """Takes one card, from that place among those that remain; the top one is the first."""
        place = _checks.integer("place (the top card is 1)", place, 1)
        self._require(place, f"draw card number {_checks.show(place)}")
        return self._left.pop(place - 1)

    def cut(self, cards: int | None = None) -> None:
        """Moves that many cards from the top to the bottom; with no number, `rng` chooses."""
        self._require(2, "cut")
        most = len(self._left) - 1
        cards = (
            1 + self._rng.below(most)
            if cards is None
            else _checks.integer("the cut", cards, 1, most)
        )
        self._left = self._left[cards:] + self._left[:cards]

    def __len__(self) -> int:
        return len(self._left)

    def __iter__(self) -> Iterator[Card]:
        """The remaining cards from the top, without taking them."""
        return iter(tuple(self._left))

    def __repr__(self) -> str:
        return f"<Deck, {len(self._left)} of {len(self._all)} cards left>"

    def _require(self, cards: int, action: str) -> None:
        if cards > len(self._left):
            raise CardError(f"cannot {action}: the deck has {len(self._left)} cards left")

    def _take(self, cards: int, verb: str) -> tuple[Card, ...]:
        if cards > len(self._left):
            self._require(cards, f"{verb} {_checks.show(cards)}")
        taken = tuple(self._left[:cards])
        del self._left[:cards]
        return taken

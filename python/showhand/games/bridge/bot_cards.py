"""The bot's play: it counts cards, draws trumps, cashes winners and wins cheaply."""

from collections.abc import Sequence

from ...cards import Card, parse
from ...cards.card import DECK
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.auctions import BIDS
from .._shared.tricks import strength
from .scoring import TRICKS

_TEN, _JACK = 8, 9


def choose_card(view: View, legal: Legal) -> Action:
    position, cards = _Position(view), sorted(action.cards[0] for action in legal)
    if len(cards) == 1:
        card = cards[0]
    elif view["phase"] == "exchange":
        card = position.exchange(cards, Card(view["board"][0]))
    else:
        card = position.follow(cards) if position.trick else position.lead()
    return Action("play", None, (card,))


class _Position:
    """What the seat to act knows. Lists of cards rise by rank."""

    def __init__(self, view: View) -> None:
        own, dummy = sorted(parse(view["hand"])), sorted(parse(view.get("dummy", ())))
        seat, playing = view["seat"], view["to_play"]
        self.hands = 2 if len(view["players"]) == 2 else 4
        self.trump = BIDS[view["bid"]].trump if view["bid"] else None
        self.trick = [Card(laid["cards"][0]) for laid in view["trick"]]
        declaring = {view["declarer"]}
        if self.hands == 4:
            declaring.add(
                view["declarer"] ^ 2 if view["dummy_seat"] is None else view["dummy_seat"]
            )
        self.declaring = seat in declaring
        self.hand, self.across = own, dummy if self.declaring else []
        if playing != seat:
            self.hand, self.across = dummy, own
        played = parse(view["played"])
        ours = {*played, *self.hand, *self.across}
        self.out = [card for card in DECK if card not in ours]
        """The cards that an opponent may hold."""
        self.next = self.out
        """Those that the next hand may."""
        self.ruffed: set[int] = set()
        """The suits that an opponent is known to lack."""
        if dummy and played and not self.declaring:
            before_dummy = seat == view["played_by"][0]  # the opening leader
            self.next = dummy if before_dummy else [c for c in self.out if c not in dummy]
            self.ruffed = {suit for suit in range(4) if not _of(dummy, suit)}
        exchanged = 2 * TRICKS if self.hands == 2 else 0
        for place in range(exchanged, len(played)):
            led = played[place - place % self.hands].suit
            if (
                played[place].suit != led
                and (view["played_by"][place] in declaring) != self.declaring
            ):
                self.ruffed.add(led)

    def lead(self) -> Card:
        trumps, theirs = _of(self.hand, self.trump), _of(self.out, self.trump)
        ours = max(len(trumps), len(_of(self.across, self.trump)))
        if self.declaring and trumps and theirs:
            tops = self.is_top(trumps[-1]) or self.is_top_across(trumps[0].suit)
            if tops or (len(theirs) > 1 and ours > 2):
                return self.attack(trumps)
        suits = [cards for s in range(4) if s != self.trump and (cards := _of(self.hand, s))]
        suits = [cards for cards in suits if not (theirs and cards[0].suit in self.ruffed)] or suits
        if not suits:
            return self.attack(trumps)
        return self.attack(max(suits, key=self.promise))

    def promise(self, cards: Sequence[Card]) -> float:
        """A suit is worth leading for its length, and for a winner on top."""
        suit = cards[0].suit
        across, out = _of(self.across, suit), _of(self.out, suit)
        holders = 1 if self.hands == 2 else 2 if self.across else 3
        length = max(len(cards), len(across)) - len(out) / holders
        return length + (self.is_top(cards[-1]) or self.is_top_across(suit))

    def attack(self, cards: Sequence[Card]) -> Card:
        """The card to lead from a suit: a winner, the top of a sequence, or else low."""
        top, across = cards[-1], _of(self.across, cards[0].suit)
        if self.is_top_across(top.suit) and (len(across) < len(cards) or not self.is_top(top)):
            return cards[0]
        if self.is_top(top):
            return top
        touching = [card for card in (*cards[:-1], *across) if not self.between(card, top)]
        return top if touching and top.rank >= _TEN else cards[0]

    def follow(self, cards: Sequence[Card]) -> Card:
        led, place = self.trick[0].suit, len(self.trick)
        powers = [strength(card, led, self.trump) for card in self.trick]
        best, last = max(powers), place == self.hands - 1
        threat = 0 if last else max((c.rank + 1 for c in _of(self.next, led)), default=0)
        threat += 13 * (led == self.trump and threat > 0)
        beating = [card for card in cards if strength(card, led, self.trump) > best]
        sure = [card for card in beating if strength(card, led, self.trump) > threat]
        partners = place >= 2 and powers[-2] == best
        if not beating or (partners and best > threat):
            return self.discard(cards)
        if place == 1 and not last and beating[0].suit == led:
            behind = _of(self.across, led)
            if not sure or (behind and behind[-1] > self.trick[0] and self.is_top(behind[-1])):
                covers = self.trick[0].rank >= _JACK and not behind
                return beating[0] if covers else cards[0]
        if sure:
            return sure[0]
        high = next(card for card in beating if not self.between(card, beating[-1]))
        return cards[0] if partners and not self.between(self.trick[-2], high) else high

    def exchange(self, cards: Sequence[Card], prize: Card) -> Card:
        """Plays to win a card that is worth more than one unseen, and else to lose."""
        unseen = [card for card in self.out if card != prize]
        gain = self.worth(prize) - sum(map(self.worth, unseen)) / len(unseen)
        cheapest = min(cards, key=self.worth)
        if self.trick:
            led = self.trick[0]
            power = strength(led, led.suit, self.trump)
            winning = [card for card in cards if strength(card, led.suit, self.trump) > power]
            return min(cards, key=lambda card: self.worth(card) - 2 * gain * (card in winning))

        def cost(card: Card) -> float:
            higher = sum(other > card for other in _of(unseen, card.suit))
            return self.worth(card) - 2 * gain * 0.5**higher

        return min(cards, key=cost) if gain > 0 else cheapest

    def worth(self, card: Card) -> float:
        """Roughly, the tricks that it will take."""
        higher = sum(other > card for other in _of(self.out, card.suit))
        high = 0.6**higher + card.rank / 100
        return 1 + high / 2 if card.suit == self.trump else high

    def discard(self, cards: Sequence[Card]) -> Card:
        lowest = [suit[0] for s in range(4) if (suit := _of(cards, s))]
        return min(lowest, key=self.worth)

    def is_top(self, card: Card) -> bool:
        return all(other < card for other in _of(self.out, card.suit))

    def is_top_across(self, suit: int) -> bool:
        return any(map(self.is_top, _of(self.across, suit)[-1:]))

    def between(self, one: Card, other: Card) -> bool:
        """Whether an opponent may hold a card that parts the two."""
        return any(min(one, other) < card < max(one, other) for card in _of(self.out, one.suit))


def _of(cards: Sequence[Card], suit: int | None) -> list[Card]:
    return [card for card in cards if card & 3 == suit]

"""A round of 斗地主."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, Self

from ...cards import Card
from ...cards.card import ALL_CARDS, DECK
from ...cards.json_form import card_texts
from ...engine import Action, Event, Legal, State, Turn
from ...engine.protocol import deal_of, turn_of
from .._shared.plays import Play
from .._shared.written import letter_of
from . import bidding, offers, scoring
from .moves import RANKS
from .schema import View

if TYPE_CHECKING:
    from .rules import Doudizhu

_SEATS = range(3)
_DEALT, _KITTY = 17, 3
_PLACES = {
    card: place for place, card in enumerate(ALL_CARDS[4:52] + ALL_CARDS[:4] + ALL_CARDS[52:])
}


class DoudizhuState(State):
    __slots__ = (
        *("bids", "doubled", "doublings", "hands", "kitty", "landlord", "last", "moves"),
        *("offer", "opened", "phase", "wild"),
    )

    game: Doudizhu

    def __init__(self, game: Doudizhu) -> None:
        super().__init__(game)
        self.phase: Literal["bidding", "doubling", "playing"] = "bidding"
        self.hands: list[tuple[Card, ...]] = [(), (), ()]
        self.bids: bidding.Calls = ()
        self.landlord: int | None = None
        self.kitty: tuple[Card, ...] = ()
        self.wild = 0
        """A bit for each wild one of RANKS."""
        self.doubled: tuple[int, ...] = ()
        """The seats that chose 加倍, which is a secret while the phase lasts."""
        self.opened = False
        self.moves: list[tuple[int, Play | None]] = []
        """In order, each with its seat; None is a pass."""
        self.last: tuple[int, Play] | None = None
        """The play to beat, with its seat."""
        self.doublings = 0
        """Those that count for everyone."""
        self.offer: Legal | None = None
        """This turn's plays, once they have been generated."""
        self.waiting = deal_of(3 * _DEALT)

    def copy_to(self, twin: Self) -> None:
        twin.hands, twin.moves, twin.bids = self.hands[:], self.moves[:], self.bids
        twin.landlord, twin.kitty, twin.last = self.landlord, self.kitty, self.last
        twin.doublings, twin.offer, twin.phase = self.doublings, self.offer, self.phase
        twin.wild, twin.doubled, twin.opened = self.wild, self.doubled, self.opened

    def receive(self, cards: tuple[Card, ...]) -> list[Event]:
        if self.landlord is None:
            return self._deal_hands(cards)
        if self.kitty:
            events = self._turn_wild(cards[0])
        else:
            self.kitty = _in_order(cards)
            self.hands[self.landlord] = _in_order(self.hands[self.landlord] + cards)
            kitty = {"type": "kitty", "seat": self.landlord, "cards": card_texts(self.kitty)}
            events = [Event(kitty)]
        if self.wild.bit_count() < self.game.wild:
            # The whole deck is in the hands, so the ranks come from a fresh one without jokers.
            self.waiting = Turn(cards=1, reshuffle=() if self.wild else DECK)
        elif self.game.doubling:
            self.phase, self.waiting = "doubling", Turn(tuple(_SEATS))
        else:
            self.phase, self.waiting = "playing", turn_of(self.landlord)
        return events

    def _deal_hands(self, cards: tuple[Card, ...]) -> list[Event]:
        events = []
        for seat in _SEATS:
            hand = self.hands[seat] = _in_order(cards[seat * _DEALT : (seat + 1) * _DEALT])
            events.append(Event({"type": "deal", "seat": seat, "down": _DEALT, "up": []}))
            events.append(
                Event({"type": "cards", "seat": seat, "cards": card_texts(hand)}, (seat,))
            )
        self.waiting = turn_of((self.game.button + 1) % 3)
        return events

    def _turn_wild(self, card: Card) -> list[Event]:
        """A card of a rank that is wild already is passed over."""
        rank, before = letter_of(card), self.wild
        self.wild |= 1 << RANKS.index(rank)
        return [Event({"type": "wild", "rank": rank, "again": self.wild == before})]

    def choices(self, seat: int) -> Legal:
        if self.phase != "playing":
            rob = self.game.bidding == "rob"
            return bidding.offer(self.bids, rob) if self.phase == "bidding" else offers.DOUBLE
        if self.offer is None:
            game, table = self.game, self.last[1] if self.last else None
            may_open = game.open_hand and not (self.moves or self.opened)
            self.offer = offers.plays(
                self.hands[seat], table, game.any_kickers, self.wild, may_open
            )
        return self.offer

    def known_partners(self, seat: int) -> tuple[int, ...]:
        if self.landlord in (None, seat):
            return ()
        return tuple(other for other in range(self.seats) if other not in (seat, self.landlord))

    def safe_action(self, seat: int) -> Action:
        if self.phase != "playing" or self.last:
            return Action("pass")
        return Action("play", None, self.hands[seat][:1])

    def play(self, seat: int, action: Action) -> list[Event]:
        if self.phase != "playing":
            return (self._call if self.phase == "bidding" else self._choose_double)(seat, action)
        self.offer = None
        if action.kind == "open":
            self.opened = True
            shown = Event({"type": "open", "seat": seat, "cards": card_texts(self.hands[seat])})
            return [shown, self._double("open_hand")]
        self.waiting = turn_of((seat + 1) % 3)
        if action.cards:
            readings = offers.read(self.game.any_kickers, self.wild, action.cards)
            return self._shed(seat, readings[action.value or 0])
        self.moves.append((seat, None))
        if self.last and self.last[0] == (seat + 1) % 3:
            self.last = None
        return [Event({"type": "pass", "seat": seat})]

    def _call(self, seat: int, action: Action) -> list[Event]:
        game, (kind, value, _) = self.game, action
        self.bids += ((seat, int(value or kind != "pass")),)
        events = [Event({"type": kind, "seat": seat} | ({"value": value} if value else {}))]
        if kind == "rob":
            events.append(self._double("rob"))
        speaker = bidding.next_to_speak(self.bids, game.bidding == "rob", game.rebid)
        if speaker is not None:
            self.waiting = turn_of(speaker)
            return events
        bidder = bidding.winner(self.bids)
        if bidder is None and game.all_pass == "void":
            self.waiting = Turn(payoffs=(0, 0, 0))
            return [*events, Event({"type": "void"})]
        self.landlord = self.bids[0][0] if bidder is None else bidder
        self.waiting = deal_of(_KITTY)
        return [*events, Event({"type": "landlord", "seat": self.landlord, "bid": self._bid})]

    def _choose_double(self, seat: int, action: Action) -> list[Event]:
        assert self.landlord is not None
        if action.kind == "double":
            self.doubled += (seat,)
        if undecided := tuple(other for other in self.waiting.seats if other != seat):
            self.waiting = Turn(undecided)
            return []
        self.phase, self.waiting = "playing", turn_of(self.landlord)
        return [
            Event({"type": "double" if other in self.doubled else "no_double", "seat": other})
            for other in _SEATS
        ]

    def _shed(self, seat: int, play: Play) -> list[Event]:
        cards = play.cards
        self.hands[seat] = tuple([card for card in self.hands[seat] if card not in cards])
        self.last = seat, play
        self.moves.append(self.last)
        events = [Event(_move(seat, play))]
        if play.kind in ("bomb", "rocket"):
            events.append(self._double(play.kind))
        return events if self.hands[seat] else events + self._settle(seat)

    def _double(self, reason: str) -> Event:
        self.doublings += 1
        multiplier = scoring.multiplier(self.doublings, self.game.max_multiplier)
        return Event({"type": "multiplier", "reason": reason, "multiplier": multiplier})

    def _settle(self, first_out: int) -> list[Event]:
        events, game, landlord = [], self.game, self.landlord
        assert landlord is not None
        if game.spring:
            by_landlord = [seat == landlord for seat, play in self.moves if play]
            if all(by_landlord):
                events.append(self._double("spring"))
            elif sum(by_landlord) == 1:
                events.append(self._double("anti_spring"))
        times = scoring.multipliers(self.doublings, self.doubled, landlord, game.max_multiplier)
        payoffs = scoring.payoffs(game.stake * self._bid, times, landlord, first_out, game.stacks)
        self.waiting = Turn(payoffs=payoffs)
        for seat, hand in enumerate(self.hands):
            if hand:
                events.append(Event({"type": "show", "seat": seat, "cards": card_texts(hand)}))
        for seat, amount in enumerate(payoffs):
            if amount > 0:
                events.append(Event({"type": "win", "seat": seat, "amount": amount}))
        return events

    def visible(self, seat: int | None) -> View:
        game, turn, shown = self.game, self.waiting, self._shown
        view: View = {
            "phase": self.phase if turn.seats else "dealing" if turn.cards else "over",
            "button": game.button,
            "stake": game.stake,
            "hand": [] if seat is None else card_texts(self.hands[seat]),
            "bids": [{"seat": bidder, "value": value} for bidder, value in self.bids],
            "bid": self._bid,
            "landlord": self.landlord,
            "kitty": card_texts(self.kitty),
            "multiplier": scoring.multiplier(self.doublings, game.max_multiplier),
            "to_beat": _move(*self.last) if self.last and turn.seats else None,
            "moves": [_move(*move) for move in self.moves],
            "players": [
                {
                    "cards": len(hand),
                    "played": card_texts(self._played(other)),
                    "showing": card_texts(hand) if other in shown else [],
                }
                for other, hand in enumerate(self.hands)
            ],
        }
        if game.wild:
            view["wild"] = [rank for bit, rank in enumerate(RANKS) if self.wild >> bit & 1]
        if game.open_hand:
            view["opened"] = self.opened
        if game.doubling:
            for other, player in enumerate(view["players"]):
                known = other == seat or self.phase == "playing"
                player["doubled"] = known and other in self.doubled
        if game.stacks:
            for player, stack in zip(view["players"], game.stacks, strict=True):
                player["stack"] = stack
        return view

    def cards_seen(self, seat: int | None) -> Iterable[Card]:
        cards, shown = set(self.kitty), self._shown
        for other in _SEATS:
            cards.update(self._played(other))
            if other == seat or other in shown:
                cards.update(self.hands[other])
        return cards

    @property
    def _bid(self) -> int:
        """The highest so far. A landlord who was forced plays for 1."""
        return max([int(self.landlord is not None), *(value for _, value in self.bids)])

    @property
    def _shown(self) -> tuple[int, ...]:
        """The seats whose hands lie face up."""
        if self.landlord is None:
            return ()
        return (0, 1, 2) if self.waiting.payoffs else (self.landlord,) if self.opened else ()

    def _played(self, seat: int) -> list[Card]:
        return [card for who, play in self.moves if play and who == seat for card in play.cards]


def _in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def _move(seat: int, play: Play | None) -> Any:
    if play is None:
        return {"type": "pass", "seat": seat}
    kind, cards, strength = play
    return {
        "type": "play",
        "seat": seat,
        "kind": kind,
        "cards": card_texts(cards),
        "strength": strength,
    }

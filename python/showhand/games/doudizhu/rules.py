"""斗地主: the highest bidder is the landlord, and races two peasants to shed every card."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, Final, Self

from ... import _checks, _core
from ...cards import Card
from ...cards.card import ALL_CARDS
from ...cards.json_form import card_texts
from ...engine import Action, Event, Game, Legal, Numbers, Plain, State, Turn, store_options
from ...engine.protocol import deal_of, turn_of
from ...errors import IllegalAction, ShowhandError
from .._shared.plays import Play, PlayList, brief
from .._shared.shedding import PlayOrPass, Plays, too_low
from .moves import KINDS, hints
from .schema import View

MOST_STAKE = 10**8  # so that no run of doublings takes a payoff past MOST_CHIPS

_SEATS = range(3)
_DEALT, _KITTY, _TOP_BID = 17, 3, 3
_PLACES = {
    card: place for place, card in enumerate(ALL_CARDS[4:52] + ALL_CARDS[:4] + ALL_CARDS[52:])
}
_PASS = Plain("pass")
_SYNONYMS = {
    **dict.fromkeys(("出", "出牌"), "play"),
    **dict.fromkeys(("过", "過", "不出", "不要", "要不起"), "pass"),
}


def _bids_over(highest: int) -> Legal:
    bids = range(highest + 1, _TOP_BID + 1)
    synonyms: dict[str, str | Action] = {"叫": "bid", "叫分": "bid"}
    synonyms |= dict.fromkeys(("不叫", "过", "過"), "pass")
    for word, bid in (("一分", 1), ("二分", 2), ("两分", 2), ("兩分", 2), ("三分", 3)):
        if bid in bids:
            synonyms[word] = Action("bid", bid)
    return Legal(_PASS, Numbers("bid", bids), synonyms=synonyms)


_BIDS_OVER = tuple(map(_bids_over, range(_TOP_BID)))


@dataclass(frozen=True, kw_only=True)
class Doudizhu(Game):
    """docs/games/doudizhu.md describes the options."""

    players: int = 3
    button: int = 2
    stake: int = 1
    rebid: bool = False
    all_pass: str = "void"
    spring: bool = False
    any_kickers: bool = False

    def __post_init__(self) -> None:
        if _checks.integer("players", self.players) != 3:
            raise ShowhandError(f"players must be 3, not {_checks.show(self.players)}")
        store_options(
            self,
            players=3,
            button=_checks.integer("button", self.button, 0, 2),
            stake=_checks.integer("stake", self.stake, 1, MOST_STAKE),
            rebid=_checks.flag("rebid", self.rebid),
            all_pass=_checks.choice("all_pass", self.all_pass, ("void", "forced")),
            spring=_checks.flag("spring", self.spring),
            any_kickers=_checks.flag("any_kickers", self.any_kickers),
        )

    @property
    def deck(self) -> tuple[Card, ...]:
        return ALL_CARDS

    def start(self) -> DoudizhuState:
        return DoudizhuState(self)


class DoudizhuState(State):
    __slots__ = ("bids", "doublings", "hands", "kitty", "landlord", "last", "moves", "offer")

    game: Doudizhu

    def __init__(self, game: Doudizhu) -> None:
        super().__init__(game)
        self.hands: list[tuple[Card, ...]] = [(), (), ()]
        self.bids: tuple[tuple[int, int], ...] = ()
        """In order, each with its seat; 0 is a pass."""
        self.landlord: int | None = None
        self.kitty: tuple[Card, ...] = ()
        self.moves: list[tuple[int, Play | None]] = []
        """In order, each with its seat; None is a pass."""
        self.last: tuple[int, Play] | None = None
        """The play to beat, with its seat."""
        self.doublings = 0
        self.offer: Legal | None = None
        """This turn's plays, once they have been generated."""
        self.waiting = deal_of(3 * _DEALT)

    def copy_to(self, twin: Self) -> None:
        twin.hands, twin.moves, twin.bids = self.hands[:], self.moves[:], self.bids
        twin.landlord, twin.kitty, twin.last = self.landlord, self.kitty, self.last
        twin.doublings, twin.offer = self.doublings, self.offer

    def receive(self, cards: tuple[Card, ...]) -> list[Event]:
        if self.landlord is not None:
            self.kitty = _in_order(cards)
            self.hands[self.landlord] = _in_order(self.hands[self.landlord] + cards)
            self.waiting = turn_of(self.landlord)
            return [
                Event({"type": "kitty", "seat": self.landlord, "cards": card_texts(self.kitty)})
            ]
        events = []
        for seat in _SEATS:
            hand = self.hands[seat] = _in_order(cards[seat * _DEALT : (seat + 1) * _DEALT])
            events.append(Event({"type": "deal", "seat": seat, "down": _DEALT, "up": []}))
            events.append(
                Event({"type": "cards", "seat": seat, "cards": card_texts(hand)}, (seat,))
            )
        self.waiting = turn_of((self.game.button + 1) % 3)
        return events

    def choices(self, seat: int) -> Legal:
        if self.landlord is None:
            return _BIDS_OVER[self._bid]
        if self.offer is None:
            hand, any_kickers = self.hands[seat], self.game.any_kickers
            table = self.last[1] if self.last else None
            target = brief(table, KINDS) if table else None
            listed = PlayList(_core.doudizhu_plays(_core.mask(hand), target, any_kickers), KINDS)
            read, objection = partial(_read, any_kickers), partial(_objection, table)
            hinted = partial(hints, hand, table, any_kickers=any_kickers)
            plays = Plays(hand, listed, read, objection, hinted)
            self.offer = PlayOrPass(plays, table is not None, _SYNONYMS, bare_ranks=True)
        return self.offer

    def known_partners(self, seat: int) -> tuple[int, ...]:
        if self.landlord in (None, seat):
            return ()
        return tuple(other for other in range(self.seats) if other not in (seat, self.landlord))

    def safe_action(self, seat: int) -> Action:
        if self.landlord is None or self.last:
            return Action("pass")
        return Action("play", None, self.hands[seat][:1])

    def play(self, seat: int, action: Action) -> list[Event]:
        self.offer, self.waiting = None, turn_of((seat + 1) % 3)
        if self.landlord is None:
            return self._call(seat, action.value or 0)
        if action.cards:
            return self._shed(seat, _read(self.game.any_kickers, action.cards)[action.value or 0])
        self.moves.append((seat, None))
        if self.last and self.last[0] == (seat + 1) % 3:
            self.last = None
        return [Event({"type": "pass", "seat": seat})]

    def _call(self, seat: int, bid: int) -> list[Event]:
        self.bids += ((seat, bid),)
        told = (
            {"type": "bid", "seat": seat, "value": bid} if bid else {"type": "pass", "seat": seat}
        )
        events = [Event(told)]
        contested = self.game.rebid and any(value for _, value in self.bids[-2:])
        if bid < _TOP_BID and (len(self.bids) < 3 or contested):
            return events
        # Of three passes, max gives the first: the seat that is forced to play.
        bidder, highest = max(self.bids, key=lambda call: call[1])
        if not highest and self.game.all_pass == "void":
            self.waiting = Turn(payoffs=(0, 0, 0))
            return [*events, Event({"type": "void"})]
        self.landlord, self.waiting = bidder, deal_of(_KITTY)
        return [*events, Event({"type": "landlord", "seat": bidder, "bid": self._bid})]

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
        return Event({"type": "multiplier", "reason": reason, "multiplier": 1 << self.doublings})

    def _settle(self, first_out: int) -> list[Event]:
        events, landlord_won = [], first_out == self.landlord
        if self.game.spring:
            by_landlord = [seat == self.landlord for seat, play in self.moves if play]
            if all(by_landlord):
                events.append(self._double("spring"))
            elif sum(by_landlord) == 1:
                events.append(self._double("anti_spring"))
        share = (self.game.stake * self._bid << self.doublings) * (1 if landlord_won else -1)
        payoffs = tuple(2 * share if seat == self.landlord else -share for seat in _SEATS)
        self.waiting = Turn(payoffs=payoffs)
        for seat, hand in enumerate(self.hands):
            if hand:
                events.append(Event({"type": "show", "seat": seat, "cards": card_texts(hand)}))
        for seat, amount in enumerate(payoffs):
            if amount > 0:
                events.append(Event({"type": "win", "seat": seat, "amount": amount}))
        return events

    def visible(self, seat: int | None) -> View:
        playing: Final = "bidding" if self.landlord is None else "playing"
        turn, played_out = self.waiting, self._played_out
        return {
            "phase": playing if turn.seats else "dealing" if turn.cards else "over",
            "button": self.game.button,
            "stake": self.game.stake,
            "hand": [] if seat is None else card_texts(self.hands[seat]),
            "bids": [{"seat": bidder, "value": value} for bidder, value in self.bids],
            "bid": self._bid,
            "landlord": self.landlord,
            "kitty": card_texts(self.kitty),
            "multiplier": 1 << self.doublings,
            "to_beat": _move(*self.last) if self.last and turn.seats else None,
            "moves": [_move(*move) for move in self.moves],
            "players": [
                {
                    "cards": len(hand),
                    "played": card_texts(self._played(other)),
                    "showing": card_texts(hand) if played_out else [],
                }
                for other, hand in enumerate(self.hands)
            ],
        }

    def seen(self, seat: int | None) -> Iterable[Card]:
        cards = set(self.kitty)
        for other in _SEATS:
            cards.update(self._played(other))
            if other == seat or self._played_out:
                cards.update(self.hands[other])
        return cards

    @property
    def _bid(self) -> int:
        """The highest so far. A landlord who was forced plays for 1."""
        return max([int(self.landlord is not None), *(value for _, value in self.bids)])

    @property
    def _played_out(self) -> bool:
        return self.landlord is not None and self.waiting.payoffs is not None

    def _played(self, seat: int) -> list[Card]:
        return [card for who, play in self.moves if play and who == seat for card in play.cards]


def _in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACES.__getitem__))


@lru_cache(maxsize=8)  # a play is read when it is picked, when it is accepted and when it is made
def _read(any_kickers: bool, cards: tuple[Card, ...]) -> list[Play]:
    return _core.doudizhu_readings(_core.mask(cards), any_kickers, Play, KINDS)


def _objection(table: Play | None, play: Play) -> IllegalAction | None:
    if table is None or _core.doudizhu_beats(brief(play, KINDS), brief(table, KINDS)):
        return None
    return too_low(play, table)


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

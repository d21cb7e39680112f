"""One deal of 掼蛋: the tribute, its return, and the play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from ... import _core
from ...cards import Card
from ...cards.json_form import card_texts
from ...engine import Action, Event, Legal, State, Turn
from ...engine.protocol import deal_of, turn_of
from ...errors import IllegalAction
from .._shared.hands import deal_events, without
from .._shared.levels import partner_of
from .._shared.plays import Play
from .._shared.shedding import PlayOrPass, Plays, too_low
from . import levels, tribute
from .moves import overtakes, read_rules
from .order import Hand, order_of
from .phrases import SYNONYMS
from .schema import Phase, View

if TYPE_CHECKING:
    from .rules import Guandan

HELD = _core.GUANDAN_HAND
FACE_UP = Card("3s")

_SEATS = range(4)


class GuandanState(State):
    __slots__ = (
        *("gifts", "hands", "last", "moves", "offer", "order", "out", "outcome", "passed"),
        *("phase", "receivers", "rules", "sealed", "shown"),
    )

    game: Guandan

    def __init__(self, game: Guandan) -> None:
        super().__init__(game)
        self.order, self.rules = order_of(game.level), read_rules(game.level, game.joker_kickers)
        self.phase: Phase = "dealing"
        self.hands: tuple[Hand, ...] = ((),) * 4
        self.shown: dict[int, Hand] = {}
        """By seat: the card that was dealt face up, or the jokers that refused the tribute."""
        self.sealed: dict[int, Card] = {}
        """The cards that seats have chosen to give, until all have chosen."""
        self.receivers: dict[int, int] = {}
        self.gifts: tuple[tuple[str, int, int, Card], ...] = ()
        """Each tribute and return, with who gave it and who got it."""
        self.moves: tuple[tuple[int, Play | None], ...] = ()
        """Every turn so far; None is a pass."""
        self.last: tuple[int, Play] | None = None
        """The play to beat, with its seat."""
        self.passed: tuple[int, ...] = ()
        self.out: tuple[int, ...] = ()
        self.outcome: levels.Outcome | None = None
        self.offer: Legal | None = None
        """This turn's plays, once they have been asked for."""
        self.waiting = deal_of(4 * HELD)

    def copy_to(self, twin: Self) -> None:
        for name in GuandanState.__slots__:  # nothing in them changes in place
            setattr(twin, name, getattr(self, name))

    def receive(self, cards: Hand) -> list[Event]:
        self.hands = tuple(self.order.sorted(cards[s * HELD : (s + 1) * HELD]) for s in _SEATS)
        events = list(deal_events(self.hands))
        if self.game.last_order:
            return events + self._ask_tribute(self.game.last_order)
        if self.game.leader is not None:
            return events + self._lead(self.game.leader)
        # To take always the earlier of the two copies would favour the first seats.
        places = [place for place, card in enumerate(cards) if card == FACE_UP]
        seat = places[sum(places) % 2] // HELD
        self.shown = {seat: (FACE_UP,)}
        self._lead(seat)
        return [*events, Event({"type": "open", "seat": seat, "card": str(FACE_UP)})]

    def choices(self, seat: int) -> Legal:
        hand, rules = self.hands[seat], self.rules
        if self.phase != "playing":
            return Legal(self._gift(hand), synonyms=SYNONYMS)
        if self.offer is None:
            target = self.last[1] if self.last else None
            objection, hinted = partial(_objection, target), partial(rules.hints, hand, target)
            plays = Plays(hand, rules.plays(hand, target), rules.readings, objection, hinted)
            self.offer = PlayOrPass(plays, target is not None, SYNONYMS)
        return self.offer

    def safe_action(self, seat: int) -> Action:
        hand = self.hands[seat]
        if self.phase != "playing":
            return self._gift(hand)[0]
        return Action("pass") if self.last else Action("play", None, hand[:1])

    def play(self, seat: int, action: Action) -> list[Event]:
        if self.phase != "playing":
            return self._seal(seat, action.cards[0])
        self.offer = None
        if action.kind == "pass":
            self.moves += ((seat, None),)
            self.passed += (seat,)
            return [Event(_move(seat, None)), *self._move_on(seat)]
        play = self.rules.readings(action.cards)[action.value or 0]
        self._hold(seat, without(self.hands[seat], play.cards))
        self.moves += ((seat, play),)
        self.last, self.passed = (seat, play), ()
        events = [Event(_move(seat, play))]
        if not self.hands[seat]:
            self.out += (seat,)
            events.append(Event({"type": "out", "seat": seat, "place": len(self.out)}))
            if partner_of(seat) in self.out:  # as two of any three are
                return events + self._settle()
        return events + self._move_on(seat)

    def _hold(self, seat: int, hand: Hand) -> None:
        self.hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    # The tribute

    def _ask_tribute(self, last_order: tuple[int, ...]) -> list[Event]:
        payers = tuple(sorted(tribute.payers(last_order)))
        jokers = {seat: self.hands[seat].count(tribute.BIG_JOKER) for seat in payers}
        if sum(jokers.values()) < 2:
            self.phase, self.waiting = "tribute", Turn(payers)
            return []
        self.shown = {seat: (tribute.BIG_JOKER,) * count for seat, count in jokers.items() if count}
        return [
            Event({"type": "resist", "seat": seat, "cards": card_texts(cards)})
            for seat, cards in self.shown.items()
        ] + self._lead(last_order[0])

    def _gift(self, hand: Hand) -> tribute.Gift:
        if self.phase == "tribute":
            return tribute.tribute(self.order, hand)
        return tribute.give_back(self.order, hand, self.game.return_level_cards)

    def _seal(self, seat: int, card: Card) -> list[Event]:
        assert self.game.last_order
        self.sealed = {**self.sealed, seat: card}
        if undecided := tuple(other for other in self.waiting.seats if other != seat):
            self.waiting = Turn(undecided)
            return []
        if self.phase == "returning":
            events = self._hand_over("return", {to: by for by, to in self.receivers.items()})
            return events + self._lead(next(iter(self.receivers)))
        self.receivers = tribute.receivers(self.order, self.game.last_order, self.sealed)
        self.phase, self.waiting = "returning", Turn(tuple(sorted(self.receivers.values())))
        return self._hand_over("tribute", self.receivers)

    def _hand_over(self, kind: str, takers: dict[int, int]) -> list[Event]:
        gifts = tuple((kind, giver, taker, self.sealed[giver]) for giver, taker in takers.items())
        for _, giver, taker, card in gifts:
            self._hold(giver, without(self.hands[giver], (card,)))
            self._hold(taker, self.order.sorted((*self.hands[taker], card)))
        self.sealed, self.gifts = {}, self.gifts + gifts
        return [Event(_given(*gift)) for gift in gifts]

    # The play

    def _lead(self, seat: int, kind: str = "lead") -> list[Event]:
        self.phase, self.last, self.passed, self.waiting = "playing", None, (), turn_of(seat)
        return [Event({"type": kind, "seat": seat})]

    def _move_on(self, seat: int) -> list[Event]:
        assert self.last
        winner = self.last[0]
        for step in (1, 2, 3):
            following = (seat + step) % 4
            if following == winner:
                break
            if self.hands[following]:
                self.waiting = turn_of(following)
                return []
        if self.hands[winner]:
            return self._lead(winner)
        return self._lead(partner_of(winner), "inherit")

    def _settle(self) -> list[Event]:
        self.outcome = earned, passed, dropped, level, other, _ = levels.outcome(
            self.game, self.out
        )
        payoffs = tuple(earned if seat % 2 == self.out[0] % 2 else -earned for seat in _SEATS)
        self.phase, self.last, self.waiting = "over", None, Turn(payoffs=payoffs)
        result = {"order": list(self.out), "earned": earned, "passed": passed}
        return [
            *(
                Event({"type": "show", "seat": seat, "cards": card_texts(hand)})
                for seat, hand in enumerate(self.hands)
                if hand
            ),
            *(Event({"type": "drop", "seats": [side, partner_of(side)]}) for side in dropped),
            Event({"type": "outcome", **result, "level": level, "other_level": other}),
        ]

    def known_partners(self, seat: int) -> tuple[int, ...]:
        return (partner_of(seat),)

    def match_winners(self) -> tuple[int, ...]:
        if self.outcome is None or not self.outcome.passed:
            return ()
        return self.out[0] % 2, self.out[0] % 2 + 2

    # What a seat sees

    def visible(self, seat: int | None) -> View:
        game, over = self.game, self.outcome is not None
        return {
            "phase": self.phase,
            "level": game.level,
            "other_level": game.other_level or game.level,
            "last_order": list(game.last_order or ()),
            "failures": list(game.failures),
            "hand": [] if seat is None else card_texts(self.hands[seat]),
            "gifts": [_given(*gift) for gift in self.gifts],
            "to_beat": _move(*self.last) if self.last else None,
            "moves": [_move(*move) for move in self.moves],
            "order": list(self.out),
            "winners": list(self.match_winners()),
            "players": [
                {
                    "cards": len(hand),
                    "passed": other in self.passed,
                    "showing": card_texts(hand) if over else [],
                }
                for other, hand in enumerate(self.hands)
            ],
        }

    def cards_seen(self, seat: int | None) -> Iterable[Card]:
        told = [Counter(self.shown.get(other, ())) for other in _SEATS]
        for _, giver, taker, card in self.gifts:
            told[giver] -= Counter([card])
            told[taker][card] += 1
        for other, hand in enumerate(self.hands):
            had = [card for by, play in self.moves if play and by == other for card in play.cards]
            had += hand if self.outcome or other == seat else ()
            yield from (told[other] | Counter(had)).elements()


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


def _given(kind: str, giver: int, taker: int, card: Card) -> Any:
    return {"type": kind, "seat": giver, "receiver": taker, "card": str(card)}


def _objection(target: Play | None, play: Play) -> IllegalAction | None:
    if target is None or overtakes(play, target):
        return None
    if play.kind == target.kind or overtakes(target, play):
        return too_low(play, target)
    return too_low(play, target, "does_not_beat.kind")

"""What a seat can tell of the hidden cards from a round's deals, actions and events."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar

from ...cards import Card
from ...cards.card import ALL_CARDS
from ...errors import ShowhandError
from ..actions import Action
from .trail import ASIDE, LAID, OPEN, Trail

if TYPE_CHECKING:
    from ..protocol import Event, State

Json: TypeAlias = dict[str, Any]
S = TypeVar("S", bound="State")

_CARDS = {str(card): card for card in ALL_CARDS}


class NoSample(ShowhandError):
    """The hidden cards could not be dealt anew."""


class Clues(Generic[S]):
    """Writes a trail for `seat`. It may read of `state` only what that seat knows.

    This class knows no rules. It takes the cards that an event names to be held by the event's
    `seat`, and it guesses the other seats' actions from their events. A clue that is left out
    only costs time, since every sample is replayed. One that is wrong loses samples.
    """

    open_play: ClassVar[bool] = False
    """Whether everyone learns each action, but for sealed choices and `face_down` cards."""
    face_down: ClassVar[Collection[str]] = ()
    """The kinds of action whose cards go unseen from the hand to the place `LAID`."""
    ignored: ClassVar[Collection[str]] = ()
    """The types of events whose cards need not be their seat's."""

    state: S
    """As it was before the step that is being read."""
    heard: list[Json]
    """The seat's events of that step."""

    def __init__(self, seat: int, trail: Trail) -> None:
        self.seat, self.trail = seat, trail

    def deal(self, cards: tuple[Card, ...], events: list[Event]) -> None:
        """Each card goes to the seat of the first event that names it, whoever hears that."""
        left, twins = dict(enumerate(cards)), self.trail.twins
        for event in events:
            told = cards_in(event.data)
            names, positions = Counter(told), []
            for position, card in left.items():
                if names[card]:
                    names[card] -= 1
                    positions.append(position)
            if twins and positions and positions[-1] - positions[0] >= len(positions):
                raise NoSample(
                    f"{self.state.game.name} has twins and does not deal each hand in one piece,"
                    " so its State needs `clues` that say whose each card is"
                )
            dealt = Counter(left.pop(position) for position in positions)
            seen = None
            if event.visible_to(self.seat):  # in the event's order, as the real one may be secret
                seen = sorted(dealt.elements(), key=told.index)
                seen = told if len(told) == len(seen) else seen
            owner = event.audience[0] if event.audience else OPEN
            self.trail.deal(event.data.get("seat", owner), positions, seen)
        self.trail.deal_rest(ASIDE)

    def from_deck(self) -> bool:
        """False for a deal from some other pack, which is then guessed from its events."""
        return True

    def reshuffle(self) -> None:
        self.trail.reshuffle(ASIDE)

    def lay(self, seat: int, action: Action) -> tuple[Action, int]:
        """For an action that is `face_down`: what is known of it, and the packet of its cards."""
        cards = action.cards if seat == self.seat else None
        return action._replace(cards=()), self.trail.move(seat, LAID, len(action.cards), cards)

    def hear(self, event: Json) -> None:
        kind, holder = event["type"], event.get("seat")
        if holder is None or kind in self.ignored or not (cards := cards_in(event)):
            return
        if kind == "play":
            self.trail.plays(holder, cards)
        else:
            self.trail.holds(holder, cards, in_order=kind in ("cards", "show", "reveal"))

    def seals(self) -> bool:
        """Whether the seats that are to act together choose in secret."""
        return True

    def still_sealed(self) -> Collection[int]:
        """At the last of several sealed choices: the seats whose own stays unknown."""
        return ()


class OpenPlay(Clues[S]):
    open_play = True


def cards_in(event: Json) -> list[Card]:
    return [_CARDS[word] for word in values_in(event) if word in _CARDS]


def values_in(data: Any) -> Iterator[Any]:
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from values_in(part)
    else:
        yield data

"""蜜月橋牌: two players trade their hands for the stock, trick by trick, and then play them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

from ...cards import Card
from ...cards.json_form import card_texts
from ...engine import Event, option
from ...engine.protocol import deal_of
from .._shared.auctions import Bid, Bidding
from .._shared.hands import deal_to
from .._shared.options import SCORING, players_option
from .._shared.tricks import Hand
from .contract import ContractGame, ContractState
from .scoring import TRICKS

_PER_TRICK = 10


@dataclass(frozen=True, kw_only=True)
class Honeymoon(ContractGame):
    """docs/games/bridge.md describes the options."""

    players: int = players_option(2)
    draw_first: bool = option(False, ("Exchange before bidding", "先换牌再叫牌", "先換牌再叫牌"))
    doubles: bool = option(False, ("Doubles", "可以加倍", "可以賭倍"))
    defender_leads: bool = option(
        False, ("The defender always leads", "总由防守方先出", "總由防守方先出")
    )
    scoring: str = option(
        "contract",
        SCORING,
        choices={
            "contract": ("as in bridge", "桥牌分", "橋牌分"),
            "tricks": ("10 for each trick ahead", "每多一墩 10 分", "每多一墩 10 分"),
        },
    )

    def start(self) -> HoneymoonState:
        return HoneymoonState(self)


class HoneymoonState(ContractState):
    __slots__ = ("prize", "stock", "turned")

    game: Honeymoon

    def __init__(self, game: Honeymoon) -> None:
        super().__init__(game, Bidding(2, doubles=game.doubles), 2, (False, False))
        self.stock = 2 * TRICKS
        """How many of its cards nobody has drawn."""
        self.prize: Hand = ()
        """The stock's top card, while it is face up."""
        self.turned: Hand = ()
        """Every card that has been."""

    def copy_to(self, twin: Self) -> None:
        super().copy_to(twin)
        twin.stock, twin.prize, twin.turned = self.stock, self.prize, self.turned

    def receive(self, cards: tuple[Card, ...]) -> list[Event]:
        if self.phase == "dealing":
            events = super().receive(cards)
            if self.game.draw_first:
                self.start_exchange(self.game.button)
            return events
        events = []
        if self.tricks.played:  # the first card is for the loser of the trick
            loser = 1 - self.to_play
            self.draw(loser, cards[:1])
            events += deal_to(loser, cards[:1])
        if self.stock:
            self.prize = cards[-1:]
            self.turned += self.prize
            self.call_on(self.to_play)
            return [*events, Event({"type": "turn", "card": str(cards[-1])})]
        self.taken, self.tricks.last = (0, 0), ()
        if self.declarer is None:
            self.start_auction()
        else:
            self.phase = "playing"
            self.call_on(1 - (self.declarer if self.game.defender_leads else self.to_play))
        return [*events, Event({"type": "exchanged"})]

    def start_play(self, declarer: int) -> None:
        if self.game.draw_first:
            super().start_play(declarer)
        else:
            self.start_exchange(1 - declarer if self.game.defender_leads else declarer)

    def start_exchange(self, leader: int) -> None:
        self.phase, self.to_play, self.waiting = "exchange", leader, deal_of(1)

    def after_trick(self, taker: int) -> list[Event]:
        if self.phase != "exchange":
            return super().after_trick(taker)
        prize, self.prize = self.prize, ()
        self.draw(taker, prize)
        self.to_play, self.waiting = taker, deal_of(min(self.stock, 2))
        return [Event({"type": "take", "seat": taker, "card": str(prize[0])})]

    def draw(self, seat: int, card: Hand) -> None:
        self.tricks.give(seat, card)
        self.stock -= 1

    def side_of(self, declarer: int) -> tuple[int, ...]:
        return (declarer,)

    def reckon(self, bid: Bid, declarer: int, taken: int) -> tuple[int, list[Event]]:
        if self.game.scoring == "contract":
            return super().reckon(bid, declarer, taken)
        points = _PER_TRICK * (2 * taken - TRICKS)
        return points, [self.outcome(taken, points)]

    def share(self, points: int) -> tuple[int, ...]:
        return (points, -points) if self.declarer == 0 else (-points, points)

    def visible(self, seat: int | None) -> dict[str, Any]:
        view = super().visible(seat)
        view["board"], view["stock"] = card_texts(self.prize), self.stock
        for player, hand in zip(view["players"], self.tricks.hands, strict=True):
            player["showing"] = card_texts([card for card in hand if card in self.turned])
        return view

    def cards_seen(self, seat: int | None) -> Iterable[Card]:
        return (*super().cards_seen(seat), *self.turned)

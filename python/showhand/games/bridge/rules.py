"""Contract bridge. Seats 0 to 3 are North, East, South and West, so a seat's side is `seat % 2`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from ...engine import Event, State, option
from ...engine.protocol import MOST_CHIPS
from ...errors import ShowhandError
from .._shared.auctions import Bid, Bidding
from .._shared.options import players_option, seat_option
from . import scoring
from .contract import ContractGame, DummyState

MOST_BOARD = 10_000  # a multiple of 16, so that the boards go round in step
VULNERABLE = ("none", "ns", "ew", "both")
"""Bit 0 of a word's place is for North-South, and bit 1 for East-West."""

_BIDDING = Bidding(4, partnered=True)
_LEVEL = (0, 0)
_DUPLICATE = {"rubber": (False,)}


@dataclass(frozen=True, kw_only=True)
class Bridge(ContractGame):
    """docs/games/bridge.md describes the options."""

    players: int = players_option(4)
    button: int = seat_option(lambda game: (game.board - 1) % 4)
    board: int = option(
        1, ("First board", "起始牌号", "起始牌號"), bounds=(1, MOST_BOARD), when=_DUPLICATE
    )
    vulnerable: str | None = option(
        None,
        ("Vulnerable", "局况", "身價"),
        choices={
            "none": ("nobody", "双方无局", "雙方無身價"),
            "ns": ("North-South", "南北有局", "南北有身價"),
            "ew": ("East-West", "东西有局", "東西有身價"),
            "both": ("both sides", "双方有局", "雙方有身價"),
        },
        unset=("by the board", "按牌号", "依牌號"),
        when=_DUPLICATE,
    )
    dummy: bool = option(True, ("Declarer plays dummy", "明手摊牌", "夢家攤牌"))
    rubber: bool = option(False, ("Rubber", "盘式桥牌", "盤式橋牌"))
    honours: bool = option(True, ("Honours", "大牌奖分", "大牌獎分"), when={"rubber": (True,)})
    games: tuple[int, int] = option(_LEVEL, bounds=(0, 1), entries=(2, 2))
    part_scores: tuple[int, int] = option(_LEVEL, bounds=(0, scoring.GAME - 1), entries=(2, 2))
    balance: int | None = option(None, bounds=(-MOST_CHIPS, MOST_CHIPS))

    lasting_seats = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.rubber and self.vulnerable:
            raise ShowhandError("a rubber takes no `vulnerable`: a side is so once it has a game")
        if not self.rubber and any((*self.games, *self.part_scores, self.balance)):
            raise ShowhandError(
                "games, part_scores and balance are a rubber's, and need rubber=True"
            )

    def start(self) -> BridgeState:
        return BridgeState(self)

    def for_round(self, stacks: Sequence[int], button: int, previous: State | None) -> Self:
        game = super().for_round(stacks, button, previous)
        if not isinstance(previous, BridgeState):
            return replace(game, balance=self.balance or 0) if self.rubber else game
        (games, parts), balance = previous.standing, previous.balance
        if previous.match_winners():
            games, parts, balance = _LEVEL, _LEVEL, 0
        board = previous.game.board % MOST_BOARD + 1
        return replace(game, board=board, games=games, part_scores=parts, balance=balance)

    def _vulnerability(self) -> int:
        """As a place in VULNERABLE."""
        if self.rubber:
            return self.games[0] + 2 * self.games[1]
        if self.vulnerable:
            return VULNERABLE.index(self.vulnerable)
        return sum(divmod(self.board - 1, 4)) % 4  # each four boards start one step further on


def boards(game: Bridge) -> list[Bridge]:
    """The sixteen pairs of a dealer and a vulnerability, unless the game has chosen a board."""
    if game.rubber or (game.board, game.button) != (1, 0):
        return [game]
    return [replace(game, board=number + 1, button=number % 4) for number in range(16)]


class BridgeState(DummyState):
    __slots__ = ("standing",)

    game: Bridge

    def __init__(self, game: Bridge) -> None:
        east_west, north_south = divmod(game._vulnerability(), 2)
        super().__init__(game, _BIDDING, 4, (bool(north_south), bool(east_west)) * 2)
        self.standing = game.games, game.part_scores

    def copy_to(self, twin: Self) -> None:
        super().copy_to(twin)
        twin.standing = self.standing

    @property
    def dummy(self) -> int | None:
        return self.side[1] if self.side and self.game.dummy else None

    def side_of(self, declarer: int) -> tuple[int, ...]:
        return declarer, declarer ^ 2

    def known_partners(self, seat: int) -> tuple[int, ...]:
        return (seat ^ 2,)

    def share(self, points: int) -> tuple[int, ...]:
        return tuple(points if seat in self.side else -points for seat in range(4))

    def reckon(self, bid: Bid, declarer: int, taken: int) -> tuple[int, list[Event]]:
        if not self.game.rubber:
            return super().reckon(bid, declarer, taken)
        doubled, vulnerable = self.auction.doubled, self.vulnerable[declarer]
        over, below = taken - scoring.BOOK - bid.level, 0
        if over < 0:
            points = -scoring.penalty(doubled, vulnerable, -over)
        else:
            below = scoring.trick_points(bid, doubled)
            points = below + scoring.premiums(bid, doubled, vulnerable, over)
        events = [self.outcome(taken, points)]
        for seat in range(4) if self.game.honours else ():
            if held := scoring.honours(self.dealt(seat), self.trump):
                events.append(Event({"type": "honours", "seat": seat, "points": held}))
                points += held if seat in self.side else -held
        bonus, won = self.enter(declarer % 2, below)
        return points + bonus, events + won

    def enter(self, side: int, below: int) -> tuple[int, list[Event]]:
        """Adds trick points to a side's part-score. A second game brings the rubber's bonus."""
        games, parts = map(list, self.standing)
        parts[side] += below
        bonus, events = 0, []
        if parts[side] >= scoring.GAME:
            games[side], parts = games[side] + 1, [0, 0]
            events.append(Event({"type": "game", "side": side, "games": games[:]}))
            if games[side] == 2:
                bonus = scoring.rubber_bonus(games[1 - side])
                events.append(Event({"type": "rubber", "side": side, "points": bonus}))
        self.standing = (games[0], games[1]), (parts[0], parts[1])
        return bonus, events

    @property
    def balance(self) -> int | None:
        """North-South's points in the rubber less East-West's, if it has been kept."""
        before, payoffs = self.game.balance, self.waiting.payoffs
        return before if before is None or payoffs is None else before + payoffs[0]

    def match_winners(self) -> tuple[int, ...]:
        games = self.standing[0]
        ahead = games[0] - games[1] if self.balance is None else self.balance
        return tuple(seat for seat in range(4) if 2 in games and (ahead, -ahead)[seat % 2] >= 0)

    def visible(self, seat: int | None) -> dict[str, Any]:
        view, (games, parts) = super().visible(seat), self.standing
        view["board_number"] = self.game.board
        rubber = {"games": [*games], "part_scores": [*parts], "balance": self.balance}
        view["rubber"] = rubber if self.game.rubber else None
        return view

"""The hands that the other players may hold, weighed by their bets on every street."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ... import _core
from ...cards import Card
from ...cards.card import DECK
from ...dealing import Rng
from ...engine.encoding import View
from ...rankings import Ranking
from .._shared.narrowing import Floats, Holding, Spot
from .bot_hands import known
from .rules import Poker

Rows: TypeAlias = NDArray[np.uint8]
Halves: TypeAlias = tuple[Ranking, Ranking | None]

# The work of one move.
_HANDS, _RUNOUTS_TO_READ = 256, 12
_HANDS_TO_MEET, _RUNOUTS_TO_MEET = 48, 192

_RAISES_READ = 8  # of one street; more say nothing new
_BITS = np.array([_core.mask([card]) for card in sorted(DECK)], np.uint64)


class Meeting(NamedTuple):
    """The seat's hand against some of one rival's, as `narrowing.Rival` has it."""

    beaten: Floats
    possible: Floats
    weights: Floats
    hands: NDArray[np.intp]
    """Their places among the hands that were read."""


class Reading:
    """One sample of face-down cards stands for every rival's, with weights for each."""

    def __init__(self, game: Poker, view: View, rng: Rng) -> None:
        self.game, self.view, self.rng, players = game, view, rng, view["players"]
        self.seat: int = view["seat"]
        self.live = [seat for seat in game._order if not players[seat]["folded"]]
        self.worths: dict[int, Floats] = {}
        """Of the hands on this street, for each rival."""
        self.now = [street.name for street in game._variant.streets].index(view["street"])
        self._halves: Halves = game._rankings[:2]
        self._hand, self._board = known(view["hand"]), known(view["board"])
        self._showing = [known(player["showing"]) for player in players]
        seen = {*self._hand, *self._board}.union(*self._showing)
        self._dead = [*seen.union(_left_out(self._halves[0]))]
        self._size = sum(s.down + s.up + s.board for s in game._variant.streets)
        self._hidden, starting = self._sample_hidden()
        self.holdings = {s: Holding(len(self._hidden)) for s in self.live if s != self.seat}
        for street in range(self.now + 1):
            worths = self._worths(street) if street or starting is None else starting[None]
            self.worths = {seat: worths[self._group(seat)] for seat in self.holdings}
            self._follow(street)

    def pressure(self, street: int) -> float:
        """The strength that was shown before that street."""
        return 0.5 * min(sum(made < street for made, _, _ in self.view["raises"]), 4)

    def meetings(self) -> dict[int, Meeting]:
        """Deals the hand out against the hands that the rivals most likely hold."""
        weights = {seat: holding.weights for seat, holding in self.holdings.items()}
        likely = np.mean([*weights.values()], 0)
        # Even steps through the hands in order of worth miss no part of a range.
        order = np.argsort(next(iter(self.worths.values())), kind="stable")
        steps = (np.arange(_HANDS_TO_MEET) + 0.5) / _HANDS_TO_MEET
        picked = order[likely[order].cumsum().searchsorted(steps)]
        hidden = self._hidden[picked]

        to_come = self._size - len(self._hand) - len(self._board)
        dealt = to_come * (2 if self.game._variant.is_stud else 1)
        runouts = self.rng.samples(_RUNOUTS_TO_MEET if to_come else 1, dealt, self._dead)
        apart = _apart(runouts, hidden)
        hands = self._with_up_cards(hidden, self._size)
        theirs = _strengths(self._halves, hands, _joined(self._board, runouts[:, :to_come]), apart)
        boards = _joined(self._board, runouts[:, dealt - to_come :])
        own = np.array([[self._hand]], np.uint8)
        mine = _strengths(self._halves, own, boards, np.ones((len(boards), 1), bool))
        possible = (theirs[0] >= 0).astype(np.float64)
        beaten = (np.sign(mine - theirs) + 1) * (possible / 2)
        return {
            seat: Meeting(beaten[self._group(seat)], possible, w[picked] / likely[picked], picked)
            for seat, w in weights.items()
        }

    def _group(self, seat: int) -> int:
        """Seats with the same up cards, which is none, share their hands' strengths."""
        return self.live.index(seat) if self.game._variant.is_stud else 0

    def _with_up_cards(self, hidden: Rows, most: int) -> Rows:
        seats = self.live if self.game._variant.is_stud else [self.seat]
        return np.stack([_joined(self._showing[seat][:most], hidden) for seat in seats])

    def _sample_hidden(self) -> tuple[Rows, Floats | None]:
        """With their worths before the flop, in a game that has one."""
        down = len(self._hand) - len(self._showing[self.seat])
        if self.game._variant.is_stud:
            if down == 1:
                return np.array([[c] for c in DECK if c not in self._dead], np.uint8), None
            return self.rng.samples(_HANDS // 2, down, self._dead), None
        hands, masks, worths = _starting_hands(self._halves, down)
        free = np.flatnonzero(masks & np.uint64(_core.mask(self._dead)) == 0)
        rows = free[self.rng.below(len(free) - _HANDS) :][:_HANDS]
        return hands[rows], worths[rows]

    def _worths(self, street: int) -> Floats:
        """By group and hand: the chance then, against what this seat might have held."""
        so_far = self.game._variant.streets[: street + 1]
        down, up = sum(s.down for s in so_far), sum(s.up for s in so_far)
        board = self._board[: None if street == self.now else sum(s.board for s in so_far)]
        hands = self._with_up_cards(self._hidden[:, :down], up)
        to_come = self._size - hands.shape[2] - len(board)
        runouts = self.rng.samples(_RUNOUTS_TO_READ if to_come else 1, to_come, self._dead)
        apart = _apart(runouts, self._hidden[:, :down])
        strengths = _strengths(self._halves, hands, _joined(board, runouts), apart)
        # Cards to come draw all chances towards a half, and players allow for that.
        stretch: float = 1 + to_come / 8
        return 0.5 + (_chances(strengths, self._group(self.seat)) - 0.5) * stretch

    def _follow(self, street: int) -> None:
        """A view lists only raises. Whoever is still in has matched the last of a past street."""
        game, view, rivals = self.game, self.view, len(self.live) - 1
        raises = [(seat, to) for made, seat, to in view["raises"] if made == street]
        pot, pressure = self._pot_before(street), self.pressure(street)
        level = 0 if street else max(*game.blinds, game.bring_in, 0)
        spot = Spot(0.4, rivals, pressure)
        for count, (seat, to) in enumerate(raises[:_RAISES_READ]):
            spot = Spot((to - level) / (pot + level + to), rivals, pressure + count)
            if seat != self.seat and seat in self.holdings:
                self.holdings[seat].raised(self.worths[seat], spot)
            level = to
        for seat, holding in self.holdings.items():
            player, worth = view["players"][seat], self.worths[seat]
            if not raises:
                if player["stack"] and (street < self.now or self._has_checked(seat)):
                    holding.held_back(worth, spot)
            elif seat != raises[-1][0] and (street < self.now or player["bet"] == view["bet"]):
                holding.called(worth, spot)
                holding.held_back(worth, spot._replace(pressure=spot.pressure + 1))

    def _pot_before(self, street: int) -> int:
        """Near enough: what players put in before they folded is counted from the start."""
        view = self.view
        totals = {made: to for made, _, to in view["raises"] if street <= made < self.now}
        pot: int = view["pot"] - sum(player["bet"] for player in view["players"])
        return max(pot - len(self.live) * sum(totals.values()), 1)

    def _has_checked(self, seat: int) -> bool:
        live, up_cards = self.live, self.game._rankings.up_cards
        if not self.now:
            return False
        first = (
            max(live, key=lambda s: up_cards.evaluate(self._showing[s])) if up_cards else live[0]
        )
        return (seat - first) % self.game.seats < (self.seat - first) % self.game.seats


@lru_cache(maxsize=16)
def _left_out(ranking: Ranking) -> frozenset[Card]:
    return frozenset(DECK) - frozenset(ranking.deck)


@lru_cache(maxsize=16)
def _starting_hands(halves: Halves, size: int) -> tuple[Rows, NDArray[np.uint64], Floats]:
    """Random hands, their masks, and the share of them that each is better than."""
    rng, dead = Rng(0), [*_left_out(halves[0])]
    hands, boards = rng.samples(2048, size, dead), rng.samples(256, 5, dead)
    chances = _chances(_strengths(halves, hands[None], boards, _apart(boards, hands)), 0)[0]
    return hands, _BITS[hands].sum(1), np.sort(chances).searchsorted(chances) / len(chances)


def _joined(cards: Sequence[Card], rows: Rows) -> Rows:
    joined = np.empty((len(rows), len(cards) + rows.shape[1]), np.uint8)
    joined[:, : len(cards)], joined[:, len(cards) :] = cards, rows
    return joined


def _apart(runouts: Rows, hands: Rows) -> NDArray[np.bool_]:
    """By runout and hand: whether they share no card."""
    apart: NDArray[np.bool_] = _BITS[runouts].sum(1)[:, None] & _BITS[hands].sum(1) == 0
    return apart


def _strengths(halves: Halves, hands: Rows, boards: Rows, apart: NDArray[np.bool_]) -> NDArray[Any]:
    """By group, board and hand, or -1 where they share a card. A low half repeats the boards."""
    (high, low), groups = halves, len(hands)
    on, held = np.nonzero(apart)
    cards = hands.take(held, 1).reshape(-1, hands.shape[2])
    common = np.tile(boards.take(on, 0), (groups, 1)) if boards.size else None
    found = [high.evaluate_many(cards, common).astype(np.int64)]
    if low:  # any low beats every hand without one, and among those the high hand takes this half
        lows = low.evaluate_many(cards, common).astype(np.int64)
        found.append(np.where(lows > 0, lows + 2**32, found[0]))
    strengths = np.full((groups, len(found), *apart.shape), -1)
    for half, values in enumerate(found):
        for group, row in enumerate(values.reshape(groups, -1)):
            strengths[group, half][apart] = row
    return strengths.reshape(groups, -1, apart.shape[1])


def _chances(strengths: NDArray[Any], group: int) -> Floats:
    """By group and hand: the share that it beats of that group's hands, over all the boards."""
    step = max(strengths.shape[2] // 12, 1) if strengths.shape[1] > 2 else 2
    rungs = np.sort(strengths[group])[:, step // 2 :: step]
    real = rungs >= 0
    rungs = np.where(real, rungs - np.arange(rungs.shape[1]) % 2, 2**40)  # half of them lose a tie
    wins = (strengths[:, :, None] > rungs[:, :, None]).sum((1, 2), np.int32)
    chances: Floats = (wins + 0.5) / (real.sum(1) @ (strengths[0] >= 0) + 1)
    return chances

"""What a poker hand is worth, and which of its cards to keep in a draw."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from typing import TYPE_CHECKING, Any

from ... import _core
from ...cards import Card
from ...dealing import Rng
from ...engine.encoding import View
from ...rankings import ranking
from .rules import Poker
from .showdown import ace_low

if TYPE_CHECKING:
    from numpy.typing import NDArray

_DEALS = 128
_EIGHT = Card("8c").rank
_WORST_PAT = ranking("deuce_seven").evaluate("9s 8h 7d 6c 4c")


def known(texts: Iterable[str]) -> tuple[Card, ...]:
    """Without the cards that a recorded hand does not give."""
    return _core.as_cards([text for text in texts if text != "??"])


def keepers(game: Poker, hand: tuple[Card, ...]) -> tuple[Card, ...]:
    """The cards to keep in a draw."""
    if game.name == "badugi":
        return _badugi_keepers(hand)
    if len(hand) == 5 and game._rankings.high.evaluate(hand) >= _WORST_PAT:
        return hand
    low = {card.rank: card for card in hand if card.rank <= _EIGHT}
    return tuple(sorted(low.values())[:4])  # five that are left make a straight or a flush


def _badugi_keepers(hand: tuple[Card, ...]) -> tuple[Card, ...]:
    rising = sorted(hand, key=ace_low)
    low = [card for card in rising if ace_low(card) <= ace_low(Card("8s"))]
    for size in (4, 3, 2, 1):
        for cards in combinations(rising if size == 4 else low, size):
            if len({card.rank for card in cards}) == len({card.suit for card in cards}) == size:
                return cards
    return ()


def equity(game: Poker, view: View, rng: Rng) -> float:
    """The seat's share of the pot if the live hands went to a showdown, over some random deals."""
    import numpy as np

    streets, (high, low, _, deck) = game._variant.streets, game._rankings
    hand, board = known(view["hand"]), known(view["board"])
    showing = [known(player["showing"]) for player in view["players"]]
    rivals = [
        showing[seat]
        for seat, player in enumerate(view["players"])
        if seat != view["seat"] and not player["folded"]
    ]
    seen = set(hand).union(board, known(view["discards"]), *showing)
    unseen = np.array([card for card in deck if card not in seen], np.uint8)
    orders = rng.deals(_DEALS)
    stubs = unseen[orders[orders < len(unseen)].reshape(_DEALS, -1)]

    # A board card in stud is the common card that stands in for everyone's last.
    board_size = sum(street.board for street in streets)
    hand_size = sum(street.down + street.up for street in streets)
    hand_size -= 0 if board_size else len(board)
    to_come = max(board_size - len(board), 0)
    boards = np.hstack([np.tile(np.array(board, np.uint8), (_DEALS, 1)), stubs[:, :to_come]])

    # Each draw is one more try at a hand, of which the best counts.
    now = [street.name for street in streets].index(view["street"])
    draws_left = sum(street.draw for street in streets[now + 1 :])
    own = [keepers(game, hand)] * draws_left or [hand]
    starts = own + rivals * (1 + sum(street.draw for street in streets))
    hands = _completed(starts, hand_size, stubs[:, to_come:])
    every_board = np.tile(boards, (len(starts), 1)) if boards.size else None

    shares = None
    for half in (high, low) if low else (high,):
        strengths = half.evaluate_many(hands, every_board).reshape(len(starts), _DEALS)
        mine, theirs = strengths[: len(own)].max(0), strengths[len(own) :]
        best = np.maximum(mine, theirs.max(0))
        won = (mine == best) / (1 + (theirs == best).sum(0))
        shares = won if shares is None else np.where(best > 0, (shares + won) / 2, shares)
    assert shares is not None
    return float(shares.mean())


def _completed(starts: list[tuple[Card, ...]], size: int, stubs: NDArray[Any]) -> NDArray[Any]:
    """Each start filled up from each stub. A stub that runs out is dealt again from its top."""
    import numpy as np

    hands = np.empty((len(starts), len(stubs), size), np.uint8)
    top = 0
    for rows, start in zip(hands, starts, strict=True):
        missing = size - len(start)
        if top + missing > stubs.shape[1]:
            top = 0
        rows[:, : len(start)] = start
        rows[:, len(start) :] = stubs[:, top : top + missing]
        top += missing
    return hands.reshape(-1, size)

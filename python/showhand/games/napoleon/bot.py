"""The bot for 拿破崙: it bids on trumps and top cards, and feeds points to its own side.

Bids on its trumps, aces and jokers, and names the best card that it lacks. Draws trumps for
Napoleon's side, gives points to a friend who is winning, and saves its jokers for tricks that are
worth them.
"""

from collections import Counter

from ...cards import Card, parse
from ...cards.card import ALL_CARDS, JOKERS
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.auctions import BIDS, STRAINS, Bid
from .._shared.tricks import Hand, slipped
from .order import LATE_TRICKS, Order, points
from .rules import Napoleon

_ACE = 12
_USUAL = {4: 4.4, 5: 5.3, 6: 5.8}
"""By the number of players, the points that the secretary and the kitty bring."""


def decide(game: Napoleon, view: View, legal: Legal, rng: Rng) -> Action:
    hand = parse(view["hand"])
    if view["phase"] == "bidding":
        return _call(game, hand, legal)
    trump = BIDS[view["bid"]].trump

    def worth(card: Card) -> tuple[bool, bool, int]:
        return card.is_joker, card.suit == trump, card

    if view["phase"] == "naming":
        missing = set(ALL_CARDS) - {*hand, *parse(view["buried"])}
        return Action("name", str(max(missing, key=worth)))
    if view["phase"] == "burying":
        lengths = Counter(card.suit for card in hand)
        spare = sorted(hand, key=lambda c: (*worth(c)[:2], points([c]), lengths[c.suit], c))
        return Action("bury", None, tuple(spare[: len(view["kitty"])]))
    order = Order(trump, Card(view["called"]), len(hand) <= LATE_TRICKS)
    actions = [action for action in legal if action.cards]
    return (_follow if view["trick"] else _lead)(view, order, hand, actions)


def easy(game: Napoleon, view: View, legal: Legal, rng: Rng) -> Action:
    """It counts no cards, and now and then plays the wrong card of a suit."""
    return slipped(decide(game, view | {"played": []}, legal, rng), legal, rng)


def _call(game: Napoleon, hand: Hand, legal: Legal) -> Action:
    def expected(trump: int) -> float:
        suited = [card for card in hand if not card.is_joker]
        trumps = sum(0.8 + 0.3 * points([card]) for card in suited if card.suit == trump)
        aces = sum(card.rank == _ACE for card in suited)
        return _USUAL[game.players] + trumps + 0.5 * aces + 1.3 * (len(hand) - len(suited))

    trump = max(range(4), key=expected)
    bids = (
        Action("bid", Bid(level, trump).word)
        for level in range(1, min(int(expected(trump)), 16) - 7)
    )
    return next((bid for bid in bids if bid in legal), Action("pass"))


def _unseen(view: View, hand: Hand) -> set[Card]:
    return set(ALL_CARDS) - {*hand, *parse(view["played"] + view["buried"])}


def _lead(view: View, order: Order, hand: Hand, actions: list[Action]) -> Action:
    """Napoleon's side draws trumps from the top. Anyone cashes a suit's best card, or leads low."""
    attacks, unseen = view["seat"] in (view["bidder"], view["secretary"]), _unseen(view, hand)

    def merit(action: Action) -> tuple[int, int]:
        [card] = action.cards
        suit = STRAINS.index(action.value) if action.value else card.suit
        on_trumps = suit == order.trump
        if action.value:
            fading = card in JOKERS and len(hand) == LATE_TRICKS + 1
            return 5 if fading else 3 * attacks * on_trumps * (not order.late) - 1, on_trumps
        if not any(c > card and c.suit == suit and c not in order.suitless for c in unseen):
            return 3 + (on_trumps if attacks else -3 * on_trumps), card
        return (on_trumps == attacks) - points([card]), -card

    return max(actions, key=merit)


def _follow(view: View, order: Order, hand: Hand, actions: list[Action]) -> Action:
    trick = tuple((laid["seat"], Card(laid["cards"][0])) for laid in view["trick"])
    led, seats = STRAINS.index(view["led"]), len(view["players"])
    side = {view["bidder"], view["secretary"]}
    friends = {seat for seat in range(seats) if (seat in side) == (view["seat"] in side)}
    to_come = {(view["seat"] + step) % seats for step in range(1, seats - len(trick))}
    # Ruffs and the suitless cards are not feared, or nothing would ever look safe.
    rivals = [c for c in _unseen(view, hand) if c.suit == led and c not in order.suitless]
    threat = max((order.height(c, led) for c in rivals if to_come - friends), default=0)
    best, winner = order.best(trick, led)
    at_stake = points(card for _, card in trick)

    def merit(action: Action) -> float:
        [card] = action.cards
        height, own = order.height(card, led), points([card])
        if height > best:
            chance = 1.0 if height > threat else 0.4
        else:
            chance = (1.0 if best > threat else 0.4) * (winner in friends)
        if card == order.called or (card.is_joker and len(hand) > LATE_TRICKS + 1):
            cost = 3.0
        else:
            cost = 0 if card.is_joker else card.rank / 20 + (card.suit == order.trump)
        return (2 * chance - 1) * (at_stake + own + 0.3) - cost

    return max(actions, key=merit)

"""The bot's calls, from high-card points and the length of suits."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ...cards import Card, parse
from ...cards.card import DECK
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.auctions import BIDS, NO_TRUMP, Bid
from .scoring import BOOK, GAME, LEVELS, TRICKS, trick_points

_PASS = Action("pass")
_ALL_POINTS, _FIT, _MAJORS = 40, 8, (2, 3)
_IN_A_SUIT = (18, 20, 23, 26, 29, 33, 37)
_AT_NO_TRUMP = (18, 23, 25, 28, 31, 33, 37)
"""The points that a side needs at each level."""


def _points(cards: Iterable[Card]) -> int:
    """4 for an ace, down to 1 for a jack."""
    return sum(max(card.rank - 8, 0) for card in cards)


def _lengths(cards: Sequence[Card]) -> list[int]:
    return [sum(card.suit == suit for card in cards) for suit in range(4)]


def _needs(bid: Bid) -> int:
    return (_AT_NO_TRUMP if bid.trump is None else _IN_A_SUIT)[bid.level - 1]


def _is_game(bid: Bid) -> bool:
    return trick_points(bid, 0) >= GAME


def _cheapest(strain: int, last: Bid | None) -> Bid:
    return Bid(1 if last is None else last.level + (strain <= last.strain), strain)


def _worth_it(best: Bid, last: Bid | None) -> Bid:
    """The lowest bid in the strain that earns the same bonus as `best`."""
    levels = range(_cheapest(best.strain, last).level, best.level + 1)
    bids = (Bid(level, best.strain) for level in levels)
    return next(b for b in bids if _is_game(b) == _is_game(best) and (best.level < 6 or b == best))


# With a partner: natural bidding, in which each bid promises the points that its level needs


@dataclass
class Shown:
    """The least that a seat's bids have promised, and the `most` and `longest` that they leave."""

    points: int = 0
    most: int = _ALL_POINTS
    lengths: list[int] = field(default_factory=lambda: [0] * 4)
    longest: list[int] = field(default_factory=lambda: [TRICKS] * 4)
    bids: list[Bid] = field(default_factory=list)

    def hear(self, bid: Bid, partner: Shown, contested: bool) -> None:
        first = not self.bids and not partner.bids
        needed = _to_open(bid, contested) if first else _needs(bid) - partner.points
        self.points = max(self.points, needed)
        if (suit := bid.trump) is None:
            self.lengths = [max(length, 2 * first) for length in self.lengths]
        elif partner.lengths[suit]:
            self.lengths[suit] = max(self.lengths[suit], _FIT - partner.lengths[suit])
        elif self.lengths[suit]:
            self.lengths[suit] += 1
        else:
            self.lengths[suit] = 5 if first and (contested or suit in _MAJORS) else 4
        self.bids.append(bid)

    def limit(self, bid: Bid | None, partner: Shown, last: Bid | None) -> None:
        """A seat that does not open, opens at no trump or stops short of game has no more."""
        most = _ALL_POINTS
        if last is None:
            most = 11 if bid is None else _to_open(bid, False) + 2 if bid.trump is None else most
        elif partner.bids and not _is_game(bid or last):
            if bid is None and not self.bids and last == partner.bids[-1]:
                most = _needs(Bid(last.level + 1, NO_TRUMP)) - partner.points
            elif bid is None or bid.trump is None or partner.lengths[bid.trump]:
                most = _needs(Bid(4, _MAJORS[0])) - partner.points
        self.most = min(self.most, most)

    def deny(self, bid: Bid, partner: Shown) -> None:
        """A major comes first: five cards to open, and a fit or four cards to answer."""
        for suit in _MAJORS if bid.trump not in _MAJORS else ():
            if partner.lengths[suit]:
                self.longest[suit] = min(self.longest[suit], _FIT - 1 - partner.lengths[suit])
            elif not self.bids:
                answers = bool(partner.bids) and bid.trump is None
                self.longest[suit] = 3 if answers else 4 + (bid.level > 1 or bid.trump is None)


def _to_open(bid: Bid, contested: bool) -> int:
    """The points for a side's first bid."""
    if bid.trump is None:
        return 10 + 5 * bid.level
    return 7 + 3 * bid.level if contested else 12


def shown_by_calls(view: View) -> list[Shown]:
    shown, last = [Shown() for _ in range(4)], None
    for place, call in enumerate(view["calls"], view["button"]):
        own, partner = shown[place % 4], shown[place % 4 ^ 2]
        own.limit(BIDS.get(call), partner, last)
        if call in BIDS:
            own.deny(BIDS[call], partner)
            own.hear(BIDS[call], partner, last is not None)
            last = BIDS[call]
    return shown


def call_with_partner(view: View, legal: Legal) -> Action:
    shown, seat, last = shown_by_calls(view), view["seat"], BIDS.get(view["bid"])
    own, partner, hand = shown[seat], shown[seat ^ 2], parse(view["hand"])
    points, lengths = _points(hand), _lengths(hand)
    if last and "double" in legal.kinds and last.level > 2:
        left_to_them = _ALL_POINTS - points - partner.points
        if left_to_them + 3 < _needs(last) and points > 5:
            return Action("double")
    if last and partner.bids:
        bid = _answer(points, lengths, own, partner, last, view["bidder"] == seat ^ 2)
    else:
        bid = None if own.bids else _open(points, lengths, last)
    return Action("bid", bid.word) if bid and bid.level <= LEVELS else _PASS


def _open(points: int, lengths: list[int], last: Bid | None) -> Bid | None:
    if min(lengths) >= 2 and lengths.count(2) <= 1:
        bid = Bid(1 if points < 20 else 2, NO_TRUMP)
        if 0 <= points - _to_open(bid, False) <= 2 and (last is None or last < Bid(1, NO_TRUMP)):
            return bid
    suit = max(range(4), key=lambda s: (lengths[s], s))
    if lengths[suit] < 5:
        if last:
            return None
        suit = int(lengths[1] > lengths[0])
    bid = _cheapest(suit, last)
    strong = points + max(lengths[suit] - 5, 0) >= _to_open(bid, last is not None)
    return bid if strong and bid.level < 4 else None


def _answer(
    points: int, lengths: list[int], own: Shown, partner: Shown, last: Bid, ours: bool
) -> Bid | None:
    """In this order: a major-suit fit, a suit not yet shown, 3NT, a minor-suit fit, no trump."""
    total = points + partner.points
    together = [length + shown for length, shown in zip(lengths, partner.lengths, strict=True)]
    fits = [suit for suit in range(4) if together[suit] >= _FIT and partner.lengths[suit]]
    fit = max(fits, key=lambda suit: (suit in _MAJORS, together[suit]), default=None)
    raised, no_trump = None, _highest(NO_TRUMP, total, last, ours)
    if fit is not None:
        shape = sum(max(2 - length, 0) for length in lengths) + min(together[fit] - _FIT, 2)
        raised = _highest(fit, total + shape, last, ours)
    if fit in _MAJORS:
        return raised
    in_game = no_trump is not None and _is_game(no_trump)
    for suit in sorted(range(4), key=lambda s: (-lengths[s], _cheapest(s, last))):
        if own.lengths[suit]:
            news = lengths[suit] > max(own.lengths[suit], 5) and not in_game
        else:
            news = (
                lengths[suit] >= 4 and not partner.lengths[suit] and (suit in _MAJORS or not fits)
            )
        bid = _cheapest(suit, last)
        if news and len(own.bids) < 2 and bid.level < 4 and total >= _needs(bid):
            return bid
    if in_game:
        return no_trump
    settled = not ours or (last.trump is None and own.bids)
    return raised if fits else None if settled else no_trump


def _highest(strain: int, points: int, last: Bid, ours: bool) -> Bid | None:
    """As high as the side's points go, though past a game only for a slam."""
    bids = (Bid(level, strain) for level in range(LEVELS, 0, -1))
    bid = next((bid for bid in bids if _needs(bid) <= points), last)
    if bid <= last or (ours and _is_game(last) and bid.level < 6):
        return None
    return _worth_it(bid, last) if _is_game(bid) else bid


# Alone: a guess at the tricks in each strain

# Declarer's tricks with even hands, for each point ahead and for each trump ahead; then the first
# two at no trump. They are least-squares fits to the bot's play against itself.
_WEIGHTS = {
    "cutthroat": ((6.5, 0.14, 0.53), (6.5, 0.2)),
    "honeymoon": ((6.4, 0.14, 0.63), (6.5, 0.18)),
    "drawn": ((7.1, 0.12, 0.5), (5.6, 0.25)),
}


def _tricks(view: View, declaring: bool) -> list[float]:
    """By strain, what declarer may take if that is the seat, or else an opponent."""
    own, dummy = parse(view["hand"]), parse(view.get("dummy", ()))
    gone = {*own, *dummy, *parse(view["played"])}
    unseen = [card for card in DECK if card not in gone]
    mine = 1 if declaring else -1
    # Each side has as many cards, so the unseen ones make up for those that are known.
    lean = -(mine * len(own) + len(dummy)) / len(unseen)
    points = mine * _points(own) + _points(dummy) + lean * _points(unseen)
    suits = zip(_lengths(own), _lengths(dummy), _lengths(unseen), strict=True)
    trumps = [mine * held + shown + lean * hidden for held, shown, hidden in suits]
    kind = "cutthroat" if "dummy" in view else "drawn" if view["played"] else "honeymoon"
    (base, per_point, per_trump), (plain, per_plain_point) = _WEIGHTS[kind]
    in_suits = [base + per_point * points + per_trump * ahead for ahead in trumps]
    return [*in_suits, plain + per_plain_point * points]


def call_alone(view: View, legal: Legal) -> Action:
    last = BIDS[view["bid"]] if view["bid"] else None
    if (
        last
        and "double" in legal.kinds
        and _tricks(view, False)[last.strain] + 3 < BOOK + last.level
    ):
        return Action("double")
    tricks = _tricks(view, True)
    bids = [Bid(min(int(count) - BOOK, LEVELS), strain) for strain, count in enumerate(tricks)]
    bids = [bid for bid in bids if bid.level > 0 and (last is None or bid > last)]
    if not bids:
        return _PASS
    best = max(bids, key=lambda bid: (_is_game(bid), tricks[bid.strain]))
    return Action("bid", _worth_it(best, last).word)

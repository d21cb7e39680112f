"""The bot for 掼蛋: of the first hints, the one that leaves the fewest turns to win.

Of the first hints of each kind, plays the one that leaves the fewest turns to win. Saves bombs
until an opponent or its own hand is nearly out, plays over its partner only low and cheaply, and
gives the card that it misses least.
"""

from collections.abc import Sequence

from ...cards import Card, parse
from ...cards.card import RANK_LETTERS
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.hands import without
from .._shared.levels import partner_of
from .._shared.plays import Play, play_of
from .moves import GuandanRules, read_rules
from .rules import Guandan

_BOMBS = ("bomb", "straight_flush", "four_jokers")
_TRIED = 4  # hints of each kind
_NEARLY_OUT = 6  # cards
_HIGH = RANK_LETTERS.index("J")
_TOO_DEAR = 0.5  # a rise in the burden that only an opponent who is nearly out is worth
_BOMB_WORTH = 1.5  # what a bomb is worth beyond its burden, while it can be kept
_RUNS = [(1, 5), (2, 3), (3, 2)]  # cards of each rank, and ranks


def decide(game: Guandan, view: View, legal: Legal, rng: Rng) -> Action:
    hand, rules = parse(view["hand"]), read_rules(view["level"], game.joker_kickers)
    if view["phase"] != "playing":
        gifts = list(legal)
        return min(gifts, key=lambda gift: _burden(rules, without(hand, gift.cards)))
    if "play" not in legal.kinds:
        return Action("pass")
    seat, table = view["seat"], view["to_beat"]
    tried: dict[str, list[Play]] = {}
    for hint in rules.plays(hand, play_of(table), as_hints=True):
        if len(hint.cards) == len(hand):
            return legal.accept(Action("play", None, hint.cards))
        tried.setdefault(hint.kind, []).append(hint)
    rivals = [view["players"][(seat + step) % 4]["cards"] for step in (1, 3)]

    def cost(play: Play) -> float:
        burden = _burden(rules, without(hand, play.cards))
        if play.kind in _BOMBS:
            return burden + _BOMB_WORTH
        # A low play of the size of an opponent's hand may let them out.
        return burden + 0.3 * (len(play.cards) in rivals) * (len(RANK_LETTERS) - play.strength)

    best = min((play for plays in tried.values() for play in plays[:_TRIED]), key=cost)
    if table:
        before, after = _burden(rules, hand), _burden(rules, without(hand, best.cards))
        if table["seat"] == partner_of(seat):
            joins = view["players"][table["seat"]]["cards"] > _NEARLY_OUT and after < before
            wanted = joins and best.kind not in _BOMBS and best.strength < _HIGH
        else:
            left = view["players"][table["seat"]]["cards"]
            if best.kind in _BOMBS:
                wanted = left <= 2 * _NEARLY_OUT or len(hand) - len(best.cards) <= _NEARLY_OUT
            else:
                wanted = left <= _NEARLY_OUT or after <= before + _TOO_DEAR
        if not wanted:
            return Action("pass")
    return legal.accept(Action("play", None, best.cards))


def _burden(rules: GuandanRules, hand: Sequence[Card]) -> float:
    """About how many more turns the hand needs than it wins."""
    counts = [0] * 16
    for card in hand:
        counts[rules.heights[card]] += card != rules.wild
    least = _of_sets(counts)
    ladder = [rules.heights[4 * (rank % 13)] for rank in range(-1, 13)]
    for width, length in _RUNS:
        for low in range(len(ladder) - length + 1):
            run = ladder[low : low + length]
            if all(counts[height] >= width for height in run):
                left = [count - width * (height in run) for height, count in enumerate(counts)]
                least = min(least, _of_sets(left) + 0.8 - 0.05 * low)
    return least - 0.9 * hand.count(rules.wild)


def _of_sets(counts: Sequence[int]) -> float:
    """A set needs a turn, harder to get for a low one; a trio takes a pair along."""
    sets = [(count, 1.2 - 0.11 * height) for height, count in enumerate(counts) if 0 < count < 4]
    pairs = [burden for count, burden in sets if count == 2 and burden > 0]
    carried = sum(pairs[: counts.count(3)])
    bombs = sum(0.6 + 0.1 * count for count in counts if count >= 4)
    return sum(burden for _, burden in sets) - 0.8 * carried - bombs

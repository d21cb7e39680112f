"""The bot for 吹牛: it mostly tells the truth, and challenges by counting the claimed rank.

Lays all that it holds of the rank, and now and then a false card while the pile is small. Always
challenges a last play, and otherwise by how far the claims exceed the cards that it cannot see.
"""

from collections import Counter

from ...cards import Card
from ...cards.card import RANK_LETTERS
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .rules import Cheat, is_true

_RANKS = len(RANK_LETTERS)


def decide(game: Cheat, view: View, legal: Legal, rng: Rng) -> Action:
    hand = tuple(map(Card, view["hand"]))
    counts = Counter(card.rank for card in hand if not card.is_joker)
    if view["rank"] is None:
        rank = max(range(_RANKS), key=counts.__getitem__)
    else:
        rank = RANK_LETTERS.index(view["rank"])
    if view["phase"] == "challenging":
        return Action("challenge" if rng.below(100) < _doubt(game, view, rank) else "accept")

    cards = [card for card in hand if is_true(card, rank)][: 4 * game.decks]
    # A lie is worth its risk while the pile is small, and never as the last play.
    pile = sum(layer["count"] for layer in view["pile"])
    tempted = len(cards) < 2 and len(hand) > len(cards) + 1 and rng.below(pile + 3) == 0
    if tempted or (game.ascending and not cards):
        false = [card for card in hand if card not in cards]
        cards.append(max(false, key=lambda card: _spare(game, counts, rank, card)))
    if not cards:
        return Action("pass")
    if view["rank"] is None:
        return Action("claim", RANK_LETTERS[rank], tuple(cards))
    return Action("play", None, tuple(cards))


def _doubt(game: Cheat, view: View, rank: int) -> int:
    """The chance of a challenge, in hundredths."""
    last, seat = view["pile"][-1], view["seat"]
    own = sum(is_true(Card(text), rank) for text in view["hand"] + view["laid"])
    elsewhere = (4 + 2 * game.jokers) * game.decks - own
    if last["count"] > elsewhere or not view["players"][last["seat"]]["cards"]:
        return 100
    layers = view["pile"][-1:] if game.ascending else view["pile"]
    claimed = sum(layer["count"] for layer in layers if layer["seat"] != seat)
    return 50 if claimed > elsewhere else 15 if claimed == elsewhere else 3


def _spare(game: Cheat, counts: Counter[int], rank: int, card: Card) -> int:
    """How little a card will be missed: its rank comes round late, or it is alone."""
    if not game.ascending:
        return -counts[card.rank]
    turns = range(1, _RANKS + 1)
    return next(turn for turn in turns if (rank + turn * game.players) % _RANKS == card.rank)

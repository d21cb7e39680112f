"""The bot for 牛牛: with four cards seen it stakes all it may on an edge, and else the least.

With a rotating bank it bets the least: a blind bet takes no skill, so it ties with the random bot.
Under `banker="bid"` it bids and bets the most when its four cards are ahead of a random hand, with
a margin against a banker who bid, and otherwise passes and bets the least.
"""

from collections.abc import Sequence

from ...cards import Card, parse
from ...cards.card import DECK
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from ...odds import frequencies
from .rules import Niuniu

_BIDDERS_EDGE = 0.5  # what a banker who asked for the bank is taken to gain on a chip


def decide(game: Niuniu, view: View, legal: Legal, rng: Rng) -> Action:
    if not view["hand"]:
        return legal["bet"][0]
    if view["phase"] == "bidding":
        wanted = edge(game, parse(view["hand"]), banking=True) > 0
        return legal["bid"][len(legal["bid"]) - 1] if wanted else Action("pass")
    needed = _BIDDERS_EDGE if view["players"][view["button"]]["bid"] else 0
    wanted = edge(game, parse(view["hand"]), banking=False) > needed
    return legal["bet"][len(legal["bet"]) - 1 if wanted else 0]


def edge(game: Niuniu, four: Sequence[Card], banking: bool) -> float:
    """About what these cards gain on each chip staked against a random hand."""
    ranking = game.ranking
    counts = frequencies(ranking)
    tie = (1 if banking else -1) * game.banker_wins_ties
    gains, weaker, stronger = {}, counts.total, 0
    for category, count in counts.exact.items():
        weaker -= count
        gains[category] = game._pay(category) * (weaker + tie * count) - stronger
        stronger += game._pay(category) * count
    ends = [ranking.category(ranking.evaluate([*four, card])) for card in DECK if card not in four]
    return sum(gains[category] for category in ends) / (len(ends) * counts.total)

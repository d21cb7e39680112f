"""The bots whose whole plan is a line or two."""

from ...chinese_poker import suggest
from ...dealing import Rng
from ...engine import Action, Legal
from ...games.chinese_poker import ChinesePoker
from ...games.high_card import HighCard
from ...games.ten_and_a_half import TenAndAHalf
from ...games.undercut import Undercut
from .policy import View

# 3 gains 7 from 4, which gains 9 from 5, which gains 5 from 3. Weighting each by the gain between
# the other two breaks even against all three, and wins against 1 and 2.
_UNDERCUT_PICKS = (3,) * 9 + (4,) * 5 + (5,) * 7


def chinese_poker(game: ChinesePoker, view: View, legal: Legal, rng: Rng) -> Action:
    if "declare" in legal.kinds:
        return Action("declare")
    (best,) = suggest(view["hand"], game.rules)
    return Action("arrange", None, best.arrangement.cards)


def ten_and_a_half(game: TenAndAHalf, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] == "betting":
        return legal["bet"][0]
    enough = 9 if len(view["hand"]) == 4 else 6  # a fifth card that fits pays several times over
    return Action("hit" if view["total"] < enough else "stand")


def high_card(game: HighCard, view: View, legal: Legal, rng: Rng) -> Action:
    """Every place in the deck is as good as any other."""
    return Action("pick", 1)


def undercut(game: Undercut, view: View, legal: Legal, rng: Rng) -> Action:
    return Action("pick", _UNDERCUT_PICKS[rng.below(len(_UNDERCUT_PICKS))])

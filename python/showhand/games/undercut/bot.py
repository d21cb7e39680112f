"""The bot for UnderCut: a mix that no other beats.

Picks 3, 4 and 5 in the ratio 9 : 5 : 7, which no reply beats on average and which wins against 1
and 2.
"""

from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .rules import Undercut

# 3 gains 7 from 4, which gains 9 from 5, which gains 5 from 3. Weighting each by the gain between
# the other two breaks even against all three, and wins against 1 and 2.
_PICKS = (3,) * 9 + (4,) * 5 + (5,) * 7


def decide(game: Undercut, view: View, legal: Legal, rng: Rng) -> Action:
    return Action("pick", _PICKS[rng.below(len(_PICKS))])

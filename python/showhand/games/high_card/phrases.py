"""The words of high card."""

from ...text import Phrases
from .._shared.scoring import SCORING
from .how import HOW

PHRASES: Phrases = {
    **SCORING,
    "title": ("High card", "抽大小", "抽大小"),
    "how": HOW,
    "prompt.picking": (
        "Pick a place in the deck, and take the card there",
        "选牌堆里的第几张",
        "選牌堆裡的第幾張",
    ),
    "fact.cards_left": ("Cards left", "剩余张数", "剩餘張數"),
    "mark.button": ("draws blind", "盲抽", "盲抽"),
}

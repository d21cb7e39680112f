"""How a round of Big Two is told."""

from ...text import Phrases
from .._shared.shedding_story import OUT_FIRST, PENALTY, SheddingStory
from .how import HOW

PHRASES: Phrases = {
    "title": ("Big Two", "锄大地", "大老二"),
    "how": HOW,
    "open": ("{who} opens with {card}", "{who} 持 {card} 先出", "{who} 持 {card} 先出"),
    "undealt": ("lower cards not dealt: {count}", "{count} 张小牌未发", "{count} 張小牌未發"),
    "show": PENALTY,
    "win": OUT_FIRST,
}


class BigTwoStory(SheddingStory):
    news = SheddingStory.news | {"open"}
    clearing = frozenset({"lead"})
    deciding = frozenset({"play"})

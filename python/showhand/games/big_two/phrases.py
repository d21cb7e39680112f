"""How a round of Big Two is told."""

from ...text import Phrases
from .._shared.shedding_story import SheddingStory
from .how import HOW

PHRASES: Phrases = {
    "title": ("Big Two", "锄大地", "大老二"),
    "how": HOW,
    "open": ("{who} opens with {card}", "{who} 持 {card} 先出", "{who} 持 {card} 先出"),
    "undealt": ("lower cards not dealt: {count}", "{count} 张小牌未发", "{count} 張小牌未發"),
    "show": (
        "{who} is left with {cards} and pays {penalty}",
        "{who} 剩下 {cards}，罚 {penalty}",
        "{who} 剩下 {cards}，罰 {penalty}",
    ),
    "win": (
        "{who} is out first and wins {amount}",
        "{who} 先出完，赢得 {amount}",
        "{who} 先出完，贏得 {amount}",
    ),
}


class BigTwoStory(SheddingStory):
    news = SheddingStory.news | {"open"}
    clearing = frozenset({"lead"})
    deciding = frozenset({"play"})

"""How a round of 跑得快 is told."""

from ...text import Phrases
from .._shared.shedding_story import PENALTY, SheddingStory
from .how import HOW

PHRASES: Phrases = {
    "title": ("跑得快", "跑得快", "跑得快"),
    "how": HOW,
    "open": ("{who} holds {card} and leads", "{who} 持 {card} 先出", "{who} 持 {card} 先出"),
    "last_card": ("{who} has one card left", "{who} 报单", "{who} 報單"),
    "bomb": (
        "{who} gets {amount} from each opponent for the bomb",
        "{who} 的炸弹向每家收 {amount}",
        "{who} 的炸彈向每家收 {amount}",
    ),
    "heart_ten": (
        "{who} was dealt the ten of hearts, and settles double",
        "{who} 抓到红桃10，输赢翻倍",
        "{who} 抓到紅心10，輸贏翻倍",
    ),
    "liable": (
        "{who} held back a higher card, and pays for all",
        "{who} 没出最大的单张，放走包赔",
        "{who} 沒出最大的單張，放走包賠",
    ),
    "show": PENALTY,
    "win": (
        "{who} is out first and collects {amount}",
        "{who} 先出完，收 {amount}",
        "{who} 先出完，收 {amount}",
    ),
    "column.bombs": ("Bombs", "炸弹", "炸彈"),
}


class PaodekuaiStory(SheddingStory):
    news = SheddingStory.news | {"open", "last_card", "bomb", "heart_ten", "liable"}
    clearing = frozenset({"lead"})
    deciding = frozenset({"play"})
    lasting = frozenset({"bomb"})

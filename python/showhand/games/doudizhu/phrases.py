"""How a round of 斗地主 is told."""

from collections.abc import Iterable

from ...text import Json, Phrases
from .._shared.shedding import SheddingStory

PHRASES: Phrases = {
    "title": ("斗地主", "斗地主", "鬥地主"),
    "bid": ("{who} bids {value}", "{who} 叫 {value} 分", "{who} 叫 {value} 分"),
    "landlord": ("{who} is the landlord", "{who} 当地主", "{who} 當地主"),
    "kitty": ("{who} takes the kitty {cards}", "{who} 拿底牌 {cards}", "{who} 拿底牌 {cards}"),
    "void": ("nobody bids, so the round is void", "无人叫分，本局作废", "無人叫分，本局作廢"),
    "multiplier": ("the stake is now x{multiplier}", "倍数 x{multiplier}", "倍數 x{multiplier}"),
    "multiplier.bomb": ("bomb", "炸弹", "炸彈"),
    "multiplier.rocket": ("rocket", "王炸", "王炸"),
    "multiplier.spring": ("spring", "春天", "春天"),
    "multiplier.anti_spring": ("anti-spring", "反春", "反春"),
    "ending.landlord": ("the landlord is out first", "地主先出完", "地主先出完"),
    "ending.peasants": ("a peasant is out first", "农民先出完", "農民先出完"),
    "ending.share": (
        "stake {stake} x bid {bid} x multiplier {multiplier} = {amount} for each peasant",
        "底分 {stake} x 叫分 {bid} x 倍数 {multiplier} = 每位农民 {amount}",
        "底分 {stake} x 叫分 {bid} x 倍數 {multiplier} = 每位農民 {amount}",
    ),
    "mark.landlord": ("landlord", "地主", "地主"),
}


class DoudizhuStory(SheddingStory):
    _news = SheddingStory._news | {"kitty"}
    _clearing = frozenset({"landlord"})

    def tell(self, event: Json) -> Iterable[str]:
        if event["type"] == "multiplier":
            reason = self.say(f"multiplier.{event['reason']}")
            return [self._aside(self.say("multiplier", event), reason)]
        return super().tell(event)

    def ending(self, view: Json) -> Iterable[str]:
        if view["landlord"] is None:
            return []
        gain = view["payoffs"][view["landlord"]]
        share = self.say("ending.share", view, amount=self._chips(abs(gain) // 2))
        return [
            self._because(self.say("ending.landlord" if gain > 0 else "ending.peasants"), share)
        ]

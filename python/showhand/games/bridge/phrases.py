"""How a deal of bridge is told."""

from collections.abc import Iterable

from ...text import Felt, Heading, Json, Phrases
from .._shared.auctions import AUCTION_PHRASES, BID_LABELS, BIDS, DOUBLING_PHRASES, AuctionStory
from .scoring import BOOK

TITLES: Phrases = {
    "bridge": ("Bridge", "桥牌", "橋牌"),
    "honeymoon_bridge": ("Honeymoon bridge", "蜜月桥牌", "蜜月橋牌"),
    "cutthroat_bridge": ("Cutthroat bridge", "三人桥牌", "三人橋牌"),
}
PHRASES: Phrases = {
    **AUCTION_PHRASES,
    **BID_LABELS,
    **DOUBLING_PHRASES,
    "contract": ("{who} declares {bid}", "{who} 主打 {bid}", "{who} 主打 {bid}"),
    "contract.1": ("{bid} doubled", "{bid} 加倍", "{bid} 賭倍"),
    "contract.2": ("{bid} redoubled", "{bid} 再加倍", "{bid} 再賭倍"),
    "dummy": ("Dummy shows {cards}", "明手摊牌 {cards}", "夢家攤牌 {cards}"),
    "outcome": (
        "{who} takes {tricks} of the tricks",
        "{who} 拿到 {tricks} 墩",
        "{who} 拿到 {tricks} 墩",
    ),
    "outcome.made": ("{bid} made", "{bid} 正好完成", "{bid} 正好成約"),
    "outcome.over": ("{bid} made with {count} over", "{bid} 超 {count} 墩", "{bid} 超 {count} 墩"),
    "outcome.down": ("{bid} down {count}", "{bid} 宕 {count} 墩", "{bid} 倒 {count} 墩"),
    "honours": (
        "{who} scores {points} for honours",
        "{who} 得大牌奖分 {points}",
        "{who} 得大牌獎分 {points}",
    ),
    "game": ("{side} win a game", "{side} 成局", "{side} 成局"),
    "rubber": (
        "{side} end the rubber, and score {points} for it",
        "{side} 先成两局，奖分 {points}",
        "{side} 先成兩局，獎分 {points}",
    ),
    "outcome.rubber": (
        "{side} win the rubber by {points}",
        "{side} 赢得这一盘，净胜 {points} 分",
        "{side} 贏得這一盤，淨勝 {points} 分",
    ),
    "outcome.tied": ("The rubber is tied", "这一盘打平", "這一盤平手"),
    "turn": ("The stock shows {card}", "翻开 {card}", "翻開 {card}"),
    "take": ("{who} takes {card}", "{who} 拿走 {card}", "{who} 拿走 {card}"),
    "exchanged": ("The exchange is over", "换牌结束", "換牌結束"),
    "story.side": ("{one} and {other}", "{one}和{other}", "{one}和{other}"),
    "table.board": ("Board {number}", "第 {number} 副", "第 {number} 副"),
    "table.bid": ("{bid} by {who}", "{who} 叫到 {bid}", "{who} 叫到 {bid}"),
    "table.tricks": (
        "Tricks: {made} of {needed} needed, {lost} lost",
        "需要 {needed} 墩，已得 {made} 墩，已失 {lost} 墩",
        "需要 {needed} 墩，已得 {made} 墩，已失 {lost} 墩",
    ),
    "table.dummy": ("Dummy is to play", "轮到明手出牌", "輪到夢家出牌"),
    "table.stock": (
        "Exchange: {stock} in the stock",
        "换牌：还剩 {stock} 张",
        "換牌：還剩 {stock} 張",
    ),
    "table.none": ("Nobody vulnerable", "双方无局", "雙方無身價"),
    "table.rubber": (
        "{side}: games {games}, part-score {points}",
        "{side}：{games} 局，线下 {points} 分",
        "{side}：{games} 局，線下 {points} 分",
    ),
    "role.declarer": ("declarer", "定约人", "主打"),
    "role.dummy": ("dummy", "明手", "夢家"),
    "role.defender": ("defender", "防守方", "防守方"),
    "mark.declarer": ("declarer", "定约人", "主打"),
    "mark.dummy_seat": ("dummy", "明手", "夢家"),
    "cards.board": ("To be won", "翻开的牌", "翻開的牌"),
    "prompt.dummy": ("Play one of dummy's cards", "请替明手出牌", "請替夢家出牌"),
    "prompt.exchange": (
        "Whoever wins this trick takes the face-up card",
        "赢这一墩的人拿走翻开的牌",
        "贏這一墩的人拿走翻開的牌",
    ),
    "mark.vulnerable": ("vulnerable", "有局", "有身價"),
}


class BridgeStory(AuctionStory):
    news = AuctionStory.news | {"dummy", "honours", "outcome", "take", "trick"}
    clearing = frozenset({"contract", "exchanged", "trick"})
    deciding = frozenset({"outcome", "void"})
    lasting = frozenset({"contract", "honours"})

    def tell(self, event: Json) -> Iterable[str]:
        kind = event["type"]
        if kind == "contract":
            return [Heading(self.say(kind, event, bid=self._doubled(event)))]
        if kind == "outcome":
            return [self.because(self.say(kind, event), self._result(event, event["tricks"]))]
        if kind in ("game", "rubber"):
            return [self.say(kind, event, side=self._side(event["side"]))]
        return [Heading(self.say(kind))] if kind == "exchanged" else super().tell(event)

    def facts(self, view: Json) -> Iterable[str]:
        if "board_number" in view:
            yield from self._conditions(view)
        if view["bid"]:
            declarer = view["declarer"]
            key, seat = (
                ("table.bid", view["bidder"]) if declarer is None else ("contract", declarer)
            )
            yield self.say(key, {"seat": seat}, bid=self._doubled(view))
        if view["phase"] == "exchange":
            yield self.say("table.stock", view)
        elif (declarer := view["declarer"]) is not None:
            made, lost = (view["players"][seat]["tricks"] for seat in (declarer, declarer - 1))
            yield self.say("table.tricks", made=made, lost=lost, needed=_needed(view))
        if view["to_play"] is not None and view["to_play"] == view.get("dummy_seat"):
            yield self.say("table.dummy")

    def ending(self, view: Json) -> list[str]:
        rubber = view.get("rubber")
        if not rubber or 2 not in rubber["games"] or (balance := rubber["balance"]) is None:
            return []
        key = "outcome.rubber" if balance else "outcome.tied"
        return [self.say(key, side=self._side(balance < 0), points=abs(balance))]

    def felt(self, view: Json) -> Felt:
        felt = super().felt(view)
        for pile in felt.piles:
            if pile.kind == "dummy" and view["dummy_seat"] < self.game.seats:
                pile.seat = view["dummy_seat"]
                felt.places[view["dummy_seat"]].down = 0
        if view["to_play"] not in (None, view["seat"]):
            felt.prompt = self.say("prompt.dummy")
        return felt

    def _conditions(self, view: Json) -> Iterable[str]:
        if (rubber := view["rubber"]) is None:
            yield self.say("table.board", number=view["board_number"])
        else:
            for side, games in enumerate(rubber["games"]):
                points = rubber["part_scores"][side]
                yield self.say("table.rubber", side=self._side(side), games=games, points=points)
        if not any(player["vulnerable"] for player in view["players"]):  # else they are marked
            yield self.say("table.none")

    def verdicts(self, view: Json) -> list[str]:
        if view["declarer"] is None:
            return [self.say("void")]
        result = self._result(view, view["players"][view["declarer"]]["tricks"])
        return [*filter(None, [result]), *super().verdicts(view), *self.ending(view)]

    def write(self, field: str, value: object) -> str:
        seatless = field == "seat" and value == self.game.seats
        return self.say("cards.dummy") if seatless else super().write(field, value)

    def _side(self, side: int) -> str:
        return self.say("story.side", one=self.names[side], other=self.names[side + 2])

    def _doubled(self, contract: Json) -> str:
        bid, doubled = self._bid(contract["bid"]), contract["doubled"]
        return self.say(f"contract.{doubled}", bid=bid) if doubled else bid

    def _result(self, contract: Json, tricks: int) -> str:
        if self.game.options.get("scoring") == "tricks":
            return ""
        over = tricks - _needed(contract)
        key = "outcome.over" if over > 0 else "outcome.down" if over else "outcome.made"
        return self.say(key, bid=self._doubled(contract), count=abs(over))


def _needed(contract: Json) -> int:
    return BOOK + BIDS[contract["bid"]].level

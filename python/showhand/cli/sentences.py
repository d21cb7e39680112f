"""The phrase book: the words for every event in each language, and which of them tell an event."""

from collections.abc import Mapping
from typing import Any

SENTENCES = {  # in en, zh-Hans and zh-Hant, from an event's fields and {who}
    # Poker and the three-card games
    "ante": ("{who} antes {amount}", "{who} 下底注 {amount}", "{who} 下底注 {amount}"),
    "blind": ("{who} posts a blind of {amount}", "{who} 下盲注 {amount}", "{who} 下盲注 {amount}"),
    "bring_in": (
        "{who} brings in for {amount}",
        "{who} 下带入注 {amount}",
        "{who} 下帶入注 {amount}",
    ),
    "check": ("{who} checks", "{who} 过牌", "{who} 過牌"),
    "call": ("{who} calls {amount}", "{who} 跟注 {amount}", "{who} 跟注 {amount}"),
    "bet": ("{who} bets {to}", "{who} 下注 {to}", "{who} 下注 {to}"),
    "raise": ("{who} raises to {to}", "{who} 加注到 {to}", "{who} 加注到 {to}"),
    "fold": ("{who} folds", "{who} 弃牌", "{who} 棄牌"),
    "uncalled": ("{who} takes back {amount}", "{who} 收回 {amount}", "{who} 收回 {amount}"),
    "deal": ("{who} is dealt {cards}", "{who} 拿到 {cards}", "{who} 拿到 {cards}"),
    "cards": ("{who} sees {cards}", "{who} 看到 {cards}", "{who} 看到 {cards}"),
    "board": ("the board gets {cards}", "公共牌 {cards}", "公共牌 {cards}"),
    "stand": ("{who} stands pat", "{who} 不换牌", "{who} 不換牌"),
    "discard": ("{who} discards {count}", "{who} 换 {count} 张", "{who} 換 {count} 張"),
    "discards": ("{who} discards {cards}", "{who} 换掉 {cards}", "{who} 換掉 {cards}"),
    "reshuffle": ("the muck is shuffled in", "废牌重新洗入", "廢牌重新洗入"),
    "show": ("{who} shows {cards}", "{who} 亮牌 {cards}", "{who} 亮牌 {cards}"),
    "muck": ("{who} mucks", "{who} 盖牌", "{who} 蓋牌"),
    "win": ("{who} wins {amount}", "{who} 赢得 {amount}", "{who} 贏得 {amount}"),
    "stake": ("{who} raises the stake to {stake}", "{who} 加注到 {stake}", "{who} 加注到 {stake}"),
    "all_in": ("{who} is all in for {amount}", "{who} 全下 {amount}", "{who} 全下 {amount}"),
    "look": ("{who} looks", "{who} 看牌", "{who} 看牌"),
    "round": ("Round {number}", "第 {number} 轮", "第 {number} 輪"),
    "compare": (
        "{who} pays {amount} to compare with {opponent}",
        "{who} 付 {amount} 与 {opponent} 比牌",
        "{who} 付 {amount} 與 {opponent} 比牌",
    ),
    "ask_show": (
        "{who} pays {amount} for a show with {opponent}",
        "{who} 付 {amount} 与 {opponent} 开牌",
        "{who} 付 {amount} 與 {opponent} 開牌",
    ),
    "ask_sideshow": (
        "{who} pays {amount} and asks {opponent} for a sideshow",
        "{who} 付 {amount} 请求与 {opponent} 比牌",
        "{who} 付 {amount} 請求與 {opponent} 比牌",
    ),
    "accept": ("{who} accepts", "{who} 接受", "{who} 接受"),
    "refuse": ("{who} refuses", "{who} 拒绝", "{who} 拒絕"),
    "reveal": ("{who} holds {cards}", "{who} 的牌是 {cards}", "{who} 的牌是 {cards}"),
    "lose": ("{who} loses the comparison", "{who} 比牌输了", "{who} 比牌輸了"),
    "showdown": ("Showdown", "开牌", "開牌"),
    "bonus": (
        "{who} gets a bonus of {amount} from {payer}",
        "{who} 收 {payer} 喜钱 {amount}",
        "{who} 收 {payer} 喜錢 {amount}",
    ),
    "comment": ("# {text}", "# {text}", "# {text}"),
    # The games against a bank
    "wager": ("{who} bets {amount}", "{who} 下注 {amount}", "{who} 下注 {amount}"),
    "hit": ("{who} hits", "{who} 要牌", "{who} 要牌"),
    "stay": ("{who} stands", "{who} 停牌", "{who} 停牌"),
    "bust": ("{who} busts", "{who} 爆牌", "{who} 爆牌"),
    "double": ("{who} doubles for {amount}", "{who} 加倍 {amount}", "{who} 加倍 {amount}"),
    "split": ("{who} splits", "{who} 分牌", "{who} 分牌"),
    "surrender": ("{who} surrenders", "{who} 投降", "{who} 投降"),
    "insurance": ("{who} insures for {amount}", "{who} 买保险 {amount}", "{who} 買保險 {amount}"),
    "decline": ("{who} declines", "{who} 不要", "{who} 不要"),
    "card": ("{who} draws {card}", "{who} 拿到 {card}", "{who} 拿到 {card}"),
    "up_card": ("the dealer shows {card}", "庄家明牌 {card}", "莊家明牌 {card}"),
    "peek": ("the dealer peeks", "庄家查看暗牌", "莊家查看暗牌"),
    "hole_card": ("the dealer turns over {card}", "庄家翻开 {card}", "莊家翻開 {card}"),
    "dealer": ("the dealer draws {card}", "庄家拿到 {card}", "莊家拿到 {card}"),
    "dealer_hand": ("the dealer shows {cards}", "庄家亮牌 {cards}", "莊家亮牌 {cards}"),
    "unqualified": (
        "the dealer shows {cards} and does not qualify",
        "庄家亮牌 {cards}，不够资格",
        "莊家亮牌 {cards}，不夠資格",
    ),
    "new_shoe": ("the shoe is shuffled", "重新洗牌", "重新洗牌"),
    "gain": ("{who} wins {gain}", "{who} 赢得 {gain}", "{who} 贏得 {gain}"),
    "loss": ("{who} loses {gain}", "{who} 输掉 {gain}", "{who} 輸掉 {gain}"),
    "push": ("{who} pushes", "{who} 打和", "{who} 打和"),
    "pair_plus": (
        "{who} bets {amount} on Pair Plus",
        "{who} 下对子加注 {amount}",
        "{who} 下對子加注 {amount}",
    ),
    "play_on": ("{who} plays for {amount}", "{who} 跟注 {amount}", "{who} 跟注 {amount}"),
    "collect": (
        "{who} wins {amount} from {payer}",
        "{who} 赢 {payer} {amount}",
        "{who} 贏 {payer} {amount}",
    ),
    # The shedding games, 十三支 and the small games
    "pass": ("{who} passes", "{who} 不要", "{who} 不要"),
    "bid": ("{who} bids {value}", "{who} 叫 {value} 分", "{who} 叫 {value} 分"),
    "landlord": ("{who} is the landlord", "{who} 当地主", "{who} 當地主"),
    "kitty": ("{who} takes the kitty {cards}", "{who} 拿底牌 {cards}", "{who} 拿底牌 {cards}"),
    "void": ("nobody bids", "无人叫分", "無人叫分"),
    "multiplier": ("the stake is now x{multiplier}", "倍数 x{multiplier}", "倍數 x{multiplier}"),
    "play": ("{who} plays {cards}", "{who} 出 {cards}", "{who} 出 {cards}"),
    "open": ("{who} opens with {card}", "{who} 持 {card} 先出", "{who} 持 {card} 先出"),
    "lead": ("{who} has the lead", "{who} 获得出牌权", "{who} 獲得出牌權"),
    "undealt": ("lower cards not dealt: {count}", "{count} 张小牌未发", "{count} 張小牌未發"),
    "rows": (
        "{who} sets {front} / {middle} / {back}",
        "{who} 摆出 {front} / {middle} / {back}",
        "{who} 擺出 {front} / {middle} / {back}",
    ),
    "declare": ("{who} declares a natural", "{who} 报到", "{who} 報到"),
    "ready": ("{who} is ready", "{who} 摆好了", "{who} 擺好了"),
    "seal": ("{who} has chosen", "{who} 选好了", "{who} 選好了"),
    "pick": ("{who} picks {value}", "{who} 选 {value}", "{who} 選 {value}"),
    "score": ("{who} scores {points}", "{who} 得 {points} 分", "{who} 得 {points} 分"),
}
STREETS = {
    "preflop": ("Preflop", "翻牌前", "翻牌前"),
    "flop": ("Flop", "翻牌", "翻牌"),
    "turn": ("Turn", "转牌", "轉牌"),
    "river": ("River", "河牌", "河牌"),
    "predraw": ("Before the draw", "换牌前", "換牌前"),
    "draw": ("Draw", "换牌", "換牌"),
    "first_draw": ("First draw", "第一次换牌", "第一次換牌"),
    "second_draw": ("Second draw", "第二次换牌", "第二次換牌"),
    "third_draw": ("Third draw", "第三次换牌", "第三次換牌"),
    "second_street": ("Second street", "第二街", "第二街"),
    "third_street": ("Third street", "第三街", "第三街"),
    "fourth_street": ("Fourth street", "第四街", "第四街"),
    "fifth_street": ("Fifth street", "第五街", "第五街"),
    "sixth_street": ("Sixth street", "第六街", "第六街"),
    "seventh_street": ("Seventh street", "第七街", "第七街"),
}
HALVES = {
    "high": ("high half", "高牌一半", "高牌一半"),
    "low": ("low half", "低牌一半", "低牌一半"),
}
WAGERS = {
    "ante": ("ante", "底注", "底注"),
    "play": ("play", "跟注", "跟注"),
    "ante_bonus": ("ante bonus", "底注奖金", "底注獎金"),
    "pair_plus": ("Pair Plus", "对子加注", "對子加注"),
    "insurance_result": ("insurance", "保险", "保險"),
}
# Games share some types of event: a type and a field that only one of its meanings has.
_MEANINGS = (
    ("bet", "amount", "wager"),
    ("raise", "stake", "stake"),
    ("reshuffle", "cards_left", "new_shoe"),
    ("play", "amount", "play_on"),
    ("win", "payer", "collect"),
    ("arrange", "front", "rows"),
    ("show", "front", "rows"),
    ("show", "natural", "declare"),
)


def sentence_name(event: Mapping[str, Any]) -> str:
    """Which sentence tells the event: as a rule the one named after its type."""
    kind: str = event["type"]
    if kind in ("result", "insurance_result") and "gain" in event:
        return "gain" if event["gain"] > 0 else "loss" if event["gain"] else "push"
    if kind == "stand" and "count" not in event:
        return "stay"
    if kind == "discard" and set(event.get("cards", ())) - {"??"}:
        return "discards"
    if kind == "dealer_hand" and event.get("qualifies") is False:
        return "unqualified"
    return next((name for of, field, name in _MEANINGS if of == kind and field in event), kind)

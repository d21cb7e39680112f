"""The phrases that games share. A game's own `phrases` add to these, and take their place.

An event's sentence is under its type, and a variant of it under `type.variant`. The other keys are
`title`, `how`, `prompt.PHASE`, `action.KIND`, and the labels of a view's fields: `fact.`, `cards.`,
`column.` and `mark.`.
"""

from .phrases import Phrase, Phrases

CATALOGUE: Phrases = {
    "ante": ("{who} antes {amount}", "{who} 下底注 {amount}", "{who} 下底注 {amount}"),
    "bet": ("{who} bets {amount}", "{who} 下注 {amount}", "{who} 下注 {amount}"),
    "bust": ("{who} busts", "{who} 爆牌", "{who} 爆牌"),
    "call": ("{who} calls {amount}", "{who} 跟注 {amount}", "{who} 跟注 {amount}"),
    "cards": ("{who} sees {cards}", "{who} 看到 {cards}", "{who} 看到 {cards}"),
    "check": ("{who} checks", "{who} 过牌", "{who} 過牌"),
    "comment": ("# {text}", "# {text}", "# {text}"),
    "deal": ("{who} is dealt {cards}", "{who} 拿到 {cards}", "{who} 拿到 {cards}"),
    "fold": ("{who} folds", "{who} 弃牌", "{who} 棄牌"),
    "forfeit": ("{who} leaves the round", "{who} 中途离开", "{who} 中途離開"),
    "hit": ("{who} hits", "{who} 要牌", "{who} 要牌"),
    "lead": ("{who} has the lead", "{who} 获得出牌权", "{who} 獲得出牌權"),
    "pass": ("{who} passes", "{who} 不要", "{who} 不要"),
    "pick": ("{who} picks {value}", "{who} 选 {value}", "{who} 選 {value}"),
    "play": ("{who} plays {cards}", "{who} 出 {cards}", "{who} 出 {cards}"),
    "result": ("{who} wins {gain}", "{who} 赢得 {gain}", "{who} 贏得 {gain}"),
    "result.loss": ("{who} loses {gain}", "{who} 输掉 {gain}", "{who} 輸掉 {gain}"),
    "result.push": ("{who} pushes", "{who} 打和", "{who} 打和"),
    "round": ("Round {number}", "第 {number} 轮", "第 {number} 輪"),
    "score": ("{who} scores {points}", "{who} 得 {points} 分", "{who} 得 {points} 分"),
    "show": ("{who} shows {cards}", "{who} 亮牌 {cards}", "{who} 亮牌 {cards}"),
    "stand": ("{who} stands", "{who} 停牌", "{who} 停牌"),
    "trick": ("{who} takes the trick", "{who} 赢得这一墩", "{who} 贏得這一墩"),
    "win": ("{who} wins {amount}", "{who} 赢得 {amount}", "{who} 贏得 {amount}"),
    # The parts of sentences, and the end of a round
    "story.seat": ("Seat {number}", "座位{number}", "座位{number}"),
    "story.player": ("Player", "玩家", "玩家"),
    "story.comma": (", ", "，", "，"),
    "story.aside": ("{line} ({aside})", "{line}（{aside}）", "{line}（{aside}）"),
    "story.why": ("{line}: {why}", "{line}：{why}", "{line}：{why}"),
    "story.against": ("{own} against {other}", "{own} 对 {other}", "{own} 對 {other}"),
    "story.side_pot": ("side pot {pot}", "边池{pot}", "邊池{pot}"),
    "story.last_left": ("{who} is the last one left in", "只剩 {who} 未出局", "只剩 {who} 未出局"),
    "story.void": (
        "nobody plays, so the round is void",
        "无人对局，本局作废",
        "無人對局，本局作廢",
    ),
    "story.net": ("Net: {gains}", "输赢：{gains}", "輸贏：{gains}"),
    "story.holds": ("{who} has {cards}", "{who} 的牌：{cards}", "{who} 的牌：{cards}"),
    "hand.bust": ("a bust", "爆牌", "爆牌"),
    "table.leads": ("{who} leads", "{who} 先出", "{who} 先出"),
    "table.to_beat": ("To beat: {who}'s {play}", "要压：{who} 的{play}", "要壓：{who} 的{play}"),
    "table.opening": (
        "The first play must include {card}",
        "首出必须带 {card}",
        "首出必須帶 {card}",
    ),
    "table.lowest": ("The lowest hand wins", "比小：牌最小的赢", "比小：牌最小的贏"),
    "verdict.dealer": ("The dealer has {hand}", "庄家 {hand}", "莊家 {hand}"),
    "verdict.gain": ("{who} wins {gain} net", "{who} 净赢 {gain}", "{who} 淨贏 {gain}"),
    "verdict.loss": ("{who} loses {gain} net", "{who} 净输 {gain}", "{who} 淨輸 {gain}"),
    "verdict.even": ("{who} breaks even", "{who} 不输不赢", "{who} 不輸不贏"),
    "verdict.level": ("Nobody wins or loses", "没有输赢", "沒有輸贏"),
    # Actions, which the terminal also takes by their Chinese names
    "action.ante": ("ante", "底注", "底注"),
    "action.all_in": ("all in", "全下", "全下"),
    "action.bet": ("bet", "下注", "下注"),
    "action.bid": ("bid", "叫分", "叫分"),
    "action.call": ("call", "跟注", "跟注"),
    "action.check": ("check", "过牌", "過牌"),
    "action.fold": ("fold", "弃牌", "棄牌"),
    "action.hit": ("hit", "要牌", "要牌"),
    "action.pass": ("pass", "不要", "不要"),
    "action.pick": ("pick", "选", "選"),
    "action.play": ("play", "出牌", "出牌"),
    "action.raise": ("raise", "加注", "加注"),
    "action.show": ("show", "亮牌", "亮牌"),
    "action.stand": ("stand", "停牌", "停牌"),
    # A view's numbers and cards, and its players' numbers and states
    "fact.pot": ("Pot", "底池", "底池"),
    "fact.stake": ("Stake", "单注", "單注"),
    "fact.multiplier": ("Multiplier", "倍数", "倍數"),
    "fact.total": ("Total", "点数", "點數"),
    "cards.board": ("Board", "公共牌", "公共牌"),
    "cards.dealer": ("Dealer", "庄家", "莊家"),
    "cards.to_beat": ("Last play", "上一手", "上一手"),
    "cards.kitty": ("Kitty", "底牌", "底牌"),
    "cards.dummy": ("Dummy", "明手", "夢家"),
    "cards.trick": ("Trick", "这一墩", "這一墩"),
    "cards.hand": ("Your hand", "你的牌", "你的牌"),
    "column.stack": ("Chips", "筹码", "籌碼"),
    "column.bet": ("Bet", "下注", "下注"),
    "column.points": ("Points", "得分", "得分"),
    "column.tricks": ("Tricks", "墩数", "墩數"),
    "column.cards": ("Cards", "张数", "張數"),
    "mark.folded": ("folded", "已弃牌", "已棄牌"),
    "mark.all_in": ("all in", "全下", "全下"),
    "mark.passed": ("passed", "不要", "不要"),
    "mark.button": ("button", "庄", "莊"),
}


def labels(phrases: Phrases, group: str) -> dict[str, Phrase]:
    """A game's phrases under `group.`, the catalogue's among them, by the rest of their keys."""
    start, merged = f"{group}.", {**CATALOGUE, **phrases}
    return {key.removeprefix(start): merged[key] for key in merged if key.startswith(start)}

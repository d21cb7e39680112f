"""How to play, by the default rules."""

from ...text.phrases import in_lines

HOW = in_lines(
    (
        "Ante and see three cards. Then play for as much again, or fold.",
        "下底注后看三张牌，再选择跟注（与底注同额）或弃牌。",
        "下底注後看三張牌，再選擇跟注（與底注同額）或棄牌。",
    ),
    (
        "If the dealer lacks queen high, only the ante wins. Otherwise the better hand wins.",
        "庄家不到 Q 高则只赔底注；否则比牌，底注和跟注一起输赢。",
        "莊家不到 Q 高則只賠底注；否則比牌，底注和跟注一起輸贏。",
    ),
    (
        "Straight flush > trips > straight > flush > pair. The top three earn an ante bonus.",
        "同花顺 > 三条 > 顺子 > 同花 > 对子；前三种另有底注奖金。",
        "同花順 > 三條 > 順子 > 同花 > 對子；前三種另有底注獎金。",
    ),
    (
        "Pair Plus, bet before the ante, pays for a pair or better whatever the dealer has.",
        "对子边注要在底注之前下，有对子以上就赢，与庄家的牌无关。",
        "對子邊注要在底注之前下，有對子以上就贏，與莊家的牌無關。",
    ),
)

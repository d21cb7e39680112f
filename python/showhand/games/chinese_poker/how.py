"""How to play, by the default rules."""

from ...text.phrases import in_lines

HOW = in_lines(
    (
        "Set your 13 cards in a front of three, a middle of five and a back of five.",
        "把 13 张牌摆成三墩：头墩三张，中墩和尾墩各五张。",
        "把 13 張牌擺成三墩：頭墩三張，中墩和尾墩各五張。",
    ),
    (
        "Rows rank as poker hands, with no straights or flushes in front.",
        "每墩按扑克牌型比大小，头墩不算顺子和同花。",
        "每墩按撲克牌型比大小，頭墩不算順子和同花。",
    ),
    (
        "Every two players compare row with row, for one point each.",
        "每两家逐墩比较，赢一墩得 1 分。",
        "每兩家逐墩比較，贏一墩得 1 分。",
    ),
    (
        "If a row beats one behind it, the hand is mis-set and loses every row.",
        "前面的墩大过后面的就是倒水，三墩全输。",
        "前面的墩大過後面的就是倒水，三墩全輸。",
    ),
)

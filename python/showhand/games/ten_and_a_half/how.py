"""How to play, by the default rules."""

from ...text.phrases import in_lines

HOW = in_lines(
    (
        "Bet against the banker, and draw towards 10.5 without going over.",
        "下注后与庄家比点数，越接近十点半越好，超过就爆牌。",
        "下注後與莊家比點數，越接近十點半越好，超過就爆牌。",
    ),
    (
        "An ace counts 1, a court card a half, and the rest their pips.",
        "A 算 1 点，J、Q、K 算半点，其余按牌面。",
        "A 算 1 點，J、Q、K 算半點，其餘按牌面。",
    ),
    (
        "Exactly 10.5 pays double. Five cards pay 3, or 4 at 10.5, or 5 if all are courts.",
        "十点半赔 2 倍，五小 3 倍，天王 4 倍，人五小 5 倍。",
        "十點半賠 2 倍，五小 3 倍，天王 4 倍，人五小 5 倍。",
    ),
    (
        "Equal totals go to more cards, and then to the banker. The bank goes round.",
        "点数相同时张数多的赢，再相同则庄家赢；大家轮流坐庄。",
        "點數相同時張數多的贏，再相同則莊家贏；大家輪流坐莊。",
    ),
)

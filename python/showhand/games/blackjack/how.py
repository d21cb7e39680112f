"""How to play, by the default rules."""

from ...text.phrases import in_lines

HOW = in_lines(
    (
        "Bet, and then get closer to 21 than the dealer without going over.",
        "先下注，再让点数比庄家更接近 21，但不能超过。",
        "先下注，再讓點數比莊家更接近 21，但不能超過。",
    ),
    (
        "Court cards count 10, and an ace 1 or 11.",
        "J、Q、K 算 10 点，A 算 1 点或 11 点。",
        "J、Q、K 算 10 點，A 算 1 點或 11 點。",
    ),
    (
        "Hit, stand, double the bet for just one more card, or split a pair.",
        "可以要牌、停牌、加倍（只再拿一张），对子可以分牌。",
        "可以要牌、停牌、加倍（只再拿一張），對子可以分牌。",
    ),
    (
        "The dealer draws to 16 and stands on 17.",
        "庄家不到 17 点必须要牌，到 17 点就停。",
        "莊家不到 17 點必須要牌，到 17 點就停。",
    ),
    (
        "A win pays 1 to 1, and a blackjack (21 in the first two cards) 3 to 2.",
        "赢了一赔一；头两张就是 21 点的黑杰克赔 1.5 倍。",
        "贏了一賠一；頭兩張就是 21 點的黑傑克賠 1.5 倍。",
    ),
)

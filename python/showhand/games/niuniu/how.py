"""How to play, by the default rules."""

from ...text.phrases import in_lines

HOW = in_lines(
    (
        "Bet against the banker, and get five cards. The bank goes round.",
        "下注后每人五张牌，各自与庄家比；大家轮流坐庄。",
        "下注後每人五張牌，各自與莊家比；大家輪流坐莊。",
    ),
    (
        "An ace counts 1 and a court card 10. Three cards must make a multiple of ten.",
        "A 算 1，J、Q、K 算 10；有三张凑成 10 的倍数才算有牛。",
        "A 算 1，J、Q、K 算 10；有三張湊成 10 的倍數才算有牛。",
    ),
    (
        "The last digit of the other two is your niu, and 0 is niu niu, the best of them.",
        "另两张之和的个位是几就是牛几，是 0 则为牛牛。",
        "另兩張之和的個位是幾就是牛幾，是 0 則為牛牛。",
    ),
    (
        "Niu seven to nine pay 2, niu niu 3, five courts 4, a bomb 5 and five small cards 6.",
        "牛七到牛九 2 倍，牛牛 3 倍，五花牛 4 倍，炸弹 5 倍，五小牛 6 倍。",
        "牛七到牛九 2 倍，牛牛 3 倍，五花牛 4 倍，炸彈 5 倍，五小牛 6 倍。",
    ),
)

"""How to play, by the default rules."""

from ...text.phrases import in_lines

HOW = in_lines(
    (
        "Lay one to four cards face down and claim a rank, truly or not.",
        "扣着出一到四张牌，并报一个点数，可真可假。",
        "蓋著出一到四張牌，並報一個點數，可真可假。",
    ),
    (
        "In turn, the others add cards under the same claim, or pass.",
        "其他人轮流按同一点数跟牌，或者不要。",
        "其他人輪流按同一點數跟牌，或者不要。",
    ),
    (
        "Anyone may challenge a play. A liar takes the pile, or else the challenger does.",
        "每手牌都可以质疑：是假的，出牌的人收走牌堆；是真的，质疑的人收。",
        "每手牌都可以質疑：是假的，出牌的人收走牌堆；是真的，質疑的人收。",
    ),
    (
        "The first whose last cards survive wins one from each of the others.",
        "最先出完且没被拆穿的人，赢每家 1 分。",
        "最先出完且沒被拆穿的人，贏每家 1 分。",
    ),
)

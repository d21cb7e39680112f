"""How to play, by the default rules."""

from ...text.phrases import in_lines

HOW = in_lines(
    (
        "Be the first to shed your 13 cards. The lowest card opens.",
        "每人 13 张，先出完的赢；持最小牌的人先出，且必须带上它。",
        "每人 13 張，先出完的贏；持最小牌的人先出，且必須帶上它。",
    ),
    (
        "Ranks rise from 3 to A and then 2, and suits break ties: ♠ ♥ ♣ ♦.",
        "3 最小，2 最大；同点数比花色：♠ ♥ ♣ ♦。",
        "3 最小，2 最大；同點數比花色：♠ ♥ ♣ ♦。",
    ),
    (
        "Play a single, a pair, a triple or five cards. Beat it with as many, or pass.",
        "可出单张、对子、三条或五张牌型；要用同样张数压过，或者不要。",
        "可出單張、對子、三條或五張牌型；要用同樣張數壓過，或者不要。",
    ),
    (
        "Five cards: straight flush > quads > full house > flush > straight.",
        "五张牌型：同花顺 > 四条 > 葫芦 > 同花 > 顺子。",
        "五張牌型：同花順 > 鐵支 > 葫蘆 > 同花 > 順子。",
    ),
    (
        "Losers pay 1 for each card left: 2 each with ten or more, and 3 each with all 13.",
        "剩一张罚 1 分；剩十张以上每张 2 分，一张未出每张 3 分。",
        "剩一張罰 1 分；剩十張以上每張 2 分，一張未出每張 3 分。",
    ),
)

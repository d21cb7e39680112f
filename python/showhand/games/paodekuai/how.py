"""How to play, by the default rules."""

from ...text.phrases import in_lines

HOW = in_lines(
    (
        "Be the first to shed your 16 cards. Ranks rise from 3 to A and then 2.",
        "每人 16 张，先出完的赢；3 最小，2 最大。",
        "每人 16 張，先出完的贏；3 最小，2 最大。",
    ),
    (
        "Play a solo, a pair, a trio with two, a chain, a plane or a bomb.",
        "可出单张、对子、三带二、顺子、连对、飞机或炸弹。",
        "可出單張、對子、三帶二、順子、連對、飛機或炸彈。",
    ),
    (
        "Beat if you can. If the next player has one card, a solo must be your highest.",
        "有牌必压；下家报单时，出单张必须出最大的。",
        "有牌必壓；下家報單時，出單張必須出最大的。",
    ),
    (
        "Losers pay 1 for each card left: nothing for just one, and double for a whole hand.",
        "剩一张牌罚 1 分；只剩一张不罚，一张未出罚双倍。",
        "剩一張牌罰 1 分；只剩一張不罰，一張未出罰雙倍。",
    ),
    (
        "A bomb that nobody beats earns 10 from each opponent.",
        "炸弹没被压住，向每家收 10 分。",
        "炸彈沒被壓住，向每家收 10 分。",
    ),
)

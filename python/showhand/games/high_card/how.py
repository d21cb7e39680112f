"""How to play, by the default rules."""

from ...text.phrases import in_lines

HOW = in_lines(
    (
        "Each turn, one player picks a place in the deck and the other draws blind.",
        "每轮一人指定牌堆里的第几张，另一人盲抽一张。",
        "每輪一人指定牌堆裡的第幾張，另一人盲抽一張。",
    ),
    (
        "The higher card scores a point. Aces are high, and suits break ties: ♠ ♥ ♦ ♣.",
        "牌大的得 1 分；A 最大，同点数比花色：♠ ♥ ♦ ♣。",
        "牌大的得 1 分；A 最大，同點數比花色：♠ ♥ ♦ ♣。",
    ),
    (
        "After the last turn, whoever has more points wins the difference.",
        "最后一轮结束后，分多的人赢得分差。",
        "最後一輪結束後，分多的人贏得分差。",
    ),
)

"""How to play, by the default rules."""

from ...text.phrases import in_lines

HOW = in_lines(
    (
        "Each turn, both pick a number from 1 to 5 in secret.",
        "每轮双方各自暗选 1 到 5 中的一个数。",
        "每輪雙方各自暗選 1 到 5 中的一個數。",
    ),
    (
        "The higher number scores its value, and equal numbers score nothing.",
        "数大的得这个数的分，一样大都不得分。",
        "數大的得這個數的分，一樣大都不得分。",
    ),
    (
        "But a number just one below scores the sum instead, and 1 against 2 scores 6.",
        "但恰好小 1 的一方反得两数之和；1 对 2 得 6 分。",
        "但恰好小 1 的一方反得兩數之和；1 對 2 得 6 分。",
    ),
    (
        "After the last turn, whoever has more points wins the difference.",
        "最后一轮结束后，分多的人赢得分差。",
        "最後一輪結束後，分多的人贏得分差。",
    ),
)

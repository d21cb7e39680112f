"""How to play, by the default rules."""

from ...text.phrases import in_lines

HOW = in_lines(
    (
        "Bid 1, 2 or 3. The highest bidder is the landlord, takes three cards and leads.",
        "叫 1、2 或 3 分，叫得最高的当地主，拿三张底牌并先出。",
        "叫 1、2 或 3 分，叫得最高的當地主，拿三張底牌並先出。",
    ),
    (
        "Beat the last play with a higher one of its kind and size, or pass.",
        "轮流出牌：用同牌型、同张数的更大的牌压上家，或者不要。",
        "輪流出牌：用同牌型、同張數的更大的牌壓上家，或者不要。",
    ),
    (
        "Ranks rise from 3 to A, 2 and the jokers. Bombs beat other kinds; both jokers, all.",
        "3 最小，往上到 A、2、小王、大王；炸弹压其他牌型，王炸最大。",
        "3 最小，往上到 A、2、小王、大王；炸彈壓其他牌型，王炸最大。",
    ),
    (
        "The side of the first player out wins: the landlord, or both peasants.",
        "地主先出完则地主赢，任一农民先出完则两个农民都赢。",
        "地主先出完則地主贏，任一農民先出完則兩個農民都贏。",
    ),
    (
        "Each peasant pays or gets the stake times the bid, doubled for a bomb, rocket or spring.",
        "每位农民输赢底分乘叫分，每出一个炸弹或王炸翻一倍，春天或反春再翻一倍。",
        "每位農民輸贏底分乘叫分，每出一個炸彈或王炸翻一倍，春天或反春再翻一倍。",
    ),
)

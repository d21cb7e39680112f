"""How to play, by the default rules."""

from ...text.phrases import in_lines

HOW = in_lines(
    (
        "Partners sit opposite and race to shed 27 cards each.",
        "对家是同伴，每人 27 张，比哪一方先出完。",
        "對家是同伴，每人 27 張，比哪一方先出完。",
    ),
    (
        "The level's rank is above the ace, and its two hearts are wild.",
        "级牌比 A 大，两张红桃级牌是逢人配。",
        "級牌比 A 大，兩張紅心級牌是逢人配。",
    ),
    (
        "Beat the last play with a higher one of its kind or with a bomb, or pass.",
        "用同牌型的更大的牌或炸弹压上家，或者不要。",
        "用同牌型的更大的牌或炸彈壓上家，或者不要。",
    ),
    (
        "The first one out earns 3, 2 or 1 levels as the partner is second, third or last.",
        "头游一方升级：同伴是二游升 3 级，三游升 2 级，末游升 1 级。",
        "頭游一方升級：同伴是二游升 3 級，三游升 2 級，末游升 1 級。",
    ),
    (
        "The last pays tribute in the next deal. The first side to pass the ace wins.",
        "末游下一局要进贡；先打过 A 的一方获胜。",
        "末游下一局要進貢；先打過 A 的一方獲勝。",
    ),
)

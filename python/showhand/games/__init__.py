"""The library's own games. Each folder's `GAMES` has a descriptor for each of its names."""

# A package before its modules, or two threads that import at once can deadlock.
import showhand.engine
import showhand.games._shared
import showhand.rankings  # noqa: F401

from . import (
    big_two,
    blackjack,
    bridge,
    cheat,
    chinese_poker,
    doudizhu,
    high_card,
    napoleon,
    niuniu,
    paodekuai,
    poker,
    shengji,
    ten_and_a_half,
    three_card,
    three_card_poker,
    undercut,
)

GAMES = {
    **poker.GAMES,
    **three_card.GAMES,
    **doudizhu.GAMES,
    **big_two.GAMES,
    **paodekuai.GAMES,
    **shengji.GAMES,
    **blackjack.GAMES,
    **chinese_poker.GAMES,
    **bridge.GAMES,
    **ten_and_a_half.GAMES,
    **niuniu.GAMES,
    **three_card_poker.GAMES,
    **napoleon.GAMES,
    **cheat.GAMES,
    **high_card.GAMES,
    **undercut.GAMES,
}

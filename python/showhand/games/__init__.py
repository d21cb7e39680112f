"""The rules of each game."""

# A package before its modules, or two threads that import at once can deadlock.
import showhand.blackjack  # noqa: F401

from ..engine import Game
from .big_two import BigTwo
from .blackjack import Blackjack
from .chinese_poker import ChinesePoker
from .doudizhu import Doudizhu
from .high_card import HighCard
from .poker import VARIANTS, Poker
from .ten_and_a_half import TenAndAHalf
from .three_card import TeenPatti, Zhajinhua
from .three_card_poker import ThreeCardPoker
from .undercut import Undercut

GAMES: dict[str, type[Game]] = {
    **dict.fromkeys(VARIANTS, Poker),
    "zhajinhua": Zhajinhua,
    "teen_patti": TeenPatti,
    "doudizhu": Doudizhu,
    "big_two": BigTwo,
    "blackjack": Blackjack,
    "chinese_poker": ChinesePoker,
    "ten_and_a_half": TenAndAHalf,
    "three_card_poker": ThreeCardPoker,
    "high_card": HighCard,
    "undercut": Undercut,
}

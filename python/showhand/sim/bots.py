"""The built-in bots. docs/bots.md says what each does."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ... import _checks
from ...dealing import Rng
from ...engine import Action, Game, Legal
from ...engine.actions import Act
from ...engine.registry import as_game
from ...errors import ShowhandError
from ...games.big_two import BigTwo
from ...games.blackjack import Blackjack
from ...games.chinese_poker import ChinesePoker
from ...games.doudizhu import Doudizhu
from ...games.high_card import HighCard
from ...games.poker import Poker
from ...games.ten_and_a_half import TenAndAHalf
from ...games.three_card import TeenPatti, Zhajinhua
from ...games.three_card_poker import ThreeCardPoker
from ...games.undercut import Undercut
from . import house, poker, shedding, small, three_card
from .policy import Policy, View

__all__ = ["NAMES", "Policy", "bot", "random_bot"]

NAMES = ("random", "sensible")

# Each takes the game, which holds only public options, before a policy's arguments.
_SENSIBLE: dict[type[Game], Callable[[Any, View, Legal, Rng], Act]] = {
    Poker: poker.decide,
    Zhajinhua: three_card.decide,
    TeenPatti: three_card.decide,
    Doudizhu: shedding.doudizhu,
    BigTwo: shedding.big_two,
    Blackjack: house.blackjack,
    ThreeCardPoker: house.three_card_poker,
    ChinesePoker: small.chinese_poker,
    TenAndAHalf: small.ten_and_a_half,
    HighCard: small.high_card,
    Undercut: small.undercut,
}


def random_bot(view: View, legal: Legal, rng: Rng) -> Action:
    return legal.sample(rng)


def bot(name: str, game: Game | str) -> Policy:
    """The "random" or the "sensible" bot for a game: a function of a view, a Legal and an Rng."""
    game = as_game(game)
    if _checks.choice("the bot", name, NAMES) == "random":
        return random_bot
    if type(game) not in _SENSIBLE:  # a subclass may have changed any rule
        raise ShowhandError(
            f"there is no sensible bot for {_checks.show(game.name)}: {type(game).__name__} is "
            'not a built-in class of game, so use "random" or a function of your own'
        )
    return partial(_SENSIBLE[type(game)], game)


def best_bot(game: Game) -> Policy:
    """The sensible one, or the random one for a game that a user added."""
    return bot("sensible" if type(game) in _SENSIBLE else "random", game)

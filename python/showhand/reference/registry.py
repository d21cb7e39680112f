"""The reference rankings by name."""

from collections.abc import Callable
from inspect import signature

from .. import _checks
from ..errors import ShowhandError
from .base import Ranking
from .lowball import Badugi, DeuceSeven, EightOrBetter, Razz
from .niuniu import Niuniu
from .poker import Omaha, Poker, ShortDeck
from .suoha import HongKong, Suoha
from .three_card import TeenPatti, ThreeCardPoker, Zhajinhua

RANKINGS: dict[str, Callable[..., Ranking]] = {
    "poker": Poker,
    "short_deck": ShortDeck,
    "suoha": Suoha,
    "hong_kong": HongKong,
    "omaha": Omaha,
    "eight_or_better": EightOrBetter,
    "razz": Razz,
    "deuce_seven": DeuceSeven,
    "badugi": Badugi,
    "zhajinhua": Zhajinhua,
    "teen_patti": TeenPatti,
    "three_card_poker": ThreeCardPoker,
    "niuniu": Niuniu,
}


def ranking(name: str, **options: object) -> Ranking:
    """The plain-Python twin of `showhand.ranking`, with `evaluate`, `compare` and `category`."""
    build = RANKINGS[_checks.choice("ranking", name, RANKINGS)]
    for option in options:
        if option not in signature(build).parameters:
            raise ShowhandError(f"{name} has no option {_checks.show(option)}")
    return build(**options)

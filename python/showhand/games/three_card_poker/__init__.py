"""Three Card Poker."""

from ...engine import Descriptor, Option, Stats
from .._shared.stats import in_and_shown
from .._shared.wagers import BET_OPTIONS, MOST_PAY
from . import bot, schema
from .phrases import PHRASES, ThreeCardPokerStory
from .rules import RANKING, ThreeCardPoker

_HANDS = [(c.label("en"), c.label("zh-Hans"), c.label("zh-Hant")) for c in RANKING.categories[::-1]]
_OPTIONS = BET_OPTIONS | {
    "ante_bonus_pays": Option(
        ("Ante bonus pays", "底注奖金赔率", "底注獎金賠率"), bounds=(0, MOST_PAY), parts=_HANDS[:3]
    ),
    "pair_plus_pays": Option(
        ("Pair Plus pays", "对子边注赔率", "對子邊注賠率"), bounds=(1, MOST_PAY), parts=_HANDS[:5]
    ),
}
GAMES = {
    "three_card_poker": Descriptor(
        ThreeCardPoker,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=ThreeCardPokerStory,
        bot=bot.decide,
        stats=Stats(entering=["play"], showdown=in_and_shown),
        options=_OPTIONS,
    )
}

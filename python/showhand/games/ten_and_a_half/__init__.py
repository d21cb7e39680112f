"""Ten and a half (十点半)."""

from ...engine import Descriptor, Option, Stats
from .._shared.stats import in_and_shown
from .._shared.wagers import BET_OPTIONS, MOST_PAY
from . import bot, schema
from .phrases import PHRASES, TenAndAHalfStory
from .rules import TenAndAHalf

_OPTIONS = BET_OPTIONS | {
    "top_hand": Option(
        ("Best hand", "最大的牌型", "最大的牌型"),
        choices={name: PHRASES[f"hand.{name}"] for name in ("five_halves", "heavenly_king")},
    ),
    "hand_pays": Option(
        ("Pays", "赔率", "賠率"),
        bounds=(1, MOST_PAY),
        parts=[
            ("best hand", "最大", "最大"),
            ("second best", "第二大", "第二大"),
            PHRASES["hand.five_small"],
            PHRASES["hand.ten_and_a_half"],
            ("lower totals", "平点", "平點"),
        ],
    ),
}
GAMES = {
    "ten_and_a_half": Descriptor(
        TenAndAHalf,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=TenAndAHalfStory,
        bot=bot.decide,
        stats=Stats(showdown=in_and_shown),
        options=_OPTIONS,
    )
}

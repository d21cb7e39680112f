"""The kinds of hand, and their names."""

from enum import Enum, IntEnum
from typing import TypeAlias

from .. import _core
from .._languages import LANGUAGES
from ..cards.display import check_language

_poker = _core.CATEGORIES.index
_three_card = _core.THREE_CARD_CATEGORIES.index
_niuniu = _core.NIUNIU_CATEGORIES.index


class Category(IntEnum):
    """The categories of poker, in the order of the ordinary game."""

    HIGH_CARD = _poker("high_card")
    PAIR = _poker("pair")
    TWO_PAIR = _poker("two_pair")
    TRIPS = _poker("trips")
    STRAIGHT = _poker("straight")
    FLUSH = _poker("flush")
    FULL_HOUSE = _poker("full_house")
    QUADS = _poker("quads")
    STRAIGHT_FLUSH = _poker("straight_flush")
    ROYAL_FLUSH = _poker("royal_flush")
    FIVE_OF_A_KIND = _poker("five_of_a_kind")
    """Only with wild cards or several decks."""

    def label(self, lang: str = "en") -> str:
        """The name in "en", "zh-Hans" or "zh-Hant"."""
        return _label(_POKER_LABELS[self], lang)


class ThreeCardCategory(Enum):
    """The categories of three-card games. `Ranking.categories` gives their order."""

    HIGH_CARD = _three_card("high_card")
    PAIR = _three_card("pair")
    STRAIGHT = _three_card("straight")
    FLUSH = _three_card("flush")
    STRAIGHT_FLUSH = _three_card("straight_flush")
    TRIPS = _three_card("trips")

    def label(self, lang: str = "en") -> str:
        """The name in "en", "zh-Hans" or "zh-Hant"."""
        return _label(_THREE_CARD_LABELS[self.value], lang)


class LowCategory(Enum):
    """An eight-or-better low by its highest card."""

    NO_LOW = 0
    EIGHT_LOW = 1
    SEVEN_LOW = 2
    SIX_LOW = 3
    FIVE_LOW = 4

    def label(self, lang: str = "en") -> str:
        """The name in "en", "zh-Hans" or "zh-Hant"."""
        if self is LowCategory.NO_LOW:
            return _label(("no low", "无低牌", "無低牌"), lang)
        chinese = f"{9 - self.value}大低牌"
        return _label((self.name.lower().replace("_", " "), chinese, chinese), lang)


class BadugiCategory(Enum):
    """How many cards play in badugi."""

    ONE_CARD = 0
    TWO_CARD = 1
    THREE_CARD = 2
    FOUR_CARD = 3

    def label(self, lang: str = "en") -> str:
        """The name in "en", "zh-Hans" or "zh-Hant"."""
        return _label(_BADUGI_LABELS[self.value], lang)


class NiuniuCategory(Enum):
    """The classes of 牛牛, worst first. Up to `NIU_NIU`, the value is the hand's points."""

    NO_NIU = _niuniu("no_niu")
    NIU_ONE = _niuniu("niu_one")
    NIU_TWO = _niuniu("niu_two")
    NIU_THREE = _niuniu("niu_three")
    NIU_FOUR = _niuniu("niu_four")
    NIU_FIVE = _niuniu("niu_five")
    NIU_SIX = _niuniu("niu_six")
    NIU_SEVEN = _niuniu("niu_seven")
    NIU_EIGHT = _niuniu("niu_eight")
    NIU_NINE = _niuniu("niu_nine")
    NIU_NIU = _niuniu("niu_niu")
    FOUR_FLOWERS = _niuniu("four_flowers")
    FIVE_FLOWERS = _niuniu("five_flowers")
    BOMB = _niuniu("bomb")
    FIVE_SMALL = _niuniu("five_small")

    def label(self, lang: str = "en") -> str:
        """The name in "en", "zh-Hans" or "zh-Hant"."""
        return _label((self.name.lower().replace("_", " "), *_NIUNIU_LABELS[self.value]), lang)


AnyCategory: TypeAlias = (
    Category | ThreeCardCategory | LowCategory | BadugiCategory | NiuniuCategory
)

_POKER_LABELS = (
    ("high card", "高牌", "烏龍"),
    ("pair", "一对", "一對"),
    ("two pair", "两对", "兩對"),
    ("three of a kind", "三条", "三條"),
    ("straight", "顺子", "順子"),
    ("flush", "同花", "同花"),
    ("full house", "葫芦", "葫蘆"),
    ("four of a kind", "四条", "鐵支"),
    ("straight flush", "同花顺", "同花順"),
    ("royal flush", "皇家同花顺", "同花大順"),
    ("five of a kind", "五条", "五條"),
)
_THREE_CARD_LABELS = (
    ("high card", "单张", "單張"),
    ("pair", "对子", "對子"),
    ("straight", "顺子", "順子"),
    ("flush", "金花", "金花"),
    ("straight flush", "顺金", "順金"),
    ("three of a kind", "豹子", "豹子"),
)
_BADUGI_LABELS = (
    ("one-card hand", "一张牌", "一張牌"),
    ("two-card hand", "两张牌", "兩張牌"),
    ("three-card hand", "三张牌", "三張牌"),
    ("badugi", "四张牌", "四張牌"),
)
_NIUNIU_LABELS = (
    ("无牛", "無牛"),
    *((f"牛{points}", f"牛{points}") for points in "一二三四五六七八九牛"),
    ("四花牛", "四花牛"),
    ("五花牛", "五花牛"),
    ("炸弹", "炸彈"),
    ("五小牛", "五小牛"),
)


def _label(labels: tuple[str, str, str], lang: str) -> str:
    return labels[LANGUAGES.index(check_language(lang))]


_core.set_categories(tuple(Category))

"""The options of the poker family of rankings."""

from functools import partial as bind

from .. import _checks, _core
from . import options
from .categories import BadugiCategory, Category, LowCategory
from .options import Built, Option, Recipe

MOST_DECKS = 32  # the exact counts of seven-card hands then still fit in 64 bits

_TIE_BREAKS = ("pattern_then_suit", "kickers_then_suit")
_HIGH = tuple(category for category in Category if category != Category.FIVE_OF_A_KIND)


def _rules(
    name: str, kind: str = "", partial: bool = False, kickers: bool = False, suits: str = "shdc"
) -> _core.Rules:
    number = _core.MASK_RULES.index(kind or name)
    return _core.make_mask_ranking(name, number, partial, kickers, options.suit_values(suits))


def _poker(name: str, *, decks: int, wild: str | None, partial: bool) -> Built:
    if decks == 1 and wild is None:
        return Built(_rules(name, partial=partial), _HIGH)
    return Built(_core.make_wild_poker(decks, options.wild_mask(wild), partial), tuple(Category))


def _short_deck(name: str, *, trips_over_straight: bool, partial: bool) -> Built:
    order = list(_HIGH)
    order[5:7] = Category.FULL_HOUSE, Category.FLUSH
    if trips_over_straight:
        order[3:5] = Category.STRAIGHT, Category.TRIPS
    kind = "short_deck_trips_high" if trips_over_straight else name
    return Built(_rules(name, kind, partial), order)


def _suoha(name: str, *, tie_break: str, suit_order: str, partial: bool) -> Built:
    kickers = tie_break == "kickers_then_suit"
    return Built(
        _rules(name, name, partial, kickers, suit_order),
        _HIGH,
        kickers=kickers,
        suit_bits=2,
        bits=32,
    )


def _eight_or_better(name: str, *, omaha: bool) -> Built:
    kind = "omaha_eight_or_better" if omaha else name
    return Built(_rules(name, kind), tuple(LowCategory), low=True)


def _razz(name: str, *, partial: bool) -> Built:
    possible = [c for c in _HIGH[Category.QUADS :: -1] if c.name not in ("STRAIGHT", "FLUSH")]
    return Built(_rules(name, partial=partial), possible, low=True)


def _suoha_recipe(suits: str) -> Recipe:
    tie_break = options.one_of(_TIE_BREAKS, _TIE_BREAKS[0])
    return Recipe(
        {"tie_break": tie_break, "suit_order": options.suit_order(suits), **_PARTIAL}, _suoha
    )


_PARTIAL = {"partial": options.flag(False)}
_DECKS = Option(1, bind(_checks.integer, least=1, most=MOST_DECKS))

RECIPES: dict[str, Recipe] = {
    "poker": Recipe({"decks": _DECKS, "wild": options.WILD, **_PARTIAL}, _poker),
    "short_deck": Recipe({"trips_over_straight": options.flag(False), **_PARTIAL}, _short_deck),
    "suoha": _suoha_recipe("shdc"),
    "hong_kong": _suoha_recipe("shcd"),
    "omaha": Recipe({}, lambda name: Built(_rules(name), _HIGH)),
    "eight_or_better": Recipe({"omaha": options.flag(False)}, _eight_or_better),
    "razz": Recipe(_PARTIAL, _razz),
    "deuce_seven": Recipe({}, lambda name: Built(_rules(name), _HIGH[::-1], low=True)),
    "badugi": Recipe({}, lambda name: Built(_rules(name), tuple(BadugiCategory), low=True)),
}

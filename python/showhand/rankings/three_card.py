"""The options of the three-card rankings."""

from .. import _core
from ..errors import ShowhandError
from . import options
from .categories import ThreeCardCategory as Three
from .options import Built, Recipe


def _build(
    name: str,
    *,
    a23: str,
    special_235: str,
    flush_over_straight: bool,
    suit_order: str | None,
    lowest_wins: bool,
    wild: str | None,
) -> Built:
    if lowest_wins and special_235 != "off":
        raise ShowhandError(
            f"special_235={special_235!r} contradicts lowest_wins, where 2-3-5 beats everything"
        )
    trips_on_top = name != "three_card_poker"
    middle = [Three.STRAIGHT, Three.FLUSH][:: 1 if flush_over_straight else -1]
    top = [Three.STRAIGHT_FLUSH, Three.TRIPS][:: 1 if trips_on_top else -1]
    rules = _core.make_three_card(
        name,
        flush_over_straight,
        trips_on_top,
        _core.A23.index(a23),
        _core.SPECIAL_235.index(special_235),
        options.suit_values(suit_order) if suit_order else None,
        lowest_wins,
        options.wild_mask(wild),
    )
    order = [Three.HIGH_CARD, Three.PAIR, *middle, *top]
    return Built(rules, order[::-1] if lowest_wins else order, suit_bits=6 if suit_order else 0)


def _recipe(a23: str, special_235: str, flush_over_straight: bool) -> Recipe:
    return Recipe(
        {
            "a23": options.one_of(_core.A23, a23),
            "flush_over_straight": options.flag(flush_over_straight),
            "lowest_wins": options.flag(False),
            "special_235": options.one_of(
                _core.SPECIAL_235, lambda chosen: "off" if chosen["lowest_wins"] else special_235
            ),
            "suit_order": options.suit_order(None),
            "wild": options.WILD,
        },
        _build,
    )


RECIPES: dict[str, Recipe] = {
    "zhajinhua": _recipe("lowest", "trips", flush_over_straight=True),
    "teen_patti": _recipe("highest", "off", flush_over_straight=False),
    "three_card_poker": _recipe("lowest", "off", flush_over_straight=False),
}

"""The options of 牛牛."""

from .. import _core
from . import options
from .categories import NiuniuCategory
from .options import Built, Recipe


def _build(name: str, *, suit_order: str, **specials: bool) -> Built:
    played = [category for category in NiuniuCategory if specials.get(category.name.lower(), True)]
    bits = sum(1 << category.value for category in played)
    return Built(
        _core.make_niuniu(name, bits, options.suit_values(suit_order)), played, suit_bits=2
    )


RECIPES: dict[str, Recipe] = {
    "niuniu": Recipe(
        {
            "five_small": options.flag(True),
            "bomb": options.flag(True),
            "five_flowers": options.flag(True),
            "four_flowers": options.flag(False),
            "suit_order": options.suit_order("shcd"),
        },
        _build,
    )
}

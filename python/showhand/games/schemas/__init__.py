"""The views and events of each game."""

from importlib import import_module

from ..poker import VARIANTS
from . import three_card


def schema_of(name: str) -> tuple[type, tuple[type, ...]]:
    if name == "zhajinhua":
        return three_card.View, three_card.ZHAJINHUA_EVENTS
    if name == "teen_patti":
        return three_card.TeenPattiView, three_card.TEEN_PATTI_EVENTS
    module = import_module(f"{__name__}.{'poker' if name in VARIANTS else name}")
    return module.View, module.EVENTS

"""Rankings by name."""

from functools import lru_cache

from .. import _checks
from ..errors import ShowhandError
from . import five_card, niuniu, three_card
from .options import Recipe
from .ranking import Ranking

_RECIPES: dict[str, Recipe] = five_card.RECIPES | three_card.RECIPES | niuniu.RECIPES


def ranking_names() -> tuple[str, ...]:
    """The names that `ranking` takes."""
    return tuple(_RECIPES)


def ranking(name: str = "poker", **options: object) -> Ranking:
    """The ranking of that name under those house rules; docs/hands/rankings.md lists them.

    Each rule set is built once, so asking again is cheap.
    """
    known = _RECIPES[_checks.choice("the ranking", name, _RECIPES)].options
    for option in options:
        if option not in known:
            offered = f"its options are {', '.join(known)}" if known else "it has none"
            raise ShowhandError(f"{name} has no option {_checks.show(option)}; {offered}")
    chosen: dict[str, object] = {}
    for option, spec in known.items():
        if option in options:
            chosen[option] = spec.check(option, options[option])
        else:
            chosen[option] = spec.default(chosen) if callable(spec.default) else spec.default
    return _build(name, tuple(chosen.items()))


@lru_cache(maxsize=128)
def _build(name: str, chosen: tuple[tuple[str, object], ...]) -> Ranking:
    options = dict(chosen)
    built = _RECIPES[name].build(name, **options)
    return Ranking(built.rules)._adopt(name, options, built)


def as_ranking(given: object) -> Ranking:
    """A Ranking itself, or the one of that name under its default rules."""
    if isinstance(given, Ranking):
        return given
    if not isinstance(given, str):
        raise _checks.wrong_type("ranking", "a Ranking or the name of one", given)
    return _default(given)


_default = lru_cache(maxsize=None)(ranking)

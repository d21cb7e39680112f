"""Fast, checked hand evaluation and fair dealing for poker and Chinese card games."""

from . import _core
from ._core import category, evaluate, evaluate_mask, mask, rank_class
from .cards import Card, parse
from .errors import CardError, IllegalAction, RangeError, RecordError, ShowhandError

__version__: str = _core.VERSION

__all__ = [
    "Action",
    "BadugiCategory",
    "Card",
    "CardError",
    "Category",
    "Deck",
    "Equity",
    "Event",
    "FairDeal",
    "Frequencies",
    "Game",
    "Hand",
    "IllegalAction",
    "Legal",
    "LowCategory",
    "Match",
    "Play",
    "Proof",
    "Range",
    "RangeError",
    "Ranking",
    "RecordError",
    "Rng",
    "Showdown",
    "ShowhandError",
    "Standing",
    "State",
    "Table",
    "ThreeCardCategory",
    "Turn",
    "big_two",
    "blackjack",
    "card_name",
    "card_svg",
    "category",
    "category_many",
    "chinese_poker",
    "doudizhu",
    "encode",
    "engine",
    "equity",
    "equity_many",
    "evaluate",
    "evaluate_many",
    "evaluate_mask",
    "format_cards",
    "frequencies",
    "game",
    "game_names",
    "josephus",
    "josephus_step",
    "josephus_survivor",
    "kernel",
    "kernels",
    "mask",
    "parse",
    "phh",
    "rank_class",
    "rank_class_many",
    "ranking",
    "ranking_names",
    "reference",
    "register_game",
    "showdown",
    "sim",
]


def kernel() -> str:
    """The instruction set that batches run on. The variable SHOWHAND_KERNEL forces one."""
    return _core.kernel()


def kernels() -> tuple[str, ...]:
    """The kernels that this CPU can run, best last: "baseline", "avx2", "avx512", "avx512icl"."""
    return tuple(_core.kernels())


# The rest loads on first use, so that importing showhand stays light.
_SUBPACKAGES = (
    "big_two",
    "blackjack",
    "chinese_poker",
    "doudizhu",
    "engine",
    "phh",
    "reference",
    "sim",
)
_LAZY = {
    "_plays": ("Play",),
    "cards.display": ("card_name",),
    "cards.notations": ("encode", "format_cards"),
    "cards.svg": ("card_svg",),
    "dealing": ("Deck", "FairDeal", "Proof", "Rng"),
    "engine": (
        "Action",
        "Event",
        "Game",
        "Legal",
        "Match",
        "State",
        "Table",
        "Turn",
        "game",
        "game_names",
        "register_game",
    ),
    "games.josephus": ("josephus", "josephus_step", "josephus_survivor"),
    "odds": ("Equity", "Frequencies", "Range", "equity", "equity_many", "frequencies"),
    "rankings": (
        "BadugiCategory",
        "LowCategory",
        "Showdown",
        "Standing",
        "showdown",
        "Category",
        "Hand",
        "Ranking",
        "ThreeCardCategory",
        "category_many",
        "evaluate_many",
        "rank_class_many",
        "ranking",
        "ranking_names",
    ),
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import big_two, blackjack, chinese_poker, doudizhu, engine, phh, reference, sim
    from ._plays import Play
    from .cards.display import card_name
    from .cards.notations import encode, format_cards
    from .cards.svg import card_svg
    from .dealing import Deck, FairDeal, Proof, Rng
    from .engine import (
        Action,
        Event,
        Game,
        Legal,
        Match,
        State,
        Table,
        Turn,
        game,
        game_names,
        register_game,
    )
    from .games.josephus import josephus, josephus_step, josephus_survivor
    from .odds import Equity, Frequencies, Range, equity, equity_many, frequencies
    from .rankings import (
        BadugiCategory,
        Category,
        Hand,
        LowCategory,
        Ranking,
        Showdown,
        Standing,
        ThreeCardCategory,
        category_many,
        evaluate_many,
        rank_class_many,
        ranking,
        ranking_names,
        showdown,
    )
else:

    def __getattr__(name):
        from importlib import import_module

        if name in _SUBPACKAGES:
            return import_module(f"{__name__}.{name}")
        for module, names in _LAZY.items():
            if name in names:
                value = globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return [*__all__, "__version__"]


del TYPE_CHECKING

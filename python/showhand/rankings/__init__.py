"""Every way of ranking hands, behind one interface."""

from .categories import BadugiCategory, Category, LowCategory, NiuniuCategory, ThreeCardCategory
from .poker import category_many, evaluate_many, rank_class_many
from .ranking import Hand, Ranking
from .registry import ranking, ranking_names
from .showdown import Showdown, Standing, showdown

__all__ = [
    "BadugiCategory",
    "Category",
    "Hand",
    "LowCategory",
    "NiuniuCategory",
    "Ranking",
    "Showdown",
    "Standing",
    "ThreeCardCategory",
    "category_many",
    "evaluate_many",
    "rank_class_many",
    "ranking",
    "ranking_names",
    "showdown",
]

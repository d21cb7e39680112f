"""How often things happen."""

from .abstraction import distinct_flops, equity_histograms, hand_from_index, hand_index
from .counting import Frequencies, frequencies
from .equity import Equity, equity, equity_many
from .holdings import Holding, holding
from .icm import icm
from .outs import Outs, outs
from .ranges import Range

__all__ = [
    "Equity",
    "Frequencies",
    "Holding",
    "Outs",
    "Range",
    "distinct_flops",
    "equity",
    "equity_histograms",
    "equity_many",
    "frequencies",
    "hand_from_index",
    "hand_index",
    "holding",
    "icm",
    "outs",
]

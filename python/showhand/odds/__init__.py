"""How often things happen."""

# A package before its modules, or two threads that import at once can deadlock.
import showhand.dealing  # noqa: F401

from .calculator import Equity, equity, equity_many
from .counting import Frequencies, frequencies
from .holdings import Holding, holding
from .next_cards import Outs, outs
from .prizes import icm
from .ranges import Range

__all__ = [
    "Equity",
    "Frequencies",
    "Holding",
    "Outs",
    "Range",
    "equity",
    "equity_many",
    "frequencies",
    "holding",
    "icm",
    "outs",
]

"""How often things happen."""

# A package before its modules, or two threads that import at once can deadlock.
import showhand.dealing  # noqa: F401

from .calculator import Equity, equity, equity_many
from .counting import Frequencies, frequencies
from .ranges import Range

__all__ = ["Equity", "Frequencies", "Range", "equity", "equity_many", "frequencies"]

"""The logic of Chinese poker (十三支) without a table: check, settle and suggest arrangements."""

# A package before its modules, or two threads that import at once can deadlock.
import showhand.games  # noqa: F401

from .games.chinese_poker.arranging import (
    Arrangement,
    Rules,
    Suggestion,
    mis_set,
    natural,
    settle,
    suggest,
)

__all__ = ["Arrangement", "Rules", "Suggestion", "mis_set", "natural", "settle", "suggest"]

"""The logic of Chinese poker (十三支) without a table: check, settle and suggest arrangements."""

from .games.chinese_poker import Arrangement, Rules, Suggestion, mis_set, natural, settle, suggest

__all__ = ["Arrangement", "Rules", "Suggestion", "mis_set", "natural", "settle", "suggest"]

"""Bridge without a table: a contract's score, and a deal as PBN's one-line text."""

from .games.bridge import from_pbn, score, to_pbn

__all__ = ["from_pbn", "score", "to_pbn"]

"""Bridge without a table: a contract's score, and a deal as PBN's one-line text."""

from .games.bridge.pbn import from_pbn, to_pbn
from .games.bridge.scoring import score

__all__ = ["from_pbn", "score", "to_pbn"]

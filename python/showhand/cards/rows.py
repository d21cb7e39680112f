"""Keeps cards that come from an iterator, which a second reading would find empty."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

LONGEST_ROW = 55  # more than any hand or table


def rereadable(row: Any) -> Any:
    """One that is too long stays too long, and is refused later."""
    return tuple(islice(row, LONGEST_ROW)) if isinstance(row, Iterator | range) else row

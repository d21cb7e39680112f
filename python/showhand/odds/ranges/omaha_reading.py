"""Reads the text of an Omaha range into a weight for each of the 270,725 hands."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial, reduce
from typing import Any

import numpy as np

from ... import _core
from ..._checks import show
from ...errors import RangeError
from .arrays import Array
from .mappings import one_mask, read_keys
from .names import Refused
from .omaha_patterns import HANDS, SIZE, Chosen, Pattern, index_of, read_name
from .reading import MOST_CHARACTERS, decimal_comma
from .terms import Term, refusal, terms

# Enough for the text of any range, which may have to list its hands one by one.
MOST_IN_ALL = 10**7
MOST_PATTERNS = 40_000


def read_omaha_range(text: str) -> Array:
    """Where terms overlap, the later one wins."""
    _check_length(text)
    weights = np.zeros(len(HANDS))
    # Patterns are slow to apply, so the whole text is checked first.
    for term, names in list(_checked_terms(text)):
        try:
            named = names if isinstance(names, int) else _hands(names)
        except Refused as why:
            raise refusal(text, term.start, term.end, why) from None
        if term.decimals and not term.weight and not weights[named].any():
            raise decimal_comma(text, term, ambiguous=True)
        weights[named] = term.weight
    if not weights.any():
        raise RangeError(f"the range {show(text)} is empty")
    return weights


def _checked_terms(text: str) -> Iterator[tuple[Term, list[list[Pattern]] | int]]:
    """Each with the patterns of its names, or with the place of its one hand."""
    patterns = 0
    before: Term | None = None
    for term in terms(text):
        try:
            # `str` writes this for three or four of a suit, and there ss has only one reading.
            spelled = "!".join(term.names).replace("!ds!ss!r", "!ds!****ss!r")
            names = [read_name(name) for name in spelled.split("!")]
            if len(names) == 1 and len(names[0][0].cards) == SIZE and not names[0][0].suits:
                yield term, index_of(_core.mask(names[0][0].cards))
            elif (patterns := patterns + sum(map(len, names))) > MOST_PATTERNS:
                raise Refused(f"is past the limit of {MOST_PATTERNS} patterns in a range")
            else:
                yield term, names
        except Refused as why:
            if before and before.decimals and term.start == before.end + 1:
                raise decimal_comma(text, before, ambiguous=False) from None
            raise refusal(text, term.start, term.end, why) from None
        if before:
            _check_open_end(text, before, term)
        # Digits are a pattern too, so 0,65 and @12,5 could be read without a word.
        if len(term.decimals) == 1:
            raise decimal_comma(text, term, ambiguous=False)
        before = term


def read_omaha_mapping(given: Mapping[Any, Any]) -> Array:
    """Each key is one hand."""
    found = read_keys(given, len(HANDS), partial(one_mask, size=SIZE))
    weights = np.zeros(len(HANDS))
    weights[HANDS.searchsorted(np.fromiter(found, np.uint64))] = list(found.values())
    return weights


def _check_length(text: str) -> None:
    if len(text) > MOST_IN_ALL:
        raise RangeError(f"an Omaha range has at most {MOST_IN_ALL} characters, not {len(text)}")
    for start in range(0, len(text) - MOST_CHARACTERS + 1, MOST_CHARACTERS):
        if text.find(",", start, start + MOST_CHARACTERS) < 0 and len(text) > MOST_CHARACTERS:
            raise RangeError(f"a range of over {MOST_CHARACTERS} characters needs commas")


def _hands(names: list[list[Pattern]]) -> Chosen:
    """Those of the first name that no other has."""
    each = (reduce(np.logical_or, map(Pattern.hands, name)) for name in names)
    named = next(each)
    if not named.any():
        raise Refused("fits no hand")
    return reduce(lambda kept, left_out: kept & ~left_out, each, named)


def _check_open_end(text: str, before: Term, term: Term) -> None:
    if text[before.end - 1] in "-－" and not text[before.end : term.start].strip(" \t"):
        with suppress(Refused):
            read_name(before.names[-1] + term.names[0])
            why = "is ambiguous; drop the space for a span, or add a comma for all the lower hands"
            raise refusal(text, before.start, before.end, why)

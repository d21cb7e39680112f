"""Reads the text of a range into a weight for each combination's mask."""

import re
from collections.abc import Iterable

from ..._checks import show
from ...errors import RangeError
from .hands import COMBINATIONS
from .names import DECIMAL, Refused, both_readings, expand
from .terms import Term, refusal, terms

MOST_CHARACTERS = 100_000

_SHARE = re.compile(f"({DECIMAL})%")


def read_range(text: str, game: str | None = None) -> dict[int, float]:
    """The weights above 0. Where terms overlap, the later one wins."""
    if len(text) > MOST_CHARACTERS:
        raise RangeError(f"a range has at most {MOST_CHARACTERS} characters, not {len(text)}")
    read: list[Term] = []
    for term in terms(text):
        try:
            for name in term.names:
                hands = expand(name, False)
                if game == "short_deck" and "%" in name and len(hands) < COMBINATIONS:
                    raise Refused("is a share of the 52-card deck's hands; name the short deck's")
        except Refused as why:
            if read and read[-1].decimals and term.start == read[-1].end + 1:
                raise decimal_comma(text, read[-1], ambiguous=False) from None
            raise refusal(text, term.start, term.end, why) from None
        read.append(term)
    _check_zeros(text, read)
    weights = _weigh(read, connectors=False)
    _check_connectors(text, read, weights)
    if not weights:
        raise RangeError(f"the range {show(text)} is empty")
    if len(read) > 1:
        _check_size_label(text, read[0], read[1:], weights)
        _check_size_label(text, read[-1], read[:-1], weights)
    return weights


def _weigh(read: list[Term], *, connectors: bool) -> dict[int, float]:
    last: dict[tuple[str, ...], Term] = {}
    for term in reversed(read):
        last.setdefault(term.names, term)
    weights: dict[int, float] = {}
    for term in reversed(last.values()):
        for mask in _masks(term, connectors=connectors):
            weights[mask] = term.weight
    if all(weights.values()):
        return weights
    return {mask: weight for mask, weight in weights.items() if weight}


def _masks(term: Term, *, connectors: bool) -> Iterable[int]:
    named = expand(term.names[0], connectors)
    if len(term.names) == 1:
        return named
    left_out = (expand(name, connectors) for name in dict.fromkeys(term.names[1:]))
    return set(named).difference(*left_out)


def _check_size_label(text: str, term: Term, rest: list[Term], weights: dict[int, float]) -> None:
    """Push/fold tools print a list's own size beside it, as in "14.6%, 22+ A9s+ ..."."""
    if term.weight < 1 or not (share := _SHARE.fullmatch("!".join(term.names))):
        return
    listed, label = _weigh(rest, connectors=False), float(share[1])
    # It is rounded, and may allow for cards that others hold.
    slack = 0.5 / 10 ** len(share[1].partition(".")[2]) + label / 20
    sizes = (100 * size / COMBINATIONS for size in (len(listed), sum(listed.values())))
    if listed != weights and any(abs(size - label) <= slack for size in sizes):
        why = f"drop it if it is the size of the list, or write 0-{share[0]} to add the best hands"
        raise refusal(text, term.start, term.end, f"is ambiguous; {why}")


def _check_zeros(text: str, read: list[Term]) -> None:
    """A 0 that removes nothing, with digits after its comma, may be a decimal such as 0,65."""
    if not any(term.decimals and not term.weight for term in read):
        return
    places = {mask: place for place, mask in enumerate(expand("random", False))}
    bits: dict[tuple[str, ...], int] = {}
    held = 0
    for term in read:
        if term.names not in bits:
            bits[term.names] = sum(1 << places[mask] for mask in _masks(term, connectors=False))
        named = bits[term.names]
        if term.decimals and not term.weight and not held & named:
            raise decimal_comma(text, term, ambiguous=True)
        held = held | named if term.weight else held & ~named


def decimal_comma(text: str, term: Term, *, ambiguous: bool) -> RangeError:
    meant = show(f"{text[term.start : term.end]}.{term.decimals}", 40)
    why = f"has a decimal comma; write {meant}"
    if ambiguous:
        why = (
            f"is ambiguous; write {meant} for one weight, or put a space after the comma "
            f"for a weight of 0 and then the hands {term.decimals}"
        )
    return refusal(text, term.start, term.end + 1 + len(term.decimals), why)


def _check_connectors(text: str, read: list[Term], weights: dict[int, float]) -> None:
    """JTs+ and JTs- each have two meanings, and stand only if both give the same range."""
    doubts = [
        (term, name)
        for term in read
        for name in term.names
        if name[-1] in "+-" and expand(name, False) != expand(name, True)
    ]
    if not doubts:
        return
    changed = {mask for mask, _ in _weigh(read, connectors=True).items() ^ weights.items()}
    for term, name in doubts:
        if changed & (set(expand(name, False)) ^ set(expand(name, True))):
            raise refusal(text, term.start, term.end, f"is ambiguous; {both_readings(name)}")

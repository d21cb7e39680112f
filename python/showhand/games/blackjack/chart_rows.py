"""The rows of a strategy chart: what their labels mean, and which may be left out."""

import re
from collections.abc import Collection

from ..._checks import show
from ...errors import ShowhandError
from .chart_cells import UP_CARDS

ROWS = (
    *(f"hard {total}" for total in range(4, 21)),
    *(f"soft {total}" for total in range(12, 21)),
    *(f"pair {name}" for name in UP_CARDS),
)
HIT, STAND = ("H",) * 10, ("S",) * 10

_TOTALS = {"hard": range(2, 32), "soft": range(12, 22)}
_SPELLED = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "ace")
CARDS = {
    **{name.lower(): name for name in UP_CARDS},
    **dict(zip(_SPELLED, UP_CARDS, strict=True)),
    **dict.fromkeys(("t", "j", "q", "k", "jack", "queen", "king"), "10"),
    "11": "A",
}
_CARD = f"({'|'.join(CARDS)})"
_KIND = r"(hard|soft|pairs?(?: of)?|[hsp])"


def section_of(title: str) -> str | None:
    """The kind of row that a title such as `Soft totals` announces."""
    found = re.fullmatch(r"(hard|soft|pair|split)s?( (totals?|hands?|splitting))?:?", title.lower())
    return found[1].replace("split", "pair") if found else None


def tidy(label: str) -> str:
    words = label.lower().replace("_", " ").replace("\u2013", "-").strip("()[] ").split()
    return re.sub(r"^(\d+)\.0+$", r"\1", " ".join(words))


def rows_of(label: str, section: str | None, labels: Collection[str]) -> list[str]:
    """The rows that a label stands for. `labels` are the tidied ones of its section."""
    text = tidy(label)
    if len(text) > 40:
        return []
    if found := re.fullmatch(rf"{_KIND}[ :-]*([\d<>≤≥].*|[atjqk].?.?.?)", text):
        kind, text = found.groups()
    elif found := re.fullmatch(r"(.*\d) ?(hard|soft|[hs])", text):
        text, kind = found.groups()
    else:
        kind = ""
    kind = {"h": "hard", "s": "soft", "p": "pair"}.get(kind[:1], "")
    if text == "22" and not kind and section != "pair":
        return [_twenty_two(labels)]
    if kind != "hard" and (row := _two_cards(text)):
        return [{"pair A": "soft 12"}.get(row, row) if kind == "soft" else row]
    if (kind or section) == "pair":
        return _pair(text, () if kind else labels)
    if found := re.fullmatch(rf"{_CARD}'?s", text):
        return [f"pair {CARDS[found[1]]}"]
    return _totals(text, kind or section or "hard")


def fill_in(rows: dict[str, tuple[str, ...]]) -> None:
    """Adds the rows that printed charts leave out as obvious."""
    for kind, edge, step, cells in (
        ("hard", 8, -1, HIT),
        ("hard", 17, 1, STAND),
        ("soft", 19, 1, STAND),
    ):
        outward = [
            row for n in range(edge, edge + 5 * step, step) if (row := f"{kind} {n}") in ROWS
        ]
        given = [row for row in outward if row in rows]
        if given and rows[given[-1]] == cells:
            rows.update(dict.fromkeys(outward[outward.index(given[-1]) :], cells))
    rows.setdefault("hard 4", HIT)
    rows.setdefault("soft 12", HIT)
    for pair, total in (("pair 5", "hard 10"), ("pair 10", "hard 20")):
        if total in rows:
            rows.setdefault(pair, rows[total])


def _twenty_two(labels: Collection[str]) -> str:
    twos = any(label != "22" and _two_cards(label) == "pair 2" for label in labels)
    if "23" in labels or twos or "pair 2" in labels:
        return "hard 22"
    if any(f"{n}{n}" in labels for n in range(3, 10)):
        return "pair 2"
    raise ShowhandError("'22' could be a pair of twos or a bust total; write pair 2 or hard 22")


def _two_cards(text: str) -> str | None:
    found = re.fullmatch(rf"{_CARD}[ ,;/&+-]*{_CARD}", text)
    if not found:
        return None
    low, high = sorted((CARDS[card] for card in found.groups()), key=UP_CARDS.index)
    if low == high:
        return f"pair {low}"
    has_ace = "a" in found.groups() or "ace" in found.groups()  # 9-11 is a span of totals
    return f"soft {11 + int(low)}" if has_ace else None


def _pair(text: str, labels: Collection[str]) -> list[str]:
    """Pairs are listed by their card or by their total, so 10 is two tens or two fives."""
    by_total = any(str(total) in labels for total in (14, 16, 18, 20))
    if by_total and text.isdecimal():
        if any(str(card) in labels for card in (3, 5, 7, 9)):
            raise ShowhandError(
                f"{show(text)} could be a pair's card or its total; write pairs as 8-8 or pair 8"
            )
        text = {str(2 * n): str(n) for n in range(2, 11)}.get(text, "a" if text == "2" else "")
    card = CARDS.get(re.sub(r"'?s$", "", text))
    return [f"pair {card}"] if card else []


def _totals(text: str, kind: str) -> list[str]:
    """A total, or a span such as `13-16`, `17+`, `8 or less` or `A2-A3`."""
    ace = r"\ba[ ,-]?(10|[2-9])\b"
    text, aces = re.subn(ace, lambda found: str(11 + int(found[1])), text)
    kind = "soft" if aces else kind
    totals = _TOTALS[kind]
    if text.isdecimal():
        low = high = int(text)
    elif found := re.fullmatch(r"(\d+) ?(?:-|to) ?(\d+)", text):
        low, high = sorted(map(int, found.groups()))
    elif found := re.fullmatch(r"(?:>=|≥) ?(\d+)|(\d+) ?(?:\+|or more|or higher|and up)", text):
        low, high = int(found[1] or found[2]), 21
    elif found := re.fullmatch(r"(?:<=|≤) ?(\d+)|(\d+) ?(?:-|or less|or lower|and under)", text):
        low, high = totals[0], int(found[1] or found[2])
    else:
        return []
    return [f"{kind} {n}" for n in range(low, high + 1)] if low in totals and high in totals else []

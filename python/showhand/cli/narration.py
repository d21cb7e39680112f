"""Tells a round: fills in each event's sentence with names, chips and cards."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ..cards import Card
from ..rankings import BadugiCategory, Category, LowCategory, ThreeCardCategory
from ..rankings.categories import AnyCategory
from .output import Printer, printable
from .sentences import HALVES, SENTENCES, STREETS, WAGERS, sentence_name

_CATEGORIES: dict[str, AnyCategory] = {
    member.name.lower(): member
    for kind in (Category, LowCategory, BadugiCategory)
    for member in kind
}


class Narrator:
    """Give it a round's events in order: a first bet is told apart from a raise by those before.

    `names` are by seat, and `chips` writes an amount.
    """

    def __init__(
        self, printer: Printer, names: Sequence[str], chips: Callable[[int], str] = "{:,}".format
    ) -> None:
        self.printer, self.chips = printer, chips
        self.names = [printable(name) for name in names]
        self._opened = False

    def tell(self, event: Mapping[str, Any]) -> str:
        """One line. An event that has no sentence is told by its type and fields."""
        kind = sentence_name(event)
        if kind == "street":
            self._opened = False
            return self.street(event["name"])
        if kind == "raise" and not self._opened:
            kind = "bet"
        self._opened = self._opened or kind in ("blind", "bring_in", "bet")
        parts = {name: self._part(name, value) for name, value in event.items()}
        if kind == "deal":
            down = self.cards(event.get("cards") or ["??"] * event.get("down", 0))
            up = self.cards(event.get("up", ()))
            parts["cards"] = f"[{down}] {up}" if down and up else down or up
        who, named = parts.pop("seat", ""), parts.pop("type")
        try:
            line = self.printer.words(*SENTENCES[kind]).format_map({**parts, "who": who})
        except KeyError:
            return " ".join([who, named, *(f"{k}={v}" for k, v in parts.items())]).strip()
        return line + self._how_won(event) if kind == "win" else line + self._aside(event)

    def street(self, name: str) -> str:
        return self.printer.words(*STREETS[name]) if name in STREETS else printable(name)

    def cards(self, texts: Iterable[str]) -> str:
        return " ".join(
            [text if text == "??" else self.printer.faces[Card(text)] for text in texts]
        )

    def _part(self, name: str, value: Any) -> str:
        if name in ("seat", "opponent", "payer"):
            return self.names[int(value)]
        if name in ("amount", "to", "stake"):
            return self.chips(value)
        if name == "gain":
            return self.chips(abs(value))
        if name == "card":
            return self.cards([value])
        if name in ("cards", "front", "middle", "back") and isinstance(value, list | tuple):
            return self.cards(value)
        return printable(str(value))

    def _aside(self, event: Mapping[str, Any]) -> str:
        words, wager = self.printer.words, event.get("wager", event["type"])
        if "total" in event:
            text = (words("soft ", "软", "軟") if event.get("soft") else "") + str(event["total"])
        elif "gain" in event and wager in WAGERS:
            text = words(*WAGERS[wager])
        elif event.get("mis_set"):
            text = words("mis-set", "倒水", "倒水")
        else:
            return ""
        return words(" ({})", "（{}）", "（{}）").format(printable(text))

    def _how_won(self, event: Mapping[str, Any]) -> str:
        words = self.printer.words
        where = [words("side pot ", "边池", "邊池") + str(event["pot"])] if event.get("pot") else []
        if event.get("half") in HALVES:
            where.append(words(*HALVES[event["half"]]))
        text = words(" ({})", "（{}）", "（{}）").format(words(", ", "，", "，").join(where))
        text = text if where else ""
        if "cards" in event:
            name = event.get("category", "")
            category = _CATEGORIES.get(name)
            if len(event["cards"]) == 3:
                category = ThreeCardCategory.__members__.get(name.upper(), category)
            # In lowball the best hands are "high card", which would only mislead.
            if category is Category.HIGH_CARD:
                category = None
            label = f"{category.label(self.printer.lang)} " if category is not None else ""
            text += words(": ", "：", "：") + label + self.cards(event["cards"])
        return text

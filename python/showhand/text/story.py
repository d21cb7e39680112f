"""How one game's events become sentences."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, TypeAlias

from .._checks import show
from ..errors import ShowhandError
from .catalogue import CATALOGUE
from .phrases import Phrases, card_faces, holes, in_language, printable

Json: TypeAlias = Mapping[str, Any]

_SEATS = ("seat", "opponent", "payer")
_CHIPS = ("amount", "to", "stake", "penalty", "gain")


class Heading(str):
    """A line that opens a part of the round, such as a street."""

    __slots__ = ()


class Story:
    """One round as one seat hears it. A game's subclass overrides `tell`, `ending` and `facts`.

    It gets only that seat's events and view, and the public options as `game`.
    """

    _news: ClassVar = frozenset({"ante", "cards", "deal", "result", "score", "show", "win"})
    """The events that happen to a seat. Any other is its move, and stays beside it as a note."""
    _clearing: ClassVar[frozenset[str]] = frozenset()
    """The events that wipe the notes of those who have not folded."""
    _deciding: ClassVar[frozenset[str]] = frozenset()
    """The account of a round runs from the last of these events, or with none, the last move."""
    _lasting: ClassVar[frozenset[str]] = frozenset()
    """The events that are in the account however early they came."""

    def __init__(
        self,
        game: Any,
        phrases: Phrases,
        lang: str,
        names: Sequence[str] | None = None,
        faces: Mapping[str, str] | None = None,
        chips: Callable[[int], str] = "{:,}".format,
    ) -> None:
        self.game, self.lang, self._phrases, self._chips = game, lang, phrases, chips
        self._faces = faces or card_faces(lang)
        numbered = (self.say("story.seat", number=seat) for seat in range(game.seats))
        self._names = [printable(name) for name in names or numbered]
        self._won: dict[int, int] = {}
        self._hands: dict[int, str] = {}
        """The name of each winning hand."""
        self._unphrased: set[str] = set()
        """The types of the events that were told by their fields, for want of a phrase."""

    def tell(self, event: Json) -> Iterable[str]:
        """The lines for the next event: by default the phrase of its type, or else its fields."""
        kind = event["type"]
        if kind == "deal" and "down" in event and "up" in event:
            return self._deal(event)
        if kind == "win" and type(event.get("seat")) is type(event.get("amount")) is int:
            self._won[event["seat"]] = self._won.get(event["seat"], 0) + event["amount"]
        fields = {"who" if name == "seat" else name for name in event}
        if kind in self._phrases or (kind in CATALOGUE and holes(CATALOGUE[kind][0]) <= fields):
            line = self._gain(event) if kind == "result" else self.say(kind, event)
            return [Heading(line) if kind == "round" else line]
        self._unphrased.add(kind)
        parts = {name: self._write(name, value) for name, value in event.items()}
        first = parts.pop("seat", ""), parts.pop("type")
        return [" ".join([*first, *(f"{printable(k)}={v}" for k, v in parts.items())]).strip()]

    def ending(self, view: Json) -> Iterable[str]:
        """Why the round ended as it did, where no event has said so. The net gains follow."""
        return ()

    def facts(self, view: Json) -> Iterable[str]:
        """What stands on the table now, such as the contract, in a few short lines."""
        return ()

    def _held(self, view: Json) -> list[str]:
        """The seat's own cards, in the order that a page lays them out."""
        hand = view.get("hand")
        return hand if isinstance(hand, list) else []

    def _special(self, view: Json) -> list[str]:
        """Those of them that a page marks, as trumps or wild."""
        return []

    def _to_beat(self, view: Json) -> str:
        """In a shedding game, the name of the play that lies on the table."""
        return self._write("kind", view["to_beat"]["kind"])

    def _prompt(self, view: Json) -> str:
        """For a seat that is to act: what it is asked, where the buttons do not say."""
        key = f"prompt.{view.get('phase')}"
        return self.say(key) if key in self._phrases else ""

    def _caution(self, view: Json, action: Json) -> str:
        """Why a legal action, with its "type", "value" and "cards", is hardly what is meant."""
        return ""

    def say(self, key: str, event: Json | None = None, /, **texts: object) -> str:
        """A phrase filled from `texts`, and from the event: {who} is the name of its seat."""
        phrase = self._phrases.get(key) or CATALOGUE.get(key)
        if phrase is None:
            raise ShowhandError(f"{self.game.name} has no phrase {show(key)}")
        text = in_language(phrase, self.lang)
        for hole in holes(text) - texts.keys():
            field = "seat" if hole == "who" else hole
            if event is None or field not in event:
                raise ShowhandError(f"the phrase {show(key)} needs {show(field)}: {show(event)}")
            texts[hole] = self._write(field, event[field])
        return text.format_map(texts)

    def _write(self, field: str, value: object) -> str:
        if type(value) is int:
            if field in _SEATS and 0 <= value < len(self._names):
                return self._names[value]
            return self._chips(value) if field in _CHIPS else str(value)
        if isinstance(value, list):
            return " ".join([self._write("card", item) for item in value])
        is_card = field == "card" and isinstance(value, str) and value in self._faces
        return self._faces[str(value)] if is_card else printable(str(value))

    def _deal(self, event: Json) -> list[str]:
        """A line of card backs says nothing, unless a history gives them as `cards`."""
        if not (event["up"] or event.get("cards")):
            return []
        down = self._write("cards", event.get("cards") or ["??"] * event["down"])
        up = self._write("cards", event["up"])
        return [self.say("deal", event, cards=f"[{down}] {up}" if down and up else down or up)]

    def _gain(self, event: Json) -> str:
        if type(gain := event.get("gain")) is not int or "result" in self._phrases:
            return self.say("result", event)
        key = "result" if gain > 0 else "result.loss" if gain else "result.push"
        return self.say(key, event, gain=self._chips(abs(gain)))

    def _listed(self, parts: Iterable[str]) -> str:
        return self.say("story.comma").join(filter(None, parts))

    def _aside(self, line: str, *asides: str) -> str:
        aside = self._listed(asides)
        return self.say("story.aside", line=line, aside=aside) if aside else line

    def _because(self, line: str, why: str) -> str:
        return self.say("story.why", line=line, why=why) if why else line

    def _note(self, event: Json, line: str) -> str:
        return line.removeprefix(self._names[event["seat"]]).strip()

    def _decides(self, event: Json) -> bool:
        kind = event["type"]
        return kind in self._deciding if self._deciding else kind not in self._news

    def _account(self, view: Json, told: list[str]) -> list[str]:
        """What comes before the `ending` in the account: `told`, and what it takes as known."""
        return told

    def _verdicts(self, view: Json) -> list[str]:
        """The round's outcome in a few words, for the middle of a table.

        It goes by net gains, since one who wins a pot or a bet may have lost more.
        """
        winners = [seat for seat, gain in enumerate(view["payoffs"]) if gain > 0]
        verdicts = [self._because(self._net(view, s), self._hands.get(s, "")) for s in winners]
        if verdicts or not any(view["payoffs"]):
            return verdicts or [self.say("verdict.level")]
        return [self._net(view, seat) for seat, gain in enumerate(view["payoffs"]) if gain]

    def _net(self, view: Json, seat: int) -> str:
        gain = view["payoffs"][seat]
        key = "verdict.gain" if gain > 0 else "verdict.loss" if gain else "verdict.even"
        return self.say(key, {"seat": seat, "gain": abs(gain)})

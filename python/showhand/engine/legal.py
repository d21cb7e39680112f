"""The actions open to a seat. They are described, not listed: a raise is a range."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .._checks import show
from ..cards import Card
from ..dealing.rng import Rng, check_rng
from ..errors import IllegalAction
from ..text import refusal
from .actions import Act, Action, read_action


class Choice(ABC):
    """The legal actions of one kind. Choices never change, so states may share them."""

    __slots__ = ("kind",)

    kind: str

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def __getitem__(self, index: int) -> Action:
        """Action number `index`, from 0."""

    @abstractmethod
    def accept(self, action: Action) -> Action:
        """The action in its one spelling, or an IllegalAction with the reason."""

    @abstractmethod
    def to_json(self) -> dict[str, Any]:
        """The "type", with "min" and "max" or "values" for a number, and "cards" to choose from."""

    @abstractmethod
    def __str__(self) -> str: ...


class Plain(Choice):
    """One action that takes nothing. `cost` is the chips that it takes from the stack."""

    __slots__ = ("_action", "cost")

    def __init__(self, kind: str, cost: int = 0) -> None:
        self.kind, self.cost, self._action = kind, cost, Action(kind)

    def __len__(self) -> int:
        return 1

    def __getitem__(self, index: int) -> Action:
        return (self._action,)[index]

    def accept(self, action: Action) -> Action:
        if action.cards or action.value is not None:
            raise refusal("wrong_form.bare", kind=self.kind)
        return self._action

    def to_json(self) -> dict[str, Any]:
        return {"type": self.kind, "cost": self.cost} if self.cost else {"type": self.kind}

    def __str__(self) -> str:
        return self.kind


class Numbers(Choice):
    """An action with one of some numbers, which may be left out when there is only one."""

    __slots__ = ("cost", "values")

    def __init__(self, kind: str, values: range | tuple[int, ...], cost: int = 0) -> None:
        self.kind, self.values, self.cost = kind, values, cost

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, index: int) -> Action:
        return Action(self.kind, self.values[index])

    def accept(self, action: Action) -> Action:
        if action.cards:
            raise refusal("wrong_form.no_cards", kind=self.kind)
        if action.value is None:
            if len(self.values) > 1:
                raise refusal("wrong_form.number", kind=self.kind)
            return self[0]
        if action.value not in self.values:
            raise refusal("wrong_number", value=show(action.value))
        return action

    def to_json(self) -> dict[str, Any]:
        values = self.values
        fields: dict[str, Any] = {"type": self.kind}
        if isinstance(values, range):
            fields |= {"min": values[0], "max": values[-1]}
            if values.step != 1:
                fields["step"] = values.step
        else:
            fields["values"] = list(values)
        return fields | {"cost": self.cost} if self.cost else fields

    def __str__(self) -> str:
        values = self.values
        if isinstance(values, range) and len(values) > 1:
            steps = f" in steps of {values.step}" if values.step != 1 else ""
            return f"{self.kind} {values[0]}..{values[-1]}{steps}"
        return f"{self.kind} {' or '.join(map(str, values))}"


class Subsets(Choice):
    """An action with one or more of some different cards, in any order."""

    __slots__ = ("cards",)

    def __init__(self, kind: str, cards: Sequence[Card]) -> None:
        self.kind, self.cards = kind, tuple(cards)

    def __len__(self) -> int:
        return (1 << len(self.cards)) - 1

    def __getitem__(self, index: int) -> Action:
        chosen = range(1, len(self) + 1)[index]
        return Action(
            self.kind, None, tuple(c for i, c in enumerate(self.cards) if chosen >> i & 1)
        )

    def accept(self, action: Action) -> Action:
        if action.value is not None or not action.cards:
            raise refusal("wrong_form.only_cards", kind=self.kind)
        check_held(action.cards, self.cards)
        return Action(self.kind, None, tuple(card for card in self.cards if card in action.cards))

    def to_json(self) -> dict[str, Any]:
        cards = [str(card) for card in self.cards]
        return {"type": self.kind, "cards": cards, "min_cards": 1, "max_cards": len(cards)}

    def __str__(self) -> str:
        return f"{self.kind} any of {' '.join(map(str, self.cards))}"


def _written(action: Action) -> str:
    """Python refuses to write out a number of thousands of digits."""
    return action.kind if (action.value or 0).bit_length() > 512 else str(action)


def check_held(cards: Sequence[Card], held: Sequence[Card]) -> None:
    """Refuses cards that are named twice or not held, without telling where they are."""
    for index, card in enumerate(cards):
        if card not in held:
            raise refusal("card_not_held", [card])
        if card in cards[:index]:
            raise refusal("card_repeated", [card])


class Legal:
    """Supports `in`, iteration, `len` and `legal["raise"]`; it is false when nothing is legal.

    `synonyms` are other words that are accepted: each stands for a kind, or for a whole action.
    """

    __slots__ = ("_choices", "_synonyms", "_words")

    def __init__(
        self, *choices: Choice, synonyms: Mapping[str, str | Action] | None = None
    ) -> None:
        self._choices = {choice.kind: choice for choice in choices}
        self._synonyms = synonyms or {}
        self._words: dict[str, Action] = {}  # the one-word texts that have been accepted

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(self._choices)

    def __getitem__(self, kind: str) -> Choice:
        return self._choices[kind]

    def __bool__(self) -> bool:
        return bool(self._choices)

    def __len__(self) -> int:
        return sum(map(len, self._choices.values()))

    def __iter__(self) -> Iterator[Action]:
        return (choice[i] for choice in self._choices.values() for i in range(len(choice)))

    def __contains__(self, action: object) -> bool:
        try:
            self.accept(action)  # type: ignore[arg-type]
        except (IllegalAction, TypeError):
            return False
        return True

    def accept(self, given: Act) -> Action:
        """The action in its one spelling, or an IllegalAction with the reason."""
        if type(given) is not str:
            return self._accept(read_action(given))
        action = self._words.get(given)
        if action is None:
            action = self._accept(read_action(given))
            if given in self._choices or given in self._synonyms:
                self._words[given] = action
        return action

    def _accept(self, action: Action) -> Action:
        choice = self._choices.get(action.kind)
        if choice is None:
            meant = self._synonyms.get(action.kind)
            if isinstance(meant, Action) and action == (action.kind, None, ()):
                return meant
            if not isinstance(meant, str) or meant not in self._choices:
                raise refusal("not_possible", action.cards, action=show(_written(action)))
            choice, action = self._choices[meant], Action(meant, action.value, action.cards)
        return choice.accept(action)

    def sample(self, rng: Rng | None = None) -> Action:
        """A random kind, and a random action of that kind."""
        if not self._choices:
            raise refusal("not_your_turn")._reworded("nothing is legal for this seat now")
        rng = check_rng(rng)
        choices = tuple(self._choices.values())
        choice = choices[rng.below(len(choices))]
        return choice[rng.below(len(choice)) if len(choice) > 1 else 0]

    def to_json(self) -> list[dict[str, Any]]:
        """One object for each kind."""
        return [choice.to_json() for choice in self._choices.values()]

    def __str__(self) -> str:
        return ", ".join(map(str, self._choices.values())) or "nothing"

    def __repr__(self) -> str:
        return f"<Legal: {self}>"


NOTHING = Legal()

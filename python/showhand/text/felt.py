"""A table as one seat sees it. A game's Story lays it out; the terminal and the browser draw it."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["board", "aside", "trick", "last_trick", "dummy", "hand", "row"]


@dataclass(slots=True)
class Pile:
    """Cards that lie together: `cards` face up, and so many `down`."""

    kind: Kind
    """How they lie. A "hand" or a "row" is at a place, and the rest are in the middle."""
    label: str
    cards: list[str]
    down: int = 0
    seat: int | None = None
    """Who laid them, or whose they are."""
    note: str = ""
    """What they come to, such as a total."""
    bet: int = 0
    active: bool = False
    """Whether it is the one of a seat's hands that is being played."""


@dataclass(slots=True)
class Place:
    """What is at one seat. `cards` are the ones that all can see, and `down` counts the rest."""

    cards: list[str] = field(default_factory=list)
    down: int = 0
    piles: list[Pile] = field(default_factory=list)
    """Drawn in place of those, where the cards lie in several hands or rows."""
    stack: int | None = None
    bet: int = 0
    folded: bool = False
    button: str = ""
    """The word on the button, if it is here."""
    roles: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    """By label, such as the tricks taken."""
    note: str = ""
    """The last move, and at the end the name of a winning hand."""


@dataclass(slots=True)
class Felt:
    """All its words are in the viewer's language."""

    places: list[Place]
    piles: list[Pile] = field(default_factory=list)
    hand: list[str] = field(default_factory=list)
    """The viewer's cards, from the left."""
    special: list[str] = field(default_factory=list)
    """Those of them that are trumps or wild."""
    pot: int = 0
    bet: int | None = None
    """Where bets are matched, the one that stands."""
    calls: list[str] = field(default_factory=list)
    """An auction that is under way."""
    facts: list[str] = field(default_factory=list)
    prompt: str = ""
    """What the viewer is asked, where the actions do not say. It is shown only on their turn."""
    verdicts: list[str] = field(default_factory=list)
    played_out: bool = False
    """Whether hands are played out card by card, so that their sizes are worth a number."""
    hints: bool = False
    """Whether plays are combinations, which have hints and may have several readings."""

"""The options of a poker game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, cast

from ... import _checks, _core
from ...cards import Card
from ...cards.card import DECK
from ...engine import Game, State, store_options
from ...engine.protocol import read_amounts, read_chips
from ...errors import ShowhandError
from ...rankings import Ranking, ranking
from .state import PokerState
from .variants import VARIANTS, Variant

LIMITS = _core.LIMITS
RECORDED_POKER = "showhand.histories.rules"
OF_HISTORIES = {
    "recorded": False,
    "hole_cards": None,
    "runs": 1,
    "full_blinds": False,
    "house_chips": 0,
}
"""The options that only its game has, with the values that ask for nothing."""
_HOUSE_RULES = ("tie_break", "suit_order", "trips_over_straight")


class _Rankings(NamedTuple):
    high: Ranking
    low: Ranking | None
    up_cards: Ranking | None
    deck: tuple[Card, ...]


@dataclass(frozen=True, kw_only=True)
class Poker(Game):
    """docs/games/poker-games.md describes the options. None is the variant's default."""

    stacks: tuple[int, ...] = (200, 200, 200, 200)
    button: int = None  # type: ignore[assignment]
    limit: str = None  # type: ignore[assignment]
    blinds: tuple[int, ...] = None  # type: ignore[assignment]
    antes: int | tuple[int, ...] = None  # type: ignore[assignment]
    dead_antes: bool = None  # type: ignore[assignment]
    bring_in: int = None  # type: ignore[assignment]
    min_bet: int = None  # type: ignore[assignment]
    big_bet: int = None  # type: ignore[assignment]
    max_raises: int | None = 4
    showdown: str = "auto"
    tie_break: str | None = None
    suit_order: str | None = None
    trips_over_straight: bool | None = None
    posts: tuple[int, ...] = ()
    blind_first: bool = False

    if TYPE_CHECKING:  # worked out from the options, and no fields
        _variant: Variant = field(init=False)
        _rankings: _Rankings = field(init=False)
        _order: tuple[int, ...] = field(init=False)
        """The seats from the left of the button."""
        _betting: _core.Betting = field(init=False)
        """With the antes in. Each hand starts from a copy."""

    telling_events = frozenset({"show", "muck", "win"})
    _caps_posts: ClassVar[bool] = True

    def __post_init__(self) -> None:
        variant = self._read_variant()
        stacks = read_amounts("stacks", self.stacks, 2, variant.most_seats, least=1)
        seats, stud = len(stacks), variant.is_stud
        blinds = read_amounts("blinds", _or(self.blinds, () if stud else (1, 2)), 0, 32)
        posts = read_amounts("posts", _or(self.posts, ()), 0, 32)
        posts = posts if any(posts) else ()
        blind_first = _checks.flag("blind_first", self.blind_first)
        if stud and (any(blinds) or posts or blind_first):
            raise ShowhandError(f"{self.name} has no blinds; it takes antes and a bring_in")
        antes: Any = _or(self.antes, int(stud))
        each = hasattr(antes, "__len__")
        antes = read_amounts("antes", antes, 0, 32) if each else read_chips("antes", antes)
        for option, amounts in (
            ("blinds", blinds),
            ("posts", posts),
            ("antes", antes if each else ()),
        ):
            if any(amounts[seats:]):
                raise ShowhandError(f"{option} has {len(amounts)} entries for {seats} seats")
        bring_in = read_chips("bring_in", _or(self.bring_in, int(variant.bring_in)))
        if bring_in and not stud:
            raise ShowhandError(f"{self.name} has no bring_in; it takes blinds and antes")
        usual = max(blinds[:2], default=0) or max(blinds, default=0) or 2 * bring_in or 2
        min_bet = read_chips("min_bet", _or(self.min_bet, usual), 1)
        if bring_in >= min_bet:
            raise ShowhandError(f"bring_in ({bring_in}) must be less than min_bet ({min_bet})")
        if self.max_raises is not None:
            store_options(self, max_raises=_checks.integer("max_raises", self.max_raises, 0, 1000))
        _checks.choice("showdown", self.showdown, ("auto", "all", "ask"))
        self._check_posts(posts, blinds)
        store_options(
            self,
            stacks=stacks,
            button=_checks.integer("button", _or(self.button, seats - 1), 0, seats - 1),
            limit=_checks.choice("limit", _or(self.limit, variant.limit), LIMITS),
            blinds=blinds,
            posts=posts,
            antes=antes,
            dead_antes=_checks.flag("dead_antes", _or(self.dead_antes, each)),
            bring_in=bring_in,
            min_bet=min_bet,
            big_bet=read_chips("big_bet", _or(self.big_bet, 2 * min_bet), 1),
        )
        antes = antes if each else (antes,) * seats
        rules = {name: value for name in _HOUSE_RULES if (value := getattr(self, name)) is not None}
        if rules:
            for option in rules.keys() - ranking(variant.ranking).options.keys():
                raise ShowhandError(f"{option} does not apply to {self.name}")
            chosen = ranking(variant.ranking, **rules).options
            store_options(self, **{name: chosen[name] for name in rules})
        store_options(
            self,
            _variant=variant,
            _rankings=_rankings(
                self.name, self.tie_break, self.suit_order, self.trips_over_straight
            ),
            _order=(*range(self.button + 1, seats), *range(self.button + 1)),
            _betting=_core.start_betting(
                stacks,
                self.button,
                LIMITS.index(self.limit),
                blinds,
                posts,
                tuple(antes),
                self.dead_antes,
                blind_first,
                bring_in,
                min_bet,
                self.big_bet,
                self.max_raises,
                variant.capped,
            ),
        )

    @classmethod
    def _class_for(cls, options: dict[str, Any]) -> type[Game]:
        """The rules of hand histories go by the same names, with `recorded=True`."""
        if options.get("recorded", False) is not False:
            return cast(type[Game], import_module(RECORDED_POKER).RecordedPoker)
        for name, idle in OF_HISTORIES.items():  # older records of live rounds list them
            if options.pop(name, idle) != idle:
                raise ShowhandError(f"{name} is for recorded hands; it needs recorded=True")
        return cls

    def _read_variant(self) -> Variant:
        return VARIANTS[_checks.choice("the game", self.name, VARIANTS)]

    def _check_posts(self, posts: tuple[int, ...], blinds: tuple[int, ...]) -> None:
        for place, post in enumerate(posts):
            if post and any(blinds[place : place + 1]):
                raise ShowhandError(f"posts[{place}] is {post}, but that seat has a blind")
            if self._caps_posts and post > (most := max(blinds, default=0)):
                raise ShowhandError(
                    f"posts[{place}] must be at most the biggest blind, {most}, not {post}; "
                    "give dead chips as antes"
                )

    def start(self) -> PokerState:
        return PokerState(self)

    def for_round(self, stacks: Sequence[int], button: int, previous: State | None) -> Self:
        """Straddles and antes with no seat at a short table are left out. Posts are paid once."""
        seats = max(len(stacks), 2)
        antes = self.antes if isinstance(self.antes, int) else self.antes[:seats]
        return replace(
            self,
            stacks=tuple(stacks),
            button=button,
            blinds=self.blinds[:seats],
            posts=self.posts[:seats] if previous is None else (),
            antes=antes,
        )

    @property
    def deck(self) -> tuple[Card, ...]:
        return self._rankings.deck

    @property
    def seats(self) -> int:
        return len(self.stacks)


def _or(value: Any, default: Any) -> Any:
    return default if value is None else value


@lru_cache(maxsize=256)
def _rankings(name: str, *values: object) -> _Rankings:
    variant = VARIANTS[name]
    rules: Mapping[str, object] = {
        k: v for k, v in zip(_HOUSE_RULES, values, strict=True) if v is not None
    }
    high = ranking(variant.ranking, **rules)
    low = ranking("eight_or_better", omaha=variant.ranking == "omaha") if variant.split else None
    showing = ranking(variant.ranking, **rules, partial=True) if variant.is_stud else None
    return _Rankings(high, low, showing, DECK if high.deck == DECK else high.deck)

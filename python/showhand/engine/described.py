"""The conformance checks of a game against its descriptor. Each gives the first fault, or ""."""

from collections.abc import Sequence
from dataclasses import replace

from .._checks import show
from .._languages import LANGUAGES
from ..errors import ShowhandError
from ..text import Story
from ..text.catalogue import CATALOGUE
from ..text.phrases import holes
from .options import declared
from .protocol import Event, Game, State
from .registry import game_descriptor
from .schema import by_type, mismatch


def wrong_view(state: State) -> str:
    described = game_descriptor(state.game)
    if described.view:
        for seat in (None, *range(state.seats)):
            if problem := mismatch(dict(state.visible(seat)), [described.view], "the view"):
                return problem
    return ""


def wrong_event(game: Game, events: Sequence[Event]) -> str:
    shapes = by_type(game_descriptor(game).events)
    for event in events if shapes else ():
        if (kind := event.data["type"]) not in shapes:
            return f"no TypedDict has the event {show(kind)}"
        if problem := mismatch(event.data, shapes[kind], f"the event {kind}"):
            return problem
    return ""


def untold(state: State, events: Sequence[Event]) -> str:
    """For a finished round. A game that brings neither phrases nor events is told by its fields."""
    game, described = state.game, game_descriptor(state.game)
    for key, phrase in described.phrases.items():
        for lang, text in zip(LANGUAGES, phrase, strict=True):
            if not text.strip() or holes(text) != holes(phrase[0]):
                return f"the phrase {show(key)} is empty in {lang}, or has other holes than in en"
    lacking: set[str] = set()
    if described.story.tell is Story.tell:
        lacking = by_type(described.events).keys() - described.phrases.keys() - CATALOGUE.keys()
    for lang in LANGUAGES:
        for seat in (None, *range(game.seats)):
            narrator = described._narrator(game, lang)
            narrator.lines([e.data for e in events if e.visible_to(seat)], state.view(seat))
            if len(narrator.felt(state.view(seat)).places) != game.seats:
                return "the felt needs one place for each seat"
            lacking |= narrator.story._unphrased
    if lacking and (described.phrases or described.events):
        return f"the event {show(min(lacking))} has no phrase"
    return ""


def unchecked(game: Game) -> str:
    for name in declared(type(game)):
        try:
            replace(game, **{name: object()})  # type: ignore[arg-type]
        except (ShowhandError, TypeError):
            continue
        return f"{name} takes anything: does __post_init__ call super().__post_init__()?"
    return ""

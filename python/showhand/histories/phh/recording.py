"""Puts what happened at a table into the fields of a history."""

from collections.abc import Iterator, Sequence

from ...engine import Table
from ...errors import RecordError
from ...games.poker.rules import Poker
from ...rankings import ranking
from ..amounts import to_amounts
from .fields import VARIANTS
from .toml import Fields

_CODES = {(name, limit): code for code, (name, limit, _) in VARIANTS.items()}
_WORDS = {"fold": "f", "check": "cc", "call": "cc", "bring_in": "pb", "stand": "sd", "muck": "sm"}


def open_events(table: Table, comments: Sequence[tuple[int, str]] = ()) -> Iterator[Fields]:
    """A spectator's events, where each deal and discard also has its hidden `cards`."""
    hidden = [
        iter([event for event in table.events(seat) if event["type"] in ("cards", "discards")])
        for seat in range(table.game.seats)
    ]
    waiting = list(reversed(comments))
    for index, event in enumerate(table.events()):
        while waiting and waiting[-1][0] <= index:
            yield {"type": "comment", "text": waiting.pop()[1]}
        if event["type"] in ("deal", "discard"):
            count = event.get("down") or event.get("count")
            event["cards"] = next(hidden[event["seat"]])["cards"] if count else []
        yield event
    for _, text in reversed(waiting):
        yield {"type": "comment", "text": text}


def stacks_at(table: Table) -> list[int]:
    return [player["stack"] for player in table.view()["players"]]


def record(table: Table) -> tuple[Fields, tuple[int, ...]]:
    """The fields, and the table's seats in the order of the history's players."""
    rules = table.game
    code = _CODES.get((rules.name, getattr(rules, "limit", "")))
    if not isinstance(rules, Poker) or code is None:
        limit = f"{rules.limit}-limit " if isinstance(rules, Poker) else ""
        raise RecordError(f"PHH has no variant for {limit}{rules.name}")
    check_ranking(rules)
    for name, usual in (("hole_cards", 4), ("runs", 1), ("house_chips", 0)):
        if (value := getattr(rules, name, None) or usual) != usual:
            raise RecordError(f"PHH cannot express {name}={value}")
    if "bring_in" in VARIANTS[code][2] and not rules.bring_in:
        raise RecordError("PHH cannot express stud without a bring-in")
    fields = {"variant": code, **stakes_of(rules), "actions": list(_actions(table, rules._order))}
    if table.payoffs is not None:
        fields["finishing_stacks"] = [rules.stacks[s] + table.payoffs[s] for s in rules._order]
    return fields, rules._order


def check_ranking(game: Poker) -> None:
    """PHH knows only each variant's usual order of hands."""
    usual = ranking(game._variant.ranking).options
    for name, value in game._rankings.high.options.items():
        if value != usual[name]:
            raise RecordError(f"PHH cannot express the house rule {name}={value!r}")


def stakes_of(rules: Poker, scale: int = 1) -> Fields:
    """The fields that come before the first card."""
    antes, blinds = _forced_bets(rules, rules._order)
    forced = (
        {"bring_in": rules.bring_in} if rules._variant.is_stud else {"blinds_or_straddles": blinds}
    )
    fixed = {"small_bet": rules.min_bet, "big_bet": rules.big_bet}
    chips: Fields = {
        "antes": antes,
        **forced,
        **(fixed if rules.limit == "fixed" else {"min_bet": rules.min_bet}),
        "starting_stacks": [rules.stacks[seat] for seat in rules._order],
    }
    amounts = {name: to_amounts(value, scale) for name, value in chips.items()}
    return {"ante_trimming_status": not rules.dead_antes, **amounts}


def _forced_bets(rules: Poker, order: tuple[int, ...]) -> tuple[list[int], list[int]]:
    """The antes, and the blinds with each post as a negative one."""
    count = rules.seats
    given = (rules.antes,) * count if isinstance(rules.antes, int) else rules.antes
    antes, blinds, posts = (
        [*row, *[0] * count][:count] for row in (given, rules.blinds, rules.posts)
    )
    if rules.blind_first:  # readers take the ante first, so it is written as what the blind left
        for place, seat in enumerate(order[::-1] if count == 2 else order):
            if live := blinds[place] + posts[place]:
                antes[place] = min(antes[place], max(rules.stacks[seat] - live, 0))
    return antes, [blind - post for blind, post in zip(blinds, posts, strict=True)]


def _actions(table: Table, order: tuple[int, ...]) -> Iterator[str]:
    names = {seat: f"p{number}" for number, seat in enumerate(order, 1)}
    shown: dict[int, str] = {}
    for event in open_events(table):
        kind, cards = event["type"], "".join(event.get("cards", ()))
        player = names.get(event.get("seat", -1))
        if kind == "forfeit":
            raise RecordError(f"PHH cannot express that seat {event['seat']} left the round")
        if kind in _WORDS:
            yield f"{player} {_WORDS[kind]}"
        elif kind == "raise":
            yield f"{player} cbr {event['to']}"
        elif kind == "deal":
            yield f"d dh {player} {cards}{''.join(event['up'])}"
        elif kind == "board":
            yield f"d db {cards}"
        elif kind == "discard":
            yield f"{player} sd {cards}"
        elif kind == "show":
            shown[event["seat"]] = cards
            yield f"{player} sm {cards}"
    if table.payoffs is not None:  # a stud hand that was turned up early has grown since
        for seat, cards in shown.items():
            if cards != (hand := "".join(table.view(seat)["hand"])):
                yield f"{names[seat]} sm {hand}"

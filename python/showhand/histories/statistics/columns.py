"""Hands as plain columns, for a data frame."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from ... import _checks
from ...cards.json_form import card_texts
from ...errors import RecordError
from ..history import History, each_history
from .conduct import DECISIONS, ONCE_A_HAND, PAYMENTS
from .parts import Hand, Seen, name_of, parts_of

_OF_A_HAND = ("index", "hand", "room", "time", "game", "stake", "currency", "big_blind")
_COLUMNS = {
    "hands": (*_OF_A_HAND, "players", "board", "pot", "rake", "error"),
    "players": (
        *(*_OF_A_HAND, "player", "position", "cards", "stack", "net", "all_in_ev"),
        *(*ONCE_A_HAND, "error"),
    ),
    "actions": (*_OF_A_HAND, "street", "player", "position", "action", "amount", "pot", "error"),
}


def columns(
    hands: History | Iterable[History], rows: str = "players", *, exact: bool = False
) -> dict[str, list[Any]]:
    """Lists by name, for `pandas.DataFrame` or `polars.DataFrame`.

    `rows` is "hands", "players" (each player of each hand) or "actions". A broken, unfinished
    or repeated hand has one row, with its `error`. Money is in floats, or with `exact` in Decimals.
    """
    found: dict[str, list[Any]] = {n: [] for n in _COLUMNS[_checks.choice("rows", rows, _COLUMNS)]}
    read = {"hands": _hands, "players": _players, "actions": _actions}[rows]
    money = Decimal if _checks.flag("exact", exact) else float
    seen = Seen()
    for index, history in enumerate(each_history(hands)):
        try:
            hand = Hand(history)
            if not hand.is_over:
                raise RecordError("the hand is unfinished")
            if seen.repeats(history):
                raise RecordError("the hand is a repeat")
            common = {name: getattr(hand, name) for name in _OF_A_HAND[1:]}
            fresh = [common | row for row in read(hand)]
        except RecordError as error:
            fresh = [{"hand": name_of(history), "error": str(error)}]
        for row in fresh:
            row["index"] = index
            for name, column in found.items():
                value = row.get(name)
                column.append(money(value) if isinstance(value, Decimal) else value)
    return found


def _hands(hand: Hand) -> Iterator[dict[str, Any]]:
    yield {
        "players": len(hand.players),
        "board": " ".join(card_texts(hand.state.board)),
        "pot": hand.money(hand.pot),
        "rake": hand.rake,
    }


def _players(hand: Hand) -> Iterator[dict[str, Any]]:
    for seat, (part, stack) in enumerate(zip(parts_of(hand), hand.stacks(), strict=True)):
        known = {"cards": hand.cards(seat), "stack": stack}
        yield part._asdict() | part.conduct.taken | known


def _actions(hand: Hand) -> Iterator[dict[str, Any]]:
    street, pot, opened = hand.state.game._variant.streets[0].name, 0, False
    for event in hand.events:
        kind = event["type"]
        if kind == "street":
            street, opened = event["name"], False
        elif kind in DECISIONS | PAYMENTS or kind == "uncalled":
            chips = -event["amount"] if kind == "uncalled" else event.get("amount", 0)
            yield {
                "street": street,
                "player": hand.players[event["seat"]],
                "position": hand.positions[event["seat"]],
                "action": "bet" if kind == "raise" and not opened else kind,
                "amount": hand.money(chips),
                "pot": hand.money(pot),
            }
            pot, opened = pot + chips, opened or kind in ("blind", "bring_in", "raise")

"""What several targets require."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

import showhand as sh

T = TypeVar("T")

MOST_MESSAGE_BYTES = 2000


def text_of(data: bytes) -> str:
    """Bytes that are not UTF-8 become lone surrogates, as they do in a command's arguments."""
    return data.decode(errors="surrogateescape")


def attempt(refusal: Any, call: Callable[..., T], /, *arguments: Any, **options: Any) -> T | None:
    """The result, or None for a refusal of that type whose message is short and can be printed."""
    try:
        return call(*arguments, **options)
    except refusal as error:
        message = str(error)
    assert 0 < len(message.encode()) <= MOST_MESSAGE_BYTES, message
    return None


def snapshot(table: sh.Table) -> str:
    """All that can be seen of a table from outside."""
    seats = range(table.game.seats)
    views = [table.view(seat) for seat in (None, *seats)]
    legal = [table.legal(seat).to_json() for seat in seats]
    return json.dumps([table.dumps(), table.to_deal, views, legal], allow_nan=False)


def check_reloads(table: sh.Table) -> None:
    assert snapshot(sh.Table.loads(table.dumps())) == snapshot(table)


def play_out(table: sh.Table, most_steps: int = 200) -> None:
    """A table that was accepted can be played on, and makes no chips."""
    for _ in range(most_steps):
        if not table.to_act:
            break
        table.act(table.to_act[0], table.default(table.to_act[0]))
    if table.payoffs is not None:
        assert all(type(payoff) is int for payoff in table.payoffs)
        assert not table.game.zero_sum or sum(table.payoffs) == 0

"""The notation of the `actions` field. cpp/bindings/moves.cpp reads it."""

import re
from decimal import Decimal

from ... import _core
from ..._checks import show
from ...errors import RecordError
from ..amounts import check_amount
from ..replay import Move

_AMOUNT = re.compile(r"[0-9]{1,30}(\.[0-9]{0,30})?([eE][-+]?[0-9]{1,2})?|\.[0-9]{1,30}")


def read_comments(texts: list[str]) -> dict[int, str]:
    return {at: said for at, text in enumerate(texts) if (said := text.partition("#")[2].strip())}


def read_moves(texts: list[str]) -> list[Move]:
    """Never raises, so that a replay reports the first thing wrong with a hand."""
    return _core.read_moves(texts, _read_raise)


def _read_raise(seat: int, word: str) -> Move:
    """For an amount that is not a short run of digits."""
    try:
        return "cbr", seat, _amount(word)
    except RecordError as error:
        return "bad", 0, str(error)


def _amount(word: str) -> int | Decimal:
    if not _AMOUNT.fullmatch(word):
        raise RecordError(f"{show(word)} is not an amount")
    amount = Decimal(word)
    check_amount("the amount", amount)
    return amount if "." in word or amount != int(amount) else int(amount)

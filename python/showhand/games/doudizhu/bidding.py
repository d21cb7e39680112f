"""How the landlord is found: by bidding points, or by calling and robbing (抢地主)."""

from typing import TypeAlias

from ...engine import Action, Legal, Numbers, Plain
from .._shared.shedding_offer import PASS, PASS_WORDS

Calls: TypeAlias = tuple[tuple[int, int], ...]
"""In order, each a seat and its bid. A pass is 0, and to call or rob is 1."""

_TOP_BID = 3
_PASSES = PASS_WORDS | {"不叫": "pass"}


def _bids_over(highest: int) -> Legal:
    bids = range(highest + 1, _TOP_BID + 1)
    synonyms: dict[str, str | Action] = {"叫": "bid", "叫分": "bid", **_PASSES}
    for word, bid in (("一分", 1), ("二分", 2), ("两分", 2), ("兩分", 2), ("三分", 3)):
        if bid in bids:
            synonyms[word] = Action("bid", bid)
    return Legal(PASS, Numbers("bid", bids), synonyms=synonyms)


_BIDS_OVER = tuple(map(_bids_over, range(_TOP_BID)))
_CALL = Legal(PASS, Plain("call"), synonyms={"叫地主": "call", "叫": "call", **_PASSES})
_ROB = Legal(
    PASS,
    Plain("rob"),
    synonyms=dict.fromkeys(("抢地主", "搶地主", "抢", "搶"), "rob")
    | dict.fromkeys(("不抢", "不搶", *PASS_WORDS), "pass"),
)
DOUBLE = Legal(PASS, Plain("double"), synonyms={"加倍": "double", "不加倍": "pass", **PASS_WORDS})


def offer(calls: Calls, rob: bool) -> Legal:
    highest = max([bid for _, bid in calls]) if calls else 0
    return (_ROB if highest else _CALL) if rob else _BIDS_OVER[highest]


def next_to_speak(calls: Calls, rob: bool, rebid: bool) -> int | None:
    """After the first call. None once the bidding is over."""
    seat, bid = calls[-1]
    if rob and len(calls) >= 3:
        claims = [seat for seat, bid in calls if bid]
        return claims[0] if len(calls) == 3 and len(claims) > 1 else None
    contested = rebid and any(bid for _, bid in calls[-2:])
    return (seat + 1) % 3 if bid < _TOP_BID and (len(calls) < 3 or contested) else None


def winner(calls: Calls) -> int | None:
    """A bid tops all before it, and so does a rob."""
    return next((seat for seat, bid in reversed(calls) if bid), None)

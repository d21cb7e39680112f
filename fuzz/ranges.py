"""The text of a range.

What must hold: it reads back; a small one's equity is the reference's.
"""

import math

import showhand as sh

from .oracles import attempt, text_of

WORDS = (
    *("AA", "AKs", "T9o", "10", "AhKh", "A♥", "random", "+", "-", "%", ":", "@", ":0", "0.5"),
    *("e-12", "e999", "100", ",", "，", "：", "X1"),
    *("[40]", "[/40]", "{", "}", ";", "!", "*", "KXs", "AxKy", ": ", " - ", ":0,65"),
)

_RIVER, _RIVAL = "2c 7d 9h Js Kc", "Ah Qd"


def seeds() -> list[bytes]:
    texts = ["KK, qq+ AKs@50", "TT+:0.25, AA, QQ:0", "JTs-76s,A5s-A2s,TT-88", "10-20%:1e-3", "JTs+"]
    texts += ["random,2.5%@0", "A♥K♥:.5，AJo+", "98", "{ 44-; [40.0]KXs,TT+!AA[/40.0] AxKx: 30% }"]
    return [text.encode() for text in texts]


def check(data: bytes) -> None:
    text = text_of(data)
    hands = attempt(sh.RangeError, sh.Range, text)
    if hands is None:
        return
    items = hands.items()
    assert 0 < len(items) <= 1326
    assert all(52 > high > low and 1e-12 <= weight <= 1 for (high, low), weight in items)
    assert sh.Range(str(hands)) == hands
    # Its tokens never overlap, so their order does not matter.
    assert sh.Range(",".join(reversed(str(hands).split(",")))) == hands
    assert len(hands.grid().splitlines()) == 13
    if len(items) <= 16:
        fast = attempt(sh.ShowhandError, sh.equity, [hands, _RIVAL], _RIVER, method="exact")
        slow = attempt(sh.ShowhandError, sh.reference.equity, [dict(items), _RIVAL], _RIVER)
        assert (fast is None) == (slow is None)
        if fast and slow:
            assert math.isclose(fast.equity[0], slow.equity[0], abs_tol=1e-9)

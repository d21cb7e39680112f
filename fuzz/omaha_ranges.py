"""The text of an Omaha range.

What must hold: one of up to 2,000 hands reads back; a small one's equity is the reference's.
"""

import math

import showhand as sh

from .oracles import attempt, text_of

WORDS = (
    *("AA", "KKQQ", "JT98", "10", "AsKs", "A♥", "♠K", "黑桃A", "X1", "*", "**", "ds", "ss", "r"),
    *("random", "+", "-", " - ", "!", "!ds!ss!r", ":", "@", "%", ":0", "0.5", "e-12", ":0,65"),
    *(",", "，", "：", ";", "[40]", "[/40]", "{", "}"),
)

_RIVER, _RIVAL = "2c 7d 9h Js Kc", "Ah Qd 8c 3s"
_MOST_WRITTEN = 2000  # hands; writing a ragged range of many more takes seconds


def seeds() -> list[bytes]:
    texts = ["aaa, QQKKds", "JT98-8765@12.5", "AAKK-AAJJ:0.25,AAQQr:0", "AsKs**!Q!ds", "5432ss-"]
    texts += ["{ A♥K♥Q♦J♦:.5，KKK*+; [40]J1098ds[/40] }", "AKQJ!ds!ss!r", "AA**,Qss"]
    return [text.encode() for text in texts]


def check(data: bytes) -> None:
    hands = attempt(sh.RangeError, sh.Range, text_of(data), "omaha")
    if hands is None:
        return
    assert 0 < len(hands) <= math.comb(52, 4)
    if len(hands) > _MOST_WRITTEN:
        return
    items = hands.items()
    assert all(52 > a > b > c > d and 1e-12 <= weight <= 1 for (a, b, c, d), weight in items)
    # Its tokens overlap only with equal weights, so their order does not matter.
    assert sh.Range(",".join(reversed(str(hands).split(","))), "omaha") == hands
    if len(items) <= 16:
        fast = attempt(sh.ShowhandError, sh.equity, [hands, _RIVAL], _RIVER, game="omaha")
        players = [dict(items), _RIVAL]
        slow = attempt(sh.ShowhandError, sh.reference.equity, players, _RIVER, game="omaha")
        assert (fast is None) == (slow is None)
        if fast and slow:
            assert math.isclose(fast.equity[0], slow.equity[0], abs_tol=1e-9)

"""Bridge's texts: a PBN deal, a contract and a call.

What must hold: a deal has each card once and reads back; more tricks never score less; `in legal`
agrees with `act`.
"""

import showhand as sh

from .oracles import attempt, check_reloads, text_of

WORDS = (
    *("N:", "E:", "S:", "W:", " -", " ...", ".-.", "10", "AKQJT98765432", "\n", "ſ"),
    *("Pass", "NT", "♠", "无将", "x", "xx", "=", "+1", "-13", "!", "bid ", "p", "d", "r"),
)

_DECK = tuple(range(52))


def seeds() -> list[bytes]:
    texts = ["N:KT8.A96.A95.7542 Q5.KJ52.KQ874.T8 AJ92.874.JT6.AQ3 7643.QT3.32.KJ96"]
    texts += ["w:AKQJ1098765432... - -.-.AKQJT98765432.- ...AKQJT98765432"]
    return [text.encode() for text in (*texts, "3DSx-1", "7NTXX", "Pass", "2S!", "d")]


def check(data: bytes) -> None:
    text = text_of(data)
    if deck := attempt(sh.CardError, sh.bridge.from_pbn, text):
        assert tuple(sorted(deck)) == _DECK
        written = sh.bridge.to_pbn(deck)
        assert sh.bridge.to_pbn(sh.Table("bridge", deck=deck)) == written
        assert sh.bridge.to_pbn(sh.bridge.from_pbn(sh.bridge.to_pbn(deck, "W"))) == written

    scores = [attempt(sh.ShowhandError, sh.bridge.score, text, tricks) for tricks in range(14)]
    known = [score for score in scores if score is not None]
    assert len(known) in (0, 1, 14)
    assert known == sorted(known)
    assert all(-7600 <= score <= 2980 and score % 10 == 0 for score in known)

    table = sh.Table("bridge", deck=_DECK)
    table.act(0, "1H")
    legal, step = text in table.legal(1), table.step
    attempt(sh.IllegalAction, table.act, 1, text)
    assert table.step == step + legal
    if legal:
        check_reloads(table)

"""Cards as text in every notation, and as raw numbers.

What must hold: they read back; the core's reader agrees with Python's, and its strengths with the
reference.
"""

import numpy as np

import showhand as sh
from showhand.cards.groups import ranks_text, read_ranks, read_suit_order
from showhand.cards.notations import NOTATIONS
from showhand.cards.text import read_text

from .oracles import attempt, text_of

WORDS = (
    *("10", "As", "Td", "X1", "x2", "0x", "0x0E", "268442665", "jokers", ">", "，", "、"),
    *("♠", "♡", "❤", "黑桃", "紅心", "方片", "草花", "大王", "🂡", "🂬", "Ａ", "ｓ", "İ", "²"),
    *("\ufe0f", "\ufeff", "\u200b", "\u3000"),
)


def seeds() -> list[bytes]:
    texts = ["As 10♥ 黑桃K，🂢 大王", "AsKsQsJsTs2c3d", "Ａｓ ♠\ufe0fK", "As As 2c 3c 4c", "♠>♥>♦>♣"]
    texts += ["AK47 jokers", *(sh.format_cards("As Td 2c 7h 7s", name) for name in NOTATIONS)]
    return [bytes([0, 5, 10, 15, 20, 25, 51]), *(text.encode() for text in texts)]


def check(data: bytes) -> None:
    text = text_of(data)
    cards = attempt(sh.CardError, sh.parse, text)
    # The core reads the commonest form itself.
    assert cards == attempt(sh.CardError, lambda: tuple(read_text(text)))
    if cards is not None:
        _check_scores(text, cards)
    for notation in NOTATIONS:
        for given in (text, text.split(" "), data):
            if (found := attempt(sh.CardError, sh.parse, given, notation)) is not None:
                assert sh.parse(sh.format_cards(found, notation), notation) == found
                assert sh.parse(sh.encode(found, notation), notation) == found
    for given in (data, list(data), np.frombuffer(data, np.int8)):
        _check_scores(given, tuple(data))
    if (ranks := attempt(sh.ShowhandError, read_ranks, "wild", text)) is not None:
        assert read_ranks("wild", ranks_text(ranks)) == ranks
    if order := attempt(sh.ShowhandError, read_suit_order, text):
        assert read_suit_order(order) == order


def _check_scores(given: object, cards: tuple[int, ...]) -> None:
    is_hand = 5 <= len(set(cards)) == len(cards) <= 7 and max(cards) < 52
    expected = sh.reference.evaluate(cards) if is_hand else None
    assert attempt(sh.CardError, sh.evaluate, given) == expected
    assert attempt(sh.CardError, lambda: sh.evaluate_mask(sh.mask(given))) == expected
    row = np.array([cards], np.uint8)
    assert attempt(sh.CardError, lambda: sh.evaluate_many(row)[0]) == expected

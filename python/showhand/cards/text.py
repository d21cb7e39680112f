"""Reads cards as people write them. The core reads plain "As Kd" itself and sends the rest here."""

import re
import unicodedata
from collections.abc import Iterator

from .._checks import show
from .._core import MOST_CARDS
from ..errors import CardError
from .card import ALL_CARDS, RANK_LETTERS, SUIT_LETTERS, Card

MOST_CHARACTERS = 16 * MOST_CARDS

_RANKS = {letter.lower(): rank for rank, letter in enumerate(RANK_LETTERS)} | {"10": 8}
_SUIT_WORDS = {
    word: suit
    for suit, words in enumerate(
        ("♣ ♧ 梅花 草花", "♦ ♢ 方块 方片 方塊", "♥ ♡ ❤ 红桃 红心 紅心 紅桃", "♠ ♤ 黑桃")
    )
    for word in words.split()
}
_SUITS = _SUIT_WORDS | {letter: suit for suit, letter in enumerate(SUIT_LETTERS)}


def playing_card_character(card: int) -> str:
    """The card in Unicode's Playing Cards block, which has a knight between jack and queen."""
    if card >= 52:
        return "\U0001f0cf\U0001f0bf"[card - 52]  # the black joker and the red one
    rank, suit = divmod(card, 4)
    column = 1 if rank == 12 else rank + 2 + (rank >= 10)
    return chr(0x1F0D0 - 16 * suit + column)


_WHOLE = {playing_card_character(card): int(card) for card in ALL_CARDS}
_WHOLE |= {"x1": 52, "小王": 52, "x2": 53, "大王": 53}

# Emoji suits end in a variation selector. Zero-width marks come along when text is pasted.
_SELECTOR = "[\ufe0e\ufe0f]?"
SEPARATOR = r"\s,、\ufeff\u200b"
_GAP = re.compile(f"[{SEPARATOR}]*")
_WORD = re.compile(f"[^{SEPARATOR}]+")
_RANK = "|".join(_RANKS)
CARD = re.compile(
    f"(?P<rank>{_RANK})(?P<suit>{'|'.join(_SUITS)}){_SELECTOR}"
    f"|(?P<suit_first>{'|'.join(_SUIT_WORDS)}){_SELECTOR}(?P<rank_last>{_RANK})"
    f"|(?P<whole>{'|'.join(_WHOLE)}){_SELECTOR}"
)
# A suit letter leads only where all its word is written so: in "4h5" it could go either way.
_LETTER_FIRST = re.compile(f"([{SUIT_LETTERS}])({_RANK})")
_LETTER_FIRST_WORD = re.compile(
    f"(?<![^{SEPARATOR}])(?:[{SUIT_LETTERS}](?:{_RANK})|x[12]|[小大]王)+(?![^{SEPARATOR}])"
)

# Full-width forms and capitals become small ASCII, one character for one, so places stay true.
FOLD = {
    code: unicodedata.normalize("NFKC", chr(code)).lower()
    for code in (*range(ord("A"), ord("Z") + 1), *range(0xFF01, 0xFF5F))
}


def fold(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise CardError(
            f"a text of cards has at most {MOST_CHARACTERS} characters, not {len(text)}"
        )
    return text.translate(FOLD)


def words(text: str) -> Iterator[tuple[int, str]]:
    """The folded words between separators, each with its offset."""
    return ((match.start(), match[0]) for match in _WORD.finditer(fold(text)))


def unreadable(text: str, offset: int, why: str) -> CardError:
    word = _WORD.match(fold(text[offset : offset + 12]))
    found = text[offset : offset + (word.end() if word else 1)]
    place = "" if found == text else f" at character {offset + 1} of {show(text)}"
    return CardError(f"{show(found)}{place} {why}")


def read_text(text: str) -> list[Card]:
    folded = _LETTER_FIRST_WORD.sub(lambda word: _LETTER_FIRST.sub(r"\2\1", word[0]), fold(text))
    cards = []
    offset = 0
    while (offset := _skip_gap(folded, offset)) < len(folded):
        match = CARD.match(folded, offset)
        if not match:
            raise unreadable(text, offset, _diagnosis(folded[offset : offset + 2]))
        if match["whole"]:
            number = _WHOLE[match["whole"]]
        else:
            rank = _RANKS[match["rank"] or match["rank_last"]]
            number = 4 * rank + _SUITS[match["suit"] or match["suit_first"]]
        cards.append(ALL_CARDS[number])
        if len(cards) > MOST_CARDS:
            raise CardError(f"more than {MOST_CARDS} cards")
        offset = match.end()
    return cards


def _skip_gap(text: str, offset: int) -> int:
    gap = _GAP.match(text, offset)
    return gap.end() if gap else offset


def _diagnosis(start: str) -> str:
    if re.fullmatch("[1bcd][cdhs]", start):
        return (
            "is not a card in the default notation; if 1 is the ace and A the ten, use 'hex-rank'"
        )
    if start == "0x":
        return "is not a card in the default notation; for bytes, use 'nibble' or 'foxuc'"
    if start in ("bj", "rj"):
        return "is not a card in the default notation; for these jokers, use 'rlcard'"
    return "is not a card; write a rank and a suit, such as As, 10♥ or 黑桃K"

"""What a seat may do in 拿破崙, after the auction."""

from functools import partial

from ...cards import Card
from ...cards.card import ALL_CARDS
from ...engine import Choice, Legal, Plain, Subsets, Words, card_texts
from ...errors import CardError, IllegalAction
from ...text import Phrases, refusal
from ...text.refusals import cards_phrase
from .._shared.auctions import SPELLINGS, STRAINS
from .._shared.tricks import PLAY_WORDS, Hand, OneCard, following

_SUITS = STRAINS[:4]
_SUIT_SPELLINGS = {text[1:]: bid[1:] for text, bid in SPELLINGS.items()}
_SYNONYMS = {
    **PLAY_WORDS,
    **dict.fromkeys(("扣底", "埋牌", "蓋牌"), "bury"),
    **dict.fromkeys(("指定", "秘书", "秘書", "call"), "name"),
    **dict.fromkeys(("领出", "領出"), "lead"),
    **dict.fromkeys(("请秘书", "請秘書"), "demand"),
}
_REFUSALS: Phrases = {
    "must_follow.forced": ("{forced} is forced out", "必须打出{forced}", "必須打出{forced}"),
    "wrong_form.suit": (
        "{cards} has no suit, so name one, as in: lead H {cards}",
        "领出{cards}要指定花色",
        "領出{cards}要指定花色",
    ),
}


class _CardNames(Words):
    """The called card is a word, since nobody need hold it. It may be written as any card may."""

    __slots__ = ()

    def _word(self, value: str | int) -> str | None:
        try:
            return str(Card(value))
        except CardError:
            return None


NAMES = Legal(_CardNames("name", card_texts(ALL_CARDS[::-1])), synonyms=_SYNONYMS)


def burials(hand: Hand, count: int) -> Legal:
    return Legal(Subsets("bury", hand, count, count), synonyms=_SYNONYMS)


def plays(hand: Hand, led: int | None, suitless: Hand, forced: Hand, may_demand: bool) -> Legal:
    """`led` is None for the leader, who alone may demand the called card."""
    owed = tuple(card for card in hand if card in forced)
    objection = partial(_objection, owed)
    if led is not None:
        follow = OneCard(owed, hand, objection) if owed else following(hand, led, suitless)
        return Legal(follow, synonyms=_SYNONYMS)
    choices: list[Choice] = [Plain("demand")] if may_demand else []
    if free := [card for card in owed or hand if card in suitless]:
        choices.append(Words("lead", _SUITS, _SUIT_SPELLINGS, Subsets("lead", free, most=1)))
    if suited := [card for card in owed or hand if card not in suitless]:
        choices.append(OneCard(suited, hand, objection))
    return Legal(*choices, synonyms=_SYNONYMS)


def _objection(owed: Hand, cards: Hand) -> IllegalAction:
    if owed and cards[0] not in owed:
        return refusal("must_follow.forced", cards, _REFUSALS, forced=cards_phrase(owed[:1]))
    return refusal("wrong_form.suit", cards, _REFUSALS)

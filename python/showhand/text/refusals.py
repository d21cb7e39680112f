"""Why an action is refused. A key is the stable code, and after a dot one way to put it."""

from collections.abc import Sequence

from .._languages import LANGUAGES
from ..cards import Card
from ..errors import IllegalAction
from .phrases import Phrase, Phrases, card_faces

REFUSALS: Phrases = {
    "not_your_turn": ("it is not your turn", "还没轮到你", "還沒輪到你"),
    "round_over": ("the round is over", "本局已经结束", "本局已經結束"),
    "cards_due": ("cards are still to be dealt", "还在等待发牌", "還在等待發牌"),
    "stale_step": ("that turn has passed", "这一步已经过去了", "這一步已經過去了"),
    "cannot_forfeit": ("this hand must be played out", "这手牌必须打完", "這手牌必須打完"),
    "unreadable": ("{problem}", "看不懂这个操作", "看不懂這個操作"),
    "not_possible": ("{action} is not possible now", "现在不能这样操作", "現在不能這樣操作"),
    "wrong_form.bare": (
        "{kind} takes no number and no cards",
        "这个操作不带数目和牌",
        "這個操作不帶數目和牌",
    ),
    "wrong_form.no_cards": ("{kind} takes no cards", "这个操作不带牌", "這個操作不帶牌"),
    "wrong_form.cards": ("{kind} takes cards", "请先选牌", "請先選牌"),
    "wrong_form.only_cards": (
        "{kind} takes cards and no number",
        "这个操作要选牌，不带数目",
        "這個操作要選牌，不帶數目",
    ),
    "wrong_form.number": ("{kind} needs a number", "请给出数目", "請給出數目"),
    "wrong_form.word": (
        "{kind} needs a word, such as {example}",
        "请选一项，如 {example}",
        "請選一項，如 {example}",
    ),
    "wrong_word": ("{value} is not allowed", "不能选 {value}", "不能選 {value}"),
    "wrong_number": ("{value} is not allowed", "不能选 {value}", "不能選 {value}"),
    "wrong_number.reading": (
        "these cards have {count} readings, numbered from 0",
        "这些牌有 {count} 种打法，从 0 起编号",
        "這些牌有 {count} 種打法，從 0 起編號",
    ),
    "wrong_card_count": (
        "{kind} takes {wanted} cards, not {count}",
        "要选 {wanted} 张牌，不是 {count} 张",
        "要選 {wanted} 張牌，不是 {count} 張",
    ),
    "card_not_held": ("{cards} is not in the hand", "手里没有{cards}", "手裡沒有{cards}"),
    "card_repeated": ("{cards} is named twice", "{cards}重复了", "{cards}重複了"),
    "card_repeated.held": (
        "the hand has only {count} of {cards}",
        "手里只有 {count} 张{cards}",
        "手裡只有 {count} 張{cards}",
    ),
    "must_follow": (
        "you hold {suit}, and must follow suit",
        "手里有{suit}，必须跟{suit}",
        "手裡有{suit}，必須跟{suit}",
    ),
    "must_follow_pair": (
        "you hold a pair of {suit}, and must play a pair",
        "手里有{suit}对子，必须跟对子",
        "手裡有{suit}對子，必須跟對子",
    ),
    "must_follow_pair.several": (
        "you hold pairs of {suit}, and must play {pairs} pairs",
        "手里有{suit}对子，必须跟 {pairs} 对",
        "手裡有{suit}對子，必須跟 {pairs} 對",
    ),
    "must_follow_tractor": (
        "you hold a tractor of {suit}, and must play one of {lengths} pairs",
        "手里有{suit}拖拉机，必须跟 {lengths} 连对",
        "手裡有{suit}拖拉機，必須跟 {lengths} 連對",
    ),
    "must_follow_tractor.several": (
        "you hold tractors of {suit}, and must play them with {lengths} pairs",
        "手里有{suit}拖拉机，必须跟 {lengths} 连对",
        "手裡有{suit}拖拉機，必須跟 {lengths} 連對",
    ),
    "not_a_play": ("{cards} is not a play", "{cards} 不成牌型", "{cards} 不成牌型"),
    "does_not_beat": (
        "{play} does not beat {target}",
        "{play} 压不过 {target}",
        "{play} 壓不過 {target}",
    ),
    "does_not_beat.size": (
        "{play} does not beat {target}: it has another number of cards",
        "{play} 压不过 {target}：张数不同",
        "{play} 壓不過 {target}：張數不同",
    ),
    "does_not_beat.kind": (
        "{play} does not beat {target}: it is of another kind",
        "{play} 压不过 {target}：牌型不同",
        "{play} 壓不過 {target}：牌型不同",
    ),
    "must_lead": ("the player who leads cannot pass", "轮到你先出，不能过", "輪到你先出，不能過"),
    "must_include": (
        "the first play must include {cards}",
        "第一手必须带{cards}",
        "第一手必須帶{cards}",
    ),
    "must_beat": (
        "you can beat {target}, and so you must",
        "能压过 {target}，有牌必须压",
        "能壓過 {target}，有牌必須壓",
    ),
    "must_play_highest": (
        "the next player has one card, so a solo must be your highest, {highest}",
        "下家报单，出单张必须出最大的{highest}",
        "下家報單，出單張必須出最大的{highest}",
    ),
    "must_keep_bomb": (
        "the bomb {bomb} may not be split",
        "炸弹 {bomb} 不能拆",
        "炸彈 {bomb} 不能拆",
    ),
    "not_a_play.short": (
        "{cards} is short of extra cards, which only the last play of a hand may be",
        "{cards} 带牌不够，只有最后一手才能少带",
        "{cards} 帶牌不夠，只有最後一手才能少帶",
    ),
    "wrong_deal": ("{problem}", "现在不能这样发牌", "現在不能這樣發牌"),
}


def cards_phrase(cards: Sequence[Card]) -> Phrase:
    en, hans, hant = (" ".join([card_faces(lang)[str(c)] for c in cards]) for lang in LANGUAGES)
    return en, hans, hant


def refusal(
    key: str, cards: Sequence[Card] = (), phrases: Phrases = REFUSALS, **values: object
) -> IllegalAction:
    """The error to raise. `values` fill the holes; one that is a phrase does so by language."""
    if cards:
        values["cards"] = cards_phrase(cards)
    texts = [
        text.format_map({name: v[index] if type(v) is tuple else v for name, v in values.items()})
        for index, text in enumerate(phrases[key])
    ]
    return IllegalAction(texts[0], code=key.partition(".")[0], cards=cards, texts=texts)

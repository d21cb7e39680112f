"""Puts a hand into words: "two pair, eights and sevens, ace kicker"."""

from collections.abc import Sequence

from ..cards import Card
from ..cards.display import RANK_FACES, RANK_WORDS, card_name
from .categories import AnyCategory, NiuniuCategory

# For each category, the places in reading order where its groups start, and where its kickers do.
_GROUPS = {
    "PAIR": ((0,), 2),
    "TWO_PAIR": ((0, 2), 4),
    "TRIPS": ((0,), 3),
    "FULL_HOUSE": ((0, 3), 5),
    "QUADS": ((0,), 4),
    "FIVE_OF_A_KIND": ((0,), 5),
}
_ACE, _THREE = 12, 1


def made_cards(category: AnyCategory) -> int:
    """How many of the cards that play come before the kickers."""
    return 1 if category.name == "HIGH_CARD" else _GROUPS.get(category.name, ((), 5))[1]


def compared(category: AnyCategory, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Those of the cards that play which decide within a category, in the order that they do."""
    if not isinstance(category, NiuniuCategory):
        return cards
    if category is NiuniuCategory.BOMB:
        return cards[:1]
    return (max(cards, key=lambda card: -1 if card.rank == _ACE else card.rank),)


def pattern(category: AnyCategory, ranks: tuple[int, ...]) -> tuple[int, ...]:
    """The ranks that are put into words when kickers never count."""
    return ranks[: 1 if category.name == "FLUSH" else made_cards(category)]


def suit_text(leading: Card, lang: str) -> str:
    """What follows the words for a hand where suits break ties."""
    if lang == "en":
        return f", led by {leading}"
    return f"，以{card_name(leading, lang)}{'为' if lang == 'zh-Hans' else '為'}首"


def wild_text(cards: tuple[Card, ...], stands_for: tuple[Card, ...], lang: str) -> str:
    """What follows the words for a hand in which wild cards stand for others."""
    swaps = [(card, meant) for card, meant in zip(cards, stands_for, strict=True) if card != meant]
    if lang == "en":
        return "".join(f", {card} as {meant}" for card, meant in swaps)
    link = "当" if lang == "zh-Hans" else "當"
    return "".join(f"，{card_name(a, lang)}{link}{card_name(b, lang)}" for a, b in swaps)


def hand_label(category: AnyCategory, ranks: Sequence[int], lang: str, low: bool) -> str:
    """Where the lowest hand wins, "high card" would mislead: such a hand goes by its top rank."""
    if low and category.name == "HIGH_CARD":
        top = ranks[0]
        return f"{RANK_WORDS[top]} low" if lang == "en" else f"{RANK_FACES[top]}大低牌"
    return category.label(lang)


def hand_text(category: AnyCategory, ranks: tuple[int, ...], lang: str, low: bool) -> str:
    """`ranks` are those of the cards that play, in reading order."""
    label = hand_label(category, ranks, lang, low)
    if isinstance(category, NiuniuCategory):
        return _joined(lang, label, _niuniu(category, ranks, lang))
    if category.name == "ROYAL_FLUSH":
        return label
    if category.name.startswith("STRAIGHT"):
        return _run(label, ranks, lang)
    if category.name not in _GROUPS:
        return _joined(lang, label, _listed(ranks, lang))
    starts, rest = _GROUPS[category.name]
    groups, kickers = [ranks[start] for start in starts], ranks[rest:]
    full = category.name == "FULL_HOUSE"
    if lang != "en":
        link = ("带" if lang == "zh-Hans" else "帶") if full else "和"
        made = link.join(RANK_FACES[rank] for rank in groups)
        kicker = "单牌" if lang == "zh-Hans" else "單牌"
        return _joined(lang, label, made, kickers and kicker + _listed(kickers, lang))
    made = (" full of " if full else " and ").join(map(_plural, groups))
    kicker = " kicker" if len(kickers) == 1 else " kickers"
    return _joined(lang, label, made, kickers and _listed(kickers, lang) + kicker)


def _run(label: str, ranks: tuple[int, ...], lang: str) -> str:
    if len(ranks) == 3 and {_ACE, _THREE} < set(ranks):  # its top card depends on the rules
        return _joined(lang, label, _listed((_ACE, 0, _THREE), lang))
    if lang == "en":
        return f"{label}, {RANK_WORDS[ranks[0]]} high"
    return f"{label}，{RANK_FACES[ranks[-1]]}到{RANK_FACES[ranks[0]]}"


def _niuniu(category: NiuniuCategory, ranks: tuple[int, ...], lang: str) -> str:
    if category is NiuniuCategory.BOMB:
        four = "四张" if lang == "zh-Hans" else "四張"
        return f"four {_plural(ranks[0])}" if lang == "en" else four + RANK_FACES[ranks[0]]
    if not category.name.startswith("NIU"):
        return _listed(ranks, lang)
    link = " and " if lang == "en" else "配"
    return _listed(ranks[:3], lang) + link + _listed(ranks[3:], lang)


def _plural(rank: int) -> str:
    return RANK_WORDS[rank] + ("es" if RANK_WORDS[rank] == "six" else "s")


def _listed(ranks: tuple[int, ...], lang: str) -> str:
    names = RANK_WORDS if lang == "en" else RANK_FACES
    return "-".join(names[rank] for rank in ranks)


def _joined(lang: str, *parts: str | tuple[int, ...]) -> str:
    return (", " if lang == "en" else "，").join(str(part) for part in parts if part)

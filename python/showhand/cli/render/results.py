"""Writes evaluated hands as text or as JSON, a batch at a time so that millions are quick."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, repeat
from typing import NamedTuple, TypeAlias

from ... import _core
from ...cards import Card
from ...cards.json_form import card_texts
from ...rankings import Hand, Ranking, Showdown, Standing
from .output import CARD_TEXTS, Printer

Cards: TypeAlias = tuple[Card, ...]

_END = b"\xff"  # of a hand, in a run of card ids
_MOST_WORDINGS = 100_000


class _Wording(NamedTuple):
    text: str
    members: str


class _Speller:
    """Spells many hands at once, with no Python step for each card."""

    def __init__(self, faces: Sequence[str], gap: str) -> None:
        spelled = [(face + gap).encode() for face in faces]
        width = max(map(len, spelled))
        rows = [*spelled, *[b""] * (255 - len(spelled)), b"\n"]
        # Table i gives byte i of each card's spelling, or a zero past its end.
        padded = b"".join(row.ljust(width, b"\0") for row in rows)
        self._tables = [padded[i::width] for i in range(width)]
        self._last_gap = gap + "\n"

    def __call__(self, run: bytes) -> list[str]:
        width = len(self._tables)
        spelled = bytearray(len(run) * width)
        for i, table in enumerate(self._tables):
            spelled[i::width] = run.translate(table)
        text = spelled.translate(None, b"\0").decode()
        return text.replace(self._last_gap, "\n").split("\n")[:-1]


def _run(hands: Iterable[Cards]) -> bytes:
    return _END.join([*map(bytes, hands), b""])


class Results:
    """Describes hands under one ranking. Raises CardError if it refuses any of a batch."""

    def __init__(self, ranking: Ranking, printer: Printer) -> None:
        self._ranking = ranking
        self._printer = printer
        self._as_text = _Speller(printer.faces, " ")
        self._as_json = _Speller([f'"{text}"' for text in CARD_TEXTS], ", ")
        # `describe` costs several evaluations, and a ranking has only some thousand wordings.
        self._wordings: dict[object, _Wording] = {}

    def lines(self, hands: Sequence[Cards], boards: Sequence[Cards | None]) -> list[str]:
        """For each hand: its cards, the words for it and the cards that play."""
        wordings, best = self._explain(hands, boards)
        gap = self._printer.gap
        rows = zip(self._as_text(_run(hands)), wordings, self._as_text(best), strict=True)
        return [f"{cards}{gap}{wording[0]}{gap}{played}" for cards, wording, played in rows]

    def members(self, hands: Sequence[Cards], boards: Sequence[Cards | None]) -> list[str]:
        """For each hand, the inside of its JSON object."""
        wordings, best = self._explain(hands, boards)
        shared = [""] * len(hands)
        if any(boards):
            texts = self._as_json(_run(board or () for board in boards))
            shared = [text and f', "board": [{text}]' for text in texts]
        rows = zip(self._as_json(_run(hands)), shared, wordings, self._as_json(best), strict=True)
        return [
            f'"cards": [{cards}]{board}, {wording[1]}, "best": [{played}]'
            for cards, board, wording, played in rows
        ]

    def _explain(
        self, hands: Sequence[Cards], boards: Sequence[Cards | None]
    ) -> tuple[list[_Wording], bytes]:
        found = map(_core.explain, repeat(self._ranking), hands, boards)
        strengths, _, played, stands_for, ranks = zip(*found, strict=True)
        keys: Iterable[object] = zip(strengths, ranks, strict=True)
        if played != stands_for:  # the words name each wild card and what it stands for
            rows = zip(keys, played, stands_for, strict=True)
            keys = [key if own == meant else (own, meant) for key, own, meant in rows]
        known, word = self._wordings.get, self._word
        wordings = [known(key) or word(key, hands[i], boards[i]) for i, key in enumerate(keys)]
        return wordings, _run(played)

    def _word(self, key: object, cards: Cards, board: Cards | None) -> _Wording:
        lang = self._printer.lang
        hand = self._ranking.describe(cards, board, lang=lang)
        members = hand_members(self._ranking, hand, lang)
        del members["best"]  # its suits differ between hands that share a wording
        if len(self._wordings) >= _MOST_WORDINGS:
            self._wordings.clear()
        self._wordings[key] = _Wording(hand.text, self._printer.to_json(members)[1:-1])
        return self._wordings[key]


def hand_members(ranking: Ranking, hand: Hand, lang: str) -> dict[str, object]:
    """What JSON says of a hand, in every command."""
    members: dict[str, object] = {
        "strength": hand.strength,
        "category": hand.category.name.lower(),
        "label": hand.category.label(lang),
        "text": hand.text,
    }
    if _has_rank_classes(ranking) and len(hand.cards) == 5:
        members["rank_class"] = _core.rank_class(hand.strength)
    members["best"] = card_texts(hand.cards)
    if hand.stands_for != hand.cards:
        members["stands_for"] = card_texts(hand.stands_for)
    return members


def neighbours(result: Showdown) -> Iterator[tuple[Standing, Standing, bool]]:
    """Each player with the next, and whether that is in the low half, among those with a low."""
    yield from ((a, b, False) for a, b in pairwise(result))
    lows = sorted((entry for entry in result if entry.low), key=lambda entry: entry.low_place or 0)
    yield from ((a, b, True) for a, b in pairwise(lows))


def _has_rank_classes(ranking: Ranking) -> bool:
    """Whether its complete hands are just the 7,462 of ordinary poker."""
    rules = ranking.options
    return (
        ranking.name in ("poker", "omaha") and rules.get("decks", 1) == 1 and not rules.get("wild")
    )

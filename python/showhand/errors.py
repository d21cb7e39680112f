"""The exceptions of showhand. A value of the wrong type raises the built-in TypeError."""

from __future__ import annotations

from ._languages import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class ShowhandError(ValueError):
    """Input that showhand refuses. The message names the value and its place."""


class CardError(ShowhandError):
    """A card that is unreadable, repeated or not in the deck, or a wrong number of cards."""


class RangeError(ShowhandError):
    """A range of starting hands that cannot be read."""


class IllegalAction(ShowhandError):
    """An action that the rules do not allow now. Nothing has changed.

    `code` is a stable word for the reason, and `seat` and `cards` are those concerned. `texts` has
    the reason for a player, in English, simplified and traditional Chinese.
    """

    code: str = "illegal"
    seat: int | None = None
    cards: tuple[int, ...] = ()
    """Each is a Card."""
    _texts: Sequence[str] | None = None

    def __init__(
        self,
        *args: object,
        code: str = "illegal",
        seat: int | None = None,
        cards: Sequence[int] = (),
        texts: Sequence[str] | None = None,
    ) -> None:
        super().__init__(*args)
        self.code, self.seat, self.cards, self._texts = code, seat, tuple(cards), texts

    def text(self, lang: str = "en") -> str:
        """The reason alone, for a player, in "en", "zh-Hans" or "zh-Hant"."""
        if lang not in LANGUAGES:
            raise ShowhandError(f"lang must be one of {', '.join(LANGUAGES)}, not {lang!a:.60}")
        return (self._texts or (str(self), "不能这样操作", "不能這樣操作"))[LANGUAGES.index(lang)]

    def _reworded(self, message: str, seat: int | None = None) -> IllegalAction:
        texts = [self.text(lang) for lang in LANGUAGES]
        return IllegalAction(message, code=self.code, seat=seat, cards=self.cards, texts=texts)


class RecordError(ShowhandError):
    """Something stored, such as a proof or a game record, that is damaged or does not check out."""

"""Shows a showdown: the board, a table of the players, and why each beat the next."""

import textwrap
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from rich.table import Table
from rich.text import Text

from ...cards import Card
from ...rankings import Hand, Showdown, Standing
from ...rankings.words import compared
from . import drawing
from .output import Printer
from .results import neighbours
from .screen import Screen

_WIDEST_NAME = 20
_NARROWEST_WORDS = 20
_WINNER = "bold yellow"


class Standings:
    """`names` has what to call each player."""

    def __init__(self, printer: Printer, result: Showdown, names: Mapping[Any, str]) -> None:
        self._screen = Screen(printer)
        self._result = result
        self._names = {player: self._screen.text(name) for player, name in names.items()}
        self._boxed = drawing.can_box(self._screen)
        if self._boxed and self._width_left() < _NARROWEST_WORDS:
            self._boxed = False

    def show(self) -> None:
        screen, result = self._screen, self._result
        if result.board:
            screen.show(self._board(), *[""] * (not self._boxed))
        screen.show(self._table(), "", *self._verdicts())
        screen.show(*(self._reason(*pair) for pair in neighbours(result)))

    def _say(self, key: str, style: str = "", **holes: object) -> Text:
        return self._screen.text(self._screen.printer.say(key, **holes), style)

    def _draw(self, cards: tuple[Card, ...], playing: list[Card]) -> Text:
        if self._boxed:
            return drawing.boxed(self._screen, cards, playing)
        return drawing.inline(self._screen, cards)

    def _board(self) -> Table:
        """On it stand out the cards that a winner plays."""
        won = [s.hand for s in self._result if s.place == 1]
        won += [s.low for s in self._result if s.low and s.low_place == 1]
        grid = Table.grid(padding=(0, 2, 0, 0))
        grid.add_column(vertical="middle" if self._boxed else "top")
        grid.add_row(
            self._say("showdown.board", "bold"),
            self._draw(self._result.board, [card for hand in won for card in hand.cards]),
        )
        return grid

    def _headings(self) -> list[Text]:
        return [
            Text("#"),
            self._say("column.player"),
            self._say("showdown.wins"),
            self._say("showdown.cards"),
        ]

    def _cells(self, entry: Standing) -> list[Text]:
        """Those under `_headings`."""
        style = _WINNER if entry.winner else ""
        name = self._names[entry.player].copy()
        name.stylize(style)
        share = (
            self._screen.printer.say("showdown.all") if entry.share == 1 else str(entry.share or "")
        )
        high, low = entry.hand.cards, entry.low.cards if entry.low else ()
        playing = [*high, *(card for card in low if card not in high)]
        cards = self._draw(entry.cards, playing)
        return [Text(str(entry.place), style), name, self._screen.text(share, style), cards]

    def _width_left(self) -> int:
        """The columns that are left for the hand."""
        rows = [self._headings(), *map(self._cells, self._result)]
        widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
        widths[1] = min(widths[1], _WIDEST_NAME)
        return self._screen.width - sum(widths) - 2 * len(widths)

    def _table(self) -> Table:
        table = self._screen.table()
        place, player, wins, cards = self._headings()
        table.add_column(place, justify="right", no_wrap=True)
        table.add_column(player, max_width=_WIDEST_NAME, overflow="fold")
        table.add_column(wins, no_wrap=True)
        table.add_column(cards, no_wrap=self._boxed, overflow="fold")
        table.add_column(self._say("showdown.hand"), overflow="fold")
        hands = [self._hands(entry) for entry in self._result]
        widths = [max(_width(pair[i]) for pairs in hands for pair in pairs) for i in (0, 1)]
        width_left = self._width_left()
        side_by_side = not self._boxed and 0 < widths[1] <= width_left - widths[0] - 2
        if side_by_side:
            table.add_column(self._say("showdown.plays"), no_wrap=True)
        for entry, pairs in zip(self._result, hands, strict=True):
            cells = self._cells(entry)
            if side_by_side:
                cells += [Text("\n").join(column) for column in zip(*pairs, strict=True)]
            else:
                texts = [
                    text for words, plays in pairs for text in (_wrapped(words, width_left), plays)
                ]
                cells.append(Text("\n").join(filter(None, texts)))
            if self._boxed:  # level with the faces of the cards
                cells = [cell if i == 3 else Text("\n") + cell for i, cell in enumerate(cells)]
            table.add_row(*cells)
        return table

    def _hands(self, entry: Standing) -> list[tuple[Text, Text]]:
        """For each half, the words and the cards that play, unless those are plain to see."""
        screen = self._screen

        def plays(hand: Hand) -> Text:
            plain_to_see = len(hand.cards) == len(entry.cards) or (self._boxed and not entry.low)
            hidden = plain_to_see and not self._result.board
            return drawing.inline(screen, () if hidden else hand.cards)

        pairs = [(screen.text(entry.hand.text), plays(entry.hand))]
        if entry.low:
            at = entry.low_place
            label = self._say("showdown.low_place", at=at)
            pairs.append((label + screen.text(entry.low.text), plays(entry.low)))
        elif self._result.low:
            pairs.append((self._say("showdown.no_low", "dim"), Text()))
        return pairs

    def _verdicts(self) -> Iterator[Text]:
        winners = sorted((s for s in self._result if s.winner), key=lambda s: -s.share)
        if not winners:
            yield self._say("showdown.nobody_wins", "bold")
        for entry in winners:
            name = self._names[entry.player]
            yield Text.assemble(name, self._takes(entry.share), style=_WINNER)

    def _takes(self, share: Fraction) -> Text:
        if share == 1:
            return self._say("showdown.wins_pot")
        return self._say("showdown.wins_share", share=share)

    def _reason(self, a: Standing, b: Standing, low: bool) -> Text:
        line = Text()
        if self._result.low:
            line.append(self._say("showdown.low") if low else self._say("showdown.high"))
        first, second = self._names[a.player].plain, self._names[b.player].plain
        ground = self._result.decided_by(a.player, b.player, low=low)
        if ground == "tie":
            line.append(self._say("showdown.ties", first=first, second=second))
        else:
            why = self._screen.printer.say(f"ground.{ground}")
            line.append(self._say("showdown.beats", first=first, second=second, why=why))
            hands = (a.low, b.low) if low and a.low and b.low else (a.hand, b.hand)
            if sides := self._contrast(ground, *hands):
                line.append(self._say("showdown.colon"))
                line.append(self._say("showdown.against").join(sides))
        return line + self._say("full_stop")

    def _contrast(self, ground: str, a: Hand, b: Hand) -> list[Text]:
        """The two categories or the two cards that made the difference, if two did."""
        if ground == "category":
            lang = self._screen.printer.lang
            return [self._screen.text(hand.category.label(lang)) for hand in (a, b)]
        # The rules, and not its cards, say where a three-card A-2-3 stands among straights.
        short_run = len(a.cards) == 3 and a.category.name.startswith("STRAIGHT")
        if ground == "2-3-5" or (ground == "rank" and short_run):
            return []
        for x, y in zip(*(compared(h.category, h.stands_for) for h in (a, b)), strict=False):
            if x.suit != y.suit if ground == "suit" else x.rank != y.rank:
                return [drawing.inline(self._screen, [card]) for card in (x, y)]
        return []


def _wrapped(words: Text, width: int) -> Text:
    """Rich breaks only at spaces, so it would cut "ace-king-queen-nine-eight" inside a word."""
    if width < _NARROWEST_WORDS or not words.plain.isascii():
        return words
    return Text(textwrap.fill(words.plain, width), words.style)


def _width(text: Text) -> int:
    return max(line.cell_len for line in text.split(allow_blank=True))

"""Finds the spots in a table. A column that might belong to a spot is never passed over."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from ..._checks import show
from ...cards import parse
from ...errors import ShowhandError
from ...odds import Range
from ...odds.spots import Game
from .handfiles import BOARD_NAMES, named
from .questions import Entry, Question, choose_game
from .tables import Cells, Layout, Table, listed
from .textfiles import TextFile

# Names of columns, as `column_key` spells them.
_PLAYER = re.compile(
    r"((player|hand|range|seat)(\d*|[a-j])|p\d+|(hero|villain|opponent|opp)\d*)(hand|range|cards)?"
    r"|(玩家|手牌|[范範][围圍]|[对對]手)[\d一二三四五六七八九十]*"
)
_DEAD = re.compile(r"dead(cards?)?\d*|死牌")
_GAME = re.compile("game|variant|玩法|[游遊][戏戲]")
_LABEL = re.compile(r".*id|name|label|spot|notes?|comments?|[编編][号號]|[备備][注註]")
_FIGURES = re.compile(r"[\d\s.,:%-]*")  # 88 and 15% are ranges, but more often plain numbers
_FOUR_SYMBOLS = re.compile(r"[2-9TJQKA]{4}|\*", re.IGNORECASE)  # A and r are Omaha ranges too


class Row(NamedTuple):
    line: int
    cells: Cells
    seats: list[int]
    """The column of each player who is in this spot."""
    question: Question


class SpotFile:
    """The spots of one file. `shared` has the game, board and dead cards of the command line."""

    def __init__(
        self, file: TextFile, shared: Question, settings: Sequence[str] | None, layout: Layout
    ) -> None:
        columns, board_columns = layout.columns, layout.board_columns
        self.file = file
        self._shared = shared
        self._columns = columns
        self._choose_game = lru_cache(64)(partial(choose_game, settings=settings))
        self.table = table = Table(file, layout, self._is_header, self._is_data)
        self.header = table.header or self._take_header()
        self.players = table.find(columns) if columns else named(self.header, _PLAYER)
        self._board = table.find(board_columns) if board_columns else self._free(BOARD_NAMES)
        self._dead, self._game = self._free(_DEAD), self._free(_GAME)
        self._check_columns()
        known = self.players + self._board + self._dead + self._game + named(self.header, _LABEL)
        self._doubtful = [] if columns else sorted(set(range(len(self.header))) - set(known))

    def __iter__(self) -> Iterator[Row]:
        for line, cells in self.table.rows():
            cells += [""] * (len(self.header) - len(cells))
            seats = [index for index in self.players if cells[index]]
            with self.file.blamed(line):
                game = self._read_game(cells)
                self._check_row(cells, seats, game)
                question = Question(
                    game,
                    [self._entry(cells, [index]) for index in seats],
                    self._entry(cells, self._board) if self._board else self._shared.board,
                    self._entry(cells, self._dead) if self._dead else self._shared.dead,
                )
            yield Row(line, cells, seats, question)

    def _count_hands(self, cells: Cells) -> int:
        return sum(_is_hand(cell, self._shared.game) for cell in cells)

    def _is_header(self, cells: Cells) -> bool:
        if self._count_hands(cells) > 1 and not self._columns:
            return False
        if self._columns and self._columns.names:
            return self._columns.any_named_in(cells)
        return len(named(cells, _PLAYER)) > 1

    def _is_data(self, cells: Cells) -> bool:
        return not self._is_header(cells) and self._count_hands(cells) > 1

    def _take_header(self) -> Cells:
        """With no known names, the last title is the header if --columns picks by number."""
        table = self.table
        if not table.first_row:
            raise self.file.error(None, "there are no spots in it")
        line, text = table.titles[-1] if table.titles else table.first_row
        names = table.split(text)
        if not self._columns:
            raise self.file.error(
                line,
                "a header must name the players' columns, as in player1,player2,board, or "
                f"--columns must pick them from {listed(names)}",
            )
        if self._columns.names:
            table.find(self._columns)  # says which name is missing
        if table.titles and len(names) > 1:
            table.titles.pop()
            table.header_line = line
        else:
            width = max(table.width(text), max(table.find(self._columns)) + 1)
            names = [f"column{number}" for number in range(1, width + 1)]
        table.header = names
        return names

    def _free(self, names: re.Pattern[str]) -> list[int]:
        return sorted(set(named(self.header, names)) - set(self.players))

    def _check_columns(self) -> None:
        used = self.players + self._board + self._dead + self._game
        names = [self.header[index] for index in used]
        problem = None
        if not self.table.first_row:
            problem = "there are no spots under this header"
        elif twice := [name for name, count in Counter(names).items() if count > 1]:
            problem = f"a column named {show(twice[0])} would be read twice"
        elif len(self._game) > 1:
            problem = f"the game is in {self._place(self._game)}; keep one"
        elif self._board and self._shared.board.text:
            problem = "it has a board column; leave out --board"
        elif self._dead and self._shared.dead.text:
            problem = "it has a column of dead cards; leave out --dead"
        if problem:
            raise self.file.error(self.table.header_line, problem)

    def _check_row(self, cells: Cells, seats: list[int], game: Game) -> None:
        if len(seats) < 2:
            empty = [index for index in self.players if not cells[index]]
            place = f"{self._place(empty[:1])} is empty: " if empty else ""
            raise ShowhandError(f"{place}a spot needs two players; write random for an unknown one")
        if self.table.overflows and self.table.delimiter in (",", ";"):
            # QQ+,AKs without quotes would pass for two players, if the row ends in empty cells.
            read = {*self.players, *self._board}
            others = (cell for index, cell in enumerate(cells) if index not in read)
            if len(seats) > 2 or any(_is_hand(cell, game) for cell in others):
                raise ShowhandError(
                    "the row has more cells than the header; put quotes around a range with "
                    + ("commas" if self.table.delimiter == "," else "semicolons")
                )
        for index in self._doubtful:
            if _is_hand(cells[index], game):
                raise ShowhandError(
                    f"{self._place([index])} holds {show(cells[index])} but would not be read; "
                    "rename it, or pick the players with --columns (the board: --board-columns)"
                )

    def _read_game(self, cells: Cells) -> Game:
        if not self._game or not (entry := self._entry(cells, self._game)).text:
            return self._shared.game
        return self._choose_game(entry.place, entry.text)

    def _entry(self, cells: Cells, indexes: list[int]) -> Entry:
        filled = [index for index in indexes if cells[index]]
        return Entry(" ".join([cells[index] for index in filled]), self._place(filled))

    def _place(self, indexes: list[int]) -> str:
        places = (f"column {index + 1} ({show(self.header[index], 30)})" for index in indexes)
        return " and ".join(places)


def _is_hand(cell: str, game: Game) -> bool:
    """Whether the cell is cards or a range, and unlikely to be anything else."""
    if not _FIGURES.fullmatch(cell):
        readers: list[Callable[[str], object]] = [parse, Range]
        if game.cards is None and _FOUR_SYMBOLS.search(cell):
            readers.append(partial(Range, game="omaha"))
        for read in readers:
            with suppress(ShowhandError):
                return bool(read(cell.replace("?", "")))
    return False

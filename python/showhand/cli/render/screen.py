"""Lays out tables for people. It loads Rich, which `eval` does without."""

import io
import os
import sys
from contextlib import suppress

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from ...text import printable
from .output import Printer

_PLAIN_WIDTH = 80
_NARROWEST, _WIDEST = 40, 100
# Rich's boxes are eight rows of four characters; the third is the rule under the header.
_RULED = "    \n    \n {0}{0} \n    \n    \n    \n    \n    \n"


class Screen:
    """Standard output: 80 plain columns in a pipe, and as much as it can show on a terminal."""

    def __init__(self, printer: Printer, plain_width: int = _PLAIN_WIDTH) -> None:
        self.printer = printer
        self.width = plain_width
        if printer.on_terminal:
            with suppress(OSError):
                columns = os.get_terminal_size(sys.stdout.fileno()).columns or _PLAIN_WIDTH
                self.width = min(max(columns, _NARROWEST), _WIDEST)
        self._console = Console(
            file=io.StringIO(),
            width=self.width,
            height=25,
            color_system="standard" if printer.in_colour else None,
            force_jupyter=False,
            legacy_windows=False,
            markup=False,
            emoji=False,
            highlight=False,
        )

    def draws(self, characters: str) -> bool:
        """Whether this is a terminal that has those characters."""
        return self.printer.on_terminal and self.printer.encodes(characters)

    def text(self, words: str, style: str = "") -> Text:
        """Any text, a user's too. It is escaped here, so that its width is the one it will have."""
        encoding = self.printer.encoding
        return Text(printable(words).encode(encoding, "backslashreplace").decode(encoding), style)

    def table(self) -> Table:
        """An empty table with a rule under its header and two spaces between its columns."""
        return Table(
            box=box.Box(_RULED.format("─" if self.draws("─") else "-")),
            border_style="dim",
            padding=(0, 1, 0, 0),
            show_edge=False,
            pad_edge=False,
        )

    def show(self, *parts: RenderableType) -> None:
        """Writes each part on lines of its own, with no spaces at their ends."""
        with self._console.capture() as captured:
            for part in parts:
                for segments in self._console.render_lines(part, pad=False):
                    line = Text.assemble(*((piece.text, piece.style or "") for piece in segments))
                    line.rstrip()
                    self._console.print(line, soft_wrap=True)
        sys.stdout.write(captured.get())

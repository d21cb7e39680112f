"""Tables of figures, with shares as bars and as percentages in which a rare event still shows."""

import math
from collections.abc import Callable, Iterable, Sequence

from rich.text import Text

from .screen import Screen

_SHORTEST_BAR = 6
_EIGHTHS = " ▏▎▍▌▋▊▉█"


def _bar(screen: Screen, length: float, width: int, style: str, plain: str) -> Text:
    """A bar that fills `length`, from 0 to 1, of `width` columns. Only 0 is invisible.

    It is made of `plain` where blocks cannot be drawn.
    """
    if length <= 0:
        return Text()
    columns = min(length, 1) * width
    if not screen.draws(_EIGHTHS):
        return Text(plain * max(1, round(columns)), style)
    whole, part = divmod(max(1, round(columns * 8)), 8)
    return Text(_EIGHTHS[-1] * whole + _EIGHTHS[part].strip(), style)


def show_table(
    screen: Screen,
    headings: Sequence[str],
    rows: Iterable[Sequence[str | Text]],
    labels: int = 1,
    *,
    bars: Sequence[tuple[float, str, str]] = (),
    title: str = "",
    longest: int = 40,
    folds: bool = True,
) -> None:
    """Columns of `labels`, then of figures, which are cut into lines only if it `folds`.

    Last come the `bars` under their `title`, if there is room: a length, a style and a plain sign.
    """
    table = screen.table()
    table.show_header = any(headings)
    texts = [
        [x if isinstance(x, Text) else screen.text(x) for x in row] for row in (headings, *rows)
    ]
    for index, heading in enumerate(texts[0]):
        if index < labels:
            table.add_column(heading, overflow="fold")
        else:
            table.add_column(
                heading,
                justify="right",
                overflow="fold" if folds else "ellipsis",
                no_wrap=not folds,
            )
    used = sum(max(text.cell_len for text in column) + 2 for column in zip(*texts, strict=True))
    width = min(screen.width - used, longest)
    if bars and width >= max(_SHORTEST_BAR, screen.text(title).cell_len):
        table.add_column(screen.text(title), width=None if title else width)
        for cells, (length, style, plain) in zip(texts[1:], bars, strict=True):
            cells.append(_bar(screen, length, width, style, plain))
    for cells in texts[1:]:
        table.add_row(*cells)
    screen.show(table)


def log_scale(shares: Iterable[float]) -> Callable[[float], float]:
    """Turns a share into a bar's length: 1 for the whole, and equally less for each factor of ten.

    The scale ends a factor of ten below the least of `shares`.
    """
    decades = 1 - math.log10(min((share for share in shares if share > 0), default=1))
    return lambda share: 1 + math.log10(share) / decades if share > 0 else 0


def percent(share: float) -> str:
    """Two decimals, or as many more as three significant digits need: 42.26%, 0.00139%."""
    if share <= 0:
        return "0%"
    return f"{100 * share:.{max(2, -math.floor(math.log10(share)))}f}%"

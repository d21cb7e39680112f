"""Shares of a whole, as bars and as percentages in which a rare event still shows."""

import math
from collections.abc import Callable, Iterable

from rich.text import Text

from .screen import Screen

_EIGHTHS = " ▏▎▍▌▋▊▉█"


def bar(screen: Screen, length: float, width: int, style: str = "", plain: str = "#") -> Text:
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

"""Draws a player's winnings beside all-in EV, as an SVG."""

import math
from collections.abc import Sequence
from decimal import Decimal
from xml.sax.saxutils import escape

from ...text import printable

_MOST_POINTS = 2000
_WIDTH, _HEIGHT = 800, 440
_LEFT, _RIGHT, _TOP, _BOTTOM = 84, 770, 76, 388
_STROKES = ('stroke="#0072b2"', 'stroke="#d55e00" stroke-dasharray="6 3"')


def draw(
    results: Sequence[tuple[Decimal, Decimal]], title: str, labels: tuple[str, str], across: str
) -> str:
    """`results` has both amounts of each hand. `labels` name the curves, and `across` the hands."""
    hands, totals = len(results), (Decimal(0), Decimal(0))
    points, stride = [(0, *totals)], math.ceil(hands / _MOST_POINTS)
    for hand, (net, expected) in enumerate(results, 1):
        totals = (totals[0] + net, totals[1] + expected)
        if hand % stride == 0 or hand == hands:
            points.append((hand, *totals))
    amounts = [amount for _, *both in points for amount in both]
    step = _step(max(amounts) - min(amounts))
    low = math.floor(min(amounts) / step)
    high = max(math.ceil(max(amounts) / step), low + 1)

    def x(hand: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * hand / hands, 1)

    def y(amount: Decimal) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (float(amount / step) - low) / (high - low), 1)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        f'width="{_WIDTH}" height="{_HEIGHT}" role="img" font-family="sans-serif" font-size="13">',
        f"<title>{escape(printable(title))}</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        _text(_LEFT, 30, title, 'font-size="17" font-weight="bold"'),
        _text((_LEFT + _RIGHT) / 2, _BOTTOM + 40, across, 'text-anchor="middle"'),
    ]
    for level in range(low, high + 1):
        at, colour = y(level * step), "#ddd" if level else "#777"
        parts.append(f'<path d="M{_LEFT} {at}H{_RIGHT}" stroke="{colour}"/>')
        parts.append(_text(_LEFT - 8, at + 4, f"{level * step:,f}", 'text-anchor="end"'))
    for hand in range(0, hands + 1, math.ceil(_step(Decimal(hands)))):
        parts.append(_text(x(hand), _BOTTOM + 20, f"{hand:,}", 'text-anchor="middle"'))
    for index, (label, total, stroke) in enumerate(zip(labels, totals, _STROKES, strict=True)):
        line = " ".join(f"{x(hand)},{y(both[index])}" for hand, *both in points)
        left, pen = _LEFT + 260 * index, f'fill="none" stroke-width="2" {stroke}'
        parts.append(f'<polyline points="{line}" stroke-linejoin="round" {pen}/>')
        parts.append(f'<path d="M{left} 52h24" {pen}/>')
        parts.append(_text(left + 32, 56, f"{label} {total:+,.2f}"))
    return "\n".join([*parts, "</svg>\n"])


def _step(span: Decimal) -> Decimal:
    """1, 2 or 5 times a power of ten, which cuts the span into eight parts or fewer."""
    least = (span or Decimal(8)) / 8
    power = Decimal(1).scaleb(least.adjusted())
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least).normalize()


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" fill="#222" {style}>{escape(printable(words))}</text>'

"""Cards as SVG, drawn from paths. A card is 100 by 140, and its middle is the origin."""

from __future__ import annotations

_BLACK, _RED, _GOLD, _BLUE, _SKIN = "#1b1f2a", "#c81e2e", "#e3ac35", "#24488a", "#fbe3c8"
_PAPER = '<rect x="-49.5" y="-69.5" width="99" height="139" rx="8" fill="#fffefa" stroke="#aaa"/>'

# ♣ ♦ ♥ ♠, each about 20 across.
_SUITS = (
    "M-3 -1.8A4.7 4.7 0 1 1 3 -1.8A4.7 4.7 0 1 1 1 4Q1.3 8 4 10H-4Q-1.3 8 -1 4"
    "A4.7 4.7 0 1 1 -3 -1.8Z",
    "M0 -11Q3.5 -5 8.5 0Q3.5 5 0 11Q-3.5 5 -8.5 0Q-3.5 -5 0 -11Z",
    "M0 10C-3 5 -9.5 1 -9.5 -4C-9.5 -10.5 -1.5 -11 0 -4.5C1.5 -11 9.5 -10.5 9.5 -4C9.5 1 3 5 0 10Z",
    "M0 -10.5C3 -6 9.3 -2.5 9.3 2.2C9.3 7 3.2 8 .9 4Q1.3 8 4 10H-4Q-1.3 8 -.9 4"
    "C-3.2 8 -9.3 7 -9.3 2.2C-9.3 -2.5 -3 -6 0 -10.5Z",
)
_STAR = "M0 -10L2.6 -3.4L9.6 -3L4.2 1.5L6 8.3L0 4.5L-6 8.3L-4.2 1.5L-9.6 -3L-2.6 -3.4Z"

# The indexes from deuce to ace, as pen strokes in a box of 14 by 22.
_INDEXES = (
    "M.5 5.5C1 -2 13.5 -2 13.5 6C13.5 12 2 15 .5 22H14",
    "M1.5 0H13L6 8.5C17 8 16 22 6.5 22Q2 22 .5 18.5",
    "M10.5 22V0L0 16H15",
    "M12.5 0H2.5L1.5 10C16 4 18 22 6.5 22Q2.5 22 .5 19",
    "M10.5 0Q.5 3 .5 15A6.6 6.8 0 1 0 .5 14.9",
    "M.5 0H14Q6.5 10 5 22",
    "M7 10A5.5 5 0 1 1 7.01 10A6.7 6 0 1 1 7 10",
    "M3.5 22Q13.5 19 13.5 7A6.6 6.8 0 1 0 13.5 7.1",
    "M-1.5 0V22M5.5 6A5 6 0 0 1 15.5 6V16A5 6 0 0 1 5.5 16Z",
    "M12 0V16A5.5 6 0 0 1 1 16",
    "M0 7A7 7 0 0 1 14 7V15A7 7 0 0 1 0 15ZM8 15L15 23",
    "M1 0V22M13.5 0L1 14M6 9L14 22",
    "M-.5 22L7 0L14.5 22M2.5 15.5H11.5",
)

# For the deuce to the ten: the heights of the pips in the side columns, and in the middle one.
_TWO, _THREE, _FOUR = (-42, 42), (-42, 0, 42), (-42, -14, 14, 42)
_PIPS = (
    ((), _TWO),
    ((), _THREE),
    (_TWO, ()),
    (_TWO, (0,)),
    (_THREE, ()),
    (_THREE, (-21,)),
    (_THREE, (-21, 21)),
    (_FOUR, (0,)),
    (_FOUR, (-28, 28)),
)

# For the jack, queen and king: hair with its colour, then a hat with its.
_COURTS = (
    ("M-11 -41H11L13 -26H-13Z", "#8a5427", "M-13 -39Q-15 -50 1 -48L16 -54L10 -45L13 -39Z", _BLUE),
    (
        "M-10 -41H10Q13 -30 17 -19H-17Q-13 -30 -10 -41Z",
        "#b4622a",
        "M-9 -40L-12 -48Q-5 -43 0 -53Q5 -43 12 -48L9 -40Z",
        _GOLD,
    ),
    (
        "M-11 -41H11L14 -23H-14Z",
        "#9aa0ab",
        "M-11 -39L-14 -53L-6 -46L0 -54L6 -46L14 -53L11 -39Z",
        _GOLD,
    ),
)


def draw(card: int | None, label: str) -> str:
    picture = (
        _back() if card is None else _joker(card & 3) if card >= 52 else _face(*divmod(card, 4))
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="140" '
        f'viewBox="-50 -70 100 140" role="img" aria-label="{label}">{_PAPER}{picture}</svg>'
    )


def _fill(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def _pen(path: str, colour: str, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _dot(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def _at(x: float, y: float, shape: str, scale: float = 1) -> str:
    """A negative scale turns the shape upside down."""
    return f'<g transform="translate({x} {y}) scale({scale})">{shape}</g>'


def _both_ways(shape: str) -> str:
    return shape + _at(0, 0, shape, -1)


def _face(rank: int, suit: int) -> str:
    colour = _RED if suit in (1, 2) else _BLACK
    pip = _fill(_SUITS[suit], colour)
    corner = _at(-42.5, -62, _pen(_INDEXES[rank], colour, 4.2)) + _at(-35.5, -24, pip)
    if rank < len(_PIPS):
        sides, middle = _PIPS[rank]
        places = [(x, y) for x in (-13.5, 13.5) for y in sides] + [(0, y) for y in middle]
        size = 0.92 if sides is _FOUR else 1.05 if sides else 1.4
        centre = "".join(_at(x, y, pip, -size if y > 0 else size) for x, y in places)
    elif rank == 12:
        centre = _at(0, 0, pip, 2.6)
    else:
        centre = _court(rank, suit, colour)
    return centre + _both_ways(corner)


def _head() -> str:
    eyes = _dot(-3.5, -34, 1.1, _BLACK) + _dot(3.5, -34, 1.1, _BLACK)
    return _dot(0, -32, 9.5, _SKIN) + eyes + _pen("M-2.5 -28Q0 -26 2.5 -28", _RED, 1.2)


def _court(rank: int, suit: int, colour: str) -> str:
    hair, hair_colour, hat, hat_colour = _COURTS[rank - len(_PIPS)]
    beard = "M-9.5 -31Q0 -20 9.5 -31Q9 -20 0 -15Q-9 -20 -9.5 -31Z"
    figure = (
        _fill(hair, hair_colour)
        + _fill("M-22 .2V-10Q-20 -21 0 -23Q20 -21 22 -10V.2Z", _RED if colour == _RED else _BLUE)
        + _pen("M-12 -19L-8 0M12 -19L8 0", _GOLD, 2.5)
        + _at(0, -8, _fill(_SUITS[suit], "#fff"), 0.55)
        + _head()
        + (_fill(beard, hair_colour) if rank == 11 else "")
        + _fill(hat, hat_colour)
        + _dot(0, -43, 1.8, _RED)
    )
    frame = (
        f'<rect x="-22" y="-59" width="44" height="118" rx="4" fill="#fff6dd" stroke="{_GOLD}"/>'
    )
    return frame + _both_ways(figure) + _pen("M-21 0H21", _GOLD, 2)


def _joker(suit: int) -> str:
    main, second, bells = (_RED, _BLUE, _GOLD) if suit else (_BLACK, "#6b7280", "#9aa0ab")
    cap = "M-10 -36Q-11 -44 -17 -43Q-8 -55 0 -40Q8 -55 17 -43Q11 -44 10 -36Q0 -41 -10 -36Z"
    jester = (
        _fill("M-8 -26L-16 -17L-7 -18L0 -11L7 -18L16 -17L8 -26Z", main)
        + _head()
        + _fill("M-6 -39Q-6 -51 0 -57Q6 -51 6 -39Z", second)
        + _fill(cap, main)
        + "".join(_dot(x, y, 2.2, bells) for x, y in ((-17, -42), (0, -57), (17, -42), (0, -11)))
    )
    corner = _at(-34, -53, _fill(_STAR, main), 1.25)
    return _at(0, 62, jester, 1.8) + _both_ways(corner)


def _back() -> str:
    diamonds = "".join(
        f"M{x} {y - 7}l5 7l-5 7l-5 -7Z" for x in range(-30, 31, 12) for y in range(-48, 49, 16)
    )
    return (
        f'<rect x="-44" y="-64" width="88" height="128" rx="5" fill="{_BLUE}"/>'
        + _fill(diamonds, "#3d65ad")
        + _pen("M-39 -59H39V59H-39Z", _GOLD, 1.2)
        + _dot(0, 0, 21, _GOLD)
        + _dot(0, 0, 19, _BLUE)
        + _at(0, 0, _fill(_SUITS[3], _GOLD), 1.2)
    )

"""Checks of arguments, with the messages that every part of the library gives."""

from __future__ import annotations

from .errors import ShowhandError

TYPE_CHECKING = False  # importing `typing` would double the time of `import showhand`
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator, Sized
    from typing import Any


def show(value: object, most: int = 60) -> str:
    """A short one-line repr for a message; control characters come out escaped."""
    text = ""
    for piece in _pieces(value, most):
        text += piece
        if len(text) > most:
            break
    if not text.isprintable():
        text = ascii(" ".join(text.split()))[1:-1]
    return text if len(text) <= most else text[: most - 3] + "..."


def _pieces(value: Any, most: int) -> Iterator[str]:
    """The repr bit by bit, so that a huge or deeply nested value costs only what is shown."""
    if isinstance(value, int) and value.bit_length() > 512:
        yield f"a number of {value.bit_length()} bits"
    elif isinstance(value, str | bytes | bytearray):
        yield repr(value[: most + 1])
    elif isinstance(value, list | tuple) or (type(value) in (dict, set) and value):
        opening, closing = (
            "[]" if isinstance(value, list) else "()" if isinstance(value, tuple) else "{}"
        )
        yield opening
        for index, item in enumerate(value):
            yield ", " if index else ""
            yield from _pieces(item, most)
            if type(value) is dict:
                yield ": "
                yield from _pieces(value[item], most)
        yield ",)" if closing == ")" and len(value) == 1 else closing
    else:
        try:
            text = repr(value)
        except (ValueError, RecursionError):  # such as a Fraction with too many digits to write
            text = f"a huge {type(value).__name__}"
        yield text


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    found = "None" if value is None else f"{type(value).__name__} {show(value)}"
    return TypeError(f"{name} must be {wanted}, not {found}")


def at_place(place: str, error: Exception) -> Exception:
    """The same error with its place in front."""
    return type(error)(f"{place}: {error}")


def integer(name: str, value: object, least: int | None = None, most: int | None = None) -> int:
    """`value` as a plain int within the limits. NumPy integers pass; bools and floats do not."""
    if type(value) is not int:
        kind = type(value)
        if kind.__name__.startswith("bool") or hasattr(kind, "__len__"):
            raise wrong_type(name, "an integer", value)
        if not hasattr(value, "__index__"):
            raise wrong_type(name, "an integer", value)
        value = int(value.__index__())
    if (least is not None and value < least) or (most is not None and value > most):
        limits = (
            f"at least {show(least)}" if most is None else f"from {show(least)} to {show(most)}"
        )
        raise ShowhandError(f"{name} must be {limits}, not {show(value)}")
    return value


def real(name: str, value: object, least: float, most: float) -> float:
    """`value` as a float within the limits. Ints, Fractions and NumPy numbers pass."""
    from numbers import Real

    if isinstance(value, bool) or not isinstance(value, Real):
        raise wrong_type(name, "a number", value)
    number: Any = value
    if not least <= number <= most:
        raise ShowhandError(f"{name} must be from {least} to {most}, not {show(value)}")
    return float(number)


def length(values: Sized) -> int:
    """As `len`, which overflows on a huge range."""
    if isinstance(values, range) and values:
        return (values[-1] - values[0]) // values.step + 1
    return len(values)


def threads(value: object) -> int:
    return integer("threads", value, 1, 256)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise wrong_type(name, "True or False", value)
    return value


def choice(name: str, value: object, allowed: Collection[str]) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, f"one of {', '.join(allowed)}", value)
    if value not in allowed:
        raise ShowhandError(f"{name} must be one of {', '.join(allowed)}, not {show(value)}")
    return value


def text_of(name: str, value: object) -> str:
    """`value` as text, decoding UTF-8 bytes."""
    if isinstance(value, str):
        return value
    if not isinstance(value, bytes | bytearray | memoryview):
        raise wrong_type(name, "text or UTF-8 bytes", value)
    try:
        return str(value, "utf-8-sig")
    except UnicodeDecodeError as error:
        raise ShowhandError(f"{name} is not UTF-8 at byte {error.start}") from None

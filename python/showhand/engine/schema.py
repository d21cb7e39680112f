"""Holds views and events against their TypedDicts."""

from collections.abc import Iterable
from functools import cache
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from .._checks import show


@cache
def fields_of(shape: type) -> dict[str, Any]:
    return get_type_hints(shape)


def by_type(events: Iterable[type]) -> dict[str, list[type]]:
    """The shapes that each type of event may have."""
    shapes: dict[str, list[type]] = {}
    for shape in events:
        for name in get_args(fields_of(shape)["type"]):
            shapes.setdefault(name, []).append(shape)
    return shapes


def alternatives(shape: Any) -> tuple[Any, ...]:
    return get_args(shape) if get_origin(shape) in (Union, UnionType) else (shape,)


def mismatch(value: Any, shapes: Iterable[Any], place: str) -> str:
    """Why a JSON value has none of the shapes, or "" if it has one."""
    problems = [_mismatch(value, shape, place) for shape in shapes]
    return "" if "" in problems else ", or ".join(problems)


def _mismatch(value: Any, shape: Any, place: str) -> str:
    origin, arguments = get_origin(shape), get_args(shape)
    parts: Iterable[tuple[Any, Any, str]]
    if is_typeddict(shape) and type(value) is dict:
        fields = fields_of(shape)
        for name in value.keys() - fields.keys():
            return f"{place} has {show(name)}, which {shape.__name__} lacks"
        for name in shape.__required_keys__ - value.keys():
            return f"{place} lacks {show(name)}"
        parts = ((item, fields[name], f"{place}.{name}") for name, item in value.items())
    elif origin in (list, dict) and type(value) is origin:
        items = value.items() if origin is dict else enumerate(value)
        parts = ((item, arguments[-1], f"{place}[{key}]") for key, item in items)
    else:
        fits = value in arguments if origin is Literal else shape in (type(value), Any, object)
        wanted = "None" if shape is NoneType else arguments if origin is Literal else shape.__name__
        return "" if fits else f"{place} is {show(value)}, not {wanted}"
    problems = (mismatch(item, alternatives(inner), where) for item, inner, where in parts)
    return next(filter(None, problems), "")

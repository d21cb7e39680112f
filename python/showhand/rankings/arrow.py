"""Reads anything with Arrow's C interface in place, with no Arrow library."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sized
from dataclasses import dataclass, replace
from itertools import pairwise
from types import SimpleNamespace
from typing import Any

import numpy as np

from .. import _core
from ..errors import ShowhandError
from .chunks import (
    BLOCK,
    MOST_ITERATED_ROWS,
    Array,
    Chunks,
    Columns,
    NullError,
    Scattered,
    check_size,
    too_many_iterated,
)

# By Arrow's format strings.
_INTEGERS = dict(zip("cCsSiIlL", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"], strict=True))
_OFFSETS = {"+l": "i4", "+L": "i8", "u": "i4", "U": "i8"}
_STRUCT, _FIXED_LIST, _TEXT_VIEW, _NULL = "+s", "+w:", "vu", "n"
_WITHOUT_VALIDITY = ("+u", "+r")  # unions and runs


@dataclass(slots=True)
class Node:
    """One ArrowArray. Its memory lasts as long as `owner`, which every view of it holds."""

    owner: object
    format: str
    length: int
    offset: int
    null_count: int
    buffers: list[int]
    children: list[Node]
    dictionary: Node | None
    name: str

    @classmethod
    def of(cls, owner: object, layout: tuple[Any, ...]) -> Node:
        code, length, offset, null_count, buffers, children, dictionary, name = layout
        children = [cls.of(owner, child) for child in children]
        dictionary = dictionary and cls.of(owner, dictionary)
        name = name.decode(errors="replace")
        return cls(owner, code, length, offset, null_count, buffers, children, dictionary, name)

    @property
    def is_struct(self) -> bool:
        return self.format == _STRUCT

    @property
    def is_list(self) -> bool:
        return self.format.startswith(("+l", "+L", _FIXED_LIST))

    def view(self, buffer: int, dtype: str, start: int, count: int) -> Array:
        if not count:
            return np.empty(0, dtype)
        kind = np.dtype(dtype)
        data = (self.buffers[buffer] + start * kind.itemsize, True)
        interface = {"version": 3, "shape": (count,), "typestr": kind.str, "data": data}
        return np.asarray(SimpleNamespace(__array_interface__=interface, owner=self.owner))

    def window(self, start: int, stop: int) -> Node:
        if not 0 <= start <= stop <= self.length:
            raise ShowhandError("the Arrow array reaches past its values")
        return replace(self, offset=self.offset + start, length=stop - start)

    def offsets(self) -> Array:
        return self.view(1, _OFFSETS[self.format], self.offset, self.length + 1)

    def fields(self) -> list[Node]:
        """A struct's columns."""
        return [child.window(self.offset, self.offset + self.length) for child in self.children]

    def items(self) -> Node:
        """All that is in a list's rows."""
        if self.format in _OFFSETS:
            offsets = self.offsets()
            return self.children[0].window(int(offsets[0]), int(offsets[-1]))
        width = int(self.format.removeprefix(_FIXED_LIST))
        return self.children[0].window(self.offset * width, (self.offset + self.length) * width)


def is_offered(given: object) -> bool:
    return hasattr(given, "__arrow_c_array__") or hasattr(given, "__arrow_c_stream__")


def read(name: str, given: Any) -> list[Node]:
    """The chunks that have rows. Raises NullError at the first null."""
    nodes, rows = [], 0
    for node in _exported(given):
        if not node.length:
            continue
        check_size(name, rows + node.length, len(node.children))
        if null := _first_null(node):
            raise NullError(rows + null[0], *null[1:2])
        nodes.append(node)
        rows += node.length
        if len(nodes) > 1 and rows > MOST_ITERATED_ROWS and not isinstance(given, Sized):
            raise too_many_iterated(name, given)  # it may never end, and every chunk is held
    return nodes


def _exported(given: Any) -> Iterator[Node]:
    if hasattr(given, "__arrow_c_stream__"):
        stream = given.__arrow_c_stream__()
        schema = _core.arrow_schema(stream)
        while (array := _core.arrow_next(stream)) is not None:
            yield _without_index(schema, array)
    else:
        yield _without_index(*given.__arrow_c_array__())


def _without_index(schema: object, array: object) -> Node:
    """A table that was a pandas frame has the frame's index among its columns."""
    node = Node.of(array, _core.arrow_layout(schema, array))
    if node.is_struct:
        index = json.loads(_core.arrow_metadata(schema, "pandas") or "{}").get("index_columns", ())
        node.children = [c for c in node.children if c.name not in index and not is_index(c.name)]
    return node


def is_index(column: object) -> bool:
    """By the name that Arrow gives it, which lasts where a table's metadata is lost."""
    return isinstance(column, str) and column.startswith("__index_level_")


def _first_null(node: Node) -> tuple[int, ...] | None:
    """Its row, then its index at each level below that."""
    if not node.length or node.format.startswith(_WITHOUT_VALIDITY):
        return None
    if node.format == _NULL:
        return (0,)
    found: list[tuple[int, ...]] = []
    if node.null_count and node.buffers[0] and (row := _first_invalid(node)) is not None:
        found.append((row,))
    if node.dictionary and _first_null(node.dictionary):
        before = node.window(0, found[0][0] if found else node.length)  # a null's code is arbitrary
        codes = before.view(1, _INTEGERS[node.format], before.offset, before.length)
        for code, row in np.column_stack(np.unique(codes.astype(int), return_index=True)).tolist():
            if null := _first_null(node.dictionary.window(code, code + 1)):
                found.append((row, *null[1:]))
    elif node.is_struct:
        nulls = enumerate(map(_first_null, node.fields()))
        found += [(null[0], index) for index, null in nulls if null]
    elif node.is_list and (null := _first_null(items := node.items())):
        if node.format in _OFFSETS:
            offsets = node.offsets()
            at = offsets[0] + offsets.dtype.type(null[0])
            row = int(offsets.searchsorted(at, "right")) - 1
            found.append((row, int(at - offsets[row])))
        else:
            found.append(divmod(null[0], items.length // node.length))
    return min(found, default=None)


def _first_invalid(node: Node) -> int | None:
    for start in range(0, node.length, BLOCK):
        byte, bit = divmod(node.offset + start, 8)
        end = bit + min(BLOCK, node.length - start)
        valid = np.unpackbits(node.view(0, "u1", byte, (end + 7) // 8), bitorder="little")[bit:end]
        if not valid.all():
            return start + int(valid.argmin())
    return None


def integers(nodes: list[Node]) -> Scattered | None:
    """Views of plain integers, of lists of equally many, or of columns of them; or else None."""
    if nodes and nodes[0].is_struct:
        columns = [_chunks(list(field)) for field in zip(*map(Node.fields, nodes), strict=True)]
        flat = [column for column in columns if column is not None and column.ndim == 1]
        return Columns(flat) if flat and len(flat) == len(columns) else None
    return _chunks(nodes)


def _chunks(nodes: list[Node]) -> Chunks | None:
    arrays: list[Array] = []
    for node in nodes:
        array = _rows(node) if node.is_list else _flat(node)
        if array is None or (arrays and array.shape[1:] != arrays[0].shape[1:]):
            return None
        arrays.append(array)
    return Chunks(arrays) if arrays else None


def _flat(node: Node) -> Array | None:
    if node.dictionary or node.format not in _INTEGERS:
        return None
    return node.view(1, _INTEGERS[node.format], node.offset, node.length)


def _rows(node: Node) -> Array | None:
    values = _flat(node.items())
    if values is None or len(values) % node.length:
        return None
    width = len(values) // node.length
    if node.format in _OFFSETS:
        offsets = node.offsets()
        for start in range(0, node.length, BLOCK):
            block = offsets[start : start + BLOCK + 1]
            if (block[1:] - block[:-1] != width).any():
                return None
    return values.reshape(node.length, width)


def objects(name: str, node: Node) -> list[Any]:
    """The rows as Python's ints, texts and lists."""
    if not node.length:
        return []
    if node.dictionary:
        values = objects(name, node.dictionary)
        return [values[code] for code in objects(name, replace(node, dictionary=None))]
    if (array := _flat(node)) is not None:
        return list(array.tolist())
    if node.is_struct and node.children:
        return list(zip(*(objects(name, field) for field in node.fields()), strict=True))
    if node.format == _TEXT_VIEW:
        views = node.view(1, "i4", 4 * node.offset, 4 * node.length).reshape(-1, 4)
        return [_viewed_text(node, view) for view in views]
    if node.format.startswith(_FIXED_LIST):
        items = objects(name, node.items())
        width = len(items) // node.length
        return [items[row * width : (row + 1) * width] for row in range(node.length)]
    if node.format not in _OFFSETS:
        raise TypeError(f"{name} must hold integers or text, not the Arrow format {node.format!r}")
    offsets = node.offsets()
    spans = pairwise((offsets - offsets[0]).tolist())
    if node.is_list:
        items = objects(name, node.items())
        return [items[start:stop] for start, stop in spans]
    text = node.view(2, "u1", int(offsets[0]), int(offsets[-1] - offsets[0])).tobytes()
    return [text[start:stop].decode() for start, stop in spans]


def _viewed_text(node: Node, view: Array) -> str:
    """Up to twelve bytes follow their number; more lie in one of the later buffers."""
    size, _, buffer, start = view.tolist()
    held = view[1:] if size <= 12 else node.view(2 + buffer, "u1", start, size)
    return held.tobytes()[:size].decode()

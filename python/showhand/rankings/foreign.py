"""Chooses how to read another library's array or frame. It imports none of those libraries."""

from __future__ import annotations

import sys
from itertools import chain
from typing import Any

import numpy as np

from ..errors import ShowhandError
from . import arrow
from .chunks import Array, Chunks, Columns, NullError, Scattered, check_size

_OURS = (np.ndarray, list, tuple)


def read(name: str, given: Any) -> Array | Scattered | tuple[Any, ...] | None:
    """Its integers where they lie. None for what `np.asarray` or a loop should read."""
    if isinstance(given, _OURS):
        return None
    pandas = sys.modules.get("pandas")
    try:
        # Not by their Arrow interface, which needs pyarrow, copies, and makes the index a column.
        if pandas and isinstance(given, pandas.DataFrame):
            index = list(filter(arrow.is_index, given.columns))
            if not index:
                return _frame(name, given)
            frame = given.drop(columns=index)
            return _frame(name, frame) or frame.to_numpy()
        if pandas and isinstance(given, pandas.Series):
            return _column(name, given.array)
        if pandas and isinstance(given, pandas.api.extensions.ExtensionArray):
            return _column(name, given)
        if arrow.is_offered(given):
            return _arrow(name, given)
    except NullError as null:
        raise null.refusal(name) from None
    if hasattr(given, "__dlpack__") and not hasattr(given, "__array__"):
        return np.from_dlpack(given)
    return None


def _arrow(name: str, given: Any) -> Scattered | tuple[Any, ...] | None:
    converts = hasattr(given, "__array__")
    try:
        nodes = arrow.read(name, given)
    except (NullError, ShowhandError):
        raise
    except Exception:
        if converts:  # its export may need a library that is not installed
            return None
        raise
    found = arrow.integers(nodes)
    shape: Any = getattr(given, "shape", ())
    # What NumPy would get, less the columns that are cards. Either side may have an index too.
    surplus = shape[1] - len(nodes[0].children) if len(shape) == 2 and nodes else 0
    if converts and isinstance(found, Columns) and surplus < 0:
        return None
    if found or (converts and not (surplus > 0 and nodes[0].is_struct)):
        return found
    return tuple(chain.from_iterable(arrow.objects(name, node) for node in nodes))


def _frame(name: str, frame: Any) -> Columns | None:
    check_size(name, *frame.shape)
    columns, nulls = [], []
    for index, (_, series) in enumerate(frame.items()):
        try:
            column = _column(name, series.array)
        except NullError as null:
            nulls.append((null.row, index))
            continue
        if isinstance(column, Chunks) and column.ndim == 1:
            columns.append(column)
    if nulls:
        raise NullError(*min(nulls))
    return Columns(columns) if columns and len(columns) == frame.shape[1] else None


def _column(name: str, values: Any) -> Scattered | None:
    """From one of pandas' extension arrays."""
    check_size(name, len(values))
    if hasattr(values.dtype, "pyarrow_dtype"):
        chunked = values.__arrow_array__()
        return arrow.integers(arrow.read(name, chunked)) if arrow.is_offered(chunked) else None
    dtype = getattr(values.dtype, "numpy_dtype", None)
    if dtype is None or dtype.kind not in "iu" or not len(values):
        return None
    if isinstance(values, sys.modules["pandas"].arrays.NumpyExtensionArray):
        return Chunks([np.asarray(values)])
    try:
        return Chunks([values.to_numpy(dtype)])
    except ValueError:  # it has no integer to give for a null
        raise NullError(int(np.argmax(values.isna()))) from None

"""Where a request does its long work: off the event loop, and apart from the threads of bots."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

_THREAD = ThreadPoolExecutor(1, "showhand-aside")  # more would only take the GIL from the tables
_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def aside(name: str, work: Callable[..., T], *args: Any) -> T:
    """People take turns, however many requests one of them has made."""
    async with _turns.setdefault(name, asyncio.Lock()):
        return await asyncio.wrap_future(_THREAD.submit(work, *args))

"""Where bots think: off the event loop, and the hard ones on so few threads that it keeps a CPU."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from .._executors import every_core

T = TypeVar("T")

_MOST_SEARCHES = 4  # each needs the GIL now and then, and takes it from the tables
_SEARCHES = ThreadPoolExecutor(max(1, min(every_core() - 1, _MOST_SEARCHES)), "showhand-search")
_PATIENCE_SECONDS = 3


async def think(choose: Callable[[str], T], level: str) -> T:
    """`choose(level)`. A hard bot that finds no thread in time leaves the move to the sensible one.

    Tables so keep their pace however many there are, and no search is begun only to be thrown away.
    """
    if level == "hard":
        search = _SEARCHES.submit(choose, level)
        answer = asyncio.wrap_future(search)
        try:
            await asyncio.wait([answer], timeout=_PATIENCE_SECONDS)
        finally:
            never_began = search.cancel()
        if not never_began:
            return await answer
        level = "sensible"
    return await asyncio.to_thread(choose, level)

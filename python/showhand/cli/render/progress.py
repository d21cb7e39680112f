"""A progress bar on standard error, for long runs on a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

_QUIET_SECONDS = 0.5
_SECONDS_PER_FRAME = 0.1


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None] | None]:
    """Gives a function that takes the share done, from 0 to 1, or None if nobody is watching.

    The bar appears once the work has taken a moment, and is wiped however the work ends.
    """
    console = Console(stderr=True)
    if not sys.stderr.isatty() or console.is_dumb_terminal:
        yield None
        return
    display = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = display.add_task(label, total=1)
    next_frame = time.monotonic() + _QUIET_SECONDS

    def advance(done: float) -> None:
        nonlocal next_frame
        if (now := time.monotonic()) >= next_frame:
            next_frame = now + _SECONDS_PER_FRAME
            display.update(task, completed=done)
            display.start()
            display.refresh()

    try:
        yield advance
    finally:
        if display.live.is_started:
            display.stop()

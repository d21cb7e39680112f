"""`showhand convert`."""

import io
import sys
from collections import Counter
from contextlib import nullcontext
from typing import Annotated

import typer

from ..._files import replacing
from ...errors import RecordError
from ...text import printable
from .. import options
from ..options import UsageError
from ..render import output
from ..render.problems import Problems


def run(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Hand histories or folders; - for standard input."),
    ],
    target: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="FILE", help="A .phhs, or a .phh for one hand."),
    ] = None,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Succeed even if hands are left out.")
    ] = False,
    encoding: options.Encoding = None,
) -> None:
    """Write poker rooms' hand histories as PHH, and say what that cannot hold.

    \b
    showhand convert hands --output hands.phhs
    """
    from ...histories.phh.files import dumps
    from ..input.histories import Source, check_apart, entries, legacy_note
    from ..render.progress import progress_bar

    sources, target = [Source(path, encoding) for path in paths], None if target == "-" else target
    shown = target is None and sys.stdout.isatty()
    if target is not None:
        check_apart("--output", target, paths)
    elif not shown and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # as TOML must be
    single, count = (target or "").lower().endswith(".phh"), 0
    problems, lost = Problems(skip_bad), Counter[str]()
    with nullcontext(sys.stdout) if target is None else replacing(target) as file:
        with problems, progress_bar("converting") as advance:
            for entry in entries(sources):
                if entry.history is None:
                    problems.add(entry.problem)
                    continue
                try:
                    history, missed = entry.history.to_phh()
                    if history is entry.history:
                        history.replay()
                except RecordError as error:
                    problems.add(entry.blame(error))
                    continue
                count += 1
                if single and count > 1:
                    raise UsageError(f"a .phh holds one hand; name {target} .phhs")
                lost.update(missed)
                text = dumps(history) if single else f"[{count}]\n{dumps(history)}\n"
                file.write("\n".join(map(printable, text.split("\n"))) if shown else text)
                if advance and not shown:
                    advance(entry.done)
        if not count:
            problems.fail("there is no hand to write")
    for what, hands in lost.items():
        output.report(f"standard PHH cannot hold {what} ({hands:,} of {count:,} hands)", "warning")
    if note := legacy_note(sources):
        output.report(note, "note")
    problems.check()

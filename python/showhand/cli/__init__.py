"""The `showhand` command. docs/reference/cli.md is its manual, and `commands` has each."""

from collections.abc import Sequence

__all__ = ["main"]


def main(args: Sequence[str] | None = None) -> int:
    """Runs one command line, by default that of the process, and gives its exit status."""
    try:
        from .app import run  # most of the start-up time, so Ctrl-C may well arrive here

        return run(args)
    except KeyboardInterrupt:
        return 130

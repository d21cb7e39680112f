"""`showhand info`."""

from ... import __version__, kernel, kernels
from ...rankings import ranking_names
from .. import options
from ..render.output import Printer


def run(printer: Printer = options.PRINTER) -> None:
    """Show the version, the kernels and the rankings."""
    found = {
        "version": __version__,
        "kernel": kernel(),
        "kernels": kernels(),
        "rankings": ranking_names(),
    }
    if printer.as_json:
        printer.json(found)
        return
    for name, value in found.items():
        printer.labelled(
            printer.say(f"info.{name}"), value if isinstance(value, str) else ", ".join(value)
        )

"""`showhand info`."""

from ... import __version__, kernel, kernels
from ...rankings import ranking_names
from .. import options
from ..render.output import Printer


def run(printer: Printer = options.PRINTER) -> None:
    """Show the version, the kernels and the rankings."""
    in_use = kernel()  # first, since it fails if SHOWHAND_KERNEL is bad
    if printer.as_json:
        printer.json(
            {
                "version": __version__,
                "kernel": in_use,
                "kernels": kernels(),
                "rankings": ranking_names(),
            }
        )
        return
    printer.labelled(printer.say("info.version"), __version__)
    printer.labelled(printer.say("info.kernel"), in_use)
    printer.labelled(printer.say("info.usable_kernels"), ", ".join(kernels()))
    printer.labelled(printer.say("info.rankings"), ", ".join(ranking_names()))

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
    printer.labelled(printer.words("version", "版本", "版本"), __version__)
    printer.labelled(printer.words("kernel", "当前内核", "目前核心"), in_use)
    printer.labelled(printer.words("usable kernels", "可用内核", "可用核心"), ", ".join(kernels()))
    printer.labelled(printer.words("rankings", "比牌规则", "比牌規則"), ", ".join(ranking_names()))

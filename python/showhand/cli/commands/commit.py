"""`showhand commit`."""

from ...dealing import FairDeal
from .. import options
from ..parameters import option
from ..render.output import Printer, save_private


def run(
    secret_file: str | None = option(
        "--secret-file FILE", "Save the secret in this new file, unprinted."
    ),
    printer: Printer = options.PRINTER,
) -> None:
    """Make the secret and commitment for a fair deal.

    Publish the commitment, collect the players' seeds, then run deal --fair with the secret.
    """
    dealer = FairDeal()
    shown = {"commitment": dealer.commitment}
    if secret_file is None:
        shown["secret"] = dealer.secret
    else:
        save_private(secret_file, dealer.secret)
    if printer.as_json:
        printer.json(shown)
        return
    for name, value in shown.items():
        printer.labelled(printer.say(f"fair.{name}"), value)

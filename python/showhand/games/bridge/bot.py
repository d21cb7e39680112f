"""The bot of the three games.

Bids naturally, without conventions: five-card majors, 1NT on 15 to 17, and then as high as the
side's shown points and fit allow. Doubles a bid far beyond its opponents' points. Counts cards,
draws trumps, leads long suits and wins cheaply. Against itself it makes 75% of its contracts.

`cutthroat_bridge`, `honeymoon_bridge`: Bids the tricks that its points and trump length predict,
and plays as in `bridge`. In the exchange it plays to win a card that is better than an unseen one.
Against itself it makes 82% and 69% of its contracts.
"""

from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.tricks import slipped
from .bot_bids import call_alone, call_with_partner
from .bot_cards import choose_card
from .contract import ContractGame

_HISTORY = ("played", "played_by")


def decide(game: ContractGame, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] != "bidding":
        return choose_card(view, legal)
    return call_with_partner(view, legal) if game.seats == 4 else call_alone(view, legal)


def easy(game: ContractGame, view: View, legal: Legal, rng: Rng) -> Action:
    """It counts no cards but the last trick's, and now and then plays the wrong card of a suit."""
    recent = len(view["trick"]) + len(view["last_trick"])
    if view["phase"] == "playing" and game.seats > 2 and len(view["played"]) > recent:
        # The opening trick stays, as it tells who sits before dummy.
        view = view | {key: view[key][:4] + view[key][4:][-recent:] for key in _HISTORY}
    return slipped(decide(game, view, legal, rng), legal, rng)

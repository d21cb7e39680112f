"""The bot of the three games."""

from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .bot_bids import call_alone, call_with_partner
from .bot_cards import choose_card
from .contract import ContractGame


def decide(game: ContractGame, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] != "bidding":
        return choose_card(view, legal)
    return call_with_partner(view, legal) if game.seats == 4 else call_alone(game, view, legal)

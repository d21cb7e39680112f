"""The hard bot: it bids as the sensible one does, and searches for its cards.

It deals hands that fit the play and the calls, and solves each with all cards open.
"""

from ... import _core
from ...cards.card import ALL_CARDS
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.auctions import BIDS
from . import bot
from .bot_bids import Shown, shown_by_calls
from .contract import ContractGame
from .cutthroat import DUMMY
from .scoring import BOOK

SOLVES = 400


def decide(game: ContractGame, view: View, legal: Legal, rng: Rng, budget: int = SOLVES) -> Action:
    usual = bot.decide(game, view, legal, rng)
    if view["phase"] != "playing" or len(legal) == 1:
        return usual
    bid, declarer = BIDS[view["bid"]], view["declarer"]
    if game.seats == 4:
        hands, shown = [(declarer + place) % 4 for place in range(4)], shown_by_calls(view)
    else:
        hands, shown = [declarer, (declarer + 1) % 3, DUMMY, (declarer + 2) % 3], [Shown()] * 4
    seen = {view["dummy_seat"]: view["dummy"], view["seat"]: view["hand"]}
    card = _core.choose_in_bridge(
        bid.strain,
        BOOK + bid.level,
        view["played"],
        [seen.get(hand, ()) for hand in hands],
        [(s.points, s.most, s.lengths, s.longest) for s in map(shown.__getitem__, hands)],
        usual.cards[0],
        budget,
        rng,
    )
    return Action("play", None, (ALL_CARDS[card],))

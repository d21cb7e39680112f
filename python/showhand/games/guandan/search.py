"""The "hard" and "easy" bots of 掼蛋."""

from collections import Counter

from ...cards import Card
from ...cards.card import RANK_LETTERS
from ...cards.json_form import card_texts
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.shedding_search import Effort, Position, appraise, choose, position
from . import bot, tribute
from .moves import read_rules
from .rules import Guandan
from .state import HELD

_HARD = Effort(rollouts=240, depth=4, tries=2, memory=9, trust=0.018, heat=0.8)
_EASY = Effort(rollouts=0, heat=2.2)
_GIVING = Effort(rollouts=100)


def hard(game: Guandan, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] == "playing":
        return _play(_HARD, game, view, legal, rng)
    # A tribute goes to a winner, and a return to the seat that paid it.
    paid = {gift["receiver"]: gift["seat"] for gift in view["gifts"]}
    seat, seed = view["seat"], rng.below(1 << 62)
    taker = paid.get(seat, view["last_order"][0])
    first = view["gifts"][0]["seat"] if paid else tribute.payers(view["last_order"])[0]

    def worth(gift: Action) -> float:
        hand, (card,) = list(view["hand"]), card_texts(gift.cards)
        hand.remove(card)
        gifts = [*view["gifts"], {"seat": seat, "receiver": taker, "card": card}]
        after = _position(game, {**view, "hand": hand, "gifts": gifts}, first)
        return appraise("guandan", after, _GIVING, seat, Rng(seed))

    return max(legal, key=worth)


def easy(game: Guandan, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] == "playing":
        return _play(_EASY, game, view, legal, rng)
    return bot.decide(game, view, legal, rng)


def _play(effort: Effort, game: Guandan, view: View, legal: Legal, rng: Rng) -> Action:
    if "play" not in legal.kinds:
        return Action("pass")
    return choose("guandan", _position(game, view), effort, legal, rng)


def _position(game: Guandan, view: View, first: int | None = None) -> Position:
    told: list[Counter[Card]] = [Counter() for _ in range(4)]
    for gift in view["gifts"]:
        given = Counter([Card(gift["card"])])
        told[gift["seat"]] -= given
        told[gift["receiver"]] += given
    return position(
        game,
        read_rules(view["level"], game.joker_kickers),
        view,
        [HELD] * 4,
        facts={"level": RANK_LETTERS.index(view["level"])},
        first=first,
        told={seat: cards.elements() for seat, cards in enumerate(told)},
    )

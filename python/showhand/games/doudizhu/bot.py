"""The bot for 斗地主: it bids on top cards and bombs, and does not beat its partner.

Bids by its aces, deuces, jokers and bombs. Takes the hint that leaves the fewest low ranks to shed,
passes rather than break a good run, saves bombs until an opponent is nearly out, and beats its
partner only to go out or to cover a landlord who has one card. Robs, doubles and opens by the same
count, and keeps wild cards until a hand is short.
"""

from ...cards import Card, parse
from ...cards.card import ALL_CARDS
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.play_rules import HEIGHTS
from .._shared.plays import play_of
from .._shared.shedding_bot import ACE, count_ranks, shed
from .._shared.shedding_offer import PlayOrPass, Plays
from .._shared.written import letter_of
from .moves import DoudizhuRules, read_wild
from .rules import Doudizhu

# The least `_points` for each step. Two more are worth another point of a bid.
_CALL, _ROB, _DOUBLE, _OPEN = 7, 9, 11, 17
_LANDLORDS_BURDEN = 3  # points, for playing alone with three cards more
_SHORT = 8  # cards, at which wild ones are no longer saved


def decide(game: Doudizhu, view: View, legal: Legal, rng: Rng) -> Action:
    hand, wild = parse(view["hand"]), view.get("wild", ())
    seat, landlord, table = view["seat"], view["landlord"], view["to_beat"]
    if "bid" in legal.kinds:
        bid = min((_points(hand, wild) - _CALL) // 2 + 1, 3)
        return Action("bid", bid) if bid > view["bid"] else Action("pass")
    doubling = _DOUBLE + _LANDLORDS_BURDEN * (seat == landlord) + 4 * len(wild)
    needs = {"call": _CALL, "rob": _ROB, "double": doubling, "open": _OPEN + 4 * len(wild)}
    for kind in legal.kinds:
        if kind in needs and _points(hand, wild) >= needs[kind]:
            return Action(kind)
    if "play" not in legal.kinds:
        return Action("pass")
    rivals = [other for other in range(3) if (other == landlord) != (seat == landlord)]
    fewest = min(view["players"][other]["cards"] for other in rivals)
    action = _shed_wild(game, view, hand, fewest) if wild else shed(hand, legal, fewest)
    partners = table is not None and table["seat"] not in rivals
    return cover(
        view, legal, Action("pass") if partners and len(action.cards) < len(hand) else action
    )


def cover(view: View, legal: Legal, action: Action) -> Action:
    """The action, unless a landlord with one card is next and another leaves it fewer ways out."""
    landlord, players = view["landlord"], view["players"]
    if landlord != (view["seat"] + 1) % 3 or players[landlord]["cards"] != 1:
        return action
    seen = {*view["hand"], *(card for player in players for card in player["played"])}
    unseen = {str(card) for card in ALL_CARDS} - seen
    its_card = parse(players[landlord]["showing"] or [*(unseen & {*view["kitty"]} or unseen)])

    def ways_out(choice: Action) -> int:
        top = choice.cards or parse(view["to_beat"]["cards"])
        if len(top) > 1 or len(choice.cards) == len(view["hand"]):
            return 0
        return sum(HEIGHTS[card] > HEIGHTS[top[0]] for card in its_card)

    # Over a solo, anything longer is a bomb, which is spent only when the round is lost without it.
    hints = legal.hints()
    plain = [hint for hint in hints if len(hint.cards) == 1 or not view["to_beat"]]
    best = min([action, *plain], key=ways_out)
    return best if ways_out(best) < len(its_card) else min([best, *hints], key=ways_out)


def _points(hand: tuple[Card, ...], wild: list[str]) -> int:
    counts = count_ranks(card for card in hand if letter_of(card) not in wild)
    tops = sum(count * (up + 1) for up, count in enumerate(counts[ACE:]))
    return tops + 4 * counts.count(4) + 3 * (len(hand) - sum(counts))


def _shed_wild(game: Doudizhu, view: View, hand: tuple[Card, ...], fewest: int) -> Action:
    """Plays the other cards as usual, and saves the wild ones until someone is nearly out."""
    rules = DoudizhuRules(game.any_kickers, read_wild(view["wild"]))
    table = play_of(view["to_beat"])
    best = rules.plays(hand, table, as_hints=True)[0]
    others = tuple(card for card in hand if letter_of(card) not in view["wild"])
    if others and len(best.cards) < len(hand):
        action = shed(others, PlayOrPass(Plays(rules, others, table)), fewest)
        if action.cards or min(fewest, len(hand)) > _SHORT:
            return action
    return Plays(rules, hand, table).action_for(best)

"""Random hands with uneven stacks, played in step with PokerKit.

Any difference fails, except in the situations under "Where PokerKit differs" in
docs/games/poker-games.md. There the answer must be the rule book's, which is worked out here.
"""

import random
from collections import Counter
from fractions import Fraction

import pytest

import showhand as sh

pk = pytest.importorskip("pokerkit")

# The two reshuffle the muck at different moments, and PokerKit is dealt our cards.
pytestmark = pytest.mark.filterwarnings(
    "ignore:A card being dealt", "ignore:Returning reserved", "ignore:The number of cards dealt"
)

VARIANTS = {
    "FT": ("holdem", "fixed"),
    "NT": ("holdem", "no"),
    "NS": ("short_deck", "no"),
    "PO": ("omaha", "pot"),
    "FO/8": ("omaha_hi_lo", "fixed"),
    "F7S": ("seven_card_stud", "fixed"),
    "F7S/8": ("stud_hi_lo", "fixed"),
    "FR": ("razz", "fixed"),
    "N2L1D": ("single_draw", "no"),
    "F2L3D": ("triple_draw", "fixed"),
    "FB": ("badugi", "fixed"),
}
STUD = ("F7S", "F7S/8", "FR")
BY_HAND = {"CARD_BURNING", "HOLE_DEALING", "BOARD_DEALING"}
AUTOMATIONS = tuple(step for step in pk.Automation if step.name not in BY_HAND)


class FixedOmahaHiLo(pk.HandHistory.game_types["FO/8"]):
    betting_structure = pk.BettingStructure.FIXED_LIMIT
    max_completion_betting_or_raising_count = 4


def random_game(code, rng):
    name, limit = VARIANTS[code]
    seats = rng.randint(2, 8 if code in STUD else 6)
    tops = rng.choices([12, 60, 400], [1, 5, 6], k=seats)
    options = {"stacks": [rng.randint(1, top) for top in tops], "limit": limit}
    if code in STUD:
        return sh.game(name, antes=rng.randint(1, 2), bring_in=2, min_bet=6, **options)
    blinds = (2, 4, 8) if seats > 3 and limit != "fixed" and rng.random() < 0.2 else (2, 4)
    return sh.game(name, blinds=blinds, antes=rng.choice([0, 0, 1, 3, (0, 4)]), **options)


def peer_state(code, game, **options):
    kind = FixedOmahaHiLo if code == "FO/8" else pk.HandHistory.game_types[code]
    forced = game.bring_in if code in STUD else game.blinds
    sizes = (game.min_bet, game.big_bet) if game.limit == "fixed" else (game.min_bet,)
    return kind.create_state(
        AUTOMATIONS, not game.dead_antes, game.antes, forced, *sizes, game.stacks, game.seats,
        **options,
    )  # fmt: skip


def exact_shares(chips, ways):
    return Fraction(chips, ways), 0


class Parted(Exception):
    """The two hands cannot be kept in step any further."""


class Pair:
    """One hand at both tables. `departures` names each known difference that it met."""

    def __init__(self, code, game, seed, deck=None, divmod=exact_shares):
        self.game, self.table = game, sh.Table(game, sh.Rng(seed), deck=deck)
        self.peer = peer_state(code, game, divmod=divmod)
        self.departures, self.told = set(), 0
        self.open_round(max(game.blinds, default=0))
        self.follow_deals()

    def open_round(self, blind):
        self.blind, self.raises, self.faced = blind, [], {}

    def follow_deals(self):
        peer, events = self.peer, self.table.events(since=self.told)
        self.told += len(events)
        for event in events:
            if event["type"] in ("street", "win", "show"):
                self.skip_idle_check()
            if event["type"] == "street":
                self.open_round(0)
            if peer.can_burn_card("??"):
                peer.burn_card("??")
            if event["type"] == "board":
                if self.game.bring_in and peer.hole_dealee_index is not None:
                    assert self.game.seats == 8
                    assert peer.street_index == 4
                    raise Parted("common card")
                peer.deal_board("".join(event["cards"]))
            elif event["type"] == "deal":
                seat, have = event["seat"], len(peer.hole_cards[event["seat"]])
                cards = self.table.view(seat)["hand"][have:][: event["down"] + len(event["up"])]
                peer.deal_hole("".join(cards), seat)
                if not peer.street_index and peer.hole_dealee_index is None:
                    self.check_for_short_blind()

    def check_for_short_blind(self):
        posted = [e["amount"] for e in self.table.events() if e["type"] == "blind"]
        if max(posted, default=0) < self.blind:
            raise Parted("short blind")

    def skip_idle_check(self):
        """PokerKit asks for a check from a player whom nobody could bet against."""
        peer, seat = self.peer, self.peer.actor_index
        if seat is not None:
            assert peer.checking_or_calling_amount == 0
            assert not any(peer.stacks[s] for s in self.rivals(seat))
            self.departures.add("idle check")
            peer.check_or_call()

    def rivals(self, seat):
        return [s for s, live in enumerate(self.peer.statuses) if live and s != seat]

    def by_the_book(self, seat):
        """The raises open to a seat, and whether this round has had a short all-in."""
        game, peer = self.game, self.peer
        fixed, size = game.limit == "fixed", peer.street.min_completion_betting_or_raising_amount
        size = size if fixed else max(size, self.blind)
        bet = last_full = self.blind
        full_bets, short = int(self.blind > 0), False
        for total in self.raises:
            added = total - (last_full if fixed else bet)
            short |= added < size
            if added >= (size / 2 if fixed else size):
                last_full, full_bets, size = total, full_bets + 1, max(size, added)
            bet = total
        bet = max(peer.bets)
        chips = [stack + put for stack, put in zip(peer.stacks, peer.bets, strict=True)]
        faced = self.faced.get(seat)
        reopened = faced is None or (faced < last_full if fixed else bet - faced >= size)
        contested = max(chips[s] for s in self.rivals(seat)) > bet
        if not reopened or not contested or chips[seat] <= bet or (fixed and full_bets == 5):
            return range(0), short
        least = (last_full if fixed else bet) + size
        pot = 2 * bet - peer.bets[seat] + peer.total_pot_amount + self.unposted()
        most = {"fixed": least, "pot": max(least, pot), "no": chips[seat]}[game.limit]
        return range(min(least, chips[seat]), min(most, chips[seat]) + 1), short

    def unposted(self):
        """What the short blinds lack, before the flop."""
        posted = sum(e["amount"] for e in self.table.events() if e["type"] == "blind")
        return 0 if self.peer.street_index else sum(self.game.blinds) - posted

    def common_raises(self, seat, legal):
        peer = self.peer
        ours = legal["raise"].values if "raise" in legal.kinds else range(0)
        least = peer.min_completion_betting_or_raising_to_amount
        most = peer.max_completion_betting_or_raising_to_amount
        theirs = range(0) if least is None else range(least, most + 1)
        if ours == theirs:
            return ours
        if peer.bring_in_status and peer.stacks[seat] <= self.game.bring_in:
            assert (list(ours), list(theirs)) == ([], [peer.stacks[seat]])
            self.departures.add("bring-in is all in")
            return ours
        book, short = self.by_the_book(seat)
        assert ours == book
        if self.game.limit == "fixed" and len(self.raises) == 4 and not theirs:
            self.departures.add("cap")
        elif short and bool(ours) != bool(theirs):
            self.departures.add("reopening")
        elif short and self.game.limit == "fixed":
            self.departures.add("completing")
        elif self.game.limit == "pot" and self.unposted():
            self.departures.add("pot limit over a short blind")
        else:
            assert self.blind > self.game.min_bet
            assert theirs[0] < ours[0]
            self.departures.add("straddle")
        return [total for total in ours if total in theirs]

    def bet(self, seat, rng, eagerness):
        peer, legal = self.peer, self.table.legal(seat)
        assert seat == peer.actor_index
        assert ("fold" in legal.kinds) == peer.can_fold()
        if peer.bring_in_status:
            passive, cost = "bring_in", peer.effective_bring_in_amount
        else:
            cost = peer.checking_or_calling_amount
            passive = "call" if cost else "check"
        assert legal[passive].cost == cost
        raises = self.common_raises(seat, legal)
        if raises and rng.random() < eagerness:
            total = rng.choice([raises[0], raises[0], rng.choice(raises), raises[-1]])
            return sh.Action("raise", total)
        return sh.Action("fold" if peer.can_fold() and rng.random() < 0.12 else passive)

    def draw(self, seat, rng):
        assert seat == self.peer.stand_patter_or_discarder_index
        hand = [str(card) for card in self.table.legal(seat)["discard"].cards]
        assert hand == [repr(card) for card in self.peer.hole_cards[seat]]
        thrown = sh.parse(rng.sample(hand, rng.randint(0, len(hand))))
        return sh.Action("discard" if thrown else "stand", None, thrown)

    def act(self, seat, action):
        peer = self.peer
        self.faced[seat] = action.value or max(peer.bets)
        if action.kind == "raise":
            self.raises.append(action.value)
            peer.complete_bet_or_raise_to(action.value)
        elif action.kind == "bring_in":
            self.faced[seat] = self.game.bring_in
            if peer.post_bring_in().amount < self.game.bring_in:
                raise Parted("short bring-in")
        elif action.kind in ("discard", "stand"):
            del self.faced[seat]
            peer.stand_pat_or_discard("".join(map(str, action.cards)))
        else:
            (peer.fold if action.kind == "fold" else peer.check_or_call)()
        self.table.act(seat, action)
        self.follow_deals()

    def compare_payoffs(self):
        peer, ours = self.peer, self.table.payoffs
        assert not peer.status
        if list(ours) == peer.payoffs:
            return
        wins = [event for event in self.table.events() if event["type"] == "win"]
        whole = {win["pot"] for win in wins if win["half"] == "all"}
        if any(win["half"] == "low" for win in wins) and whole:
            # PokerKit shares the low half of such a pot among players who have no low.
            lows = list(peer.get_up_hands(0, 1))
            pushes = [step for step in peer.operations if isinstance(step, pk.ChipsPushing)]
            paid = [push.amounts for push in pushes if push.hand_type_index == 1]
            if any(won and not lows[seat] for amounts in paid for seat, won in enumerate(amounts)):
                raise Parted("side pot without a low")
        # PokerKit is given exact fractions, so each share of an uneven split is off by under 1.
        shares = {(win["pot"], win["half"], win["amount"]) for win in wins}
        pots = Counter(pot for pot, _, _ in shares)
        for seat, payoff in enumerate(ours):
            uneven = sum(win["seat"] == seat and pots[win["pot"]] > 1 for win in wins)
            assert payoff == peer.payoffs[seat] or abs(payoff - peer.payoffs[seat]) < uneven
        self.departures.add("odd chips")


def play(code, seed):
    """The known differences that one random hand met, and whether it was compared to its end."""
    rng = random.Random(f"{code} {seed}")
    game, eagerness = random_game(code, rng), rng.choice([0.05, 0.25, 0.6])
    try:
        pair = Pair(code, game, seed)
        while pair.table.to_act:
            (seat,) = pair.table.to_act
            view = pair.table.view()
            if view["phase"] == "drawing":
                pair.act(seat, pair.draw(seat, rng))
                continue
            assert [player["stack"] for player in view["players"]] == pair.peer.stacks
            assert view["pot"] == pair.peer.total_pot_amount
            pair.act(seat, pair.bet(seat, rng, eagerness))
        pair.compare_payoffs()
    except Parted as reason:
        return {str(reason)}, False
    except AssertionError as error:
        error.add_note(f"play({code!r}, {seed}): {game}")
        raise
    return pair.departures, True


@pytest.mark.parametrize("code", VARIANTS)
def test_random_hands_agree(code, rounds):
    hands = [play(code, seed) for seed in range(rounds(60, 400))]
    assert sum(finished for _, finished in hands) >= 0.85 * len(hands)
    assert sum(not departures for departures, _ in hands) >= 0.4 * len(hands)


def test_these_are_all_the_variants_of_the_standard():
    assert set(VARIANTS) == set(pk.HandHistory.game_types)


def test_pokerkit_takes_fixed_limit_omaha_hi_lo_for_pot_limit():
    assert pk.HandHistory.game_types["FO/8"].betting_structure == pk.BettingStructure.POT_LIMIT
    assert sh.Table("omaha_hi_lo").legal(2)["raise"].values == range(4, 5)


def scripted(code, game, deck, actions):
    pair = Pair(code, game, 0, deck, divmod)
    for kind in actions:
        pair.act(pair.table.to_act[0], sh.Action(kind))
    return list(pair.table.payoffs), pair.peer.payoffs


def test_pokerkit_gives_all_odd_chips_to_one_player():
    game = sh.game("holdem", stacks=[50] * 4, blinds=(2, 4))
    deck = "2c 3c 2d 3d 2h 3h 4c 4d As Ks Qs Js Ts"  # all play the board for a pot of 14
    ours, theirs = scripted("NT", game, deck, ["call", "call", "fold"] + ["check"] * 10)
    assert (ours, theirs) == ([-2, 1, 1, 0], [-2, 2, 0, 0])

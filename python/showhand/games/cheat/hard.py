"""The hard bot for 吹牛: it counts cards, and learns each player's habits within the round.

Challenges by the chance that the claim is false, from the cards that its player could hold, those
that others were seen to take, and how often that player was caught. It lies to be rid of odd cards
when few are challenged and nobody is likely to hold the cards that would give it away.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from math import comb

from ...cards import Card
from ...cards.card import RANK_LETTERS
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .rules import Cheat, is_true

_RANKS = len(RANK_LETTERS)
# In turns, which is what a hand costs to be rid of.
_CARD, _CARD_TAKEN, _LEAD = 0.1, 0.4, 1.0
_GATHERED = 0.15  # the chance of holding all of a rank, once piles have been taken
_LONGER_LIE = 0.35  # how much rarer a lie is with each further card


def decide(game: Cheat, view: View, legal: Legal, rng: Rng) -> Action:
    table = _Table(game, view)
    rank = None if view["rank"] is None else RANK_LETTERS.index(view["rank"])
    if view["phase"] == "challenging":
        assert rank is not None
        return Action("challenge" if table.worth_challenging(rank) else "accept")
    ranks = range(_RANKS) if rank is None else [rank]
    # A little noise, so that the same hand does not always make the same claim.
    plays = ((gain, r, cards) for r in ranks for gain, cards in table.plays(r))
    gain, claimed, cards = max((gain + rng.below(100) / 500, r, cards) for gain, r, cards in plays)
    if rank is None:
        return Action("claim", RANK_LETTERS[claimed], cards)
    return Action("play", None, cards) if gain > 0.1 or game.ascending else Action("pass")


def _holds(count: int, hand: int, true: int, unseen: int) -> float:
    """The chance that a hand from the unseen cards has just so many of the true ones among them."""
    hand, true = min(hand, unseen), min(true, unseen)
    if not 0 <= count <= true:
        return 0.0
    return comb(hand, count) * comb(unseen - hand, true - count) / comb(unseen, true)


class _Table:
    """The round as one seat reads it."""

    def __init__(self, game: Cheat, view: View) -> None:
        self.game, self.view, self.seat, self.players = game, view, view["seat"], view["players"]
        self.hand = tuple(map(Card, view["hand"]))
        self.own = self.hand + tuple(map(Card, view["laid"]))
        self.pile: int = sum(layer["count"] for layer in view["pile"])
        self.copies = (4 + 2 * game.jokers) * game.decks
        self.rivals = [seat for seat in range(game.players) if seat != self.seat]
        self.took = {seat: self._still_held(seat) for seat in self.rivals}
        self.unseen = max(len(game.deck) - len(self.own) - sum(map(len, self.took.values())), 1)
        self.groups = Counter(card.rank for card in self.hand if not card.is_joker)

    def _still_held(self, seat: int) -> list[Card]:
        """What the seat took, unless it has since come to this one."""
        player = self.players[seat]
        took = [
            card for card in map(Card, player["took"]) if self.own.count(card) < self.game.decks
        ]
        return took[max(len(took) - player["cards"], 0) :]

    def _counted(self, rank: int) -> tuple[dict[int, int], int]:
        """The true cards that each rival took, and how many more could be anywhere."""
        took = {seat: _true(cards, rank) for seat, cards in self.took.items()}
        return took, max(self.copies - _true(self.own, rank) - sum(took.values()), 0)

    def worth_challenging(self, rank: int) -> bool:
        left = self.players[self.view["pile"][-1]["seat"]]["cards"]
        if not left:
            return True
        false, stake = self._chance_false(rank), _CARD_TAKEN * self.pile
        # Setting back one rival of several is worth more the nearer that one is to winning.
        threat = min((len(self.hand) + 1) / (left + 1) / len(self.rivals), 1.5)
        if self.game.ascending:  # there is no lead to win, and a rank taken is slow to come round
            return false * threat > 2.5 * (1 - false)
        return false * (_LEAD + threat * (stake + _LEAD)) > (1 - false) * (stake + threat * _LEAD)

    def _chance_false(self, rank: int) -> float:
        *earlier, last = self.view["pile"]
        seat, count, player = last["seat"], last["count"], self.players[last["seat"]]
        if count > self.copies - _true(self.own, rank):
            return 1.0
        took, loose = self._counted(rank)
        earlier = [] if self.game.ascending else [e for e in earlier if e["seat"] != self.seat]
        # Each earlier play of the rank was either true, and its cards are gone, or false.
        gone = {0: 1.0}
        for layer in earlier[-3:]:
            after: dict[int, float] = {}
            lying = self._lying(layer["seat"])
            for used, chance in gone.items():
                for more, likely in ((layer["count"], 1 - lying), (0, lying / 2)):
                    if used + more <= loose:
                        after[used + more] = after.get(used + more, 0) + chance * likely
            gone = after
        hand = max(player["cards"] + count - len(self.took[seat]), 0)

        def held(cards: int) -> float:
            more = cards - took[seat]
            chances = (p * _holds(more, hand, loose - g, self.unseen) for g, p in gone.items())
            return sum(chances) / sum(gone.values())

        true, lying = held(count) + 0.1 * held(count + 1), self._lying(seat)
        if count == took[seat] + loose and any(other["challenges"] for other in self.players):
            true = max(true, _GATHERED)
        if any(layer["seat"] == seat for layer in earlier):
            true *= 0.3  # most lay all that they have at once
        if len(self.view["pile"]) == 1 and not self.game.ascending:
            true = 1 - (1 - true) ** 6  # a leader picks the rank
        forced = held(0) if self.game.ascending else 0
        false = (forced + (1 - forced) * lying) * 0.6 * _LONGER_LIE ** (count - 1) + 1e-9
        return float(false / (false + true * (1 - lying)))

    def _lying(self, seat: int) -> float:
        player = self.players[seat]
        return float((player["lies"] + 1) / (player["lies"] + player["truths"] + 5))

    def plays(self, rank: int) -> Iterator[tuple[float, tuple[Card, ...]]]:
        """The true play, and lies with the least wanted cards, with the turns that each gains."""
        most, doubt = 4 * self.game.decks, self._doubt()
        lead = 0 if self.game.ascending else _LEAD
        true = tuple([card for card in self.hand if is_true(card, rank)][:most])
        if len(true) == len(self.hand):
            yield 1000.0, true
            return
        plain = tuple([card for card in true if not card.is_joker])  # jokers are for the last play
        if plain:
            yield self._relief(plain, rank) + doubt * (lead + _CARD * self.pile), plain
        false = [card for card in self.hand if not is_true(card, rank)]
        false.sort(key=lambda card: -self._burden(card.rank, rank) / self.groups[card.rank])
        for count in range(1, min(most, len(self.hand)) + 1):
            caught = 1 - (1 - doubt) * self._unnoticed(rank, count)
            for shed in {0, len(plain)}:
                if 0 < count - shed <= len(false):
                    cards = plain[:shed] + tuple(false[: count - shed])
                    risk = caught if count < len(self.hand) else 1
                    loss = _CARD_TAKEN * self.pile + lead / 2
                    yield (1 - risk) * self._relief(cards, rank) - risk * loss, cards

    def _judges(self) -> list[int]:
        return (
            self.rivals if self.game.challengers == "all" else [(self.seat + 1) % len(self.players)]
        )

    def _doubt(self) -> float:
        """The chance of a challenge on no evidence. Until the others have shown, it is a half."""
        own, judges = self.players[self.seat], [self.players[seat] for seat in self._judges()]
        challenges, chances = own["lies"] + own["truths"], own["claims"]
        if self.game.challengers == "all":
            challenges = sum(judge["challenges"] for judge in judges)
            chances = sum(player["claims"] for player in self.players) - own["challenges"]
        return float((challenges + 0.5) / (chances + 1))

    def _unnoticed(self, rank: int, count: int) -> float:
        """The chance that no judge holds enough of the rank to doubt a claim of so many."""
        took, loose = self._counted(rank)
        layers = [] if self.game.ascending else self.view["pile"]
        claimed, unnoticed = count + sum(layer["count"] for layer in layers), 1.0
        for seat in self._judges():
            hand = max(self.players[seat]["cards"] - len(self.took[seat]), 0)
            laid = sum(layer["count"] for layer in layers if layer["seat"] == seat)
            doubts = 0.0
            for held in range(loose + 1):
                room = self.copies - took[seat] - held
                over = claimed - laid - room
                sure = 1 if count > room else 0.5 if over > 0 else 0.15 if over == 0 else 0
                doubts += sure * _holds(held, hand, loose, self.unseen)
            unnoticed *= 1 - doubts
        return unnoticed

    def _burden(self, held: int, rank: int) -> float:
        """The turns that a rank in hand costs: one, or more the later it comes round."""
        if not self.game.ascending:
            return 1.0
        turns = range(1, _RANKS + 1)
        return next(t for t in turns if (rank + t * self.game.players) % _RANKS == held) / 7

    def _relief(self, cards: tuple[Card, ...], rank: int) -> float:
        """Laying part of a rank saves a turn only if the rest can follow it."""
        laid = Counter(card.rank for card in cards)
        parts = {held: count / self.groups[held] for held, count in laid.items()}
        saved = (self._burden(held, rank) * (1 if p == 1 else p / 2) for held, p in parts.items())
        return _CARD * len(cards) + sum(saved)


def _true(cards: Iterable[Card], rank: int) -> int:
    return sum(is_true(card, rank) for card in cards)

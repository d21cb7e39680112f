"""Seeded equity spots for every game, and their answers from the reference or from NumPy."""

import random
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np
import pytest

import showhand as sh
from samples import BITS, Rules, draw, every_hand, masks_of, rules
from showhand import reference
from showhand.reference.equity import GAMES, Equity

WIDE = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"
HOUSE_RULES = [
    rules("short_deck", trips_over_straight=True),
    rules("suoha", tie_break="kickers_then_suit", suit_order="cdhs"),
    rules("hong_kong", tie_break="kickers_then_suit"),
    rules("zhajinhua", a23="highest", special_235="aces"),
    rules("zhajinhua", suit_order="shcd"),
    rules("zhajinhua", wild="jokers"),
    rules("teen_patti", wild="AK47"),
    rules("teen_patti", lowest_wins=True, suit_order="shdc"),
    rules("three_card_poker", special_235="trips"),
    rules("niuniu", bomb=False, four_flowers=True, suit_order="cdhs"),
]
EVERY_GAME = [*GAMES, *HOUSE_RULES]


def shape_of(game):
    if isinstance(game, Rules):
        return next(shape for shape in GAMES.values() if shape.ranking == game.name)
    return GAMES[game]


def rules_of(game):
    return game if isinstance(game, Rules) else rules(GAMES[game].ranking)


def text(cards):
    return "".join(map(str, sh.parse(cards)))


def all_but(live, game="holdem"):
    """The dead cards that leave only `live` in the game."""
    return text(sorted(set(rules_of(game).pack) - set(sh.parse(live))))


class Spot(NamedTuple):
    players: tuple
    board: str = ""
    dead: str = ""
    game: str | Rules = "holdem"

    def __str__(self):
        players = " v ".join(str(player)[:18] for player in self.players[:4])
        return f"{self.game} {players} {self.board} {len(self.dead) // 2} dead"

    def solve(self, method="exact", **options):
        game = self.game.fast if isinstance(self.game, Rules) else self.game
        return sh.equity(list(self.players), self.board, self.dead, game, method, **options)


def ranged(*players, board="", dead="", game="holdem"):
    return Spot(tuple(map(sh.Range, players)), board, dead, game)


def among(players, spare, board="", game="holdem"):
    """A spot in which everything is dead but the players' cards, the board and `spare`."""
    known = [player for player in players if isinstance(player, str) and player != "random"]
    return Spot(tuple(players), board, all_but(" ".join([*known, spare, board]), game), game)


@cache
def small_spot(game, seed):
    """A spot that the reference can count, and that nobody is sure to win."""
    rng = random.Random(f"{game} {seed}")
    while 1 in by_reference(spot := _face_down(rng, game, seed)).equity:
        pass
    return spot


def _face_down(rng, game, seed):
    """A deal of related cards with a few turned face down, and hardly any others alive."""
    shape, rule = shape_of(game), rules_of(game)
    size, spare = shape.least, rng.randint(0, 3)
    most = min(10, (len(rule.pack) - shape.board - spare) // size)
    count = [2, 3, most, rng.randint(2, most)][seed % 4]
    cards = draw(rng, rule, count * size + shape.board + spare)
    hands = [cards[seat * size : (seat + 1) * size] for seat in range(count)]
    board = cards[count * size :][: shape.board]
    for _ in range(rng.randint(2, 4 if shape.ranking != "omaha" else 3)):
        pile = rng.choice([*hands[:3], hands[-1], board, board])
        del pile[-1:]
    return Spot(tuple(map(text, hands)), text(board), all_but(cards, game), game)


@cache
def open_spot(game):
    """Three players and a full deck, late enough to count quickly."""
    rng, shape = random.Random(f"open {game}"), shape_of(game)
    cards, size = rng.sample(rules_of(game).pack, 3 * shape.least + 3), shape.least
    hidden = (0, 0, 1) if shape.board else (1, 1, 1)
    hands = [cards[seat * size : (seat + 1) * size - hidden[seat]] for seat in range(3)]
    return Spot(tuple(map(text, hands)), text(cards[-3:]) if shape.board else "", "", game)


@cache
def by_reference(spot):
    players = [dict(p.items()) if isinstance(p, sh.Range) else p for p in spot.players]
    game = spot.game.slow if isinstance(spot.game, Rules) else spot.game
    return reference.equity(players, spot.board, spot.dead, game)


@cache
def by_numpy(spot):
    """Scores each hand on each board with `evaluate_many`, then goes through every deal.

    For games with a board, whose players are ranges or fully known.
    """
    rule, shown = rules_of(spot.game), sh.parse(spot.board)
    gone = {*shown, *sh.parse(spot.dead)}
    held = [
        [(cards, weight) for cards, weight in player.items() if gone.isdisjoint(cards)]
        if isinstance(player, sh.Range)
        else [(sh.parse(player), 1.0)]
        for player in spot.players
    ]
    gone.update(card for hands in held if len(hands) == 1 for card in hands[0][0])
    stub = [card for card in rule.pack if card not in gone]
    rest = every_hand(stub, 5 - len(shown)) if len(shown) < 5 else np.empty((1, 0), np.uint8)
    boards = np.hstack([np.tile(np.array(shown, np.uint8), (len(rest), 1)), rest])
    halves = [rule.fast]
    if shape_of(spot.game).hi_lo:
        halves.append(sh.ranking("eight_or_better", omaha=True))
    board_masks = masks_of(boards)
    scores = [
        [np.array([_scores(half, cards, boards, board_masks) for cards, _ in hs]) for hs in held]
        for half in halves
    ]

    deals, weights = _deals(held)
    sums = np.zeros((4, len(held), len(deals)))  # boards, shares, wins, ties
    step = max(1, 500_000 // len(boards))
    for start in range(0, len(deals), step):
        part = deals[start : start + step].T
        high, *low = (np.array(list(map(np.ndarray.__getitem__, half, part))) for half in scores)
        valid, shares = high.min(axis=0) >= 0, _split(high)
        if low:
            shares = np.where(low[0].max(axis=0) > 0, (shares + _split(low[0])) / 2, shares)
        shares *= valid
        for row, values in enumerate([valid, shares, shares == 1, (shares > 0) & (shares < 1)]):
            sums[row, :, start : start + step] = values.sum(axis=-1)
    sums *= weights
    totals = sums.sum(axis=-1)
    combos = defaultdict(dict)
    for seat, hands in enumerate(held):
        mass, share = (np.bincount(deals[:, seat], sums[row, seat]) for row in (0, 1))
        for index in np.flatnonzero(mass):
            combos[seat][tuple(sorted(hands[index][0], reverse=True))] = share[index] / mass[index]
    return Equity(*(totals[1:] / totals[0]), tuple(combos.values()))


def _scores(ranking, cards, boards, board_masks):
    """The hand's strength on each board, or -1 where they share a card."""
    scores = np.full(len(boards), -1, np.int32)
    free = board_masks & BITS[list(cards)].sum() == 0
    hole = np.broadcast_to(np.array(cards, np.uint8), (free.sum(), len(cards)))
    scores[free] = ranking.evaluate_many(hole, boards[free])
    return scores


def _deals(held):
    """Rows that index a hand for each player and repeat no card, and their weights."""
    deals, weights, used = np.empty((1, 0), int), np.ones(1), np.zeros(1, np.uint64)
    for hands in held:
        masks = masks_of([cards for cards, _ in hands])
        row, hand = np.nonzero(used[:, None] & masks == 0)
        deals, used = np.column_stack([deals[row], hand]), used[row] | masks[hand]
        weights = weights[row] * np.array([weight for _, weight in hands])[hand]
    return deals, weights


def _split(scores):
    best = scores == scores.max(axis=0)
    return best / best.sum(axis=0)


def check_exact(spot, expected):
    results = [spot.solve()]
    if shape_of(spot.game).least == 2:
        results.append(spot.solve(combos=True, threads=2))
        for found, wanted in zip(results[1].combos, expected.combos, strict=True):
            assert found == pytest.approx({k: float(v) for k, v in wanted.items()}, abs=1e-10), spot
    for result in results:
        assert (result.exact, result.samples, max(result.std_error)) == (True, 0, 0)
        for field in ("equity", "win", "tie"):
            wanted = list(map(float, getattr(expected, field)))
            assert list(getattr(result, field)) == pytest.approx(wanted, abs=1e-10), (field, spot)


def check_sampled(spot, expected, std_error=1e-3, seed=1):
    result = spot.solve("sample", std_error=std_error, seed=seed)
    assert not result.exact
    assert result.samples > 0
    assert max(result.std_error) <= std_error
    assert sum(result.equity) == pytest.approx(1, abs=1e-9)
    misses = np.abs(np.array(result.equity) - np.array(expected.equity, float))
    assert (misses <= 5 * np.array(result.std_error) + 1e-9).all(), (result, expected.equity, spot)
    # Wins and ties report no error of their own, and vary more than equity where ties are common.
    bound = 5 * max(std_error, 0.5 / result.samples**0.5)
    for field in ("win", "tie"):
        wanted = list(map(float, getattr(expected, field)))
        assert list(getattr(result, field)) == pytest.approx(wanted, abs=bound), (field, spot)

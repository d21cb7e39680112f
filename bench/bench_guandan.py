"""掼蛋's plays and hints, against the reference and against 斗地主's."""

import random

import showhand as sh
from racing import Peer, Race, loop
from showhand import doudizhu, guandan
from showhand.reference import guandan as reference

WILD = sh.Card("7h")
PACK = [sh.Card(number) for number in range(54)]
# The most plays that annealing finds, from any start: two whole suits, less a deuce.
WORST = (*(card for card in PACK[2:52] if card.suit in (1, 3)), WILD, WILD)


def plays(hand):
    return guandan.plays(hand, None, "7")


def hints(hand):
    return guandan.hints(hand, None, "7")


def fresh_hands() -> list[tuple[sh.Card, ...]]:
    rng, natural = random.Random(1), 2 * [card for card in PACK if card != WILD]
    return [(*rng.sample(natural, 25), WILD, WILD) for _ in range(200)]


def test_plays(race: Race) -> None:
    hands, rng = fresh_hands(), random.Random(1)
    landlords = [tuple(rng.sample(PACK, 20)) for _ in hands]
    race(
        "掼蛋: the plays of a fresh hand with both wild cards",
        loop(plays, hands),
        Peer("reference", loop(reference.plays, hands[:2]), 100, 2),
        Peer("a fresh 斗地主 hand's", loop(doudizhu.plays, landlords), 0.05),
        items=200,
        rounds=7,
    )


def test_hints(race: Race) -> None:
    hands = fresh_hands()
    race(
        "掼蛋: that hand's `hints`",
        loop(hints, hands),
        Peer("`plays`", loop(plays, hands), 0.2),
        items=200,
    )


def test_the_worst_hand(race: Race) -> None:
    race(
        f"掼蛋: the {len(plays(WORST)):,} plays of the worst hand known",
        loop(plays, [WORST] * 200),
        Peer("a fresh hand's", loop(plays, fresh_hands())),
        Peer("its `hints`", loop(hints, [WORST] * 200)),
        items=200,
    )

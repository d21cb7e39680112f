"""斗地主's legal plays and whole games, against RLCard."""

import random

import pytest
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.games.doudizhu.judger import DoudizhuJudger

import showhand as sh
from racing import Peer, Race, loop
from showhand.games.doudizhu import moves as doudizhu
from showhand.reference import doudizhu as reference
from showhand.reference.doudizhu import rank_of


@pytest.mark.parametrize("as_objects", [False, True])
def test_legal_plays(race: Race, as_objects: bool) -> None:
    """Each takes the hand in its own form, and lists every lead."""
    rng, pack = random.Random(1), [sh.Card(number) for number in range(54)]
    hands = [tuple(rng.sample(pack, 20)) for _ in range(200)]
    texts = ["".join("3456789TJQKA2BR"[r] for r in sorted(map(rank_of, hand))) for hand in hands]
    race(
        f"斗地主: a fresh hand's plays, {'each made a `Play`' if as_objects else 'listed'}",
        loop((lambda hand: list(doudizhu.plays(hand))) if as_objects else doudizhu.plays, hands),
        Peer(
            "RLCard",
            loop(DoudizhuJudger.playable_cards_from_hand, texts),
            None if as_objects else 20,
        ),
        items=200,
    )


@pytest.mark.parametrize("function", ["plays", "hints"])
@pytest.mark.parametrize(
    ("hand", "wild"), [("34566777889TJQKA2222", "2"), ("34567889TJQKAAAA2222", "A2")]
)
def test_the_worst_wild_hand(race: Race, function: str, hand: str, wild: str) -> None:
    """The hands with the most leads that a local search found."""
    listing, rng = getattr(doudizhu, function), random.Random(1)
    pack = [sh.Card(number) for number in range(54)]
    fresh = [tuple(rng.sample(pack, 20)) for _ in range(200)]
    count = len(listing(hand, wild=wild))
    race(
        f"癞子斗地主: `{function}` of the worst hand for `wild={len(wild)}`, {count:,} plays",
        lambda: listing(hand, wild=wild),
        Peer("a fresh hand", loop(lambda cards: listing(cards, wild=wild), fresh), None, 200),
    )


def test_wild_plays_against_the_reference(race: Race) -> None:
    """A short hand, since the reference reads every part of it in every way."""
    hand = sh.parse("3c 4c 4d 5c 6c 6d 7c 9c 9d Kc")
    race(
        "癞子斗地主: the plays of ten cards, two of them wild",
        loop(lambda cards: doudizhu.plays(cards, wild="9"), [hand] * 200),
        Peer("reference", lambda: reference.plays(hand, wild="9"), 100, 1),
        items=200,
        rounds=5,
    )


def test_random_games(race: Race) -> None:
    """Both shuffle, and pass half of the times that they have a choice. RLCard does not bid."""
    game, rng = sh.game("doudizhu", all_pass="forced"), sh.Rng(1)
    peer, choices = DoudizhuGame(), random.Random(1)
    peer.np_random.seed(1)

    def ours(_) -> None:
        table = sh.Table(game, rng)
        while table.to_act:
            seat = table.to_act[0]
            table.act(seat, table.legal(seat).sample(rng))

    def theirs(_) -> None:
        state, _ = peer.init_game()
        while not peer.is_over():
            actions = state["actions"]
            if actions[0] == "pass":
                actions = actions[1:] if actions[1:] and choices.random() < 0.5 else ["pass"]
            state, _ = peer.step(choices.choice(actions))

    race(
        "斗地主: a whole random game",
        loop(ours, range(30)),
        Peer("RLCard's `Game`", loop(theirs, range(10)), 5, 10),
        items=30,
    )

"""What the order of hints costs, over listing the same plays."""

import random

import pytest

import showhand as sh
from racing import Peer, Race, loop


@pytest.mark.parametrize(
    ("name", "title", "size"),
    [("doudizhu", "斗地主", 20), ("big_two", "Big Two", 13), ("paodekuai", "跑得快", 16)],
)
def test_hints(race: Race, name: str, title: str, size: int) -> None:
    """A lead has the most plays to order."""
    rng, game = random.Random(1), getattr(sh, name)
    hands = [tuple(rng.sample(sh.game(name).deck, size)) for _ in range(200)]
    race(
        f"{title}: a fresh hand's `hints`",
        loop(game.hints, hands),
        Peer("its `plays`", loop(game.plays, hands), 0.2),
        items=200,
    )

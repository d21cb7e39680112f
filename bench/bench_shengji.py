"""升级: `can_follow` against `evaluate`, and the hardest turns against the median one."""

import random
import statistics
import time

import pytest

import showhand as sh
from racing import Peer, Race, Result, loop, star_loop
from showhand.engine import choices
from showhand.games.shengji.order import TRUMPS, order_of

PACK = [sh.Card(number) for number in range(54)]
ORDER = order_of("7", "s", True)
TRUMP_CARDS = ORDER.sorted(card for card in PACK if ORDER.suits[card] == TRUMPS)


def text(cards) -> str:
    return " ".join(map(str, cards))


@pytest.mark.parametrize("lead", ["3h", "3h 3h 4h 4h"])
def test_can_follow(race: Race, lead: str) -> None:
    """All are texts, and each play is legal, so that no duty goes unchecked."""
    rng, led = random.Random(1), sh.parse(lead)
    rest = [card for card in 2 * PACK if card not in led]
    hands = [rng.sample(rest, 25) for _ in range(1000)]
    calls = [(lead, text(hand), text(ORDER.preferred(led, hand)), "7", "s") for hand in hands]
    sevens = [text(rng.sample(PACK[:52], 7)) for _ in hands]
    race(
        f"升级: `can_follow` on 25 cards, after `{lead}`",
        star_loop(sh.shengji.can_follow, calls),
        Peer("`evaluate` of a text", loop(sh.evaluate, sevens), 1 / 20),
        items=1000,
    )


def costs(state: sh.State, rng: sh.Rng) -> tuple[float, float]:
    """The seconds for a legal set (its size, JSON and a sample), and for a step from it."""
    (seat,), sets, steps = state.turn().seats, [], []
    for _ in range(3):
        twin = state.clone()
        choices._ways.cache_clear()
        start = time.perf_counter()
        legal = twin.legal(seat)
        len(legal), legal.to_json()
        action = legal.sample(rng)
        middle = time.perf_counter()
        twin.apply(seat, action)
        twin.view(seat)
        sets.append(middle - start)
        steps.append(time.perf_counter() - middle)
    return min(sets), min(steps)


def hard_turns(rng: random.Random):
    """Twelve pairs of trumps, to lead from or to follow with; and 33 cards to bury from."""
    for throws in (True, False):
        table = sh.Table(sh.game("shengji", level="7", banker=0, throws=throws), sh.Rng(1))
        while table.view()["phase"] != "burying":
            table.act(table.to_act[0], "pass")
        yield table.clone()
        table.act(0, table.default(0))
        for trial in range(300):
            state, pairs = table.clone(), list(TRUMP_CARDS)
            if trial:
                rng.shuffle(pairs)
            state.order, state.offer = ORDER, None
            hand = ORDER.sorted([*2 * pairs[6:], PACK[0]])
            lead = ORDER.sorted(pairs[:6] + pairs[: rng.randint(2, 6)])
            state.hands = (hand, lead, (), ())
            yield state.clone()
            state.trick = ((1, lead),)
            yield state


def test_the_hardest_turns(report) -> None:
    rng, ordinary = sh.Rng(1), []
    for _ in range(5):
        table = sh.Table("shengji", rng)
        while table.to_act:
            ordinary.append(costs(table.clone(), rng))
            table.act(table.to_act[0], table.legal(table.to_act[0]).sample(rng))
    hard = [costs(state, rng) for state in hard_turns(random.Random(1))]
    for part, work in enumerate(("legal set", "step, with its view")):
        worst = max(cost[part] for cost in hard + ordinary)
        median = statistics.median(cost[part] for cost in ordinary)
        report(
            Result(f"升级: the hardest {work}", "the median", worst, median, median / worst, 0.01)
        )

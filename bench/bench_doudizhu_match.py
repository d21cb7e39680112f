"""斗地主's bots against RLCard's rule agent, as the DouZero paper plays it.

There is no bidding, and each deal is played twice with the sides changed. The agent comes with
`pip install --no-deps douzero`. `python bench/bench_doudizhu_match.py hard 1000` plays more deals.
"""

import random
import statistics
import sys
import time
from collections import Counter
from types import SimpleNamespace

import pytest

import showhand as sh
from showhand.reference.doudizhu import rank_of

rlcard_agent = pytest.importorskip("douzero.evaluation.rlcard_agent")

GAME = sh.game("doudizhu", spring=False)
FIRST_DEAL = 1_000_000  # those below served for tuning
NUMBERS = [*range(3, 15), 17, 20, 30]
POSITIONS = ("landlord", "landlord_down", "landlord_up")


def numbered(cards):
    return sorted(NUMBERS[rank_of(sh.Card(card))] for card in cards)


def rule_agent(view, legal, rng):
    actions = {tuple(numbered(action.cards)): action for action in legal}
    to_beat = view["to_beat"] or {"cards": [], "seat": view["seat"]}
    latest = [numbered(move.get("cards", ())) for move in view["moves"][:-3:-1]]
    seen = SimpleNamespace(
        player_hand_cards=numbered(view["hand"]),
        last_move=numbered(to_beat["cards"]),
        last_two_moves=[*latest, [], []][:2],
        last_pid=POSITIONS[to_beat["seat"]],
        legal_actions=[list(cards) for cards in actions],
    )
    return actions[tuple(rlcard_agent.RLCardAgent(POSITIONS[view["seat"]]).act(seen))]


def match(level, deals):
    bot, rng, shares, used = sh.sim.bot(level, GAME), sh.Rng(1), [], Counter()
    random.seed(1)
    for deal in range(FIRST_DEAL, FIRST_DEAL + deals):
        won = 0
        for ours in ((0,), (1, 2)):
            table = sh.Table(GAME, sh.Rng(deal))
            table.act(0, "bid 3")
            while table.payoffs is None:
                (seat,) = table.to_act
                asked, start = (table.view(seat), table.legal(seat), rng), time.process_time()
                action = (bot if seat in ours else rule_agent)(*asked)
                if seat in ours:
                    used.update(moves=1, seconds=time.process_time() - start)
                table.act(seat, action)
            won += table.payoffs[ours[0]] > 0
        shares.append(won / 2)
    mean, error = statistics.mean(shares), statistics.stdev(shares) / deals**0.5
    return (
        f"斗地主: `{level}` wins {mean:.3f} ± {error:.3f} of {2 * deals:,} games "
        f"against RLCard's rule agent, in {1000 * used['seconds'] / used['moves']:.2f} ms a move."
    )


@pytest.mark.parametrize("level", ["easy", "sensible", "hard"])
def test_against_the_rule_agent(report, level):
    report(match(level, 200))


if __name__ == "__main__":
    print(match(sys.argv[1], int(sys.argv[2])))

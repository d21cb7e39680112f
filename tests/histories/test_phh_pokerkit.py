"""Histories of live tables, read back by showhand and by PokerKit."""

import random
from collections import deque

import pytest

import showhand as sh
from showhand import phh
from showhand.histories.phh.fields import VARIANTS

pokerkit = pytest.importorskip("pokerkit")

# PokerKit warns of cards that its own shuffled deck would not have dealt.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def pokerkit_payoffs(text):
    (state,) = deque(pokerkit.HandHistory.loads(text), maxlen=1)
    assert not state.status
    return tuple(state.payoffs)


def random_table(code, seed, **more):
    """Nobody is short of a blind."""
    rng, cards = random.Random(seed), sh.Rng(seed)
    name, limit, stakes = VARIANTS[code]
    seats = rng.randint(2, 6)
    options = {"stacks": [rng.randint(8, rng.choice([40, 300])) for _ in range(seats)]}
    if "bring_in" in stakes:
        options |= {"bring_in": 1, "min_bet": 4}
    else:
        options["blinds"] = rng.choice([(1, 2), (2, 4), (1, 2, 4)])[:seats]
        options["antes"] = rng.choice([0, 1, (0, 2)])
    game = sh.game(name, limit=limit, button=rng.randrange(seats), **options, **more)
    table = sh.Table(game, cards)
    while table.to_act:
        yield table
        legal = table.legal(seat := table.to_act[0])
        table.act(seat, "call" if "call" in legal and rng.random() < 0.5 else legal.sample(cards))
    yield table


def from_the_button(table, values):
    first = table.game.button + 1
    return (*values[first:], *values[:first])


def follows_a_short_fixed_bet(table):
    """Whether someone raised over an all-in that was less than a whole bet."""
    if table.game.limit != "fixed":
        return False
    stacks, short = list(table.game.stacks), False
    for event in table.events():
        kind = event["type"]
        if kind == "raise" and short:
            return True
        if kind in ("ante", "blind", "bring_in", "call", "raise"):
            stacks[event["seat"]] -= event["amount"]
        short = kind != "street" and (short or (kind == "raise" and not stacks[event["seat"]]))
    return False


@pytest.mark.parametrize("code", VARIANTS)
def test_pokerkit_agrees_on_live_tables(code):
    compared = 0
    for seed in range(30):
        *_, table = random_table(code, seed, max_raises=3)
        text = phh.dumps(phh.History.from_table(table))
        ours = from_the_button(table, table.payoffs)
        assert phh.loads(text)[0].verify().payoffs == ours
        if follows_a_short_fixed_bet(table):
            continue
        theirs = pokerkit_payoffs(text)
        wins = [event["pot"] for event in table.events() if event["type"] == "win"]
        odd_chips = len(wins) - len(set(wins))  # only where a pot is shared
        assert max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) <= odd_chips, text
        compared += 1
    assert compared >= 20


def test_pokerkit_agrees_on_the_data(unraked_files):
    for path in unraked_files:
        for history in phh.load(path)[::20]:
            rewritten = phh.History.from_table(history.replay())
            assert pokerkit_payoffs(phh.dumps(rewritten)) == history.replay().payoffs
            if path.name != "85.phh":  # PokerKit refuses the short raise as it is recorded
                assert pokerkit_payoffs(phh.dumps(phh.History(history.fields))) == history.payoffs()
            assert rewritten.replay().payoffs == history.replay().payoffs


@pytest.mark.parametrize("code", VARIANTS)
def test_a_history_at_every_step(code):
    for table in random_table(code, 99, showdown="ask"):
        again = phh.History.from_table(table).replay()
        if table.view()["phase"] != "showdown":
            stacks = [[player["stack"] for player in t.view()["players"]] for t in (table, again)]
            assert from_the_button(table, stacks[0]) == tuple(stacks[1])


def test_players_follow_their_seats():
    table = sh.Table(sh.game("holdem", stacks=[10, 20, 30], button=0))
    fields = phh.History.from_table(table, players=["a", "b", "c"], _room=3).fields
    assert (fields["players"], fields["starting_stacks"]) == (["b", "c", "a"], [20, 30, 10])
    assert fields["_room"] == 3


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("suoha", {}, "no variant for no-limit suoha"),
        ("zhajinhua", {}, "no variant for zhajinhua"),
        ("holdem", {"limit": "pot"}, "no variant for pot-limit holdem"),
        ("short_deck", {"trips_over_straight": True}, "house rule trips_over_straight"),
        ("razz", {"bring_in": 0}, "without a bring-in"),
        ("holdem", {"stacks": [50, 3, 50], "blinds": (2, 4)}, "short blind"),
    ],
)
def test_what_phh_cannot_express(name, options, reason):
    table = sh.Table(sh.game(name, **options), sh.Rng(1))
    if "stacks" in options:
        table.act(2, "call")
    with pytest.raises(sh.RecordError, match=reason):
        phh.History.from_table(table)

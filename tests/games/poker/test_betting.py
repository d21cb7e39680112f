"""Poker's short cuts: bets that are checked without a Legal, and events that are made late."""

import pickle
import random

import pytest

import showhand as sh
from showhand.engine import Action
from showhand.games.poker.variants import VARIANTS

WORDS = ("fold", "check", "call", "bring_in", "raise")


def steps(name):
    """Random rounds with short stacks. Gives a manual table and a twin state before each step."""
    for seed in range(12):
        pick, rng = random.Random(seed), sh.Rng(seed)
        stacks = [pick.choice([1, 3, 9, 40]) for _ in range(pick.randint(2, 5))]
        limit = pick.choice(["no", "pot", "fixed"])
        game = sh.game(name, stacks=stacks, limit=limit, recorded=seed % 3 == 0)
        table, state, events = sh.Table(game, manual=True), game.start(), []
        while table.payoffs is None:
            yield table, state, events
            if table.to_deal:
                cards = pick.sample([c for c in game.deck if state.undealt[c]], table.to_deal)
                table.deal(cards)
                events += state.deal(cards)
            else:
                seat = pick.choice(table.to_act)
                action = table.legal(seat).sample(rng)
                table.act(seat, action)
                events += state.apply(seat, action)
        yield table, state, events


def verdict(accept, *arguments):
    try:
        return accept(*arguments)
    except sh.IllegalAction:
        return None


@pytest.mark.parametrize("name", ["holdem", "seven_card_stud", "hong_kong"])
def test_a_bet_is_accepted_just_if_it_is_listed(name):
    tries = [*WORDS, *[Action(word, value) for word in WORDS for value in (None, 0, 2, True)]]
    tries += [Action("raise", total) for total in (*range(-1, 43), 2**64 + 4)]
    tries += [Action(word, None, sh.parse("As")) for word in WORDS]
    for _, state, _ in steps(name):
        for seat in range(state.seats):
            listed = [verdict(state.legal(seat).accept, action) for action in tries]
            assert [verdict(state._accept, seat, action) for action in tries] == listed


@pytest.mark.parametrize("name", VARIANTS)
def test_events_that_are_read_at_the_end_are_those_of_each_step(name):
    for table, state, events in steps(name):
        if table.payoffs is not None:
            for seat in range(state.seats):
                assert table.events(seat) == [e.data for e in events if e.visible_to(seat)]


def test_a_state_pickles_in_the_middle_of_the_betting():
    for _, state, _ in steps("holdem"):
        twin = pickle.loads(pickle.dumps(state))
        for seat in range(state.seats):
            assert (twin.view(seat), str(twin.legal(seat))) == (
                state.view(seat),
                str(state.legal(seat)),
            )


def test_hands_of_one_game_share_no_chips():
    game = sh.game("holdem", stacks=[50, 50], antes=3)
    sh.Table(game).act(1, "raise 40")
    assert [player["stack"] for player in game.start().view()["players"]] == [47, 47]


@pytest.mark.parametrize("stacks", [(9000, 9000), (9000, 100), (30, 9000), (30, 100)])
def test_short_blinds_count_as_full_in_pot_limit(stacks):
    """TDA rule 54: a call of 200 makes a pot of 500, so the raise is to 700."""
    game = sh.game("omaha", stacks=[*stacks, 9000, 9000], blinds=(100, 200))
    assert sh.Table(game).legal(2)["raise"].values[-1] == 700


def test_the_pot_limit_is_the_real_pot_after_the_flop():
    table = sh.Table(sh.game("omaha", stacks=[9000, 100, 9000], blinds=(100, 200)))
    table.act(2, "call")
    table.act(0, "call")
    assert table.legal(0)["raise"].values[-1] == 500


@pytest.mark.parametrize(("blind_first", "ante", "blind"), [(False, 200, 100), (True, 100, 200)])
def test_a_short_big_blind_pays_the_ante_or_the_blind_first(blind_first, ante, blind):
    stakes = {"blinds": (100, 200), "antes": (0, 200), "blind_first": blind_first}
    table = sh.Table(sh.game("holdem", stacks=[900, 300, 900], **stakes))
    paid = {e["type"]: e["amount"] for e in table.events() if e.get("seat") == 1 and "amount" in e}
    assert paid == {"ante": ante, "blind": blind}
    assert sh.Table.loads(table.dumps()).game == table.game


@pytest.mark.parametrize(
    ("posts", "problem"), [((0, 2), "that seat has a blind"), ((0, 0, 3), "at most the biggest")]
)
def test_a_post_is_for_a_seat_without_a_blind(posts, problem):
    with pytest.raises(sh.ShowhandError, match=problem):
        sh.game("holdem", posts=posts)

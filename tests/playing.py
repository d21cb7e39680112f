"""Steps at a table that the tests of many games take."""

import pytest

import showhand as sh


def act(table, *actions):
    """Each by the first seat that is to act."""
    for action in actions:
        table.act(table.to_act[0], action)
    return table


def finish(table, rng=None, phase=None):
    """Plays out the round, or one phase of it: at random with `rng`, and else by the defaults."""
    while table.to_act and (phase is None or table.view()["phase"] == phase):
        seat = table.to_act[0]
        table.act(seat, table.default(seat) if rng is None else table.legal(seat).sample(rng))
    return table


def refused(table, action, seat=None):
    """The error, which must have changed nothing."""
    seat = table.to_act[0] if seat is None else seat
    before = table.dumps(), table.view(seat)
    with pytest.raises(sh.IllegalAction) as caught:
        table.act(seat, action)
    assert (table.dumps(), table.view(seat)) == before
    return caught.value


def told(table, kind, seat=None):
    return [event for event in table.events(seat) if event["type"] == kind]

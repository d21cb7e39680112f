"""What lies above the engine reaches a Table only by its public members."""

import ast
from pathlib import Path

import pytest

import showhand as sh

PACKAGE = Path(sh.__file__).parent
INSIDE = {"_state", "_log", "_events", "_give", "_told", "_spelled"}


def trespasses(source):
    """Other classes have members of these names too, which they reach through `self`."""
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute) and node.attr in INSIDE
        if ast.unparse(node.value) not in ("self", "twin")
    ]


def test_only_the_engine_reaches_inside_a_table():
    assert trespasses("self._state\nself.table._give(cards)") == [2]
    assert {name for name in INSIDE if hasattr(sh.Table, name)} == INSIDE
    outside = set(PACKAGE.rglob("*.py")) - set(PACKAGE.glob("engine/*.py"))
    found = {path: trespasses(path.read_text("utf-8")) for path in outside}
    assert {path: lines for path, lines in found.items() if lines} == {}


def test_accept_spells_an_action_and_plays_nothing():
    table = sh.Table(sh.game("holdem", stacks=[50, 50]), sh.Rng(1))
    (seat,), before = table.to_act, table.dumps()
    assert str(table.accept(seat, {"type": "raise", "value": 6})) == "raise 6"
    with pytest.raises(sh.IllegalAction, match="cannot act"):
        table.accept(1 - seat, "fold")
    assert table.dumps() == before


def test_steps_and_all_events_hide_nothing():
    table = sh.Table(sh.game("holdem", stacks=[50, 50]), deck="As Ks Qd Qh")
    (seat,) = table.to_act
    table.act(seat, "fold")
    assert table.steps() == [(None, sh.parse("As Ks Qd Qh")), (seat, sh.engine.Action("fold"))]
    assert table.steps(1) == table.steps()[1:]
    events = table.all_events()
    assert sorted(e.audience for e in events if e.data["type"] == "cards") == [(0,), (1,)]
    assert [e.data for e in events if e.visible_to(0)] == table.events(0)
    assert table.all_events(2) == events[2:]
    assert table.state.view(0) == table.view(0)

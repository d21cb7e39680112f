"""A program written against a release keeps working: nothing in surface.txt may go or change."""

from inspect import Parameter, signature

import pytest
import surface

for extra in ("argon2", "fastapi", "pettingzoo"):
    pytest.importorskip(extra)

BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
GATHERING = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def parameters(text):
    return list(signature(eval(f"lambda {text[1:-1]}: None", {})).parameters.values())


def still_serves(old, new):
    """Whether every call that fitted the old signature means the same under the new one."""
    if old == new or not old.startswith("(") or not new.startswith("("):
        return old == new
    spare = dict(enumerate(parameters(new)))
    for place, before in enumerate(parameters(old)):
        if before.kind not in BY_POSITION:
            named = before.kind is Parameter.KEYWORD_ONLY
            fits = (
                i
                for i, p in spare.items()
                if (p.name == before.name if named else p.kind is before.kind)
            )
            place = next(fits, None)
        after = spare.pop(place, None)
        if after is None or before.default not in (Parameter.empty, after.default):
            return False
        if before.kind in BY_POSITION and after.kind not in BY_POSITION:
            return False
        if before.kind in BY_NAME and (after.kind not in BY_NAME or after.name != before.name):
            return False
    return all(p.default is not p.empty or p.kind in GATHERING for p in spare.values())


@pytest.fixture(scope="module")
def current():
    return surface.current()


def test_nothing_promised_has_gone_or_changed(current):
    broken = {
        name + detail: current.get(name, "gone")
        for name, detail in surface.pinned().items()
        if name not in current or not still_serves(detail, current[name])
    }
    assert broken == {}


def test_everything_public_is_promised(current):
    new = sorted(current.keys() - surface.pinned().keys())
    assert new == [], "make these private, or keep them for ever: python tests/promises/surface.py"


@pytest.mark.parametrize(
    ("new", "serves"),
    [
        ("(cards, /, b, c=1, *, d=2)", True),
        ("(a, b, c=1, d=2, e=3, **more)", True),
        ("(a, /, b=0, c=1, *, e=3, d=2)", True),
        ("(a, /, b, c=1)", False),
        ("(a, /, b, c=2, *, d=2)", False),
        ("(a, /, b, c, *, d=2)", False),
        ("(a, /, b, c=1, *, d=2, e)", False),
        ("(a, /, b, e=0, c=1, *, d=2)", False),
        ("(a, /, b, *, c=1, d=2)", False),
        ("(a, b, /, c=1, *, d=2)", False),
        ("(a, /, x, c=1, *, d=2)", False),
        ("", False),
    ],
)
def test_what_counts_as_a_break(new, serves):
    assert still_serves("(a, /, b, c=1, *, d=2)", new) is serves

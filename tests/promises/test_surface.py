"""A program written against a release keeps working: nothing in surface.txt may go or change."""

import pytest
import surface
from surface import still_serves

for extra in ("argon2", "fastapi", "pettingzoo"):
    pytest.importorskip(extra)


@pytest.fixture(scope="module")
def current():
    return surface.current()


def test_nothing_promised_has_gone_or_changed(current):
    assert surface.broken(current) == {}


def test_what_the_manual_shows_is_promised(current):
    new = sorted(surface.promised(current).items() - surface.pinned().items())
    assert new == [], "take these out of the manual, or keep them: python tests/promises/surface.py"


def test_what_counts_as_shown(tmp_path):
    (page := tmp_path / "page.md").write_text("`Deck.burn` and `--fair` deal.\n```\nbid: seat\n```")
    shown = ["sh.Deck.burn", "sh.Deck.__len__", "$ showhand deal --fair", "game x event bid seat"]
    hidden = ["sh.Deck.deal", "sh.Rng.__len__", "$ showhand deal -f", "game x event pass seat"]
    assert list(surface.shown([*shown, *hidden], [page])) == shown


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

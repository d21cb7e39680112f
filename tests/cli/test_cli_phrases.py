"""The catalogue of the command line, against the source that uses it."""

import re
from pathlib import Path

import showhand.cli
from showhand.text.phrases import holes
from showhand.text.terminal import TERMINAL

# A felt is drawn in the words of its game.
FILES = [p for p in Path(showhand.cli.__file__).parent.rglob("*.py") if p.name != "felt.py"]
SOURCE = "".join(path.read_text("utf-8") for path in FILES)


def test_every_phrase_that_is_asked_for_exists():
    asked = set(re.findall(r'(?:say|\.progress)\(\s*"([^"]+)"', SOURCE))
    assert len(asked) > 100
    assert asked <= TERMINAL.keys()


def test_the_languages_have_the_same_holes():
    for key, phrase in TERMINAL.items():
        assert len({holes(text) - {"s"} for text in phrase}) == 1, key  # English has plurals

"""The quick TOML reader and the writer, against tomllib.

What must hold: the quick reader and the writer agree with `tomllib`.
"""

import tomllib
from decimal import Decimal
from typing import Any

import showhand as sh
from showhand.histories.phh import toml

from .oracles import attempt, text_of

WORDS = (
    *(" = ", ", ", "true", "false", "inf", "nan", "0x", "1e5", "1_0", "-0", "0.50", "'''", '"""'),
    *("\\u00e9", "\\\n", "\r\n", "[[", "]]", "{a = 1}", "12:30:00", "1979-05-27T07:32:00Z", "\x7f"),
    *("\x85", "\u2028", "٣", "# "),
)


def seeds() -> list[bytes]:
    texts = [
        "a = 0\nb = 'x'\nc = \"y\"\nd = true\n",
        "a = [1, 20, 3]\n\nb = ['p1 f', 'p2 cc']\nc = [\"p1 f\", \"\"]\n",
        "a = [0.25, 0.50, inf]\nb = []\nt = 12:30:00\n",
        "a = 1 # one\n[b]\n'c d'.e = {f = [\n'''x''',\n]}\n",
        "a = 1\na = 2\n",
    ]
    return [text.encode() for text in texts]


def slowly(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError):
        return None


def check(data: bytes) -> None:
    text = text_of(data)
    fields = attempt(sh.RecordError, toml.read, text)
    if fields is None and sum(map(text.count, ".[{")) > toml.MOST_DEPTH:
        return  # it may be too deep
    # Unlike ==, repr tells True from 1 and 0.5 from 0.50, and finds NaN the same as itself.
    assert repr(fields) == repr(slowly(text))
    if fields is not None and (written := attempt(sh.RecordError, toml.write, fields)):
        assert repr(slowly(written)) == repr(fields)

"""A file of hand histories: how it is cut into hands, and their fields.

What must hold: hands are cut where `tomllib` cuts them; a replay makes no chips, and can be written
and replayed again.
"""

import re
from random import Random

import showhand as sh
from showhand import phh

from . import phh_actions, toml
from .oracles import attempt, text_of

WORDS = (*toml.WORDS, "\n[1]\n", "\n[1._notes]\n", "variant", "finishing_stacks", "\ufeff")

_HAND = """variant = "NT"
antes = [0, 0]
blinds_or_straddles = [0.25, 0.50]
min_bet = 0.50
starting_stacks = [50, inf]
actions = ["d dh p1 ????", "d dh p2 AsKs", "p2 cbr 1.50", "p1 f"]
"""
_EXTRAS = """finishing_stacks = [49.50, inf]
players = ['ann', 'bo']
hand = 7
time = 12:30:00
ante_trimming_status = true
_note = '''
[2]
'''
"""
_ODD_LINES = (
    "[1]",
    "[2]",
    "[[1]]",
    "[1.a]",
    "[[1._a]]",
    " [ '1' ] # x",
    "[_a]",
    "[a]",
    "# [1]",
    "]",
)
_ODD_VALUES = (
    *("0", "1", "-1", "-0.0", "0.001", "1e-12", "1e-13", "1e14", "1e15", "1e999999", "inf", "nan"),
    *("-inf", "0x" + "f" * 4000, "true", "''", "[]", "[[]]", "{}", "1, 1", "1979-05-27", "'FR'"),
)


def seeds() -> list[bytes]:
    inline = ", ".join(_HAND.splitlines())
    texts = [_HAND, _HAND + _EXTRAS, f"# two\n[1]\n{_HAND}\n['a b']\n{_HAND}{_EXTRAS}"]
    texts += [f"[1]\n{_HAND}[1._notes]\na = [\n[1],\n]\n[2]\nb = [\n", f"1 = {{{inline}}}\n"]
    texts += [phh.dumps(phh_actions.played(name)) for name in ("razz", "badugi")]
    return [text.encode() for text in texts]


def mutate(data: bytes, rng: Random) -> bytes:
    """Changes whole lines and values, which keeps most of the TOML valid."""
    lines = data.split(b"\n")
    at, other = rng.randrange(len(lines)), rng.choice(lines)
    key, _, value = lines[at].partition(b" = ")
    odd = rng.choice(_ODD_VALUES).encode()
    match rng.randrange(6):
        case 0:
            del lines[at]
        case 1:
            lines.insert(at, other)
        case 2:
            lines.insert(at, rng.choice(_ODD_LINES).encode())
        case 3:
            lines[at] = key + b" = " + odd
        case _ if numbers := list(re.finditer(rb"[0-9.]+|inf", value)):
            start, end = rng.choice(numbers).span()
            lines[at] = key + b" = " + value[:start] + odd + value[end:]
    return b"\n".join(lines)


def check(data: bytes) -> None:
    text = text_of(data)
    hands = attempt(sh.RecordError, phh.loads, text)
    if not hands:
        return
    for hand in hands:
        repr(hand)
        phh_actions.check_replay(hand)
    sound = [hand for hand in hands if hand.error is None]
    whole = toml.slowly(text.removeprefix("\ufeff"))
    if whole is not None and len(sound) == len(hands):
        for hand in reversed(hands):  # the first may have no header, and is then what is left
            assert repr(hand.fields) == repr(whole if hand.name is None else whole.pop(hand.name))
    if sound and (written := attempt(sh.RecordError, phh.dumps, sound)):
        assert [repr(hand.fields) for hand in phh.loads(written)] == [
            repr(hand.fields) for hand in sound
        ]

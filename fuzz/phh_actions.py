"""The actions of a hand history: a line that names the game, and then one for each action.

What must hold: hands are cut where `tomllib` cuts them; a replay makes no chips, and can be written
and replayed again.
"""

from functools import cache
from random import Random

import showhand as sh
from showhand import phh
from showhand.histories.phh.fields import VARIANTS

from .oracles import attempt, check_reloads, text_of

WORDS = (
    *("d dh ", "d db ", "p1", "p2", "p3", " cbr ", " cc", " f", " pb", " sd", " sm", " -", "??"),
    *("A?", "1e2", ".5", "0.001", " # x"),
)

_GAMES = {name: limit for name, limit, _ in VARIANTS.values()}


@cache
def played(name: str, seed: int = 0) -> phh.History:
    """A hand in which nobody folds, and the short stack is often all in."""
    table = sh.Table(sh.game(name, limit=_GAMES[name], stacks=[200, 60, 12]), sh.Rng(seed))
    rng = sh.Rng(seed)
    while table.to_act:
        action = table.legal(table.to_act[0]).sample(rng)
        table.act(table.to_act[0], "call" if action.kind == "fold" else action)
    return phh.History.from_table(table)


def seeds() -> list[bytes]:
    return [
        "\n".join([name, *played(name, seed).fields["actions"]]).encode()
        for name in _GAMES
        for seed in (0, 1)
    ]


def mutate(data: bytes, rng: Random) -> bytes:
    name, *lines = data.split(b"\n")
    at = rng.randrange(len(lines) + 1)
    line = rng.choice(lines or [b""])
    player = b"p%d " % rng.randint(1, 3)
    cards = b"".join(rng.choice([b"??", word[:2]]) for word in line.split()[-1:] * rng.randrange(6))
    match rng.randrange(7):
        case 0:
            del lines[at : at + rng.choice([1, len(lines)])]
        case 1 if lines:
            lines.remove(line)
            lines.insert(at, line)
        case 2 | 3 if lines:  # some of a line's cards become unknown
            start, _, word = line.rpartition(b" ")
            pairs = [word[i : i + 2] for i in range(0, len(word), 2)]
            odds = rng.choice([0.3, 1])
            hidden = b"".join(b"??" if rng.random() < odds else pair for pair in pairs)
            lines[lines.index(line)] = start + b" " + hidden
        case _:
            moves = [b"f", b"cc", b"pb", b"sm", b"sm -", b"sm " + cards, b"sd", b"sd " + cards]
            moves += [b"cbr %d" % rng.choice([1, 2, 4, 12, 60, 200]), b"cbr 4.5"]
            lines[at : at + rng.randrange(2)] = [player + rng.choice(moves)]
    return b"\n".join([name, *lines])


def check(data: bytes) -> None:
    name, *actions = text_of(data).split("\n")
    if name in _GAMES:
        fields = played(name).fields | {"actions": actions}
        fields.pop("finishing_stacks", None)
        if hand := attempt(sh.RecordError, phh.History, fields):
            assert hand.fields == fields
            check_replay(hand)


def check_replay(hand: phh.History) -> None:
    table = attempt(sh.RecordError, hand.replay)
    if table is None:
        return
    check_reloads(table)
    attempt(sh.RecordError, hand.verify)
    hand.events()
    assert min(hand.finishing_stacks()) >= 0
    if table.payoffs is not None:
        assert sum(table.payoffs) == 0
        if again := attempt(sh.RecordError, phh.History.from_table, table):
            assert again.replay().payoffs == table.payoffs

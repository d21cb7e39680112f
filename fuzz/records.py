"""A table's saved record.

What must hold: what loads can be played on and saved again, and makes no chips.
"""

import showhand as sh

from . import json_lines
from .oracles import attempt, check_reloads, play_out, text_of

WORDS = (*json_lines.WORDS, '"key"', '"stacked"', '"fair"', '"deal"', '"end"', '"check"', "??")
mutate = json_lines.mutate


def seeds() -> list[bytes]:
    tables = [sh.Table(name, sh.Rng(0)) for name in sh.game_names()]
    tables += [sh.Table("holdem", fair=sh.FairDeal("5" * 64))]
    tables += [sh.Table(sh.game("single_draw", recorded=True), sh.Rng(0), deck="As Ks")]
    found = []
    for table in tables:
        rng = sh.Rng(1)
        for _ in range(10):
            if table.to_act:
                table.act(table.to_act[0], table.legal(table.to_act[0]).sample(rng))
        header, *body = json_lines.unsealed(table.dumps())
        found.append(json_lines.write([header, *body]))
        if header.pop("key", None):  # without it the table is manual, and takes any cards
            found.append(json_lines.write([header, *body]))
    return found


def check(data: bytes) -> None:
    for text in (text_of(data), json_lines.sealed(json_lines.read(data))):
        if table := attempt(sh.RecordError, sh.Table.loads, text):
            play_out(table)
            check_reloads(table)
            table.export(0)

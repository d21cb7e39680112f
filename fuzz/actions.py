"""A game's options, and then a line for each action: a text, JSON, or a number for a legal one.

What must hold: `in legal` agrees with `act`; a refusal changes nothing.
"""

import showhand as sh
from showhand.engine.actions import read_action

from . import json_lines
from .oracles import attempt, check_reloads, play_out, snapshot

WORDS = (*json_lines.WORDS, "raise", "to ", "all in", "all-in", "fold", "As", "??", "＋６", "²")
mutate = json_lines.mutate


def seeds() -> list[bytes]:
    found = []
    for name in sh.game_names():
        game, rng = sh.game(name), sh.Rng(0)
        table, lines = sh.Table(game, sh.Rng(0)), [{"game": name, "options": game.options}]
        while table.to_act and len(lines) < 12:
            action = table.legal(table.to_act[0]).sample(rng)
            table.act(table.to_act[0], action)
            lines.append(str(action) if len(lines) % 2 else action.to_json())
        found.append(json_lines.write([*lines, 1, "Raise to 6", '{"type": "fold"}', 2]))
    return found


def check(data: bytes) -> None:
    header, *lines = json_lines.read(data)
    game = attempt(
        (sh.ShowhandError, TypeError),
        lambda: sh.game(dict.get(header, "game"), **dict.get(header, "options", {})),
    )
    if game is None:
        return
    assert sh.game(game.name, **game.options) == game
    table = sh.Table(game, sh.Rng(0))
    for given in lines:
        seat = (*table.to_act, 0)[0]
        if type(given) is int and table.to_act:
            table.act(seat, table.legal(seat).sample(sh.Rng(str(given))))
        elif isinstance(given, str | dict):
            _offer(table, seat, given)
    play_out(table)
    check_reloads(table)


def _offer(table: sh.Table, seat: int, given: str | dict[str, object]) -> None:
    if action := attempt(sh.IllegalAction, read_action, given):
        assert read_action(action.to_json()) == action
    legal = table.legal(seat)
    if given in legal:
        accepted = legal.accept(given)
        assert legal.accept(str(accepted)) == legal.accept(accepted.to_json()) == accepted
        table.act(seat, given)
    else:
        before = snapshot(table)
        assert attempt(sh.IllegalAction, lambda: table.act(seat, given) or True) is None
        assert snapshot(table) == before

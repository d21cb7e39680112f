"""Records that must load, and come out the same, in every later version.

`golden/<game>.jsonl` is a record, and `golden/<game>.events.json` what it led to. To write them
for a new game: python tests/games/test_golden.py NAME
`<game>-<type>` is a further record, for a type of event that the first lacks. To write one:
python tests/games/test_golden.py NAME-TYPE ['{"option": value}']
"""

import json
import sys
from pathlib import Path

import pytest

import showhand as sh
from showhand.engine.schema import by_type
from showhand.games.poker.rules import OF_HISTORIES

GOLDEN = Path(__file__).parent / "golden"
NAMES = sorted({*sh.game_names(), *(path.stem for path in GOLDEN.glob("*.jsonl"))})
ADDED = {
    **dict.fromkeys(("blind_first", "look_any_time", "fold_any_time"), False),
    **dict.fromkeys(("doubling", "open_hand", "winner_bids_first"), False),
    **dict.fromkeys(("max_multiplier", "stacks", "balance"), None),
    **{"posts": [], "bidding": "points", "wild": 0},
}
"""What a record that lacks an option was played by, whatever that option's default becomes."""


def lines_of(record):
    return [json.loads(line) | {"check": None} for line in record.splitlines()]


def random_round(game, seed, name=""):
    """In a record named for it, the last seat forfeits as soon as it can, or can fold."""
    table, choices = sh.Table(game, sh.Rng(seed)), sh.Rng(seed, 1)
    while table.to_act:
        waits = name == "three_card_poker-forfeit" and table.view()["phase"] == "betting"
        if name.endswith("-forfeit") and not waits and table.can_forfeit(game.seats - 1):
            table.forfeit(game.seats - 1)
            continue
        seat = table.to_act[0]
        table.act(seat, table.legal(seat).sample(choices))
    return table


def story(table):
    """The spectator's events, and those that each seat alone was told, with their places."""
    public = table.events()
    private = [
        [seat, index, event]
        for seat in range(table.game.seats)
        for index, event in enumerate(table.events(seat))
        if event not in public
    ]
    return {"payoffs": list(table.payoffs), "public": public, "private": private}


def read(name):
    record = GOLDEN / f"{name}.jsonl"
    assert record.exists(), f"create it with: python tests/games/test_golden.py {name}"
    return record.read_text("utf-8"), json.loads(record.with_suffix(".events.json").read_bytes())


@pytest.mark.parametrize("name", NAMES)
def test_the_record_loads_to_the_same_payoffs_and_events(name):
    record, expected = read(name)
    table = sh.Table.loads(record)
    assert table.game.name == name.partition("-")[0]
    told = story(table)
    if table.game.name == "big_two":  # whose plays were stored without their strength
        assert all(e.pop("strength") >= 0 for e in told["public"] if e["type"] == "play")
    assert {"seed": expected["seed"], **told} == expected


@pytest.mark.parametrize("name", NAMES)
def test_the_same_seed_and_choices_give_the_same_record(name):
    record, expected = read(name)
    again = random_round(sh.Table.loads(record).game, expected["seed"], name).dumps()
    (header, *steps), (old_header, *old_steps) = lines_of(again), lines_of(record)
    options = {k: value for k, value in old_header["options"].items() if k not in OF_HISTORIES}
    added = {option: ADDED[option] for option in header["options"].keys() - options.keys()}
    assert (header, steps) == (old_header | {"options": options | added}, old_steps)


@pytest.mark.parametrize("name", ["holdem", "doudizhu", "bridge-rubber"])
def test_a_record_that_lacks_an_option_can_be_appended_to(name):
    record, _ = read(name)
    header, deal, *_ = record.splitlines(keepends=True)
    table = sh.Table.loads(record)
    assert table.dumps() == record
    assert header + deal + table.dumps(since=1) == record


def types_in(events):
    return {event["type"] for event in events}


@pytest.mark.parametrize("name", sh.game_names())
def test_every_type_of_event_is_in_a_record(name):
    """Games of one class, such as the poker games, share their records."""
    stored = set()
    for other in NAMES:
        if type(sh.game(other.partition("-")[0])) is type(sh.game(name)):
            told = read(other)[1]
            stored |= types_in(told["public"] + [event for *_, event in told["private"]])
    assert stored == by_type(sh.engine.game_descriptor(name).events).keys()


def write(name, options="{}"):
    """Keeps the most varied of 200 random rounds, or the first with the type. It replaces none."""
    game, _, wanted = name.partition("-")
    game = sh.game(game, **json.loads(options))

    def variety(seed):
        events = random_round(game, seed).events()
        return len(types_in(events)), min(len(events), 50), -len(events)

    def fits(seed):
        return wanted in types_in(random_round(game, seed, name).events(0))

    seed = next(filter(fits, range(100_000))) if wanted else max(range(200), key=variety)
    table = random_round(game, seed, name)
    with (GOLDEN / f"{name}.jsonl").open("x", encoding="utf-8", newline="\n") as file:
        file.write(table.dumps())
    told = json.dumps({"seed": seed, **story(table)}).replace("}, {", "},\n{")
    (GOLDEN / f"{name}.events.json").write_text(told.replace("], [", "],\n[") + "\n", "utf-8")


if __name__ == "__main__":
    write(*sys.argv[1:])

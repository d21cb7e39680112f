import json
import re
import sys

import pytest

import showhand as sh

BOTS = """
def calls(view, legal):
    return "call" if "call" in legal else "check"

def chatty(view, legal):
    print("thinking")
    return calls(view, legal)

def fails(view, legal):
    if view["hand"][0][0] == view["hand"][1][0]:
        raise KeyError("a pair")
    return calls(view, legal)

nameless = lambda view, legal: "fold"
"""
HAND = """variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [50, 50]
players = ["north", "发财"]
actions = ["d dh p1 AsKs", "d dh p2 ????", "p2 cbr 6", "p1 f"]
"""


@pytest.fixture(autouse=True)
def mybots(tmp_path, monkeypatch):
    (tmp_path / "mybots.py").write_text(BOTS)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield
    sys.modules.pop("mybots", None)


@pytest.mark.parametrize("duplicate", [True, False])
def test_options_reach_the_library(cli, duplicate):
    line = "simulate holdem random random -o stacks=30,70 -o blinds=[2,4] --rounds 1e2 --seed 3"
    (found,) = cli(*line.split(), "--json", *["--no-duplicate"] * (not duplicate)).objects
    game = sh.game("holdem", stacks=[30, 70], blinds=[2, 4])
    expected = sh.sim.simulate(game, ["random"] * 2, 100, 3, duplicate=duplicate)
    assert tuple(player["mean"] for player in found["players"]) == expected.mean


def test_processes_and_printing_change_nothing(cli):
    line = ["simulate", "holdem", "random", "mybots:chatty", "--rounds=500", "--seed=1", "--json"]
    assert cli(*line).objects == cli(*line, "--processes=2").objects


def test_table_in_chinese(cli):
    run = cli("simulate", "zhajinhua", "random", "random", "--rounds=1", "--seed=5", "--lang=zh")
    assert run.lines[0] == "zhajinhua：2 局，种子 5"


def test_a_failure_is_one_line_that_reproduces(cli):
    line = ["simulate", "holdem", "random", "mybots:fails"]
    error = cli(*line).error
    again = cli(*line, *re.search(r"--seed \d+ --round \d+", error)[0].split())
    assert "KeyError: 'a pair'" in error
    assert (again.status, again.error) == (1, error)
    assert again.out.startswith("dealt: ")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("bridge random", "bridge"),
        ("holdem random clever", "clever"),
        ("holdem random nowhere:f", "No module named"),
        ("holdem random mybots:absent", "absent"),
        ("holdem random mybots:__name__", "not a function"),
        ("holdem random mybots:nameless --processes 2", "other processes"),
        ("holdem random random -o blinds", "one value"),
        ("holdem random random -o stacks=9,9,9", "3 seats"),
        ("holdem random random --round 3", "--seed"),
        ("holdem random random --rounds 0", "rounds must be"),
    ],
)
def test_bad_command_lines(cli, line, message):
    run = cli("simulate", *line.split())
    assert message in run.error
    assert run.status == 2


def test_stats_of_records_count_a_repeat_once(cli, tmp_path):
    hands = HAND, HAND.replace("cbr 6", "cbr 8"), HAND, HAND.replace(', "p1 f"', "")
    (tmp_path / "a.jsonl").write_text("".join(sh.phh.loads(h)[0].replay().dumps() for h in hands))
    (found,) = cli("stats", "a.jsonl", "a.jsonl", "--json").objects
    assert (found["rounds"], found["repeats"], found["unfinished"]) == (2, 4, 2)
    assert {p["player"]: p["raised"] for p in found["players"]} == {0: 0, 1: 2}
    row = cli("stats", "a.jsonl").lines[-1]
    assert row.split() == ["seat", "1", "2", "100.0%", "100.0%", "0.0%", "0.0%", "100.0%"]
    (tmp_path / "a.phh").write_text(HAND, "utf-16")
    for more in ("a.phh", "--csv"):
        assert "a.jsonl has saved records" in cli("stats", "a.jsonl", more).error
    (found,) = cli("stats", "a.phh", "--json").objects
    assert {p["player"]: p["vpip"] for p in found["players"]} == {"north": 0, "发财": 1}


def test_stats_names_a_bad_round(cli, tmp_path):
    record = sh.phh.loads(HAND)[0].replay().dumps()
    (tmp_path / "a.jsonl").write_text(record + record.replace("raise 6", "raise 99"))
    (tmp_path / "empty").touch()
    run = cli("stats", "a.jsonl")
    assert (run.status, "a.jsonl: the record from line 6" in run.err) == (1, True)
    assert json.loads(cli("stats", "a.jsonl", "--skip-bad", "--json").out)["bad"] == 1
    assert "no hand" in cli("stats", "empty").error


def test_an_option_may_hold_a_hyphen(cli):
    assert cli(
        "simulate", "blackjack", "random", "-o", "double-on=9-11", "--rounds", "2", "--json"
    ).objects


def test_teams_and_roles_are_printed(cli):
    line = ["simulate", "bridge", *["sensible", "random"] * 2, "--rounds=8", "--seed=1"]
    expected = sh.sim.simulate("bridge", line[2:6], 8, 1)
    (found,) = cli(*line, "--json").objects
    assert [(t["bots"], t["mean"]) for t in found["teams"]] == [
        ([0, 2], expected.mean[0]),
        ([1, 3], expected.mean[1]),
    ]
    assert found["roles"]["defender"]["win_rate"] == expected.roles["defender"].win_rate
    assert found["players"][1]["roles"].keys() == expected.bot_roles[1].keys()
    shown = cli(*line, "--lang=zh").out
    assert all(text in shown for text in ("0 sensible + 2 sensible", "防守方: 0 sensible"))
    (once,) = cli("simulate", "niuniu", "random", "random", "--rounds=1", "--json").objects
    assert once["roles"]["banker"]["interval"] is None


@pytest.mark.parametrize(("option", "board"), [("dummy=true", 3), ("board=1", 1), ("board=7", 7)])
def test_boards_vary_unless_one_is_named(cli, option, board):
    line = ["simulate", "bridge", *["random"] * 4, "-o", option, "--seed=1", "--round=9", "--json"]
    assert sh.Table.loads(cli(*line).objects[0]["record"]).game.board == board

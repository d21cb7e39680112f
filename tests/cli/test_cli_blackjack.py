import os
import shlex
import sys
from dataclasses import asdict
from pathlib import Path

import pytest

import showhand as sh

bj = sh.blackjack
ONE_DECK = bj.Rules(decks=1)
COMMANDS = ["edge", "chart", "advise 88 6", "simulate --rounds 100"]


@pytest.fixture
def run(cli):
    return lambda line: cli("blackjack", *shlex.split(line))


def words(result):
    return [" ".join(line.split()) for line in result.lines]


def test_no_command_lists_them(run):
    assert {"edge", "chart", "advise", "simulate"} <= set(run("").out.split())


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_every_rule(run, command):
    line = "--decks 1 --h17 --no-das --max-hands 3 --surrender --pays 6:5 --double-on 9-11"
    (found,) = run(f"{command} {line} --resplit-aces --hit-split-aces --json").objects
    assert found["rules"] == asdict(
        bj.Rules(
            1,
            hit_soft_17=True,
            double_after_split=False,
            max_hands=3,
            surrender=True,
            blackjack_pays=1.2,
            double_on="9-11",
            resplit_aces=True,
            hit_split_aces=True,
        )
    )
    assert run(f"{command} --json").objects[0]["rules"] == asdict(bj.Rules())
    assert run(f"{command} --decks 1 --no-peek --lang zh-TW").lines[0].count("莊家無暗牌") == 1


@pytest.mark.parametrize("text", ["6:5", "6/5", "6 to 5", "1.2", "12:10", "６：５"])
def test_payouts(run, text):
    assert run(f"advise AK 5 --pays '{text}' --json").objects[0]["values"] == {"stand": 1.2}


def test_edge(run):
    assert words(run("edge"))[-2:] == ["Player's return -0.4029%", "House edge +0.4029%"]


def test_a_shoe_and_removed_cards_agree(run):
    shoe = [4, 4, 4, 4, 2, 4, 4, 4, 4, 15]
    for line in (
        "--decks 1 --remove '5 5' --remove Kd",
        "--shoe 4,4,4,4,2,4,4,4,4,15",
        "--shoe 'A=4 2=4 3=4 4=4 5: 3, 6=4 7=4 8=4 9=4 10=12 k=3' --seen ５",
    ):
        (found,) = run(f"edge {line} --json").objects
        assert list(found["shoe"].values()) == shoe
        assert found["expected_return"] == bj.expected_return(shoe=shoe)
    assert "49 cards left: A=4 2=4 3=4 4=4 5=2" in run(f"edge {line}").out


def test_effects_of_removal(run):
    effects = bj.effects_of_removal(shoe={"A": 4, "6": 9, "10": 20})
    line = "edge --shoe A=4,6=9,10=20 --effects"
    assert run(f"{line} --json").objects[0]["effects_of_removal"] == effects
    shown = [row.split()[:2] for row in run(line).lines[-3:]]
    assert shown == [[name, f"{x:+.4%}"] for name, x in effects.items()]


def test_the_chart(run):
    lines = words(run("chart --surrender"))
    assert "hard 16 S S S S S H H Rh Rh Rh" in lines
    assert "pair 9 P P P P P S P P S S" in lines
    assert lines[-1] == "Rh surrender, or else hit"
    assert "surrender" not in run("chart").out
    assert run("chart --json").objects[0]["chart"]["soft 18"]["3"] == "Ds"


def test_the_chart_in_colour(run, monkeypatch):
    plain = run("chart").out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b" not in plain
    assert "\x1b[30;106m P  \x1b[0m split" in run("chart").out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_exported_chart_is_edited_and_played(run, encoding):
    assert run("chart --decks 1 --output c.csv").lines == []
    text = Path("c.csv").read_text()
    assert text == run("chart --decks 1 --csv").out == bj.basic_strategy(ONE_DECK).dumps()
    text = text.replace("pair 10,S", "pair 10,H")
    Path("c.csv").write_text(text.replace(",", "\t"), encoding)
    chart, line = bj.Strategy.loads(text), "--decks 1 --strategy c.csv --json"
    (exact,) = run(f"edge {line}").objects
    assert exact["expected_return"] == bj.expected_return(ONE_DECK, strategy=chart) < 0
    (played,) = run(f"simulate {line} --rounds 1e4 --seed 1").objects
    assert played["mean"] == bj.simulate(ONE_DECK, 10**4, 1, strategy=chart).mean


def test_a_bad_chart_is_named_with_its_place(run):
    Path("c.csv").write_text(bj.basic_strategy().dumps().replace("hard 5,H", "hard 5,\x1b[2J"))
    result = run("simulate --strategy c.csv")
    assert "c.csv: line 3: hard 5 against 2 is '\\x1b[2J'" in result.error
    assert result.status == 1


def test_a_refused_export_keeps_the_old_file(run):
    Path("c.csv").write_text("mine")
    assert "--decks" in run("chart --decks 9 --output c.csv").error
    assert (os.listdir(), Path("c.csv").read_text()) == (["c.csv"], "mine")


def test_advice(run):
    lines = words(run("advise '6s 5' A --decks 1"))
    assert "6 5 (hard 11) against A: double" in lines
    published = [["double", "+0.240259"], ["hit", "+0.172946"], ["stand", "-0.634013"]]
    assert [line.split()[:2] for line in lines[-3:]] == published


def test_seen_cards_change_the_advice(run):
    assert run("advise T6 K --decks 1 --json").objects[0]["best"] == "hit"
    (found,) = run("advise T6 K --decks 1 --seen '5 5 4 4' --json").objects
    assert (found["best"], found["total"], found["soft"]) == ("stand", 16, False)
    assert found["values"] == bj.action_values("T6", "K", shoe=[4, 4, 4, 2, 2, 3, 4, 4, 4, 14])


def test_advice_after_a_split(run):
    (found,) = run("advise 83 6 --after-split --no-das --json").objects
    rules = bj.Rules(double_after_split=False)
    assert found["values"] == bj.action_values("8 3", "6", rules, after_split=True)


@pytest.mark.parametrize(
    "count", ["Hi-Lo", "-1,1,1,1,1,1,0,0,0,-1", "A=-1,2=1,3=1,4=1,5=1,6=+1,T=-1"]
)
def test_a_simulation_is_that_of_the_library(run, count):
    options = {"penetration": 0.5, "count": "hi-lo", "ramp": {-20: 0, 2: 4}, "insure_from": 3}
    played = bj.simulate(bj.Rules(), 10**5, 7, **options)
    line = f"simulate --rounds 100,000 --seed 7 --threads 2 --penetration 50% --count {count}"
    line += " --ramp -20=0,+2:4 --insure-from 3"
    (found,) = run(f"{line} --json").objects
    assert (found["mean"], found["mean_bet"]) == (played.mean, played.mean_bet)
    at = played.by_count[2]
    assert found["by_count"]["2"] == asdict(at)
    (row,) = (row.split() for row in run(line).lines if row.startswith("+2 "))
    assert (row[1], row[3], row[4]) == (f"{at.rounds:,}", "4", f"{at.mean:+.2%}")


def test_one_round_and_no_bets(run):
    line = "simulate --rounds 1 --count hi-lo --ramp -20=0"
    (found,) = run(f"{line} --json").objects
    assert found["std_error"] is found["by_count"]["0"]["std_error"] is None
    assert "Std error -" in words(run(line))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("edge --decks 9", "--decks must be from 1 to 8, not 9"),
        ("edge --pays 6:0", "'6:0'"),
        ("edge --pays 5:6", "--pays must be from 1 to 3"),
        ("edge --double-on 9", "--double-on"),
        ("edge --surrender --no-peek", "--surrender contradicts --no-peek"),
        ("edge --resplit-aces --max-hands 2", "--resplit-aces contradicts --max-hands 2"),
        ("edge --shoe 1,2,3", "--shoe must have 10 numbers"),
        ("edge --shoe ''", "--shoe must have 10 numbers"),
        ("edge --shoe A=1,A=2", "'A' is given twice"),
        ("edge --shoe A=1,5", "--shoe takes a list"),
        ("edge --shoe X=1", "--shoe: 'X'"),
        ("edge --shoe A=1.5", "'1.5' is not a whole number"),
        ("edge --shoe A=-1", "not -1"),
        ("edge --shoe A=2", "too small"),
        ("edge --decks 1 --remove 55555", "has 4 of value 5, too few to take out 5"),
        ("edge --strategy none.csv", "none.csv"),
        ("edge --encoding big5", "needs --strategy"),
        ("chart --json --csv", "contradicts"),
        ("chart --output no/c.csv", "no/c.csv"),
        ("chart --output ''", "--output is empty"),
        ("advise 'A X' 5", "HAND: 'X' at character 3 of 'A X' is not a card"),
        ("advise 'As 大王' 5", "HAND: joker X2 at index 1"),
        ("advise 16 5", "HAND: '16'"),
        ("advise 8 5", "two cards or more"),
        ("advise KQ5 5", "bust"),
        ("advise KQ 56", "UP: the dealer shows one card"),
        ("advise KQ", "UP"),
        ("advise AA A --decks 1 --seen AA", "has 4 of value A, too few to take out 5"),
        ("advise 83 5 --after-split --max-hands 1", "contradicts"),
        ("simulate --rounds 0", "rounds"),
        ("simulate --rounds many", "'many'"),
        ("simulate --penetration 75", "0% to 95%, not '75'"),
        ("simulate --count zen", "'zen'"),
        ("simulate --count A=0", "no tag"),
        ("simulate --ramp 2=4", "--ramp needs --count"),
        ("simulate --insure-from 0", "--insure-from needs --count"),
        ("simulate --count hi-lo --ramp 1,2,4", "such as 2=4,4=8"),
        ("simulate --count hi-lo --ramp 2=4,+2=8", "2 is given twice"),
        ("simulate --count hi-lo --ramp 30=4", "not 30"),
    ],
)
def test_bad_input(run, line, message):
    result = run(line)
    assert message in result.error
    assert result.out == ""

import math
from dataclasses import replace

import pytest

import showhand as sh
from showhand.cli.options import read_count
from showhand.cli.render.bars import percent
from showhand.cli.render.output import Printer
from showhand.cli.render.tallies import Tallies


def test_exact_counts(cli):
    (found,) = cli("frequencies", "-r", "hong-kong", "--json").objects
    assert (found["total"], found["exact"]["full_house"]) == (math.comb(28, 5), 1008)
    assert "observed" not in found


def test_dealt_counts_are_those_of_the_library(cli):
    args = ("-n", "2", "-b", "3", "-p", "4", "--rounds", "2e4", "--seed", "7", "--threads", "2")
    (found,) = cli("frequencies", *args, "--json").objects
    study = sh.frequencies(cards=2, board=3, players=4, rounds=20_000, seed=7)
    assert found["observed"] == {kind.name.lower(): n for kind, n in study.observed.items()}
    assert (found["hands"], found["p_value"]) == (80_000, study.p_value)
    run = cli("frequencies", *args)
    assert f"p = {study.p_value:.3g}" in run.out
    assert "only the first player's" in run.out
    assert run.err == ""


def test_rare_categories_stay_readable(cli):
    rows = {line.split("  ")[0]: line.split() for line in cli("frequencies").lines}
    assert rows["royal flush"][2:5] == ["4", "0.000154%", "649,740"]
    bars = [len(rows[name][-1]) for name in ("royal flush", "straight flush", "flush", "pair")]
    assert bars == sorted(set(bars))


@pytest.mark.parametrize(
    ("p", "words"), [(0.43, "at least this far in 43% of runs"), (0.002, "under 1% of runs")]
)
def test_the_sentence_for_a_p_value(capsys, p, words):
    Tallies(Printer("en"), replace(sh.frequencies("badugi", rounds=999), p_value=p)).show()
    assert words in capsys.readouterr().out


def test_too_few_hands(cli):
    assert "Too few hands" in cli("frequencies", "--rounds", "1").out


@pytest.mark.parametrize("text", ["1200000", "1,200,000", "1_200_000", "1.2e6", "12E+5", "１２e５"])
def test_counts(text):
    assert read_count("--rounds", text) == 1_200_000


def test_percentages():
    assert [*map(percent, (0, 1, 0.42257, 0.0211285, 1 / 72193))] == [
        *("0%", "100.00%", "42.26%", "2.11%", "0.00139%")
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        *((f"--rounds {n}", f"'{n}'") for n in ("1,5", "1.000", "1.25e1", "-1", "1e999", "nan")),
        ("--rounds 1e14", "rounds"),
        ("--rounds 10 --players 11", "11"),
        ("--cards 9", "9"),
        ("--board AsKd", "--board"),
        ("--seed 1", "--seed needs --rounds"),
        ("--players 5", "--players needs --rounds"),
    ],
)
def test_errors(cli, line, words):
    run = cli("frequencies", *line.split())
    assert words in run.error
    assert (run.status, run.out) == (2, "")

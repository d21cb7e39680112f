import re

import pytest

import showhand as sh
from showhand.cli.render import grids
from showhand.odds.ranges.hands import StartingHand


def answer(cli, *args):
    (found,) = cli("equity", *args, "--json").objects
    return found


def grid_rows(run):
    return {line[0]: line.split()[1:] for line in run.lines if re.match("[AKQJT2-9] .*[.] ", line)}


@pytest.mark.parametrize(
    ("line", "share"),
    [
        ("AhKh QsQd", 0.462145),
        ("QQ+,AKs TT-88,AQs --board 2c7d9h", 0.66382),
        ("AhAd KK,QQ:0.1 -b Kd7c2s3h9d", 1 / 6),
        ("AhKhQd2c QsJd9s8c --game Omaha", 0.541717),
        ("AAKK QQQQ,JT98:0 -g omaha -b 2c2d7h8s4c", 1),
        ("KKKK AAAA:0.25,QQQQ -g omaha -b 2c2d7h8s4c", 0.8),
        ("AhAd KhKd -b 2c7d9h3s --dead Ks", 42 / 43),
        ("Ah2c3d KhQcJd -g zhajinhua", 0),
        ("Ah2c3d KhQcJd -g zhajinhua -o a23=highest", 1),
    ],
)
def test_known_answers(cli, line, share):
    found = answer(cli, *line.split())
    assert found["players"][0]["equity"] == pytest.approx(share, abs=5e-6)
    assert (found["exact"], found["samples"]) == (True, 0)


def test_the_table(cli):
    run = cli("equity", "[b]\x1b=AhAd", "KhKd", "-b", "2c7d9h3s")  # two outs in 44
    assert run.lines[4].split()[:6] == ["[b]\\x1b", "Ah", "Ad", "95.45%", "95.45%", "0%"]
    assert run.lines[4].count("#") > 10 * run.lines[5].count("#") > 0
    assert run.lines[-1].startswith("Exact")
    assert "精確" in cli("equity", "AhAd", "KhKd", "--lang", "zh-TW").out


def test_sampling_is_that_of_the_library(cli):
    args = ("Ah ??", "random", "-m", "sample", "--std-error", "0.5%", "--seed", "7")
    expected = sh.equity(["Ah", "random"], method="sample", std_error=0.005, seed=7)
    found = answer(cli, *args, "--threads", "2")
    assert [player["equity"] for player in found["players"]] == list(expected.equity)
    run = cli("equity", *args)
    assert f"Not exact: {expected.samples:,} deals" in run.out
    assert f"{100 * expected.std_error[0]:.2g}%" in run.lines[4]


def test_the_plain_grid(cli):
    args = ("AhAd", "KK,QQ:0.5,AhKh,T8o", "-b", "Kd7c2s3h9d")
    rows = grid_rows(cli("equity", *args))
    assert (rows["A"][1], rows["K"][1], rows["Q"][2]) == ("x*", "100", "0*")
    assert (rows["8"][4], rows["T"][6]) == ("0", ".")
    assert not grid_rows(cli("equity", *args, "--no-grid"))
    assert "grid" not in answer(cli, *args)["players"][1]
    grid = answer(cli, *args, "--grid")["players"][1]["grid"]
    assert grid == {"AKs": None, "KK": 1, "QQ": 0, "T8o": 0}


def test_a_random_hand_has_a_grid_on_request(cli):
    args = ("AhAd", "random", "-b", "Kd7c2s3h9d")
    assert not grid_rows(cli("equity", *args))
    assert len(answer(cli, *args, "--grid")["players"][1]["grid"]) == 169


def test_a_cell_is_the_weighted_mean():
    equities = {sh.parse("AhKh"): 0.9, sh.parse("AsKs"): 0.3}
    found = grids.cells(sh.Range("AhKh:0.5,AsKs,AdKd"), equities)
    assert found == {StartingHand(12, 11, "s"): (pytest.approx(0.5), False)}


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("AhAd AhKd", 1, "Ah: held by player 1 and by player 2"),
        ("AhAd btn=KdKc -b Kd2c3c", 1, "player 'btn' and by --board"),
        ("AhAd QQ+,AKx", 1, "player 2: 'AKx' at character 5"),
        ("AhAd KK --dead Zz", 1, "--dead"),
        ("AhAd KK -b 2c3c4c5c6c7c", 1, "--board: holdem has at most 5"),
        ("random random random random -m exact", 1, "would take"),
        ("AhAd", 2, "two players"),
        ("AhAd a=", 2, "empty"),
        ("a=AhAd a=KK", 2, "two players are named"),
        ("Ah Kh Qs Qd", 2, "write AhKh"),
        ("AhKh QQ+, AKs", 2, "comma"),
        ("AA KK -g bridge", 2, "--game"),
        ("AA KK -m guess", 2, "--method"),
        ("AA KK --std-error nan", 2, "--std-error"),
        ("AA KK --threads 999", 2, "threads"),
        ("AA KK -o decks=2", 2, "--option"),
        ("Ah Kh -g seven_card_stud -o partial=true", 2, "seven_card_stud"),
        ("Ah Kh -g razz --grid", 2, "--grid"),
        ("AA KK --output out.csv", 2, "--output"),
    ],
)
def test_errors(cli, line, status, words):
    run = cli("equity", *line.split())
    assert words in run.error
    assert (run.status, run.out) == (status, "")


def test_an_omaha_range_is_shown_as_it_was_typed(cli):
    run = cli("equity", "As***!K", "QQQQ", "-g", "omaha", "-b", "2c2d7h8s4c")
    assert [line.split()[1] for line in run.lines if line[:1].isdigit()] == ["As***!K", "QQQQ"]

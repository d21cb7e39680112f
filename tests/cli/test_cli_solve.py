import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import showhand as sh

# Nuts or air against a bluff-catcher, all-in for the pot
FLAGS = ["--oop", "AA,33", "--ip", "KK", "-b", "2c2d7h8sJc", "--pot", "100", "--stack", "100"]
POLAR = [*FLAGS, "--bets", "river.oop=allin", "--exploitability", "0.01%"]
TOML = """\
oop = "AA,33"
ip = "KK"
board = "2c 2d 7h 8s Jc"
pot = 100
stack = 100
exploitability = "0.01%"
bets.river.oop = "allin"
"""


def toml(text=TOML):
    Path("spot.toml").write_text(text, "utf-8")
    return "spot.toml"


def test_json_has_the_known_answer(cli):
    [found] = cli("solve", *POLAR, "--line", "b100", "--json").objects
    assert found["value"] == pytest.approx([75, 25], abs=0.1)
    assert (found["player"], found["pot"], found["stacks"]) == (1, 200, [0, 100])
    assert found["frequencies"] == pytest.approx({"f": 0.5, "c": 0.5}, abs=0.01)
    assert found["mean_equity"] == pytest.approx([2 / 3, 1 / 3], abs=0.01)
    assert [row["starting_hand"] for row in found["hands"]] == ["KK"] * 6


def test_the_grid_reads_without_colour(cli):
    lines = cli("solve", *POLAR, "--lock", "b100=AA,33:0.4", "--lock", "x").lines
    assert "oop to act:  x 30.0%  b = b100 70.0%" in lines
    rows = {line[0]: line.split()[1:] for line in lines if len(line.split()) == 14}
    assert (rows["A"][0], rows["3"][11], rows["K"][1]) == ("bbbbb", "xxxbb", ".")
    assert max(map(len, lines)) < 80
    assert "The betting is over." in cli("solve", *POLAR, "-l", "b100 f").lines


def test_flags_a_file_and_a_saved_solution_agree(cli):
    expected = cli("solve", *POLAR, "--json", "--save", "kept").objects
    assert cli("solve", toml("\ufeff" + TOML.replace("\n", "\r\n")), "--json").objects == expected
    assert cli("solve", "kept", "--json").objects == expected
    assert cli("solve", toml(), "--json", "--pot", "50").objects[0]["pot"] == 50


def test_locks_of_the_file_and_of_flags_add_up(cli):
    [found] = cli("solve", toml(TOML + 'locks.b100 = "f"'), "--json").objects
    assert found["value"] == pytest.approx([100, 0], abs=0.1)
    cli("solve", "spot.toml", "--lock", "x", "--save", "kept")
    assert set(sh.solver.load("kept").spot.locks) == {"", "b100"}


def test_narrower_sizes_overrule_wider(cli):
    sizes = ["river.ip=allin", "50%", "75%", "turn="]
    assert cli("solve", *FLAGS, *(f"--bets={size}" for size in sizes), "--save", "kept").lines
    bets = sh.solver.load("kept").spot.bets
    assert bets["river"] == {"oop": ("50%", "75%"), "ip": ("allin",)}
    assert bets["turn"] == {"oop": (), "ip": ()}


def test_figures_that_do_not_exist_are_null(cli):
    run = cli("solve", *POLAR, "--lock", "x", "-l", "b100", "--json", "--html", "page.html")
    assert "NaN" not in run.out
    assert run.objects[0]["mean_value"] == [None, None]


def test_giving_up_is_one_warning(cli, monkeypatch):
    monkeypatch.setitem(sh.solver.solution.USUAL_ITERATIONS, 32, 2)
    run = cli("solve", *FLAGS)
    assert run.lines
    assert run.err.startswith("showhand: warning: the solve stopped after 2 iterations")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (FLAGS[:6], "give a file, or --pot, --stack"),
        ([*FLAGS, "--bets", "rivr=50%"], "'rivr'"),
        ([*FLAGS, "--rake", "lots"], "'lots'"),
        ([*FLAGS, "--lock", "=AA"], "--lock takes a line"),
        ([*FLAGS, "--lock", "x", "--lock", "x=AA"], "twice"),
        ([*FLAGS, "--line", "b5"], "--line: at the start the actions are x, b66"),
        ([*FLAGS, "--line", "x x", "--html", "page"], "the betting is over"),
        ([*FLAGS, "--save", "a", "--html", "./a"], "is also --save"),
        ([*FLAGS, "--save", "a", "--html", "no/page"], "no/page"),
        ([*FLAGS, "--save", "no/a", "--html", "page"], "no/a"),
        ([*FLAGS, "--save", ""], "needs the name"),
    ],
)
def test_bad_flags_are_refused_before_solving(cli, monkeypatch, args, message):
    monkeypatch.setattr(sh.solver, "solve", None)
    assert message in cli("solve", *args).error
    assert not os.listdir()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TOML + "stak = 3", "'stak'"),
        (TOML + "rake = 5%", "line 8"),
        (TOML + "locks = 3", "locks must be a mapping"),
        (TOML.replace("pot = 100", "pot = 5.5"), "pot must be an integer"),
        ("[bets]\n" + TOML, "it needs oop, ip, board, pot, stack, above any [table]"),
        ("oop = " + "[" * 5000, "neither TOML nor"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_named(cli, text, message):
    error = cli("solve", toml(text)).error
    assert "spot.toml: " in error
    assert message in error


def test_a_saved_solution_is_not_changed_or_read_in_part(cli):
    assert cli("solve", *POLAR, "--save", "kept").lines
    assert "solved already" in cli("solve", "kept", "--pot", "5").error
    assert "is also FILE" in cli("solve", "kept", "--html", "kept").error
    Path("kept").write_bytes(Path("kept").read_bytes()[:-1])
    assert "damaged" in cli("solve", "kept").error


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_ctrl_c_stops_the_bar_and_leaves_the_old_file(tmp_path):
    (tmp_path / "kept").write_text("old")
    ranges = ["--oop", "random", "--ip", "random", "-b", "Td9d6h2c", "--threads", "1"]
    endless = ["--exploitability", "0", "--iterations", "10000000", "--save", "kept"]
    command = [sys.executable, "-m", "showhand", "solve", *FLAGS, *ranges, *endless]
    ours, theirs = os.openpty()
    settings = {"cwd": tmp_path, "stderr": theirs, "env": os.environ | {"TERM": "xterm"}}
    with subprocess.Popen(command, **settings) as process, open(ours, "rb", 0) as terminal:
        os.close(theirs)
        try:
            shown = b""
            while b"solving" not in shown:
                shown += terminal.read(100)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
        finally:
            process.kill()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]

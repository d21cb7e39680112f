from concurrent.futures import Executor

import pytest

import showhand as sh
from showhand.solver import Spot, report, reports, solve

SPOT = Spot("AA,QQ:0.5,76s", "KK,AQs", "Jh 8h 4h", 100, 100, bets={"flop": "allin"})
BOARDS = ["Td 9d 6h", "As 7c 2d", "Kc Kd 5c"]


class Idle(Executor):
    def submit(self, *_):
        raise AssertionError("work began")


def test_each_row_is_that_boards_solution():
    done = []
    columns = report(SPOT, BOARDS, ["", "b100"], weights=[3, 2, 1], progress=done.append).columns()
    assert (columns["board"], columns["weight"], done) == (BOARDS, [3, 2, 1], [1 / 3, 2 / 3, 1])
    for row, board in enumerate(BOARDS):
        solution = solve(SPOT.replace(board=board))
        equity = sh.equity([SPOT.oop, SPOT.ip], board, method="exact").equity
        assert (columns["oop_value"][row], columns["ip_value"][row]) == solution.value
        assert (columns["oop_equity"][row], columns["ip_equity"][row]) == pytest.approx(equity)
        assert columns["exploitability"][row] == solution.exploitability
        assert columns["x"][row] == solution.at().frequencies["x"]
        assert columns["b100 c"][row] == solution.at("b100").frequencies["c"]


def test_by_default_it_has_every_flop_that_can_come(monkeypatch):
    monkeypatch.setattr(reports, "_row", lambda *_: {})
    assert sum(report(SPOT).columns()["weight"]) == 22_100
    columns = report(SPOT.replace(oop="AA")).columns()
    assert (len(columns["board"]), sum(columns["weight"])) == (1754, 22_100 - 4)


def test_a_line_that_nobody_takes_has_no_frequency():
    columns = report(SPOT.lock("", "x"), BOARDS[:1], "b100", iterations=1).columns()
    assert columns["b100 c"] == [None]


@pytest.mark.parametrize(
    ("changes", "arguments", "message"),
    [
        ({}, {"boards": [*BOARDS, "As As 2c"]}, r"boards\[3\]: .*As"),
        ({}, {"boards": [*BOARDS, "As Ks 2c 3c"]}, r"boards\[3\]: As Ks 2c 3c must be 3 cards"),
        ({"oop": "AA"}, {"boards": [*BOARDS, "As Ah Ad"]}, r"boards\[3\], As Ah Ad: oop"),
        ({}, {"boards": BOARDS, "lines": "x x 2d"}, r"boards\[1\], .* cannot be 2d"),
        ({}, {"boards": BOARDS, "lines": "x x"}, "no decision"),
        ({}, {"boards": []}, "empty"),
        ({}, {"boards": BOARDS[0]}, "a list"),
        ({}, {"boards": BOARDS, "weights": [1, 2]}, "each of 3 boards"),
        ({}, {"boards": BOARDS, "weights": [1, 2, -1]}, r"weights\[2\]"),
        ({}, {"weights": [1]}, "need their boards"),
        ({}, {"exploitability": 5}, "exploitability"),
        ({"oop": "AsKs"}, {}, "tell suits apart"),
        ({"locks": {"": {"x": "AsAh"}}}, {}, "tell suits apart"),
        ({"board": "Jh 8h 4h 2c"}, {}, "not on a flop"),
    ],
)
def test_bad_input_is_refused_before_any_work(changes, arguments, message):
    with pytest.raises((sh.ShowhandError, TypeError), match=message):
        report(SPOT.replace(**changes), **arguments, executor=Idle())

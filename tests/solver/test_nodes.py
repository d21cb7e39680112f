import hashlib
import pickle
from pathlib import Path

import numpy as np
import pytest

import showhand as sh
from showhand.solver import Spot, load, solve

SPOT = Spot(
    "AA,QQ:0.5,AKs,76s", "KK,JJ,AQs:0.25,T9s", "Jh 8h 4h", 100, 200, bets="50%", raises="allin"
)
ORDER = sh.Range.order()


@pytest.fixture(scope="module")
def solution():
    return solve(SPOT, 0, iterations=20)


def place(hand):
    return ORDER.index(tuple(sorted(sh.parse(hand), reverse=True)))


def test_a_node_knows_where_it_is(solution):
    node = solution.at(" x  b50 c 2♠ ").at("b100")
    assert (node.line, node.player, node.actions) == ("x b50 c 2s b100", 1, ("f", "c", "b150"))
    assert (node.board, node.pot, node.stacks) == (sh.parse("Jh 8h 4h 2s"), 300, (50, 150))
    for line in "x x", "b50 f", "b50 b200 c":
        end = solution.at(line)
        assert (end.player, end.actions, end.frequencies, len(end.strategy)) == (None, (), {}, 0)


def test_ranges_are_the_products_of_the_strategies(solution):
    oop = SPOT.oop.weights() * solution.at().strategy[0] * solution.at("x b50").strategy[1]
    ip = SPOT.ip.weights() * solution.at("x").strategy[1]
    unblocked = [sh.parse("As")[0] not in hand for hand in ORDER]
    for found, expected in zip(solution.at("x b50 c As").ranges, (oop, ip), strict=True):
        assert found.weights() == pytest.approx(expected * unblocked, abs=1e-6)


def test_suits_that_are_alike_read_alike(solution):
    clubs, spades = solution.at("x x 7c x x Kd"), solution.at("x x 7s x x Kc")
    for a, b in ("AcKc", "AsKs"), ("7s6s", "7d6d"), ("QdQh", "QcQh"):
        assert clubs.strategy[:, place(a)].tolist() == spades.strategy[:, place(b)].tolist()
        assert clubs.values[:, place(a)] == pytest.approx(spades.values[:, place(b)])
    assert not clubs.strategy[:, place("7c6c")].any()
    assert np.isnan(clubs.values[:, place("7c6c")]).all()
    assert clubs.strategy[:, place("7s6s")].sum() == pytest.approx(1)


def test_the_roots_values_add_up_to_the_solutions(solution):
    root, (oop, ip) = solution.at(), solution.at().ranges
    deals = {a: w * sum(v for b, v in ip.items() if not set(a) & set(b)) for a, w in oop.items()}
    chips = {hand: root.strategy[:, place(hand)] @ root.values[:, place(hand)] for hand in deals}
    mean = sum(deals[hand] * chips[hand] for hand in deals) / sum(deals.values())
    assert mean == pytest.approx(solution.value[0], abs=1e-3)


@pytest.mark.parametrize("line", ["b50 b200", "x x 2d b50 b200", "x x 9s x x 3c b50 b200"])
def test_calling_all_in_is_worth_its_equity_and_a_fold_nothing(solution, line):
    node = solution.at(line)
    for hand in "AcAd", "AhKh", "7s6s":
        equity = sh.equity([hand, node.ranges[1]], node.board, method="exact").equity[0]
        assert node.equity[0, place(hand)] == pytest.approx(equity, abs=1e-5)
        assert node.values[:, place(hand)] == pytest.approx([0, 500 * equity - 150], abs=5e-3)
    equity = sh.equity([node.ranges[0], "KcKd"], node.board, method="exact").equity[1]
    assert node.equity[1, place("KcKd")] == pytest.approx(equity, abs=1e-5)


def test_a_node_that_nobody_reaches():
    spot = Spot("AA", "KK", "2c 2d 7h 8s Jc", 100, 100, bets="allin").lock("", "x")
    node = solve(spot).at("b100")
    assert not node.ranges[0]
    assert np.isnan(node.values).all()
    assert np.isnan(node.equity[1]).all()
    assert np.isnan(list(node.frequencies.values())).all()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("b51", "at the start the actions are x, b50, so 'b51' cannot follow"),
        ("x x x", "after 'x x' the turn comes, and 'x' is no card"),
        ("x x Jh", "after 'x x' the turn cannot be Jh, which is on the board"),
        ("b50 f x", "after 'b50 f' the hand is over"),
    ],
)
def test_a_wrong_line_is_named(solution, line, message):
    with pytest.raises(sh.ShowhandError, match=message):
        solution.at(line)


def same(a, b, line):
    figures = "iterations", "exploitability", "value", "best_response"
    assert [getattr(a, name) for name in figures] == [getattr(b, name) for name in figures]
    np.testing.assert_array_equal(a.at(line).strategy, b.at(line).strategy)
    np.testing.assert_array_equal(a.at(line).values, b.at(line).values)


@pytest.mark.parametrize("bits", [32, 16])
def test_a_solution_is_saved_and_pickled_whole(tmp_path, bits):
    spot = SPOT.replace(board="Jh 8h 4h 2c", bits=bits, rake=0.05, rake_cap=7)
    solution = solve(spot.lock("x x 3d", {"b50": "AA:0.333", "x": "AA:0.667"}), 0.02)
    solution.save(tmp_path / "spot")
    for again in load(tmp_path / "spot"), pickle.loads(pickle.dumps(solution)):
        for line in "x", "x x 3d", "x x 3s":
            same(solution, again, line)


def test_any_damage_is_refused(tmp_path):
    path = tmp_path / "spot"
    solve(Spot("AA,33", "KK", "2c 2d 7h 8s Jc", 100, 100, bets={"river": "allin"})).save(path)
    whole = path.read_bytes()
    flips = (whole[:i] + bytes([whole[i] ^ 1]) + whole[i + 1 :] for i in range(len(whole)))
    for damaged in *flips, *(whole[:i] for i in range(0, len(whole), 7)), whole + b"\n":
        path.write_bytes(damaged)
        with pytest.raises(sh.RecordError, match="spot"):
            load(path)
    newer = whole[:-32].replace(b'"version": 1', b'"version": 2')
    path.write_bytes(newer + hashlib.sha256(newer).digest())
    with pytest.raises(sh.RecordError, match="version 2; upgrade"):
        load(path)


def test_a_failed_save_leaves_the_old_file(solution, tmp_path, monkeypatch):
    (path := tmp_path / "spot").write_text("old")
    monkeypatch.setattr("os.fsync", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        solution.save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_the_stored_solution_of_version_1_still_reads():
    from showhand.reference.solver import Solver

    stored = load(Path(__file__).parent / "stored/solution-1.bin")
    reference = Solver(stored.spot)
    best = [reference.chips(lambda line: stored.at(line).strategy, p, True) for p in (0, 1)]
    assert best == pytest.approx(stored.best_response, abs=2e-3)

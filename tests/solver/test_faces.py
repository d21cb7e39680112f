"""A node as a lookup, a frame and a grid."""

from xml.etree import ElementTree

import numpy as np
import pytest

import showhand as sh
from showhand.solver import Spot, solve

TURN = Spot(
    "AA,QQ:0.5,AKs,76s", "KK,JJ,AQs:0.25,T9s", "Jh 8h 4h 2c", 100, 200, bets="50%", raises="allin"
)
# Aces and threes are the nuts and air against kings. All-in for the pot, half as much air bluffs.
POLAR = Spot("AA,33", "KK", "2c 2d 7h 8s Jc", 100, 100, bets={"river": {"oop": "allin"}})
LOCKED = Spot("AA,KK:0.4,JJ,22", "QQ", "2c 2d 2h 8s Jc", 100, 100, bets=[25, 50]).lock(
    "", {"x": "AA:0.2,KK", "b25": "AA:0.4", "b50": "rest"}
)


def cell(grid, row, column):
    ranks = "AKQJT98765432"
    return grid.splitlines()[1 + ranks.index(row)].split()[1 + ranks.index(column)]


def test_a_hand_is_looked_up_in_any_form():
    root = solve(POLAR, 1e-4).at()
    for hand in "As Ah", "AhAs", "A♠ A♥", sh.parse("As Ah"), "AA", sh.Range("AA"):
        play = root.hand(hand)
        assert (play.weight, play.equity) == pytest.approx((1, 1))
        assert play.strategy == pytest.approx({"x": 0, "b100": 1}, abs=0.01)
        assert play.values == pytest.approx({"x": 100, "b100": 150}, abs=1)
    assert root.hand("33").strategy["b100"] == pytest.approx(0.5, abs=0.01)
    both = root.hand("AA,33,44")
    assert (both.weight, both.equity) == pytest.approx((2 / 3, 0.5))
    assert root.at("b100").hand("KK").values["f"] == 0


def test_a_hand_that_never_comes_has_a_play_but_no_row():
    node = solve(TURN.lock("", {"x": "AA", "b50": "rest"})).at("x b50")
    assert node.hand("QQ").weight == 0
    assert sum(node.hand("QQ").strategy.values()) == pytest.approx(1)
    assert set(node.columns()["starting_hand"]) == {"AA"}


@pytest.mark.parametrize(
    ("hand", "message"),
    [
        ("KK", "'KK' is not in the range of oop"),
        ("2c 2d", "is blocked"),
        ("zz", "'zz'"),
        ([1, 2, 3], "2 cards"),
        ([1, 52], "joker"),
    ],
)
def test_a_wrong_hand_is_named(hand, message):
    with pytest.raises(sh.ShowhandError, match=message):
        solve(POLAR).at().hand(hand)


def test_the_frame_has_a_row_for_each_hand():
    node = solve(TURN, 0, 20).at("x b50")
    columns = node.columns()
    assert list(columns)[:4] == ["hand", "starting_hand", "weight", "equity"]
    assert sorted(map(sh.parse, columns["hand"])) == sorted(h for h, _ in node.ranges[0].items())
    for row in (dict(zip(columns, r, strict=True)) for r in zip(*columns.values(), strict=True)):
        at = sh.Range.order().index(sh.parse(row["hand"]))
        equity = sh.equity([row["hand"], node.ranges[1]], node.board, method="exact").equity[0]
        assert row["equity"] == pytest.approx(equity, abs=1e-5)
        assert row["weight"] == node.ranges[0].weight(row["hand"])
        assert [row[f"{a}_share"] for a in node.actions] == node.strategy[:, at].tolist()
        assert [row[f"{a}_value"] for a in node.actions] == node.values[:, at].tolist()
    for library in "pandas", "polars":
        assert pytest.importorskip(library).DataFrame(columns).shape == (len(node.ranges[0]), 10)


def test_the_means_of_nuts_or_air():
    root = solve(POLAR, 1e-4).at()
    assert root.mean_value == pytest.approx((75, 25), abs=0.1)
    assert root.mean_equity == pytest.approx((0.5, 0.5))
    bet = root.at("b100")
    assert bet.mean_value == pytest.approx((200, 0), abs=1)
    assert bet.mean_equity == pytest.approx((2 / 3, 1 / 3), abs=0.01)
    assert bet.at("f").mean_value == (200, 0)
    assert bet.at("c").mean_value == pytest.approx((200, 100), abs=2)


@pytest.mark.parametrize("rake", [{}, {"rake": 0.1}, {"rake": 0.1, "rake_cap": 15}])
def test_mean_values_add_up_to_the_solutions(rake):
    solution = solve(TURN.replace(**rake), 0, 20)
    root, paid = solution.at(), {"x": 0, "b50": 50}
    assert root.mean_value == pytest.approx(solution.value, abs=1e-3)
    onward = sum(f * (root.at(a).mean_value[0] - paid[a]) for a, f in root.frequencies.items())
    assert onward == pytest.approx(solution.value[0], abs=1e-3)


def test_the_text_splits_and_fills_each_cell():
    grid = solve(LOCKED).at().grid()
    assert [cell(grid, rank, rank) for rank in "AKQJ2"] == ["x1122", "xx", ".", "22222", "."]
    # Six aces, 2.4 kings and three jacks
    assert grid.splitlines()[-1] == "x 32%, 1 = b25 21%, 2 = b50 47%"
    assert max(map(len, grid.splitlines())) < 80


def test_a_rare_line_fills_its_grid():
    node = solve(POLAR.lock("", {"b100": "AA", "x": "rest"}).replace(oop="AA:0.001,33")).at()
    assert cell(node.grid(), "A", "A") == "b"
    rare = solve(TURN.lock("", {"x": "AA:0.001", "b50": "rest"})).at("x b50")
    assert len(cell(rare.grid(), "A", "A")) == 5


def test_the_picture_splits_and_fills_each_cell():
    picture = ElementTree.fromstring(solve(LOCKED).at()._repr_svg_())
    cells = {g[0].text.split(":")[0]: g for g in picture.findall("{*}g")}
    assert len(cells) == 169
    assert cells["AA"][0].text == "AA: x 20%, b25 40%, b50 40%"
    for name, weight, shares in ("AA", 1, [0.2, 0.4, 0.4]), ("KK", 0.4, [1, 0, 0]):
        whole, *parts = cells[name].findall("{*}rect")
        sizes = [
            [float(p.get(x)) / float(whole.get(x)) for p in parts] for x in ("width", "height")
        ]
        np.testing.assert_allclose(sizes, [shares, [weight] * 3], atol=1e-3)
        assert len({part.get("fill") for part in parts}) == 3


@pytest.mark.parametrize(("line", "why"), [("x x", "a card comes"), ("b50 f", "betting is over")])
def test_where_nobody_acts(line, why):
    node = solve(TURN, iterations=0).at(line)
    assert node._repr_svg_() is None
    for call in node.grid, node.columns, lambda: node.hand("AA"):
        with pytest.raises(sh.ShowhandError, match=why):
            call()


def test_a_node_that_nobody_reaches_still_shows():
    solution = solve(POLAR.replace(bets="allin", raises="allin").lock("", "x"))
    node = solution.at("b100")
    assert set(node.columns()["c_value"]) == {None}
    assert np.isnan([*node.mean_value, *node.mean_equity]).all()
    assert "nan" not in node.grid() + node._repr_svg_()


def test_a_lock_holds_on_another_board_and_for_a_wider_range():
    moved = TURN.lock("", "b50").replace(board="Kd 9s 3c 3d", oop="JJ,88,44,AA")
    assert solve(moved).at().frequencies == {"x": 0, "b50": 1}


def test_a_spots_sizes_and_locks_cannot_be_changed():
    for mapping in TURN.bets, TURN.raises["turn"], LOCKED.locks:
        with pytest.raises(TypeError):
            mapping["oop"] = ()

"""Ranges as arrays and mappings, and their operators."""

import copy
import pickle
from itertools import combinations

import numpy as np
import pytest

import showhand as sh

PAIRS = list(combinations(range(52), 2))


def index(a, b):
    return b * (b - 1) // 2 + a


def some_weights(seed):
    rng = np.random.default_rng(seed)
    return rng.random(1326) * (rng.random(1326) < 0.6)


def test_the_order():
    hands = sh.Range("22+,AKs:0.5,7h2c:0.25")
    weights, order = hands.weights(), sh.Range.order()
    assert (weights.shape, weights.dtype, len(order)) == ((1326,), np.float64, 1326)
    for a, b in PAIRS:
        assert order[index(a, b)] == (b, a)
        assert weights[index(a, b)] == hands.weight([a, b])


def test_every_form_gives_the_same_range():
    weights = some_weights(1)
    hands = sh.Range(weights)
    assert all(hands.weight(pair) == weights[index(*pair)] for pair in PAIRS)
    assert len(hands) == np.count_nonzero(weights)
    for form in (
        *(weights.tolist(), tuple(weights), weights.astype(">f8"), weights.astype(object)),
        *(np.repeat(weights, 2)[::2], np.where(weights, weights, -0.0), np.ma.array(weights)),
        *(str(hands), dict(hands.items()), copy.deepcopy(hands), pickle.loads(pickle.dumps(hands))),
    ):
        again = sh.Range(form)
        assert (again, hash(again)) == (hands, hash(hands))
        assert again.weights().tobytes() == weights.tobytes()
    for kind in (bool, np.uint8, int, np.float32):
        assert sh.Range(np.ones(1326, kind)) == sh.Range([1] * 1326) == sh.Range("random")


def test_no_array_is_shared():
    weights = np.ones(1326)
    hands = sh.Range(weights)
    weights[:] = hands.weights()[:] = 0
    hands.__init__("AA")
    assert hands.weights().sum() == len(hands) == 1326


@pytest.mark.parametrize("bad", [np.nan, -np.nan, np.inf, -1e-300, -1, 1 + 2**-52, 9e-13, 5e-324])
@pytest.mark.parametrize("rest", [0.0, 1.0])
def test_a_bad_weight_is_refused_by_place(bad, rest):
    weights = np.full(1326, rest)
    weights[1325] = bad
    for form in (weights, weights.tolist()):
        with pytest.raises(sh.RangeError, match=r"index 1325 \(AsAh\): .*weight"):
            sh.Range(form)
    with pytest.raises(sh.RangeError, match=r"key 'AKs': .*weight"):
        sh.Range({"AA": 1, "AKs": bad})
    with pytest.raises(sh.RangeError, match=r"key 'AsKs': .*weight"):
        sh.Range({"AsAh": 1.0, "AsKs": float(bad)})


@pytest.mark.parametrize(
    ("given", "error", "message"),
    [
        (np.ones((1326, 1)), sh.RangeError, r"\(1326,\), not \(1326, 1\)"),
        (np.ones(169), sh.RangeError, r"not \(169,\)"),
        (["AA"], sh.RangeError, r"not \(1,\)"),
        (np.zeros(1326), sh.RangeError, "empty"),
        (np.ones(1326, complex), TypeError, "index 0"),
        ([1.0] * 1325 + ["1"], TypeError, "index 1325"),
        ([[1.0]] * 1326, TypeError, "index 0"),
        (np.ma.masked_equal(np.arange(1326) == 7, True), TypeError, "index 7"),
        ({}, sh.RangeError, "empty"),
        ({"AsKs": 1.0, "KsAs": 0.0}, sh.RangeError, "empty"),
        ({"AA": 0}, sh.RangeError, "empty"),
        ({"AA": "1"}, TypeError, "key 'AA'"),
        ({"AAs": 1}, sh.RangeError, "key 'AAs'"),
        ({"AA:0.5": 1}, sh.RangeError, "weight of its own"),
        ({(1, 2, 3): 1.0}, sh.CardError, r"key \(1, 2, 3\): a combination has 2 cards"),
        ({(1, 52): 1.0}, sh.CardError, r"key \(1, 52\)"),
        ({None: 1}, TypeError, "key None"),
    ],
)
def test_refusals(given, error, message):
    with pytest.raises(error, match=message):
        sh.Range(given)


def test_the_later_key_wins():
    given = {"TT+": 0.25, "AA": 1, "QQ": 0, "Kh Ah": 1e-12, (0, 1): 0.5}
    assert sh.Range(given) == sh.Range("TT+:0.25,AA,QQ:0,AhKh:1e-12,2c2d:0.5")


def test_operators_without_weights_are_those_of_sets():
    a, b = sh.Range("20%"), sh.Range("22+,T9s-54s")
    assert [set(a | b), set(a & b), set(a - b)] == [{*a} | {*b}, {*a} & {*b}, {*a} - {*b}]


def test_operators_with_weights():
    a, b = sh.Range(some_weights(2)), sh.Range(some_weights(3))
    either, both, rest = a | b, a & b, a - b
    for pair in PAIRS:
        x, y = a.weight(pair), b.weight(pair)
        assert (either.weight(pair), both.weight(pair)) == (max(x, y), min(x, y))
        assert abs(rest.weight(pair) - max(x - y, 0)) <= (1e-15 if y else 0)
    assert sh.Range("KK+") - sh.Range("AA:0.7,KK:0.9999999999999") == sh.Range("AA:0.3")


@pytest.mark.parametrize("game", ["holdem", "omaha"])
def test_an_operator_may_leave_nothing(game):
    aces, kings = sh.Range("AA", game), sh.Range("KKK" if game == "omaha" else "KK", game)
    empty = aces & kings
    assert (len(empty), list(empty), str(empty), bool(empty)) == (0, [], "", False)
    assert empty == aces - aces == pickle.loads(pickle.dumps(empty))
    assert (empty | kings, aces - empty) == (kings, aces)
    hand = "2c3c4c5c" if game == "omaha" else "2c3c"
    with pytest.raises(sh.RangeError, match="player 1: the range is empty"):
        sh.equity([hand, empty], "7h8h9h", game=game)
    with pytest.raises(sh.RangeError, match="player 1: the range is empty"):
        sh.equity_many([hand], "7h8h9h", opponents=empty, game=game)
    with pytest.raises(TypeError):
        aces | 1


def test_a_series_is_read_by_its_labels():
    pd, weights = pytest.importorskip("pandas"), some_weights(4)
    labels = [f"{high}{low}" for high, low in sh.Range.order()]
    assert sh.Range(pd.Series(weights, labels).sort_values()) == sh.Range(weights)
    assert sh.Range(pd.Series(weights).sort_values()) == sh.Range(weights)
    assert sh.Range(pd.Series({"AA": 1, "AKs": 0.5})) == sh.Range("AA,AKs:0.5")


def test_equities_as_an_array():
    board, hands = "Ks 7c 2d 9h", sh.Range(sh.Range("JJ+,AKs:0.5").weights())
    found = sh.equity([hands, "QhJh"], board, combos=True).combo_array()
    expected = np.full((2, 1326), np.nan)
    for high, low in hands:
        if not {high, low} & set(sh.parse(board + " QhJh")):
            expected[0, index(low, high)] = sh.equity([[high, low], "QhJh"], board).equity[0]
    expected[1, index(*sh.parse("JhQh"))] = sh.equity([str(hands), "QhJh"], board).equity[1]
    np.testing.assert_allclose(found, expected, atol=1e-12)
    with pytest.raises(sh.ShowhandError, match="combos=True"):
        sh.equity(["AA", "KK"], board).combo_array()

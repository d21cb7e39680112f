"""The index against a plain canonical form, and the histograms against `equity`."""

import hashlib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, permutations

import numpy as np
import pytest

import showhand as sh
from showhand import reference

COUNTS = {0: 169, 3: 1_286_792, 4: 13_960_050, 5: 123_156_254}
RENAMINGS = [
    np.array([card - card % 4 + suits[card % 4] for card in range(52)], np.uint8)
    for suits in permutations(range(4))
]
PAIRS = np.array([(a, b) for b in range(52) for a in range(b)], np.uint8)
streets = pytest.mark.parametrize("size", COUNTS)


def deal(count, size):
    cards = sh.Rng(size).deals(count, 2 + size)
    return cards[:, :2], cards[:, 2:]


def canonical(*parts):
    """For each row, the least that any renaming of suits makes of its sorted parts."""
    least = np.iinfo(np.int64).max
    for renamed in RENAMINGS:
        cards = np.hstack([np.sort(renamed[part]) for part in parts])
        least = np.minimum(least, cards @ 52 ** np.arange(cards.shape[1], dtype=np.int64))
    return least


def manual_order(holes, boards):
    """The eight numbers by which the manual orders hands."""

    def by_suit(cards, values):
        return np.stack([(values * (cards % 4 == suit)).sum(axis=1) for suit in range(4)], axis=1)

    sizes = 8 * by_suit(holes, 1) + by_suit(boards, 1)
    own, shared = (by_suit(cards, 1 << cards.astype(np.int64) // 4) for cards in (holes, boards))
    suits = np.sort(sizes << 26 | own << 13 | shared)[:, ::-1]
    return np.hstack([suits >> 26, suits & 2**26 - 1])


def assert_rising(keys):
    steps = np.diff(keys, axis=0)
    assert (steps[np.arange(len(steps)), (steps != 0).argmax(axis=1)] > 0).all()


@streets
def test_the_index_ignores_the_names_of_suits_and_the_order_of_cards(kernel, size):
    holes, boards = deal(3000, size)
    found = sh.hand_index(holes, boards)
    assert found.dtype == np.uint32
    for renamed in RENAMINGS:
        assert (sh.hand_index(renamed[holes[:, ::-1]], renamed[boards[:, ::-1]]) == found).all()


@streets
def test_the_inverse_gives_a_hand_of_the_same_class(size):
    hands = deal(10_000, size)
    back = sh.hand_from_index(sh.hand_index(*hands), size)
    assert (canonical(*back) == canonical(*hands)).all()
    assert all((np.sort(part)[:, ::-1] == part).all() for part in back)


def test_a_bijection_on_the_flop_classes():
    """Every class has a hand on one of the distinct flops."""
    flops = sh.distinct_flops()[0]
    hole, flop = np.nonzero(~(PAIRS[:, None, :, None] == flops[None, :, None]).any(axis=(2, 3)))
    found = sh.hand_index(PAIRS[hole], flops[flop])
    # `canonical` again, with each part worked out once.
    least = np.full((len(PAIRS), len(flops)), 2**31 - 1, np.int32)
    for renamed in RENAMINGS:
        own, shared = np.sort(renamed[PAIRS]) @ [1, 52], np.sort(renamed[flops]) @ [1, 52, 52**2]
        least = np.minimum(least, own.astype(np.int32)[:, None] + 52**2 * shared.astype(np.int32))
    classes = least[hole, flop]
    class_of = np.full(COUNTS[3], -1)
    class_of[found] = classes
    assert (class_of[found] == classes).all()
    assert (np.diff(np.sort(class_of), prepend=-1) > 0).all()


@streets
def test_the_numbering_is_the_manuals(size):
    count = COUNTS[size]
    starts = np.linspace(0, count - 20, 2000).astype(int)
    indexes = np.unique(starts[:, None] + np.arange(20))
    hands = sh.hand_from_index(indexes, size)
    assert (sh.hand_index(*hands) == indexes).all()
    assert_rising(manual_order(*hands))
    with pytest.raises(sh.ShowhandError, match=f"row 1: .* 0 to {count - 1}, not {count}"):
        sh.hand_from_index(np.array([count - 1, count]), size)


def test_the_numbering_never_changes():
    assert sh.hand_index(["2c2d", "3c2d", "AcAd", "3c2c", "AcKc"]).tolist() == [0, 1, 90, 91, 168]
    assert sh.hand_index(["AsKs"], "QsJsTs9s8s") == [COUNTS[5] - 1]
    found = np.concatenate([sh.hand_index(*deal(10_000, size)) for size in COUNTS])
    assert hashlib.sha256(found.astype("<u4").tobytes()).hexdigest()[:16] == "d2b898d3b06e8708"


def test_distinct_flops():
    flops, weights = sh.distinct_flops()
    expected = Counter(canonical(np.array(list(combinations(range(52), 3)))).tolist())
    assert flops.shape == (1755, 3)
    assert dict(zip(canonical(flops).tolist(), weights.tolist(), strict=True)) == expected
    assert_rising(flops.astype(int))
    for flop in flops.tolist():
        suits = [sorted((c // 4 for c in flop if c % 4 == s), reverse=True) for s in range(4)]
        assert suits == sorted(suits, key=lambda ranks: (len(ranks), ranks))
        assert flop == sorted(flop, reverse=True)


FORMS = {
    "int64": lambda cards: cards.astype(np.int64),
    "swapped": lambda cards: cards.astype(">i2"),
    "by column": np.asfortranarray,
    "packed": np.ascontiguousarray,
    "lists": np.ndarray.tolist,
    "texts": lambda cards: (" ".join(map(str, sh.parse(row))) for row in cards),
    "pandas": lambda cards: pytest.importorskip("pandas").DataFrame(cards),
    "polars": lambda cards: pytest.importorskip("polars").DataFrame(cards, orient="row"),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_forms_of_a_batch(form):
    holes, boards = deal(700, 4)
    expected = sh.hand_index(holes, boards)
    assert (sh.hand_index(form(holes), form(boards)) == expected).all()
    assert (sh.hand_index(holes, form(boards)) == expected).all()
    assert (sh.hand_index(form(holes)) == sh.hand_index(holes, "")).all()


def test_one_board_threads_and_no_rows():
    holes = PAIRS[PAIRS[:, 0] > 2]
    assert (sh.hand_index(holes, "2c2d2h") == sh.hand_index(holes, [[0, 1, 2]] * 1176)).all()
    hands = deal(100_000, 5)
    assert (sh.hand_index(*hands, threads=3) == sh.hand_index(*hands)).all()
    assert sh.hand_index([]).shape == sh.hand_index(PAIRS[:0], "2c2d2h").shape == (0,)
    assert [part.shape for part in sh.hand_from_index([], 4)] == [(0, 2), (0, 4)]


@pytest.mark.parametrize("form", [np.array, list])
@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ([0, 0, 2, 3, 4], "duplicate card 2c at index 0 and at index 1"),
        ([0, 1, 2, 3, 1], "duplicate card 2d at index 1 and at index 2 of the board"),
        ([0, 1, 2, 2, 4], "duplicate card 2h at index 0 of the board and at index 1 of the board"),
        ([52, 1, 2, 3, 4], "joker X1 at index 0"),
        ([0, 1, 2, 3, 53], "joker X2 at index 2 of the board"),
        ([0, -1, 2, 3, 4], "card id -1 at index 1"),
        ([0, 1, 2, 3, 260], "card id 260 at index 2"),
    ],
)
def test_a_bad_row(kernel, form, bad, message):
    rows = np.tile(np.arange(5), (1000, 1))
    rows[777] = rows[900] = bad
    with pytest.raises(sh.CardError, match=f"row 777: {message}"):
        sh.hand_index(form(rows[:, :2].tolist()), form(rows[:, 2:].tolist()))


@pytest.mark.parametrize(
    ("holes", "boards", "message"),
    [
        (np.array([[0, 1, 2]]), None, "row 0: .* 2 hole cards .*, not 3 and 0"),
        (PAIRS, "AsKs", "row 0: .* 0, 3, 4 or 5, not 2 and 2"),
        (PAIRS, range(6), "row 0: .* not 2 and 6"),
        (["AsKs", "As"], None, "row 1: .* not 1 and 0"),
        (["AsKs"] * 2, ["2c3c4c", "2c3c4c5c"], "row 1: .* 3 cards, as row 0's has, not 4"),
        (["AsKs"] * 2, ["2c3c4c"] * 3, "2 hands but 3 boards"),
        (np.array([0, 1]), None, r"shape \(n, 2\), not \(2,\)"),
    ],
)
def test_a_wrong_count(holes, boards, message):
    with pytest.raises(sh.ShowhandError, match=message):
        sh.hand_index(holes, boards)


@pytest.mark.parametrize(
    ("indexes", "size", "error", "message"),
    [
        ([0, 169], 0, sh.ShowhandError, "row 1: an index must be from 0 to 168, not 169"),
        (np.array([0, -1], np.int8), 3, sh.ShowhandError, "row 1: .*, not -1"),
        (np.array([2**32]), 5, sh.ShowhandError, "row 0: .*, not 4294967296"),
        ([0, True], 0, TypeError, "row 1: .* bool"),
        (np.array([0.0]), 0, TypeError, "float64"),
        (np.array([[0]]), 0, sh.ShowhandError, r"shape \(n,\)"),
        ([0], 2, sh.ShowhandError, "0, 3, 4 or 5, not 2"),
    ],
)
def test_a_bad_index(indexes, size, error, message):
    with pytest.raises(error, match=message):
        sh.hand_from_index(indexes, size)


def run_outs(board, hole=()):
    known = sh.parse(board)
    left = [card for card in range(52) if card not in known and card not in hole]
    return [[*known, *rest] for rest in combinations(left, 5 - len(known))]


def histogram(equities, bins):
    points = [round(1980 * equity) for equity in equities]
    counts = np.bincount([min(n * bins // 1980, bins - 1) for n in points], minlength=bins)
    return counts / len(points)


@pytest.mark.parametrize("board", ["Ks7d2h", "9h8h2c", "QdJdTd", "5c5d5h", "7s7h2s2h", "AcKcQcJc"])
def test_histograms_against_equity(board):
    found = {bins: sh.equity_histograms(board, bins) for bins in (1, 7, 50, 1981)}
    assert (sh.equity_histograms(board) == found[50]).all()
    blocked = np.isin(PAIRS, sh.parse(board)).any(axis=1)
    for rows in found.values():
        assert not rows[blocked].any()
        assert rows[~blocked].sum(axis=1) == pytest.approx(1, abs=1e-12)

    means = found[1981] @ np.arange(1981) / 1980
    combos = sh.equity([sh.Range("random")] * 2, board, method="exact", combos=True).combos[0]
    assert means[~blocked] == pytest.approx([combos[b, a] for a, b in PAIRS[~blocked].tolist()])

    for row in np.flatnonzero(~blocked)[::149]:
        boards = run_outs(board, PAIRS[row].tolist())
        holes = np.tile(PAIRS[row], (len(boards), 1))
        equities = sh.equity_many(holes, np.array(boards), method="exact")
        for bins, rows in found.items():
            assert (rows[row] == histogram(equities, bins)).all()


def test_a_histogram_against_the_reference():
    """The reference is slow, so it gives six of the 46 rivers."""
    board, row = "9h8h2c2d", 1000
    hole = PAIRS[row].tolist()
    equities = [reference.equity([hole, "random"], b).equity[0] for b in run_outs(board, hole)[::8]]
    found = np.rint(46 * sh.equity_histograms(board, 1981)[row])
    assert (np.rint(6 * histogram(equities, 1981)) <= found).all()


def test_an_equity_on_an_edge_is_in_the_upper_bin():
    """The ten of clubs makes every hand a tie; the hand that holds it always wins."""
    rows = sh.equity_histograms("AcKcQcJc", 1980)
    assert rows[PAIRS.tolist().index([1, 2]), 990] == 1 / 46
    assert rows[PAIRS.tolist().index([1, 32]), -1] == 1


def test_histograms_from_several_threads():
    boards = ["Ks7d2h3c", "9h8h2c2d", "QdJdTd9d"] * 4
    with ThreadPoolExecutor(3) as pool:
        found = list(pool.map(sh.equity_histograms, boards))
    assert np.array_equal(found, list(map(sh.equity_histograms, boards)))


@pytest.mark.parametrize(
    ("board", "bins", "error", "message"),
    [
        ("", 50, sh.CardError, "3 to 4 cards, not 0"),
        ("AsKsQsJsTs", 50, sh.CardError, "3 to 4 cards, not 5"),
        ("AsKsAs", 50, sh.CardError, "duplicate card As at index 0 and at index 2"),
        ("As Ks X1", 50, sh.CardError, "joker X1 at index 2"),
        (None, 50, TypeError, "None"),
        ("AsKsQs", 0, sh.ShowhandError, "bins must be from 1 to 1981, not 0"),
        ("AsKsQs", 2.0, TypeError, "bins must be an integer"),
    ],
)
def test_a_bad_histogram(board, bins, error, message):
    with pytest.raises(error, match=message):
        sh.equity_histograms(board, bins)

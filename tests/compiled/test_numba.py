"""Calls from Numba give the reference's answers and Python's errors. Compilations are shared."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import showhand as sh

numba = pytest.importorskip("numba")

HANDS = sh.Rng(1).deals(200, 7).astype(np.int64)
ROYAL = [48, 44, 40, 36, 32]
ZHAJINHUA = sh.ranking("zhajinhua")
COMPARE = ZHAJINHUA.compare
BAD_HANDS = [
    [48, 44, 40, 36, 48],
    [48, 44, 40, 36, 32, 0, 0],
    [0, 0, 8, 12, 16, 20],  # whose bits add up to five other cards
    [48, 44, 40, 36, 52],
    [48, 44, 40, 36, 32, 53],
    [48, 44, 40, 36, 54],
    [48, 44, -1, 36, 32],
    [48, 44, 40, 36, 256],
    [48, 44, 40, 36, 2**32],
    [48, 44, 40, 36],
    list(range(8)),
    [51] * 17 + ROYAL,
    [*range(20), 99],
]


@numba.njit(nogil=True)
def evaluate(cards):
    return sh.evaluate(cards)


@numba.njit(nogil=True)
def decode(which, number):
    if which == 0:
        return sh.evaluate_mask(number)
    return sh.rank_class(number) if which == 1 else sh.category(number).value


@numba.njit(nogil=True)
def compare(ranking, a, b, board):
    return ranking.compare(a, b, board=board)


@numba.njit(parallel=True, nogil=True)
def totals(hands, ranking):
    strengths = wins = 0
    for row in numba.prange(len(hands)):
        strengths += evaluate(hands[row])
    for row in numba.prange(len(hands)):
        wins += ranking.compare(hands[row, :3], hands[row, 3:6])
    return strengths, wins


def error_of(function, *args):
    with pytest.raises(sh.ShowhandError) as caught:
        function(*args)
    return caught.type, str(caught.value)


@pytest.mark.parametrize("size", [5, 6, 7])
def test_evaluate(size):
    for hand in HANDS[:, :size]:
        assert evaluate(hand) == sh.reference.evaluate(hand.tolist())


@pytest.mark.parametrize("hand", BAD_HANDS, ids=str)
def test_a_bad_hand_raises_as_in_python(hand):
    assert error_of(evaluate, np.array(hand)) == error_of(sh.evaluate, hand)


def test_an_empty_hand():
    assert error_of(evaluate, HANDS[0, :0]) == (sh.CardError, "poker takes 5 to 7 cards, not 0")


@pytest.mark.parametrize(
    "form",
    [
        lambda cards: np.array(cards[::-1], np.uint8)[::-1],
        lambda cards: (np.uint8(cards[0]), sh.Card(cards[1]), *cards[2:]),
        list,
        numba.typed.List,
    ],
    ids=["strided bytes", "mixed tuple", "list", "typed list"],
)
@pytest.mark.filterwarnings("ignore:(?s).*reflected list")
def test_each_form_of_cards(form):
    assert evaluate(form(ROYAL)) == sh.reference.evaluate(ROYAL)
    assert error_of(evaluate, form(BAD_HANDS[0])) == error_of(sh.evaluate, BAD_HANDS[0])


@pytest.mark.parametrize("cards", [HANDS, np.zeros(5), np.ones(5, bool), "As Ks Qs Js Ts", 7])
def test_other_types_do_not_compile(cards):
    with pytest.raises(numba.TypingError, match="cards must be a 1-d array, a tuple or a list"):
        evaluate(cards)


def test_masks_and_strengths():
    for hand in HANDS.tolist():
        strength = sh.reference.evaluate(hand)
        assert decode(0, sh.mask(hand)) == strength
        assert decode(1, strength) == sh.rank_class(strength)
        assert decode(2, strength) == strength >> 26
    royal = sh.reference.evaluate(ROYAL)
    assert (decode(1, royal), decode(2, royal)) == (1, sh.Category.ROYAL_FLUSH)


@pytest.mark.parametrize("mask", [0, 15, 255, 15 | 1 << 13, 31 | 1 << 15, -1])
def test_a_bad_mask(mask):
    assert error_of(decode, 0, mask) == error_of(sh.evaluate_mask, mask)


@pytest.mark.parametrize("number", [0, 1, -1, 2**32 + sh.evaluate(ROYAL)])
def test_a_bad_strength(number):
    assert error_of(decode, 1, number) == error_of(sh.rank_class, number)
    assert error_of(decode, 2, number) == error_of(sh.category, number)


def test_compare_follows_the_options():
    options = {"wild": "jokers", "suit_order": "shdc"}
    ranking, slow = (
        sh.ranking("teen_patti", **options),
        sh.reference.ranking("teen_patti", **options),
    )
    for a, b in np.random.default_rng(1).random((300, 2, 54)).argsort()[..., :3]:
        assert compare(ranking, a, b, None) == slow.compare(a.tolist(), b.tolist())


@pytest.mark.parametrize(
    "bad", [[0, 0, 1], [0, 1, 52], [0, 1, 258], [0, 1, -1], [1, 2], [0, 1, 2, 3]]
)
def test_compare_refuses_as_python_does(bad):
    for hands in (bad, [4, 5, 6]), ([4, 5, 6], bad):
        refusal = error_of(compare, ZHAJINHUA, *map(np.array, hands), None)
        assert refusal == error_of(COMPARE, *hands)


def test_compare_with_a_board():
    assert compare(ZHAJINHUA, (48, 49), (44, 45), (46,)) == -1  # a pair of aces, and three kings
    hands = (48, 49), (44, 45), (45,)
    assert error_of(compare, ZHAJINHUA, *hands) == error_of(COMPARE, *hands)


def test_every_way_to_name_compare():
    closed = sh.ranking("teen_patti")

    @numba.njit
    def orders(given, a, b):
        return ZHAJINHUA.compare(a, b), COMPARE(a, b), given(a, b), closed.compare((48, 44, 40), b)

    lowest, aces = tuple(sh.parse("2c 3d 5h")), tuple(sh.parse("Ac Ad Ah"))
    assert orders(COMPARE, lowest, aces) == (1, 1, 1, -1)


def test_other_rankings_do_not_compile():
    with pytest.raises(numba.TypingError, match="omaha is not a three-card ranking"):
        compare(sh.ranking("omaha"), HANDS[0], HANDS[1], None)


def test_compiled_code_can_catch_a_refusal():
    @numba.njit
    def count_bad(hands):
        bad = 0
        for hand in hands:
            try:
                sh.evaluate(hand)
            except Exception:
                bad += 1
        return bad

    hands = HANDS.copy()
    hands[::10, 0] = -1
    assert count_bad(hands) == 20


def test_prange():
    slow = sh.reference.ranking("zhajinhua")
    rows = HANDS.tolist()
    wins = sum(slow.compare(row[:3], row[3:6]) for row in rows)
    assert totals(HANDS, ZHAJINHUA) == (sum(map(sh.reference.evaluate, rows)), wins)


@pytest.mark.parametrize("rows", [0, 100, 199, slice(None)], ids=str)
def test_prange_raises_for_any_thread(rows):
    hands = HANDS.copy()
    hands[rows] = BAD_HANDS[1]
    assert error_of(totals, hands, ZHAJINHUA) == error_of(sh.evaluate, BAD_HANDS[1])


def test_loops_that_run_at_once_keep_their_errors_apart():
    good = totals(HANDS, ZHAJINHUA)
    if numba.threading_layer() == "workqueue":
        pytest.skip("this threading layer runs one loop at a time")
    hands = HANDS.copy()
    hands[-1] = BAD_HANDS[1]
    with ThreadPoolExecutor(4) as pool:
        jobs = [pool.submit(totals, given, ZHAJINHUA) for given in [HANDS, hands] * 10]
    assert all(job.result() == good for job in jobs[::2])
    assert all(isinstance(job.exception(), sh.CardError) for job in jobs[1::2])


SCORER = numba.int64(numba.int64[::1])
SCORERS = tuple(numba.njit(SCORER)(lambda hand: sh.evaluate(hand)) for _ in range(2))


@numba.njit
def apply(score, hand):
    return score(hand)


def through_an_argument(score, hands):
    found = 0
    for row in numba.prange(len(hands)):
        found += score(hands[row])
    return found


def through_another_function(score, hands):
    found = 0
    for row in numba.prange(len(hands)):
        found += apply(score, hands[row])
    return found


def through_a_constant(score, hands):
    found = 0
    for row in numba.prange(len(hands)):
        found += SCORERS[row % 2](hands[row])
    return found


@pytest.mark.filterwarnings("ignore::numba.NumbaExperimentalFeatureWarning")
@pytest.mark.parametrize(
    "loop", [through_an_argument, through_another_function, through_a_constant]
)
def test_prange_raises_from_a_function_that_is_a_value(loop):
    signature = numba.int64(numba.types.FunctionType(SCORER), numba.int64[:, ::1])
    total, hands = numba.njit(signature, parallel=True)(loop), HANDS.copy()
    assert total(SCORERS[0], hands) == sum(map(sh.reference.evaluate, HANDS.tolist()))
    hands[150] = BAD_HANDS[1]
    assert error_of(total, SCORERS[0], hands) == error_of(sh.evaluate, BAD_HANDS[1])


def test_compiled_code_cannot_call_a_cfunc_that_would_hide_the_error():
    score = numba.cfunc("int64(int64)")(lambda mask: sh.evaluate_mask(mask))
    assert score.ctypes(31) == sh.reference.evaluate([0, 4, 8, 12, 16])
    for call in (lambda: apply(score, 31), numba.njit(lambda: score(31))):
        with pytest.raises(numba.core.errors.NumbaError, match="use an njit function"):
            call()
    assert apply(numba.cfunc("int64(int64)")(lambda x: 2 * x), 4) == 8


def test_a_parallel_ufunc_does_not_compile():
    with pytest.raises(numba.core.errors.UnsupportedError, match="use prange"):
        numba.vectorize(["int64(int64)"], target="parallel")(lambda mask: sh.evaluate_mask(mask))


def test_a_ufunc_raises_or_does_not_compile():
    masks = np.array([31, 15])
    ufunc = numba.vectorize(["int64(int64)"])(lambda mask: sh.evaluate_mask(mask))
    assert error_of(ufunc, masks) == error_of(sh.evaluate_mask, 15)
    with pytest.raises(numba.core.errors.UnsupportedError, match="use an njit function"):
        numba.njit(lambda masks: ufunc(masks))(masks)


def test_code_that_does_not_call_showhand_compiles_as_before():
    double = numba.vectorize(["int64(int64)"], target="parallel")(lambda x: 2 * x)
    triple = numba.vectorize(["int64(int64)"])(lambda x: 3 * x)

    @numba.njit(parallel=True)
    def total(count):
        found = 0
        for number in numba.prange(count):
            found += triple(np.int64(number))
        return found

    assert (double(4), total(5)) == (8, 30)


CACHED = """
import sys
import showhand as sh
assert "numba" not in sys.modules
import numba, numpy as np

RANKING = sh.ranking("zhajinhua")

@numba.njit(cache=True, parallel=True)
def total(hands, compare):
    found = 0
    for row in numba.prange(len(hands)):
        hand = hands[row]
        orders = 10 * RANKING.compare(hand[:3], hand[2:]) + 100 * compare(hand[:3], hand[2:])
        found += sh.rank_class(sh.evaluate(hand)) + orders
    return found

hands = np.array([[48, 44, 40, 36, 32]] * 4)
print(total(hands, RANKING.compare), len(total.stats.cache_hits))
hands[3, 4] = 48
try:
    total(hands, RANKING.compare)
except sh.CardError as error:
    print(error)
"""


def test_the_cache_serves_another_process(tmp_path, monkeypatch):
    script = tmp_path / "cached.py"
    script.write_text(CACHED)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setenv("NUMBA_THREADING_LAYER", "workqueue")  # which the other tests may not get
    for hits in 0, 1:
        run = subprocess.run([sys.executable, script], capture_output=True, text=True)
        assert (run.stderr, run.returncode) == ("", 0)
        assert run.stdout == f"444 {hits}\nduplicate card Ac at index 0 and at index 4\n"

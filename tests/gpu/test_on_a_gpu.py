"""A GPU against the CPU, which the other tests hold to the reference."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, product

import numpy as np
import pytest

import showhand as sh
from showhand._checksum import LINES, PARTS
from showhand.odds.spots import GAMES, read_game

RANKINGS = [row for line in LINES for row in line if row[0] != "poker" or "partial" in row[1]]
RANKINGS += [LINES[0][0], ("zhajinhua", {"special_235": "aces"}, range(52), [(2, 1)])]
SEVENS = sh.Rng(1).samples(1003, 7)


def dealt(pack, rows, cards, seed=0):
    random = np.random.default_rng(seed)
    parts = [[card for card in pack if part(card)] for part in PARTS]
    decks = [np.tile(np.uint8(part), (rows, 1)) for part in parts if len(part) >= cards]
    return np.concatenate([random.permuted(each, axis=1)[:, :cards] for each in decks])


def masks_of(rows):
    return np.bitwise_or.reduce(np.uint64(1) << np.uint64(16 * (rows % 4) + rows // 4), axis=1)


def same(gpu, found, expected):
    assert isinstance(found, gpu.kind)
    assert hasattr(found, "__cuda_array_interface__")
    np.testing.assert_array_equal(gpu.get(found), expected)
    assert tuple(found.shape) == expected.shape


def refuses_alike(gpu, call, *arrays):
    with pytest.raises((sh.ShowhandError, TypeError)) as on_cpu:
        call(*arrays)
    with pytest.raises(on_cpu.type, match=f"^{re.escape(str(on_cpu.value))}$"):
        call(*map(gpu.put, arrays))


@pytest.mark.parametrize(("name", "options", "pack", "sizes"), RANKINGS)
def test_every_ranking(gpu, name, options, pack, sizes):
    ranking = sh.ranking(name, **options)
    for own, shared in sizes:
        cards = dealt(pack, 50_001, 2 * own + shared)
        a, b, board = cards[:, :own], cards[:, own : 2 * own], cards[:, 2 * own :]
        strengths = ranking.evaluate_many(a, board)
        found = ranking.evaluate_many(gpu.put(a), gpu.put(board))
        same(gpu, found, strengths)
        same(gpu, ranking.category_many(found), ranking.category_many(strengths))
        orders = ranking.compare_many(*map(gpu.put, (a, b, board)))
        same(gpu, orders, ranking.compare_many(a, b, board))
        if own + shared <= 7 and "omaha" not in f"{name}{options}":
            same(
                gpu,
                ranking.evaluate_many(gpu.put(masks_of(cards[:, own:]))),
                ranking.evaluate_many(b, board),
            )


def test_every_hand_of_seven_cards(cupy):
    fives = np.array(list(combinations(range(52), 5)), np.uint8)
    total = 0
    for pair in combinations(range(47), 2):
        rest = fives[np.searchsorted(fives[:, 0], pair[1], "right") :]
        hands = np.hstack([np.tile(np.uint8(pair), (len(rest), 1)), rest])
        assert (sh.evaluate_many(cupy.array(hands)).get() == sh.evaluate_many(hands)).all()
        total += len(hands)
    assert total == 133_784_560


@pytest.mark.parametrize("dtype", ["uint8", "int8", "int16", "int32", "int64"])
def test_any_type_length_and_stride(gpu, dtype):
    hands = SEVENS.astype(dtype)
    there = gpu.put(hands)
    for cut in np.s_[:], np.s_[:0], np.s_[:1], np.s_[1:], np.s_[4:9], np.s_[::3], np.s_[:, 2:]:
        same(gpu, sh.evaluate_many(there[cut]), sh.evaluate_many(hands[cut]))
    same(gpu, sh.evaluate_many(gpu.put(hands.T.copy()).T), sh.evaluate_many(hands))


@pytest.mark.parametrize("rows", [0, 1, 99])
def test_one_board_for_all(gpu, rows):
    board, poker = sh.parse("As Ks 7d"), sh.ranking()
    holes = sh.Rng(2).samples(rows, 2, board)
    for given in "As Ks 7d", board, gpu.put(np.uint8(board)):
        same(gpu, poker.evaluate_many(gpu.put(holes), given), poker.evaluate_many(holes, board))


@pytest.mark.parametrize("dtype", ["uint8", "int8", "int64"])
def test_the_first_bad_row_raises_as_on_the_cpu(gpu, dtype):
    for row, column, value in product((0, 501, 1002), (0, 6), (52, 54, 63, 64, 116, -1, None)):
        hands = SEVENS.astype(dtype)
        hands[row:, column] = hands[row:, 3] if value is None else np.int64(value).astype(dtype)
        refuses_alike(gpu, sh.evaluate_many, hands)
        hands[row + 1 :] = SEVENS[row + 1 :]
        refuses_alike(gpu, sh.evaluate_many, hands)
        refuses_alike(gpu, sh.ranking().compare_many, SEVENS, hands)


def test_other_refusals_are_the_cpus(gpu):
    poker, omaha = sh.ranking(), sh.ranking("omaha")
    wide = SEVENS.astype(np.int64)
    wide[7, 2] += 2**32
    masks = masks_of(SEVENS)
    for call, *arrays in [
        (sh.evaluate_many, wide),
        (sh.evaluate_many, SEVENS[:, :4]),
        (sh.evaluate_many, np.hstack([SEVENS, SEVENS])),
        (sh.evaluate_many, SEVENS[0]),
        (sh.evaluate_many, SEVENS[None]),
        (sh.evaluate_many, SEVENS.astype("float32")),
        (sh.evaluate_many, masks | np.uint64(1 << 15)),
        (sh.evaluate_many, masks_of(SEVENS[:, :4])),
        (poker.evaluate_many, masks, SEVENS[:, :1]),
        (poker.evaluate_many, SEVENS[:, :2], SEVENS[1:, 2:]),
        (poker.evaluate_many, SEVENS[:, :2], SEVENS[:, 1:6]),
        (poker.compare_many, SEVENS, SEVENS[1:]),
        (omaha.evaluate_many, masks),
        (omaha.evaluate_many, SEVENS[:, :2], SEVENS[:, 2:]),
        (omaha.evaluate_many, SEVENS[:, :4], SEVENS[:, 3:]),
        (sh.ranking("short_deck").evaluate_many, SEVENS),
        (sh.ranking("zhajinhua").evaluate_many, SEVENS[:, [0, 1, 1]]),
        (sh.category_many, sh.evaluate_many(SEVENS) + np.uint32(np.arange(1003) > 900)),
        (sh.ranking("niuniu").category_many, np.int8([-120])),
        (sh.ranking("zhajinhua").category_many, np.int64([5, 6 << 18])),
        (sh.category_many, np.float32([1])),
    ]:
        refuses_alike(gpu, call, *arrays)


def test_what_a_gpu_does_not_take(gpu):
    hands = gpu.put(SEVENS)
    with pytest.raises(sh.ShowhandError, match="does not run on a GPU"):
        sh.ranking(wild="2").evaluate_many(hands)
    with pytest.raises(sh.ShowhandError, match="b must be a .* array on GPU 0"):
        sh.ranking().compare_many(hands, SEVENS)
    with pytest.raises(sh.ShowhandError, match="a board for each hand must be a"):
        sh.ranking().evaluate_many(hands[:, :2], SEVENS[:, 2:])
    pairs = gpu.put(SEVENS[:, :4].reshape(-1, 2, 2))
    for call in (
        lambda: sh.equity_many(hands[:, :2]),
        lambda: sh.equity_many(pairs[:, :, :1]),
        lambda: sh.equity_many(pairs, opponents=1),
        lambda: sh.equity_many(pairs, method="sample"),
    ):
        with pytest.raises(sh.ShowhandError, match="counts whole hands"):
            call()


def test_out_is_filled_or_left_alone(torch):
    hands, out = torch.tensor(SEVENS, device=0), torch.zeros(1003, dtype=torch.int32, device=0)
    assert sh.evaluate_many(hands, out=out) is out
    assert out.tolist() == sh.evaluate_many(SEVENS).tolist()
    hands[-1] = 0
    with pytest.raises(sh.CardError, match="row 1002"):
        sh.evaluate_many(hands, out=out.zero_())
    assert not out.any()
    with pytest.raises(TypeError, match="need 32 bits"):
        sh.ranking("suoha").evaluate_many(hands[:-1], out=out[:-1])


@pytest.mark.parametrize("name", ["poker", "suoha"])
def test_pytorch_can_compare_the_strengths(torch, name):
    hands, ranking = (
        np.uint8([sh.parse("As Ks Qs Js Ts"), sh.parse("7s 5d 4d 3c 2c")]),
        sh.ranking(name),
    )
    strengths = ranking.evaluate_many(torch.tensor(hands, device=0))
    assert strengths[0] > strengths[1]


@pytest.mark.parametrize("name", GAMES)
def test_equity_of_known_hands(gpu, name):
    game = read_game(name)
    size, pack = game.cards or 4, [int(card) for card in game.high.deck[1:]]
    dead = [game.high.deck[0]]
    for players, shown in product((2, 3, 5), {game.board, *([3, 4] if game.board else [])}):
        cards = dealt(pack, 50, players * size + shown)
        hands, board = cards[:, shown:].reshape(-1, players, size), cards[:, :shown]
        expected = sh.equity_many(hands, board, game=name, dead=dead)
        same(gpu, sh.equity_many(gpu.put(hands), gpu.put(board), game=name, dead=dead), expected)


@pytest.mark.parametrize(("players", "shown"), [(2, 0), (3, 0), (10, 2), (2, 1)])
def test_equity_before_the_flop(gpu, players, shown):
    cards = sh.Rng(3).samples(5, 2 * players + shown)
    hands, board = cards[:, shown:].reshape(-1, players, 2), cards[:, :shown]
    found = gpu.get(sh.equity_many(gpu.put(hands), gpu.put(board) if shown else None))
    assert found == pytest.approx(sh.equity_many(hands, board, method="exact"), abs=1e-15)


def test_equity_refuses_as_the_cpu_does(gpu):
    hands, board = SEVENS[:, :4].reshape(-1, 2, 2).copy(), SEVENS[:, 4:]
    refuses_alike(gpu, sh.equity_many, hands[:, :1], board)
    refuses_alike(gpu, sh.equity_many, hands, SEVENS[:, 1:])
    refuses_alike(gpu, lambda *arrays: sh.equity_many(*arrays, dead="As"), hands, board)
    hands[700, 1, 0] = board[700, 2]
    refuses_alike(gpu, sh.equity_many, hands, board)


@pytest.mark.parametrize("dead", ["", "As Kd", list(range(3, 43, 5)), list(range(1, 50))])
def test_samples(gpu, dead):
    live = 52 - len(sh.parse(dead))
    for n, cards in (0, 1), (5, 0), (2049, live), (1_000_003, min(live, 12)):
        here, there = (sh.Rng(4, 2, position=2**32 - 9) for _ in range(2))
        same(gpu, there.samples(n, cards, dead, device=gpu.device), here.samples(n, cards, dead))
        assert there.position == here.position


def test_work_waits_its_turn_on_the_callers_stream(torch, cupy):
    hands, expected = torch.tensor(SEVENS, device=0), sh.evaluate_many(SEVENS).tolist()
    late = torch.zeros_like(hands)
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(10**8)
        assert sh.evaluate_many(late.copy_(hands)).tolist() == expected
    late.zero_()
    torch.cuda.synchronize()
    with torch.cuda.stream(stream := torch.cuda.Stream()), cupy.cuda.Stream.from_external(stream):
        torch.cuda._sleep(10**8)
        assert sh.evaluate_many(cupy.asarray(late.copy_(hands))).tolist() == expected


def test_one_threads_bad_row_is_not_anothers(gpu):
    good, bad = gpu.put(SEVENS), gpu.put(SEVENS // 8)

    def is_refused(hands):
        try:
            same(gpu, sh.evaluate_many(hands), sh.evaluate_many(SEVENS))
        except sh.CardError:
            return True
        return False

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(is_refused, [good, bad] * 200)) == [False, True] * 200


def test_a_gpu_that_scores_wrongly_is_refused(cupy, monkeypatch, tmp_path):
    from showhand._cuda import compiler, device

    headers = shutil.copytree(compiler.HEADERS, tmp_path / "headers")
    lanes = headers / "lanes/cuda.hpp"
    lanes.write_text(lanes.read_text("utf-8").replace("__vmaxs2", "__vmins2"), "utf-8")
    monkeypatch.setattr(compiler, "HEADERS", headers)
    monkeypatch.setattr(device, "_devices", {})
    for _ in range(2):
        with pytest.raises(sh.ShowhandError, match="did not reproduce the checksum"):
            sh.evaluate_many(cupy.array(SEVENS))

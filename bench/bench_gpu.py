"""Arrays on a GPU, through PyTorch. Each time is that of a whole call, with its wait."""

from collections.abc import Callable

import pytest

import showhand as sh
from racing import Peer, Race

torch = pytest.importorskip("torch")
if not torch.cuda.is_available():
    pytest.skip("PyTorch finds no GPU", allow_module_level=True)

ROWS = 2**25


def waited(work: Callable[[], object]) -> Callable[[], None]:
    def run() -> None:
        work()
        torch.cuda.synchronize()

    return run


def copy_of(size: int, target: float | None = None) -> Peer:
    """A copy reads and writes each byte, so half as many bytes make the same traffic."""
    source = torch.zeros(size // 2, dtype=torch.uint8, device="cuda")
    copy = torch.empty_like(source)
    return Peer("a copy with as much traffic", waited(lambda: copy.copy_(source)), target)


def one_core(work: Callable[[object], object], *arrays, rows: int = 2**20) -> Peer:
    here = [array[:rows].cpu().numpy() for array in arrays]
    return Peer("one core of the CPU", lambda: work(*here), items=rows)


def samples(rows: int, cards: int):
    return sh.Rng(1).samples(rows, cards, device="cuda")


def time(race: Race, work: str, call, arrays: list, rows: int = 2**20) -> None:
    alone = one_core(call, *arrays, rows=rows)
    race(f"GPU: {work}", lambda: call(*arrays), alone, items=len(arrays[0]))


def masks_of(cards):
    return (1 << 16 * (cards % 4) + cards // 4).sum(1)


# A call, its arrays from rows of nine cards, and the bytes that it reads and writes for a row.
FORMS = {
    "rows of seven bytes": (sh.evaluate_many, lambda x: [x[:, :7].contiguous()], 11),
    "rows of seven int64": (sh.evaluate_many, lambda x: [x[:, :7].long()], 60),
    "masks": (sh.evaluate_many, lambda x: [masks_of(x[:, :7].long())], 12),
    "rows of five bytes": (sh.evaluate_many, lambda x: [x[:, :5].contiguous()], 9),
    "Omaha": (sh.ranking("omaha").evaluate_many, lambda x: [x[:, :4], x[:, 4:]], 13),
    "三张": (sh.ranking("zhajinhua").evaluate_many, lambda x: [x[:, :3].contiguous()], 7),
    "`category_many`": (sh.category_many, lambda x: [sh.evaluate_many(x[:, :7])], 5),
}


# Apart from the CPU's race, whose work between calls would empty the host's caches.
@pytest.mark.parametrize("work", FORMS)
def test_against_a_copy(race: Race, work: str) -> None:
    call, cut, size = FORMS[work]
    arrays = cut(samples(ROWS, 9))
    copy = copy_of(size * ROWS, 0.5 if work == "rows of seven bytes" else None)
    race(f"GPU: {work}", lambda: call(*arrays), copy, items=ROWS, rounds=101)


@pytest.mark.parametrize("work", FORMS)
def test_against_the_cpu(race: Race, work: str) -> None:
    call, cut, _ = FORMS[work]
    time(race, work, call, cut(samples(ROWS, 9)))


@pytest.mark.parametrize(("shown", "rows"), [(5, 2**24), (3, 2**18), (0, 2**9)])
def test_equity(race: Race, shown: int, rows: int) -> None:
    cards = samples(rows, 4 + shown)
    arrays = [cards[:, :4].reshape(-1, 2, 2), cards[:, 4:]]
    time(race, f"`equity_many`, {shown} on the board", sh.equity_many, arrays, rows=rows // 32)


def test_samples(race: Race) -> None:
    rng = sh.Rng()
    alone = Peer("one core of the CPU", lambda: rng.samples(2**20, 7), items=2**20)
    race("GPU: `samples(n, 7)`", lambda: rng.samples(ROWS, 7, device="cuda"), alone, items=ROWS)

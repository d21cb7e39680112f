"""How often each category comes up: exactly, and as the real shuffle deals it."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

from .. import _checks, _core
from .._executors import check_executor, summed
from .._progress import Progress, check_progress, stage
from ..dealing import Rng, Seed, fixed_seed
from ..errors import CardError
from ..rankings import Ranking
from ..rankings.categories import AnyCategory
from ..rankings.registry import as_ranking
from .statistics import chi_square

MOST_ROUNDS = 10**13
_MOST_KEPT = 64
_CHUNK = 2**20

_exact: dict[tuple[Ranking, int, int], list[int]] = {}


@dataclass(frozen=True, slots=True)
class Frequencies:
    """Counts by category, best first."""

    ranking: Ranking
    cards: int
    board: int
    players: int
    rounds: int
    exact: dict[AnyCategory, int]
    observed: dict[AnyCategory, int]
    chi_square: float | None
    degrees_of_freedom: int | None
    p_value: float | None

    @property
    def total(self) -> int:
        """The number of possible hands."""
        return sum(self.exact.values())

    @property
    def hands(self) -> int:
        """The number of hands dealt."""
        return self.rounds * self.players

    @property
    def expected(self) -> dict[AnyCategory, float]:
        return {category: n * self.hands / self.total for category, n in self.exact.items()}


def frequencies(
    ranking: Ranking | str = "poker",
    *,
    cards: int | None = None,
    board: int | None = None,
    rounds: int = 0,
    players: int = 1,
    seed: Seed = None,
    threads: int = 1,
    progress: Progress = None,
    executor: Executor | None = None,
) -> Frequencies:
    """Counts all hands by category; with `rounds`, deals that many too and tests the dealer.

    Each of `players` gets `cards` cards, and they share `board` more.
    """
    rules = as_ranking(ranking)
    omaha = rules._has_board
    board = 5 * omaha if board is None else _checks.integer("board", board, 0, 52)
    if cards is None:
        cards = 4 if omaha else max(rules._full_size - board, min(2, rules._full_size - 1))
    cards = _checks.integer("cards", cards, 1, 52)
    rounds = _checks.integer("rounds", rounds, 0, MOST_ROUNDS)
    players = _checks.integer("players", players, 1, len(rules.deck))
    threads = _checks.threads(threads)
    check_progress(progress)
    check_executor(executor)
    key = fixed_seed(seed)
    if players * cards + board > len(rules.deck):
        raise CardError(
            f"{players} players with {cards} cards each need {players * cards + board} cards, "
            f"but the {rules.name} deck has {len(rules.deck)}"
        )

    split = 1.0 if not rounds else 0.5 if omaha else 0.05
    exact = _exact.get((rules, cards, board))
    if exact is None:
        exact = _core.count_exact(rules, cards, board, threads, stage(progress, 0, split))
        if len(_exact) >= _MOST_KEPT:
            _exact.clear()
        _exact[rules, cards, board] = exact
    deal = partial(_deal, rules, key, rounds, players, cards, board, threads)
    starts = range(0, max(rounds, 1), _CHUNK)
    first, everyone = summed(executor, deal, starts, stage(progress, split, 1))
    if progress:
        progress(1.0)

    tested = first if board else everyone  # hands that share a board are far from independent
    expected = [count * sum(tested) / sum(exact) for count in exact]
    test = chi_square(zip(expected, tested, strict=True)) or (None, None, None)
    counts = _named(rules, exact), _named(rules, everyone)
    return Frequencies(rules, cards, board, players, rounds, *counts, *test)


def _deal(
    ranking: Ranking,
    seed: int,
    rounds: int,
    players: int,
    cards: int,
    board: int,
    threads: int,
    start: int,
) -> list[list[int]]:
    rng, size = Rng(seed, position=start), min(_CHUNK, rounds - start)
    return _core.count_dealt(ranking, rng, size, players, cards, board, threads)


def _named(ranking: Ranking, counts: Sequence[int]) -> dict[AnyCategory, int]:
    return {category: counts[category.value] for category in reversed(ranking.categories)}

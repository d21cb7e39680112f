"""An Rng among threads, forks and copies, and the operations of a Deck."""

import copy
import pickle
import signal
import subprocess
import sys
import tracemalloc
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

import showhand as sh


def test_threads_share_the_deals_out():
    rng = sh.Rng(5)

    def work(_):
        singles = [bytes(rng.deal(20)) for _ in range(2000)]
        return singles + [bytes(row) for _ in range(30) for row in rng.deals(100, 20)]

    with ThreadPoolExecutor(4) as pool:
        dealt = [deal for part in pool.map(work, range(4)) for deal in part]
    assert sorted(dealt) == sorted(bytes(row) for row in sh.Rng(5).deals(20_000, 20))


FORKS = """
import os, showhand as sh
rng = sh.Rng({seed})
for _ in range(2):
    if child := os.fork():
        os.waitpid(child, 0)
print(bytes(rng.shuffled()).hex(), flush=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
@pytest.mark.parametrize(("seed", "distinct"), [(None, 4), (7, 1)])
def test_only_a_seeded_rng_repeats_itself_after_fork(seed, distinct):
    decks = subprocess.check_output([sys.executable, "-c", FORKS.format(seed=seed)]).split()
    assert (len(decks), len(set(decks))) == (4, distinct)


def test_copies():
    seeded, unseeded = sh.Rng("table 1", 3), sh.Rng()
    seeded.deals(10)
    assert pickle.loads(pickle.dumps(seeded)).shuffled() == seeded.shuffled()
    twins = [unseeded, copy.copy(unseeded), pickle.loads(pickle.dumps(unseeded)), sh.Rng()]
    assert len({rng.shuffled() for rng in twins}) == 4


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda rng: rng.deal(53), sh.ShowhandError, "0 to 52, not 53"),
        (lambda rng: rng.deal(True), TypeError, "bool"),
        (lambda rng: rng.deals(-1, 7), sh.ShowhandError, "not -1"),
        (lambda rng: rng.deals(10**12, 7), sh.ShowhandError, "not 1000000000000"),
        (lambda rng: rng.deals(5, 7, threads=0), sh.ShowhandError, "threads"),
        (lambda rng: rng.below(0), sh.ShowhandError, "not 0"),
        (lambda rng: rng.sample(4, 1, 3), sh.ShowhandError, "no 4 distinct integers from 1 to 3"),
        (lambda rng: rng.sample(10**8, 0, 10**9), sh.ShowhandError, "not 100000000"),
        (lambda rng: sh.Rng(-1), sh.ShowhandError, "seed .* not -1"),
        (lambda rng: sh.Rng(1.0), TypeError, "seed .* float"),
        (lambda rng: sh.Rng(True), TypeError, "seed .* bool"),
        (lambda rng: sh.Rng(1, 2**32), sh.ShowhandError, "stream"),
        (lambda rng: sh.Deck(0, rng=rng), sh.ShowhandError, "decks"),
        (lambda rng: sh.Deck(jokers=3, rng=rng), sh.ShowhandError, "jokers"),
        (lambda rng: sh.Deck(rng=7), TypeError, "rng must be"),
    ],
)
def test_a_refused_call_uses_no_deal(call, error, message):
    rng = sh.Rng(1)
    with pytest.raises(error, match=message):
        call(rng)
    assert rng.position == 0


def test_what_a_deck_holds():
    assert Counter(sh.Deck(3, 2)) == dict.fromkeys(range(54), 3)
    assert sorted(sh.Deck(jokers=1, ranks="6789TJQKA")) == list(range(16, 53))


def test_deck_operations():
    order = sh.reference.shuffle(list(range(52)), 9)
    deck = sh.Deck(rng=sh.Rng(9))
    deck.cut(10)
    order = order[10:] + order[:10]
    deck.burn()
    assert deck.deal_hands(3, 2) == tuple((order[1 + n], order[4 + n]) for n in range(3))
    assert deck.draw(place=3) == order[9]
    assert deck.deal(3) == (order[7], order[8], order[10])
    assert list(deck) == order[11:]
    deck.shuffle()
    assert list(deck) == sh.reference.shuffle(list(range(52)), 9, position=1)
    before = list(deck)
    deck.cut()
    place = before.index(next(iter(deck)))
    assert place > 0
    assert list(deck) == before[place:] + before[:place]


@pytest.mark.parametrize(
    "call",
    [
        lambda d: d.deal(6),
        lambda d: d.burn(6),
        lambda d: d.draw(place=6),
        lambda d: d.deal_hands(3, 2),
    ],
)
def test_a_deck_that_runs_out_keeps_its_cards(call):
    deck = sh.Deck()
    deck.burn(47)
    left = list(deck)
    with pytest.raises(sh.CardError, match="6: the deck has 5 cards left"):
        call(deck)
    assert list(deck) == left


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs a timer's signal")
def test_a_signal_ends_a_long_sample_before_its_numbers_are_made():
    def interrupt(*_):
        raise KeyboardInterrupt

    before, rng = signal.signal(signal.SIGVTALRM, interrupt), sh.Rng(1)
    tracemalloc.start()
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
        with pytest.raises(KeyboardInterrupt):
            rng.sample(10**7, 0, 2**63)
        assert tracemalloc.get_traced_memory()[1] < 10**6
    finally:
        tracemalloc.stop()
        signal.signal(signal.SIGVTALRM, before)

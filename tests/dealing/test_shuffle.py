"""Seeded shuffles against the reference and RFC 8439, and tests of their uniformity."""

import struct
from functools import cache
from math import factorial, prod

import numpy as np
import pytest
from scipy.stats import chi2

import showhand as sh
from showhand import reference

SEED = 2024

# Deals of SEED whose keystream has a word to reject: (the word's index, the bounds of its group).
# They were found by searching the keystream; about one deal in 86,000 has such a word.
REJECTING = {
    248114: (0, range(45, 53)),
    57922: (1, range(36, 45)),
    1460597: (2, range(27, 36)),
    796291: (3, range(17, 27)),
    1185020: (4, range(2, 17)),
}


@cache
def shuffled(deal, seed=SEED, stream=0):
    return reference.shuffle(range(52), seed, stream, deal)


@pytest.mark.parametrize(
    ("key", "counter", "nonce", "block"),
    [
        pytest.param(
            bytes(range(32)),
            1,
            bytes.fromhex("000000090000004a00000000"),
            "10f1e7e4d13b5915500fdd1fa32071c4c7d1f4c733c068030422aa9ac3d46c4e"
            "d2826446079faa0914c2d705d98b02a2b5129cd1de164eb9cbd083e8a2503c4e",
            id="section 2.3.2",
        ),
        pytest.param(
            bytes(32),
            0,
            bytes(12),
            "76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7"
            "da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586",
            id="appendix A.1",
        ),
    ],
)
def test_chacha20_matches_rfc_8439(key, counter, nonce, block):
    assert reference.chacha20_block(key, counter, nonce).hex() == block


def test_the_core_shows_the_first_word_of_rfc_8439():
    """A draw below 2^64 is the word itself, and seed 0 has the key and nonce of appendix A.1."""
    (word,) = sh.Rng(0).sample(1, 0, 2**64 - 1)
    assert word.to_bytes(8, "little").hex() == "76b8e0ada0f13d90"


@pytest.mark.parametrize("stream", [0, 1, 2**32 - 1])
@pytest.mark.parametrize("seed", [0, 7, 3**160, 2**256 - 1, "", "7", "发财", b"\0\xff"], ids=ascii)
def test_seeds_and_streams_equal_the_reference(seed, stream, kernel):
    expected = [shuffled(deal, seed, stream) for deal in range(20)]
    rng = sh.Rng(seed, stream)
    assert [list(rng.shuffled()) for _ in expected] == expected
    assert sh.Rng(seed, stream).deals(20).tolist() == expected


def test_a_deal_of_any_length_is_the_top_of_the_shuffle(kernel):
    for cards in range(1, 53):
        expected = [shuffled(deal)[:cards] for deal in range(70)]
        rng = sh.Rng(SEED)
        assert [list(rng.deal(cards)) for _ in expected] == expected
        assert sh.Rng(SEED).deals(70, cards).tolist() == expected


def test_batches_of_any_size_and_single_deals_follow_on(kernel):
    rng = sh.Rng(SEED)
    found = []
    for size in range(35):
        found += [*rng.deals(size).tolist(), list(rng.shuffled())]
    assert found == [shuffled(deal) for deal in range(len(found))]
    assert rng.position == len(found)


@pytest.mark.parametrize("border", [2**32, 5 * 2**32, 2**63 - 1])
def test_deal_numbers_carry_past_32_bits(border, kernel):
    for start in range(border - 33, border + 1):
        expected = [shuffled(deal) for deal in range(start, start + 40)]
        assert sh.Rng(SEED, position=start).deals(40).tolist() == expected
        rng = sh.Rng(SEED, position=start)
        assert [list(rng.shuffled()) for _ in expected] == expected


@pytest.mark.parametrize("cards", [7, 52])
@pytest.mark.parametrize("threads", [2, 3, 16])
def test_threads_do_not_change_the_cards(threads, cards, kernel):
    start, n = 2**32 - 100_003, 200_001
    deals = sh.Rng(SEED, position=start).deals(n, cards, threads=threads)
    assert np.array_equal(deals, sh.Rng(SEED, position=start).deals(n, cards))
    for row in *range(0, n, 1999), 100_002, 100_003, n - 1:
        assert deals[row].tolist() == shuffled(start + row)[:cards]


@pytest.mark.parametrize("deal", REJECTING)
def test_the_pinned_deals_do_reject_a_word(deal):
    index, bounds = REJECTING[deal]
    block = reference.chacha20_block(SEED.to_bytes(32, "little"), 0, struct.pack("<IQ", 0, deal))
    word = struct.unpack("<8Q", block)[index]
    assert word * prod(bounds) % 2**64 < 2**64 % prod(bounds)


@pytest.mark.parametrize("deal", REJECTING)
def test_a_rejected_word_is_skipped_in_every_lane(deal, kernel):
    for cards in 1, 8, 9, 17, 18, 26, 27, 36, 37, 52:
        assert list(sh.Rng(SEED, position=deal).deal(cards)) == shuffled(deal)[:cards]
        for start in range(deal - 39, deal + 1):
            expected = [shuffled(number)[:cards] for number in range(start, start + 40)]
            assert sh.Rng(SEED, position=start).deals(40, cards).tolist() == expected
    assert list(sh.Rng(SEED, position=deal).shuffled()) == shuffled(deal)
    assert list(sh.Deck(rng=sh.Rng(SEED, position=deal))) == shuffled(deal)


@pytest.mark.parametrize(
    ("options", "pack"),
    [
        ({}, [*range(52)]),
        ({"jokers": 1}, [*range(53)]),
        ({"decks": 2, "jokers": 2}, [*range(54)] * 2),
        ({"decks": 8}, [*range(52)] * 8),
        ({"decks": 1000}, [*range(52)] * 1000),
        ({"ranks": "6789TJQKA"}, [*range(16, 52)]),
        ({"decks": 3, "jokers": 2, "ranks": "A2"}, [0, 1, 2, 3, 48, 49, 50, 51, 52, 53] * 3),
    ],
)
def test_decks_equal_the_reference(options, pack):
    deck = sh.Deck(rng=sh.Rng(SEED, 3), **options)
    first = reference.shuffle(pack, SEED, 3)
    assert list(deck) == first
    deck.cut()
    (cut,) = reference.sample(1, 1, len(pack) - 1, SEED, 3, position=1)
    assert list(deck) == first[cut:] + first[:cut]
    deck.deal(3)
    deck.shuffle()
    assert list(deck) == reference.shuffle(pack, SEED, 3, position=2)


@pytest.mark.parametrize(
    ("m", "low", "high"),
    [
        (0, 1, 10),
        (1, 5, 5),
        (6, 1, 49),
        (52, 0, 51),
        (300, -150, 149),
        (100, 1, 10**6),
        (9, 1, 2**16 + 2),  # groups grow from two bounds to three
        (9, 1, 2**24 + 2),  # and from one to two
        (9, 1, 2**32 + 2),
        (9, 1, 2**48 + 2),
        (40, 0, 2**63 + 50),  # half of the words are rejected
        (20, 0, 2**64 - 1),
        (20, -(2**63), 2**63 - 1),
        (5, 10**30, 10**30 + 10**19),
    ],
)
def test_samples_equal_the_reference(m, low, high):
    rng = sh.Rng(SEED, 1)
    for deal in range(10):
        assert list(rng.sample(m, low, high)) == reference.sample(m, low, high, SEED, 1, deal)


@pytest.mark.parametrize("m", [0, 1, 13, 99, 100])
def test_a_reference_sample_is_the_top_of_a_reference_shuffle(m):
    assert reference.sample(m, -9, 90, SEED) == reference.shuffle(range(-9, 91), SEED)[:m]


@pytest.mark.parametrize(
    "bound", [1, 2, 3, 52, 1000, 2**24, 2**24 + 1, 2**32, 2**48, 2**63 + 1, 2**64 - 1]
)
def test_below_equals_the_reference(bound):
    rng = sh.Rng(SEED)
    for deal in range(40):
        assert [rng.below(bound)] == reference.sample(1, 0, bound - 1, SEED, position=deal)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"seed": -1}, sh.ShowhandError),
        ({"seed": 2**256}, sh.ShowhandError),
        ({"seed": 1.0}, TypeError),
        ({"seed": True}, TypeError),
        ({"seed": 1, "stream": 2**32}, sh.ShowhandError),
    ],
)
def test_core_and_reference_refuse_the_same_seeds(arguments, error):
    with pytest.raises(error):
        sh.Rng(**arguments)
    with pytest.raises(error):
        reference.shuffle([], **arguments)


def swap_with_any_position(n, size):
    """n runs of the well-known biased shuffle, from a sound generator."""
    rng = np.random.default_rng(SEED)
    decks = np.tile(np.arange(size, dtype=np.uint8), (n, 1))
    rows = np.arange(n)
    for place in range(size):
        other = rng.integers(size, size=n)
        decks[rows, place], decks[rows, other] = decks[rows, other], decks[rows, place]
    return decks


def pearson(counts):
    return ((counts - counts.mean()) ** 2).sum() / counts.mean()


def position_p_value(decks):
    """Is each card as likely in each place?"""
    size = decks.shape[1]
    counts = np.array([np.bincount(place, minlength=size) for place in decks.T])
    # A shuffle fills each row and column once, which raises the statistic by size / (size - 1).
    return chi2.sf(pearson(counts) * (size - 1) / size, (size - 1) ** 2)


def permutation_p_value(orders):
    """Is each order of a few items as likely?"""
    size = orders.shape[1]
    _, counts = np.unique(orders.astype(int) @ size ** np.arange(size), return_counts=True)
    assert len(counts) == factorial(size)
    return chi2.sf(pearson(counts), factorial(size) - 1)


def test_positions_are_uniform(kernel):
    assert 0.001 < position_p_value(sh.Rng(SEED).deals(100_000)) < 0.999


def test_positions_are_uniform_across_seeds_and_streams():
    for rngs in map(sh.Rng, range(10_000)), (sh.Rng(0, stream) for stream in range(10_000)):
        assert 0.001 < position_p_value(np.concatenate([rng.deals(1) for rng in rngs])) < 0.999


def test_the_position_test_catches_the_biased_shuffle():
    assert position_p_value(swap_with_any_position(10_000, 52)) < 1e-12


@pytest.mark.parametrize("size", [3, 4, 5])
def test_small_permutations_are_uniform(size):
    rng = sh.Rng(SEED)
    orders = np.array([rng.sample(size, 0, size - 1) for _ in range(24_000)])
    assert 0.001 < permutation_p_value(orders) < 0.999


@pytest.mark.parametrize("first", [0, 6, 15, 24, 34, 48])
def test_neighbouring_cards_come_in_every_order(first, kernel):
    """The windows cover the top, each border between two words, and the bottom."""
    window = sh.Rng(SEED).deals(24_000)[:, first : first + 4]
    assert 0.001 < permutation_p_value(window.argsort(axis=1)) < 0.999


@pytest.mark.parametrize("size", [3, 4, 5])
def test_the_permutation_test_catches_the_biased_shuffle(size):
    assert permutation_p_value(swap_with_any_position(24_000, size)) < 1e-12

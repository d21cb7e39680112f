"""Provably fair deals against the reference, and proofs that must not pass."""

import json
from dataclasses import replace

import pytest

import showhand as sh
from showhand import reference

SECRET = bytes(range(32)).hex()
OTHER_SECRET = bytes(range(1, 33)).hex()
SEEDS = ("north's lucky words", "发财")


def dealer_with(seeds, secret=SECRET):
    dealer = sh.FairDeal(secret)
    for seed in seeds:
        dealer.add_seed(seed)
    return dealer


@pytest.fixture
def proof():
    dealer = dealer_with(SEEDS)
    return dealer.reveal(sh.Deck(rng=dealer.rng()).deal(9))


@pytest.mark.parametrize("secret", [SECRET, "0" * 64, "F" * 64])
@pytest.mark.parametrize("seeds", [(), ("",), SEEDS, ("a\0\n", "🂡" * 256), ("same",) * 50])
def test_a_fair_deal_equals_the_reference(secret, seeds):
    dealer = dealer_with(seeds, secret)
    assert dealer.commitment == reference.commitment(secret)
    seed = reference.fair_seed(secret, seeds)
    for deal in range(3):
        assert list(dealer.rng().shuffled()) == reference.shuffle(range(52), seed, position=deal)


def test_a_player_can_check_a_proof_with_the_reference_alone():
    dealer = dealer_with(SEEDS, secret=None)
    shown = dealer.commitment
    cards = sh.Deck(2, 1, dealer.rng(), ranks="TJQKA").deal(30)
    fields = json.loads(dealer.reveal(cards, decks=2, jokers=1, ranks="TJQKA").dumps())
    assert (fields["format"], fields["version"]) == ("showhand-proof", 1)
    assert fields["commitment"] == reference.commitment(fields["secret"]) == shown
    seed = reference.fair_seed(bytes.fromhex(fields["secret"]), fields["seeds"])
    expected = reference.shuffle(list(range(32, 53)) * 2, seed)[:30]
    assert list(sh.parse(fields["cards"])) == list(cards) == expected


def test_each_dealer_has_a_new_secret():
    assert len({sh.FairDeal().commitment for _ in range(100)}) == 100


def test_the_order_and_the_borders_of_seeds_count():
    variants = [(), ("",), ("", ""), ("abc",), ("ab", "c"), ("a", "bc"), ("c", "ab"), ("abc", "")]
    assert len({dealer_with(seeds).rng().shuffled() for seeds in variants}) == len(variants)


@pytest.mark.parametrize("close", [sh.FairDeal.rng, sh.FairDeal.reveal])
def test_a_late_seed_is_refused_and_changes_nothing(close):
    dealer = dealer_with(SEEDS)
    close(dealer)
    with pytest.raises(sh.ShowhandError, match="too late"):
        dealer.add_seed("late")
    assert dealer.reveal().seeds == SEEDS


def test_limits_on_seeds():
    dealer = dealer_with(["x" * 1024])
    with pytest.raises(sh.ShowhandError, match="1024 bytes"):
        dealer.add_seed("发" * 342)
    for number in range(999):
        dealer.add_seed(str(number))
    with pytest.raises(sh.ShowhandError, match="1000 seeds"):
        dealer.add_seed("one more")
    assert dealer.reveal().seeds == ("x" * 1024, *map(str, range(999)))


def test_an_honest_proof_survives_saving(proof):
    loaded = sh.Proof.loads(proof.dumps())
    assert loaded == proof
    assert loaded.verify(commitment=reference.commitment(SECRET), seed="发财") is True


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"secret": OTHER_SECRET}, "does not fit the commitment"),
        ({"commitment": reference.commitment(OTHER_SECRET)}, "does not fit the commitment"),
        ({"seeds": SEEDS[::-1]}, "the shuffle gives"),
        ({"seeds": SEEDS[:1]}, "the shuffle gives"),
        ({"seeds": (*SEEDS, "")}, "the shuffle gives"),
        ({"decks": 2}, "the shuffle gives"),
        ({"jokers": 2}, "the shuffle gives"),
        ({"ranks": "6789TJQKA"}, "the shuffle gives"),
        ({"ranks": "A"}, "9 cards of a pack of 4"),
    ],
)
def test_a_tampered_proof_fails(proof, change, reason):
    tampered = sh.Proof.loads(json.dumps(json.loads(proof.dumps()) | change))
    with pytest.raises(sh.RecordError, match=reason):
        tampered.verify()


@pytest.mark.parametrize("index", range(9))
def test_a_swapped_card_is_named(proof, index):
    cards = list(proof.cards)
    cards[index] = (cards[index] + 1) % 52
    with pytest.raises(sh.RecordError, match=f"index {index} is {sh.Card(cards[index])}"):
        replace(proof, cards=cards).verify()


def test_a_consistent_forgery_fails_on_what_the_player_knows():
    other_secret = dealer_with(SEEDS, OTHER_SECRET).reveal()
    dropped_seed = dealer_with(SEEDS[:1]).reveal()
    for forgery, reason in (other_secret, "is for commitment"), (dropped_seed, "not among"):
        assert forgery.verify()
        with pytest.raises(sh.RecordError, match=reason):
            forgery.verify(commitment=reference.commitment(SECRET), seed="发财")


@pytest.mark.parametrize(
    "change",
    [
        {"format": "other"},
        {"version": 2},
        {"version": True},
        {"secret": SECRET[:-1]},
        {"commitment": None},
        {"seeds": "发财"},
        {"seeds": [7]},
        {"seeds": ["\ud800"]},
        {"cards": "As Zz"},
        {"decks": 0},
        {"decks": 1.0},
        {"jokers": 3},
        {"ranks": "Z"},
        {"extra": 1},
    ],
    ids=ascii,
)
def test_a_damaged_field_is_refused(proof, change):
    with pytest.raises(sh.RecordError):
        sh.Proof.loads(json.dumps(json.loads(proof.dumps()) | change))


def test_a_missing_field_or_a_cut_text_is_refused(proof):
    text = proof.dumps()
    fields = json.loads(text)
    for name in fields:
        with pytest.raises(sh.RecordError, match=name):
            sh.Proof.loads(json.dumps({key: fields[key] for key in fields if key != name}))
    for end in range(len(text)):
        with pytest.raises(sh.RecordError, match="not JSON"):
            sh.Proof.loads(text[:end])


@pytest.mark.parametrize(
    ("secret", "seeds", "error"),
    [
        (SECRET[:-2], (), sh.ShowhandError),
        (bytes(31), (), sh.ShowhandError),
        (7, (), TypeError),
        (SECRET, "one text", TypeError),
        (SECRET, (b"bytes",), TypeError),
        (SECRET, ("\ud800",), sh.ShowhandError),
    ],
)
def test_the_reference_refuses_bad_secrets_and_seeds(secret, seeds, error):
    with pytest.raises(error):
        reference.fair_seed(secret, seeds)

"""The proof of a fair deal.

What must hold: it reads back, and verifies just when the reference agrees.
"""

import showhand as sh

from . import json_lines
from .oracles import attempt, text_of

WORDS = (*json_lines.WORDS, "jokers", "AKQ", "X1")
mutate = json_lines.mutate


def seeds() -> list[bytes]:
    found = []
    for pack in ({}, {"decks": 2, "jokers": 2, "ranks": "AKQJT98"}):
        dealer = sh.FairDeal("5" * 64)
        dealer.add_seed("ann's words")
        dealer.add_seed("梭哈")
        cards = list(sh.Deck(rng=dealer.rng(), **pack))[:5]
        found.append(dealer.reveal(cards, **pack).dumps().encode())
    return found


def check(data: bytes) -> None:
    proof = attempt(sh.RecordError, sh.Proof.loads, text_of(data))
    if proof is None:
        return
    assert sh.Proof.loads(proof.dumps()) == proof
    pack = sorted(proof.deck())
    if len(pack) <= 120:
        seed = sh.reference.fair_seed(proof.secret, proof.seeds)
        if proof.decks == 1:
            assert list(proof.deck()) == sh.reference.shuffle(pack, seed)
        honest = sh.reference.commitment(proof.secret) == proof.commitment
        honest &= tuple(proof.deck())[: len(proof.cards)] == proof.cards
        assert bool(attempt(sh.RecordError, proof.verify)) == honest

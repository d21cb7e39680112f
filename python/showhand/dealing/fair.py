"""Provably fair dealing: commit to a secret, mix in the players' seeds, deal, reveal, verify."""

from __future__ import annotations

import hashlib
import hmac
import json
import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .. import _checks, _core
from .._checks import show
from ..cards import Card, Cards
from ..errors import RecordError, ShowhandError
from .deck import Deck
from .rng import Rng

FORMAT = "showhand-proof"
VERSION = 1
MOST_SEEDS = 1000
MOST_SEED_BYTES = 1024
MOST_PROOF_CHARACTERS = 2**23


class FairDeal:
    """The dealer's side. Publish `commitment` before taking any seed, and reveal after play.

    `secret` is 64 hexadecimal digits; leave it out unless you are resuming a deal. A secret serves
    one deal: once it is revealed, anyone can work out the cards for any seeds.
    """

    __slots__ = ("_rng", "_secret", "_seeds")
    __module__ = "showhand"

    def __init__(self, secret: str | None = None) -> None:
        self._secret = secrets.token_hex(32) if secret is None else _digits("the secret", secret)
        self._seeds: list[str] = []
        self._rng: Rng | None = None

    @property
    def commitment(self) -> str:
        return _commitment(self._secret)

    @property
    def secret(self) -> str:
        """For the dealer's own storage. Whoever sees it knows every card."""
        return self._secret

    def add_seed(self, seed: str) -> None:
        """Mixes in a player's text. The order of the seeds counts."""
        if self._rng is not None:
            raise ShowhandError(f"the seed {show(seed)} comes too late: the cards are fixed")
        self._seeds = list(_check_seeds([*self._seeds, seed]))

    def rng(self) -> Rng:
        """Closes the seeds and gives the generator to deal with; the same one on every call."""
        if self._rng is None:
            self._rng = Rng(_key(self._secret, self._seeds))
        return self._rng

    def reveal(
        self, cards: Cards = (), *, decks: int = 1, jokers: int = 0, ranks: str | None = None
    ) -> Proof:
        """Closes the seeds and gives the proof. `cards` came off the top of that kind of `Deck`."""
        seeds = tuple(self._seeds)
        proof = Proof(
            self.commitment, self._secret, seeds, _core.as_cards(cards), decks, jokers, ranks
        )
        self.rng()
        return proof

    def __repr__(self) -> str:
        return f"<FairDeal, commitment {self.commitment}, {len(self._seeds)} seeds>"


@dataclass(frozen=True, slots=True)
class Proof:
    """What a player needs to check a deal. It exposes every card, folded ones too."""

    commitment: str
    secret: str
    seeds: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    """The cards that the dealer says came off the top of the first shuffle."""
    decks: int = 1
    jokers: int = 0
    ranks: str | None = None
    """With `decks` and `jokers`, the pack that was shuffled, as for `Deck`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "commitment", _digits("the commitment", self.commitment))
        object.__setattr__(self, "secret", _digits("the secret", self.secret))
        object.__setattr__(self, "seeds", _check_seeds(self.seeds))
        object.__setattr__(self, "cards", _core.as_cards(self.cards))
        self.deck()  # refuses a pack that cannot exist

    def rng(self) -> Rng:
        """A fresh copy of the generator that the dealer had."""
        return Rng(self._key())

    def _key(self) -> int:
        return _key(self.secret, self.seeds)

    def deck(self) -> Deck:
        """The pack as the first shuffle left it."""
        return Deck(self.decks, self.jokers, self.rng(), ranks=self.ranks)

    def verify(self, commitment: str | None = None, seed: str | None = None) -> bool:
        """True if the secret fits the commitment and the cards fit both; otherwise RecordError.

        Pass the `commitment` that you were shown before the deal and your own `seed`. Without them
        this shows only that the proof agrees with itself.
        """
        if commitment is not None and _digits("the commitment", commitment) != self.commitment:
            raise RecordError(f"the proof is for commitment {self.commitment}, not {commitment}")
        if _commitment(self.secret) != self.commitment:
            raise RecordError(f"the secret does not fit the commitment {self.commitment}")
        if seed is not None and seed not in self.seeds:
            raise RecordError(f"the seed {show(seed)} is not among the proof's seeds")
        deck = self.deck()
        if len(self.cards) > len(deck):
            raise RecordError(f"the proof lists {len(self.cards)} cards of a pack of {len(deck)}")
        for index, (claimed, dealt) in enumerate(zip(self.cards, deck, strict=False)):
            if claimed != dealt:
                raise RecordError(
                    f"the card at index {index} is {claimed}, but the shuffle gives {dealt}"
                )
        return True

    def dumps(self) -> str:
        """The proof as one line of JSON."""
        fields = {name: getattr(self, name) for name in _FIELDS}
        fields["cards"] = " ".join(map(str, self.cards))
        return json.dumps({"format": FORMAT, "version": VERSION, **fields})

    @classmethod
    def loads(cls, text: str | bytes) -> Proof:
        """Reads what `dumps` wrote. It does not verify."""
        text = _checks.text_of("a proof", text)
        if len(text) > MOST_PROOF_CHARACTERS:
            raise RecordError(f"a proof has at most {MOST_PROOF_CHARACTERS} characters")
        try:
            fields: Any = json.loads(text.removeprefix("\ufeff"))
        except (ValueError, RecursionError) as error:
            raise RecordError(f"the proof is not JSON: {error}") from None
        if not isinstance(fields, dict) or fields.pop("format", None) != FORMAT:
            raise RecordError(f'this is not a proof: it lacks "format": "{FORMAT}"')
        version = fields.pop("version", None)
        if type(version) is not int or version != VERSION:
            raise RecordError(
                f"the proof has version {show(version)}; this showhand reads {VERSION}"
            )
        for name in sorted(fields.keys() ^ set(_FIELDS)):
            problem = "an unknown" if name in fields else "no"
            raise RecordError(f"the proof has {problem} field {show(name)}")
        try:
            return cls(**fields)
        except (ShowhandError, TypeError) as error:
            raise RecordError(f"the proof is damaged: {error}") from None


_FIELDS = ("commitment", "secret", "seeds", "cards", "decks", "jokers", "ranks")


def _digits(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a text, not {type(value).__name__}")
    digits = value.strip().lower()
    if not re.fullmatch("[0-9a-f]{64}", digits):
        # A mistyped secret is still nearly the secret, so it stays out of the message.
        raise ShowhandError(
            f"{name} must be 64 hexadecimal digits; it has {len(digits)} characters"
        )
    return digits


def _check_seeds(seeds: object) -> tuple[str, ...]:
    if not isinstance(seeds, list | tuple):
        raise _checks.wrong_type("seeds", "a list of texts", seeds)
    if len(seeds) > MOST_SEEDS:
        raise ShowhandError(f"a deal takes at most {MOST_SEEDS} seeds")
    for seed in seeds:
        if not isinstance(seed, str):
            raise _checks.wrong_type("a player's seed", "a text", seed)
        try:
            size = len(seed[: MOST_SEED_BYTES + 1].encode())
        except UnicodeEncodeError:
            raise ShowhandError(f"the seed {show(seed)} is not valid Unicode") from None
        if size > MOST_SEED_BYTES:
            raise ShowhandError(f"the seed {show(seed)} is over {MOST_SEED_BYTES} bytes of UTF-8")
    return tuple(seeds)


def _commitment(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def _key(secret: str, seeds: Iterable[str]) -> int:
    # Each seed follows its length, so that "ab", "c" and "a", "bc" differ.
    encoded = [seed.encode() for seed in seeds]
    message = b"showhand fair deal 1" + b"".join(len(s).to_bytes(4, "big") + s for s in encoded)
    return int.from_bytes(hmac.digest(bytes.fromhex(secret), message, "sha256"), "little")

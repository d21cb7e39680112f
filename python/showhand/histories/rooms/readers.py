"""Knows the room from the text, and cuts the text into hands."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise

from ..._checks import show
from ...errors import RecordError, ShowhandError
from . import pacific, stars, winamax
from .hand import Hand
from .settle import settle
from .words import NotWholeError

MOST_HAND_CHARACTERS = 2**16
_MOST_SKIPPED = 2**24
_MOST_LINE_CHARACTERS = 1000

# Each of these two begins with fixed characters, which makes its search quick.
_NUMBERED = re.compile(r"#(?:(?<=(?i: hand| game) #)|(?<=HandId: #))")
_TITLED = re.compile("Hand History for Game ")
_START = re.compile(
    r"[ \t\ufeff]*+(?:(?P<stars>\w[\w. ]{0,40}?) (?i:Hand|Game) #\w+: "
    r"|(?P<winamax>\w+ Poker) - [^\n]{0,300} - HandId: #"
    r"|\*{5} (?P<pacific>[^\n]{0,40}?) ?Hand History for Game )"
)
_BUTTON = re.compile(r"^ ?(?:Table.{0,200})?Seat #?\d\d? is the button", re.MULTILINE)
_READERS: dict[str | None, Callable[[Hand, list[str]], None]] = {
    "stars": stars.read,
    "winamax": winamax.read,
    "pacific": pacific.read,
}
_STARS_FORMAT = re.compile(r"PokerStars|PokerMaster|Run It Once|Full Tilt(?! Poker)", re.IGNORECASE)
_OTHER_ROOMS = {
    "partypoker": r"\*{5} Hand History [fF]or Game|^Game #\d+ starts",
    "Full Tilt Poker": r"Full ?Tilt ?Poker",
    "iPoker": r"<session\b|<game gamecode|^GAME #\d+",
    "Ignition or Bovada": r"(?:Ignition|Bovada|Bodog)\S* Hand #",
    "the Winning Poker Network": r"^Game started at:|^(?:Game )?Hand #\d+ - ",
    "Ongame": r"\*{5} History for hand",
    "Microgaming": r"<Game hhversion",
    "Merge": r"<description type=|<game id=",
    "Absolute Poker": r"^Stage #\d+",
    "Betfair": r"Betfair Poker",
    "Everleaf": r"Everleaf Gaming",
}
_SUMMARY = re.compile(r"Tournament [sS]ummary|^ ?(?:PokerStars )?Tournament #\d+", re.MULTILINE)
SUMMARY = "this is the summary of a tournament, with no hands"


def starts(text: str) -> list[int]:
    """Where the hands of the text begin."""
    found = set()
    for hint in chain(_NUMBERED.finditer(text), _TITLED.finditer(text)):
        near, at = max(hint.start() - _MOST_LINE_CHARACTERS, 0), hint.start()
        # Where files were joined, a byte-order mark may be all that is between two hands.
        start = max(text.rfind("\n", near, at), text.rfind("\ufeff", near, at)) + 1
        if start >= near and _START.match(text, start):
            found.add(start)
    return sorted(found)


def is_hand(text: str) -> bool:
    return _START.match(text) is not None


def strays(text: str) -> list[int]:
    """Where more hands begin in what was cut as one, because their first lines are damaged."""
    if text.count(" is the button") < 2:
        return []
    buttons = [found.start() for found in _BUTTON.finditer(text)]
    gaps = [(text.rfind("\n\n", before, at), at) for before, at in pairwise(buttons)]
    return [gap + 2 if gap >= 0 else at for gap, at in gaps]


class Endless(Exception):
    """Its argument is the line that was reached."""

    problem = f"no hand starts within {_MOST_SKIPPED:,} characters, so the rest is not read"


def cut(pieces: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each hand with its line, and first whatever comes before them. An endless hand is cut off."""
    line, text, skipping, since = 1, "", False, 0
    for piece in pieces:
        text, since = text + piece, since + len(piece)
        begin = 0
        for start in starts(text):
            if start > begin and not skipping:
                yield line, text[begin:start]
            line, begin, skipping = line + text.count("\n", begin, start), start, False
        text = text[begin:]
        if not skipping:
            since = len(text)
        elif since > _MOST_SKIPPED:
            raise Endless(line)
        if len(text) > MOST_HAND_CHARACTERS:
            if not skipping:
                yield line, text
            keep = text[-_MOST_LINE_CHARACTERS:]
            line, text, skipping = line + text.count("\n") - keep.count("\n"), keep, True
    if text and not skipping:
        yield line, text


def foreign(text: str) -> str | None:
    """What a text is, if it is known to be something that we do not read."""
    for room, pattern in _OTHER_ROOMS.items():
        if re.search(pattern, text, re.MULTILINE):
            return f"this is a hand history of {room}, a room that showhand does not read"
    return SUMMARY if _SUMMARY.search(text) and "\nSeat " not in text else None


def read(text: str) -> tuple[Hand, str | None]:
    """The hand as far as it was read, and what is wrong at its line `at`."""
    start = _START.match(text)
    assert start is not None
    lines = list(map(str.strip, text.rstrip("\0\ufeff \n").split("\n")))
    hand = Hand(1 if "Tournament" in text[:300] else 100)
    while True:
        try:
            hand.room = _room(start, text)
            if len(text) > MOST_HAND_CHARACTERS:
                raise RecordError(f"a hand has at most {MOST_HAND_CHARACTERS:,} characters")
            if (longest := max(lengths := list(map(len, lines)))) > _MOST_LINE_CHARACTERS:
                hand.at = lengths.index(longest)
                raise RecordError(f"a line has at most {_MOST_LINE_CHARACTERS:,} characters")
            _READERS[start.lastgroup](hand, lines)
            settle(hand)
        except NotWholeError:
            hand = Hand(100)
        except ShowhandError as error:
            return hand, str(error)
        else:
            return hand, None


def _room(start: re.Match[str], text: str) -> str:
    if start["winamax"]:
        return "Winamax"
    if start["pacific"] or (start["pacific"] == "" and " Blinds " in text[:200]):
        return "888"
    name = start["stars"] or ""
    if name in ("Poker", "GGPoker"):
        return "GGPoker"
    if known := _STARS_FORMAT.match(name):
        return "PokerStars" if known[0].isupper() else known[0]
    unknown = f"this is a hand history of {show(name)}, a room that showhand does not read"
    raise RecordError(foreign(text[:200]) or unknown)

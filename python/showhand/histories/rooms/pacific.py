"""The format of 888, once Pacific Poker. It states neither the pot nor the rake."""

import re

from ...errors import RecordError
from . import words
from .hand import Hand, Player

_NUMBER = re.compile(r"for Game (\d+)")
_STAKES = re.compile(r"([^/]+)/([^/]+?) Blinds (.*?) - \*\*\*(?: (\d\d) (\d\d) (\d{4}) (\S+))?")
_TABLE = re.compile(r"(?:Tournament #(\d+).*?)?(?:Table (.*?))?(?: (\d\d?) Max)? ?\(([\w ]+)\)$")
_BUTTON = re.compile(r"Seat (\d\d?) is the button")
_SEAT = re.compile(r"Seat (\d\d?): (.*) \( ?([^()]+?) ?\)$")
_POSTS = {"small blind": "small", "big blind": "big", "ante": "ante", "straddle": "straddle"}


def read(hand: Hand, lines: list[str]) -> None:
    rest = hand.lines(lines, 1)
    number, stakes = _NUMBER.search(lines[0]), _STAKES.match(next(rest, ""))
    if not number or not stakes:
        raise RecordError("its first lines do not give the game and the stakes")
    small, big, game, day, month, year, clock = stakes.groups()
    hand.number, hand.when = number[1], f"{year}/{month}/{day} {clock}"
    hand.variant, hand.limit, hand.hole_cards = words.game(game)
    hand.small_blind, hand.big_blind = hand.money(small), hand.money(big)
    if table := _TABLE.match(next(rest, "")):
        hand.tournament, hand.table, hand.seat_count = table[1], table[2] or "", int(table[3] or 0)
        if hand.tournament:
            hand.rake = 0
        elif "Play" not in table[4]:
            hand.currency = words.currency(big)
    for line in rest:
        player, said = hand.actor(line)
        if player:
            _said(hand, player, said)
        elif line.startswith("** "):
            if line.startswith("** Summary"):
                hand.total_at = hand.at
            elif line.startswith("** Dealing down"):
                hand.excuse()
            elif "[" in line:
                hand.deal(words.cards(line))
        elif line.startswith("Seat ") and (seat := _SEAT.match(line)):
            hand.sit(*seat.groups())
        elif not hand.seated and (button := _BUTTON.match(line)):
            hand.button = int(button[1])
        elif line.startswith("Dealt to "):
            hand.deal_to(line)
    if not hand.awards:
        raise RecordError("the hand is cut off before anyone collects the pot")


def _said(hand: Hand, player: Player, said: str) -> None:
    verb, opened, amount = said.partition("[")
    if opened and "]" not in amount:
        raise RecordError("the hand is cut off inside this line")
    verb, amount = verb.rstrip(), amount.partition("]")[0]
    if verb.startswith("posts"):
        hand.excuse()
    if kind := _POSTS.get(verb.removeprefix("posts ")):
        hand.post(player, kind, hand.money(amount))
    elif verb == "posts dead blind":
        dead, _, live = amount.partition("+")
        hand.post(player, "dead", hand.money(dead))
        hand.post(player, "post", hand.money(live or "0"))
    elif verb in ("shows", "mucks") and amount:
        hand.see(player, said, shown=verb == "shows")
    else:
        hand.play(player, verb, amount)

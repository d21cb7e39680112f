"""Winamax's format."""

import re

from ...errors import RecordError
from . import words
from .hand import Hand, Player

_HEADER = re.compile(r"(.*) - HandId: #([\d-]+) - (.*) \(([^()]*/[^()]*)\) - (.*)")
_TABLE = re.compile(r"Table: '(.*)' (\d\d?)-max(?:.*Seat #(\d\d?))?")
_TOURNAMENT = re.compile(r"\((\d+)\)#")
_SEAT = re.compile(r"Seat (\d\d?): (.+) \(([^()]*?\d[^()]*?)(?:, [^()]*)?\)$")
_POST = re.compile(r"(small|big|ante|straddle)(?: blind)? (\S+)(.* out of position)?")
_TOTAL = re.compile(r"Total pot (\S+)(?:.*\| Rake (\S+))?")
_DROP = re.compile(r"(?:Escape|Hold-[uU]p) to Pot: total (\S+)")


def read(hand: Hand, lines: list[str]) -> None:
    found = _HEADER.match(lines[0])
    if not found:
        raise RecordError("its first line does not give the game, the stakes and the time")
    title, hand.number, game, stakes, hand.when = found.groups()
    hand.variant, hand.limit, hand.hole_cards = words.game(game)
    hand.small_blind, hand.big_blind = map(hand.money, stakes.split("/")[-2:])
    hand.currency = words.currency(stakes)
    seating = True
    included: dict[Player, int] = {}  # dead blinds, which the total of a raise takes in
    for line in (rest := hand.lines(lines, 1)):
        player, said = hand.actor(line)
        if player:
            if player.dead and not hand.board and said.startswith("raises") and " to " in said:
                included[player], player.dead = player.dead, 0
                player.paid -= included[player]
            _said(hand, player, said)
        elif line.startswith("*** "):
            seating = False
            if line.startswith("*** SUMMARY"):
                break
            if line.startswith(("*** FLOP", "*** TURN", "*** RIVER")):
                hand.deal(words.cards(line))
        elif seating and (seat := _SEAT.match(line)):
            hand.sit(*seat.groups())
        elif seating and (table := _TABLE.match(line)):
            hand.table, hand.seat_count, hand.button = table[1], int(table[2]), int(table[3] or 0)
        elif drop := _DROP.match(line):
            hand.added += hand.money(drop[1])
        elif line.startswith("Dealt to "):
            hand.deal_to(line)
    if " - Tournament" in title:
        number = _TOURNAMENT.search(hand.table)
        hand.tournament = number[1] if number else hand.table
    for line in rest:
        if total := _TOTAL.match(line):
            hand.rake, hand.total_at = hand.money(total[2] or "0"), hand.at
            if total[1][-1] not in "kM":  # which is rounded
                hand.total = hand.money(total[1])
    if hand.rake is None:
        raise RecordError("the hand is cut off before its total pot")
    if included and sum(p.net for p in hand.seated.values()) + hand.rake > hand.added:
        for player, dead in included.items():  # by what was paid out, they came on top after all
            player.dead, player.paid = dead, player.paid + dead


def _said(hand: Hand, player: Player, said: str) -> None:
    verb, _, rest = said.partition(" ")
    if verb == "raises" and "to " in rest:
        hand.raise_to(player, hand.money(rest.partition("to ")[2].partition(" ")[0]))
    elif verb == "shows":
        hand.see(player, rest, shown=True)
    elif verb == "posts" and (post := _POST.match(rest)):
        kind = {"small": "dead", "big": "post"}.get(post[1], post[1]) if post[3] else post[1]
        hand.post(player, kind, hand.money(post[2]))
    else:
        hand.play(player, verb, rest.partition(" ")[0])

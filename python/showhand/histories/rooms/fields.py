"""A room's hand in the fields of PHH. Those that start with an underscore are our own."""

from typing import Any

from ..amounts import Amount, to_amount
from ..phh.toml import Fields
from ..replay import Move
from . import words
from .hand import Hand

_GAMES = {"holdem": "T", "short_deck": "S", "omaha": "O", "omaha_hi_lo": "O/8"}
_WORDS = {"fold": "f", "call": "cc"}


def fields_of(hand: Hand) -> Fields:
    game, players = hand.game, hand.players

    def amounts(chips: Any) -> list[Amount]:
        return [to_amount(each, hand.scale) for each in chips]

    small, big, *stakes = amounts((game.min_bet, game.big_bet, hand.small_blind, hand.big_blind))
    cards, count = hand.moves[0][2], hand.hole_cards
    deals = [("dh", n, cards[n * count : (n + 1) * count]) for n in range(len(players))]
    posts = game.posts or [0] * len(players)
    fields: dict[str, Any] = {
        "variant": hand.limit[0].upper() + _GAMES[hand.variant],
        "ante_trimming_status": not game.dead_antes,
        "antes": amounts(game.antes),
        "blinds_or_straddles": amounts(b - p for b, p in zip(game.blinds, posts, strict=True)),
        **({"small_bet": small, "big_bet": big} if hand.limit == "fixed" else {"min_bet": small}),
        "starting_stacks": amounts(game.stacks),
        "actions": [_action(move, hand.scale) for move in (*deals, *hand.moves[1:])],
        "players": [player.name for player in players],
        "seats": [player.seat for player in players],
        "winnings": amounts(player.collected for player in players),
        "_stakes": stakes,
    }
    time, zone = words.time(hand.when)
    if time:
        fields |= {"year": time.year, "month": time.month, "day": time.day, "time": time.time()}
    rake, jackpot, added, cap = amounts((hand.rake or 0, hand.jackpot, hand.added, hand.cap))
    optional = {
        "time_zone_abbreviation": zone,
        "venue": hand.room,
        "hand": int(hand.number) if hand.number.isdecimal() else hand.number,
        "table": hand.table,
        "seat_count": hand.seat_count,
        "currency": hand.currency,
        "_tournament": hand.tournament,
        "_hero": hand.hero,
        "_rake": rake,
        "_jackpot": jackpot,
        "_house_chips": added,
        "_cap": cap,
        "_hole_cards": game.hole_cards,
        "_runs": game.runs > 1 and game.runs,
    }
    each = {
        "_cash_outs": amounts(player.cash_out for player in players),
        "_cash_out_fees": amounts(player.fee for player in players),
        "_insurance": amounts(player.insurance for player in players),
        "_bounties": [to_amount(player.bounty, 100) for player in players],
    }
    fields |= {name: value for name, value in optional.items() if value}
    return fields | {name: values for name, values in each.items() if any(values)}


def _action(move: Move, scale: int) -> str:
    kind, seat, what = move
    if kind == "bet":
        return f"p{seat + 1} {_WORDS[what]}"
    if kind == "cbr":
        return f"p{seat + 1} cbr {to_amount(what, scale)}"
    cards = "".join(["??" if card is None else str(card) for card in what])
    if kind == "dh":
        return f"d dh p{seat + 1} {cards}"
    return f"d db {cards}" if kind == "db" else f"p{seat + 1} sm {cards}".rstrip()

"""Shows one seat's view of any game, from the fields that views have in common."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..cards import Card
from . import drawing
from .screen import Screen

_FACTS = {
    "pot": ("Pot", "底池", "底池"),
    "stake": ("Stake", "单注", "單注"),
    "multiplier": ("Multiplier", "倍数", "倍數"),
    "total": ("Total", "点数", "點數"),
}
_COLUMNS = {
    "stack": ("Chips", "筹码", "籌碼"),
    "bet": ("Bet", "下注", "下注"),
    "points": ("Points", "得分", "得分"),
    "cards": ("Cards", "张数", "張數"),
}
_MARKS = {
    "folded": ("folded", "已弃牌", "已棄牌"),
    "lost": ("out", "出局", "出局"),
    "looked": ("has looked", "已看牌", "已看牌"),
    "all_in": ("all in", "全下", "全下"),
    "button": ("button", "庄", "莊"),
    "landlord": ("landlord", "地主", "地主"),
}


def show_view(screen: Screen, view: Mapping[str, Any], names: Sequence[str]) -> None:
    words = screen.printer.words
    screen.printer.row()
    if isinstance(view.get("players"), list):
        _players(screen, view, names)
    facts = [f"{words(*label)} {view[name]}" for name, label in _FACTS.items() if view.get(name)]
    if facts:
        screen.show(screen.text("   ".join(facts), "bold"))
    _cards(screen, words("Board", "公共牌", "公共牌"), view.get("board"))
    _cards(screen, words("Dealer", "庄家", "莊家"), view.get("dealer"))
    _cards(screen, words("To beat", "要压的牌", "要壓的牌"), view.get("to_beat"))
    _cards(screen, words("Your hand", "你的牌", "你的牌"), view.get("hand"))


def _players(screen: Screen, view: Mapping[str, Any], names: Sequence[str]) -> None:
    words, players = screen.printer.words, view["players"]
    if not all(isinstance(player, dict) for player in players):
        return
    columns = [name for name in _COLUMNS if all(type(p.get(name)) is int for p in players)]
    if not columns:
        return
    table = screen.table()
    table.add_column("#")
    table.add_column(screen.text(words("Player", "玩家", "玩家")))
    for name in columns:
        table.add_column(screen.text(words(*_COLUMNS[name])), justify="right")
    table.add_column()
    for seat, player in enumerate(players):
        marks = [words(*m) for n, m in _MARKS.items() if player.get(n) or view.get(n) == seat]
        showing = drawing.inline(screen, map(Card, player.get("showing", ())))
        table.add_row(
            str(seat),
            screen.text(names[seat], "bold" if seat == view["seat"] else ""),
            *(f"{player[name]:,}" for name in columns),
            showing + screen.text(" " * bool(showing) + ", ".join(marks), "dim"),
        )
    screen.show(table)


def _cards(screen: Screen, label: str, held: Any) -> None:
    texts = held.get("cards") if isinstance(held, dict) else held
    if not texts or not isinstance(texts, list):
        return
    cards = [Card(text) for text in texts]
    if not drawing.can_box(screen):
        screen.show(screen.text(f"{label}: ") + drawing.inline(screen, cards))
        return
    screen.show(screen.text(label, "dim"))
    across = (screen.width - 10) // 5  # jokers are wider than the other cards
    for start in range(0, len(cards), across):
        screen.show(drawing.boxed(screen, cards[start : start + across]))

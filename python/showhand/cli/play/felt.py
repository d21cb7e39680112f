"""Shows one seat's view of any game, by the fields that its phrases label."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...cards import Card
from ...engine import Descriptor
from ...text.catalogue import CATALOGUE
from ..render import drawing
from ..render.screen import Screen


def show_view(
    screen: Screen,
    game: Descriptor,
    view: Mapping[str, Any],
    names: Sequence[str],
    told: Iterable[str],
) -> None:
    """`told` are the facts that the game's story gives."""
    words = screen.printer.words
    screen.printer.row()
    if isinstance(view.get("players"), list):
        _players(screen, game, view, names)
    facts = [
        f"{words(*label)} {view[name]}"
        for name, label in game._labels("fact").items()
        if view.get(name)
    ]
    if facts := [*facts, *told]:
        screen.show(screen.text("   ".join(facts), "bold"))
    for name, label in game._labels("cards").items():
        _cards(screen, words(*label), view.get(name), names)


def _players(
    screen: Screen, game: Descriptor, view: Mapping[str, Any], names: Sequence[str]
) -> None:
    words, players = screen.printer.words, view["players"]
    if not all(isinstance(player, dict) for player in players):
        return
    headings, states = game._labels("column"), game._labels("mark")
    columns = [name for name in headings if all(type(p.get(name)) is int for p in players)]
    if not columns:
        return
    table = screen.table()
    table.add_column("#")
    table.add_column(screen.text(words("Player", "玩家", "玩家")))
    for name in columns:
        table.add_column(screen.text(words(*headings[name])), justify="right")
    table.add_column()
    for seat, player in enumerate(players):
        marks = [words(*m) for n, m in states.items() if player.get(n) or view.get(n) == seat]
        showing = drawing.inline(screen, map(Card, player.get("showing", ())))
        table.add_row(
            str(seat),
            screen.text(names[seat], "bold" if seat == view["seat"] else ""),
            *(f"{player[name]:,}" for name in columns),
            showing + screen.text(" " * bool(showing) + ", ".join(marks), "dim"),
        )
    screen.show(table)


def _cards(screen: Screen, label: str, held: Any, names: Sequence[str]) -> None:
    texts = held.get("cards") if isinstance(held, dict) else held
    if not texts or not isinstance(texts, list):
        return
    if isinstance(texts[0], dict):  # a trick, in which a hand without a seat is dummy's
        owners = [*names, screen.printer.words(*CATALOGUE["cards.dummy"])]
        line = screen.text(f"{label}:")
        for laid in texts:
            line += screen.text(f"  {owners[laid['seat']]} ")
            line += drawing.inline(screen, map(Card, laid["cards"]))
        screen.show(line)
        return
    cards = [Card(text) for text in texts]
    if not drawing.can_box(screen):
        screen.show(screen.text(f"{label}: ") + drawing.inline(screen, cards))
        return
    screen.show(screen.text(label, "dim"))
    across = (screen.width - 10) // 5  # jokers are wider than the other cards
    for start in range(0, len(cards), across):
        screen.show(drawing.boxed(screen, cards[start : start + across]))

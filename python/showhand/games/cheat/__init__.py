"""吹牛 (cheat)."""

from ...engine import Descriptor, Option, Stats
from . import bot, schema
from .phrases import PHRASES, CheatStory
from .rules import MOST_PLAYS, Cheat

_OPTIONS = {
    "decks": Option(("Decks", "几副牌", "幾副牌"), bounds=(1, 2)),
    "jokers": Option(("Wild jokers", "大小王百搭", "鬼牌百搭")),
    "ascending": Option(("Claims rise from the ace", "从 A 起依次报点数", "從 A 起依序報點數")),
    "challengers": Option(
        ("Who may challenge", "谁能质疑", "誰能質疑"),
        choices={
            "all": ("anyone", "所有人", "所有人"),
            "next": ("the next player", "下家", "下家"),
        },
    ),
    "max_plays": Option(
        ("Void after plays", "出牌次数上限", "出牌次數上限"), bounds=(1, MOST_PLAYS)
    ),
}
GAMES = {
    "cheat": Descriptor(
        Cheat,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=CheatStory,
        bot=bot.decide,
        stats=Stats(entering=["claim"], raising=["challenge"]),
        options=_OPTIONS,
    )
}

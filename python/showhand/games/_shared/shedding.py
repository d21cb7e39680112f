"""How the play of a shedding game is told."""

from collections.abc import Iterable

from ...text import Json, Story, in_language
from .plays import kind_phrase


class SheddingStory(Story):
    def facts(self, view: Json) -> Iterable[str]:
        if view["phase"] != "playing":
            return
        if play := view["to_beat"]:
            yield self.say("table.to_beat", play, play=self._to_beat(view))
        else:
            yield self.say("table.leads", {"seat": view["to_act"][0]})
        if view.get("opening"):
            yield self.say("table.opening", {"card": view["opening"]})

    def _kind(self, play: Json) -> str:
        return in_language(kind_phrase(play["kind"]), self.lang)

    def _to_beat(self, view: Json) -> str:
        """The kind of that play, and more where wild cards leave it in doubt."""
        return self._kind(view["to_beat"])

    def _held(self, view: Json) -> list[str]:
        """Wild cards and then the highest on the left. A view has the lowest first."""
        wild = self._special(view)
        return wild + [card for card in reversed(view["hand"]) if card not in wild]

    def _note(self, event: Json, line: str) -> str:
        if event["type"] == "play":
            return self._kind(event)
        return super()._note(event, line)

"""How the play of a shedding game is told."""

from collections.abc import Iterable

from ...text import Felt, Json, Phrase, Pile, Story, in_language
from .plays import kind_phrase

PENALTY: Phrase = (
    "{who} is left with {cards} and pays {penalty}",
    "{who} 剩下 {cards}，罚 {penalty}",
    "{who} 剩下 {cards}，罰 {penalty}",
)
OUT_FIRST: Phrase = (
    "{who} is out first and wins {amount}",
    "{who} 先出完，赢得 {amount}",
    "{who} 先出完，贏得 {amount}",
)


class SheddingStory(Story):
    def facts(self, view: Json) -> Iterable[str]:
        if view["phase"] != "playing":
            return
        if play := view["to_beat"]:
            yield self.say("table.to_beat", play, play=self._reading(play))
        else:
            yield self.say("table.leads", {"seat": view["to_act"][0]})
        if view.get("opening"):
            yield self.say("table.opening", {"card": view["opening"]})

    def _kind(self, play: Json) -> str:
        return in_language(kind_phrase(play["kind"]), self.lang)

    def _reading(self, play: Json) -> str:
        """The kind of a play, and more where wild cards leave it in doubt."""
        return self._kind(play)

    def felt(self, view: Json) -> Felt:
        """The highest card is on the left, and the play that ended the round stays."""
        felt = super().felt(view)
        felt.hand.reverse()
        if view["payoffs"] and view["moves"] and not view["to_beat"]:
            felt.piles.append(Pile("board", self.say("cards.to_beat"), view["moves"][-1]["cards"]))
        return felt

    def note(self, event: Json, line: str) -> str:
        return self._reading(event) if event["type"] == "play" else super().note(event, line)

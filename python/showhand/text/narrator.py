"""Tells a round as it goes, for the terminal, `replay`, the browser and `narrate`."""

from collections.abc import Iterable

from .story import Heading, Json, Story


class Narrator:
    """Follows one seat's events through its game's Story."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.notes: dict[int, str] = {}
        """By seat: the last move, and at the end the name of a winning hand."""
        self.verdicts: list[str] = []
        """Once the round is over, its outcome in a few words."""
        self.account: list[str] = []
        """Once the round is over, the lines that tell who won what and why."""
        self._folded: set[int] = set()
        self._ended = False

    def lines(self, events: Iterable[Json], view: Json | None = None) -> list[str]:
        """For the events that are new, and the ending the first time that `view` has payoffs."""
        story, lines = self.story, []
        for event in events:
            kind, seat, told = event["type"], event.get("seat", -1), list(story.tell(event))
            if kind in story._clearing:
                self.notes = {s: note for s, note in self.notes.items() if s in self._folded}
            elif told and seat in range(story.game.seats) and kind not in story._news:
                self.notes[seat] = story._note(event, told[-1])
                self._folded |= {seat} if kind == "fold" else set()
            lines += told
        if view and view["payoffs"] is not None and not self._ended:
            gains = (
                f"{name} {'+' if gain > 0 else '-' if gain else ''}{story._chips(abs(gain))}"
                for name, gain in zip(story._names, view["payoffs"], strict=True)
            )
            lines += (
                *story.ending(view),
                Heading(story.say("story.net", gains=story._listed(gains))),
            )
            self.notes, self.verdicts, self._ended = story._hands, story._verdicts(view), True
        return lines

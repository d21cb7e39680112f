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
        self._folded: set[int] = set()
        self._lasting: list[str] = []
        self._latest: list[tuple[str, list[str]]] = []
        """The type and the lines of each event from the last deciding one."""
        self._end: tuple[Json, list[str]] | None = None
        """The last view, and the lines that it added."""
        self._account: list[str] = []

    @property
    def account(self) -> list[str]:
        """Once the round is over, the lines that tell who won what and why."""
        if self._end and not self._account:
            view, ending = self._end
            told = self._lasting + [line for _, lines in self._latest for line in lines]
            self._account = self.story._account(view, told) + ending
        return self._account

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
            self._keep(event, told)
            lines += told
        if view and view["payoffs"] is not None and not self._end:
            gains = (
                f"{name} {'+' if gain > 0 else '-' if gain else ''}{story._chips(abs(gain))}"
                for name, gain in zip(story._names, view["payoffs"], strict=True)
            )
            net = Heading(story.say("story.net", gains=story._listed(gains)))
            self._end = view, [*story.ending(view), net]
            lines += self._end[1]
            self.notes, self.verdicts = story._hands, story._verdicts(view)
        return lines

    def _keep(self, event: Json, told: list[str]) -> None:
        if self.story._decides(event):
            for kind, lines in self._latest:
                self._lasting += lines if kind in self.story._lasting else ()
            self._latest = []
        self._latest.append((event["type"], told))

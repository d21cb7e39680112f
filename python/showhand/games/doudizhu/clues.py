"""What a seat can tell of the hidden cards in 斗地主."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.sampling.clues import OpenPlay

if TYPE_CHECKING:
    from .state import DoudizhuState  # noqa: F401


class DoudizhuClues(OpenPlay["DoudizhuState"]):
    def from_deck(self) -> bool:
        """Wild ranks come from a fresh one."""
        return not self.state.kitty

"""The logic of 升级 without a table: who may follow with what, who wins, and which throws fail."""

from ._core import can_follow, forced_lead, winner

__all__ = ["can_follow", "forced_lead", "winner"]

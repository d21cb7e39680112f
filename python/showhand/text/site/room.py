"""What the server says at a table: its refusals and its lines in the log."""

from ..phrases import Phrases

PHRASES: Phrases = {}

"""Logging in, the lobby, the form for a table and past rounds."""

from ..phrases import Phrases

PHRASES: Phrases = {}

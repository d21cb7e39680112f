"""The table's page."""

from ..phrases import Phrases

PHRASES: Phrases = {}

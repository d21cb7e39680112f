"""The catalogue's phrases for the browser's pages and their server."""

from ..phrases import Phrases
from . import guards, live, lobby, table

SITE: Phrases = {**guards.PHRASES, **lobby.PHRASES, **live.PHRASES, **table.PHRASES}

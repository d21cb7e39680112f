"""The catalogue's phrases for the browser's pages and their server."""

from ..phrases import Phrases
from . import guards, lobby, room, table

SITE: Phrases = {**guards.PHRASES, **lobby.PHRASES, **room.PHRASES, **table.PHRASES}

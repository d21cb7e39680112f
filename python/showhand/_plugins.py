"""The modules whose `GAMES` the engine registers on first use. It imports no game itself."""

GAME_MODULES: list[str] = []

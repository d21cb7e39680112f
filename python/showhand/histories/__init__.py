"""Poker hand histories: what all formats share, and a folder for each format."""

# A package before its modules, or two threads that import at once can deadlock.
import showhand.games  # noqa: F401

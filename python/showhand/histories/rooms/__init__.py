"""The text that poker rooms write: a reader for each room, and the books that they all keep."""

"""The terminal game of `showhand play`."""

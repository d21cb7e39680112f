"""What a tracker counts. docs/hands/statistics.md has the definitions."""

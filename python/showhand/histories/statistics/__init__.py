"""What a tracker counts. docs/histories/statistics.md has the definitions."""

"""The PHH text format."""

"""Reads what users give the commands: files, their columns, spots, games and bots."""

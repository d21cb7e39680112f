"""Writes results, for people at a terminal and for programs."""

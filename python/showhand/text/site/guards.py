"""Requests that are turned down before they reach a route."""

from ..phrases import Phrases

PHRASES: Phrases = {}

"""What players read, in three languages: the catalogue, refusals and the story of a round.

It works on views and events as JSON, and so stands below the engine, which checks and refuses.
"""

from .felt import Felt, Pile, Place
from .phrases import Phrase, Phrases, in_language, printable
from .refusals import refusal
from .story import Heading, Json, Story

__all__ = [
    "Felt",
    "Heading",
    "Json",
    "Phrase",
    "Phrases",
    "Pile",
    "Place",
    "Story",
    "in_language",
    "printable",
    "refusal",
]

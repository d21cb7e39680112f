"""Reads the README and docs/ as a Markdown renderer does: blocks, code spans, links and anchors."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Block:
    kind: str
    file: str | None
    """The name of a file sample, from a fence such as ```csv file=spots.csv."""
    text: str
    line: int
    """That of the opening fence, from 1."""


@dataclass(frozen=True)
class Page:
    path: Path

    @cached_property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    @cached_property
    def tokens(self):
        return MarkdownIt().enable("table").parse(self.text)

    @cached_property
    def blocks(self):
        """Every block of code. An indented one has the kind "", like a bare fence."""
        found = []
        for token in self.tokens:
            if token.type in ("fence", "code_block"):
                kind, _, file = token.info.strip().partition(" file=")
                found.append(Block(kind, file or None, token.content, token.map[0] + 1))
        return found

    @property
    def spans(self):
        return [token.content for token in _inline(self.tokens) if token.type == "code_inline"]

    @property
    def links(self):
        return _links(self.tokens)

    @property
    def links_in_tables(self):
        cells = [cell for start, cell in self._pairs() if start.type == "td_open"]
        return _links(cells)

    @property
    def anchors(self):
        """As GitHub makes them from the headings; a repeat gets -1, -2 and so on."""
        names = []
        for start, heading in self._pairs():
            if start.type == "heading_open":
                words = "".join(token.content for token in heading.children).lower()
                names.append(re.sub(r"[^\w\- ]", "", words).replace(" ", "-"))
        return {
            f"{name}-{repeats}" if (repeats := names[:index].count(name)) else name
            for index, name in enumerate(names)
        }

    def _pairs(self):
        return zip(self.tokens, self.tokens[1:], strict=False)


def _inline(tokens):
    return [child for token in tokens for child in token.children or ()]


def _links(tokens):
    targets = (token.attrs.get("href") or token.attrs.get("src") for token in _inline(tokens))
    return [target for target in targets if target]


READMES = [Page(path) for path in sorted(ROOT.glob("README*.md"))]
DOCS = [Page(path) for path in sorted(ROOT.glob("docs/**/*.md"))]

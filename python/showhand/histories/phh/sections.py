"""Cuts a text into its hands, so that each is parsed alone and a broken one spoils no other."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...errors import RecordError
from . import toml
from .toml import MOST_HAND_CHARACTERS, Fields

_BRACKET_LINE = re.compile(r"\n[ \t]*+\[")
_PLAIN_HEADER = re.compile(rf"\[({toml.BARE_KEY})\]")
_VARIANT = re.compile(r"""^[ \t]*+["']?variant["']?[ \t]*+=""", re.MULTILINE)
_TOKEN = re.compile(
    r"""'''.*?'{3,5}|"{3}(?:\\.|[^\\])*?"{3,5}|'[^'\n]*'|"(?:\\.|[^"\\\n])*+"?|#[^\n]*"""
    r"|(?P<line>\n(?=[ \t]*+\[))|(?P<open>[\[{])|(?P<close>[\]}])|(?P<equals>=)",
    re.DOTALL,
)


@dataclass(slots=True)
class Section:
    """A table of the file, or what comes before the first."""

    name: str | None
    line: int
    header: str
    body: str
    content: Fields | RecordError
    nested: bool = False
    """Whether headers such as [1._notes] are in it, which mean something else in another file."""


def hands(text: str) -> Iterator[Section]:
    """One section for each hand. That of a .phh has no name."""
    sections = _sections(text)
    top = next(sections)
    hand = top if _VARIANT.search(top.body) else None
    comments = top.body if top.content == {} else ""
    if hand is None and top.content:
        yield from _spelt_as_keys(top)
    parts: list[Section] = []
    for section in sections:
        if hand and _belongs(section, hand):
            parts.append(section)
            continue
        if hand:
            yield _joined(hand, parts)
        if comments.strip():
            section.body, comments = comments + section.body, ""
        hand, parts = section, []
    if hand:
        yield _joined(hand, parts)


def _spelt_as_keys(top: Section) -> Iterator[Section]:
    """TOML also lets tables be written as `1 = {...}` or `1.variant = ...`."""
    content = top.content
    if isinstance(content, dict) and all(isinstance(value, dict) for value in content.values()):
        for name, fields in content.items():
            yield Section(name, 1, "", "", fields, nested=True)
    else:
        yield top


def _belongs(section: Section, hand: Section) -> bool:
    if hand.name is None:
        return (section.name or "").startswith("_") or not _VARIANT.search(section.body)
    return section.nested and section.name == hand.name


def _joined(hand: Section, parts: list[Section]) -> Section:
    if parts or hand.nested:
        hand.body += "".join(part.header + part.body for part in parts)
        content = _read(hand.header + hand.body, hand.line)
        if hand.name is not None and isinstance(content, dict):
            inside = content[hand.name]
            single = isinstance(inside, dict)
            content = inside if single else RecordError("write its header in single brackets")
        hand.content, hand.nested = content, True
    return hand


def _sections(text: str) -> Iterator[Section]:
    """Cuts at each line that starts with a bracket.

    A piece that parses cannot end inside a string or an array, so its cut was right. One that
    does not gets a second try up to its true end. No text is scanned for that twice.
    """
    start, line, scanned, top = 0, 1, 0, True
    while top or start < len(text):
        found = _BRACKET_LINE.search(text, start)
        end = found.start() + 1 if found else len(text)
        if top and text.lstrip(" \t").startswith("["):
            end = 0
        section = _section(text[start:end], line, top)
        if found and isinstance(section.content, RecordError) and start >= scanned:
            scanned = _true_end(text, start + len(section.header))
            if scanned > end:
                longer = _section(text[start:scanned], line, top)
                if isinstance(longer.content, dict):
                    section, end = longer, scanned
        yield section
        start, line, top = end, line + text.count("\n", start, end), False


def _true_end(text: str, start: int) -> int:
    """Where the next header starts, or where the text can no longer be TOML."""
    brackets: list[str] = []
    limit = min(len(text), start + MOST_HAND_CHARACTERS)
    for token in _TOKEN.finditer(text, start, limit):
        kind = token.lastgroup
        if kind == "open":
            brackets.append(token[0])
        elif kind == "close":
            del brackets[-1:]
        elif (kind == "line" and not brackets) or (kind == "equals" and brackets[-1:] == ["["]):
            return token.end()
    return limit


def _section(piece: str, line: int, top: bool) -> Section:
    if top:
        return Section(None, line, "", piece, _read(piece, line))
    header, newline, body = piece.partition("\n")
    if plain := _PLAIN_HEADER.fullmatch(header):
        return Section(plain[1], line, header + newline, body, _read(body, line + 1))
    table = _read(header, line)
    if isinstance(table, RecordError):
        return Section(header.strip(" \t[]")[:100], line, header + newline, body, table)
    ((name, inside),) = table.items()
    return Section(name, line, header + newline, body, _read(body, line + 1), inside != {})


def _read(text: str, line: int) -> Fields | RecordError:
    if len(text) > MOST_HAND_CHARACTERS:
        return RecordError(f"a hand has at most {MOST_HAND_CHARACTERS:,} characters")
    try:
        return toml.read(text, line)
    except RecordError as error:
        return error

"""A user's text, cut into items, and errors that point into it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from lakatos.errors import TextError

# One character for one, so that a position in the plain text is the same position in the user's.
_PLAIN = str.maketrans(
    {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
    | dict.fromkeys("\ufeff\u200b\u2060\x1a", " ")
    | dict.fromkeys("−–‐‑", "-")
    | {"、": ",", "【": "[", "】": "]"}
)
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_HEADING = re.compile(r"(def|claim|solve|explore)\s+\w|type\s+\w+\s*=|series\s+\w+\s*\(")
_SHOWN = 100
"""Characters of the user's text in a message."""
_ADVISED = 400
"""Characters in advice, which is meant to be typed and so is cut later."""


@dataclass(frozen=True)
class Source:
    text: str
    name: str | None = None

    def error(self, start: int, end: int, cause: str, suggestion: str) -> TextError:
        """The place and the cause, then the line with carets under it, then what to do."""
        breaks = list(_LINE_END.finditer(self.text, 0, start))
        line_start = breaks[-1].end() if breaks else 0
        following = _LINE_END.search(self.text, start)
        line_end = following.start() if following else len(self.text)
        first = max(line_start, start - _SHOWN)
        last = min(line_end, start + _SHOWN)
        before = ("..." if first > line_start else "") + self.text[first:start].lstrip("\ufeff")
        line = before + self.text[start:last] + ("..." if last < line_end else "")
        carets = " " * _width(before) + "^" * max(1, _width(self.text[start : min(end, last)]))
        place = f"{self.name}, line {len(breaks) + 1}" if self.name else f"line {len(breaks) + 1}"
        message = "\n".join(map(_printable, (f"{place}: {cause}", f"  {line}", f"  {carets}", suggestion)))
        return TextError(message, cause, len(breaks) + 1, start - line_start + 1, suggestion)


@dataclass(frozen=True)
class Item:
    """One definition, claim or request, without comments. Items with the same text are equal wherever they stand."""

    text: str
    source: Source = field(compare=False, repr=False)
    offset: int = field(compare=False)

    @property
    def span(self) -> Span:
        return Span(self, 0, len(self.text))


class Span(NamedTuple):
    """A stretch of an item."""

    item: Item
    start: int
    end: int

    @property
    def text(self) -> str:
        """As a message quotes it: on one line, and cut short if it is long."""
        return shortened(self.item.text[self.start : self.end], _SHOWN)

    def edited(self, edits: Iterable[tuple[Span, str]]) -> str:
        """Its text with some stretches replaced, as advice that can be typed."""
        pieces, done = [], self.start
        for stretch, replacement in sorted(edits, key=lambda edit: (edit[0].start, edit[0].end)):
            pieces += [self.item.text[done : stretch.start], replacement]
            done = stretch.end
        return shortened("".join(pieces) + self.item.text[done : self.end], _ADVISED)

    @property
    def before(self) -> Span:
        """The empty stretch at its start."""
        return Span(self.item, self.start, self.start)

    @property
    def after(self) -> Span:
        return Span(self.item, self.end, self.end)

    def to(self, last: Span) -> Span:
        return Span(self.item, self.start, last.end)

    def error(self, cause: str, suggestion: str) -> TextError:
        return self.item.source.error(self.item.offset + self.start, self.item.offset + self.end, cause, suggestion)

    def ambiguous(self, one: str, other: str) -> TextError:
        return self.error(f"`{self.text}` has two readings", f"Write `{one}` or `{other}`.")


def items(source: Source) -> Iterator[Item]:
    """A line continues the item above if it is indented further and does not open with `def` or the like."""
    lines = _LINE_END.sub(lambda end: "\n".rjust(len(end[0])), source.text.translate(_PLAIN)).split("\n")
    lines = [line.partition("#")[0].ljust(len(line)) for line in lines]
    starts, offset, margin = [], 0, None
    for line in lines:
        if content := line.lstrip():
            indent = len(line) - len(content) - source.text.startswith("\ufeff", offset)
            if margin is None or indent <= margin or _HEADING.match(content):
                starts.append(offset)
                margin = indent
        offset += len(line) + 1
    text = "\n".join(lines)
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        for piece in re.finditer(r"(?:\\;|[^;\s])(?:\\;|[^;])*", text[start:end]):
            yield Item(piece[0].rstrip(), source, start + piece.start())


def shortened(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most // 2]} ... {text[-most // 2 :]}"


def _printable(text: str) -> str:
    """No control character of the user's reaches their terminal."""
    return "".join(char if char.isprintable() else " " if char.isspace() else "?" for char in text)


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF") for char in text)

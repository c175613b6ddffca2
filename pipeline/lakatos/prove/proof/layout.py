"""Lines of tactics: nesting them, and breaking the long ones where Lean allows it."""

from __future__ import annotations

import re
import textwrap

WIDTH = 112
_LEAST_ROOM = 60
"""However deep a line is nested, it gets this many columns."""
_JOINT = "\N{NO-BREAK SPACE}"


def unbroken(text: str) -> str:
    """Marks text in which Lean minds the columns, such as `by omega` inside a term."""
    return text.replace(" ", _JOINT)


def indented(lines: list[str]) -> list[str]:
    return ["  " + line for line in lines]


def bullet(lines: list[str]) -> list[str]:
    return ["· " + lines[0], *indented(lines[1:])]


def wrapped(lines: list[str]) -> str:
    return "\n".join(map(_wrapped, lines)).replace(_JOINT, " ")


def _wrapped(line: str) -> str:
    if len(line) <= WIDTH:
        return line
    text = line.lstrip(" ·")
    margin = len(line) - len(text)
    return textwrap.fill(
        re.sub(r"\(by [^()]*\)|fun \w+ : \w+ =>| := by$", lambda found: unbroken(found[0]), text),
        max(WIDTH, margin + _LEAST_ROOM),
        initial_indent=line[:margin],
        subsequent_indent=" " * (margin + 4),
        break_long_words=False,
        break_on_hyphens=False,
    )

"""What Python callers hand over, be it text, a file, a SymPy object or a list of those, as one `Source`.

SymPy is slow to load, so nothing here imports it unless the caller has.
"""

from __future__ import annotations

import os
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeAlias, runtime_checkable

from lakatos.api.inputs import Source
from lakatos.errors import InputError
from lakatos.knowledge.lookup import is_word
from lakatos.language.read.files import text_of

if TYPE_CHECKING:
    import sympy


@runtime_checkable
class Stored(Protocol):
    """A result, which stands for its claim."""

    @property
    def id(self) -> str | None: ...


Item: TypeAlias = "Source | sympy.Basic"
Given: TypeAlias = "Item | Iterable[Item]"
Reference: TypeAlias = "str | Stored | sympy.Basic"


@dataclass(frozen=True)
class Stated:
    sources: Sequence[Source]
    """One text or file; or several ids, or an entry and its definitions."""
    trees: Mapping[str, sympy.Basic] = field(default_factory=dict)
    """The claims that were SymPy's, by the spelling of their reading."""


def is_tree(thing: object) -> bool:
    return "sympy" in sys.modules and isinstance(thing, sys.modules["sympy"].Basic)


def claims(given: Given | Stored, folder: Path | None) -> Stated:
    items = _items(given)
    if any(map(is_tree, items)):
        from lakatos.api.symbolic import texts

        text, trees = texts.claims(_texts_and_trees(items), folder)
        return Stated([text], trees)
    if len(items) > 1 and all(isinstance(item, str) and is_word(item) for item in items):
        return Stated(items)
    return Stated([_joined(items)])


def problems(given: Given, wanted: Sequence[sympy.Symbol], folder: Path) -> tuple[Source, Sequence[sympy.Symbol]]:
    """With the symbols for the unknowns, if the problem is SymPy's."""
    items = _items(given)
    if any(map(is_tree, items)):
        from lakatos.api.symbolic import texts

        return texts.problem(_texts_and_trees(items), [each for part in wanted for each in _items(part)], folder)
    if wanted:
        raise InputError("only a SymPy problem takes its unknowns apart; a text names its own, as in `solve x: real, ...`")
    return _joined(items), ()


def answer(given: str | sympy.Basic, problem: Source, unknowns: Sequence[sympy.Symbol], folder: Path) -> str:
    if isinstance(_item(given), str):
        return given
    if not is_tree(given):
        raise InputError("an answer is a text, or a SymPy condition or set; a file of answers goes in `answers`")
    from lakatos.api.symbolic import texts

    return texts.answer(given, problem, unknowns, folder)


def sequences(given: Given, folder: Path) -> Source:
    items = _items(given)
    if any(map(is_tree, items)):
        from lakatos.api.symbolic import texts

        return texts.sequences(_texts_and_trees(items), folder)
    return _joined(items)


def terms(given: Given | Iterable[object], folder: Path) -> Source | Iterable[object]:
    """For `guess`, to which a list is the terms themselves unless it starts with definitions."""
    if isinstance(given, str | os.PathLike) or not isinstance(given, Iterable):
        return sequences(given, folder)
    first, *others = list(given) or [None]
    defines = isinstance(first, os.PathLike) or (isinstance(first, str) and "=" in first)
    return sequences([first, *others], folder) if defines else [] if first is None else [first, *others]


def reference(given: Reference, folder: Path) -> str:
    """What `resolve` finds a stored claim by."""
    (source, *others) = claims(given, folder).sources
    if others or not isinstance(source, str):
        raise InputError("say which claim: by its id or name, its formula, or its result")
    return source


def _items(given: object) -> list[Item]:
    if isinstance(given, str | bytes | Mapping) or is_tree(given) or not isinstance(given, Iterable):
        return [_item(given)]
    return [_item(each) for each in given]


def _item(thing: object) -> Item:
    if isinstance(thing, str | os.PathLike) or is_tree(thing):
        return thing
    if isinstance(thing, bool):
        raise InputError(
            f"this is Python's {thing}, and no claim. `==` and `!=` only ask whether two SymPy objects are alike\n"
            "Write `Eq(a, b)` or `Ne(a, b)`."
        )
    if isinstance(thing, Stored) and thing.id:
        return thing.id
    raise InputError(f"expected a text, a path, a SymPy object or a list of those, not a {type(thing).__name__}")


def _texts_and_trees(items: Iterable[Item]) -> list[str | sympy.Basic]:
    return [item if is_tree(item) else _text(item) for item in items]


def _joined(items: Sequence[Item]) -> Source:
    return items[0] if len(items) == 1 else "\n".join(map(_text, items))


def _text(source: Source) -> str:
    """With no indent, which would make it continue the text before it."""
    return textwrap.dedent(source if isinstance(source, str) else text_of(source)).strip()

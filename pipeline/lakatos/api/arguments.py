"""What Python callers hand over, be it text, a file, a SymPy object or a list of those, as one `Source`.

SymPy is slow to load, so nothing here imports it unless the caller has.
"""

from __future__ import annotations

import os
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, TypeGuard, runtime_checkable

from lakatos.api.inputs import Source
from lakatos.errors import InputError
from lakatos.knowledge.lookup import is_word
from lakatos.language.read.files import text_of

if TYPE_CHECKING:
    import sympy

    from lakatos.evaluate.rationals import Rational


@runtime_checkable
class Stored(Protocol):
    """A result, which stands for its claim."""

    @property
    def id(self) -> str | None: ...


Item: TypeAlias = "Source | sympy.Basic"
Given: TypeAlias = "Item | Iterable[Item]"
Reference: TypeAlias = "str | Stored | sympy.Basic"


@dataclass(frozen=True)
class ToProve:
    sources: Sequence[Source]
    """One text or file; or several ids, or an entry and its definitions."""
    trees: Mapping[str, sympy.Basic] = field(default_factory=dict)
    """The claims that were SymPy's, by the spelling of their reading."""


def is_tree(thing: object) -> bool:
    return "sympy" in sys.modules and isinstance(thing, sys.modules["sympy"].Basic)


def claims(given: Given | Stored, folder: Path | None) -> tuple[Source, Mapping[str, sympy.Basic]]:
    """With the claims that were SymPy's, by the spelling of their reading."""
    items = _items(given)
    if any(map(is_tree, items)):
        from lakatos.api.symbolic import texts

        return texts.claims(_texts_and_trees(items), folder)
    return _joined(items), {}


def to_prove(first: Given | Stored, more: Sequence[Given | Stored], folder: Path) -> ToProve:
    """Ids stay apart, and so do texts and files that were given apart."""
    groups = [_items(each) for each in (first, *more)]
    items = [item for group in groups for item in group]
    if items and all(isinstance(item, str) and is_word(item) for item in items):
        return ToProve(items)
    if not any(map(is_tree, items)):
        return ToProve([_joined(group) for group in groups])
    source, trees = claims(items, folder)
    return ToProve([source], trees)


def prose(given: object) -> Source:
    if not isinstance(given, str | os.PathLike):
        raise InputError("prose is one text or file")
    return given


def problems(given: Given, wanted: Sequence[sympy.Symbol], folder: Path) -> tuple[Source, Sequence[sympy.Symbol]]:
    """With the symbols for the unknowns, if the problem is SymPy's."""
    items = _items(given)
    if any(map(is_tree, items)):
        from lakatos.api.symbolic import texts

        return texts.problem(_texts_and_trees(items), [each for part in wanted for each in _items(part)], folder)
    if wanted:
        raise InputError(
            "only a SymPy problem takes its unknowns apart; a text names its own, as in `solve x: real, ...`"
        )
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


def terms(given: Given | Iterable[Rational], folder: Path) -> Source | list[Any]:
    """For `guess`, to which a list is the terms themselves unless it holds definitions."""
    if isinstance(given, str | os.PathLike) or not _has_members(given):
        return sequences(given, folder)
    members = list(given)
    if any(isinstance(each, os.PathLike) or (isinstance(each, str) and "=" in each) for each in members):
        return sequences(members, folder)
    return members


def theories(given: Given, folder: Path) -> list[Source]:
    """A list is one theory, unless it is of files and the names of those that ship."""
    items = _items(given)
    if items and all(isinstance(item, os.PathLike) or (isinstance(item, str) and is_word(item)) for item in items):
        return items
    return [sequences(items, folder)]


def reference(given: Reference, folder: Path | None) -> str:
    """One claim, as its text, id or name."""
    source, _ = claims(given, folder)
    if not isinstance(source, str):
        raise InputError("say which claim by its result, id, name or formula, and not by a file")
    return source


def references(given: Reference | Iterable[Reference], folder: Path) -> list[str]:
    return [reference(item, folder) for item in _items(given)]


def _has_members(thing: object) -> TypeGuard[Iterable[Any]]:
    """A SymPy matrix has, though it has no `__iter__`."""
    return isinstance(thing, Iterable | Sized)


def _items(given: object) -> list[Item]:
    if isinstance(given, str | bytes | Mapping) or is_tree(given) or not _has_members(given):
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
    raise InputError(f"expected a text, a path, a SymPy object or a list of those, not `{type(thing).__name__}`")


def _texts_and_trees(items: Iterable[Item]) -> list[str | sympy.Basic]:
    return [item if is_tree(item) else _text(item) for item in items]


def _joined(items: Sequence[Item]) -> Source:
    return items[0] if len(items) == 1 else "\n".join(map(_text, items))


def _text(source: Source) -> str:
    """With no indent, which would make it continue the text before it."""
    return textwrap.dedent(source if isinstance(source, str) else text_of(source)).strip()

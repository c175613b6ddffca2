"""Lean text as the translator hands it over. It is read inside `namespace Lakatos`, with `autoImplicit` off."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Definition:
    """One `def`, or one `mutual` block, and the names that it declares."""

    names: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class Statement:
    """A proposition, the name of the theorem that would state it, and the definitions that it needs, in order."""

    name: str
    text: str
    definitions: tuple[Definition, ...] = ()

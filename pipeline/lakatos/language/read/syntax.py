"""A formula as it was typed: tokens, and a tree that knows its place in the text and has no types yet."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from lakatos.kernel.sorts import Sort
from lakatos.language.read import limits
from lakatos.language.read.source import Span

QUANTIFIERS = ("forall", "exists", "exists!")
COMPREHENSIONS = ("map", "filter", "flatmap")
CALLED = ("sum", "prod", "count", "minimum", "maximum", "least", "coeff", "root")
BINDERS = (*QUANTIFIERS, *COMPREHENSIONS, *CALLED, "let")
"""Each binds its `name` in its last argument. Those before are a list to range over, or numbers."""


class Token(NamedTuple):
    type: str
    """A terminal of the grammar."""
    value: str
    """A name, the digits of a numeral, or the name of an operator."""
    span: Span
    sort: Sort | None = None
    """Of a `SORT`, which stands for all of `: list(int)` or `in N`."""


@dataclass(frozen=True, eq=False)
class Node:
    """No node can be made that passes the limits, so whatever recurses on one is safe."""

    kind: str
    """`number`, `name`, `op`, `call`, `list`, `set`, `if`, or one of `BINDERS`.

    After `resolution` a `name` is a variable, a `call` is of a definition, and `let` is gone; there are also
    `construct` for a constructor and `apply` for an unknown function.
    """
    span: Span
    args: tuple[Node, ...] = ()
    name: str = ""
    """Of the variable, operator or function."""
    value: int = 0
    declared: Sort | None = None
    form: str = ""
    """How it was spelled, where that bears on what may stand beside it: `(`, `^`, `√`, `mod`, `.`, `applied`,
    `beside` for a product without a sign, `≡` or `!=` for a congruence, `=>`, `bound` for `forall n > 0`, `|` for
    the range `d | n`, `end` for a rounding that was not typed, and `under` for a condition under a sum sign."""
    variable: Span | None = None
    """Where a quantifier names its variable."""
    depth: int = field(init=False)
    size: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "depth", 1 + max((arg.depth for arg in self.args), default=0))
        object.__setattr__(self, "size", 1 + sum(arg.size for arg in self.args))
        if self.depth > limits.DEPTH or self.size > limits.SIZE:
            raise self.span.error(limits.TOO_DEEP if self.depth > limits.DEPTH else limits.TOO_LARGE, limits.SHORTEN)

    def applies(self, *operators: str) -> bool:
        return self.kind == "op" and self.name in operators

    def is_bare(self, *operators: str) -> bool:
        """Whether it applies one of these operators, with no parentheses around it."""
        return self.applies(*operators) and self.form not in ("(", ".")

    @property
    def is_unbounded(self) -> bool:
        """Whether it is a quantifier over a whole type."""
        return self.kind in QUANTIFIERS and len(self.args) == 1


@dataclass(frozen=True)
class Binding:
    """A variable after `forall`, `exists` or `solve`."""

    name: str
    declared: Sort | None
    span: Span


@dataclass(frozen=True)
class Clause:
    """One `def` or `series`."""

    name: str
    span: Span
    patterns: tuple[Node, ...]
    declared: tuple[Sort | None, ...]
    body: Node
    result: Sort | None = None


def walk(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        yield (each := pending.pop())
        pending.extend(reversed(each.args))


def free_names(node: Node, bound: frozenset[str] = frozenset()) -> Iterator[Node]:
    """Every occurrence of a name that no binder binds, from left to right."""
    if node.kind == "name" and node.name not in bound:
        yield node
    for position, arg in enumerate(node.args, 1):
        binds = node.kind in BINDERS and position == len(node.args)
        yield from free_names(arg, bound | {node.name} if binds else bound)

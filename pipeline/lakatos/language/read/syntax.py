"""A formula as it was typed: a tree that knows its place in the text, before names and types are resolved."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from lakatos.kernel.sorts import Sort
from lakatos.language.read import limits
from lakatos.language.read.source import Span

QUANTIFIERS = ("forall", "exists")
BINDERS = (*QUANTIFIERS, "sum", "prod", "minimum", "maximum")


@dataclass(frozen=True, eq=False)
class Node:
    """No node can be made that passes the limits, so whatever recurses on one is safe."""

    kind: str
    """`number`, `name`, `op`, `call`, `if`, or one of `BINDERS`, whose variable is bound in the last argument."""
    span: Span
    args: tuple[Node, ...] = ()
    name: str = ""
    """Of the variable, operator or function."""
    value: int = 0
    declared: Sort | None = None
    form: str = ""
    """How it was spelled, where that bears on what may stand beside it: `(`, `^`, `√`, `mod`, `.`, `applied`,
    `beside` for a product without a sign, `≡` or `!=` for a congruence, `=>`, and `bound` for `forall n > 0`."""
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


@dataclass(frozen=True)
class Binding:
    """A variable after `forall`, `exists` or `solve`."""

    name: str
    declared: Sort | None
    span: Span


@dataclass(frozen=True)
class Clause:
    """One `def`."""

    name: str
    span: Span
    patterns: tuple[Node, ...]
    declared: tuple[Sort | None, ...]
    body: Node


def walk(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        yield (each := pending.pop())
        pending.extend(reversed(each.args))


def free_names(node: Node, bound: frozenset[str] = frozenset()) -> Iterator[Node]:
    """Every occurrence of a name that no binder binds, from left to right."""
    if node.kind == "name" and node.name not in bound:
        yield node
    if node.kind == "call" and node.name == "root":  # it binds the one variable of its polynomial
        return
    for position, arg in enumerate(node.args, 1):
        binds = node.kind in BINDERS and position == len(node.args)
        yield from free_names(arg, bound | {node.name} if binds else bound)

"""What a conjecturer is, and what it sees. All terms here are written terms."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

from lakatos.kernel.terms import Function, Term


@dataclass(frozen=True)
class FalseClaim:
    claim: Term
    counterexample: tuple[tuple[str, Fraction], ...]
    """Values of the claim's leading variables, by name. Empty if they are not rational."""


@dataclass(frozen=True)
class World:
    """One theory as it stands at the start of a round: a frozen snapshot, in a canonical order."""

    concepts: tuple[Function | str, ...]
    """What the user asked to explore; a string names a built-in function. Empty for plain arithmetic."""
    theorems: tuple[Term, ...] = ()
    refuted: tuple[FalseClaim, ...] = ()
    open: tuple[Term, ...] = ()
    round: int = 0
    """How many rounds this theory has had before, in this run and earlier ones. Later rounds reach further."""
    seed: int = 0
    beside: tuple[Function | str, ...] = ()
    """Where a specialist dwells on one concept, the theory's others. Its laws may mention them."""


@dataclass(frozen=True)
class Conjecture:
    """A closed claim that computed values suggest, and a phrase that says how."""

    claim: Term
    origin: str = ""


@dataclass(frozen=True)
class Conjecturer:
    """`propose` is a function of the world alone, does a bounded amount of work, and yields its best first."""

    name: str
    propose: Callable[[World], Iterable[Conjecture]]

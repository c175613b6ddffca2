"""Why a step holds, as a reader would be told. Lean is told by the step's code."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from lakatos.kernel.sorts import Sort
from lakatos.kernel.terms import Term, Var, free_variables, fresh, functions_used

Table = tuple[tuple[Term, tuple[int, ...]], ...]
"""Rows, each of a term and its values."""


class Kind(Enum):
    LOGIC = auto()
    """It only rearranges or restates what is there, and a reader needs no word of it."""
    ARITHMETIC = auto()
    """Linear arithmetic, or the signs of terms."""
    ALGEBRA = auto()
    """An identity of polynomials, given the equations that it cites."""
    COMPUTATION = auto()
    DEFINITION = auto()
    LAW = auto()
    """A lemma of the library. `says` is its name in words."""
    THEOREM = auto()
    """A theorem of the graph. `says` is its Lean name."""
    INDUCTION = auto()
    CERTIFICATE = auto()
    """A procedure found something that one lemma checks. `says` tells what."""
    AUTOMATION = auto()
    """Lean found it, from the facts that the step was given."""
    OUTSIDE = auto()
    """Tactics that a user, a plug-in or a model wrote."""


@dataclass(frozen=True)
class Remark:
    """A whole sentence that shows part of a certificate. `{0}`, `{1}`, … stand for the `terms`."""

    says: str
    terms: tuple[Term, ...] = ()
    table: Table = ()


@dataclass(frozen=True)
class Reason:
    """`says` is a phrase with no Lean in it, in which `{0}`, `{1}`, … stand for the total `terms`."""

    kind: Kind
    says: str = ""
    terms: tuple[Term, ...] = ()
    remarks: tuple[Remark, ...] = ()
    """They are told before the step, and `says` may refer to them."""


LOGIC = Reason(Kind.LOGIC)
ARITHMETIC = Reason(Kind.ARITHMETIC)
ALGEBRA = Reason(Kind.ALGEBRA)
COMPUTATION = Reason(Kind.COMPUTATION)
DEFINITION = Reason(Kind.DEFINITION)
AUTOMATION = Reason(Kind.AUTOMATION)


def law(name_in_words: str) -> Reason:
    return Reason(Kind.LAW, name_in_words)


def certificate(says: str, *terms: Term, remarks: Iterable[Remark] = ()) -> Reason:
    """As in `certificate("trying each residue of {0} modulo {1}", n, Num(6))`."""
    return Reason(Kind.CERTIFICATE, says, terms, tuple(remarks))


def auxiliary(name: str, sort: Sort, beside: Sequence[Term]) -> Var:
    """A name for a remark to give to something, which none of these terms uses."""
    variables = [var for term in beside for var in free_variables(term)]
    return fresh(Var(name, sort), [*variables, *(Var(function.name, sort) for function in functions_used(*beside))])

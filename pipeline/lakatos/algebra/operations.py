"""Terms just as they stand: which operators one holds, putting one for another, and their sums and products."""

from __future__ import annotations

import operator
from collections.abc import Collection, Iterable
from functools import reduce

from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    free_variables,
    map_children,
    map_range,
    substitute,
    subterms,
)

RING_OPERATIONS = ("add", "sub", "mul", "neg", "npow")
CONNECTIVES = ("not", "and", "or", "implies", "iff", "true", "false")
_ZERO, _ONE = Num(0), Num(1)


def has_operation(term: Term, *names: str) -> bool:
    """Definitions are not looked into."""
    return any(isinstance(node, Op) and node.name in names for node in subterms(term))


def has_quantifier(term: Term) -> bool:
    return any(isinstance(node, Quantified) for node in subterms(term))


def calls_of(term: Term, functions: Collection[Function]) -> list[Call]:
    """Outermost first, with repeats."""
    return [node for node in subterms(term) if isinstance(node, Call) and node.function in functions]


def roots(total: Term) -> list[Term]:
    """Each root of any order once, outermost first."""
    nodes = dict.fromkeys(subterms(total))
    return [node for node in nodes if isinstance(node, Op) and node.name in ("sqrt", "radical")]


def is_ring_operation(term: Term) -> bool:
    """Whether it is a numeral, or its head is one of the `RING_OPERATIONS`."""
    return isinstance(term, Num) or (isinstance(term, Op) and term.name in RING_OPERATIONS)


def replaced(term: Term, old: Term, new: Term) -> Term:
    """With `new` for each `old`. A bound variable is none of theirs, though it may have the same name."""
    hole, variables = Var("#hole", old.sort), free_variables(old)

    def with_holes(part: Term) -> Term:
        match part:
            case _ if part == old:
                return hole
            case Quantified(_, var) if var in variables:
                return part
            case Binder(kind, var, over, body) if var in variables:
                return Binder(kind, var, map_range(with_holes, over), body)
        return map_children(with_holes, part)

    return substitute(with_holes(term), {hole: new})


def sum_of(terms: Iterable[Term], empty: Term = _ZERO) -> Term:
    """Grouped to the left. A total term that is no integer needs an `empty` of its own type."""
    first, *rest = list(terms) or [empty]
    return reduce(operator.add, rest, first)


def product_of(terms: Iterable[Term], empty: Term = _ONE) -> Term:
    """As `sum_of`."""
    first, *rest = list(terms) or [empty]
    return reduce(operator.mul, rest, first)

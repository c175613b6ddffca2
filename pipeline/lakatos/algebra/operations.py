"""Terms by their operators: which a term holds, and sums and products of terms just as they stand."""

from __future__ import annotations

import operator
from collections.abc import Collection, Iterable
from functools import reduce

from lakatos.kernel.terms import Call, Function, Num, Op, Quantified, Term, subterms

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


def sum_of(terms: Iterable[Term], empty: Term = _ZERO) -> Term:
    """Grouped to the left. A total term that is no integer needs an `empty` of its own type."""
    first, *rest = list(terms) or [empty]
    return reduce(operator.add, rest, first)


def product_of(terms: Iterable[Term], empty: Term = _ONE) -> Term:
    """As `sum_of`."""
    first, *rest = list(terms) or [empty]
    return reduce(operator.mul, rest, first)

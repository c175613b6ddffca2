"""What can be told from the shape of a total term, and changes that Lean sees through."""

from __future__ import annotations

from functools import lru_cache, reduce

from lakatos.kernel.facts import instance
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    Num,
    Op,
    Span,
    Term,
    Var,
    children,
    free_variables,
    is_indexed,
    map_children,
    op,
    substitute,
    subterms,
)
from lakatos.prove.computation.dry_run import constant


@lru_cache(maxsize=256)
def unrolled(term: Term) -> Term:
    """The same term by definition, with the calls that do not recurse and the short sums of variables written out."""
    match term := map_children(unrolled, term):
        case Call(function, args) if not function.measure and free_variables(term):
            (equation,) = function.equations
            if not any(is_indexed(node) for node in subterms(equation.body)):
                return unrolled(instance(equation.patterns, equation.body, args))
        case Binder("sum" | "prod" as kind, var, Span(low, high), body) if free_variables(term):
            first, last = constant(low), constant(high)
            if first is not None and last is not None and last - first < _SHORT:
                terms = (unrolled(substitute(body, {var: Num(k)})) for k in range(first, last + 1))
                start: Term = Num(int(kind == "prod"), term.sort)
                return reduce(lambda a, b: op("add" if kind == "sum" else "mul", a, b), terms, start)
    return term


_SHORT = 12


def replaced(term: Term, old: Term, new: Term) -> Term:
    return new if term == old else map_children(lambda child: replaced(child, old, new), term)


def is_linear(term: Term) -> bool:
    """Whether a term or proposition is in the language of `omega`, with no atoms but variables."""
    match term:
        case Num() | Var():
            return term.sort is Scalar.INT
        case Op("mul", (a, b)):
            return (isinstance(a, Num) or isinstance(b, Num)) and is_linear(a) and is_linear(b)
        case Op("ediv" | "emod", (a, Num())) | Op("dvd", (Num(), a)):
            return is_linear(a)
        case Op(name, args) if name in _LINEAR:
            return all(map(is_linear, args))
    return False


_LINEAR = ("add", "sub", "neg", "min", "max", "eq", "ne", "lt", "le", "not", "and", "or", "implies", "iff", "false")


def is_tame(term: Term, most: int = 24) -> bool:
    """Whether the term is of low enough degree to be expanded."""
    return _degree(term) <= most


def _degree(term: Term) -> int:
    match term:
        case Num():
            return 0
        case Op("npow", (base, Num(exponent))):
            return max(_degree(base) * exponent, exponent // 100, _degree(base))
        case Op("mul", args):
            return sum(map(_degree, args))
        case Op("add" | "sub" | "neg", args):
            return max(map(_degree, args))
    return max([1, *map(_degree, children(term))])

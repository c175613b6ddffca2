"""Instances of a general statement that speak of given terms. Matching is modulo arithmetic, which Lean's is not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, product

from lakatos.algebra.ring import CASTS, Ring, affine, content, normal
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    children,
    free_variables,
    is_indexed,
    size,
    substitute,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.search.unrolling import arguments, head

_Values = dict[Var, Term]
_MOST_PARTIAL = 24
_DIVISIONS = ("ediv", "emod")


def applications(term: Term) -> Iterator[Term]:
    """The subterms outside binders that apply a function of which `grind` knows nothing, outermost first."""
    match term:
        case Quantified():
            return
        case Call() | Binder("sum" | "prod", _, Span()):
            yield term
        case Op(name, (_, divisor)) if name in _DIVISIONS and not isinstance(divisor, Num):
            yield term
        case Op(name) if OPERATORS[name].level is None and name not in (*CASTS, "true", "false", "min", "max"):
            yield term
    for child in arguments(term) if isinstance(term, Binder) else children(term):
        yield from applications(child)


def matches(general: Sequent, targets: Sequence[Term], spare: Sequence[Var] = ()) -> Iterator[list[Term]]:
    """Values for the variables at which some application in the statement is a target, which must be in normal form.

    A variable that no match determines takes each of the `spare` ones in turn.
    """
    unknowns = {var: Var(f"?{index}", var.sort) for index, var in enumerate(general.variables)}
    free = frozenset(unknowns.values())
    found = [
        substitute(term, unknowns) for part in (general.conclusion, *general.hypotheses) for term in applications(part)
    ]
    triggers = [term for term in dict.fromkeys(found) if free.intersection(free_variables(term))]
    triggers.sort(key=lambda term: (not isinstance(term, Call), -size(term)))
    leading = [term for term in triggers if isinstance(term, Call)] or triggers
    seen = set()
    for first in leading:
        partial = [values for target in targets if (values := _match(first, target, {}, free)) is not None]
        for trigger in triggers:
            partial = [more for values in partial for more in _extend(trigger, targets, values, free)][:_MOST_PARTIAL]
        for values in partial:
            choices = [
                [values[u]] if u in values else [v for v in spare if v.sort is u.sort] for u in unknowns.values()
            ]
            for chosen in islice(product(*choices), len(spare) + 1):
                if chosen not in seen:
                    seen.add(chosen)
                    yield list(chosen)


def _extend(trigger: Term, targets: Sequence[Term], values: _Values, free: frozenset[Var]) -> list[_Values]:
    if all(var in values for var in free.intersection(free_variables(trigger))):
        return [values]
    return [more for target in targets if (more := _match(trigger, target, values, free)) is not None] or [values]


def _match(pattern: Term, target: Term, values: _Values, free: frozenset[Var]) -> _Values | None:
    """Arguments with unknowns that cannot be solved for are let pass: a useless instance does no harm."""
    if is_indexed(pattern) and is_indexed(target):
        summands = substitute(pattern.body, {pattern.var: target.var}), target.body
        if pattern.kind != target.kind or not (free.intersection(free_variables(summands[0])) or _same(*summands)):
            return None
    elif head(pattern) != head(target):
        return None
    values, pairs = dict(values), list(zip(arguments(pattern), arguments(target), strict=True))
    for side, wanted in pairs * 2:
        side = substitute(side, values)
        match [var for var in free_variables(side) if var in free]:
            case [] if not _same(side, wanted) and not any(applications(side - wanted)):
                return None
            case [var] if (solution := _solve(side, wanted, var)) is not None:
                values[var] = solution
            case [var] if not any(applications(side)):
                return None
    return values


def _same(a: Term, b: Term) -> bool:
    return a.sort is b.sort and normal(a) == normal(b)


def _solve(side: Term, wanted: Term, var: Var) -> Term | None:
    if side == var:
        return wanted
    if side.sort is not var.sort or (parts := affine(side, var)) is None:
        return None
    slope, rest = parts
    if not isinstance(slope, Num) or not slope.value or var in free_variables(rest):
        return None
    ring = Ring.of(gap := normal(wanted - rest))
    solution = ring.polynomial(gap) / slope.value
    return ring.term(solution, var.sort) if var.sort is not Scalar.INT or content(solution).denominator == 1 else None

"""Instances of universal hypotheses, at points that are likely to matter."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from lakatos.algebra.ring import Polynomial, Quotient, Ring, cast, coefficients, normal
from lakatos.kernel.sorts import Scalar, is_number, within
from lakatos.kernel.terms import (
    Apply,
    Call,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    free_variables,
    number,
    op,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.inequalities.reification import constant, is_comparison, is_operation
from lakatos.prove.proof.connectives import specialised
from lakatos.prove.proof.matching import matches, solutions
from lakatos.prove.proof.steps import Proof

ROUNDS = 4
_MOST_INSTANCES = 24
_MOST_TUPLES = 1000
_PASSES = 2
_NUMERALS = (0, 1, -1, 2, -2, 3, -3, 4, 5)


def instances(universal: Sequence[Proof], context: Sequence[Term], round: int) -> list[Proof]:
    """The rounds take arguments from the context; numerals; variables; and roots and vertices of the comparisons.

    In each, the applications of unknown functions that an instance brings in are matched in their turn.
    """
    found = {new.statement: new for fact in universal for new in _instances(fact, context, round)}
    known = {var for statement in (*context, *(f.statement for f in universal)) for var in free_variables(statement)}
    targets = _unknown_values([*context, *(fact.statement for fact in universal)], known)
    deepest = max(map(_nesting, targets), default=1)
    for _ in range(_PASSES if round == 0 else 1):
        brought_in = (value for value in _unknown_values(found, known) if _nesting(value) <= deepest)
        targets = list(dict.fromkeys([*targets, *brought_in]))
        for fact in universal:
            general = Sequent.of(fact.statement)
            for chosen in itertools.islice(matches(general, targets), _MOST_INSTANCES):
                new = specialised(fact, dict(zip(general.variables, map(normal, chosen), strict=True)))
                found.setdefault(new.statement, new)
    return list(found.values())


def _unknown_values(statements: Iterable[Term], known: set[Var]) -> list[Term]:
    nodes = (node for statement in statements for node in subterms(statement) if isinstance(node, Apply))
    return list(dict.fromkeys(normal(node) for node in nodes if known.issuperset(free_variables(node))))


def _nesting(term: Term) -> int:
    inner = max(map(_nesting, children(term)), default=0)
    return inner + 1 if isinstance(term, Apply) else inner


def _instances(fact: Proof, context: Sequence[Term], round: int) -> Iterator[Proof]:
    bound = [node for node in subterms(fact.statement) if isinstance(node, Quantified) and is_number(node.var.sort)]
    outer = free_variables(fact.statement)
    choices = {node.var: list(dict.fromkeys(_points(node, outer, context, round))) for node in bound}
    tuples = itertools.islice(itertools.product(*map(enumerate, choices.values())), _MOST_TUPLES)
    for chosen in sorted(tuples, key=_rank)[:_MOST_INSTANCES]:
        yield specialised(fact, {var: value for var, (_, value) in zip(choices, chosen, strict=True)})


def _rank(chosen: Sequence[tuple[int, Term]]) -> int:
    return sum(index for index, _ in chosen)


def _points(node: Quantified, outer: Sequence[Var], context: Sequence[Term], round: int) -> Iterator[Term]:
    var = node.var
    known = dict.fromkeys(each for formula in context for each in free_variables(formula))
    variables = [cast(each, var.sort) for each in known if within(each.sort, var.sort)]
    if round == 0:
        yield from _matches(node, context, [*known, *outer])
        if var.sort is Scalar.INT:
            yield from variables
    elif round == 1:
        yield from (Num(value, var.sort) for value in _NUMERALS)
    elif round == 2:
        yield from variables
    else:
        yield from _critical(node, outer)
        yield from (cast(each, var.sort) + step for each in outer if within(each.sort, var.sort) for step in (1, -1))
        numerals = (each.value for each in subterms(node) if isinstance(each, Num))
        yield from (Num(value, var.sort) for value in (0, 1, *numerals))


def _matches(node: Quantified, context: Sequence[Term], known: Sequence[Var]) -> Iterator[Term]:
    """The values at which an application in the body becomes one that the context holds."""
    targets = [each for formula in context for each in subterms(formula) if _is_application(each)]
    for value in solutions(node.var, filter(_is_application, subterms(node.body)), targets):
        if set(free_variables(value)) <= set(known):
            yield normal(value)


def _is_application(term: Term) -> bool:
    return isinstance(term, Call | Apply) or (
        isinstance(term, Op) and term.sort is Scalar.INT and not is_operation(term)
    )


def _critical(node: Quantified, outer: Sequence[Var]) -> Iterator[Term]:
    """Where a comparison turns, the middles between the turns of linear ones, and the vertices of parabolas."""
    var, turns = node.var, []
    for comparison in filter(is_comparison, subterms(node.body)):
        if not set(free_variables(comparison)) <= {var, *outer}:
            continue
        left, right = children(comparison)
        ring = Ring.of(var, comparison)
        parts = coefficients(ring.polynomial(right - left), 0)
        if len(parts) == 3 and len(ring.atoms) == 1 and var.sort is Scalar.REAL:
            yield from _quadratic_roots(*(ring.term(part, Scalar.REAL) for part in parts))
        centre = _centre(var, ring, parts)
        if centre is not None:
            yield centre
            if len(parts) == 2:
                turns.append(centre)
    if var.sort is not Scalar.INT:
        yield from (op("div", a + b, 2) for a, b in itertools.combinations(dict.fromkeys(turns), 2))
        yield number(Fraction(1, 2), var.sort)


def _quadratic_roots(c: Term, b: Term, a: Term) -> list[Term]:
    discriminant = normal(b * b - 4 * a * c)
    if (constant(discriminant) or 0) <= 0:
        return []
    return [op(name, -b, op("sqrt", discriminant)) / (2 * a) for name in ("add", "sub")]


def _centre(var: Var, ring: Ring, parts: Sequence[Polynomial]) -> Term | None:
    """The root of a line or the vertex of a parabola with these coefficients, if it has the variable's type."""
    if len(parts) not in (2, 3) or any(var in free_variables(atom) for atom in ring.atoms[1:]):
        return None
    point = Quotient.of(-parts[-2], parts[-1] * (len(parts) - 1))
    is_whole = point.denominator.is_one() and all(value.q == 1 for value in point.numerator.coeffs())
    if not all(within(atom.sort, var.sort) for atom in ring.atoms) or (var.sort is Scalar.INT and not is_whole):
        return None
    return ring.quotient_term(point, var.sort)

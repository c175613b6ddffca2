"""Witnesses for `exists` over the integers.

A witness that an equation fixes is a quotient. Any other is guessed: the counterexample search finds one at each sample
of the variables, and a polynomial is fitted to those. What is left to prove goes to the other procedures.
"""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from lakatos.algebra.fitting.combinations import fit_polynomial
from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.ring import affine, is_tame
from lakatos.budget import Budget
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    Num,
    Op,
    Quantified,
    Term,
    Var,
    forall,
    free_variables,
    number,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.prove.integers.cycles import sequences_in
from lakatos.prove.integers.shapes import is_about_integers, samples
from lakatos.prove.proof.cases import on_residues
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.moves import by_conjuncts, solved, taking, with_quotient
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session
from lakatos.refute.search import refute

_MOST_CLASSES = 12
_MOST_TRIED = 3
_FOR_ONE = Budget(work=40_000)
_FOR_EACH = Budget(work=400)


def prove(goal: Goal, session: Session) -> Proof | None:
    def close(part: Goal) -> Proof | None:
        suits = isinstance(part.target, Quantified) and is_number(part.target.var.sort) and is_about_integers(part)
        return part.via(solved(part), lambda later: _close(later, session)) if suits else None

    return by_conjuncts(goal, close, session)


def _close(goal: Goal, session: Session) -> Proof | None:
    existence = goal.target
    assert isinstance(existence, Quantified)
    if proof := _by_division(goal, existence, session):
        return proof
    tried = set()
    for witness in _candidates(goal, existence, session):
        rest = taking(goal, witness)
        if witness not in tried and session.plausible(rest.closed()):
            tried.add(witness)
            if proof := session.ask(rest, share=0.7):
                return goal.back_from(rest, proof)
            if len(tried) == _MOST_TRIED:
                break
    return _by_classes(goal, existence, session)


def _by_classes(goal: Goal, existence: Quantified, session: Session) -> Proof | None:
    """For `n = a*x + b*y`, `x` may be a numeral below `b` on each class of `n` modulo `b`."""
    inner = [node.var for node in subterms(existence.body) if isinstance(node, Quantified)]
    m = max((c.value for node in subterms(existence) for c in _coefficient(node, inner)), default=0)
    if not 1 < m <= _MOST_CLASSES or len(free_variables(existence)) != 1:
        return None

    def close(case: Goal) -> Proof | None:
        options = (taking(case, Num(k, existence.var.sort)) for k in range(m))
        proofs = (case.via(rest, session.ask) for rest in options if session.plausible(rest.closed()))
        return next(filter(None, proofs), None)

    return on_residues(goal, free_variables(existence)[0], m).by(close)


def _coefficient(term: Term, variables: list[Var]) -> Iterator[Num]:
    match term:
        case Op("mul", (Num() as c, var)) if var in variables:
            yield c


def _linear_equations(goal: Quantified) -> Iterator[tuple[Term, Term]]:
    """`a` and `b`, for each equation that says `a * x = b` of the witness."""
    for part in operands("and", goal.body):
        if isinstance(part, Op) and part.name == "eq" and part.args[0].sort is Scalar.INT and is_tame(part):
            form = affine(op("sub", *part.args), goal.var)
            if form and form[0] != Num(0) and all(goal.var not in free_variables(term) for term in form):
                a, b = form
                yield (Num(-a.value), b) if isinstance(a, Num) and a.value < 0 else (a, -b)


def _by_division(goal: Goal, existence: Quantified, session: Session) -> Proof | None:
    for a, b in _linear_equations(existence):
        if a != Num(1) and (divides := session.ask(goal.towards(op("dvd", a, b)))):
            named = with_quotient(goal, divides)
            return goal.via(taking(named, named.variables[-1]), session.ask)
    return None


def _candidates(goal: Goal, existence: Quantified, session: Session) -> Iterator[Term]:
    yield from (b for a, b in _linear_equations(existence) if a == Num(1))
    if not free_variables(existence):
        if (value := _witness(existence, _FOR_ONE)) is not None:
            yield number(value, existence.var.sort)
        return
    if existence.var.sort is not Scalar.INT:
        return
    variables = goal.variables
    points, found = samples(goal, 12 + 12 * len(variables)).points, []
    for point in points:
        session.meter.check()
        at_point = substitute(existence, {var: Num(x) for var, x in zip(variables, point, strict=True)})
        if (value := _witness(at_point, _FOR_EACH)) is None:
            break
        found.append(int(value))
    sequences = sequences_in(variables, existence)
    bases = [variables, sequences, [*sequences, *variables]]
    for skipped in 0, 2 * len(variables):  # the least witness is often out of line at the first few points
        if fitted := fit_polynomial(found[skipped:], bases, Samples(variables, points[skipped : len(found)])):
            yield fitted.term
    yield from (Num(k) for k in (0, 1, 2))
    yield from (term for var in variables for term in (var, var + 1, 2 * var + 1, var * var + 1))


def _witness(existence: Term, budget: Budget) -> int | Fraction | None:
    variables: list[Var] = []
    while isinstance(existence, Quantified) and existence.kind == "exists":
        variables.append(existence.var)
        existence = existence.body
    found = refute(forall(variables, op("not", existence)), budget, total=True).counterexample
    value = found.point.get(variables[0]) if found else None
    return value if isinstance(value, int | Fraction) else None

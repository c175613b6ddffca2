"""Witnesses for `exists`.

They come from an ideal or a theorem (`existence`), from a quotient, or from inequalities (`thresholds`). Any other is
guessed: the counterexample search finds one at each sample of the variables, and a polynomial is fitted to those. What
is left to prove goes to the other procedures.
"""

from __future__ import annotations

import itertools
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
from lakatos.prove.integers.congruences.cycles import sequences_in
from lakatos.prove.integers.divisibility.ideals import equal, equations
from lakatos.prove.integers.goals import is_about_integers, samples
from lakatos.prove.integers.moves import with_exact_quotients, with_sizes
from lakatos.prove.laws import division
from lakatos.prove.laws.notation import FIELDS
from lakatos.prove.logic.witnesses import existence, thresholds
from lakatos.prove.proof.cases import in_parts
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import by_conjuncts, if_plausible, solved, taking, with_quotient
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session
from lakatos.refute.search import refute

_MOST_TRIED = 3
"""Of each source's witnesses that look right."""
_FOR_ONE = Budget(work=40_000)
_FOR_EACH = Budget(work=400)
"""For the witness of a claim with no variables, and for that at each sample of a claim with some."""
_SAMPLES = 12
"""So many, and as many again for each variable."""


def prove(goal: Goal, session: Session) -> Proof | None:
    if not all(is_number(var.sort) for var in goal.variables):
        return None
    return by_conjuncts(goal, lambda part: _close(part, session), session)


def _close(goal: Goal, session: Session) -> Proof | None:
    if not isinstance(goal.target, Quantified) or not is_number(goal.target.var.sort):
        return None
    later = solved(goal)
    wanted = later.target
    assert isinstance(wanted, Quantified)
    sources = (
        _in_sight(goal),
        map(with_exact_quotients, existence.by_ideal(goal)),
        existence.by_theorem(goal, session),
        _by_division(later, wanted, session),
        thresholds.between(later, session),
        (taking(later, witness) for witness in dict.fromkeys(thresholds.floors(wanted))),
        thresholds.beyond(later) if _has_fractions(wanted) else (),
        (taking(later, witness) for witness in _guesses(later, wanted, session)),
    )
    for source in sources:
        for rest in itertools.islice((each for each in source if session.plausible(each.closed())), _MOST_TRIED):
            if proof := _finish(rest, session):
                return goal.back_from(rest, proof)
    return None


def _in_sight(goal: Goal) -> Iterator[Goal]:
    """A variable of which some equation that is asked for is a fact."""
    for var in goal.variables:
        if isinstance(goal.target, Quantified) and var.sort == goal.target.var.sort:
            rest = taking(goal, var)
            asked = [part for part in operands("and", rest.target) if part not in operands("and", goal.target.body)]
            if any(symbol(part) == "eq" and goal.fact(part) for part in asked):
                yield rest


def _has_fractions(statement: Term) -> bool:
    return any(node.sort in FIELDS for node in subterms(statement))


def _finish(goal: Goal, session: Session) -> Proof | None:
    """Shows that the witness serves. Most parts follow by linear arithmetic, or from the ideal of the facts."""
    if proof := justify(goal, goal.target):
        return proof
    match goal.target:
        case Quantified("exists") if rest := next(_in_sight(goal), None):
            return goal.via(rest, lambda at: _finish(at, session))
        case Quantified("exists"):
            proof = _close(goal, session)
        case Op("and"):
            split = in_parts(goal)
            return split.by(lambda part: _finish(part, session)) if split else None
        case Op("eq", (a, b)) if a.sort is Scalar.INT and is_tame(goal.target):
            proof = equal(a, b, equations(goal.facts))
        case Op("lt" | "le", (Num(0 | 1), Op("emod", (a, m)))):
            proof = _is_no_multiple(goal, a, m, session)
    return proof or session.ask(goal, share=0.7)


def _is_no_multiple(goal: Goal, a: Term, m: Term, session: Session) -> Proof | None:
    """For a target that wants a positive remainder."""
    nonzero = justify(with_sizes(goal), op("ne", m, 0))
    apart = nonzero and if_plausible(goal.towards(op("not", op("dvd", m, a))), session)
    if not nonzero or not apart:
        return None
    positive = division.POSITIVE_REMAINDER.at(a=a, d=m).proof(apart, nonzero)
    return goal.given(positive).linear(goal.target)


def _linear_equations(goal: Quantified) -> Iterator[tuple[Term, Term]]:
    """`a` and `b`, for each equation that says `a * x = b` of the witness."""
    for part in operands("and", goal.body):
        if isinstance(part, Op) and part.name == "eq" and part.args[0].sort is Scalar.INT and is_tame(part):
            form = affine(op("sub", *part.args), goal.var)
            if form and form[0] != Num(0) and all(goal.var not in free_variables(each) for each in form):
                a, b = form
                yield (Num(-a.value), b) if isinstance(a, Num) and a.value < 0 else (a, -b)


def _by_division(goal: Goal, wanted: Quantified, session: Session) -> Iterator[Goal]:
    for a, b in _linear_equations(wanted):
        if a == Num(1):
            yield taking(goal, b)
        elif divides := session.ask(goal.towards(op("dvd", a, b))):
            named = with_quotient(goal, divides)
            yield taking(named, named.variables[-1])


def _guesses(goal: Goal, wanted: Quantified, session: Session) -> Iterator[Term]:
    sort = wanted.var.sort
    if not free_variables(wanted) and (value := _witness(wanted, _FOR_ONE)) is not None:
        yield number(value, sort)
    if free_variables(wanted) and sort is Scalar.INT and is_about_integers(goal):
        yield from _fitted(goal, wanted, session)
    alike = [var for var in reversed(goal.variables) if var.sort == sort]
    unmentioned = [var for var in alike if var not in free_variables(wanted)]  # witnesses of hypotheses, as a rule
    yield from (each for var in unmentioned for each in (var, -var))
    yield from (Num(k, sort) for k in (0, 1, 2))
    yield from (each for var in alike if var not in unmentioned for each in (var, var + 1, 2 * var + 1, var * var + 1))


def _fitted(goal: Goal, wanted: Quantified, session: Session) -> Iterator[Term]:
    variables = goal.variables
    points, found = samples(goal, _SAMPLES * (1 + len(variables))).points, []
    for point in points:
        session.meter.check()
        at_point = substitute(wanted, {var: Num(x) for var, x in zip(variables, point, strict=True)})
        if (value := _witness(at_point, _FOR_EACH)) is None:
            break
        found.append(int(value))
    sequences = sequences_in(variables, wanted)
    bases = [variables, sequences, [*sequences, *variables]]
    starts = 0, 2 * len(variables)  # the least witness is often out of line at the first few points
    fits = (fit_polynomial(found[start:], bases, Samples(variables, points[start : len(found)])) for start in starts)
    yield from dict.fromkeys(fit.term for fit in fits if fit)


def _witness(wanted: Term, budget: Budget) -> int | Fraction | None:
    variables: list[Var] = []
    while isinstance(wanted, Quantified) and wanted.kind == "exists":
        variables.append(wanted.var)
        wanted = wanted.body
    found = refute(forall(variables, op("not", wanted)), budget, total=True).counterexample
    value = found.point.get(variables[0]) if found else None
    return value if isinstance(value, int | Fraction) else None

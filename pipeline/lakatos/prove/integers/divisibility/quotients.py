"""Divisibility by a term, by exhibiting the quotient.

Complete, up to the size of a Gröbner basis, where the dividend lies in the ideal of the divisor, the equations and
divisibilities among the hypotheses, and the laws of its atoms (`generators`). Failing that, the same is tried on the
step of an induction, and then a quotient is fitted to values and the identity left to the other procedures. The
certificate is the quotient, with a cofactor for each equation that is used, and the tactic `algebra` checks it.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from lakatos.algebra.fitting.combinations import fit_polynomial
from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.ring import atoms, is_tame
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, free_variables, is_indexed, op, substitute
from lakatos.prove.computation import constant
from lakatos.prove.integers.congruences.cycles import sequences_in
from lakatos.prove.integers.divisibility.generators import atoms_within, generators, multiples
from lakatos.prove.integers.divisibility.ideals import dividing, equations
from lakatos.prove.integers.goals import (
    by_divisibility,
    by_recurrences,
    facts_named,
    is_about_integers,
    operations,
    samples,
)
from lakatos.prove.integers.moves import counted_from_zero, gcd_facts, with_bezout, with_coprimes
from lakatos.prove.laws import gcd as gcds
from lakatos.prove.proof.cases import on_condition, on_range
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.moves import by_conjuncts, if_plausible, side, solved
from lakatos.prove.proof.reasons import certificate
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof, Stated, every, tactic, term
from lakatos.prove.proof.summands import TERM_BY_TERM, Within
from lakatos.prove.protocol import Session

_SAMPLES_A_VARIABLE = 30
_REMAINDERS = (0, 1, -1)
_CONGRUENT_SUMS = "have h := dvd_sum {}\nrwa [sum_sub, sum_const _ {}] at h"


def prove(goal: Goal, session: Session) -> Proof | None:
    return by_conjuncts(goal, lambda part: close(part, session), session) if goal.variables else None


def close(goal: Goal, session: Session) -> Proof | None:
    def divides(d: Term, a: Term) -> Proof | None:
        start = goal.towards(op("dvd", d, a))
        later = solved(with_coprimes(start))
        return start.via(later, lambda at: _divides(at, session)) if is_tame(start.target) else None

    return by_divisibility(goal, divides, lambda end: side(end, session))


def _divides(goal: Goal, session: Session) -> Proof | None:
    if proof := by_ideal(goal):
        return proof
    if not session.plausible(goal.closed()):
        return None
    if _is_polynomial(goal.target):
        return _by_coprime_factors(goal, session)
    attempts = _by_coprime_factors, _term_by_term, _by_induction, _after_first_values, _fitted
    return next(filter(None, (attempt(goal, session) for attempt in attempts)), None)


def _by_coprime_factors(goal: Goal, session: Session) -> Proof | None:
    match goal.target:
        case Op("dvd", (Op("mul", (a, b)), c)) if free_variables(a) and free_variables(b):
            law = gcds.COPRIME_FACTORS.at(a=a, b=b, c=c)
            parts = [goal.towards(condition) for condition in law.conditions]
            met = session.plausible(parts[0].closed()) and every(session.ask(part, share=0.9) for part in parts)
            return law.proof(*met) if met else None
    return None


def _term_by_term(goal: Goal, session: Session) -> Proof | None:
    """For a dividend with a sum whose terms all leave the same small remainder."""
    d, a = children(goal.target)
    for total in filter(is_indexed, atoms(a)):
        within, low, high = Within.of(goal, total.var, total.span), total.span.low, total.span.high
        counted = justify(goal, op("le", low, high + 1)) if total.kind == "sum" else None
        if counted is None:
            continue
        for r in _REMAINDERS:
            each = within.goal.towards(op("dvd", d, substitute(total.body, {total.var: within.index}) - r))
            if proof := if_plausible(each, session):
                whole = op("dvd", d, total - (high + 1 - low) * r)
                congruent = tactic(whole, TERM_BY_TERM, _CONGRUENT_SUMS, Stated(within.each(proof)), Stated(counted))
                return by_ideal(goal.given(congruent))
    return None


def _is_polynomial(statement: Term) -> bool:
    return all(isinstance(atom, Var) for atom in atoms_within(statement))


def by_ideal(goal: Goal) -> Proof | None:
    """The closer for a target `d | a`."""
    for later, known in stages(goal):
        d, a = children(later.target)
        if proof := dividing(d, a, known):
            return goal.back_from(later, proof)
    return None


def stages(goal: Goal) -> Iterator[tuple[Goal, list[Proof]]]:
    """For a target `d | a`, equations to work with: those of the facts, and then those of the atoms too."""
    yield goal, equations([*goal.facts, *gcd_facts(goal), *multiples(goal, children(goal.target)[0])])
    if not all(map(_is_polynomial, goal.statements)):
        counted = counted_from_zero(_without_disequations(goal.given(*multiples(goal, children(goal.target)[0]))))
        d, a = children(counted.target)
        if is_tame(counted.target):
            later = with_bezout(counted, but=d)
            yield later, generators(later, d, a)


def _without_disequations(goal: Goal) -> Goal:
    """No ideal has a use for `a != b`, and each doubles the work of linear arithmetic. `a != 0` may give a bound."""
    return goal.without(fact for fact, (_, b) in facts_named(goal, "ne") if b != Num(0))


def _after_first_values(goal: Goal, session: Session) -> Proof | None:
    """A recurrence may need a term or two before the one in hand, so the first values of its index are set apart."""
    for n, start in itertools.product(goal.variables if is_about_integers(goal) else (), (1, 2)):
        if goal.entails(op("le", 0, n)) and not goal.entails(op("le", start, n)):
            split = on_condition(goal, op("le", start, n))
            if late := by_ideal(split.goals[0]):
                return split.join([late, on_range(split.goals[1], n, 0, start - 1).by(lambda c: side(c, session))])
    return None


def _by_induction(goal: Goal, session: Session) -> Proof | None:
    if not operations(goal, "ipow") and not sequences_in(goal.variables, goal.target):
        return None
    later = counted_from_zero(goal)
    inner = {v for atom in atoms_within(later.target) if not isinstance(atom, Var) for v in free_variables(atom)}
    for n in reversed(later.variables):
        session.meter.check()
        induction = induct(later, n, Num(0), carrying=[]) if n in inner and n.sort is Scalar.INT else None
        if induction and (step := by_ideal(induction.step)):
            (base,) = induction.bases
            first = by_ideal(base) if free_variables(base.target) else None
            proof = induction.join([first or side(base, session), step])
            return proof and goal.back_from(later, proof)
    return None


def _fitted(goal: Goal, session: Session) -> Proof | None:
    d, a = children(goal.target)
    if constant(d) is not None or not is_about_integers(goal):
        return None
    found = samples(goal, _SAMPLES_A_VARIABLE * len(goal.variables))
    divisors, dividends = found.full_column(d), found.full_column(a)
    if divisors is None or dividends is None:
        return None
    rows = [(point, y // x) for point, x, y in zip(found.points, divisors, dividends, strict=True) if x]
    sequences = sequences_in(goal.variables, goal.target)
    signs = [op("ipow", -1, var) for var in goal.variables]
    bases = [goal.variables, sequences, sequences[::-1], [*sequences, *signs], [*sequences, *goal.variables]]
    fit = fit_polynomial([value for _, value in rows], bases, Samples(goal.variables, [point for point, _ in rows]))
    if fit is None:
        return None
    identity = by_recurrences(goal.towards(op("eq", a, d * fit.term)), session)
    return identity and term(goal.target, certificate("the quotient {0}", fit.term), "⟨{}, {}⟩", fit.term, identity)

"""A coefficient that is to equal something else: it obeys a recurrence of its own, and so must the other side.

Other provers are asked for that, and for the first cases.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress

from lakatos.algebra.ring import Polynomial, Ring, atoms, content, least_multiple, normal
from lakatos.kernel.sorts import Scalar, join
from lakatos.kernel.terms import Num, Op, Term, Var, children, op
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.steps import Assumption, Proof
from lakatos.prove.protocol import Session
from lakatos.prove.series.coefficients import compared
from lakatos.prove.series.differential import equation_of, operator_equation
from lakatos.prove.series.equations import OutOfClassError, respelled
from lakatos.prove.series.reading import Reading, ShiftedCoefficient
from lakatos.prove.series.tower import Tower
from lakatos.prove.series.values import first_values
from lakatos.prove.series.writing import operator_term

_MOST_FIRST_CASES = 64


def by_induction(
    goal: Goal, var: Var, reading: Reading, combined: ShiftedCoefficient, tower: Tower, session: Session
) -> Proof | None:
    start, degree = goal.least(var), normal(var + combined.top)
    if start is None:
        return None
    series = operator_term(tower.ring, combined.series)
    multiples = []
    if isinstance(series, Op):
        series = tower.named("h", series)
        multiples.append((-combined.factor, compared(goal, tower.names.definition(series), degree)))
    factor, rest = (reading.ring.term(each, Scalar.RAT) for each in (combined.factor, -combined.rest))
    coefficient = op("coeff", degree, series)
    plain = goal.towards(op("eq", coefficient if combined.factor.is_one() else factor * coefficient, rest))
    proof = _Induction(tower, var, series, combined.top, session).proof(plain, start, reading.aside)
    if proof is None:
        return None
    return reading.prove(goal.target, [(reading.ring.constant(1), proof), *multiples], session)


class _Induction:
    """For `factor * coeff(n + top, series) = rest`."""

    def __init__(self, tower: Tower, var: Var, series: Term, top: int, session: Session) -> None:
        self._tower, self._var, self._series, self._top, self._session = tower, var, series, top, session
        self._equation = equation_of(tower, series, forced=True)

    def proof(self, goal: Goal, start: int, aside: Collection[Term]) -> Proof | None:
        equation, ring = self._equation, self._tower.ring
        order = max(int(weight.total_degree()) for weight in equation.weights)
        valid = 1 + max(int(equation.forcing.total_degree()), equation.last_root)
        depth = max(order, valid - self._top - start, 1)
        induction = induct(goal, self._var, Num(start), depth=depth, carrying=[])
        if induction is None or depth > _MOST_FIRST_CASES:
            return None
        terms = zip(equation.weights, equation.derivatives, strict=True)
        operator = sum((weight * ring.generator(each) for weight, each in terms), ring.constant(0))
        solves = operator_equation(self._tower, operator, equation.forcing)
        recurrence = compared(induction.step, solves, normal(self._var + (self._top + depth)))
        cases = [*induction.hypotheses[depth - order :], Assumption(induction.step.target)]
        step = self._step(induction.step, recurrence, cases, aside)
        if step is None:
            return None
        values = first_values(self._tower, self._series, equation, [Num(start + self._top + k) for k in range(depth)])
        return induction.join([*map(self._base, induction.bases, values), step])

    def _step(self, goal: Goal, recurrence: Proof, cases: Sequence[Proof], aside: Collection[Term]) -> Proof | None:
        """The last case from the others."""
        reading = Reading(goal, self._var, [case.statement for case in cases], aside=aside)
        weights, _ = reading.weights(reading.difference(recurrence.statement))
        parts = []
        for case in cases:
            factors, own = reading.weights(reading.difference(case.statement))
            ((coefficient, factor),) = factors.items()
            if coefficient in weights:
                parts.append((case, weights[coefficient], factor, own))
        whole = least_multiple(factor for _, _, factor, _ in parts)
        multiples = [(-weight * whole / factor, case) for case, weight, factor, _ in parts[:-1]]
        rest = sum((weight * whole / factor * own for _, weight, factor, own in parts), 0 * whole)
        if not rest.is_zero():
            unit = reading.ring.constant(content(rest))
            arithmetic = goal.without(fact for fact in goal.facts if not is_linear(fact.statement))
            obeyed = arithmetic.towards(_vanishes(reading.ring, rest / unit))
            proof = self._session.ask(obeyed, share=0.8) if self._session.plausible(obeyed.closed()) else None
            if proof is None:
                return None
            multiples.append((unit, proof))
        return reading.prove(goal.target, [(whole, recurrence), *multiples], self._session)

    def _base(self, goal: Goal, value: Proof) -> Proof | None:
        """With the coefficient's value put in, and the indices worked out."""
        coefficient, _ = children(value.statement)
        spelled: dict[Term, Proof] = {}
        for atom in atoms(goal.target):
            if atom != normal(atom):
                with suppress(OutOfClassError):
                    spelled[atom] = respelled(goal, atom, normal(atom))
        ring = Ring(spare=len(list(atoms(goal.target))))
        left, right = children(goal.target)
        difference = ring.polynomial(
            left - right, lambda atom: ring.generator(normal(atom) if atom in spelled else atom)
        )
        rest, factor = ring.coefficients(difference, coefficient)
        known = rest + factor * ring.polynomial(children(value.statement)[1])
        multiples = [(ring.term(factor, Scalar.RAT), value)]
        if not known.is_zero():
            unit = ring.constant(content(known))
            proof = self._session.ask(Goal(_vanishes(ring, known / unit)))
            if proof is None:
                return None
            multiples.append((ring.term(unit, Scalar.RAT), proof))
        return by_algebra(left, right, multiples, values=spelled)


def _vanishes(ring: Ring, polynomial: Polynomial) -> Term:
    """Among the integers, if all its atoms are."""
    return op("eq", ring.term(polynomial, join(Scalar.INT, *(atom.sort for atom in ring.atoms_of(polynomial)))), 0)

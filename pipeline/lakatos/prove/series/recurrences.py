"""Decides linear recurrences with polynomial weights among the coefficients of series made by arithmetic, `sqrt`,
`exp`, `log`, algebraic equations and substitution, if the tower finds the relations among those.

The weighted sum is the coefficient of `x^n` in a differential operator applied to the series. The certificate is the
chain of ring identities (`algebra%`) and derivatives (`Series.theta_equation`) that makes this a polynomial of low
degree; `Series.Has.compare` reads off the coefficients. If the sum is to equal something else, it obeys a recurrence
of its own, and other provers are asked whether the other side does.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import reduce

from flint import fmpq_poly

from lakatos.algebra.ring import Polynomial, Ring, TooLargeError, atoms, cast, content, normal, split_offset
from lakatos.evaluate.rationals import to_flint
from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import Scalar, join
from lakatos.kernel.terms import (
    Num,
    Op,
    Term,
    Var,
    children,
    free_variables,
    functions_used,
    is_arithmetic,
    op,
    substitute,
)
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.moves import side
from lakatos.prove.proof.reasons import LOGIC, certificate
from lakatos.prove.proof.steps import Assumption, Proof, Stated, every, lemma
from lakatos.prove.protocol import Session
from lakatos.prove.series.coefficients import compared
from lakatos.prove.series.convolutions import convolves
from lakatos.prove.series.equations import OutOfClassError, because, with_atoms
from lakatos.prove.series.reading import Reading
from lakatos.prove.series.tower import Tower
from lakatos.prove.series.writing import factored_term, operator_term

_HIGHEST_ORDER, _MOST_FIRST_CASES = 5, 24


def proofs(claim: Term, session: Session) -> Iterator[Proof]:
    if is_arithmetic(claim) and not any(map(convolves, functions_used(claim))):
        return
    start = Goal(claim)
    if proof := start.via(start.opened(), lambda goal: _close(goal, session)):
        yield proof


def _close(goal: Goal, session: Session) -> Proof | None:
    match goal.target, free_variables(goal.target):
        case Op("eq", (left, _)), (var,) if left.sort in (Scalar.INT, Scalar.RAT) and var.sort is Scalar.INT:
            tower = Tower(goal.variables, session.meter)
            with suppress(OutOfClassError, TooLargeError, NoValueError):
                cleared = _without_quotients(_in_rationals(goal), var, session)
                proof = goal.via(cleared, lambda later: _Claim(later, var, tower, session).proof())
                return proof and tower.around(proof)
    return None


def _in_rationals(goal: Goal) -> Goal:
    sides = children(goal.target)
    if sides[0].sort is Scalar.RAT:
        return goal
    wider = op("eq", *(cast(each, Scalar.RAT) for each in sides))
    return goal.moved(lambda proof: lemma(goal.target, LOGIC, "Rat.intCast_inj.1", Stated(proof)), wider)


def _without_quotients(goal: Goal, var: Var, session: Session) -> Goal:
    """Multiplied by each divisor of a coefficient, and by each that is a polynomial in `n`."""
    holes = {quotient: Var(f"#{place}", Scalar.RAT) for place, quotient in enumerate(_quotients(goal.target))}
    wanted = (each for each in holes if set(atoms(each.args[1])) <= {var} or not is_arithmetic(each.args[0]))
    quotient = next(wanted, None)
    if quotient is None:
        return goal
    (a, b), hole = quotient.args, holes[quotient]
    left, right = children(goal.target)
    difference = with_atoms(left - right, dict(holes.items()))
    ring = Ring(atoms(difference), bounded=True)
    rest, *weights = (ring.term(each, Scalar.RAT) for each in ring.coefficients(ring.polynomial(difference), hole))
    if len(weights) != 1:
        raise OutOfClassError
    rest, weight = (substitute(each, {hole: value for value, hole in holes.items()}) for each in (rest, *weights))
    nonzero = _is_nonzero(goal, b, session)
    cancelled = lemma(op("eq", quotient * b, a), LOGIC, "Rat.div_mul_cancel", Stated(nonzero))

    def undo(proof: Proof) -> Proof:
        return by_algebra(left, right, [(Num(1, Scalar.RAT), proof), (weight, cancelled)], cancelling=nonzero)

    return _without_quotients(goal.moved(undo, op("eq", rest * b + weight * a, 0)), var, session)


def _quotients(term: Term) -> list[Op]:
    if isinstance(term, Op) and term.name in ("eq", "add", "sub", "neg", "mul"):
        return [quotient for part in term.args for quotient in _quotients(part)]
    return [term] if isinstance(term, Op) and term.name == "div" else []


def _is_nonzero(goal: Goal, number: Term, session: Session) -> Proof:
    proof = side(goal.towards(op("ne", number, 0)), session)
    if proof is None:
        raise OutOfClassError
    return proof


class _Claim:
    """`factor * coeff(degree, series) + rest = 0`, where the series is a differential operator at generators."""

    def __init__(self, goal: Goal, var: Var, tower: Tower, session: Session) -> None:
        self._goal, self._var, self._tower, self._session = goal, var, tower, session
        self._reading = Reading(goal, var, tower, [goal.target])
        weights, self._rest = self._reading.weights(self._reading.difference(goal.target))
        if not weights:
            raise OutOfClassError
        factor = self._common_factor(weights)
        self._top = max(split_offset(children(atom)[0])[1] for atom in weights)
        self._series = sum(
            (self._operator(atom, weight / factor) for atom, weight in weights.items()), tower.ring.constant(0)
        )

    def _common_factor(self, weights: Mapping[Term, Polynomial]) -> Polynomial:
        """What is no polynomial in `n`, such as a factorial."""
        ring = self._reading.ring
        _, factors = reduce(Polynomial.gcd, weights.values()).factor()
        foreign = (each**power for each, power in factors if ring.atoms_of(each) != [self._var])
        return reduce(Polynomial.__mul__, foreign, ring.constant(content(*weights.values())))

    def _operator(self, coefficient: Term, weight: Polynomial) -> Polynomial:
        """The series whose coefficient of the top degree is this multiple of a generator's."""
        ring, tower = self._reading.ring, self._tower
        if set(ring.atoms_of(weight)) - {self._var}:
            raise OutOfClassError
        degree, generator = children(coefficient)
        offset = split_offset(degree)[1]
        n, *others = ring.context.gens()
        total = tower.ring.constant(0)
        for order, c in enumerate(ring.coefficients(weight.compose(n - offset, *others), self._var)):
            generator = tower.theta(generator) if order else generator
            total += c.leading_coefficient() * tower.ring.generator(generator)
        return total * tower.ring.generator(X) ** (self._top - offset)

    def proof(self) -> Proof | None:
        return self._by_operator() if self._rest.is_zero() else self._by_induction()

    def _by_operator(self) -> Proof:
        recurrence = compared(self._goal, self._differential_equation(self._series), normal(self._var + self._top))
        reading, target = self._reading, self._goal.target
        return reading.prove(
            target, [(reading.difference(target) / reading.difference(recurrence.statement), recurrence)]
        )

    def _differential_equation(self, series: Polynomial) -> Proof:
        """That a multiple of it by a number is a polynomial."""
        ring, reduction = self._tower.ring, self._tower.reduced(series)
        polynomial, remainder = divmod(reduction.remainder, reduction.scale)
        if not remainder.is_zero() or set(ring.atoms_of(polynomial)) - {X}:
            raise OutOfClassError
        unit = to_flint(content(series, polynomial))
        equation = self._tower.prove(operator_term(ring, series / unit), operator_term(ring, polynomial / unit))
        return because(certificate("eliminating the derivatives and roots"), equation)

    def _by_induction(self) -> Proof | None:
        """The sum of coefficients obeys a recurrence of its own, and so must the rest."""
        tower, var = self._tower, self._var
        start = self._goal.least(var)
        if start is None:
            return None
        series = operator_term(tower.ring, self._series)
        definition = None
        if isinstance(series, Op):
            series, definition = tower.named("h", series)
            tower.solve(series, definition)
        equation, order, valid = self._own_equation(series)
        depth = max(order, valid - self._top - start, 1)
        induction = induct(self._goal, var, Num(start), depth=depth, carrying=[])
        if induction is None or depth > _MOST_FIRST_CASES:
            return None
        cases = [*induction.hypotheses[depth - order :], Assumption(induction.step.target)]
        step = self._step(induction.step, equation, definition, cases, self._top + depth)
        bases = step and every(self._session.ask(Goal(base.target)) for base in induction.bases)
        return induction.join([*bases, step]) if step and bases else None

    def _own_equation(self, series: Term) -> tuple[Proof, int, int]:
        """Its differential equation, the order of its recurrence, and the degree from which that fixes a term."""
        tower, ring = self._tower, self._tower.ring
        powers = [ring.constant(1), ring.generator(series)]
        while (weights := tower.relation(powers)) is None:
            if len(powers) > _HIGHEST_ORDER + 1:
                raise OutOfClassError
            series = tower.theta(series)
            powers.append(ring.generator(series))
        operator = sum((weight * power for weight, power in zip(weights[1:], powers[1:], strict=True)), 0 * powers[0])
        operator = operator / reduce(Polynomial.gcd, weights)
        rows = ring.coefficients(operator, X)
        if rows[0].is_zero():
            raise OutOfClassError
        indicial = fmpq_poly([(rows[0] // p).leading_coefficient() for p in powers[1:]])
        roots = [int(root) for root, _ in indicial.roots() if root.q == 1]
        return self._differential_equation(operator), len(rows) - 1, 1 + max([int(weights[0].total_degree()), *roots])

    def _step(
        self, goal: Goal, equation: Proof, definition: Proof | None, cases: Sequence[Proof], top: int
    ) -> Proof | None:
        """The last case, whose top degree is `n + top`, from the others. A `definition` names the claim's series."""
        reading = Reading(goal, self._var, self._tower, [case.statement for case in cases])
        recurrence = compared(goal, equation, normal(self._var + top))
        weights, _ = reading.weights(reading.difference(recurrence.statement))
        by_degree = {children(coefficient)[0]: (coefficient, weight) for coefficient, weight in weights.items()}
        multiples: list[tuple[Polynomial, Proof]] = []
        rest = whole = reading.ring.constant(0)
        for lag, case in enumerate(reversed(cases)):
            degree = normal(self._var + (top - lag))
            if degree not in by_degree:
                continue
            coefficient, weight = by_degree[degree]
            value = reading.ring.generator(coefficient)
            spelled = definition and compared(goal, definition, degree)
            if spelled:
                value -= reading.difference(spelled.statement)
            difference = reading.difference(case.statement)
            own = reading.weights(difference)[1]
            factor = _divided(difference - own, value)
            whole = whole if lag else factor
            times = weight * _divided(whole, factor)
            rest += times * own
            multiples.append((-times, case))
            if spelled:
                multiples.append((-whole * weight, spelled))
        (lead, _), *multiples = [*multiples, (whole, recurrence)]
        arithmetic = goal.without(fact for fact in goal.facts if not is_linear(fact.statement))
        if not rest.is_zero():
            unit = reading.ring.constant(content(rest))
            sort = join(Scalar.INT, *(atom.sort for atom in reading.ring.atoms_of(rest)))
            obeyed = arithmetic.towards(op("eq", reading.ring.term(rest / unit, sort), 0))
            proof = self._session.ask(obeyed, share=0.8) if self._session.plausible(obeyed.closed()) else None
            if proof is None:
                return None
            multiples.append((unit, proof))
        nonzero = _is_nonzero(arithmetic, factored_term(reading.ring, -lead, Scalar.RAT), self._session)
        return reading.prove(goal.target, multiples, nonzero)


def _divided(a: Polynomial, b: Polynomial) -> Polynomial:
    if b.is_zero() or not (a % b).is_zero():
        raise OutOfClassError
    return a / b

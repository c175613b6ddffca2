"""The recurrence that the difference of an identity's two sides obeys, as the step of an induction.

Let `p_i` be that difference at `n + i`, rewritten. Where the atoms obey linear recurrences, the `p_i` lie in a space
of finite dimension, so some `p_d` is a combination of those before it. That is the step of an induction with `d` base
cases, which are identities with one variable less.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from lakatos.algebra.dependence import dependence
from lakatos.algebra.operations import sum_of
from lakatos.algebra.ring import Polynomial, Quotient, TooLargeError, common_denominator, numerators, split_offset
from lakatos.kernel.sorts import Arrow, Scalar
from lakatos.kernel.terms import Apply, Term, Var, free_variables, is_indexed, op, substitute
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.matching import head, symbol
from lakatos.prove.proof.reasons import Kind, Reason, Remark, auxiliary
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Application, Assumption, Proof, Substitution, Tactic, every, instance
from lakatos.prove.sequences.certificates import Algebra, sort_of
from lakatos.prove.sequences.definitions import definitions_in, is_whole
from lakatos.prove.sequences.rules import without_last_terms
from lakatos.prove.sequences.telescoping import UNUSED, NeedsFieldError, Telescoped, is_moving, related, telescope
from lakatos.prove.sequences.work import Work

# The highest order that is tried: in general, where sums must telescope, and where the step is not linear.
_ORDER, _TELESCOPING_ORDER, _NONLINEAR_ORDER = 48, 7, 4
_MOST_GROWTH = 7
"""If so many shifts have brought new atoms, the shifts are taken to span no space of finite dimension."""
_HIGHEST_DEGREE = 64


class StartsLaterError(Exception):
    """A recurrence may hold once the first case is set aside. That is `likely` if one was found."""

    def __init__(self, likely: bool) -> None:
        self.likely = likely


@dataclass(frozen=True)
class IndexRange:
    """Where a variable runs: from `start`, while the `limits` hold. `exact` if that is all that is known of it."""

    var: Var
    start: Term
    limits: tuple[Proof, ...]
    exact: bool


def range_of(goal: Goal, var: Var) -> IndexRange | None:
    """None if the variable has no greatest lower bound."""
    bounds = list(goal.bounds(var))
    limits = tuple(fact for slope, _, fact in bounds if slope < 0)
    for start in goal.lower_bounds(var):
        running = goal.forgetting(var).given(Assumption(op("le", start, var)), *limits)
        if all(running.entails(fact.statement) for _, _, fact in bounds):
            about = (fact.statement for fact in goal.facts if var in free_variables(fact.statement))
            return IndexRange(var, start, limits, all(justify(running, statement) for statement in about))
    return None


def by_telescoping(algebra: Algebra, known: Sequence[Proof], solve: Closer) -> Proof | None:
    """The goal's identity from a combination with these others in which the sums telescope."""
    statements = [*(each.statement for each in known), algebra.goal.target]
    shifts = algebra.quotients([algebra.difference(statement) for statement in statements])
    sums = [atom for atom in algebra.atoms_in(shifts) if symbol(atom) == "sum"]
    telescoped = telescope(algebra, shifts, UNUSED, sums) if sums else None
    if telescoped is None or not _is_usable(algebra, telescoped):
        return None
    return _after_telescoping(algebra, telescoped, known, solve, algebra.goal)


def _is_usable(algebra: Algebra, telescoped: Telescoped) -> bool:
    return bool(telescoped.proof and algebra.regular(algebra.value(telescoped.coefficients[-1])))


def _after_telescoping(
    algebra: Algebra, telescoped: Telescoped, known: Sequence[Proof], solve: Closer, goal: Goal
) -> Proof | None:
    assert telescoped.proof is not None
    *factors, last = map(algebra.value, telescoped.coefficients)
    multiples = [(-factor, fact) for factor, fact in zip(factors, known, strict=True)]
    return concluded(algebra, goal, last, [(algebra.ring.constant(1), telescoped.proof), *multiples], solve)


def concluded(
    algebra: Algebra, goal: Goal, scale: Polynomial, multiples: Sequence[tuple[Polynomial, Proof]], solve: Closer
) -> Proof | None:
    """The target, scaled, less these multiples of equations, is an identity of its own, which `solve` proves."""
    given = sum(factor * algebra.difference(fact.statement) for factor, fact in multiples)
    (rest,) = algebra.quotients([scale * algebra.difference(goal.target) - given])
    used = [(Quotient.of(factor), fact) for factor, fact in multiples]
    if not rest.numerator.is_zero():
        core = algebra.core(rest.numerator)
        vanishing = solve(goal.towards(op("eq", algebra.ring.term(core, algebra.sort), 0)))
        if vanishing is None:
            return None
        used.append((rest / Quotient.of(core), vanishing))
    return algebra.prove(goal.target, [(factor / Quotient.of(scale), fact) for factor, fact in used])


class Shifts:
    """One attempt, in one variable. `solve` proves the identities that are left.

    The step is sought before its order is known, so it assumes its hypotheses, and `_by_induction` supplies them.
    """

    def __init__(self, goal: Goal, work: Work, span: IndexRange, solve: Closer) -> None:
        self._goal, self._work, self._span, self._solve, self._var = goal, work, span, solve, span.var
        self._running = goal.forgetting(span.var).given(Assumption(op("le", span.start, span.var)))
        self._cases = [Assumption(goal.target)]

    def by_recurrence(self) -> Proof | None:
        linear = {
            head(each.call) for each in definitions_in(self._work.known) if is_whole(each) and len(each.call.args) == 1
        }
        algebra, seen, growth, degrees = None, set[Term](), 0, set[int]()
        for order in range(_ORDER + 1):
            if algebra is None or self._span.limits:
                algebra = self._algebra(order)
            values = [algebra.difference(self._case(shift).statement) for shift in range(order + 1)]
            shifts = algebra.quotients(values)
            atoms = set(algebra.atoms_in(shifts))
            moving = {atom for atom in atoms if is_moving(atom, self._var)}
            lasting = {atom for atom in atoms - moving if symbol(atom) != "binomial" and head(atom) not in linear}
            if not lasting <= seen:
                growth += 1
                seen |= lasting
            degrees.add(max([self._degree(algebra, shifts), *degrees]))
            if growth > _MOST_GROWTH or len(degrees) > _NONLINEAR_ORDER or values[-1].total_degree() > _HIGHEST_DEGREE:
                return None
            if moving and order > _TELESCOPING_ORDER:
                raise StartsLaterError(likely=False)
            if moving and (telescoped := telescope(algebra, shifts, self._var, moving)):
                padded = self._with_natural_bounds(algebra, order, moving) if len(moving) > 1 else None
                return padded or self._by_telescoping(algebra, order, telescoped)
            if not moving and order and (step := self._step(algebra, shifts)):
                return self._by_induction(order, algebra.goal, lambda _: step)
        return None

    def by_closure(self) -> Proof | None:
        """With a recurrence of its own for each moving sum, for where those are multiplied together."""
        algebra = None
        for order in range(1, _NONLINEAR_ORDER + 1):
            if algebra is None or self._span.limits:
                algebra = Algebra(self._place(order), self._work, sort_of(self._goal.target), related)
            shifts = algebra.quotients([algebra.difference(self._case(shift).statement) for shift in range(order + 1)])
            if step := self._step(algebra, shifts):
                return self._by_induction(order, algebra.goal, lambda _: step)
        return None

    def by_summing(self) -> Proof | None:
        """With no induction at all, if the sums have closed forms. Their bounds may be anything."""
        algebra = self._algebra(0)
        shifts = algebra.quotients([algebra.difference(self._goal.target)])
        sums = [atom for atom in algebra.atoms_in(shifts) if symbol(atom) == "sum"]
        telescoped = telescope(algebra, shifts, self._var, sums) if sums else None
        return self._by_telescoping(algebra, 0, telescoped) if telescoped and telescoped.proof else None

    def by_step(self, order: int, solve: Closer) -> Proof | None:
        """With the step as an identity under the earlier cases, for where it is not linear in them."""
        place = self._place(order)
        step = solve(place.given(*map(self._case, range(order))))
        return step and self._by_induction(order, place, lambda _: step)

    def _shifted(self, statement: Term, shift: int) -> Term:
        return substitute(statement, {self._var: self._var + shift}) if shift else statement

    def _case(self, shift: int) -> Assumption:
        while len(self._cases) <= shift:
            self._cases.append(Assumption(self._shifted(self._goal.target, len(self._cases))))
        return self._cases[shift]

    def _place(self, order: int) -> Goal:
        limits = (Assumption(self._shifted(limit.statement, order)) for limit in self._span.limits)
        return self._running.given(*limits).towards(self._case(order).statement)

    def _algebra(self, order: int) -> Algebra:
        return Algebra(self._place(order), self._work, sort_of(self._goal.target))

    def _degree(self, algebra: Algebra, shifts: Sequence[Quotient]) -> int:
        """In the sequences, over a common denominator. It keeps rising only where the recurrence is not linear."""
        fixed: dict[str | int, int] = {}
        for index, atom in enumerate(algebra.ring.atoms):
            if atom == self._var or self._var not in free_variables(atom):
                fixed[index] = index + 2  # any number will do that is unlikely to cancel
        parts = shifts[-1].numerator, common_denominator(shifts)
        return sum(int((part.subs(fixed) if fixed else part).total_degree()) for part in parts)

    def _step(self, algebra: Algebra, shifts: Sequence[Quotient]) -> Proof | None:
        """The last shift from the others: with constant coefficients, with polynomial ones, or with any."""
        ring, order = algebra.ring, len(shifts) - 1
        target, hypotheses = self._case(order).statement, self._cases[:order]
        *earlier, last = numerators(shifts)
        parameters = {index for index, atom in enumerate(ring.atoms) if self._var not in free_variables(atom)}
        choices = [parameters, parameters | {ring.index(self._var)}] if self._var in ring.atoms else [parameters]
        if algebra.algebraic:
            choices.append(set())  # a scalar that obeys an equation hides dependence
        for scalars in choices:
            if solution := dependence([*reversed(earlier), last], scalars, self._work.spend):
                factors = [Quotient.of(-coefficient, solution[-1]) for coefficient in reversed(solution[:-1])]
                if proof := algebra.prove(target, list(zip(factors, hypotheses, strict=True))):
                    return self._by_obeying(proof, algebra, [*reversed(solution[:-1]), solution[-1]])
        is_nonlinear = last.total_degree() > earlier[-1].total_degree() or not common_denominator(shifts).is_one()
        if order > _NONLINEAR_ORDER or not is_nonlinear:
            return None
        if not earlier[-1].is_zero() and (proof := algebra.prove(target, [(shifts[-1] / shifts[-2], hypotheses[-1])])):
            return proof
        return algebra.prove(target, assuming=hypotheses)

    def _with_natural_bounds(self, found: Algebra, order: int, moving: Collection[Term]) -> Proof | None:
        """If the terms are 0 past the end, all shifts run as far as the last. No terms are left over to be compared."""
        bodies = {atom.body for atom in moving if is_indexed(atom)}
        ends = [found.normal(atom.span.high) for atom in [*found.rules] if is_indexed(atom) and atom.body in bodies]
        if not ends:
            return None
        rules = without_last_terms(moving, max(ends, key=lambda end: split_offset(end)[1]))
        algebra = Algebra(self._place(order), self._work, found.sort, rules=rules)
        with suppress(TooLargeError, NeedsFieldError):
            shifts = algebra.quotients([algebra.difference(self._case(shift).statement) for shift in range(order + 1)])
            sums = [atom for atom in algebra.atoms_in(shifts) if is_indexed(atom) and is_moving(atom, self._var)]
            telescoped = telescope(algebra, shifts, self._var, sums) if len({each.span for each in sums}) == 1 else None
            if telescoped and _is_usable(algebra, telescoped):
                return self._by_telescoping(algebra, order, telescoped)
        return None

    def _by_telescoping(self, algebra: Algebra, order: int, telescoped: Telescoped) -> Proof | None:
        if not _is_usable(algebra, telescoped):
            raise StartsLaterError(likely=True)
        place = algebra.goal.towards(self._case(order).statement)

        def step(goal: Goal) -> Proof | None:
            proof = _after_telescoping(algebra, telescoped, self._cases[:order], self._solve, goal)
            return proof and self._by_obeying(proof, algebra, list(map(algebra.value, telescoped.coefficients)))

        return self._by_induction(order, place, step)

    def _by_obeying(self, step: Proof, algebra: Algebra, weights: Sequence[Polynomial]) -> Proof:
        """The step, with the recurrence for its reason. The weighted sum of the difference's shifts is 0."""
        *earlier, last = weights if weights[-1].leading_coefficient() > 0 else [-weight for weight in weights]
        if not isinstance(step, Application | Tactic) or not any(earlier) or earlier == [-last]:
            return step
        name = auxiliary("d", Arrow((Scalar.INT,), algebra.sort), self._goal.statements)
        at = [Apply(name, (self._var + shift,)) for shift in range(len(weights))]
        parts = [algebra.factored(-weight) * at[shift] for shift, weight in enumerate(earlier) if weight]
        recurrence = op("eq", algebra.factored(last) * at[-1], sum_of(reversed(parts)))
        says = "So, by routine algebra, the difference {0} of the two sides obeys {1}."
        return replace(
            step, reason=Reason(Kind.ALGEBRA, "this recurrence", remarks=(Remark(says, (at[0], recurrence)),))
        )

    def _by_induction(self, order: int, place: Goal, step: Closer) -> Proof | None:
        """`step` proves case number `order` at the place, from the earlier ones."""
        if not order:
            proof = step(place)
            return proof and self._supplied(proof, place, self._goal, [])
        induction = induct(self._goal, self._var, self._span.start, depth=order, carrying=self._span.limits)
        bases = None if induction is None else every(map(self._solve, induction.bases))
        proof = step(place) if bases else None
        if induction is None or bases is None or proof is None:
            return None
        earlier = []
        for shift, hypothesis in enumerate(induction.hypotheses):
            met = every(induction.step.linear(self._shifted(limit.statement, shift)) for limit in self._span.limits)
            if met is None:
                return None
            earlier.append(instance(hypothesis, *met))
        return induction.join([*bases, self._supplied(proof, place, induction.step, earlier)])

    def _supplied(self, proof: Proof, place: Goal, goal: Goal, earlier: Sequence[Proof]) -> Proof | None:
        assumed = [fact for fact in place.facts if fact not in self._goal.facts and isinstance(fact, Assumption)]
        bounds = every(goal.linear(fact.statement) for fact in assumed)
        if bounds is None:
            return None
        pairs = (*zip(bounds, assumed, strict=True), *zip(earlier, self._cases, strict=False))
        return Substitution(proof.statement, None, pairs, proof)

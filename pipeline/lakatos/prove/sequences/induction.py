"""Induction along the recurrence that the difference of an identity's two sides obeys.

Let `p_i` be that difference at `n + i`, rewritten. Where the atoms obey linear recurrences, the `p_i` lie in a space
of finite dimension, so some `p_d` is a combination of those before it. That is the step of an induction with `d` base
cases, which are identities with one variable less. `window_induction` is the principle, and `algebra%` checks the
step.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from lakatos.algebra.dependence import dependence
from lakatos.algebra.ring import Polynomial, Quotient, affine, normal
from lakatos.kernel.terms import Num, Op, Term, Var, conjunction, implication, op, substitute
from lakatos.kernel.translator import argument, lean, variable
from lakatos.prove.script import block, bullet, have
from lakatos.prove.sequences.arithmetic import OMEGA, slack
from lakatos.prove.sequences.certificates import Algebra, common_denominator, sides
from lakatos.prove.sequences.context import Context, Known, is_sum, mentions
from lakatos.prove.sequences.ground import computed
from lakatos.prove.sequences.telescoping import Telescoped, is_moving, telescope

Solve = Callable[[Context, Term], str | None]

_ORDER, _TELESCOPING_ORDER, _NONLINEAR_ORDER = 48, 7, 4
_GROWTH, _DEGREE = 7, 64


class StartsLaterError(Exception):
    """A recurrence may hold once the first case is set aside. That is `likely` if one was found."""

    def __init__(self, likely: bool) -> None:
        self.likely = likely


@dataclass(frozen=True)
class Range:
    """Where a variable runs: from `start`, while the `limits` hold. `exact` if that is all that is known of it."""

    var: Var
    start: Term
    limits: tuple[Term, ...]
    exact: bool


def lower_bounds(context: Context, var: Var) -> list[Term]:
    """Those that the hypotheses state in other variables, then the numeral that they give."""
    bounds = [normal(-rest) for slope, rest, _ in _bounds(context, var) if slope == 1 and rest is not None]
    least = context.least(var)
    return [bound for bound in bounds if not isinstance(bound, Num)] + ([] if least is None else [Num(least)])


def _bounds(context: Context, var: Var) -> Iterator[tuple[int, Term | None, Term]]:
    """Each hypothesis about the variable; as `0 <= slope * var + rest` if it is such, else with a slope of 0."""
    for statement in (known.statement for known in context.known if mentions(known.statement, var)):
        form = None if (e := slack(statement)) is None else affine(e, var)
        if form and isinstance(form[0], Num) and not mentions(form[1], var):
            yield form[0].value, form[1], statement
        else:
            yield 0, None, statement


def range_of(context: Context, var: Var) -> Range | None:
    """None if the variable has no greatest lower bound."""
    bounds = list(_bounds(context, var))
    limits = tuple(statement for slope, _, statement in bounds if slope < 0)
    for start in lower_bounds(context, var):
        _, running = context.without(var).assume(conjunction([op("le", start, var), *limits]))
        if all(running.justify(statement) for slope, _, statement in bounds if slope > 0):
            return Range(var, start, limits, all(running.justify(statement) for _, _, statement in bounds))
    return None


class Induction:
    """One attempt, in one variable. `solve` proves the identities that are left."""

    def __init__(self, context: Context, equation: Term, span: Range, solve: Solve) -> None:
        self._outside, self._equation, self._span, self._solve, self._var = context, equation, span, solve, span.var
        self._from, self._running = context.without(span.var).assume(op("le", span.start, span.var))
        self._name = f"ih{self._running.named}"

    def proof(self) -> str | None:
        algebra, seen, growth, degrees = None, set[Term](), 0, set[int]()
        for order in range(_ORDER + 1):
            names, context = self._limited(self._running, self._shifted(order))
            if algebra is None or self._span.limits:
                algebra = Algebra(context, sides(self._equation)[0].sort)
            values = [algebra.difference(self._at(self._shifted(shift))) for shift in range(order + 1)]
            shifts = algebra.quotients(values)
            atoms = set(algebra.atoms_in(shifts))
            moving = {atom for atom in atoms if is_moving(atom, self._var)}
            lasting = {atom for atom in atoms - moving if not (isinstance(atom, Op) and atom.name == "binomial")}
            growth, seen = growth + bool(lasting - seen), seen | lasting
            degrees.add(max([self._degree(algebra, shifts), *degrees]))
            if growth > _GROWTH or len(degrees) > _NONLINEAR_ORDER or values[-1].total_degree() > _DEGREE:
                return None
            if moving and order > _TELESCOPING_ORDER:
                raise StartsLaterError(likely=False)
            if moving and (telescoped := telescope(algebra, shifts, self._var, moving)):
                return self._by_telescoping(algebra, values, telescoped, names)
            if not moving and order and (step := self._step(algebra, shifts)):
                return self._assembled(self._bases(order), order, names, f"exact {step}")
        return None

    def summed(self) -> str | None:
        """With no induction at all, if the sums have closed forms. Their bounds may be anything."""
        names, context = self._limited(self._running, self._var)
        algebra = Algebra(context, sides(self._equation)[0].sort)
        shifts = algebra.quotients(values := [algebra.difference(self._equation)])
        sums = [atom for atom in algebra.atoms_in(shifts) if is_sum(atom)]
        telescoped = telescope(algebra, shifts, self._var, sums) if sums else None
        return self._by_telescoping(algebra, values, telescoped, names) if telescoped and telescoped.proof else None

    def plain(self, order: int, solve: Solve) -> str | None:
        """With the step as an identity under the earlier cases, for where it is not linear in them."""
        names, context = self._limited(self._running, self._shifted(order))
        context = replace(context, known=(*context.known, *self._hypotheses(order)))
        step = solve(context, self._at(self._shifted(order)))
        return step and self._assembled(self._bases(order), order, names, step)

    def _degree(self, algebra: Algebra, shifts: Sequence[Quotient]) -> int:
        """In the sequences, over a common denominator. It keeps rising only where the recurrence is not linear."""
        fixed: dict[str | int, int] = {
            i: i + 2 for i, a in enumerate(algebra.ring.atoms) if a == self._var or not mentions(a, self._var)
        }
        parts = shifts[-1].numerator, common_denominator(shifts)
        return sum(int((part.subs(fixed) if fixed else part).total_degree()) for part in parts)

    def _shifted(self, shift: int) -> Term:
        return self._var + shift if shift else self._var

    def _at(self, index: Term) -> Term:
        return substitute(self._equation, {self._var: index})

    def _limited(self, context: Context, index: Term) -> tuple[list[str], Context]:
        names = []
        for limit in self._span.limits:
            name, context = context.assume(substitute(limit, {self._var: index}))
            names.append(name)
        return names, context

    def _typed(self, names: Sequence[str], index: Term) -> list[str]:
        """The limits as patterns for `intro`, spelled as here and not as the principle has them."""
        limits = (substitute(limit, {self._var: index}) for limit in self._span.limits)
        return [f"({name} : {lean(limit)})" for name, limit in zip(names, limits, strict=True)]

    def _hypotheses(self, order: int) -> list[Known]:
        limits = f" ({OMEGA})" * len(self._span.limits)
        paths = [self._name + ".1" * (order - 1 - shift) + (".2" if shift else "") for shift in range(order)]
        return [Known(self._at(self._shifted(shift)), path + limits) for shift, path in enumerate(paths)]

    def _step(self, algebra: Algebra, shifts: Sequence[Quotient]) -> str | None:
        """The last shift from the others: with constant coefficients, with polynomial ones, or with any."""
        ring, order = algebra.ring, len(shifts) - 1
        goal, hypotheses = self._at(self._shifted(order)), self._hypotheses(order)
        denominator = common_denominator(shifts)
        *earlier, last = [shift.numerator * (denominator / shift.denominator) for shift in shifts]
        parameters = {index for index, atom in enumerate(ring.atoms) if not mentions(atom, self._var)}
        choices = [parameters, parameters | {ring.index(self._var)}] if self._var in ring.atoms else [parameters]
        if algebra.algebraic:
            choices.append(set())  # a scalar that obeys an equation hides dependence
        for scalars in choices:
            if solution := dependence([*reversed(earlier), last], scalars, algebra.context.attempt.spend):
                factors = [Quotient.of(-coefficient, solution[-1]) for coefficient in reversed(solution[:-1])]
                if proof := algebra.prove(goal, list(zip(factors, hypotheses, strict=True))):
                    return proof
        if order > _NONLINEAR_ORDER or not (
            last.total_degree() > earlier[-1].total_degree() or not denominator.is_one()
        ):
            return None
        if earlier[-1] and (proof := algebra.prove(goal, [(shifts[-1] / shifts[-2], hypotheses[-1])])):
            return proof
        return algebra.prove(goal, assuming=hypotheses)

    def _by_telescoping(
        self, algebra: Algebra, values: Sequence[Polynomial], telescoped: Telescoped, names: list[str]
    ) -> str | None:
        """Once the sums have telescoped, what is left of the recurrence is an identity of its own."""
        order, factors = len(values) - 1, [algebra.value(coefficient) for coefficient in telescoped.coefficients]
        if telescoped.proof is None or algebra.regular(factors[-1]) is None:
            raise StartsLaterError(likely=True)
        if (bases := self._bases(order)) is None:
            return None
        summed = Known(telescoped.equation, telescoped.proof)
        steps = []
        multiples = [(Quotient.of(-c), known) for c, known in zip(factors, self._hypotheses(order), strict=False)]
        multiples.append((Quotient.of(algebra.ring.constant(1)), summed))
        total = sum(factor * value for factor, value in zip(factors, values, strict=True))
        (rest,) = algebra.quotients([total - algebra.difference(summed.statement)])
        if rest.numerator:
            core = algebra.core(rest.numerator)
            left = Known(op("eq", algebra.ring.term(core, algebra.sort), 0), f"hrest{self._running.named}")
            if (proof := self._solve(algebra.context, left.statement)) is None:
                return None
            steps.append(have(left.proof, left.statement, proof))
            multiples.append((rest / Quotient.of(core), left))
        multiples = [(factor / Quotient.of(factors[-1]), known) for factor, known in multiples]
        step = algebra.prove(self._at(self._shifted(order)), multiples)
        return step and self._assembled(bases, order, names, block(*steps, f"exact {step}"))

    def _bases(self, order: int) -> list[str] | None:
        """A proof of each of the first cases; or just one, where the kernel computes them all."""
        start = self._span.start
        indices = [Num(start.value + i) if isinstance(start, Num) else start + i if i else start for i in range(order)]
        cases = [substitute(self._motive(), {self._var: index}) for index in indices]
        if all(computed(case) is True for case in cases):
            return ["decide +kernel"]
        proofs = []
        for index in indices:
            names, context = self._limited(self._outside.without(self._var), index)
            if (proof := self._solve(context, self._at(index))) is None:
                return None
            proofs.append(block(" ".join(["intro", *self._typed(names, index)]) if names else "", proof))
        return proofs

    def _motive(self) -> Term:
        return implication(self._span.limits, self._equation)

    def _assembled(self, bases: list[str] | None, order: int, names: list[str], step: str) -> str | None:
        if bases is None:
            return None
        start, name, limits = self._span.start, variable(self._var), self._span.limits
        ranged = zip((self._from, *names), (op("le", start, self._var), *limits), strict=True)
        conditions = {label: (condition, self._outside.justify(condition)) for label, condition in ranged}
        if not order:
            return block(*(have(label, c, f"exact {proof}") for label, (c, proof) in conditions.items()), step)
        last = self._shifted(order)
        holes = reduce(lambda rest, _: f"⟨{rest}, ?_⟩", bases[1:], "?_")
        return block(
            f"refine window_induction (fun {name} : Int => {lean(self._motive())}) {argument(start)} {order - 1}",
            f"  {holes} ?_ {name} "
            + " ".join(proof if proof and proof.isidentifier() else f"({proof})" for _, proof in conditions.values()),
            *map(bullet, bases),
            bullet(block(" ".join(["intro", name, self._from, self._name, *self._typed(names, last)]), step)),
        )

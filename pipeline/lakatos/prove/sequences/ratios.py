"""The prover `ratios`: homogeneous inequalities among neighbouring terms of a sequence, such as its log-convexity.

The sequence must obey a recurrence of order 2 and grow exponentially. The ratio of a term to the one before it then
has an asymptotic expansion. Cut off, and with some room on each side, that gives two linear forms in the two terms
that are positive from some index on: the sides of a *cone*. Each side at the next index, and the claim itself, is a
polynomial in the two sides with no negative coefficient. `le_of_scaled` and `lt_of_scaled` conclude from that.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial, reduce
from itertools import repeat

from flint import fmpq, fmpq_poly

from lakatos.algebra.fitting.recurrences import Recurrence
from lakatos.algebra.operations import product_of, sum_of
from lakatos.algebra.ring import Polynomial, Quotient, cast, composed, content, normal, split_offset
from lakatos.evaluate.rationals import from_flint, to_flint
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import (
    Call,
    Function,
    Num,
    Term,
    Var,
    children,
    conjunction,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.cases import on_condition
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.matching import applications, symbol
from lakatos.prove.proof.moves import by_conjuncts, side
from lakatos.prove.proof.reasons import ARITHMETIC, certificate
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Assumption, Proof, Stated, both, every, lemma
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.certificates import Algebra
from lakatos.prove.sequences.goals import GIVING_UP
from lakatos.prove.sequences.guessing import first_values, fitted, in_n, proved, sequences_in
from lakatos.prove.sequences.work import GivenUpError, Work

_STARTS = (1, 2, 3, 5, 8, 12, 18, 26, 36, 50)
"""The terms from which a cone is tried. A narrow one holds only late, and each earlier case must be computed."""
_TERMS_OF_EXPANSION = 5
_LATEST_MARGIN = 8
"""How late an induction on margins may start."""
_ROOM = [fmpq(4) ** exponent for exponent in range(-3, 7)]
"""What is added to the last term of the expansion, and taken from it."""
_DENOMINATOR = 200
"""The greatest in the fraction that stands for an irrational limit."""
_WORK = 100_000
_X = fmpq_poly([0, 1])


def of_products(statement: Term, session: Session) -> Iterator[Proof]:
    """Those in which terms are multiplied. `growth` seldom proves them, and is slow to give up."""
    comparison = operands("and", Sequent.of(statement).conclusion)[-1]
    if any(symbol(node) == "mul" and all(map(sequences_in, children(node))) for node in subterms(comparison)):
        yield from proofs(statement, session)


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    start = Goal(statement)
    goal = start.opened()
    comparison = operands("and", goal.target)[-1]
    if symbol(comparison) not in ("le", "lt") or len(goal.variables) != 1 or len(sequences_in(comparison)) != 1:
        return
    with suppress(GivenUpError, *GIVING_UP):
        if proof := by_conjuncts(goal, lambda part: _compared(part, session), session):
            yield start.back_from(goal, proof)


@dataclass(frozen=True)
class _Cone:
    """`low(n) / scale(n) < f(n + 1) / f(n) < high(n) / scale(n)`, with whole coefficients. `high - low` is a number."""

    low: fmpq_poly
    high: fmpq_poly
    scale: fmpq_poly


def _compared(goal: Goal, session: Session) -> Proof | None:
    (n,), (function,) = goal.variables, sequences_in(goal.target)
    calls = list(applications(goal.target))
    indices = [split_offset(call.args[0]) for call in calls if isinstance(call, Call) and call.function == function]
    sort = children(goal.target)[0].sort
    least = goal.least(n) if n.sort is Scalar.INT and sort is not Scalar.REAL else None
    if least is None or len(indices) < len(calls) or {base for base, _ in indices} != {n}:
        return None
    guess = fitted(function)
    if guess is None or guess.order != 2 or guess.forcing:
        return None
    lag = min(offset for _, offset in indices)
    cones = [_Cone(*(each(_X + lag) for each in cone)) for cone in _cones(guess)]
    recurrence = proved(function, guess, session) if cones else None
    if recurrence is None:
        return None
    work = Work(session, _WORK, known=(recurrence,))
    terms = _Terms(function, n, lag, sort, op("le", guess.start - lag, n), work)
    within = partial(_in_cone, terms=terms, cones=cones)
    least = max(least, guess.start - lag)
    return within(goal, least) or _by_margins(goal, least, terms, within)


def _by_margins(goal: Goal, least: int, terms: _Terms, within: Callable[[Goal, int], Proof | None]) -> Proof | None:
    """By induction, where the margin at `n + 1` is at least a positive multiple of that at `n`.

    The multiple is such that the leading terms cancel, so that a cone with constant sides may do for the rest.
    """
    n, session = terms.n, terms.work.session
    following = substitute(goal.target, {n: n + 1})
    factors = terms.balance(goal, following)
    if factors is None:
        return None
    margins = (large - small for small, large in map(children, (goal.target, following)))
    passing = op("le", *map(operator.mul, factors, margins))
    signs = [op("lt", 0, factor) for factor in reversed(factors)]
    for first in range(least, least + _LATEST_MARGIN):
        split = on_condition(goal, op("le", first, n))
        late, early = split.goals
        if session.plausible(late.towards(conjunction([passing, *signs])).closed()):
            induction = induct(late, n, Num(first), carrying=())
            assert induction is not None
            step = induction.step.without(induction.hypotheses)
            parts = every([within(step.towards(passing), first), *(side(step.towards(s), session) for s in signs)])
            if parts is None:
                return None
            name, reason = f"{symbol(following)}_of_margin", certificate("comparing the margins")
            passed = lemma(following, reason, name, *map(Stated, [*parts, *induction.hypotheses]))
            return split.join([induction.join([session.ask(induction.bases[0]), passed]), side(early, session)])
    return None


def _in_cone(goal: Goal, least: int, terms: _Terms, cones: Sequence[_Cone]) -> Proof | None:
    n, session = terms.n, terms.work.session
    found = terms.earliest(goal, cones, least)
    if found is None:
        return None
    cone, first = found
    split = on_condition(goal, op("le", first, n))
    late, early = split.goals
    induction = induct(late.towards(op("and", *terms.sides(cone))), n, Num(first), carrying=())
    assert induction is not None
    step = induction.step
    kept = every(terms.from_sides(step.towards(each), cone, first) for each in children(step.target))
    within = kept and induction.join([session.ask(induction.bases[0]), both(*kept)])
    if not within:
        return None
    return split.join([terms.from_sides(late.given(within), cone, first), session.ask(early)])


def _cones(guess: Recurrence) -> Iterator[Sequence[fmpq_poly]]:
    """Wider and narrower ones about each partial sum of the expansion. If its limit is irrational, about that alone."""
    c, b, a = guess.coefficients
    degree = a.degree()
    limits = fmpq_poly([c[degree], b[degree], a[degree]])
    has_dominant_root = limits[1] * limits[2] < 0 and limits[1] ** 2 > 4 * limits[0] * limits[2]
    if max(b.degree(), c.degree()) > degree or not has_dominant_root:
        return
    exact = [root for root, _ in limits.roots()]
    middle, product = (float(from_flint(each / limits[2])) for each in (-limits[1] / 2, limits[0]))
    greatest = middle + math.sqrt(middle**2 - product)
    limit = max(exact) if exact else to_flint(Fraction(greatest).limit_denominator(_DENOMINATOR))
    centre = fmpq_poly([limit])
    for order in range(_TERMS_OF_EXPANSION if exact else 1):
        scale, next_scale = _X**order, (_X + 1) ** order
        if order:
            centre *= _X
            error = (a * centre(_X + 1) + b * next_scale) * centre + c * scale * next_scale
            centre -= error[degree + order] / limits.derivative()(limit)
        for room in _ROOM:
            unit = (centre - room).denom() * room.q
            yield [(centre - room) * unit, (centre + room) * unit, scale * unit]


@dataclass(frozen=True)
class _Terms:
    """The two terms from `function(n + lag)` on, to which the recurrence reduces the later ones where it `applies`."""

    function: Function
    n: Var
    lag: int
    sort: Sort
    applies: Term
    work: Work

    @property
    def pair(self) -> list[Term]:
        return [self.function(normal(self.n + self.lag + step)) for step in (0, 1)]

    def sides(self, cone: _Cone) -> list[Term]:
        """That each is positive."""
        x, y = (cast(each, self.sort) for each in self.pair)
        low, high, scale = (in_n(each, self.sort, self.n) for each in (cone.low, cone.high, cone.scale))
        return [op("lt", 0, scale * y - low * x), op("lt", 0, high * x - scale * y)]

    def earliest(self, goal: Goal, cones: Sequence[_Cone], least: int) -> tuple[_Cone, int] | None:
        """A cone that gives the target, with the index from which the terms stay in it."""
        algebra = self._algebra(goal, Assumption(self.applies))
        values = [to_flint(value) for value in first_values(self.function)]
        for first in (least + delay - 1 for delay in _STARTS if least + delay + self.lag < len(values)):
            x, y = values[first + self.lag : first + self.lag + 2]
            for cone in cones:
                if cone.low(first) * x < cone.scale(first) * y < cone.high(first) * x:
                    later = replace(self, lag=self.lag + 1).sides(_shifted(cone))
                    if all(self._expressed(algebra, each, cone, first) for each in (goal.target, *later)):
                        return cone, first
        return None

    def balance(self, goal: Goal, following: Term) -> list[Term] | None:
        """Multiples of the margins of the target and of the next case that agree where the second term is 0."""
        algebra = self._algebra(goal, Assumption(self.applies))
        ring, sides = algebra.ring, map(children, (goal.target, following))
        margins = algebra.quotients([algebra.value(large - small) for small, large in sides])
        here, there = (Quotient.of(ring.coefficients(m.numerator, self.pair[1])[0], m.denominator) for m in margins)
        if not here.numerator:
            return None
        ratio = there / here
        if set(algebra.atoms_in([ratio])) - {self.n}:
            return None
        unit = ring.constant(content(ratio.numerator, ratio.denominator))
        return [ring.term(part / unit, self.sort) for part in (ratio.numerator, ratio.denominator)]

    def from_sides(self, goal: Goal, cone: _Cone, first: int) -> Proof | None:
        """The target, where the facts say that the sides are positive."""
        applies = goal.linear(self.applies)
        algebra = applies and self._algebra(goal, applies)
        found = algebra and self._expressed(algebra, goal.target, cone, first)
        if not algebra or not found:
            return None
        sides = [children(each)[1] for each in self.sides(cone)]
        scale, form = (self._written(algebra, each, first, sides) for each in found)
        name, (small, large) = symbol(goal.target), children(goal.target)
        equation = algebra.prove(op("eq", scale * (large - small), form))
        positive = [fact for fact in goal.facts if fact.statement in self.sides(cone)]
        weak = (lemma(op("le", 0, children(fact.statement)[1]), ARITHMETIC, "pos_nonneg", fact) for fact in positive)
        signs = every([justify(goal, op("lt", 0, scale)), justify(goal.given(*weak), op(name, 0, form))])
        if equation is None or signs is None:
            return None
        reason = certificate("a sum of products of positive factors")
        return lemma(goal.target, reason, f"{name}_of_scaled", Stated(equation), *signs)

    def _algebra(self, goal: Goal, applies: Proof) -> Algebra:
        """It knows no better bound, by which it would rewrite the two terms to earlier ones."""
        return Algebra(replace(goal, facts=(applies,)), self.work, self.sort)

    def _expressed(self, algebra: Algebra, comparison: Term, cone: _Cone, first: int) -> Sequence[Polynomial] | None:
        """A scale, and that multiple of the comparison's margin, if neither has a negative coefficient.

        The generator of `n` stands for `n - first` in them, and those of the two terms for the two sides.
        """
        ring, (small, large) = algebra.ring, children(comparison)
        (margin,) = algebra.quotients([algebra.value(large - small)])
        n, x, y = map(ring.generator, (self.n, *self.pair))
        degrees = {sum(power for atom, power in each if atom != self.n) for each, _ in ring.monomials(margin.numerator)}
        others = set(algebra.atoms_in([margin])) - {self.n, *self.pair}
        if others or len(degrees) != 1 or set(ring.atoms_of(margin.denominator)) - {self.n}:
            return None
        low, high, scale = (algebra.value(in_n(each, self.sort, self.n)) for each in (cone.low, cone.high, cone.scale))
        form = composed(margin.numerator, (x, scale * (x + y)), (y, high * x + low * y))
        found = [margin.denominator * ((high - low) * scale) ** min(degrees), form]
        found = [composed(each / ring.constant(content(*found)), (n, n + first)) for each in found]
        strict = found if symbol(comparison) == "lt" else found[:1]
        if any(c < 0 for each in found for c in each.coeffs()) or not all(composed(s, (n, 0 * n)) for s in strict):
            return None
        return found

    def _written(self, algebra: Algebra, polynomial: Polynomial, first: int, sides: Sequence[Term]) -> Term:
        """So that its sign is plain: each product of sides has a coefficient in Horner's form."""
        ring, parts = algebra.ring, list[Term]()
        for i, row in enumerate(ring.coefficients(polynomial, self.pair[0])):
            for j, entry in enumerate(ring.coefficients(row, self.pair[1])):
                if entry:
                    numbers = [ring.term(each) for each in reversed(ring.coefficients(entry, self.n))]
                    weight = cast(reduce(lambda a, b: a * (self.n - first) + b, numbers), self.sort)
                    parts.append(product_of([weight, *repeat(sides[0], i), *repeat(sides[1], j)]))
        return sum_of(parts)


def _shifted(cone: _Cone) -> _Cone:
    return _Cone(cone.low(_X + 1), cone.high(_X + 1), cone.scale(_X + 1))

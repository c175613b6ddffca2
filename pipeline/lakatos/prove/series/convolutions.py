"""A sequence that is defined by convolution with itself has an algebraic generating function.

A sum of `a(k + s) * a(n - k + t)` is a coefficient of the product of two of its tails (`Series.sum_eq_coeff`).
So the recursion says that a polynomial in the tails has no coefficients but a few first ones, which are computed.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import permutations

from lakatos.algebra.ring import Polynomial, Ring, atoms, cast, content, normal, split_offset
from lakatos.evaluate.rationals import to_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    TRUE,
    Binder,
    Call,
    Function,
    If,
    Num,
    Span,
    Term,
    Var,
    children,
    forall,
    implication,
    op,
    subterms,
)
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.reasons import LOGIC, certificate, law
from lakatos.prove.proof.steps import Proof, Stated, instance, lemma, symmetric, term
from lakatos.prove.series.coefficients import worked_out
from lakatos.prove.series.equations import OutOfClassError, linear, respelled, unfolded
from lakatos.prove.series.tower import Tower
from lakatos.prove.series.writing import operator_term
from lakatos.prove.unfolding import unfoldings

_LATEST_START = 12
_N = Var("n", Scalar.INT)


@lru_cache(maxsize=256)
def convolves(function: Function) -> bool:
    """Whether its recursion has a sum of products of two of its own terms."""
    if function.parameters != (Scalar.INT,) or len(function.group) != 1 or not function.measure:
        return False
    return any(len(_factors(node, function)) == 2 for node in subterms(function.equations[0].body))


def _factors(total: Term, sequence: Function) -> list[Call]:
    """The terms of the sequence in a sum."""
    if not isinstance(total, Binder) or total.kind != "sum" or not isinstance(total.over, Span):
        return []
    return [node for node in subterms(total.body) if isinstance(node, Call) and node.function == sequence]


def coefficient_at(goal: Goal, known: Proof, degree: Term, index: Term) -> Proof:
    """That a coefficient of a tail is the term of this index."""
    general = instance(known, degree, index)
    return instance(known, degree, index, linear(goal, children(general.statement)[0]))


def generating_function(tower: Tower, sequence: Function) -> tuple[Var, Proof]:
    """With its equation among the tower's rules."""
    series, known = tower.generating(sequence, 0)
    if not tower.has_rule(series):
        tower.solve(series, _Recursion(tower, sequence).equation())
        tower.simplify(series)
    return series, known


def _onward(start: int, target: Term) -> tuple[Goal, Goal]:
    """The goal that it holds for each `n` from the start on, and that goal opened."""
    whole = Goal(forall([_N], op("implies", op("le", start, _N), target)))
    return whole, whole.opened()


def _lag(index: Term) -> int:
    base, offset = split_offset(index)
    if base != _N or offset > 0:
        raise OutOfClassError
    return -offset


class _Recursion:
    def __init__(self, tower: Tower, sequence: Function) -> None:
        self._tower, self._sequence = tower, sequence
        self._whole, _ = tower.generating(sequence, 0)
        self._tails: dict[Term, tuple[int, Proof]] = {}

    def equation(self) -> Proof:
        start, body = self._general_case()
        ring, parts = self._tower.ring, Ring.of(body)
        series = ring.generator(self._tail(0))
        for monomial, weight in parts.monomials(parts.polynomial(body)):
            match monomial:
                case ((Call(self._sequence, (index,)), 1),):
                    lag, product = _lag(index), ring.generator(self._whole)
                case ((Binder("sum", _, Span(low, high)) as total, 1),):
                    first, second = (ring.generator(tail) for tail, _ in self._ends(total))
                    lag, product = _lag(high - low), first * second
                case _:
                    raise OutOfClassError
            if weight.denominator != 1:
                raise OutOfClassError
            series -= int(weight) * ring.generator(X) ** lag * product
            start = max(start, lag)
        return self._vanishing(series, start, self._by_recursion)

    def _general_case(self) -> tuple[int, Term]:
        """From where one case of the definition holds, and its right side."""
        for start in range(_LATEST_START):
            _, goal = _onward(start, TRUE)
            for case in unfoldings(self._sequence(_N)):
                if all(map(goal.entails, case.conditions)):
                    return start, case.value
        raise OutOfClassError

    def _ends(self, total: Binder) -> list[tuple[Term, Term]]:
        """For the factor whose index rises, and then the other: the tail that it runs through, and the index."""
        indices = [factor.args[0] for factor in _factors(total, self._sequence)]
        k, span = total.var, total.span
        for rising, falling in permutations(indices) if len(indices) == 2 else ():
            match normal(rising - k + span.low), normal(falling + k - span.high):
                case Num(first), Num(second) if 0 <= min(first, second) <= max(first, second) <= _LATEST_START:
                    return [(self._tail(first), rising), (self._tail(second), falling)]
        raise OutOfClassError

    def _tail(self, start: int) -> Term:
        tail, known = self._tower.generating(self._sequence, start)
        self._tails[tail] = start, known
        if start and not self._tower.has_rule(tail):
            difference = self._tower.ring.polynomial(self._whole - op("npow", X, Num(start)) * tail)
            self._tower.solve(tail, self._vanishing(difference, start, lambda _: {}))
        return tail

    def _vanishing(self, series: Polynomial, start: int, further: Callable[[Goal], Mapping[Term, Proof]]) -> Proof:
        """That it is a polynomial of degree less than `start`, by the terms of the sequence and `further` values."""
        ring = self._tower.ring
        (first,) = self._tower.expansions([series], start)
        head = sum((to_flint(c) * ring.generator(X) ** k for k, c in enumerate(first)), 0 * series)
        unit = to_flint(content(series, head))
        left, right = operator_term(ring, series / unit), operator_term(ring, head / unit)
        equal = op("eq", op("coeff", _N, left), op("coeff", _N, right))
        whole, goal = _onward(start, equal)
        (u, why_left), (v, why_right) = worked_out(goal, left, _N), worked_out(goal, right, _N)
        values = dict(further(goal))
        for atom in atoms(u):
            degree, tail = children(atom)
            if tail in self._tails:
                offset, known = self._tails[tail]
                values[atom] = coefficient_at(goal, known, degree, normal(degree + offset))
        later = lemma(equal, LOGIC, "Series.Has.agree", Stated(by_algebra(u, v, values=values)), why_left, why_right)
        early = forall([_N], implication([op("le", 0, _N), op("le", _N, Num(start - 1))], equal))
        parts = Stated(whole.back_from(goal, later)), Stated(self._tower.computed(early))
        return lemma(op("eq", left, right), certificate("comparing coefficients"), "Series.ext_from", start, *parts)

    def _by_recursion(self, goal: Goal) -> dict[Term, Proof]:
        recursion = unfolded(goal, self._sequence(_N))
        values: dict[Term, Proof] = {self._sequence(_N): recursion}
        for atom in atoms(children(recursion.statement)[1]):
            if isinstance(atom, Binder):
                values |= self._as_product(goal, atom)
            elif atom != normal(atom):
                values[atom] = respelled(goal, atom, normal(atom))
        return values

    def _as_product(self, goal: Goal, total: Binder) -> dict[Term, Proof]:
        """That a coefficient of the product of two tails, in either order, is the sum."""
        (a, rising), (b, falling) = self._ends(total)
        k, low, high = total.var, total.span.low, total.span.high
        summand, product = cast(total.body, Scalar.RAT), op("coeff", k - low, a) * op("coeff", high - k, b)
        each = goal.towards(forall([k], implication([op("le", low, k), op("le", k, high)], op("eq", summand, product))))
        inside, body = each.opened(), total.body
        values: dict[Term, Proof] = {
            op("coeff", degree, tail): coefficient_at(inside, self._tails[tail][1], degree, index)
            for degree, tail, index in ((k - low, a, rising), (high - k, b, falling))
        }
        if isinstance(body, If):
            values[body] = unfolded(inside, body)
            body = children(values[body].statement)[1]
        if inside.variables[-1] != k or normal(body) != normal(self._sequence(rising) * self._sequence(falling)):
            raise OutOfClassError
        termwise = each.back_from(inside, by_algebra(summand, product, values=values))
        coefficient, swapped = (op("coeff", normal(high - low), pair) for pair in (a * b, b * a))
        name = "Series.cast_sum_eq_coeff" if total.sort is Scalar.INT else "Series.sum_eq_coeff"
        cauchy = lemma(op("eq", cast(total, Scalar.RAT), coefficient), law("Cauchy's product"), name, Stated(termwise))
        turned = term(op("eq", swapped, coefficient), LOGIC, "congrArg _ (Lean.Grind.CommSemiring.mul_comm ..)")
        return {swapped: turned, coefficient: symmetric(cauchy)}

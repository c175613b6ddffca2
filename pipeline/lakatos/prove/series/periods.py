"""Congruences for a recursion by binomial convolution, such as Touchard's for Bell's numbers.

The transform `sum(k = 0..n, binomial(n, k)*f(k)*m^(n-k))` is `f(n)` modulo `m`. Where exponential series show it to be
a combination of shifts of `f`, that is a linear recurrence modulo `m`, and so the residues are periodic.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from lakatos.algebra.linear import relations
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Function, Num, Span, Term, Var, children, forall, implication, op
from lakatos.kernel.translator import function_name
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import certificate
from lakatos.prove.proof.steps import Proof, Stated, computation, instance, lemma
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.guessing import N
from lakatos.prove.series.equations import OutOfClassError, linear
from lakatos.prove.series.names import INDEX, TermSequence
from lakatos.prove.series.writing import listed

_HIGHEST_ORDER, _ROWS = 7, 24
"""Of the recurrence, and the equations to which it is fitted."""
_LONGEST_PERIOD = 40


@dataclass(frozen=True)
class ModularRecurrence:
    """`f(n + order)` is the sum of `w * f(n + j)` over the `pairs`, modulo `modulus`."""

    function: Function
    modulus: int
    order: int
    pairs: list[tuple[int, int]]
    proof: Proof

    def table(self) -> list[int] | None:
        """One period of the residues, if they come round soon."""
        values = [int(each) % self.modulus for each in TermSequence(self.function(INDEX), 0).values(self.order)]
        for period in range(1, _LONGEST_PERIOD + 1):
            values.append(sum(w * values[j - self.order] for w, j in self.pairs) % self.modulus)
            if values[period:] == values[: self.order]:
                return values[:period]
        return None

    def periodicity(self, table: Sequence[int]) -> Proof:
        r, v = Var("r", Scalar.INT), Var("v", Scalar.INT)
        where = op("and", op("le", 0, N), op("eq", op("emod", N, len(table)), r))
        congruent = op("dvd", self.modulus, self.function(N) - v)
        statement = forall([N, r, v], implication([where, op("eq", op("nth", listed(table), r), v)], congruent))
        reason = certificate("following the recurrence until it repeats, after {0} terms", Num(len(table)))
        numbers = self.modulus, self.order, len(table), str(self.pairs), listed(table)
        return lemma(
            statement, reason, "Series.dvd_sub_cycle", function_name(self.function), *numbers, Stated(self.proof)
        )


def residue_at(goal: Goal, periodicity: Proof, table: Sequence[int], index: Term, place: int) -> Proof:
    general = instance(periodicity, index, Num(place), Num(table[place]))
    where, rest = children(general.statement)
    return instance(general, linear(goal, where), computation(children(rest)[0]))


def modular_recurrence(function: Function, modulus: int, session: Session) -> ModularRecurrence:
    values = TermSequence(function(INDEX), 0).values(_ROWS + _HIGHEST_ORDER)
    transform = [sum(comb(n, k) * values[k] * modulus ** (n - k) for k in range(n + 1)) for n in range(_ROWS)]
    found = relations([transform, *(values[j : j + _ROWS] for j in range(_HIGHEST_ORDER + 1))])
    if not found:
        raise OutOfClassError
    shortest = min(found)
    own, *weights = found[shortest][: shortest + 1]
    if own != -1 or len(weights) < 2 or weights[-1] != 1:
        raise OutOfClassError
    order, pairs = len(weights) - 1, [(-w, j) for j, w in enumerate(weights[:-1]) if w]
    k = Var("k", Scalar.INT)
    total = Binder("sum", k, Span(Num(0), N), op("binomial", N, k) * function(k) * op("ipow", Num(modulus), N - k))
    identity = session.ask(Goal(_for_naturals(op("eq", total, _excess(function, order, pairs)))), using=["series"])
    if identity is None:
        raise OutOfClassError
    statement = _for_naturals(op("dvd", modulus, _excess(function, order, [(1, 0), *pairs])))
    reason = certificate("reducing the transform modulo {0}", Num(modulus))
    arguments = function_name(function), modulus, order, str(pairs), Stated(identity)
    proof = lemma(statement, reason, "Series.dvd_of_transform", *arguments)
    return ModularRecurrence(function, modulus, order, [(1, 0), *pairs], proof)


def _excess(function: Function, order: int, pairs: Sequence[tuple[int, int]]) -> Term:
    """As `Series.shifts` spells it."""
    total: Term = Num(0)
    for weight, shift in reversed(pairs):
        total = weight * function(N + shift) + total
    return function(N + order) - total


def _for_naturals(statement: Term) -> Term:
    return forall([N], op("implies", op("le", 0, N), statement))

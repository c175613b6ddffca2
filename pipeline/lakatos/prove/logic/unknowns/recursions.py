"""Hypotheses that give an unknown sequence by a recursion, and the terms that follow from them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from lakatos.algebra.ring import normal
from lakatos.evaluate.algebraic import Value
from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.sorts import Arrow, Scalar, is_number
from lakatos.kernel.terms import (
    Apply,
    Num,
    Op,
    Term,
    Var,
    children,
    conjunction,
    free_variables,
    operands,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.computation import constant, decision
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import instance_at
from lakatos.prove.proof.steps import Assumption, Proof, introducing

_DEEPEST = 8
_ABOVE, _BELOW = Var("above", Scalar.REAL), Var("below", Scalar.REAL)
_QUOTIENT = _ABOVE / _BELOW
"""The evaluator divides exactly, whether the values are integers, fractions or algebraic numbers."""


@dataclass(frozen=True)
class Recursion:
    """A fact `forall n, conditions -> equation`, whose latest term is at `n + last` and earliest at `n + first`."""

    fact: Proof
    n: Var
    conditions: tuple[Term, ...]
    equation: Term
    first: int
    last: int

    @staticmethod
    def of(fact: Proof, sequence: Var) -> Recursion | None:
        general = Sequent.of(fact.statement)
        equation = operands("and", general.conclusion)[-1]
        calls = [node for node in subterms(equation) if isinstance(node, Apply)]
        if len(general.variables) != 1 or any(call.function != sequence for call in calls):
            return None
        (n,) = general.variables
        if n.sort is not Scalar.INT or any(free_variables(each) != (n,) for each in general.hypotheses):
            return None
        steps = [constant(normal(call.args[0] - n)) for call in calls if not isinstance(call.args[0], Num)]
        shifts = {step for step in steps if step is not None}
        if None in steps or len(shifts) < 2 or not (isinstance(equation, Op) and equation.name == "eq"):
            return None
        return Recursion(fact, n, general.hypotheses, equation, min(shifts), max(shifts))

    def applies(self, index: int) -> bool:
        """Whether it speaks of the term at this index as its latest."""
        with suppress(NoValueError):
            return bool(evaluate(conjunction(self.conditions), {self.n: index - self.last}, allowance=QUICK))
        return False


@dataclass(frozen=True)
class Unwinding:
    """The recursions of one sequence."""

    sequence: Var
    recursions: tuple[Recursion, ...]

    @staticmethod
    def of(goal: Goal, sequence: Var) -> Unwinding | None:
        sort = sequence.sort
        if not isinstance(sort, Arrow) or sort.parameters != (Scalar.INT,) or not is_number(sort.result):
            return None
        recursions = [each for fact in goal.facts if (each := Recursion.of(fact, sequence))]
        recursions = recursions or [each for fact in _at_one(goal) if (each := Recursion.of(fact, sequence))][:1]
        found = Unwinding(sequence, tuple(recursions))
        return found if found.recursions and found.depth <= _DEEPEST else None

    @property
    def depth(self) -> int:
        return max(each.last - each.first for each in self.recursions)

    @property
    def parameters(self) -> list[Var]:
        """The other variables that the recursions speak of."""
        used = (var for each in self.recursions for var in free_variables(each.fact.statement))
        return [var for var in dict.fromkeys(used) if var != self.sequence]

    def at(self, index: Term | int) -> Apply:
        return Apply(self.sequence, (Num(index) if isinstance(index, int) else index,))

    def stated(self, goal: Goal) -> Iterator[tuple[int, Value, Proof]]:
        """Each index at which a fact gives the term as a number."""
        for fact in goal.facts:
            match fact.statement:
                case Op("eq", (Apply(f, (Num(index),)), term)) if f == self.sequence and not free_variables(term):
                    with suppress(NoValueError):
                        yield index, evaluate(term, allowance=QUICK), fact

    def terms(self, given: Mapping[int, Value], count: int, parameters: Mapping[Var, Value] = {}) -> list[Value]:
        """From the first that is given on, for as long as some recursion fixes the next."""
        known, start, terms = dict(given), min(given), list[Value]()
        for index in range(start, start + count):
            found = (self._value(each, index, known, parameters) for each in self.recursions if each.applies(index))
            value = known[index] if index in known else next((each for each in found if each is not None), None)
            if value is None:
                break
            known[index] = value
            terms.append(value)
        return terms

    def _value(
        self, recursion: Recursion, index: int, known: Mapping[int, Value], parameters: Mapping[Var, Value]
    ) -> Value | None:
        """The term at this index, if the equation is linear in it."""
        left, right = children(recursion.equation)

        def gap(guess: int) -> Any:
            point: dict[Var, Any] = {**parameters, recursion.n: index - recursion.last}
            point[self.sequence] = lambda k: guess if k == index else known[k]
            return evaluate(left, point, allowance=QUICK) - evaluate(right, point, allowance=QUICK)

        with suppress(NoValueError, KeyError):
            a, b, c = map(gap, range(3))
            if a != b and c == 2 * b - a:
                return evaluate(_QUOTIENT, {_ABOVE: a, _BELOW: a - b}, allowance=QUICK)
        return None


def _at_one(goal: Goal) -> Iterator[Proof]:
    """Each fact about all pairs of integers, with 1 for the second: so `f(m + n)` gives a recursion."""
    for fact in goal.facts:
        general = Sequent.of(fact.statement)
        if [var.sort for var in general.variables] != [Scalar.INT] * 2:
            continue
        m, n = general.variables
        conditions = [substitute(each, {n: Num(1)}) for each in general.hypotheses]
        met = [decision(condition) or Assumption(condition) for condition in conditions]
        assumed = [each for each in met if isinstance(each, Assumption)]
        yield introducing([m, *assumed], instance_at(fact, {m: m, n: Num(1)}, *met))


def calls_in(statements: Sequence[Term], sequence: Var) -> list[Apply]:
    nodes = (node for statement in statements for node in subterms(statement))
    return list(dict.fromkeys(node for node in nodes if isinstance(node, Apply) and node.function == sequence))

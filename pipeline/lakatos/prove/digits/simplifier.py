"""Rewriting integers to polynomials in atoms to which no rule applies, with a proof."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from lakatos.algebra.operations import is_ring_operation
from lakatos.algebra.ring import TooLargeError
from lakatos.budget import Meter
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, If, Term, Var, children, free_variables, fresh, map_children, op, subterms
from lakatos.prove.digits.forms import evaluated, parts, tidy, with_parts
from lakatos.prove.laws import Inference
from lakatos.prove.proof.equations import value_in
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.linear import by_identity, is_linear
from lakatos.prove.proof.reasons import ALGEBRA, COMPUTATION, LOGIC
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Argument, Proof, Stated, code, every, lemma, term
from lakatos.prove.reflection import function

Rule: TypeAlias = Callable[[Term, "Simplifier"], Proof | None]
"""From an atom whose `parts` are simplified to a proof of `atom = value`."""

_DEEPEST = 60
"""The most rewritings of one atom within another."""


@dataclass
class Simplifier:
    """It serves one place in a proof. Any method may raise `TooLargeError`."""

    goal: Goal
    rules: Sequence[Rule]
    base: int | None
    """Sums are cut into blocks of this many terms."""
    meter: Meter
    blocked: list[Term] = field(default_factory=list)
    """The conditions for want of which a rule did not apply."""
    undecided: list[Term] = field(default_factory=list)
    """The tests of the `if`s that are left, and their opposites."""
    _values: dict[Term, Proof] = field(default_factory=dict)
    _forms: dict[Term, Term] = field(default_factory=dict)
    _equations: dict[Term, Proof] = field(default_factory=dict)
    _depth: int = 0

    def at(self, goal: Goal) -> Simplifier:
        return Simplifier(goal, self.rules, self.base, self.meter, _depth=self._depth)

    def form(self, of: Term) -> Term:
        """Of an integer or a statement."""
        if of.sort is not Scalar.INT:
            return with_parts(of, [self.form(part) for part in parts(of)])
        return tidy(self._over_atoms(of))

    def equation(self, number: Term) -> Proof:
        """That an integer is its `form`."""
        if number not in self._equations:
            form = self.form(number)
            if number in self._values and value_in(self._values[number]) == form:
                self._equations[number] = self._values[number]
            else:
                self._equations[number] = by_identity(number, form) or noted(
                    by_algebra(number, form, values=self._values, opaque=is_bulky(number))
                )
        return self._equations[number]

    def forward(self, fact: Proof) -> Proof:
        """The fact in its `form`."""
        form = self.form(fact.statement)
        if form == fact.statement:
            return fact
        return noted(lemma(form, ALGEBRA, "Eq.mp", self._congruence(fact.statement), fact))

    def backward(self, statement: Term, proof: Proof) -> Proof:
        """The statement, from a proof of its `form`."""
        if proof.statement == statement:
            return proof
        return lemma(statement, ALGEBRA, "Eq.mpr", self._congruence(statement), Stated(proof))

    def plain(self, statement: Term) -> Proof | None:
        """A proof of the statement, if it or its form follows from signs and linear arithmetic."""
        if proof := self.goal.linear(statement):
            return proof
        proof = evident(self.goal, self.form(statement))
        return proof and self.backward(statement, proof)

    def needed(self, condition: Term) -> Proof | None:
        """Like `plain`, but a failure is noted among the `blocked`."""
        proof = evident(self.goal, condition)
        if proof is None:
            self.blocked.append(condition)
        return proof

    def apply(self, law: Inference) -> Proof | None:
        met = every(map(self.needed, law.conditions))
        return None if met is None else law.proof(*met)

    def _over_atoms(self, number: Term) -> Term:
        if is_ring_operation(number):
            return map_children(self._over_atoms, number)
        if isinstance(number, Var):
            return number
        if number not in self._forms:
            self.meter.check()
            if self._depth > _DEEPEST:
                raise TooLargeError
            self._depth += 1
            step = self._step(number)
            if step is not None:
                self._values[number] = noted(step)
            self._forms[number] = number if step is None else self.form(value_in(step))
            self._depth -= 1
        return self._forms[number]

    def _step(self, atom: Term) -> Proof | None:
        if (value := evaluated(atom)) != atom:
            return term(op("eq", atom, value), COMPUTATION, "rfl")
        if isinstance(atom, If):
            for name, test, value in (
                ("if_pos", atom.condition, atom.then),
                ("if_neg", op("not", atom.condition), atom.otherwise),
            ):
                if holds := self.plain(test):
                    return lemma(op("eq", atom, value), LOGIC, name, holds)
        inside = with_parts(atom, [self.form(part) for part in parts(atom)])
        if inside != atom:
            return term(op("eq", atom, inside), ALGEBRA, "{}", self._congruence(atom))
        if isinstance(atom, If):
            self.undecided += [atom.condition, op("not", atom.condition)]
        return next(filter(None, (rule(atom, self) for rule in self.rules)), None)

    def _congruence(self, whole: Term) -> Argument:
        return congruence(whole, [self.equation(part) for part in parts(whole)])


def evident(goal: Goal, statement: Term) -> Proof | None:
    """Like `justify`, but it seeks no signs for a statement without atoms, which makes a refusal cheap."""
    return goal.linear(statement) if is_linear(statement) else justify(goal, statement)


def is_bulky(number: Term) -> bool:
    return any(isinstance(node, Binder | If) for node in subterms(number))


def congruence(whole: Term, equations: Iterable[Proof]) -> Argument:
    """Lean's proof that a term or statement stays the same if each of its `parts` gives way to an equal."""
    now, hole = parts(whole), fresh(Var("z", Scalar.INT), free_variables(whole))
    chain: Argument | None = None
    for place, equation in enumerate(equations):
        old, new = children(equation.statement)
        if old != new:
            hole = fresh(hole, [var for part in now for var in free_variables(part)])
            context = with_parts(whole, [*now[:place], hole, *now[place + 1 :]])
            link = code("(congrArg {} {})", function([hole], context), Stated(equation))
            chain = link if chain is None else code("(Eq.trans {} {})", chain, link)
            now[place] = new
    return "rfl" if chain is None else chain


def noted(step: Proof) -> Proof:
    """Kept out of the sight of `omega`, which would read dozens of these at each side condition."""
    return step if step.is_note else replace(step, is_note=True)

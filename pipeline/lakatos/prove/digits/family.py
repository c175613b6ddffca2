"""One induction for a family of statements, which grows by each case that does not follow from it.

A *number* `n` becomes `base * q + r` for each digit `r`, and an *exponent* `e` becomes 0 or `e + 1`. Each case is then
simplified. For an equation the cases span a vector space, which has a finite dimension if the functions are regular
sequences; for a congruence they are the states of a finite automaton. So in both, the family stops growing.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from lakatos.algebra.operations import sum_of
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    Num,
    Term,
    Var,
    conjunction,
    forall,
    free_variables,
    implication,
    op,
    substitute,
)
from lakatos.prove.digits.closing import Allowance, at_once, by_others
from lakatos.prove.digits.forms import tidy
from lakatos.prove.digits.goals import from_least, simplified, unblocking
from lakatos.prove.digits.simplifier import Simplifier
from lakatos.prove.proof.cases import counted_from, on_residues
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.induction import BelowBound
from lakatos.prove.proof.linear import Omega
from lakatos.prove.proof.matching import applications
from lakatos.prove.proof.reasons import ARITHMETIC, Kind, Reason
from lakatos.prove.proof.steps import (
    Assumption,
    Intro,
    Proof,
    Substitution,
    absurd,
    all_of,
    conjuncts,
    every,
    instance,
    introducing,
    tactic,
)

_MOST_STATEMENTS = 12
_MOST_CASES = 27


@dataclass(frozen=True)
class Moves:
    """The variables that an induction splits."""

    exponents: tuple[Var, ...]
    numbers: tuple[Var, ...] = ()

    @property
    def variables(self) -> tuple[Var, ...]:
        return *self.exponents, *self.numbers

    @property
    def measure(self) -> Term:
        first, *others = self.exponents or self.numbers
        return sum_of([tidy(first), *others])


@dataclass(frozen=True)
class _Statement:
    guards: tuple[Term, ...]
    claim: Term
    hypothesis: Assumption
    """That the guards imply the claim wherever the measure is below the bound of the induction."""


@dataclass(frozen=True)
class _Successor:
    """The variable that has taken the place of another, and that one's value in terms of it."""

    var: Var
    before: Term


class JointInduction:
    """`outright` closes the cases in which a variable has become a numeral."""

    def __init__(self, at: Simplifier, moves: Moves, outright: Closer, allowance: Allowance) -> None:
        self._at, self._moves, self._outright, self._allowance = at, moves, outright, allowance
        self._bound, place = at.goal.binding(Var("t", Scalar.INT))
        others = tuple(var for var in place.variables if var not in moves.variables)
        self._outside = replace(place.forgetting(*moves.variables), variables=others)
        self._statements: list[_Statement] = []

    def proof(self) -> Proof | None:
        """Of the simplifier's goal."""
        goal, moves = self._at.goal, self._moves
        if (self._at.base or 1) ** len(moves.numbers) > _MOST_CASES:
            return None
        guards = [fact for fact in goal.facts if set(moves.variables).intersection(free_variables(fact.statement))]
        self._add(tuple(fact.statement for fact in guards), goal.target)
        steps = every(map(self._step, self._statements))  # the list grows as the steps are proved
        if steps is None:
            return None
        beyond = moves.measure + 1
        met = every(goal.linear(each) for each in (op("le", 0, beyond), op("lt", moves.measure, beyond)))
        if met is None:
            return None
        first = next(conjuncts(instance(self._induction(steps), beyond, met[0])))
        return BelowBound(
            goal.target,
            first,
            (*moves.variables, met[1], *guards),
            measure=moves.measure,
            bound=self._bound,
            hypotheses=tuple(statement.hypothesis for statement in self._statements),
            steps=tuple(steps),
        )

    def _add(self, guards: tuple[Term, ...], claim: Term) -> _Statement:
        conditions = [op("lt", self._moves.measure, self._bound), *guards]
        hypothesis = Assumption(forall(self._moves.variables, implication(conditions, claim)), is_inductive=True)
        self._statements.append(_Statement(guards, claim, hypothesis))
        return self._statements[-1]

    def _induction(self, steps: Sequence[Proof]) -> Proof:
        """That all the statements hold below each bound."""
        hypotheses = [statement.hypothesis for statement in self._statements]
        whole = conjunction(each.statement for each in hypotheses)
        statement = forall([self._bound], op("implies", op("le", 0, self._bound), whole))
        none = tactic(substitute(whole, {self._bound: Num(0)}), ARITHMETIC, "and_intros <;> intros <;> omega")
        assumed, natural = Assumption(whole, is_inductive=True), Assumption(op("le", 0, self._bound))
        later = all_of(steps)
        supplied = Substitution(later.statement, None, tuple(zip(conjuncts(assumed), hypotheses, strict=True)), later)
        reason = Reason(Kind.INDUCTION, "induction on {0}", (self._bound,))
        step = introducing((self._bound, natural, assumed), supplied)
        return tactic(statement, reason, "refine induction_from 0 ?_ ?_", then=[none, step])

    def _step(self, statement: _Statement) -> Intro | None:
        """The statement below the next bound."""
        variables = self._moves.variables
        conditions = [op("lt", self._moves.measure, self._bound + 1), *statement.guards]
        assumed = tuple(map(Assumption, conditions))
        inside = replace(self._outside, variables=(*self._outside.variables, *variables), target=statement.claim)
        proof = self._cases(inside.given(*assumed), {})
        whole = forall(variables, implication(conditions, statement.claim))
        return None if proof is None else Intro(whole, (*variables, *assumed), proof)

    def _cases(self, goal: Goal, successors: Mapping[Var, _Successor]) -> Proof | None:
        var = next((var for var in self._moves.variables if var not in successors), None)
        if var is None:
            return self._leaf(goal, successors)

        def further(case: Goal, digit: int | None = None) -> Proof | None:
            new = case.variables[-1]
            old = new + 1 if digit is None else (self._at.base or 1) * new + digit
            return self._cases(case, {**successors, var: _Successor(new, tidy(old))})

        if var in self._moves.numbers:
            assert self._at.base is not None
            split = on_residues(goal, var, self._at.base)
            return split.join(further(case, digit) for digit, case in enumerate(split.goals))
        if goal.entails(op("le", 1, var)):
            return goal.via(counted_from(goal, var, Num(1)), further)
        return from_least(goal, var, self._apart, lambda later: later.via(counted_from(later, var, Num(1)), further))

    def _apart(self, goal: Goal) -> Proof | None:
        if contradiction := goal.linear(FALSE):
            return absurd(goal.target, contradiction)
        return self._outright(goal.forgetting(self._bound))

    def _leaf(self, goal: Goal, successors: Mapping[Var, _Successor]) -> Proof | None:
        later, at = simplified(goal, self._at)
        self._allowance.take_case(later.target)
        proof = self._simplified_leaf(later, at, successors)
        return proof and goal.back_from(later, proof)

    def _simplified_leaf(self, goal: Goal, at: Simplifier, successors: Mapping[Var, _Successor]) -> Proof | None:
        if contradiction := goal.linear(FALSE):
            return absurd(goal.target, contradiction)
        moving = [each.var for each in successors.values()]
        if proof := at_once(goal, [], moving):
            return proof
        blocked = [*at.blocked, *at.undecided]
        known = list(self._instances(goal.target, at, successors, blocked))
        if proof := at_once(goal, known, moving):
            return proof
        if var := unblocking(goal, blocked, moving):
            return from_least(goal, var, self._apart, partial(self._leaf, successors=successors))
        return by_others(at, goal.target, known, self._allowance) or self._as_statement(goal, at, successors)

    def _instances(
        self, target: Term, at: Simplifier, successors: Mapping[Var, _Successor], blocked: list[Term]
    ) -> Iterator[Proof]:
        """The hypotheses at the new variables, and at other values if that brings in no new atom."""
        wanted = set(applications(target))
        choices = []
        for old, new in successors.items():
            others = [new.var + 1, new.var - 1, new.before] if old in self._moves.numbers else []
            choices.append([new.var, *others])
        for chosen in product(*choices):
            values = dict(zip(successors, chosen, strict=True))
            if all(values[old] == new.before for old, new in successors.items()):
                continue
            is_plain = all(values[old] == new.var for old, new in successors.items())
            for statement in self._statements:
                if not is_plain and not wanted.issuperset(applications(at.form(substitute(statement.claim, values)))):
                    continue
                if proof := self._instance(statement, values, at, blocked):
                    yield at.forward(proof)

    def _instance(
        self, statement: _Statement, values: Mapping[Var, Term], at: Simplifier, blocked: list[Term]
    ) -> Proof | None:
        general = (op("lt", self._moves.measure, self._bound), *statement.guards)
        conditions = [substitute(each, values) for each in general]
        met = [at.plain(condition) for condition in conditions]
        blocked += [condition for condition, proof in zip(conditions, met, strict=True) if proof is None]
        proofs = every(met)
        if proofs is None:
            return None
        return instance(statement.hypothesis, *(values[var] for var in self._moves.variables), *proofs)

    def _as_statement(self, goal: Goal, at: Simplifier, successors: Mapping[Var, _Successor]) -> Proof | None:
        """The case joins the family, and so follows from its own hypothesis."""
        if len(self._statements) == _MOST_STATEMENTS:
            return None
        names = {new.var: old for old, new in successors.items()}
        about = (fact.statement for fact in goal.forgetting(self._bound).facts)
        guards = [substitute(each, names) for each in about if set(names).intersection(free_variables(each))]
        for spare in guards[:]:
            others = [guard for guard in guards if guard is not spare]
            guards = others if Omega(others).proves(spare) else guards
        statement = self._add(tuple(guards), substitute(goal.target, names))
        return self._instance(statement, {old: new for new, old in names.items()}, at, [])

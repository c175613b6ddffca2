"""A place in a proof: the variables and facts in force, and what is to be shown.

A *closer* is a function from a goal to a proof of its target that holds at that place, or to None. To go on from a
goal that has more variables or assumptions, hand that to `via`, which wraps the steps that led there around the proof:

    goal.via(goal.opened().solved(), closer)
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from lakatos.algebra.operations import replaced
from lakatos.algebra.ring import affine, normal
from lakatos.kernel.linear import linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    forall,
    free_variables,
    fresh,
    implication,
    op,
    substitute,
    subterms,
)
from lakatos.prove.proof.linear import Omega, by_arithmetic, slack
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.steps import (
    Assumption,
    Cases,
    Intro,
    Proof,
    Stated,
    Substitution,
    conjuncts,
    instance,
    lemma,
    tactic,
)

Closer: TypeAlias = Callable[["Goal"], Proof | None]

_FARTHEST_BOUND = 1 << 10


@dataclass(frozen=True, eq=False)
class Goal:
    target: Term
    variables: tuple[Var, ...] = ()
    facts: tuple[Proof, ...] = ()
    """A fact that no step cites costs the proof nothing."""
    path: tuple[Callable[[Proof], Proof], ...] = ()
    """For each move that led here, what makes a proof after it into a proof before it."""

    def via(self, later: Goal, close: Closer) -> Proof | None:
        proof = close(later)
        return proof and self.back_from(later, proof)

    def back_from(self, later: Goal, proof: Proof) -> Proof:
        """A proof that holds here, from one that holds at a goal to which moves from this one have led."""
        for undo in reversed(later.path[len(self.path) :]):
            proof = undo(proof)
        return proof

    def moved(self, undo: Callable[[Proof], Proof], target: Term | None = None) -> Goal:
        """After a move of a prover's own, such as a lemma that leaves one thing to be shown."""
        return replace(self, target=self.target if target is None else target, path=(*self.path, undo))

    def towards(self, target: Term) -> Goal:
        """Something else to be shown at the same place."""
        return replace(self, target=target)

    def given(self, *proofs: Proof) -> Goal:
        """With more facts. A conjunction is taken apart, and an existence gives its witness a name, which is a move."""
        goal = self
        for fact in (part for proof in proofs for part in conjuncts(proof)):
            match fact.statement:
                case Op("not", (Op("not", (inner,)),)):
                    goal = goal.given(lemma(inner, LOGIC, "Classical.not_not.1", fact))
                case Quantified("exists"):
                    goal = goal.obtaining(fact)
                case statement if statement != TRUE and goal.fact(statement) is None:
                    goal = replace(goal, facts=(*goal.facts, fact))
        return goal

    def without(self, dropped: Iterable[Proof]) -> Goal:
        unwanted = set(dropped)
        return replace(self, facts=tuple(fact for fact in self.facts if fact not in unwanted))

    def forgetting(self, *variables: Var) -> Goal:
        """Without the facts that speak of these variables, or whose proofs do."""
        return self.without(fact for fact in self.facts if not fact.free.isdisjoint(variables))

    def binding(self, like: Var) -> tuple[Var, Goal]:
        """A new variable, which the caller's step has to bind."""
        var = fresh(like, self.variables)
        return var, replace(self, variables=(*self.variables, var))

    def opened(self, *, negations: bool = False, inductive: int = 0) -> Goal:
        """With the target's variables and hypotheses introduced and, if asked, with what it denies assumed.

        The first `inductive` hypotheses are those of an induction.
        """
        goal, target = self, self.target
        binders: list[Var | Assumption] = []
        while True:
            match target:
                case Quantified("forall", var, body):
                    new, goal = goal.binding(var)
                    binders.append(new)
                    target = body if new == var else substitute(body, {var: new})
                case Op("implies", (hypothesis, conclusion)):
                    binders.append(Assumption(hypothesis, is_inductive=inductive > 0))
                    inductive -= 1
                    target = conclusion
                case Op("not", (denied,)) if negations:
                    binders.append(Assumption(denied))
                    target = FALSE
                case Op("ne", sides) if negations:
                    binders.append(Assumption(Op("eq", sides)))
                    target = FALSE
                case _:
                    break
        if not binders:
            return self
        goal = goal.moved(lambda proof: Intro(self.target, tuple(binders), proof), target)
        return goal.given(*(binder for binder in binders if isinstance(binder, Assumption)))

    def refuting(self) -> Goal:
        """With the opposite of the target among the facts, and `false` to be shown."""
        goal = self.opened(negations=True)
        if goal.target == FALSE:
            return goal
        target, doubted = goal.target, op("not", op("not", goal.target))
        goal = goal.moved(lambda proof: tactic(target, LOGIC, "apply Classical.byContradiction", then=[proof]), doubted)
        return goal.opened(negations=True)

    def obtaining(self, existence: Proof) -> Goal:
        """With names for the witnesses of `exists x y, P`. They are the last of `variables`."""
        goal, body, witnesses = self, existence.statement, []
        while isinstance(body, Quantified) and body.kind == "exists":
            witness, goal = goal.binding(body.var)
            witnesses.append(witness)
            body = substitute(body.body, {body.var: witness})
        property_ = Assumption(body)
        goal = goal.moved(lambda proof: Cases(self.target, existence, tuple(witnesses), ((property_, proof),)))
        return goal.given(property_)

    def substituting(self, equation: Proof) -> Goal:
        """With the value for the variable throughout, from a proof of `value = var`."""
        assert isinstance(equation.statement, Op)
        value, var = equation.statement.args
        assert isinstance(var, Var)
        spent = equation.statement, op("eq", var, value)
        restated = tuple(
            (fact, Assumption(substitute(fact.statement, {var: value})))
            for fact in self.facts
            if var in fact.free and fact.statement not in spent
        )
        now = dict(restated)
        facts = tuple(now.get(fact, fact) for fact in self.facts if fact.statement not in spent)
        goal = replace(self, variables=tuple(other for other in self.variables if other != var), facts=facts)
        target = substitute(self.target, {var: value})
        return goal.moved(lambda proof: Substitution(self.target, equation, restated, proof), target)

    def rewriting(self, equation: Proof) -> Goal:
        """With the right side of an equation for its left, in the target and the facts."""
        assert isinstance(equation.statement, Op)
        old, new = equation.statement.args
        stale = [fact for fact in self.facts if old in subterms(fact.statement)]
        template = "have h := {}\nrewrite [{}] at h\nexact h"
        goal = self.without(stale).given(
            *(tactic(replaced(f.statement, old, new), LOGIC, template, Stated(f), Stated(equation)) for f in stale)
        )
        if old not in subterms(self.target):
            return goal
        return goal.moved(
            lambda proof: tactic(self.target, LOGIC, "rewrite [{}]", Stated(equation), then=[proof]),
            replaced(self.target, old, new),
        )

    @property
    def statements(self) -> list[Term]:
        """The facts and the target."""
        return [*(fact.statement for fact in self.facts), self.target]

    @cached_property
    def nodes(self) -> tuple[Term, ...]:
        """Each subterm of the `statements` once, outermost first. Some may hold a bound variable."""
        return tuple(dict.fromkeys(node for statement in self.statements for node in subterms(statement)))

    def fact(self, statement: Term) -> Proof | None:
        return next((fact for fact in self.facts if fact.statement == statement), None)

    def closed(self) -> Term:
        """The closed statement that the facts imply the target."""
        return forall(self._mentioned(), implication((fact.statement for fact in self.facts), self.target))

    def from_closed(self, proof: Proof) -> Proof:
        """The target, from a proof of `closed()`."""
        return instance(proof, *self._mentioned(), *self.facts)

    def linked(self) -> Goal:
        """With only the facts that a chain of shared variables ties to the target."""
        needed, facts = set(free_variables(self.target)), list[Proof]()
        for _ in self.variables:
            facts = [fact for fact in self.facts if needed.intersection(free_variables(fact.statement))]
            needed.update(var for fact in facts for var in free_variables(fact.statement))
        return replace(self, facts=tuple(facts))

    def _mentioned(self) -> list[Var]:
        mentioned = {var for statement in self.statements for var in free_variables(statement)}
        return [var for var in self.variables if var in mentioned]

    @cached_property
    def _omega(self) -> Omega:
        return Omega(fact.statement for fact in self.facts)

    def entails(self, statement: Term) -> bool:
        """Whether linear arithmetic over the integers surely gives it from the facts."""
        return self._omega.proves(statement)

    def linear(self, statement: Term) -> Proof | None:
        """A proof of a fact, or of what the goal `entails`."""
        return self.fact(statement) or (by_arithmetic(statement, self.facts) if self.entails(statement) else None)

    def bounds(self, var: Var) -> Iterator[tuple[int, Term, Proof]]:
        """Each fact that says `0 <= slope * var + rest`, with its slope and its rest."""
        for fact in self.facts:
            excess = slack(fact.statement) if var in free_variables(fact.statement) else None
            match excess is not None and affine(excess, var):
                case (Num(slope), rest) if slope and var not in free_variables(rest):
                    yield slope, rest, fact

    def least(self, term: Term) -> int | None:
        """The greatest numeral that the goal `entails` to be a lower bound of an integer, within reason."""
        stated = [
            math.ceil(-linear_form(rest).get(None, 0) / slope)
            for slope, rest, _ in (self.bounds(term) if isinstance(term, Var) else ())
            if slope > 0 and not free_variables(rest)
        ]
        low = next((low for low in (max(stated, default=0), 0, -1, -4, -64) if self.entails(op("le", low, term))), None)
        if low is None:
            return None
        step, limit = 1, low + _FARTHEST_BOUND
        while step and low < limit:
            low, step = (low + step, 2 * step) if self.entails(op("le", low + step, term)) else (low, step // 2)
        return low

    def lower_bounds(self, var: Var) -> list[Term]:
        """Those that the facts state in other variables, and then the `least` numeral."""
        if var.sort is not Scalar.INT:
            return []
        stated = [normal(-rest) for slope, rest, _ in self.bounds(var) if slope == 1 and free_variables(rest)]
        least = self.least(var)
        return stated if least is None else [*stated, Num(least)]

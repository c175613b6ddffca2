"""Proofs by induction and rewriting, found without Lean. A goal that resists suggests lemmas, to a given depth."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from lakatos.algebra.exploration import renamed
from lakatos.algebra.trials import Trials
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Op,
    Quantified,
    Term,
    forall,
    free_variables,
    implication,
    is_arithmetic,
    op,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.cases import Split, on_condition, on_constructors
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import is_general, label, match_exactly
from lakatos.prove.proof.reasons import AUTOMATION
from lakatos.prove.proof.steps import Proof, tactic
from lakatos.prove.protocol import Session
from lakatos.prove.structures import obstacles
from lakatos.prove.structures.context import Context, Entry, Origin
from lakatos.prove.structures.generalising import guesses
from lakatos.prove.structures.instances import instantiated
from lakatos.prove.structures.theory import NOTHING, Support, Theory

_SPLITS = 4
"""On constructors, one inside another."""
_CONDITIONS = 14
_ROUNDS = 2
"""Of instances at one place."""
_MOST_GUESSES = 4
_ARITHMETIC_SHARE = 0.1


class Search:
    def __init__(self, session: Session, trials: Trials) -> None:
        self.theory = Theory(session.meter)
        self._session, self._trials = session, trials
        self._proved: dict[Term, Proof] = {}
        self._failed: dict[Term, tuple[int, int]] = {}
        """The number of lemmas that there were, and the depth."""
        self._under_way: set[Term] = set()

    def attempt(self, statement: Term, depth: int, steps: int) -> Proof | None:
        """A proof of a closed statement. The lemmas that were proved on the way stay in the theory."""
        return self.theory.within(steps, partial(self._prove, statement, depth))

    def news(self, law: Term, steps: int) -> Term | None:
        """The closed law with its sides rewritten, unless the definitions and lemmas give it without any cases."""

        def rewritten() -> Term | None:
            goal = Goal(law, free_variables(law)).opened()
            if self._saturated(goal, self._context(goal)).contradiction is not None:
                return None
            simpler = Context(self.theory).simplified(law)[0]
            body = renamed(simpler if isinstance(law, Op) and label(simpler) == law.name == "eq" else law)
            return forall(free_variables(body), body)

        return self.theory.within(steps, rewritten)

    def _prove(self, statement: Term, depth: int) -> Proof | None:
        count, deepest = self._failed.get(statement, (-1, -1))
        if statement in self._under_way or (count == len(self.theory.lemmas) and deepest >= depth):
            return None
        self._under_way.add(statement)
        try:
            start = Goal(statement)
            proof = start.via(start.opened(), partial(self._by_induction, depth=depth))
        finally:
            self._under_way.remove(statement)
        if proof is None:
            self._failed[statement] = len(self.theory.lemmas), depth
        return proof

    def _by_induction(self, goal: Goal, depth: int) -> Proof | None:
        context = self._context(goal)
        if proof := self._in_part(partial(self._close, goal, context, 0)):
            return proof
        schemes = list(obstacles.schemes(goal, context))
        for level in sorted({0, depth}):
            for scheme in schemes:
                if proof := self._in_part(partial(scheme.by, partial(self._close_afresh, depth=level))):
                    return proof
        return self._close_afresh(goal, depth) if depth else None

    def _in_part(self, work: Callable[[], Proof | None]) -> Proof | None:
        """With half of the steps that are left, so that no blind alley takes them all."""
        return self.theory.within(self.theory.left // 2, work)

    def _close_afresh(self, goal: Goal, depth: int) -> Proof | None:
        return self._close(goal, self._context(goal), depth)

    def _context(self, goal: Goal) -> Context:
        ground = [fact for fact in goal.facts if not is_general(fact.statement)]
        return Context(self.theory).given(*ground).supposing(Entry(op("not", goal.target), NOTHING, Origin.TARGET))

    def _saturated(self, goal: Goal, context: Context) -> Context:
        hypotheses = [fact for fact in goal.facts if is_general(fact.statement)]
        for _ in range(_ROUNDS):
            before = context
            context = (
                context if context.contradiction is not None else instantiated(context, hypotheses, goal.variables)
            )
            if context is before:
                break
        return context

    def _close(
        self, goal: Goal, context: Context, depth: int, splits: int = _SPLITS, conditions: int = _CONDITIONS
    ) -> Proof | None:
        """The context denies the target. Lemmas are guessed only where cases alone do not suffice."""
        context = self._saturated(goal, context)
        if context.contradiction is not None:
            return self._conclude(goal, context.contradiction)
        if not conditions:
            return None
        go_on = partial(self._close, depth=depth, splits=splits, conditions=conditions - 1)
        if (atom := obstacles.condition(context)) is not None:
            return _in_cases(goal, context, on_condition(goal, atom), go_on)
        if depth and (
            proof := self._close(goal, context, 0, splits, conditions) or self._by_lemma(goal, context, depth)
        ):
            return proof
        if splits and (subject := obstacles.subject(context)) is not None:
            left = min(splits - 1, 1) if depth else splits - 1
            return _in_cases(goal, context, on_constructors(goal, subject), partial(go_on, splits=left))
        if (atom := obstacles.side_of_equivalence(context)) is not None:
            return _in_cases(goal, context, on_condition(goal, atom), go_on)
        return None

    def _by_lemma(self, goal: Goal, context: Context, depth: int) -> Proof | None:
        self._session.meter.check()
        for guess in islice(guesses(context, self._trials), _MOST_GUESSES):
            lemma = self._proved.get(guess.statement)
            if lemma is None and is_arithmetic(guess.statement):
                lemma = self._session.ask(Goal(guess.statement), share=_ARITHMETIC_SHARE)
            elif (
                lemma is None
                and not self._begs_question(guess.statement)
                and (lemma := self._prove(guess.statement, depth - 1))
            ):
                self._proved[guess.statement] = lemma
                self.theory.add(lemma)
            if lemma:
                return self._conclude(goal, guess.support | self.theory.instance(lemma, guess.values))
        return None

    def _begs_question(self, statement: Term) -> bool:
        """Whether it is a special case of what is being proved."""
        body = _body(statement)
        return any(match_exactly(_body(each), body, Sequent.of(each).variables) is not None for each in self._under_way)

    def _conclude(self, goal: Goal, support: Support) -> Proof:
        """`grind` takes a statement about all members apart, and must then be free to make instances of it."""
        facts = self.theory.facts(support)
        nodes = (node for fact in facts for node in subterms(fact.statement))
        is_quantified = any(isinstance(node, Binder | Quantified) and node.sort is Scalar.PROP for node in nodes)
        return tactic(goal.target, AUTOMATION, "grind only" if is_quantified else "retrace", given=facts)


def _body(statement: Term) -> Term:
    sequent = Sequent.of(statement)
    return implication(sequent.hypotheses, sequent.conclusion)


def _in_cases(
    goal: Goal, context: Context, split: Split, close: Callable[[Goal, Context], Proof | None]
) -> Proof | None:
    """The proof of a case that makes no use of being that case is a proof of the goal."""
    proofs = []
    for case in split.goals:
        new: Sequence[Proof] = case.facts[len(goal.facts) :]
        proof = close(case, context.given(*new))
        if proof is None:
            return None
        if proof.free.isdisjoint([*new, *case.variables[len(goal.variables) :]]):
            return proof
        proofs.append(proof)
    return split.assemble(proofs)

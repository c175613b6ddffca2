"""Proofs by induction and rewriting, found without Lean. A goal that resists suggests lemmas, to a given depth."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from lakatos.algebra.exploration import renamed
from lakatos.algebra.trials import Trials
from lakatos.algebra.writing import closed
from lakatos.kernel.terms import Op, Term, free_variables, implication, is_arithmetic
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import label, match_exactly
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session
from lakatos.prove.structures.contradiction import close, concluded, denial, saturated
from lakatos.prove.structures.generalising import guesses
from lakatos.prove.structures.inductions import inductions
from lakatos.prove.structures.pool import LemmaPool
from lakatos.prove.structures.suppositions import Suppositions

_MOST_GUESSES = 4
_ARITHMETIC_SHARE = 0.1


@dataclass(frozen=True)
class _Means:
    """What an attempt had at its disposal."""

    lemmas: int
    depth: int
    steps: int

    def covers(self, other: _Means) -> bool:
        """Whether the other has nothing more to offer. It takes twice the steps to count as more."""
        return self.lemmas >= other.lemmas and self.depth >= other.depth and 2 * self.steps > other.steps


class InductionSearch:
    def __init__(self, session: Session, trials: Trials) -> None:
        self.pool = LemmaPool(session.meter)
        self._session, self._trials = session, trials
        self._proved: dict[Term, Proof] = {}
        self._failed: dict[Term, _Means] = {}
        self._under_way: set[Term] = set()

    def attempt(self, statement: Term, depth: int, steps: int) -> Proof | None:
        """A proof of a closed statement. The lemmas that were proved on the way stay in the pool."""
        return self.pool.within(steps, partial(self._prove, statement, depth))

    def news(self, law: Term, steps: int) -> Term | None:
        """The closed law with its sides rewritten, unless the definitions and lemmas give it without any cases."""

        def rewritten() -> Term | None:
            goal = Goal(law, free_variables(law)).opened()
            if saturated(goal, denial(goal, self.pool)).contradiction is not None:
                return None
            simpler = Suppositions(self.pool).simplified(law)[0]
            return closed(renamed(simpler if isinstance(law, Op) and label(simpler) == law.name == "eq" else law))

        return self.pool.within(steps, rewritten)

    def _prove(self, statement: Term, depth: int) -> Proof | None:
        """What has failed is tried again only with more lemmas about its functions, or more depth, or more steps."""
        means = _Means(self.pool.count_about(statement), depth, self.pool.left)
        if statement in self._under_way or (statement in self._failed and self._failed[statement].covers(means)):
            return None
        self._under_way.add(statement)
        try:
            start = Goal(statement)
            proof = start.via(start.opened(), partial(self._by_induction, depth=depth))
        finally:
            self._under_way.remove(statement)
        if proof is None:
            self._failed[statement] = replace(means, lemmas=self.pool.count_about(statement))
        return proof

    def _by_induction(self, goal: Goal, depth: int) -> Proof | None:
        supposed = denial(goal, self.pool)
        if proof := self._in_part(partial(close, goal, supposed)):
            return proof
        schemes = list(inductions(goal, supposed))
        for level in sorted({0, depth}):
            for scheme in schemes:
                if proof := self._in_part(partial(scheme.by, partial(self._close, depth=level))):
                    return proof
        return self._close(goal, depth) if depth else None

    def _in_part(self, work: Callable[[], Proof | None]) -> Proof | None:
        """With half of the steps that are left, so that no blind alley takes them all."""
        return self.pool.within(self.pool.left // 2, work)

    def _close(self, goal: Goal, depth: int) -> Proof | None:
        return close(goal, denial(goal, self.pool), partial(self._by_lemma, depth=depth) if depth else None)

    def _by_lemma(self, goal: Goal, supposed: Suppositions, depth: int) -> Proof | None:
        self._session.meter.check()
        for guess in islice(guesses(supposed, self._trials), _MOST_GUESSES):
            if lemma := self._lemma(guess.statement, depth):
                return concluded(goal, self.pool, guess.support | self.pool.instance(lemma, guess.values))
        return None

    def _lemma(self, statement: Term, depth: int) -> Proof | None:
        if statement in self._proved:
            return self._proved[statement]
        if is_arithmetic(statement):
            return self._session.ask(Goal(statement), share=_ARITHMETIC_SHARE)
        lemma = None if self._begs_question(statement) else self._prove(statement, depth - 1)
        if lemma:
            self._proved[statement] = lemma
            self.pool.add(lemma)
        return lemma

    def _begs_question(self, statement: Term) -> bool:
        """Whether it is a special case of what is being proved."""
        body = _body(statement)
        return any(match_exactly(_body(each), body, Sequent.of(each).variables) is not None for each in self._under_way)


def _body(statement: Term) -> Term:
    sequent = Sequent.of(statement)
    return implication(sequent.hypotheses, sequent.conclusion)

"""The searching provers: `induction` tries one scheme at a time, and `search` every move that there is."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from lakatos.kernel.terms import Term, subterms
from lakatos.prove.proof.cases import by_moving
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import applications, is_general
from lakatos.prove.proof.moves import in_integers
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Premise, Session
from lakatos.prove.search.best_first import BestFirst, Ending, Move, Strategy
from lakatos.prove.search.closing import by_formulas, by_grind, by_procedures
from lakatos.prove.search.schemes import inductions
from lakatos.prove.search.speculation import lemmas
from lakatos.prove.search.splits import splits
from lakatos.prove.unfolding import counters, foreign

_PROCEDURE_SHARE = 0.25
_LEMMA_SHARE = 0.4
_MOST_LEMMAS = 8

# Costs, where a plain induction costs 1. A search makes no move whose cost in all is past its horizon.
_SHORT_HORIZON, _HORIZON_OF_INDUCTION, _HORIZON = 1.8, 3, 8
_ASKING, _ASKING_IN_VAIN = 0.05, 4
_BY_FORMULAS = 0.1
_AFTER_UNFOLDING = 0.9
_SPECULATING = 1.7


def by_induction(statement: Term, session: Session) -> Iterator[Proof]:
    start = Goal(statement)
    root = start.opened()

    def moves(goal: Goal) -> Iterable[Move]:
        nested = any(len(counters(term)) > 1 for term in applications(goal.target))
        return inductions(goal) if nested or goal is root else ()

    if any(inductions(root)):
        ending = Ending(lambda goal: None if goal is root else by_grind(goal, session))
        if proof := BestFirst(root, session, Strategy((ending,), moves, _HORIZON_OF_INDUCTION)).run():
            yield start.back_from(root, proof)


def about_programs(statement: Term, session: Session) -> Iterator[Proof]:
    """A short search, ahead of the procedures, which can spend long on a recursion that they do not understand."""
    if any(map(foreign, subterms(statement))):
        yield from by_search(statement, session, horizon=_SHORT_HORIZON)


def by_search(statement: Term, session: Session, horizon: float = _HORIZON) -> Iterator[Proof]:
    start = Goal(statement)
    root = start.opened()

    def procedure_cost(goal: Goal) -> float:
        """The procedures have had their turn at the claim itself."""
        if any(is_general(fact.statement) for fact in goal.facts):
            return math.inf
        closed = goal.closed()
        is_beyond_them = is_general(closed) and any(map(foreign, subterms(closed)))
        return _ASKING_IN_VAIN if goal is root or is_beyond_them else _ASKING

    endings = (
        Ending(lambda goal: by_grind(goal, session)),
        Ending(lambda goal: session.ask(goal, share=_PROCEDURE_SHARE), procedure_cost, cites=False),
        Ending(lambda goal: by_formulas(goal, session, _LEMMA_SHARE), lambda _: _BY_FORMULAS),
        Ending(lambda goal: by_procedures(goal, session, _PROCEDURE_SHARE), lambda _: _AFTER_UNFOLDING),
    )

    def moves(goal: Goal) -> Iterable[Move]:
        whole = in_integers(goal)
        return [Move(0, by_moving(goal, whole))] if whole else chain(splits(goal), inductions(goal))

    strategy = Strategy(endings, moves, horizon, insights=_insights(statement, session), insight_cost=_SPECULATING)
    if proof := BestFirst(root, session, strategy).run():
        yield start.back_from(root, proof)


def _insights(goal: Term, session: Session) -> Iterator[Premise]:
    known = {premise.name for premise in session.premises(goal)}
    for guess in islice(lemmas(goal), _MOST_LEMMAS):
        lemma = session.lemma(guess, using=("induction",), share=_LEMMA_SHARE)
        if lemma is None and not any(map(foreign, subterms(guess))):
            lemma = session.lemma(guess, share=_PROCEDURE_SHARE)
        if lemma and lemma.name not in known:
            yield lemma

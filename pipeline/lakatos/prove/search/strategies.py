"""The searching provers: `induction` tries one scheme at a time, and `search` every move that there is."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from lakatos.kernel.terms import Term, subterms
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.matching import applications
from lakatos.prove.protocol import Premise, Session
from lakatos.prove.search.best_first import Closer, Search, Strategy
from lakatos.prove.search.cases import in_integers, splits
from lakatos.prove.search.closing import by_formulas, by_grind, by_procedures
from lakatos.prove.search.instances import is_general
from lakatos.prove.search.reduction import Reduction
from lakatos.prove.search.schemes import inductions
from lakatos.prove.search.speculation import lemmas
from lakatos.prove.unfolding import counters, foreign

_PROCEDURE_SHARE = 0.25
_LEMMA_SHARE = 0.4
_MOST_LEMMAS = 8
_SHORT_HORIZON, _HORIZON = 1.8, 8


def by_induction(goal: Term, session: Session) -> Iterator[str]:
    def reductions(sequent: Sequent) -> Iterator[Reduction]:
        nested = any(len(counters(term)) > 1 for term in applications(sequent.conclusion))
        return inductions(sequent) if nested or sequent == Sequent.of(goal) else iter(())

    if any(inductions(Sequent.of(goal))):
        closer = Closer(lambda subgoal: None if subgoal == goal else by_grind(subgoal, session))
        if proof := Search(goal, session, Strategy((closer,), reductions, horizon=3)).run():
            yield proof


def about_programs(goal: Term, session: Session) -> Iterator[str]:
    """A short search, ahead of the procedures, which can spend long on a recursion that they do not understand."""
    if any(map(foreign, subterms(goal))):
        yield from by_search(goal, session, horizon=_SHORT_HORIZON)


def by_search(goal: Term, session: Session, horizon: float = _HORIZON) -> Iterator[str]:
    def procedure_cost(subgoal: Term) -> float:
        """The procedures have had their turn at the claim itself."""
        sequent = Sequent.of(subgoal)
        if any(map(is_general, sequent.hypotheses)):
            return math.inf
        return 4 if subgoal == goal or (sequent.variables and any(map(foreign, subterms(subgoal)))) else 0.05

    closers = (
        Closer(lambda subgoal: by_grind(subgoal, session)),
        Closer(lambda subgoal: session.prove(subgoal, share=_PROCEDURE_SHARE), procedure_cost, cites=False),
        Closer(lambda subgoal: by_formulas(subgoal, session, _LEMMA_SHARE), lambda _: 0.1),
        Closer(lambda subgoal: by_procedures(subgoal, session, _PROCEDURE_SHARE), lambda _: 0.9),
    )

    def reductions(sequent: Sequent) -> Iterable[Reduction]:
        return [whole] if (whole := in_integers(sequent)) else chain(splits(sequent), inductions(sequent))

    strategy = Strategy(closers, reductions, horizon, insights=_insights(goal, session), insight_cost=1.7)
    if proof := Search(goal, session, strategy).run():
        yield proof


def _insights(goal: Term, session: Session) -> Iterator[Premise]:
    known = {premise.name for premise in session.premises(goal)}
    for guess in islice(lemmas(goal), _MOST_LEMMAS):
        lemma = session.lemma(guess, using=("induction",), share=_LEMMA_SHARE)
        if lemma is None and not any(map(foreign, subterms(guess))):
            lemma = session.lemma(guess, share=_PROCEDURE_SHARE)
        if lemma and lemma.name not in known:
            yield lemma

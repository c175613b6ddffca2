"""The two searching provers: `induction` tries one scheme at a time, and `search` every move that there is."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice

from lakatos.language.sequent import Sequent
from lakatos.language.terms import Term
from lakatos.prove.protocol import Premise, Session
from lakatos.prove.search.best_first import Closer, Search, Strategy
from lakatos.prove.search.cases import splits
from lakatos.prove.search.closing import by_grind, by_procedures
from lakatos.prove.search.reduction import Reduction
from lakatos.prove.search.schemes import inductions
from lakatos.prove.search.speculation import lemmas

_GRIND_HEARTBEATS = 6_000
_PROCEDURE_SHARE = 0.3
_LEMMA_SHARE = 0.4
_MOST_LEMMAS = 8


def by_induction(goal: Term, session: Session) -> Iterator[str]:
    def reductions(sequent: Sequent) -> Iterator[Reduction]:
        return inductions(sequent) if sequent == Sequent.of(goal) else iter(())

    if any(inductions(Sequent.of(goal))):
        closer = Closer(0, lambda subgoal: None if subgoal == goal else by_grind(subgoal, session, _GRIND_HEARTBEATS))
        if proof := Search(goal, session, Strategy((closer,), reductions, horizon=2)).run():
            yield proof


def by_search(goal: Term, session: Session) -> Iterator[str]:
    closers = (
        Closer(0, lambda subgoal: by_grind(subgoal, session, _GRIND_HEARTBEATS)),
        Closer(0.05, lambda subgoal: session.prove(subgoal, share=_PROCEDURE_SHARE)),
        Closer(0.4, lambda subgoal: by_procedures(subgoal, session, _PROCEDURE_SHARE)),
    )

    def reductions(sequent: Sequent) -> Iterator[Reduction]:
        return chain(splits(sequent), inductions(sequent))

    strategy = Strategy(closers, reductions, horizon=8, insights=_insights(goal, session), insight_cost=1.7)
    if proof := Search(goal, session, strategy).run():
        yield proof


def _insights(goal: Term, session: Session) -> Iterator[Premise]:
    known = {premise.name for premise in session.premises(goal)}
    for guess in islice(lemmas(goal), _MOST_LEMMAS):
        lemma = session.lemma(guess, using=("induction",), share=_LEMMA_SHARE) or session.lemma(
            guess, share=_LEMMA_SHARE
        )
        if lemma and lemma.name not in known:
            yield lemma

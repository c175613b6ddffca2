"""`structures`: claims about lists and data.

It is a search, and decides no class. Induction, cases and rewriting are done in Python, with lemmas from two sources:
the generalisations of goals that resist, and the laws that exploration finds among the claim's own functions. Only the
lemmas that the proof cites go to Lean, and into the graph. Each case ends in `retrace`, a `grind` that is given every
instance that it needs.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.algebra.numbering import Numbering
from lakatos.algebra.trials import Trials
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import constructors
from lakatos.kernel.terms import Term, functions_used
from lakatos.language.lifting import lift
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.steps import Proof, all_steps, replacing
from lakatos.prove.protocol import Session
from lakatos.prove.structures.lemmas import STEPS, by_exploring, with_signs
from lakatos.prove.structures.search import InductionSearch

_TRIALS, _EXPLORING_TRIALS = 160, 48
_MOST_PREMISES = 40


def proofs(statement: Term, session: Session, explores: bool = True) -> Iterator[Proof]:
    if not _is_about_structures(statement):
        return
    numbering = Numbering()
    trials = Trials(_TRIALS, numbering=numbering)
    if _is_refuted(statement, trials):
        return
    search = InductionSearch(session, trials)
    for premise in session.premises(statement)[:_MOST_PREMISES]:
        search.pool.add(premise.proof)
    known = len(search.pool.lemmas)
    proof = search.attempt(statement, 1, STEPS) or with_signs(statement, search, trials)
    if proof is None and explores:
        proof = by_exploring(statement, search, trials, Trials(_EXPLORING_TRIALS, 1, numbering))
    if proof is None:
        session.stuck(plain(lift(statement)))
    else:
        yield _with_lemmas_filed(proof, search.pool.lemmas[known:], session)


def short_proofs(statement: Term, session: Session) -> Iterator[Proof]:
    """The first attempt alone, which explores nothing."""
    return proofs(statement, session, explores=False)


def _is_about_structures(statement: Term) -> bool:
    """Whether a list or data is a variable of the claim, or is made or taken by a recursion."""
    recursions = [function for function in functions_used(statement) if function.measure]
    sorts = [var.sort for var in Sequent.of(statement).variables]
    return bool(sorts) and any(map(constructors, [*sorts, *(s for f in recursions for s in (f.sort, *f.parameters))]))


def _is_refuted(statement: Term, trials: Trials) -> bool:
    sequent = Sequent.of(statement)
    return bool(trials.truth(Sequent(sequent.hypotheses, sequent.conclusion).statement).fails)


def _with_lemmas_filed(proof: Proof, lemmas: list[Proof], session: Session) -> Proof:
    """A lemma that no written claim states stays inside the proofs that use it."""
    used = set(all_steps(proof))
    theorems: dict[Proof, Proof] = {}
    for lemma in lemmas:
        if lemma in used and lemma is not proof:
            shorter = replacing(lemma, theorems)
            premise = session.filed(shorter)
            theorems[lemma] = premise.proof if premise else shorter
    return replacing(proof, theorems)

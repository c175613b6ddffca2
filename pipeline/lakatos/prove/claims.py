"""Proofs about a whole written claim: that it holds, that nothing meets its hypotheses, or that it fails at a point."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from lakatos.budget import BudgetSpentError
from lakatos.kernel.lowering import lower, lower_value
from lakatos.kernel.terms import Term, Var, implication, op, substitute
from lakatos.language.sequent import Sequent, contradiction
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.steps import Assumption, Intro, Proof, absurd, instance
from lakatos.prove.protocol import Prover
from lakatos.prove.session import Candidate, ProofSession

_VACUITY_SHARE = 0.15


def prove_claim(
    claim: Term, session: ProofSession, provers: Sequence[Prover], *, unmet: bool = False, trusting: bool = False
) -> Candidate | None:
    """`unmet` says that no point tried met the hypotheses, so that it is worth asking whether any can."""
    with suppress(BudgetSpentError):
        if unmet and (proof := _from_contradiction(claim, session, provers)):
            return Candidate(claim, proof, "contradiction")
    found = session.settle(lower(claim), provers, trusting=trusting)
    return found and Candidate(claim, *found)


def _from_contradiction(claim: Term, session: ProofSession, provers: Sequence[Prover]) -> Proof | None:
    impossible = contradiction(claim)
    using = [prover.name for prover in provers if not prover.speculative]
    lemma = impossible and session.claim_as_lemma(impossible, using, _VACUITY_SHARE)
    if not lemma:
        return None
    total, sequent = lower(claim), Sequent.of(lemma.statement)
    binders = tuple(binder if isinstance(binder, Var) else Assumption(binder) for binder in sequent.binders)
    proof = Intro(total, binders, absurd(Sequent.of(total).conclusion, instance(lemma.proof, *binders)))
    return proof if session.check(total, proof).ok else None


def disprove_claim(claim: Term, point: Sequence[Term], session: ProofSession) -> Candidate | None:
    """A proof that the claim fails. `point` gives a closed written term for each of its leading variables."""
    total = lower(claim)
    sequent = Sequent.of(total)
    if len(sequent.variables) != len(point):
        return None
    values = {var: lower_value(value, var.sort) for var, value in zip(sequent.variables, point, strict=True)}
    hypotheses = [substitute(hypothesis, values) for hypothesis in sequent.hypotheses]
    conclusion = substitute(sequent.conclusion, values)
    supposed = Assumption(total)

    def at_point(met: Sequence[Proof]) -> Proof:
        proofs = iter(met)
        return instance(supposed, *(values[b] if isinstance(b, Var) else next(proofs) for b in sequent.binders))

    with suppress(BudgetSpentError):
        if clash := _clash(hypotheses, conclusion, at_point, session):
            return Candidate(claim, Intro(op("not", total), (supposed,), clash), "counterexample")
    return None


def _clash(
    hypotheses: list[Term], conclusion: Term, at_point: Callable[[Sequence[Proof]], Proof], session: ProofSession
) -> Proof | None:
    """`false`, from the failure of the claim at the point: shown at once, or else part by part."""
    case = implication(hypotheses, conclusion)
    if fails := session.ask(Goal(op("not", case))):
        assumed = tuple(map(Assumption, hypotheses))
        return instance(fails, Intro(case, assumed, at_point(assumed)) if assumed else at_point(()))
    shown = []
    for part in (op("not", conclusion), *hypotheses):
        if (proof := session.ask(Goal(part), share=0.8)) is None:
            return None
        shown.append(proof)
    return instance(shown[0], at_point(shown[1:]))

"""Proofs about a whole written claim: that it holds, that nothing meets its hypotheses, or that it fails at a point."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from lakatos.budget import BudgetSpentError
from lakatos.kernel.lowering import lower, lower_value
from lakatos.kernel.terms import Term, Var, implication, op, substitute
from lakatos.language.sequent import Sequent, contradiction
from lakatos.prove import script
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


def _from_contradiction(claim: Term, session: ProofSession, provers: Sequence[Prover]) -> str | None:
    absurd = contradiction(claim)
    using = [prover.name for prover in provers if not prover.speculative]
    lemma = absurd and session.claim_as_lemma(absurd, using, _VACUITY_SHARE)
    if not lemma:
        return None
    sequent = Sequent.of(lemma.statement)
    proof = script.block(
        script.intro(sequent), f"exact ({script.applied(lemma.name, script.binder_names(sequent))}).elim"
    )
    return proof if session.check(lower(claim), proof).ok else None


def disprove_claim(claim: Term, point: Sequence[Term], session: ProofSession) -> Candidate | None:
    """A proof that the claim fails. `point` gives a closed written term for each of its leading variables."""
    total = lower(claim)
    sequent = Sequent.of(total)
    if len(sequent.variables) != len(point):
        return None
    values = {var: lower_value(value, var.sort) for var, value in zip(sequent.variables, point, strict=True)}
    hypotheses = [substitute(hypothesis, values) for hypothesis in sequent.hypotheses]
    conclusion = substitute(sequent.conclusion, values)
    names = iter(script.hypothesis_names(sequent))
    instance = script.applied("h", [values[b] if isinstance(b, Var) else next(names) for b in sequent.binders])
    with suppress(BudgetSpentError):
        fails = op("not", implication(hypotheses, conclusion))
        if (whole := session.prove(fails)) is not None:
            binders = " ".join(script.hypothesis_names(sequent))
            steps = [
                script.have("h0", fails, whole),
                f"exact fun h => h0 ({f'fun {binders} => ' * bool(binders)}{instance})",
            ]
        else:
            steps = []
            for name, part in zip(
                ("h0", *script.hypothesis_names(sequent)), (op("not", conclusion), *hypotheses), strict=True
            ):
                if (proof := session.prove(part, share=0.8)) is None:
                    return None
                steps.append(script.have(name, part, proof))
            steps.append(f"exact fun h => h0 ({instance})")
        return Candidate(claim, script.block(*steps), "counterexample")
    return None

"""Proofs about a whole written claim: that it holds, that nothing meets its hypotheses, or that it fails at a point."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from lakatos.budget import BudgetSpentError
from lakatos.kernel.casts import widened
from lakatos.kernel.lowering import lower, lower_function, lower_value
from lakatos.kernel.sorts import Arrow, within
from lakatos.kernel.terms import Apply, Function, Term, Var, implication, map_children, op, substitute
from lakatos.kernel.translator import lean, type_name, variable
from lakatos.language.sequent import Sequent, contradiction
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.steps import Assumption, Intro, Proof, absurd, instance, term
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


def disprove_claim(claim: Term, point: Sequence[Term | Function], session: ProofSession) -> Candidate | None:
    """A proof that the claim fails. `point` gives a closed written term, or a definition, for each leading variable."""
    total = lower(claim)
    sequent = Sequent.of(total)
    if len(sequent.variables) != len(point):
        return None
    values: dict[Var, Term] = {}
    formulas: dict[Var, _Formula] = {}
    for var, value in zip(sequent.variables, point, strict=True):
        if not isinstance(value, Function):
            values[var] = lower_value(value, var.sort)
        elif (formula := _Formula.of(value, var)) is not None:
            formulas[var] = formula
        else:
            return None
    *hypotheses, conclusion = (
        _applied(substitute(part, values), formulas) for part in (*sequent.hypotheses, sequent.conclusion)
    )
    supposed = Assumption(total)

    def at_point(met: Sequence[Proof]) -> Proof:
        proofs, given = iter(met), values | {var: formula.text for var, formula in formulas.items()}
        args = [given[binder] if isinstance(binder, Var) else next(proofs) for binder in sequent.binders]
        return term(conclusion, LOGIC, " ".join(["{}"] * (1 + len(args))), supposed, *args) if args else supposed

    with suppress(BudgetSpentError):
        if clash := _clash(hypotheses, conclusion, at_point, session):
            return Candidate(claim, Intro(op("not", total), (supposed,), clash), "counterexample")
    return None


@dataclass(frozen=True)
class _Formula:
    """A total term in its parameters, for an unknown function."""

    parameters: tuple[Var, ...]
    body: Term

    @staticmethod
    def of(function: Function, unknown: Var) -> _Formula | None:
        """`None` if it is recursive: a proof cannot make a definition."""
        assert isinstance(unknown.sort, Arrow)
        total = lower_function(function)
        if total.measure or len(total.equations) != 1 or not within(total.sort, unknown.sort.result):
            return None
        return _Formula(total.variables, widened(total.equations[0].body, unknown.sort.result))

    @property
    def text(self) -> str:
        parameters = " ".join(f"({variable(var)} : {type_name(var.sort)})" for var in self.parameters)
        return f"(fun {parameters} => ({lean(self.body)} : {type_name(self.body.sort)}))"


def _applied(total: Term, formulas: Mapping[Var, _Formula]) -> Term:
    total = map_children(lambda child: _applied(child, formulas), total)
    if isinstance(total, Apply) and (formula := formulas.get(total.function)):
        return substitute(formula.body, dict(zip(formula.parameters, total.args, strict=True)))
    return total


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

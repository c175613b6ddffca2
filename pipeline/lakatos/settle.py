"""Settling one claim: the order of efforts, and each effort. It runs in a worker, and touches no workspace.

The head imports this module only to name its functions, so what the efforts need is imported where it is used.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from traceback import format_exc
from typing import TYPE_CHECKING

from lakatos.budget import Budget, BudgetSpentError, StopReason, overtime
from lakatos.efforts import Efforts, Known, Share
from lakatos.kernel.plain import plain
from lakatos.kernel.terms import Function, Term, implication, substitute
from lakatos.language.sequent import Sequent
from lakatos.outcomes import History, Lease, Open, Outcome, Proof, Proved, Refuted, Search, Turn, Withdrawal, Witness

if TYPE_CHECKING:
    from lakatos.lean.checker import Checker
    from lakatos.prove.protocol import Prover
    from lakatos.prove.session import Candidate, ProofSession
    from lakatos.refute.report import Report

CRASHED = "a prover crashed, and the others had nothing left to try"
_SHORT_SEARCH = 200
"""A search that costs no more than this takes its turn among the procedures."""
_LONGEST_ERROR = 600
_LATE_DISPROOF = 0.2
"""Of the overtime, what a disproof gets if its counterexample came at the last moment."""


def settle(claim: Term, budget: Efforts, known: Known) -> Outcome:
    """Cheap efforts go first, and the two sides take turns, as either may be in vain."""
    work = _Work(claim, budget, known)
    found = (
        work.stored_counterexample()
        or work.glance()
        or work.prove(budget.procedures, _is_procedure)
        or work.hunt(budget.hunt)
        or work.prove(budget.search, _is_search)
        or work.ask_adviser(budget.advice)
        or work.hunt(budget.last_hunt)
    )
    match found:
        case Proof():
            return Proved(found, work.history)
        case Witness():
            return work.disprove(found, budget.disproof)
        case None:
            return work.left_open()


def search(claim: Term, budget: Efforts, known: Known, processes: int) -> Refuted | Open:
    """The hunt alone, with no Lean. It goes ahead though a counterexample is stored, as there may be a lesser one."""
    work = _Work(claim, budget, known)
    stored = work.stored_counterexample()
    if stored is not None and stored.least:
        return Refuted(stored, None, work.history)
    if stored is not None:
        work.known = replace(known, points=[stored.counterexample, *known.points])
    found = work.hunt(Share(), processes) or stored
    return work.left_open() if found is None else Refuted(found, None, work.history)


def load_search() -> None:
    """A worker's preparation for `search`."""
    import lakatos.refute.search  # noqa: F401


def load_provers(provers: Callable[[], Sequence[Prover]], modules: Sequence[str]) -> list[str]:
    """A worker's preparation for `settle`, which needs these `modules` of the library. Returns the provers' names."""
    import lakatos.prove.claims  # noqa: F401
    from lakatos.lean.build import set_up

    set_up(modules)
    return [prover.name for prover in provers()]


@cache
def _checker() -> Checker:
    """A worker's Lean stays warm from claim to claim."""
    from lakatos.lean.checker import Checker

    return Checker(as_built=True)


def _is_search(prover: Prover) -> bool:
    return prover.speculative and prover.cost > _SHORT_SEARCH and not prover.optional


def _is_procedure(prover: Prover) -> bool:
    return not prover.optional and not _is_search(prover)


class _Work:
    """The efforts on one claim. Each gives what settles it, or `None`, and adds itself to the history."""

    def __init__(self, claim: Term, budget: Efforts, known: Known) -> None:
        self.claim, self.budget, self.known, self.history = claim, budget, known, History()
        self._clock = Budget(budget.seconds).start()
        self._unmet, self._crashed = known.unmet, False
        self._stuck: str | None = None
        self._stopped: str | None = None
        self._gap: str | None = None

    def stored_counterexample(self) -> Witness | None:
        from lakatos.refute.confirmation import Doubt, confirm_stored

        if self.known.witness is None:
            return None
        cpu = time.process_time()
        try:
            found = confirm_stored(self.claim, self.known.witness)
        except BudgetSpentError:
            self._stopped = "the time ran out while its stored counterexample was being confirmed"
            return None
        if isinstance(found, Doubt):
            self.history.efforts.append(Withdrawal(found.value))
            return None
        coverage = "a stored counterexample, confirmed afresh"
        self.history.efforts.append(Search(witness=found, coverage=coverage, cpu_seconds=time.process_time() - cpu))
        return found

    def glance(self) -> Witness | None:
        from lakatos.refute.search import glance

        if not self.budget.glance or self._clock.stopped:
            return None
        return self._searched(lambda: glance(self.claim, seed=self.budget.seed), glance=True)

    def hunt(self, share: Share | None, processes: int = 1) -> Witness | None:
        """The verifier sees the claim, and nothing about who made it."""
        from lakatos.language.read.points import read_points
        from lakatos.refute.search import refute

        if (budget := self._allotted(share)) is None:
            return None
        seed, points = self.budget.seed, read_points(self.known.points, self.claim)
        return self._searched(lambda: refute(self.claim, budget, seed=seed, jobs=processes, replay=points))

    def prove(self, share: Share | None, takes_part: Callable[[Prover], bool]) -> Proof | None:
        if (budget := self._allotted(share)) is None:
            return None
        provers, only = self.budget.provers(), self.budget.only
        order = [prover for prover in provers if (takes_part(prover) if only is None else prover.name == only)]
        affordable = [prover for prover in order if prover.cost <= self.budget.dearest]
        return self._offered([each for each in affordable if each.name not in self.budget.passed_over], provers, budget)

    def ask_adviser(self, share: Share | None) -> Proof | None:
        adviser, budget = self.budget.adviser, self._allotted(share)
        if adviser is None or budget is None:
            return None
        provers, consultation = self.budget.provers(), adviser.consult(self.budget.tokens, self.budget.seed)
        helpers = [adviser.name] if self.budget.only else [prover.name for prover in provers if not prover.optional]
        prover = consultation.prover(helpers)
        proof = self._offered([prover], [*provers, prover], budget)
        self.history.tokens += consultation.spent
        self._stopped = consultation.silence or self._stopped
        return proof

    def disprove(self, witness: Witness, share: Share | None) -> Refuted | Open:
        """Have Lean check a counterexample. If it cannot, ask whether that is because the claim holds there."""
        from lakatos.language.read.points import read_terms

        sequent = Sequent.of(self.claim)
        point = read_terms(list(witness.counterexample.values()), sequent)
        if share is None or point is None:
            return Refuted(witness, None, self.history)
        from lakatos.prove.claims import disprove_claim, prove_claim

        seconds = max(self._clock.seconds_left, _LATE_DISPROOF * overtime(self.budget.seconds))
        provers = self.budget.provers()
        session = self._session(provers, Budget(min(seconds, share.cap.seconds), share.cap.work))
        proof = self._leased(session, [], lambda: disprove_claim(self.claim, point, session), negated=True)
        if proof is not None:
            return Refuted(witness, proof, self.history)
        pairs, upheld = zip(sequent.variables, point, strict=True), None
        values = {var: value for var, value in pairs if not isinstance(value, Function)}
        if len(values) == len(point):
            instance = substitute(implication(sequent.hypotheses, sequent.conclusion), values)
            with suppress(BudgetSpentError):
                upheld = prove_claim(instance, session, [prover for prover in provers if _is_procedure(prover)])
        if upheld is None:
            return Refuted(witness, None, self.history)
        where = ", ".join(f"{name} = {value}" for name, value in witness.counterexample.items()) or "its one point"
        self.history.faults.append(f"the {witness.confirmed_by} finds the claim false at {where}, yet Lean proves it")
        self.history.efforts.append(Withdrawal("Lean proves that the claim holds there"))
        return Open("our evaluator and Lean disagree", self.history)

    def left_open(self) -> Open:
        stopped = self._gap or self._stopped or self._clock.stopped or StopReason.EXHAUSTED
        if self._crashed and stopped == StopReason.EXHAUSTED:
            stopped = CRASHED
        return Open(str(stopped), self.history, None if self._stuck == plain(self.claim) else self._stuck)

    def _allotted(self, share: Share | None) -> Budget | None:
        if share is None or self._clock.stopped:
            return None
        return Budget(min(self._clock.seconds_left * share.part, share.cap.seconds), share.cap.work)

    def _searched(self, run: Callable[[], Report], *, glance: bool = False) -> Witness | None:
        from lakatos.refute.confirmation import DisagreementError, witness_of

        cpu, witness = time.process_time(), None
        try:
            report = run()
        except BudgetSpentError:
            return None
        self.history.faults += report.faults
        if report.counterexample is not None:
            try:
                witness = witness_of(self.claim, report.counterexample)
            except DisagreementError as error:
                self.history.faults.append(str(error))
                self._stopped = "two of our evaluators disagree"
        self._unmet = report.unmet and glance
        if not glance and not any(isinstance(effort, Lease) for effort in self.history.efforts):
            self._stopped = self._stopped or report.stopped
        self.history.efforts.append(report.summary(witness, glance=glance, cpu_seconds=time.process_time() - cpu))
        return witness

    def _session(self, provers: Sequence[Prover], budget: Budget) -> ProofSession:
        from lakatos.prove.session import ProofSession

        return ProofSession(_checker(), provers, budget.start(), self.known.theorems)

    def _offered(self, order: Sequence[Prover], provers: Sequence[Prover], budget: Budget) -> Proof | None:
        from lakatos.prove.claims import prove_claim
        from lakatos.prove.gaps import possible_gap

        session, unmet, trusting = self._session(provers, budget), self._unmet, not self.budget.careful
        self._unmet = False  # whether anything meets the hypotheses is asked once

        def find() -> Candidate | None:
            self._gap = possible_gap(self.claim, session)
            return None if self._gap else prove_claim(self.claim, session, order, unmet=unmet, trusting=trusting)

        return self._leased(session, order, find)

    def _leased(
        self,
        session: ProofSession,
        order: Sequence[Prover],
        find: Callable[[], Candidate | None],
        *,
        negated: bool = False,
    ) -> Proof | None:
        cpu, proof = time.process_time() + _checker().cpu_seconds, None
        with suppress(BudgetSpentError):
            if found := find():
                lemmas = tuple(map(self._told, session.lemmas_for(found.proof)))
                proof = Proof(self.claim, found.proof, found.prover, negated=True) if negated else self._told(found)
                proof = replace(proof, lemmas=lemmas)
        for crash in dict.fromkeys(session.crashes):
            self._crashed = True
            self.history.faults.append(f"a prover crashed: {_gist(crash)}")
        self._stuck = session.stuck_at or self._stuck
        self._stopped = session.meter.stopped or StopReason.EXHAUSTED
        turns = [
            Turn(each.prover, each.failure and each.failure[:_LONGEST_ERROR], each.work, each.checks, each.seconds)
            for each in session.attempts
        ]
        lease = Lease(
            order=[prover.name for prover in order],
            turns=turns,
            proof=proof,
            negated=negated,
            stuck=session.stuck_at,
            stopped=self._stopped,
            checks=session.checks,
            cpu_seconds=max(0.0, time.process_time() + _checker().cpu_seconds - cpu),
        )
        self.history.efforts.append(lease)
        return proof

    def _told(self, found: Candidate) -> Proof:
        """A proof stands without its words, so a fault in telling it is only reported."""
        from lakatos.language.show.outline import packed
        from lakatos.prove.telling.narration import outline

        words = None
        try:
            words = packed(outline(found.steps, found.claim))
        except Exception:
            self.history.faults.append(f"a proof could not be put in words: {_gist(format_exc())}")
        return Proof(found.claim, found.proof, found.prover, outline=words)


def _gist(traceback: str) -> str:
    """The error and the place where it was raised, in one line."""
    lines = [line.strip() for line in traceback.splitlines()]
    places = [line for line in lines if line.startswith("File ")]
    return ", at ".join([*lines[-1:], *places[-1:]])

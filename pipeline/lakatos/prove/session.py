"""One attempt on one claim: runs provers in turn, and serves their requests."""

from __future__ import annotations

import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property

from lakatos.budget import CHEAP, BudgetSpentError, Meter
from lakatos.errors import InputError, SetupError
from lakatos.kernel.gate import cited
from lakatos.kernel.lowering import lower
from lakatos.kernel.plain import source
from lakatos.kernel.terms import Term, is_arithmetic, size
from lakatos.kernel.translator import state, theorem_name
from lakatos.language.concepts import concepts, underlying_concepts
from lakatos.language.lifting import lift
from lakatos.language.read.sources import read_source
from lakatos.lean.checker import Outcome
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.printer import tactics
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Lean, Premise, Prover
from lakatos.refute.search import glance

_HEARTBEATS = 200_000
_LEAST_CHARGE = 20
_DEEPEST = 8
_SHARE = 0.6
"""Of what is left, the most that a prover gets while others wait their turn."""


@dataclass(frozen=True)
class Candidate:
    """A written claim with a proof that the gate has yet to see."""

    claim: Term
    steps: Proof
    prover: str

    @cached_property
    def proof(self) -> str:
        return tactics(self.steps)


@dataclass(frozen=True)
class Attempt:
    """One prover's turn at the claim itself, as the session measured it."""

    prover: str
    failure: str | None
    work: int
    checks: int
    seconds: float


def _premise(name: str, text: str) -> Premise:
    claim = read_source(text)
    return Premise(name, lower(claim), claim)


class ProofSession:
    """Implements `protocol.Session`. `known` gives the source of each theorem that may be cited, by its Lean name."""

    def __init__(self, checker: Lean, provers: Sequence[Prover], meter: Meter, known: Mapping[str, str]) -> None:
        self.meter = meter
        self.attempts: list[Attempt] = []
        self.crashes: list[str] = []
        self.stuck_at: str | None = None
        self.checks = 0
        self._checker, self._provers, self._known = checker, provers, dict(known)
        self._lemmas: dict[str, Candidate] = {}
        self._outcomes: dict[tuple[Term, str, int | None], Outcome] = {}
        self._proofs: dict[Term, tuple[Proof, str]] = {}
        self._exhausted: set[tuple[Term, str, int]] = set()
        self._under_way: list[tuple[Term, str]] = []
        self._trusting = False

    def check(self, goal: Term, proof: Proof, *, heartbeats: int | None = None) -> Outcome:
        return self._run(goal, tactics(proof), heartbeats)

    def _run(self, goal: Term, proof: str, heartbeats: int | None) -> Outcome:
        if (goal, proof, heartbeats) not in self._outcomes:
            self.meter.check()
            names = [name for name in cited(proof) if name in self._known]
            outcome = self._checker.attempt(
                state(goal),
                proof,
                assumed=[state(_premise(name, self._known[name]).statement, name) for name in names],
                heartbeats=max(1, int(min(heartbeats or _HEARTBEATS, self.meter.work_left))),
                seconds=self.meter.seconds_left + 0.05,
            )
            self.checks += 1
            self.meter.charge(max(outcome.heartbeats, _LEAST_CHARGE))
            if not outcome.ok:
                self.meter.check()  # a check that was cut short says nothing
            self._outcomes[goal, proof, heartbeats] = outcome
        return self._outcomes[goal, proof, heartbeats]

    def ask(self, goal: Goal, *, using: Sequence[str] | None = None, share: float = 0.5) -> Proof | None:
        found = self._subgoal(goal.closed(), using, share)
        return found and goal.from_closed(found[0])

    def lemma(self, goal: Term, *, using: Sequence[str] | None = None, share: float = 0.5) -> Premise | None:
        return self.claim_as_lemma(lift(goal), using, share)

    def claim_as_lemma(self, claim: Term, using: Sequence[str] | None, share: float) -> Premise | None:
        """Like `lemma`, for a written claim. It is taken as the store will read it back."""
        try:
            claim = read_source(text := source(claim))
        except InputError:
            return None
        name = theorem_name(claim)
        if name not in self._known:
            found = self._subgoal(lower(claim), using, share) if glance(claim).counterexample is None else None
            if found is None:
                return None
            if name not in self._known:  # the proof may have filed it
                self._known[name], self._lemmas[name] = text, Candidate(claim, *found)
        return _premise(name, self._known[name])

    def filed(self, proof: Proof) -> Premise | None:
        try:
            claim = read_source(text := source(lift(proof.statement)))
        except InputError:
            return None
        name = theorem_name(claim)
        is_the_claim = name == theorem_name(lift(self._under_way[0][0]))
        if is_the_claim or lower(claim) != proof.statement:
            return None
        if name not in self._known:
            if not self.check(proof.statement, proof).ok:
                return None
            _, prover = self._under_way[-1]
            self._known[name], self._lemmas[name] = text, Candidate(claim, proof, prover)
        return _premise(name, self._known[name])

    def premises(self, goal: Term) -> Sequence[Premise]:
        named, beneath = set(concepts(goal)), set(underlying_concepts(goal))

        def distance(premise: Premise) -> tuple[int, int, int]:
            own = set(concepts(premise.claim))
            return len(own - beneath), -len(own & named), size(premise.claim)

        every = (_premise(name, text) for name, text in self._known.items())
        every = (premise for premise in every if is_arithmetic(premise.statement) or not is_arithmetic(goal))
        return sorted((premise for premise in every if beneath.intersection(concepts(premise.claim))), key=distance)

    def plausible(self, goal: Term) -> bool:
        return glance(goal, total=True).counterexample is None

    def stuck(self, goal: str | None) -> None:
        self.stuck_at = goal

    @contextmanager
    def checking_with(self, lean: Lean) -> Iterator[None]:
        own = self._checker, self._outcomes, self._proofs, self._exhausted
        self._checker, self._outcomes, self._proofs, self._exhausted = lean, {}, {}, set()
        try:
            yield
        finally:
            self._checker, self._outcomes, self._proofs, self._exhausted = own

    def lemmas_for(self, proof: str) -> tuple[Candidate, ...]:
        """This session's lemmas that a proof rests on, each after those that it cites."""
        needed = set(cited(proof))
        for name, lemma in reversed(self._lemmas.items()):
            if name in needed:
                needed.update(cited(lemma.proof))
        return tuple(lemma for name, lemma in self._lemmas.items() if name in needed)

    def settle(self, goal: Term, provers: Sequence[Prover], *, trusting: bool = False) -> tuple[Proof, str] | None:
        """A proof of the claim itself and its prover's name.

        If `trusting`, a certain prover's is not run first, and nor is a proof of a subgoal by one that is also cheap.
        """
        self._trusting = trusting
        with suppress(BudgetSpentError):
            return self._take_turns(goal, provers, self.attempts.append)
        return None

    def _subgoal(self, goal: Term, using: Sequence[str] | None, share: float) -> tuple[Proof, str] | None:
        provers = [p for p in self._provers if (not p.speculative if using is None else p.name in using)]
        if goal not in self._proofs and len(self._under_way) < _DEEPEST:
            with self._within(share):
                if found := self._take_turns(goal, provers, lambda _: None):
                    self._proofs[goal] = found
        if goal not in self._proofs:
            self.meter.check()
        return self._proofs.get(goal)

    @contextmanager
    def _within(self, share: float) -> Iterator[None]:
        outer, self.meter = self.meter, self.meter.share(share)
        try:
            with suppress(BudgetSpentError):
                yield
        finally:
            self.meter = outer

    def _take_turns(
        self, goal: Term, provers: Sequence[Prover], note: Callable[[Attempt], None]
    ) -> tuple[Proof, str] | None:
        provers = [prover for prover in provers if prover.any_sort or is_arithmetic(goal)]
        for prover in provers:
            key = goal, prover.name, len(self._lemmas) if prover.speculative else 0
            if key in self._exhausted or (goal, prover.name) in self._under_way:
                continue
            self.meter.check()
            started, spent, checks = time.monotonic(), self.meter.spent, self.checks
            proof, failure = None, "its share of the budget was spent"
            share = 1.0 if prover is provers[-1] else _SHARE
            with self._within(share):
                proof, failure = self._turn(goal, prover, share)
                if proof is None:
                    self._exhausted.add(key)
            if proof is not None or failure or self.meter.spent > spent:
                cost = self.meter.spent - spent, self.checks - checks, time.monotonic() - started
                note(Attempt(prover.name, None if proof else failure or "it found no proof", *cost))
            if proof is not None:
                return proof, prover.name
        return None

    def _check_candidate(self, goal: Term, proof: Proof, share: float) -> Outcome:
        """The check gets a share of its own, lest a proof be lost for having been found late in the prover's turn."""
        turn = self.meter
        assert turn.parent is not None
        self.meter = replace(turn.parent.share(share), parent=turn)
        try:
            return self.check(goal, proof)
        finally:
            self.meter = turn

    def _turn(self, goal: Term, prover: Prover, share: float) -> tuple[Proof | None, str]:
        """The first candidate that Lean accepts, or else the last error. A prover that crashes has merely failed."""
        failure = ""
        unchecked = self._trusting and prover.certain and (not self._under_way or prover.cost <= CHEAP)
        self._under_way.append((goal, prover.name))
        try:
            for proof in prover.proofs(goal, self):
                if unchecked or (outcome := self._check_candidate(goal, proof, share)).ok:
                    return proof, ""
                failure = outcome.error
        except (BudgetSpentError, SetupError):
            raise
        except Exception as error:
            self.crashes.append(traceback.format_exc())
            failure = f"crashed: {error!r}"
        finally:
            self._under_way.pop()
        return None, failure

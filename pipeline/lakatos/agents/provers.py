"""The provers take claims in waves, each on one snapshot of the graph, and post proofs for the gate."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lakatos.agents.crew import Crew
from lakatos.agents.plan import Progress, Step
from lakatos.agents.pool import Done
from lakatos.budget import Budget, StopReason
from lakatos.errors import InputError, SetupError
from lakatos.kernel.plain import source
from lakatos.kernel.terms import Term
from lakatos.knowledge.accounts import Abilities, Bidder, features, learn
from lakatos.knowledge.traces import Role, Trace
from lakatos.language.concepts import underlying_concepts
from lakatos.outside.models.settings import NAME as MODEL
from lakatos.outside.models.settings import Model, granted, usual_grant

if TYPE_CHECKING:
    from lakatos.agents.bench import Bench

_PREMISES = 25
_SHORT_SEARCH = 200
_LONGEST_ERROR = 600


@dataclass(frozen=True)
class Roster:
    seconds: float = 60

    def run(self, bench: Bench) -> list[Bidder]:
        return [Bidder(prover.name, prover.cost, prover.speculative, prover.optional) for prover in bench.provers]


@dataclass(frozen=True)
class Effort:
    """What came of a lease. A proof is text, and its lemmas are claims with proofs of their own."""

    proof: str | None
    prover: str | None
    lemmas: Sequence[Mapping[str, str]]
    attempts: Sequence[Mapping[str, Any]]
    stuck: str | None
    stopped: str
    checks: int
    tokens: int = 0


@dataclass(frozen=True)
class Prove:
    """With a `counterexample`, it is the claim's failing that is to be proved."""

    claim: Term
    order: Sequence[str]
    budget: Budget
    known: Mapping[str, str]
    progress: Progress
    counterexample: Mapping[str, str] | None = None
    model: Model | None = None
    """With the tokens that this job may spend."""
    seed: int = 0
    aided: bool = True
    """Whether the built-in provers take on a model's lemmas."""

    @property
    def seconds(self) -> float:
        return self.budget.seconds

    def run(self, bench: Bench) -> Effort:
        from lakatos.language.read.points import read_terms
        from lakatos.prove.claims import disprove_claim, prove_claim
        from lakatos.prove.session import ProofSession

        provers, client = bench.provers, None
        if self.model is not None:
            from lakatos.outside.models.client import Client
            from lakatos.outside.models.prover import model_prover

            helpers = [prover.name for prover in provers if not prover.optional] if self.aided else [MODEL]
            provers = (*provers, model_prover(client := Client(self.model, self.seed), helpers))
        named = {prover.name: prover for prover in provers}
        session = ProofSession(bench.checker, provers, self.budget.start(), self.known)
        if self.counterexample is None:
            order, progress = [named[name] for name in self.order], self.progress
            found = prove_claim(self.claim, session, order, unmet=progress.unmet, trusting=not progress.careful)
        else:
            point = read_terms(self.counterexample)
            found = None if point is None else disprove_claim(self.claim, point, session)
        lemmas = session.lemmas_for(found.proof) if found else ()
        attempts = [
            asdict(attempt) | {"failure": attempt.failure and attempt.failure[:_LONGEST_ERROR]}
            for attempt in session.attempts
        ]
        return Effort(
            found.proof if found else None,
            found.prover if found else None,
            [{"source": source(lemma.claim), "proof": lemma.proof, "prover": lemma.prover} for lemma in lemmas],
            attempts,
            session.stuck_at,
            (client and client.silence) or session.meter.stopped or StopReason.EXHAUSTED,
            session.checks,
            client.spent if client else 0,
        )


def _takes_part(bidder: Bidder, step: Step) -> bool:
    """A search that costs no more than a procedure takes its turn among them."""
    if bidder.name == MODEL:
        return step.consultation
    return step.speculation if bidder.speculative and bidder.cost > _SHORT_SEARCH else step.procedures


class Provers:
    def __init__(self, crew: Crew) -> None:
        self._crew, self._desk = crew, crew.board.desk(Role.PROVER)

    @cached_property
    def bidders(self) -> list[Bidder]:
        """The provers that this run may use, cheapest first."""
        pool, chosen = self._crew.pool, self._crew.plan.prover
        roster, *_ = filter(None, pool.map([Roster()] * pool.size))  # so that the workers load them side by side
        if roster.value is None:
            raise SetupError(f"the provers do not load: {roster.fault}")
        bidders = [*roster.value, *[Bidder(MODEL, 60_000, True)] * (self._crew.plan.model is not None)]
        if chosen == MODEL and self._crew.plan.model is None:
            raise InputError("--prover model needs a model: choose one with --model and --endpoint")
        if chosen is not None and chosen not in (names := [bidder.name for bidder in bidders]):
            raise InputError(f"there is no prover named {chosen!r}; choose one of {', '.join(sorted(names))}")
        if chosen == "dojo":
            from lakatos.outside.dojo.offline import programs

            programs()  # now, so that setting up does not come out of a claim's time
        return [bidder for bidder in bidders if (bidder.name == chosen if chosen else not bidder.optional)]

    def step(self) -> bool:
        crew = self._crew
        if not (traces := self._desk.inbox(crew.queues, crew.plan.wave)):
            return False
        bidders, traces = self.bidders, self._affordable(traces)
        with crew.store.database.transaction():
            abilities = Abilities(crew.store.database) if crew.plan.learned_routing else None
            jobs = [self._lease(trace, bidders, abilities) for trace in traces]
        for trace, job, done in zip(traces, jobs, crew.pool.map(jobs, crew.halted), strict=True):
            if done is not None:
                with crew.store.database.transaction():
                    self._report(trace, job, done)
        return True

    def _affordable(self, traces: list[Trace]) -> list[Trace]:
        """The wave ends where the tokens would no longer cover a whole grant. The rest wait for what is left over."""
        crew = self._crew
        if crew.plan.model is None:
            return traces
        asking = [index for index, trace in enumerate(traces) if self._consults(trace)]
        grants = max(1, crew.tokens_left // usual_grant(crew.plan.model))
        return traces[: asking[grants]] if len(asking) > grants else traces

    def _consults(self, trace: Trace) -> bool:
        plan = self._crew.plan
        wanted = plan.model is not None and plan.prover in (None, MODEL) and trace.status != "refuted"
        return wanted and plan.steps[Progress.of(trace).step].consultation

    def _lease(self, trace: Trace, bidders: list[Bidder], abilities: Abilities | None) -> Prove:
        """The best bid holds the lease, and each next one takes it over as the last gives up."""
        crew, progress = self._crew, Progress.of(trace)
        claim = crew.store.formula(trace.claim)
        if trace.status == "refuted":
            return Prove(claim, (), crew.plan.disproof, {}, progress, trace.detail["counterexample"])
        step = crew.plan.steps[progress.step]
        bidders = [bidder for bidder in bidders if _takes_part(bidder, step)]
        order = [bidder.name for bidder in (abilities.order(bidders, features(claim)) if abilities else bidders)]
        known = crew.store.theorems_about(underlying_concepts(claim), _PREMISES)
        self._desk.remark(trace, "lease", "granted", order=order)
        job, plan = Prove(claim, order, crew.plan.budget(progress), known, progress), crew.plan
        if plan.model and self._consults(trace):
            return replace(job, model=granted(plan.model, crew.tokens_left), seed=plan.seed, aided=not plan.prover)
        return job

    def _report(self, trace: Trace, job: Prove, done: Done[Effort]) -> None:
        crew, progress = self._crew, job.progress.after(done.seconds)
        effort = done.value or Effort(None, None, (), (), None, done.fault or "", 0)
        if done.lapses:
            self._desk.remark(trace, "lease", "lapsed", workers_lost=done.lapses)
        self._account(trace, job, done, effort)
        if effort.proof is not None:
            work = sum(attempt["work"] for attempt in effort.attempts if attempt["failure"] is None)
            negated = job.counterexample is not None
            detail = {"proof": effort.proof, "lemmas": effort.lemmas or None, "negated": negated, "work": work}
            desk = crew.board.desk(Role.PROVER, effort.prover)
            desk.answer(trace, "proof", "submitted", Role.GATE, **detail, progress=progress.as_json())
        elif job.counterexample is not None:
            self._desk.answer(trace, "attempt", "too costly", stopped=effort.stopped, progress=progress.as_json())
        else:
            crew.store.note(trace.claim, stopped=effort.stopped, **({"stuck": effort.stuck} if effort.stuck else {}))
            role, progress = crew.plan.advance(progress.after(0, unmet=False))
            self._desk.answer(
                trace, "attempt", "open", role, stuck=effort.stuck, stopped=effort.stopped, progress=progress.as_json()
            )

    def _account(self, trace: Trace, job: Prove, done: Done[Effort], effort: Effort) -> None:
        """Each failed attempt leaves a trace and counts against its prover. The job's cost is split by time."""
        crew = self._crew
        total = sum(attempt["seconds"] for attempt in effort.attempts)
        tokens = job.model.tokens if job.model and done.value is None else effort.tokens  # a lost job may spend all
        if tokens:
            crew.charge(crew.board.desk(Role.PROVER, MODEL).agent_id, done, tokens=tokens, part=0)
        if not total:
            crew.charge(self._desk.agent_id, done, lean_checks=effort.checks)
        for attempt in effort.attempts if total else ():
            desk = crew.board.desk(Role.PROVER, attempt["prover"])
            crew.charge(desk.agent_id, done, lean_checks=attempt["checks"], part=attempt["seconds"] / total)
            if attempt["failure"] is not None:
                desk.remark(trace, "attempt", "failed", error=attempt["failure"], work=attempt["work"])
                learn(crew.store.database, desk.agent_id, features(job.claim), "none", attempt["work"])

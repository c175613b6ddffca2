"""The conjecturers look at a frozen snapshot of each theory, and post what they have not seen before."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeAlias

from lakatos.agents.run import Run
from lakatos.budget import Budget, BudgetSpentError, StopReason
from lakatos.conjecture.protocol import Conjecturer, FalseClaim, World
from lakatos.efforts import Adviser
from lakatos.errors import InputError, SetupError
from lakatos.kernel.identity import claim_id
from lakatos.kernel.plain import source
from lakatos.knowledge.records import ClaimRecord, Verdict
from lakatos.knowledge.store import Store
from lakatos.knowledge.theories import Subject, claims_of, count_round, enrol, file_under, rounds_had
from lakatos.knowledge.traces import Role, leave_waiting
from lakatos.language.read.sources import read_source
from lakatos.workers.worker import Done

Portfolio: TypeAlias = Callable[[], Sequence[Conjecturer]]
"""Called in a worker."""

_LOADING_SECONDS = 60
_MOST = 500
"""Conjectures taken from one conjecturer in one round."""


@dataclass(frozen=True)
class _Snapshot:
    """A `World` with its claims as source text, which a worker has mostly read already."""

    subject: Subject
    theorems: Sequence[str]
    refuted: Sequence[tuple[str, Mapping[str, str]]]
    open: Sequence[str]
    round: int
    seed: int

    def world(self) -> World:
        return World(
            self.subject.concepts,
            tuple(map(read_source, self.theorems)),
            tuple(FalseClaim(read_source(text), _rational(point)) for text, point in self.refuted),
            tuple(map(read_source, self.open)),
            self.round,
            self.seed,
            self.subject.beside,
        )


class _Proposals(NamedTuple):
    conjectures: Sequence[tuple[str, str]] = ()
    """Each as its source and its origin."""
    tokens: int = 0
    silence: str | None = None
    """Why an adviser gave no reply."""


class Request(NamedTuple):
    """A round of one subject that is under way: the job of each conjecturer, and the tokens that were granted."""

    subject: Subject
    jobs: Mapping[str, Future[Done[_Proposals]]]
    granted: int


class Conjecturers:
    def __init__(self, run: Run, portfolio: Portfolio, seconds: float) -> None:
        self._run, self._portfolio, self._seconds = run, portfolio, seconds
        self._names: Sequence[str] = ()
        if done := run.result(run.start_job(partial(_names, portfolio), _LOADING_SECONDS)):
            if done.value is None:
                raise SetupError(f"the conjecturers do not load: {done.fault or StopReason.TIME}")
            self._names = done.value

    def start(self, subjects: Sequence[Subject]) -> list[Request]:
        """One round of each subject."""
        return [self._start(subject, len(subjects) - place) for place, subject in enumerate(subjects)]

    def post(self, request: Request) -> None:
        """A subject's round counts only if all of it is posted, so an interrupted one is done again."""
        run, store = self._run, self._run.store
        finished = {name: done for name, job in request.jobs.items() if (done := run.result(job))}
        if run.halted():
            return
        with run.recorder.transaction():
            enrol(store, request.subject)
            new = [self._post(request.subject, name, done, request.granted) for name, done in finished.items()]
            count_round(store, request.subject, fruitful=any(new))

    def _start(self, subject: Subject, subjects_left: int) -> Request:
        run, snapshot = self._run, _snapshot(self._run.store, subject, self._run.efforts.seed)
        jobs = {name: partial(_propose, self._portfolio, name, snapshot) for name in self._names}
        granted = run.grant(subjects_left)
        if adviser := run.efforts.adviser:
            jobs[adviser.name] = partial(_ask, adviser, granted, snapshot, self._seconds)
        return Request(subject, {name: run.start_job(job, self._seconds) for name, job in jobs.items()}, granted)

    def _post(self, subject: Subject, name: str, done: Done[_Proposals], granted: int) -> int:
        """Returns how many of the conjectures are new to the theory."""
        run, store, new = self._run, self._run.store, 0
        post = partial(run.board.post, f"conjecturer:{name}", "conjecture", queue=subject.queue, theory=subject.name)
        proposals = done.value or _Proposals(silence=done.fault or StopReason.TIME)
        if run.efforts.adviser and name == run.efforts.adviser.name:
            if done.value is None:  # a lost job may have spent all
                proposals = proposals._replace(tokens=granted)
            run.tokens_left += granted - proposals.tokens
        run.recorder.accounts.charge(f"conjecturer:{name}", done.cpu_seconds, tokens=proposals.tokens)
        if proposals.silence:
            post("failed", fault=proposals.silence)
        if done.fault:
            run.recorder.alert("fault", done.fault)
        for text, origin in proposals.conjectures:
            try:
                claim = read_source(text)
                if store.find(claim_id(claim)) is None:
                    record = store.add(claim, "conjecture")
                    leave_waiting(store, post("proposed", claim=record.id, to=Role.VERIFIER, origin=origin))
                new += file_under(store, subject.queue, claim_id(claim))
            except InputError as error:
                post("failed", fault=str(error))
        return new


def _snapshot(store: Store, subject: Subject, seed: int) -> _Snapshot:
    def claims(verdict: Verdict) -> list[ClaimRecord]:
        return [record for record in claims_of(store, subject.queue, verdict) if store.readable(record.id)]

    return _Snapshot(
        subject,
        [record.source for record in claims("proved")],
        [(record.source, record.evidence.get("counterexample", {})) for record in claims("refuted")],
        [record.source for record in claims("open")],
        rounds_had(store, subject) if subject.round is None else subject.round,
        seed,
    )


def _names(portfolio: Portfolio) -> list[str]:
    return [conjecturer.name for conjecturer in portfolio()]


def _propose(portfolio: Portfolio, name: str, snapshot: _Snapshot) -> _Proposals:
    return _Proposals(_taken(next(each for each in portfolio() if each.name == name), snapshot))


def _ask(adviser: Adviser, tokens: int, snapshot: _Snapshot, seconds: float) -> _Proposals:
    consultation = adviser.consult(tokens, snapshot.seed)
    try:
        taken = _taken(consultation.conjecturer(Budget(seconds).start()), snapshot)
    except BudgetSpentError as spent:
        return _Proposals((), consultation.spent, spent.reason)
    return _Proposals(taken, consultation.spent, consultation.silence)


def _taken(conjecturer: Conjecturer, snapshot: _Snapshot) -> list[tuple[str, str]]:
    return [(source(found.claim), found.origin) for found in islice(conjecturer.propose(snapshot.world()), _MOST)]


def _rational(point: Mapping[str, str]) -> tuple[tuple[str, Fraction], ...]:
    with suppress(ValueError):
        return tuple((name, Fraction(value)) for name, value in point.items())
    return ()

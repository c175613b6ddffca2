"""The discovery loop: rounds of conjectures, each worked off before the next is made."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from lakatos.agents.challenger import Challenger
from lakatos.agents.conjecturers import Conjecturers, Portfolio, Request
from lakatos.agents.courses import Course, side_by_side
from lakatos.agents.critic import fold_overtaken
from lakatos.agents.run import Run
from lakatos.agents.sentinel import Sentinel
from lakatos.agents.upkeep import refresh
from lakatos.agents.waves import Waves
from lakatos.conjecture.taste.variety import varied
from lakatos.knowledge import flags
from lakatos.knowledge.results import Result, described_as
from lakatos.knowledge.status import funnel, write_snapshots
from lakatos.knowledge.store import Store
from lakatos.knowledge.theories import Subject, claims_of, has_run_dry, rounds_had
from lakatos.knowledge.traces import (
    count_untried,
    tidy_inbox,
)

DEFAULT_SECONDS = 60.0
_PATIENCE = 10
"""With no time limit, the clock that backs up each job's work budget is this many times as slow to ring."""
_BASIC_ROUNDS = 3
"""After so many, most of a theory's conjectures are about concepts that discovery formed, and of less interest."""


@dataclass(frozen=True, kw_only=True)
class Discovery:
    """What one run did. Each conjecture that it worked on is `refuted`, `dropped`, `open` or `proved`."""

    proposed: int
    refuted: int
    dropped: int
    open: int
    untried: int
    """How many conjectures are open because the provers have not finished with them. The next run begins with those."""
    proved: int
    lemmas: int
    """Theorems that provers stated and proved on their way."""
    rounds: int
    stopped: str
    seconds: float
    theorems: Sequence[Result]
    """All that the workspace holds of the theories explored, from earlier runs too: the best of each kind first."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def discover(
    run: Run,
    subjects: Sequence[Subject],
    portfolio: Portfolio,
    *,
    seconds: float | None,
    rounds: int | None,
    challenging: bool = True,
) -> Discovery:
    store, folder = run.store, run.store.database.folder
    subjects = list({subject.key: subject for subject in subjects}.values())
    seconds = seconds or (math.inf if rounds else DEFAULT_SECONDS)
    flags.set_flag(folder, "stop", False)
    refresh(run)
    tidy_inbox(store)
    started = time.monotonic()
    run.deadline, run.interrupted = started + seconds, lambda: flags.raised(folder)["stop"]
    waves = Waves(run, [subject.key for subject in subjects], _PATIENCE if math.isinf(seconds) else 1)
    done, stopped = _do_rounds(run, subjects, portfolio, waves, rounds, challenging)
    flags.set_flag(folder, "stop", False)
    summary: dict[str, Any] = asdict(funnel(store, run.board.run))
    summary |= {"untried": count_untried(store, waves.queues), "rounds": done, "stopped": stopped}
    run.board.finish(**summary)
    write_snapshots(store)
    theorems = _best_first(store, waves.queues)
    return Discovery(**summary, seconds=round(time.monotonic() - started, 1), theorems=theorems)


def _best_first(store: Store, queues: Sequence[str]) -> list[Result]:
    records = {store.formula(each.id): each for queue in queues for each in claims_of(store, queue, "proved")}
    best = [records[claim] for claim in varied({claim: record.merit for claim, record in records.items()})]
    return [described_as(each.id, each.name, each.claim, each.verdict, each.evidence) for each in best]


def _do_rounds(
    run: Run, subjects: Sequence[Subject], portfolio: Portfolio, waves: Waves, rounds: int | None, challenging: bool
) -> tuple[int, str]:
    """How many were done, and why no more."""
    store, done, before = run.store, 0, set[str]()
    sentinel, challenger = Sentinel(run, waves.queues[0]), Challenger(run.board)
    conjecturers = Conjecturers(run, portfolio, waves.job_seconds)
    has_model = run.efforts.adviser is not None
    waves.catch_up()  # what an earlier run left
    waves.make_attacks()
    while not run.halted():
        if done == rounds:
            return done, "its rounds were done"
        fertile = [subject for subject in subjects if not has_run_dry(store, subject)]
        proved = {record.id for queue in waves.queues for record in claims_of(store, queue, "proved")}
        gained, before = len(proved - before), proved
        attacks = 0
        if challenging:
            # It is by attacks that a model gets to prove anything, so with one they are always due.
            if not fertile or has_model or challenger.is_due(subjects, gained):
                attacks = challenger.attack(subjects)
                fertile += challenger.neglected(subjects)
            fertile += challenger.rich(subjects)
        if not fertile and not attacks:
            return done, "it has run dry"
        sentinel.patrol()
        requests = conjecturers.start(fertile)
        done += 1
        side_by_side(_round(queue, conjecturers, requests, waves) for queue in waves.queues)
        is_basic = all(rounds_had(store, subject) < _BASIC_ROUNDS for subject in subjects)
        # A model is asked about what stays open, and should not wait for the basic rounds to learn what that is.
        if not is_basic or done == rounds or has_model:
            waves.catch_up()
        waves.make_attacks()
        side_by_side(fold_overtaken(run, queue, before, waves.job_seconds) for queue in waves.queues)
        sentinel.inspect()
    return done, "it was asked to stop" if run.interrupted() else "its time was up"


def _round(queue: str, conjecturers: Conjecturers, requests: Sequence[Request], waves: Waves) -> Course:
    for request in requests:
        if request.subject.queue == queue:
            conjecturers.post(request)
    yield from waves.work_off(queue)

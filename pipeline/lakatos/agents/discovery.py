"""The discovery loop: rounds of conjectures, each worked off before the next is made."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from lakatos.agents.challenger import Challenger
from lakatos.agents.conjecturers import Conjecturers
from lakatos.agents.engine import Engine, running
from lakatos.agents.plan import discovering
from lakatos.agents.sentinel import Sentinel
from lakatos.agents.staffing import Staffing
from lakatos.errors import SetupError
from lakatos.knowledge import flags
from lakatos.knowledge.results import Result, result_of
from lakatos.knowledge.status import funnel, write_snapshots
from lakatos.knowledge.store import Store
from lakatos.knowledge.theories import Subject, claims_of, has_run_dry
from lakatos.language.theory import Claim
from lakatos.outside.models.settings import Model

DEFAULT_SECONDS = 60.0
_PATIENCE = 10
"""With no time limit, the clock that backs up each job's work budget is this many times as slow to ring."""
_SNAPSHOT_SECONDS = 5
_WAITING = "verdict = 'open' AND id IN (SELECT output_link FROM inbox JOIN traces ON seq = trace)"


@dataclass(frozen=True, kw_only=True)
class Discovery:
    """What one run did. Each conjecture that it worked on is `refuted`, `dropped`, `open` or `proved`."""

    proposed: int
    refuted: int
    dropped: int
    open: int
    proved: int
    lemmas: int
    """Theorems that provers stated and proved on their way."""
    rounds: int
    stopped: str
    seconds: float
    theorems: Sequence[Result]
    """All that the workspace holds of the theories explored, from earlier runs too, best first."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Course:
    """How long a run is, and how it organises itself."""

    seconds: float | None = None
    rounds: int | None = None
    seed: int = 0
    learned_routing: bool = False
    challenger: bool = True
    model: Model | None = None


def discover(store: Store, subjects: Sequence[Subject], course: Course, staffing: Staffing) -> Discovery:
    subjects = list({subject.key: subject for subject in subjects}.values())
    seconds = course.seconds or (math.inf if course.rounds else DEFAULT_SECONDS)
    patience = _PATIENCE if math.isinf(seconds) else 1
    plan = discovering(course.seed, patience=patience, learned_routing=course.learned_routing, model=course.model)
    folder = store.database.folder
    with _alone(folder), running(store, "discover", plan, [s.key for s in subjects], staffing) as engine:
        flags.set_flag(folder, "stop", False)
        engine.refresh()
        started, crew = time.monotonic(), engine.crew
        crew.deadline, crew.interrupted = started + seconds, lambda: flags.raised(folder)["stop"]
        rounds, stopped = _rounds(engine, subjects, course, Conjecturers(crew, 20 * patience))
        flags.set_flag(folder, "stop", False)
        summary: dict[str, Any] = asdict(funnel(store, crew.board.run)) | {"rounds": rounds, "stopped": stopped}
        crew.board.finish(**summary)
        write_snapshots(store)
    records = {r.id: r for s in subjects for r in claims_of(store, s.key, "verdict = 'proved' AND dropped IS NULL")}
    best = sorted(records.values(), key=lambda record: -record.merit)
    theorems = [result_of(Claim(store.formula(r.id), r.name), r.verdict, r.evidence) for r in best]
    return Discovery(**summary, seconds=round(time.monotonic() - started, 1), theorems=theorems)


def _rounds(engine: Engine, subjects: Sequence[Subject], course: Course, conjecturers: Conjecturers) -> tuple[int, str]:
    crew, store, written = engine.crew, engine.crew.store, 0.0
    sentinel, challenger = Sentinel(crew), Challenger(crew)

    def between_waves() -> None:
        nonlocal written
        if time.monotonic() - written > _SNAPSHOT_SECONDS or flags.raised(store.database.folder)["pause"]:
            write_snapshots(store)
            written = time.monotonic()
        crew.deadline += flags.wait_while_paused(store.database.folder)

    between_waves()
    engine.drain(between_waves)  # what an earlier run left
    rounds = 0
    while not crew.halted():
        if rounds == course.rounds:
            return rounds, "its rounds were done"
        fertile = [subject for subject in subjects if not has_run_dry(store, subject)]
        attacks = challenger.attack(subjects) if course.challenger else 0
        fertile += challenger.specialists(subjects) if course.challenger else []
        if not fertile and not attacks:
            return rounds, "it has run dry"
        sentinel.patrol()
        conjecturers.propose(fertile)
        engine.drain(between_waves)
        sentinel.inspect()
        rounds += 1
    why = "it was asked to stop" if crew.interrupted() else "its time was up"
    waiting = sum(len(claims_of(store, subject.key, _WAITING)) for subject in subjects)
    return rounds, f"{why}, and {waiting} of the open conjectures had yet to be tried in full" if waiting else why


@contextmanager
def _alone(folder: Path) -> Iterator[None]:
    """Other commands may run beside a discovery, but two discoveries would do each other's work."""
    lock = FileLock(folder / "discover.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise SetupError(
            f"another `lakatos discover` is running in {folder}; wait for it, stop it with `lakatos status --stop`,"
            " or choose another --workspace"
        ) from None
    except OSError as error:
        raise SetupError(f"cannot write to {folder}: {error.strerror}; choose another --workspace") from error
    try:
        yield
    finally:
        lock.release()

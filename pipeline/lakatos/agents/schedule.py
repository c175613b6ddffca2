"""A list of claims, each a lemma for those after it, settled side by side and told in their order.

Each claim first gets a short try that waits for no other, which is all that an easy one needs. What is left gets its
whole time once those before it have had theirs, and sees the theorems among them. With several workers it may start
while a hard claim before it is still being tried. If it stays open and that one is proved, it starts again.

The Lean library may be only partly built. A try that names a module which is not there is put off: once the tries under
way have ended, the module is built and the try begins afresh. A proof can also lean on a lemma that it does not name,
so no proof is rejected and no claim left open before it has been tried with the whole library.
"""

from __future__ import annotations

import heapq
import signal
import threading
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from lakatos.agents.run import POLLING_SECONDS, THREADS_A_WORKER, Run
from lakatos.agents.trial import Check, Task, Trial
from lakatos.efforts import Known, at_first_sight
from lakatos.kernel.plain import source
from lakatos.kernel.terms import Term
from lakatos.knowledge.traces import Role
from lakatos.language.concepts import Concept, concepts, underlying_concepts
from lakatos.lean.build import TRUSTED, WHOLE, set_up

PREMISES = 25
"""Of each concept, so many of the earliest theorems and of the latest are offered to the provers."""


def settle_in_order(
    run: Run, tasks: Iterable[Task], using: Mapping[str, str] | None = None
) -> Iterator[tuple[int, Trial]]:
    """Each trial, filed, with its task's place. On Ctrl-C those that had to wait for an earlier one come out too."""
    schedule, told = _Schedule(run, iter(tasks), using), 0
    try:
        while True:
            with _interrupt_put_off() as interrupted:
                while not interrupted.is_set() and schedule.advance(interrupted):
                    while (trial := schedule.final(told)) is not None:
                        yield told, trial
                        told += 1
            if interrupted.is_set():
                raise KeyboardInterrupt
            if not schedule.lacking:
                return
            schedule.build()
    except KeyboardInterrupt:
        yield from sorted(schedule.finished.items())
        raise


@contextmanager
def _interrupt_put_off() -> Iterator[threading.Event]:
    """The first Ctrl-C only sets the event, so that it cannot fall between filing a result and telling it."""
    interrupted, signals = threading.Event(), []
    if threading.current_thread() is threading.main_thread():
        signals = [n for n in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(n) is signal.default_int_handler]

    def handle(*_: object) -> None:
        if interrupted.is_set():
            raise KeyboardInterrupt
        interrupted.set()

    for number in signals:
        signal.signal(number, handle)
    try:
        yield interrupted
    finally:
        for number in signals:
            signal.signal(number, signal.default_int_handler)


def _is_for_the_provers(trial: Trial) -> bool:
    """Whether it is open, and not merely because an offered proof failed or the gate ran out of time."""
    late = any(isinstance(step, Check) and step.late for step in trial.steps)
    return trial.verdict == "open" and trial.task.offered is None and not late


def _was_rejected(trial: Trial) -> bool:
    return any(isinstance(step, Check) and step.rejection is not None for step in trial.steps)


class _Due(NamedTuple):
    """A claim that waits for its long try."""

    place: int
    spent: float
    """The seconds that it has had."""
    task: Task


class _Schedule:
    """A claim is known by its place in the list."""

    def __init__(self, run: Run, tasks: Iterator[Task], using: Mapping[str, str] | None) -> None:
        self._run, self._store, self._tasks, self._using = run, run.store, enumerate(tasks), using
        self._stated: dict[int, Task] = {}
        self._short: dict[Future[Trial], int] = {}
        self._long: dict[Future[Trial], int] = {}
        self._waiting: list[_Due] = []
        """A heap, with the earliest claim on top."""
        self._spent: dict[int, float] = {}
        self._proved: dict[int, tuple[str, Term]] = {}
        self._premises: dict[Concept, Mapping[str, str]] = {}
        self.finished: dict[int, Trial] = {}
        self.lacking: set[str] = set()
        """The modules of the Lean library that the tries which were put off wait for."""
        self._put_off: list[tuple[int, Task, bool]] = []
        """Each with its place, and whether it is a short try."""
        self._is_whole = WHOLE in set_up([TRUSTED]).built()

    def advance(self, interrupted: threading.Event) -> bool:
        """Start what can start, and file what ends next. False once there is nothing to do but perhaps to `build`."""
        if not self.lacking:
            self._start_tries()
        if not self._short and not self._long:
            return False
        places, done = self._short | self._long, set[Future[Trial]]()
        while not done and not interrupted.is_set():
            done, _ = wait(places, POLLING_SECONDS, FIRST_COMPLETED)
        with self._run.recorder.transaction():
            for future in sorted(done, key=places.__getitem__):
                self._file(places[future], future)
        return True

    def build(self) -> None:
        """Build what is `lacking`, and start again the tries that waited for it."""
        self._is_whole = WHOLE in set_up(self.lacking).built()
        for place, task, short in sorted(self._put_off):
            under_way = self._short if short else self._long
            under_way[self._run.start(task)] = place
        self.lacking, self._put_off = set(), []

    def final(self, place: int) -> Trial | None:
        """The last word on a claim, all those before which have had theirs."""
        if (trial := self.finished.pop(place, None)) is None:
            return None
        if _is_for_the_provers(trial) and self._has_new_hints(place, trial.task):
            afresh = Task(trial.task.trace, trial.task.claim, self._stated[place].efforts)
            heapq.heappush(self._waiting, _Due(place, 0.0, afresh))
            return None
        del self._stated[place]
        return trial

    def _has_new_hints(self, place: int, tried: Task) -> bool:
        return not self._hints(place, tried.claim).keys() <= tried.known.theorems.keys()

    def _start_tries(self) -> None:
        with self._run.recorder.transaction():
            new = list(islice(self._tasks, 2 * THREADS_A_WORKER * self._run.pool.size - len(self._short)))
        self._start_long_tries()
        for place, task in new:
            self._stated[place] = task
            if task.offered is None and (place == 0 or task.efforts.only is not None):
                heapq.heappush(self._waiting, _Due(place, 0.0, task))
                self._start_long_tries()
            else:
                efforts = at_first_sight(task.efforts)
                known = replace(task.known, theorems=self._first_premises(task.claim))
                self._short[self._run.start(replace(task, efforts=efforts, known=known))] = place

    def _file(self, place: int, future: Future[Trial]) -> None:
        trial, short = future.result(), future in self._short
        under_way = self._short if short else self._long
        del under_way[future]
        goes_on = short and _is_for_the_provers(trial) and trial.seconds < trial.task.efforts.seconds
        has_failed = _was_rejected(trial) or (trial.verdict == "open" and not goes_on)
        if has_failed and not self._is_whole and not trial.lacking:
            trial.lacking = frozenset([WHOLE])
        if trial.lacking:
            self.lacking |= trial.lacking
            self._put_off.append((place, trial.task, short))
            return
        trace = self._run.file(trial, Role.PROVER if goes_on else None)
        trial.seconds += self._spent.pop(place, 0.0)
        if goes_on:
            efforts = replace(self._stated[place].efforts, glance=False)
            known = Known(unmet=self._store.claim(trace.claim).evidence.get("unmet", False))
            heapq.heappush(self._waiting, _Due(place, trial.seconds, Task(trace, trial.task.claim, efforts, known)))
            return
        self.finished[place] = trial
        if trial.theorem is not None and not trial.theorem.negated:
            self._proved[place] = trial.theorem.statement.name, trial.task.claim

    def _start_long_tries(self) -> None:
        run, first_unseen = self._run, min(self._short.values(), default=None)
        while self._waiting and len(self._long) < run.pool.size and (not self._long or run.can_grant()):
            if first_unseen is not None and first_unseen < self._waiting[0].place:
                return
            place, self._spent[place], task = heapq.heappop(self._waiting)
            theorems = self._using or self._store.theorems_about(underlying_concepts(task.claim), PREMISES)
            theorems = {**theorems, **self._hints(place, task.claim)}
            known = replace(task.known, theorems=theorems, points=self._store.counterexamples())
            efforts = replace(task.efforts, seconds=max(0.0, task.efforts.seconds - self._spent[place]))
            self._long[run.start(replace(task, efforts=efforts, known=known))] = place

    def _first_premises(self, claim: Term) -> Mapping[str, str]:
        """The theorems as they were when each concept first came up, which spares an easy claim the query."""
        about = underlying_concepts(claim)
        for concept in about:
            if concept not in self._premises:
                self._premises[concept] = self._store.theorems_about([concept], PREMISES)
        return self._using or {name: text for concept in about for name, text in self._premises[concept].items()}

    def _hints(self, place: int, claim: Term) -> dict[str, str]:
        """The nearest of the claims before this one that were proved and speak of the same things."""
        about = set(underlying_concepts(claim))
        earlier = (self._proved[before] for before in range(place - 1, -1, -1) if before in self._proved)
        related = islice(((name, hint) for name, hint in earlier if about.intersection(concepts(hint))), PREMISES)
        return {name: source(hint) for name, hint in related}

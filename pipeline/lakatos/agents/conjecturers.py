"""The conjecturers look at a frozen snapshot of each theory, and post what they have not seen before."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from typing import TYPE_CHECKING

from lakatos.agents.crew import Crew
from lakatos.agents.pool import Done
from lakatos.agents.theories import Subject, claims_of, count_round, enrol, file_under, rounds_had
from lakatos.agents.traces import Role
from lakatos.conjecture.protocol import Refuted, World
from lakatos.errors import InputError, SetupError
from lakatos.knowledge.records import read_source
from lakatos.language.identity import claim_id
from lakatos.language.plain import source
from lakatos.language.terms import Function

if TYPE_CHECKING:
    from lakatos.agents.bench import Bench

_MOST = 500
"""Conjectures taken from one conjecturer in one round."""


@dataclass(frozen=True)
class Roll:
    """The names of the conjecturers that a worker has."""

    seconds: float = 60

    def run(self, bench: Bench) -> list[str]:
        return [conjecturer.name for conjecturer in bench.conjecturers]


@dataclass(frozen=True)
class Propose:
    """A `World` with its claims as source text, which a worker has mostly read already. So are the conjectures."""

    conjecturer: str
    concepts: tuple[Function | str, ...]
    theorems: Sequence[str]
    refuted: Sequence[tuple[str, Mapping[str, str]]]
    open: Sequence[str]
    round: int
    seed: int
    seconds: float

    def run(self, bench: Bench) -> list[tuple[str, str]]:
        world = World(
            self.concepts,
            tuple(map(read_source, self.theorems)),
            tuple(Refuted(read_source(text), _rational(point)) for text, point in self.refuted),
            tuple(map(read_source, self.open)),
            self.round,
            self.seed,
        )
        conjecturer = next(each for each in bench.conjecturers if each.name == self.conjecturer)
        return [(source(found.claim), found.origin) for found in islice(conjecturer.propose(world), _MOST)]


def _rational(point: Mapping[str, str]) -> tuple[tuple[str, Fraction], ...]:
    with suppress(ValueError):
        return tuple((name, Fraction(value)) for name, value in point.items())
    return ()


class Conjecturers:
    def __init__(self, crew: Crew, seconds: float) -> None:
        self._crew, self._seconds = crew, seconds
        roll = crew.pool.run(Roll())
        if roll.value is None:
            raise SetupError(f"the conjecturers do not load: {roll.fault}")
        self._names = roll.value

    def propose(self, subjects: Sequence[Subject]) -> None:
        """One round. A subject's round counts only if all of it is posted, so an interrupted one is done again."""
        crew = self._crew
        snapshots = [self._snapshot(subject) for subject in subjects]
        jobs = [replace(snapshot, conjecturer=name) for snapshot in snapshots for name in self._names]
        results = crew.pool.map(jobs, crew.halted)
        for subject in subjects:
            finished = [done for done in islice(results, len(self._names)) if done is not None]
            if len(finished) == len(self._names):
                with crew.store.database.transaction():
                    enrol(crew.store, subject)
                    new = [self._post(subject, name, done) for name, done in zip(self._names, finished, strict=True)]
                    count_round(crew.store, subject, fruitful=any(new))

    def _snapshot(self, subject: Subject) -> Propose:
        crew = self._crew
        records = claims_of(crew.store, subject.queue, "dropped IS NULL")
        return Propose(
            "",
            subject.concepts,
            [record.source for record in records if record.verdict == "proved"],
            [(r.source, r.evidence.get("counterexample", {})) for r in records if r.verdict == "refuted"],
            [record.source for record in records if record.verdict == "open"],
            rounds_had(crew.store, subject),
            crew.plan.seed,
            self._seconds,
        )

    def _post(self, subject: Subject, name: str, done: Done[list[tuple[str, str]]]) -> int:
        store, desk, new = self._crew.store, self._crew.board.desk(Role.CONJECTURER, name), 0
        self._crew.charge(desk.agent_id, done)
        if done.fault:
            desk.post("conjecture", "failed", None, subject.queue, fault=done.fault, theory=subject.name)
        for text, origin in done.value or ():
            try:
                claim = read_source(text)
            except InputError as error:
                desk.post("conjecture", "failed", None, subject.queue, fault=str(error), theory=subject.name)
                continue
            if store.find(identity := claim_id(claim)) is None:
                store.add(claim, "conjecture")
                desk.post(
                    "conjecture", "proposed", identity, subject.queue, Role.VERIFIER, origin=origin, theory=subject.name
                )
            new += file_under(store, subject.queue, identity)
        return new

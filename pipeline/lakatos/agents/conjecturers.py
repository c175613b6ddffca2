"""The conjecturers look at a frozen snapshot of each theory, and post what they have not seen before."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from lakatos.agents.crew import Crew
from lakatos.agents.pool import Done
from lakatos.budget import Budget, BudgetSpentError
from lakatos.conjecture.protocol import Conjecturer, Refuted, World
from lakatos.errors import InputError, SetupError
from lakatos.kernel.identity import claim_id
from lakatos.kernel.plain import source
from lakatos.kernel.terms import Function
from lakatos.knowledge.theories import Subject, claims_of, count_round, enrol, file_under, rounds_had
from lakatos.knowledge.traces import Role
from lakatos.language.read.sources import read_source
from lakatos.outside.models.settings import NAME as MODEL
from lakatos.outside.models.settings import Model, granted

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


class Proposals(NamedTuple):
    conjectures: Sequence[tuple[str, str]] = ()
    """Each as its source and its origin."""
    tokens: int = 0
    silence: str | None = None
    """Why a model gave no reply."""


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
    beside: tuple[Function | str, ...] = ()
    model: Model | None = None
    """If it is the conjecturer, with the tokens that it may spend."""

    def run(self, bench: Bench) -> Proposals:
        world = World(
            self.concepts,
            tuple(map(read_source, self.theorems)),
            tuple(Refuted(read_source(text), _rational(point)) for text, point in self.refuted),
            tuple(map(read_source, self.open)),
            self.round,
            self.seed,
            self.beside,
        )
        if self.model is None:
            return Proposals(_taken(next(each for each in bench.conjecturers if each.name == self.conjecturer), world))
        from lakatos.outside.models.client import Client
        from lakatos.outside.models.conjecturer import model_conjecturer

        client = Client(self.model, self.seed)
        try:
            taken = _taken(model_conjecturer(client, Budget(self.seconds).start()), world)
        except BudgetSpentError as spent:
            return Proposals((), client.spent, spent.reason)
        return Proposals(taken, client.spent, client.silence)


def _taken(conjecturer: Conjecturer, world: World) -> list[tuple[str, str]]:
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
        self._names = [*roll.value, *[MODEL] * (crew.plan.model is not None)]

    def propose(self, subjects: Sequence[Subject]) -> None:
        """One round. A subject's round counts only if all of it is posted, so an interrupted one is done again."""
        crew = self._crew
        snapshots = [self._snapshot(subject) for subject in subjects]
        grant = crew.plan.model and granted(crew.plan.model, crew.tokens_left // max(1, len(subjects)))
        jobs = [
            replace(snapshot, conjecturer=name, model=grant if name == MODEL else None)
            for snapshot in snapshots
            for name in self._names
        ]
        results = crew.pool.map(jobs, crew.halted)
        for subject in subjects:
            finished = [done for done in islice(results, len(self._names)) if done is not None]
            if len(finished) == len(self._names):
                if grant and finished[-1].value is None:  # a lost job may have spent all
                    finished[-1] = replace(finished[-1], value=Proposals(tokens=grant.tokens))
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
            rounds_had(crew.store, subject) if subject.round is None else subject.round,
            crew.plan.seed,
            self._seconds,
            subject.beside,
        )

    def _post(self, subject: Subject, name: str, done: Done[Proposals]) -> int:
        store, desk, new = self._crew.store, self._crew.board.desk(Role.CONJECTURER, name), 0
        proposals = done.value or Proposals()
        self._crew.charge(desk.agent_id, done, tokens=proposals.tokens)
        if fault := done.fault or proposals.silence:
            desk.post("conjecture", "failed", None, subject.queue, fault=fault, theory=subject.name)
        for text, origin in proposals.conjectures:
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

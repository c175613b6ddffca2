"""The commands that settle claims, as the command line needs them: results come one by one, and a listener may watch.

Each imports its machinery when called, so that `refute` loads nothing of Lean.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from lakatos.agents.staffing import Staffing
from lakatos.api.inputs import Source, check_limits, subjects_in
from lakatos.errors import InputError, SetupError
from lakatos.knowledge.reading import Reading, about_prose
from lakatos.knowledge.results import Result
from lakatos.knowledge.store import Store
from lakatos.language.read.files import text_of
from lakatos.language.theory import Claim
from lakatos.outside.models.settings import Model, prepared

if TYPE_CHECKING:
    from lakatos.agents.discovery import Course, Discovery
    from lakatos.knowledge.audit import Verification

_REPROVING_SECONDS = 30


def prove(
    folder: Path,
    claims: Sequence[Claim],
    staffing: Staffing,
    *,
    time: float,
    seed: int,
    prover: str | None,
    proof: Source | None = None,
    model: Model | None = None,
    reading: Reading | None = None,
) -> Iterator[Result]:
    """If the claims are a model's `reading` of prose, each result says so."""
    from lakatos.agents.plan import settling
    from lakatos.agents.settling import settle

    check_limits(time=time, jobs=staffing.jobs)
    if proof is not None:
        from lakatos.outside.models.views import tactic_block

        if len(claims) != 1 or prover is not None:
            raise InputError("--proof is for one claim, and takes the place of --prover")
        proof = tactic_block(proof if isinstance(proof, str) else text_of(proof))
    plan = settling(time, prover=prover, seed=seed, model=model and prepared(model, folder))
    with Store(folder, create=True) as store:
        for result in settle(store, claims, plan, staffing, proof):
            yield about_prose(result, reading)


def refute(folder: Path, claims: Sequence[Claim], staffing: Staffing, *, time: float, seed: int) -> Iterator[Result]:
    """The search needs no workspace, so one that cannot be opened costs only the record."""
    from lakatos.agents.board import Board
    from lakatos.agents.hunting import file_hunt, hunt

    check_limits(time=time, jobs=staffing.jobs)
    with ExitStack() as stack:
        try:
            board = Board(stack.enter_context(Store(folder, create=True)), "refute")
        except SetupError as error:
            board = None
            print(f"This search is not recorded: {error}", file=sys.stderr)
        replay = board.store.counterexamples() if board else []
        for claim in claims:
            result, report = hunt(claim, time, seed, staffing.jobs or staffing.cores, replay)
            if board:
                file_hunt(board, claim, report)
            yield result
        if board:
            board.finish(claims=len(claims))


def discover(folder: Path, theories: Sequence[Source], course: Course, staffing: Staffing) -> Discovery:
    from lakatos.agents import discovery

    check_limits(time=course.seconds, jobs=staffing.jobs, rounds=course.rounds)
    subjects, course = subjects_in(theories), replace(course, model=course.model and prepared(course.model, folder))
    with Store(folder, create=True) as store:
        return discovery.discover(store, subjects, course, staffing)


def verify(folder: Path, staffing: Staffing, progress: Callable[[str], None] = lambda _: None) -> Verification:
    """Proofs that another Lean or library accepted are first brought up to date."""
    from lakatos.agents.engine import running, stale_proofs
    from lakatos.agents.plan import settling
    from lakatos.knowledge.audit import audit

    check_limits(jobs=staffing.jobs)
    with Store(folder) as store:
        if stale_proofs(store):
            with running(store, "verify", settling(_REPROVING_SECONDS), None, staffing) as engine:
                engine.refresh()
                engine.crew.board.finish()
        return audit(store, staffing.size, progress)

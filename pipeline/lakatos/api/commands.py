"""The commands that settle claims, as the command line needs them: results come one by one, and a listener may watch.

Each imports its machinery when called, so that `refute` loads nothing of Lean.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from lakatos.api.inputs import Source, check_limits, subjects_in
from lakatos.api.running import Options, local_pool, running
from lakatos.errors import InputError, SetupError
from lakatos.knowledge.reading import Reading, about_prose
from lakatos.knowledge.results import Result
from lakatos.knowledge.store import Store
from lakatos.language.read.files import text_of
from lakatos.language.theory import Claim

if TYPE_CHECKING:
    from lakatos.agents.discovery import Discovery
    from lakatos.knowledge.audit import Verification


def prove(
    folder: Path,
    claims: Sequence[Claim],
    options: Options,
    *,
    time: float,
    proof: Source | None = None,
    using: Sequence[str] = (),
    reading: Reading | None = None,
    again: bool = False,
) -> Iterator[Result]:
    """If the claims are a model's `reading` of prose, each result says so. Those tried `again` keep their kind."""
    from lakatos.kernel.lowering import lower

    check_limits(time=time, jobs=options.jobs)
    offered = None
    if proof is not None:
        from lakatos.outcomes import Proof
        from lakatos.outside.views import tactic_block

        if len(claims) != 1 or options.prover is not None:
            raise InputError("--proof is for one claim, and takes the place of --prover")
        offered = Proof(claims[0].formula, tactic_block(proof if isinstance(proof, str) else text_of(proof)), "user")
    if not claims:
        return
    for claim in claims:
        lower(claim.formula)  # what cannot be translated is refused before anything starts
    options = options.for_at_most(len(claims))
    with Store(folder, create=not using) as store, running(store, "prove", options, builds_as_needed=True) as run:
        from lakatos.agents.settling import settle_claims  # while the workers start
        from lakatos.agents.upkeep import refresh
        from lakatos.efforts import for_a_claim

        refresh(run)
        efforts, theorems = for_a_claim(run.efforts, time), _theorems(store, using)
        for result in settle_claims(run, claims, efforts, proof=offered, using=theorems, again=again):
            yield about_prose(result, reading)
        refresh(run)  # whatever rested on a proof that was withdrawn just now
        run.board.finish(claims=len(claims))


def _theorems(store: Store, references: Sequence[str]) -> dict[str, str]:
    """Their sources, by Lean name."""
    from lakatos.knowledge.lookup import resolve

    theorems = {}
    for reference in references:
        record = resolve(store, reference)
        stored = store.proof(record.id)
        if stored is None or stored.negated:
            raise InputError(f"--using needs a theorem, and {record.id} is {record.verdict}: {record.claim}")
        theorems[stored.lean_name] = record.source
    return theorems


def refute(folder: Path, claims: Sequence[Claim], options: Options, *, time: float) -> Iterator[Result]:
    """The search needs no workspace, so one that cannot be opened costs only the record."""
    from lakatos.settle import load_search
    from lakatos.workers.pool import cores

    check_limits(time=time, jobs=options.jobs)
    with ExitStack() as stack:
        pool = stack.enter_context(local_pool(1, load_search, options.standby))
        from lakatos.agents.board import Board  # while the worker starts
        from lakatos.agents.hunting import hunt
        from lakatos.agents.recording import Recorder
        from lakatos.efforts import Efforts

        try:
            board = Board(stack.enter_context(Store(folder, create=True)), "refute")
        except SetupError as error:
            print(f"This search is not recorded: {error}", file=sys.stderr)
            scratch = Path(stack.enter_context(TemporaryDirectory()))
            board = Board(stack.enter_context(Store(scratch, create=True)), "refute")
        efforts, recorder = Efforts(seconds=time, seed=options.seed), Recorder(board)
        for claim in claims:
            yield hunt(claim, efforts, pool, options.jobs or cores(), recorder)
        board.finish(claims=len(claims))


def discover(
    folder: Path,
    theories: Sequence[Source],
    options: Options,
    *,
    time: float | None,
    rounds: int | None,
    challenging: bool = True,
) -> Discovery:
    from lakatos.agents import discovery
    from lakatos.knowledge.flags import alone_in
    from lakatos.outside.portfolio import conjecturers

    check_limits(time=time, jobs=options.jobs, rounds=rounds)
    subjects = subjects_in(theories, folder)
    with Store(folder, create=True) as store, alone_in(folder), running(store, "discover", options) as run:
        return discovery.discover(run, subjects, conjecturers, seconds=time, rounds=rounds, challenging=challenging)


def verify(folder: Path, options: Options, progress: Callable[[str], None] = lambda _: None) -> Verification:
    """First, what another version left is brought up to date, and what Lean has not checked is confirmed afresh."""
    from lakatos.agents.upkeep import refresh, stale_proofs
    from lakatos.knowledge.audit import audit
    from lakatos.lean.build import set_up

    check_limits(jobs=options.jobs)
    with Store(folder) as store:
        withdrawn = []
        if stale_proofs(store, set_up().toolchain.version) or store.computed_refutations():
            with running(store, "verify", options) as run:
                withdrawn = refresh(run, every_counterexample=True)
                run.board.finish()
        return audit(store, options.workers, progress, withdrawn)

"""`refute`: the verifier alone, with no Lean."""

from __future__ import annotations

from functools import partial

from lakatos.agents.recording import Recorder, told
from lakatos.agents.trial import Task, Trial
from lakatos.efforts import Efforts, Known
from lakatos.knowledge.records import Evidence
from lakatos.knowledge.results import Result, counts_of
from lakatos.knowledge.traces import Role
from lakatos.language.theory import Claim
from lakatos.outcomes import Search
from lakatos.settle import search
from lakatos.workers.pool import Pool


def hunt(claim: Claim, efforts: Efforts, pool: Pool, processes: int, recorder: Recorder) -> Result:
    """The result of this search alone, whatever else the workspace knows of the claim."""
    store = recorder.store
    with recorder.transaction():
        record = store.add(claim.formula, "claim", claim.name)
        trace = recorder.board.post(Role.USER, "claim", "stated", claim=record.id, to=Role.VERIFIER)
    known = Known(points=store.counterexamples(), witness=record.witness)
    trial = Trial(Task(trace, claim.formula, efforts, known))
    trial.add_outcome(pool.run(partial(search, claim.formula, efforts, known, processes), efforts.seconds))
    with recorder.transaction():
        recorder.file(trial)
    searches = [counts_of(step) for step in trial.steps if isinstance(step, Search)]
    evidence, stored = searches[-1] if searches else Evidence(), store.claim(record.id).evidence
    if "withdrawn" in stored:
        evidence |= Evidence(withdrawn=stored["withdrawn"], withdrawn_because=stored["withdrawn_because"])
    return told(claim, trial, evidence, recorder.board.blanked)

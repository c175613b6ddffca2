"""The critic sets aside conjectures that are vacuous or say nothing new, folds corollaries, and ranks the rest."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from lakatos.agents.courses import Course
from lakatos.agents.run import Run
from lakatos.kernel.identity import claim_id
from lakatos.kernel.terms import Term
from lakatos.knowledge.filing import rank
from lakatos.knowledge.theories import claims_of
from lakatos.knowledge.traces import Role, Trace, leave_waiting, mark_answered, put_off
from lakatos.language.concepts import concepts
from lakatos.language.read.sources import read_source

_RELATED = 100
"""Of each concept, so many of the earliest theorems and of the latest count as known, whatever their theory."""


class Ruling(NamedTuple):
    action: str = "keep"
    reason: str | None = None
    parent: str | None = None


def review(run: Run, batch: Sequence[Trace], seconds: float) -> Course:
    """Of conjectures of one theory. If it fails or runs out of time, all of them are kept."""
    store, queue = run.store, batch[0].queue
    candidates = [trace for trace in batch if not store.claim(trace.claim).evidence.get("unmet")]
    claims = [store.formula(trace.claim) for trace in candidates]
    about = dict.fromkeys(concept for claim in claims for concept in concepts(claim))
    own = claims_of(store, queue, "proved", dropped=True)
    waiting = [store.claim(trace.claim) for trace in put_off(store, queue)]
    known = [*(record.source for record in own), *store.theorems_about(about, _RELATED).values()]
    known += [record.source for record in waiting if store.readable(record.id)]
    job = run.start_job(partial(_rulings, claims, list(dict.fromkeys(known))), seconds)
    yield
    done = run.result(job)
    if done is None:
        return
    found = done.value or [Ruling("keep", "it could not be reviewed")] * len(candidates)
    rulings = {trace.seq: Ruling("drop", "no point tried meets its hypotheses") for trace in batch}
    rulings |= {trace.seq: ruling for trace, ruling in zip(candidates, found, strict=True)}
    with run.recorder.transaction():
        run.recorder.accounts.charge(Role.CRITIC, done.cpu_seconds)
        if done.fault:
            run.recorder.alert("fault", done.fault)
        # Corollaries go to the provers last, so that their parents are known by then.
        for trace in sorted(batch, key=lambda trace: rulings[trace.seq].action == "fold"):
            _file(run, trace, rulings[trace.seq])


def fold_overtaken(run: Run, queue: str, before: Collection[str], seconds: float) -> Course:
    """Fold the theorems of a theory that were there `before` under later ones that say more."""
    store = run.store
    standing = [each for each in claims_of(store, queue, "proved") if not each.parent and each.kind == "conjecture"]
    earlier = [each.source for each in standing if each.id in before]
    later = [each.source for each in standing if each.id not in before]
    if not earlier or not later or run.halted():
        return
    job = run.start_job(partial(_overtaken, earlier, later), seconds)
    yield
    done = run.result(job)
    if done is None:
        return
    with run.recorder.transaction():
        run.recorder.accounts.charge(Role.CRITIC, done.cpu_seconds)
        for identity, parent in done.value or ():
            store.fold(identity, parent)
            rank(store, store.formula(identity))
            run.board.post(Role.CRITIC, "review", "folded", claim=identity, queue=queue, parent=parent)


def _overtaken(earlier: Sequence[str], later: Sequence[str]) -> list[tuple[str, str]]:
    from lakatos.conjecture.taste import selection

    found = selection.overtaken([*map(read_source, earlier)], [*map(read_source, later)])
    return [(claim_id(theorem), claim_id(parent)) for theorem, parent in found.items()]


def _rulings(claims: Sequence[Term], known: Sequence[str]) -> list[Ruling]:
    from lakatos.conjecture.taste import selection

    judgements = selection.review(claims, [read_source(text) for text in known])
    return [Ruling(j.action, j.reason, None if j.parent is None else claim_id(j.parent)) for j in judgements]


def _file(run: Run, trace: Trace, ruling: Ruling) -> None:
    store, post = run.store, partial(run.board.post, Role.CRITIC, "review", after=trace, reason=ruling.reason)
    mark_answered(store, trace)
    if ruling.action == "drop":
        store.set_aside(trace.claim, ruling.reason or "it says nothing new")
        post("dropped")
        return
    if ruling.action == "fold" and ruling.parent and store.find(ruling.parent):
        store.fold(trace.claim, ruling.parent)
    rank(store, store.formula(trace.claim))
    leave_waiting(store, post("folded" if ruling.action == "fold" else "kept", to=Role.PROVER, parent=ruling.parent))

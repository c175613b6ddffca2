"""What a user is told about one claim."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from lakatos.kernel.identity import claim_id
from lakatos.kernel.plain import plain
from lakatos.knowledge.reading import Reading, caveat
from lakatos.knowledge.records import Evidence, Verdict
from lakatos.language.theory import Claim
from lakatos.outcomes import Confirmer, Search, Witness
from lakatos.phrases import assigned, clipped

_WIDEST = 80
_GROUNDS: Mapping[Verdict, set[str]] = {
    "proved": {"checked_by", "vacuous", "unmet"},
    "refuted": {"checked_by", *Witness.__match_args__},
    "open": {"unmet", "stuck", "stopped"},
}
_COMPUTED: Mapping[Confirmer | None, str] = {
    "interpreter": "checked by exact computation",
    "evaluator": "checked only by the fast evaluator, as it is beyond the plain interpreter",
    "recurrence": "checked only by the fast evaluator, with a term of a linear recurrence from a matrix power",
    "decision procedure": "checked only by our decision procedure for the reals",
    None: "as stored: it is too costly to confirm at once, and `lakatos verify` does that",
}


@dataclass(frozen=True, kw_only=True)
class Result:
    """The verdict on a claim. Its fields are those of `--json`, and exact numbers are strings."""

    name: str | None
    claim: str
    """The claim as it was read, with every variable quantified."""
    verdict: Verdict
    counterexample: Mapping[str, str] | None = None
    checked_by: Literal["lean", "computation"] | None = None
    confirmed_by: Confirmer | None = None
    """What confirmed the counterexample, besides Lean."""
    undefined: str | None = None
    """Why the claim has no value at the counterexample, if that is how it fails."""
    vacuous: bool = False
    """Lean has shown that nothing meets the hypotheses."""
    seconds: float = 0.0
    id: str
    guard: str | None = None
    """The hypothesis that would keep clear of the undefined value."""
    relation: str | None = None
    """The part of the conclusion that fails at the counterexample. `sides` are the values of its arguments."""
    sides: Sequence[str] | None = None
    inner: Mapping[str, str] | None = None
    """Values of inner quantified variables that belong to the counterexample."""
    least: bool | None = None
    """Whether the counterexample is known to be the least."""
    unmet: bool = False
    """The claim has hypotheses, and no point tried met them."""
    searched: str | None = None
    coverage: str | None = None
    """The same as `searched`. The next four fields are the counts behind it."""
    tried: int = 0
    met: int = 0
    skipped: int = 0
    exhaustive: bool = False
    stuck: str | None = None
    stopped: str | None = None
    prover: str | None = None
    withdrawn: str | None = None
    """If the workspace once held another verdict: which, and why it did not stand."""
    faults: Sequence[str] = ()
    """Bugs of ours that showed on the way. They weaken no verdict."""
    reading: Reading | None = None
    """If a model wrote the claim from prose: what it wrote. The other evidence is about that."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def counts_of(search: Search) -> Evidence:
    return Evidence(
        searched=search.coverage,
        tried=search.tried,
        met=search.met,
        skipped=search.skipped,
        exhaustive=search.exhaustive,
        unmet=search.unmet,
    )


def result_of(claim: Claim, verdict: Verdict, evidence: Evidence) -> Result:
    return described_as(claim_id(claim.formula), claim.name, plain(claim.formula), verdict, evidence)


def described_as(identity: str, name: str | None, spelling: str, verdict: Verdict, evidence: Evidence) -> Result:
    """Without the claim's term. What the evidence holds of another verdict is left out."""
    fields = {"searched", "tried", "met", "skipped", "exhaustive"} | _GROUNDS[verdict]
    copied: dict[str, Any] = {key: value for key, value in evidence.items() if key in fields}
    earlier, withdrawn = evidence.get("withdrawn", verdict), None
    if earlier != verdict:
        withdrawn = f"it was stored as {earlier}, which was withdrawn: {evidence['withdrawn_because']}"
    coverage = evidence.get("searched")
    return Result(
        id=identity, name=name, claim=spelling, verdict=verdict, coverage=coverage, withdrawn=withdrawn, **copied
    )


def explain(result: Result) -> Iterator[str]:
    """The evidence for the verdict, in lines of text."""
    if result.reading:
        yield caveat(result.reading)
        result = replace(result, verdict=result.reading.verdict)
    if result.verdict == "refuted":
        yield from _refutation(result)
    elif result.verdict == "proved":
        if result.vacuous:
            yield "but only vacuously: Lean shows that nothing meets the hypotheses"
        yield f"checked by Lean; theorem {result.id}" + (f", found by {result.prover}" if result.prover else "")
    else:
        if result.searched:
            yield f"counterexamples: {result.searched}"
        if result.unmet:
            yield "no point tried met the hypotheses, which may be contradictory"
        if result.stuck:
            yield f"stuck at: {result.stuck}"
        if result.stopped:
            yield f"stopped: {result.stopped}"
    if result.withdrawn:
        yield result.withdrawn
    yield from fault_lines(result.faults)


def fault_lines(faults: Sequence[str]) -> Iterator[str]:
    return (f"a fault in Lakatos, which please report: {fault}" for fault in faults)


def grounds(checked_by: str | None, confirmed_by: Confirmer | None) -> str:
    """What a refutation rests on."""
    return "checked by Lean" if checked_by == "lean" else _COMPUTED[confirmed_by]


def _refutation(result: Result) -> Iterator[str]:
    values = [*(result.counterexample or {}).items(), *(result.inner or {}).items()]
    if point := assigned(values):
        yield f"{'least ' if result.least else ''}counterexample: {point}"
    if result.undefined:
        yield f"undefined: {result.undefined}" + (f"; add the hypothesis {result.guard}" if result.guard else "")
    if sides := [clipped(side, _WIDEST) for side in result.sides or ()]:
        parts = "the argument of {} is" if len(sides) == 1 else "the sides of {} are"
        yield f"{parts.format(result.relation)} {' and '.join(sides)}"
    yield grounds(result.checked_by, result.confirmed_by)

"""What a user is told about one claim."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from lakatos.kernel.identity import claim_id
from lakatos.kernel.plain import plain
from lakatos.knowledge.reading import Reading, caveat
from lakatos.knowledge.records import Verdict
from lakatos.language.sequent import Sequent
from lakatos.language.theory import Claim

_WIDEST = 80


@dataclass(frozen=True, kw_only=True)
class Result:
    """The verdict on a claim. Its fields are those of `--json`, and exact numbers are strings."""

    name: str | None
    claim: str
    """The claim as it was read, with every variable quantified."""
    verdict: Verdict
    counterexample: Mapping[str, str] | None = None
    checked_by: Literal["lean", "computation"] | None = None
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
    stuck: str | None = None
    stopped: str | None = None
    prover: str | None = None
    reading: Reading | None = None
    """If a model wrote the claim from prose: what it wrote. The other evidence is about that."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def result_of(claim: Claim, verdict: Verdict, evidence: Mapping[str, Any], seconds: float = 0.0) -> Result:
    """The evidence may spell the variables otherwise, so a counterexample gets the user's names back."""
    sequent = Sequent.of(claim.formula)
    point = evidence.get("counterexample")
    names = [var.name for var in sequent.variables]
    copied = ("checked_by", "undefined", "guard", "relation", "sides", "inner", "least", "searched", "stuck", "stopped")
    return Result(
        name=claim.name,
        claim=plain(claim.formula),
        verdict=verdict,
        counterexample=None if point is None else dict(zip(names, point.values(), strict=True)),
        vacuous=bool(evidence.get("vacuous")),
        seconds=round(seconds, 3),
        id=claim_id(claim.formula),
        unmet=point is None and bool(evidence.get("unmet")),
        **{key: evidence.get(key) for key in copied},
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


def _refutation(result: Result) -> Iterator[str]:
    values = [*(result.counterexample or {}).items(), *(result.inner or {}).items()]
    if point := ", ".join(f"{name} = {value}" for name, value in values):
        yield f"{'least ' if result.least else ''}counterexample: {point}"
    if result.undefined:
        yield f"undefined: {result.undefined}" + (f"; add the hypothesis {result.guard}" if result.guard else "")
    if sides := [side if len(side) <= _WIDEST else f"{side[:_WIDEST]}..." for side in result.sides or ()]:
        parts = "the argument of {} is" if len(sides) == 1 else "the sides of {} are"
        yield f"{parts.format(result.relation)} {' and '.join(sides)}"
    yield "checked by Lean" if result.checked_by == "lean" else "checked by exact computation"

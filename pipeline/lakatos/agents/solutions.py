"""What a user is told about one problem."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, TypeAlias

from lakatos.knowledge.reading import Reading, caveat
from lakatos.knowledge.records import Verdict
from lakatos.knowledge.results import fault_lines, grounds
from lakatos.outcomes import Confirmer

Audit: TypeAlias = Literal["right", "too wide", "too narrow", "too wide and too narrow", "open"]


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The verdict on a problem or, in an audit, on the answer that was `given`. Its fields are those of `--json`."""

    name: str | None
    problem: str
    verdict: Verdict
    answer: str | None = None
    """The whole solution set, and only if Lean has shown that it is."""
    type: str | None = None
    id: str | None = None
    """Of the theorem that says so."""
    solutions: str | None = None
    """Without an `answer`: values that are proved to be solutions."""
    within: str | None = None
    """Without an `answer`: a set that is proved to hold every solution."""
    given: str | None = None
    audit: Audit | None = None
    fails: Mapping[str, str] | None = None
    """A point of the given answer that is no solution."""
    missed: Mapping[str, str] | None = None
    """A solution outside the given answer, or outside `solutions`."""
    checked_by: Literal["lean", "computation"] | None = None
    confirmed_by: Confirmer | None = None
    """What confirmed a point that Lean has not checked."""
    lemmas: Sequence[str] = ()
    """The ids of the cases, and of the theorem that they cover every solution."""
    stuck: str | None = None
    stopped: str | None = None
    faults: Sequence[str] = ()
    seconds: float = 0.0
    reading: Reading | None = None
    """If a model wrote the problem from prose: what it wrote. The other evidence is about that."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def explain(solution: Solution) -> Iterator[str]:
    """In lines of text."""
    if solution.reading:
        yield caveat(solution.reading)
        solution = replace(solution, verdict=solution.reading.verdict)
    yield from fault_lines(solution.faults)
    if solution.given is not None:
        words = {"right": "right and complete", "open": "neither confirmed nor faulted"}
        yield f"given: {solution.given}, which is {words.get(solution.audit or '', solution.audit)}"
    if solution.fails is not None:
        yield f"it allows {_point(solution.fails)}, which is no solution"
    if solution.missed is not None and solution.given is not None:
        yield f"it misses the solution {_point(solution.missed)}"
    if solution.verdict == "refuted":
        yield grounds(solution.checked_by, solution.confirmed_by)
    if solution.answer is not None:
        gloss = {"true": " (every value is a solution)", "false": " (there is no solution)"}.get(solution.answer, "")
        if solution.audit != "right":
            yield f"answer: {solution.answer}{gloss}"
        yield f"proved complete, and checked by Lean; theorem {solution.id}"
        return
    if solution.solutions is not None:
        yield f"these are solutions{'' if solution.within else '; completeness not proved'}: {solution.solutions}"
    if solution.missed is not None and solution.given is None:
        yield f"there are more, such as {_point(solution.missed)}"
    if solution.within is not None:
        yield f"every solution has: {solution.within}"
    if solution.verdict == "open" and solution.solutions is None and solution.within is None:
        yield "nothing is proved about its solutions"
    if solution.stuck:
        yield f"stuck at: {solution.stuck}"
    if solution.stopped:
        yield f"stopped: {solution.stopped}"


def _point(point: Mapping[str, str]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in point.items())

"""Claims in a test suite. Nothing here needs Lean or writes a file."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from lakatos.agents.hunting import hunt
from lakatos.api.inputs import check_limits
from lakatos.knowledge.results import Result, explain
from lakatos.language.read.parser import read_claim
from lakatos.language.theory import Claim

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


def strategy(claim: str) -> SearchStrategy[dict[str, Any]]:
    """A Hypothesis strategy of values for the claim's variables, by name, that meet its hypotheses."""
    from lakatos.refute.points import strategies

    return strategies.strategy(read_claim(claim))


def assert_no_counterexample(claim: str, *, time: float = 1, seed: int = 0) -> Result:
    """Raises `AssertionError` at a counterexample, or if no point tried met the hypotheses. Passing proves nothing."""
    __tracebackhide__ = True
    check_limits(time=time)
    result, _ = hunt(Claim(read_claim(claim)), time, seed, jobs=1, replay=())
    if result.verdict == "refuted":
        raise AssertionError("\n".join([f"{result.claim} is false", *explain(result)]))
    if result.unmet:
        raise AssertionError(f"no point tried met the hypotheses of {result.claim}")
    return result

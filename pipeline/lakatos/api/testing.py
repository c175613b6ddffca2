"""Claims in a test suite. Nothing here needs Lean or writes a file."""

from __future__ import annotations

from dataclasses import replace
from time import monotonic
from typing import TYPE_CHECKING, Any

from lakatos.api import arguments
from lakatos.api.inputs import check_limits
from lakatos.api.results.claims import Result, definitions_of
from lakatos.efforts import Efforts, Known
from lakatos.kernel.terms import Term
from lakatos.knowledge.results import counts_of, explain, result_of
from lakatos.language.read.parser import read_claim
from lakatos.language.theory import Claim
from lakatos.outcomes import Refuted, Search
from lakatos.settle import search

if TYPE_CHECKING:
    import sympy
    from hypothesis.strategies import SearchStrategy


def strategy(claim: str | sympy.Basic) -> SearchStrategy[dict[str, Any]]:
    """A Hypothesis strategy of values for the claim's variables, by name, that meet its hypotheses."""
    from lakatos.refute.points import strategies

    return strategies.strategy(_formula(claim))


def assert_no_counterexample(claim: str | sympy.Basic, *, time: float = 1, seed: int = 0) -> Result:
    """Raises `AssertionError` at a counterexample, or if no point tried met the hypotheses. Passing proves nothing."""
    __tracebackhide__ = True
    check_limits(time=time)
    formula, started = _formula(claim), monotonic()
    outcome = search(formula, Efforts(seconds=time, seed=seed), Known(), processes=1)
    searches = [counts_of(effort) for effort in outcome.history.efforts if isinstance(effort, Search)]
    result = result_of(Claim(formula), "open", searches[-1] if searches else {})
    result = replace(result, seconds=round(monotonic() - started, 3), faults=tuple(outcome.history.faults))
    if isinstance(outcome, Refuted):
        result = replace(result, verdict="refuted", checked_by="computation", **vars(outcome.witness))
        raise AssertionError("\n".join([f"{result.claim} is false", *explain(result)]))
    if result.unmet:
        raise AssertionError(f"no point tried met the hypotheses of {result.claim}")
    given = claim if arguments.is_tree(claim) else None
    return Result.of(replace(result, stopped=outcome.stopped), definitions_of(formula), given)


def _formula(claim: str | sympy.Basic) -> Term:
    return read_claim(arguments.reference(claim, None))

"""`solve`: a worker proposes an answer, and the claims that make it right go the way of any other claim.

The worker hands back only statements about the unknowns. The claims are made here, from the problem as it was read.
"""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, get_args

from lakatos.agents.run import Run
from lakatos.agents.settling import settle_claims
from lakatos.agents.solutions import Audit, Solution
from lakatos.budget import Budget, StopReason
from lakatos.efforts import for_a_claim
from lakatos.kernel.plain import plain
from lakatos.kernel.terms import FALSE, TRUE, Term, disjunction
from lakatos.knowledge.results import Result, result_of
from lakatos.language.show.outline import packed
from lakatos.language.theory import Claim, Problem
from lakatos.outcomes import Confirmer, Proof
from lakatos.prove.proof.printer import tactics
from lakatos.prove.telling.narration import outline
from lakatos.solve.statements import assembled, complete, exactly, sound

if TYPE_CHECKING:
    from lakatos.solve.answers import Answer

_MOST_CASES = 6
"""More than these are proved as one lemma."""
_PROPOSING, _SOUND, _COMPLETE = 0.5, 0.5, 0.9
"""Shares of the time that is left. Completeness is the hard half, and leaves only enough to join the two."""
_AUDIT_SOUND, _AUDIT_COMPLETE = 0.45, 0.8
"""An audit keeps more back, to find the right answer if the given one is wrong."""
_UNDESCRIBED = "no description of the whole set was found"


def _propose(problem: Problem, seconds: float) -> Answer:
    from lakatos.solve.proposing import propose

    return propose(problem, Budget(seconds).start())


def _proved(cases: Sequence[Term], results: Sequence[Result]) -> list[Term]:
    return [case for case, result in zip(cases, results, strict=True) if result.verdict == "proved"]


class Solver:
    """One problem, with one time limit for all its claims."""

    def __init__(self, run: Run, problem: Problem, seconds: float) -> None:
        self._run, self._problem = run, problem
        self._started, self._seconds = time.monotonic(), seconds
        self._faults: list[str] = []
        unknowns = ", ".join(f"{unknown.name}: {unknown.sort!s}" for unknown in problem.unknowns)
        self._open = Solution(
            name=problem.name, problem=f"solve {unknowns}, {plain(problem.condition)}", verdict="open"
        )

    def solve(self) -> Solution:
        seconds = _PROPOSING * self._left
        done = self._run.pool.run(partial(_propose, self._problem, seconds), seconds)
        with self._run.recorder.transaction():
            self._run.recorder.accounts.charge("solver", done.cpu_seconds)
        if done.value is None:
            return self._timed(replace(self._open, stopped=done.fault or StopReason.TIME))
        return self._timed(self.check(done.value))

    def check(self, answer: Answer) -> Solution:
        """What can be proved of a candidate."""
        cases = [answer.statement] if len(answer.cases) > _MOST_CASES else list(answer.cases)
        if answer.statement in (TRUE, FALSE) and not answer.partial:
            return self._concluded(self._settle_whole(answer.statement), answer.statement, answer)
        claims = [(sound(self._problem, case), _SOUND) for case in cases]
        if not answer.partial:
            claims.append((complete(self._problem, answer.statement), _COMPLETE))
        settled = self._settle_each(claims)
        results = settled[: len(cases)]
        if answer.partial:
            shown = _proved(cases, results)
            return replace(self._open, solutions=plain(disjunction(shown)) if shown else None, stopped=_UNDESCRIBED)
        return self._assemble(cases, results, settled[-1], answer)

    def audit(self, given: Term) -> Solution:
        halves = [(sound(self._problem, given), _AUDIT_SOUND), (complete(self._problem, given), _AUDIT_COMPLETE)]
        wide, narrow = self._settle_each(halves)
        faults = [result for result in (wide, narrow) if result.verdict == "refuted"]
        if not faults:
            solution = self._assemble([given], [wide], narrow, None)
            right = solution.verdict == "proved"
            return self._timed(replace(solution, given=plain(given), audit="right" if right else "open"))
        audit: Audit = "too wide" if wide in faults else "too narrow"
        if len(faults) == 2:
            audit = "too wide and too narrow"
        found = self.solve() if self._left else self._open
        computed = [fault.confirmed_by for fault in faults if fault.checked_by != "lean"]
        return replace(
            found if found.answer is not None else self._timed(self._open),
            verdict="refuted",
            given=plain(given),
            audit=audit,
            fails=self._point(wide),
            missed=self._point(narrow),
            checked_by="computation" if computed else "lean",
            confirmed_by=max(computed, key=get_args(Confirmer).index, default=None),
        )

    def _assemble(
        self, cases: Sequence[Term], results: Sequence[Result], covering: Result, answer: Answer | None
    ) -> Solution:
        statement, lemmas = disjunction(cases), [*results, covering]
        if unproved := next((lemma for lemma in lemmas if lemma.verdict != "proved"), None):
            shown = _proved(cases, results)
            return replace(
                self._open,
                solutions=None if disjunction(shown) == FALSE else plain(disjunction(shown)),
                within=plain(statement) if covering.verdict == "proved" and statement != TRUE else None,
                missed=self._point(covering),
                lemmas=[lemma.id for lemma in lemmas if lemma.verdict == "proved"],
                stuck=unproved.stuck or (unproved.claim if unproved.verdict == "open" else None),
                stopped=unproved.stopped if unproved.verdict == "open" else _UNDESCRIBED,
            )
        claim, steps = exactly(self._problem, statement), assembled(self._problem, cases)
        proof = Proof(claim, tactics(steps), "assembly", outline=packed(outline(steps, claim)))
        whole = self._settle_whole(statement, proof)
        if whole.verdict != "proved":
            return self._concluded(self._settle_whole(statement), statement, answer)
        return replace(self._concluded(whole, statement, answer), lemmas=[lemma.id for lemma in lemmas])

    def _concluded(self, whole: Result, statement: Term, answer: Answer | None) -> Solution:
        """The one place that gives an `answer`: `whole` is the verdict on `exactly` that statement."""
        if whole.verdict == "proved":
            kind = answer.kind if answer else None
            return replace(
                self._open, verdict="proved", answer=plain(statement), type=kind, id=whole.id, checked_by="lean"
            )
        if whole.verdict == "refuted":
            missed = self._point(whole) if statement == FALSE else None
            return replace(self._open, missed=missed, stopped=_UNDESCRIBED)
        return replace(self._open, stuck=whole.stuck or whole.claim, stopped=whole.stopped or StopReason.EXHAUSTED)

    def _settle_each(self, claims: Sequence[tuple[Term, float]]) -> list[Result]:
        """Each comes with its share of the time. As many go side by side as there are workers."""
        results: list[Result] = []
        for start in range(0, len(claims), self._run.pool.size):
            batch = claims[start : start + self._run.pool.size]
            results += self._settle([Claim(claim) for claim, _ in batch], max(share for _, share in batch))
        return results

    def _settle(self, claims: Sequence[Claim], share: float, proof: Proof | None = None) -> list[Result]:
        """Within a share of the time that is left. Once none is, nothing more begins."""
        if not self._left:
            return [result_of(claim, "open", {"stopped": StopReason.TIME}) for claim in claims]
        efforts = for_a_claim(self._run.efforts, self._left * share)
        results = list(settle_claims(self._run, claims, efforts, proof=proof))
        self._faults += [fault for result in results for fault in result.faults]
        return results

    def _settle_whole(self, answer: Term, proof: Proof | None = None) -> Result:
        return self._settle([Claim(exactly(self._problem, answer), self._problem.name)], 1, proof)[0]

    def _point(self, result: Result) -> dict[str, str] | None:
        if result.counterexample is None:
            return None
        return dict(zip((u.name for u in self._problem.unknowns), result.counterexample.values(), strict=False))

    @property
    def _left(self) -> float:
        return max(0.0, self._started + self._seconds - time.monotonic())

    def _timed(self, solution: Solution) -> Solution:
        seconds = round(time.monotonic() - self._started, 3)
        return replace(solution, seconds=seconds, faults=tuple(dict.fromkeys(self._faults)))

"""What a search for counterexamples found, and what it covered."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from lakatos.budget import StopReason
from lakatos.evaluate.spelling import abridged, spell
from lakatos.evaluate.values import Datum
from lakatos.kernel.terms import Var
from lakatos.language.read.limits import MEMBERS
from lakatos.outcomes import Confirmer, Search, Witness
from lakatos.phrases import assigned

_MOST_DIGITS = 2000
"""The sides of a comparison are cut short beyond this. A point never is."""


@dataclass(frozen=True)
class Counterexample:
    """A point that meets the hypotheses and at which the conclusion is false or undefined, by exact evaluation."""

    point: dict[Var, Any]
    """A `Datum` for each of `Sequent.of(claim).variables`, in their order."""
    method: str
    confirmed_by: Confirmer
    undefined: str | None = None
    """Why the conclusion has no value, if it has none."""
    guard: str | None = None
    """A hypothesis that would rule that cause out."""
    sides: tuple[Datum, ...] = ()
    """The values of the arguments of the relation that fails; empty if they are too costly to write out."""
    relation: str | None = None
    """The part of the conclusion that those are the sides of."""
    least: bool = False
    """The claim has one integer variable, and holds at every value nearer to 0."""
    inner: dict[Var, Datum] = field(default_factory=dict)
    """Witnesses for inner quantifiers that the evaluator cannot decide without them."""

    def __str__(self) -> str:
        values = assigned((var.name, abridged(value, 200)) for var, value in (self.point | self.inner).items())
        text = ("undefined" if self.undefined else "false") + (f" at {values}" if values else "")
        if self.least:
            text += ", the least counterexample"
        if self.undefined:
            return f"{text}: {self.undefined}" + (f"; add the hypothesis {self.guard}" if self.guard else "")
        if not self.sides:
            return text
        parts = "the argument of {} is" if len(self.sides) == 1 else "the sides of {} are"
        return f"{text}: {parts.format(self.relation)} {' and '.join(map(abridged, self.sides))}"

    def narrowed(self, variables: Sequence[Var]) -> Counterexample:
        """Of an `opened` claim, as one of the claim itself: values beyond its own variables become `inner`."""
        pairs = list(self.point.items())
        point = {var: value for var, (_, value) in zip(variables, pairs, strict=False)}
        return replace(self, point=point, inner=dict(pairs[len(variables) :]))

    def spelt(self) -> Witness:
        return Witness(
            counterexample={var.name: _readable(value) for var, value in self.point.items()},
            undefined=self.undefined,
            guard=self.guard,
            relation=self.relation,
            sides=[abridged(side, _MOST_DIGITS) for side in self.sides],
            inner={var.name: _readable(value) for var, value in self.inner.items()},
            least=self.least,
            confirmed_by=self.confirmed_by,
        )


@dataclass(frozen=True)
class Report:
    """Without a counterexample it says only where there is none."""

    counterexample: Counterexample | None
    coverage: str
    tried: int
    met: int
    """How many of the points that were tried met the hypotheses."""
    skipped: int
    """How many were too costly to evaluate, or rested on a quantifier that could not be decided."""
    exhaustive: bool
    """No counterexample exists: every point that could be one was evaluated."""
    stopped: StopReason
    """`EXHAUSTED` also when a counterexample ended the search."""
    seed: int
    work: int = 0
    unmet: bool = False
    """The claim has hypotheses, and every point that could be judged failed them."""
    faults: tuple[str, ...] = ()
    """Points at which a fast path and exact evaluation disagreed."""

    def summary(self, witness: Witness | None, *, glance: bool = False, cpu_seconds: float = 0.0) -> Search:
        return Search(
            witness=witness,
            coverage=self.coverage,
            tried=self.tried,
            met=self.met,
            skipped=self.skipped,
            exhaustive=self.exhaustive,
            unmet=self.unmet,
            stopped=self.stopped,
            seed=self.seed,
            work=self.work,
            glance=glance,
            cpu_seconds=cpu_seconds,
        )


def _readable(value: Datum) -> str:
    """A list that is too long to be written out in a claim is spelt in pieces."""
    if not isinstance(value, tuple) or len(value) <= MEMBERS:
        return spell(value)
    step = MEMBERS // 2
    return " ++ ".join(spell(value[start : start + step]) for start in range(0, len(value), step))

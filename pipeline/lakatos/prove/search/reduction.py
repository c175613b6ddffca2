"""A step of the search: closed goals from which another follows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lakatos.kernel.terms import Term, Var, conjunction
from lakatos.kernel.translator import lean, variable
from lakatos.language.sequent import Sequent
from lakatos.prove.script import binder_names, block, bullet, by, intro


@dataclass(frozen=True)
class Reduction:
    """`opening` leaves exactly the subgoals, in an empty context. `cost` orders the search: a plain step costs 1."""

    subgoals: tuple[Term, ...]
    opening: str
    cost: float

    def proof(self, proofs: Sequence[str]) -> str:
        return block(self.opening, *(map(bullet, proofs) if len(proofs) > 1 else proofs))


def reduction(sequent: Sequent, subgoals: Sequence[Term], glue: str, cost: float) -> Reduction:
    """`glue` proves the conclusion after `script.intro(sequent)`, citing subgoal `i` as `subgoal(i, len(subgoals))`."""
    split = f"refine ⟨{', '.join('?_' for _ in subgoals)}⟩" if len(subgoals) > 1 else ""
    opening = f"suffices hg : {lean(conjunction(subgoals))} {by(block(intro(sequent), glue))}"
    return Reduction(tuple(subgoals), block(opening, split), cost)


def subgoal(index: int, count: int) -> str:
    return "hg" + ".2" * index + (".1" if index < count - 1 else "")


def names(sequent: Sequent) -> Mapping[Term, str]:
    """What `script.intro(sequent)` calls each binder."""
    return dict(zip(sequent.binders, binder_names(sequent), strict=True))


def cite(name: str, sequent: Sequent, binders: Sequence[Term]) -> str:
    """A subgoal applied to some of the sequent's binders."""
    called = names(sequent)
    return " ".join([name, *(variable(binder) if isinstance(binder, Var) else called[binder] for binder in binders)])

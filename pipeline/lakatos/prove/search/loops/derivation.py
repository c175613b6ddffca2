"""A list of steps that knows which ones a proof needs."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from lakatos.kernel.terms import Term
from lakatos.kernel.translator import lean
from lakatos.prove.script import by
from lakatos.prove.search.loops.plan import StuckError

_MOST_STEPS = 600


@dataclass(frozen=True)
class Tactics:
    """Tactics to run in turn, and the names of the hypotheses that they cite."""

    steps: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()

    def __add__(self, rest: Tactics | str) -> Tactics:
        rest = Tactics((rest,)) if isinstance(rest, str) else rest
        return Tactics(self.steps + rest.steps, self.uses + rest.uses)

    def __str__(self) -> str:
        return "; ".join(self.steps)


def note(name: str, fact: Term, proof: str) -> str:
    """A `have` that `omega` and `grind` do not read. It is cited as `name.1`."""
    return f"note {name} : {lean(fact)} := {by(proof)}"


class Derivation:
    def __init__(self) -> None:
        self._steps: dict[str, tuple[Term, Tactics]] = {}

    @property
    def names(self) -> set[str]:
        return set(self._steps)

    def add(self, fact: Term, proof: Tactics) -> str:
        if len(self._steps) == _MOST_STEPS:
            raise StuckError
        name = f"he{len(self._steps) + 1}"
        self._steps[name] = fact, proof
        return name

    def needed(self, proofs: Iterable[Tactics]) -> set[str]:
        """The names that these proofs rest on, those of hypotheses from outside among them."""
        names = {name for proof in proofs for name in proof.uses}
        for name, (_, proof) in reversed(self._steps.items()):
            if name in names:
                names.update(proof.uses)
        return names

    def lines(self, names: set[str]) -> list[str]:
        return [note(name, fact, str(proof)) for name, (fact, proof) in self._steps.items() if name in names]

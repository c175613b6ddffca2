"""The commands as methods."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from lakatos.agents.results import Result
from lakatos.agents.staffing import Staffing
from lakatos.api import commands
from lakatos.api.inputs import Source, claims_in

if TYPE_CHECKING:
    from collections.abc import Iterable
    from fractions import Fraction

    from lakatos.agents.discovery import Discovery
    from lakatos.api.guessing import Guesses
    from lakatos.knowledge.audit import Verification


class Workspace:
    """A folder of claims and theorems, made when something is first stored in it. It holds nothing open.

    Each method does what the command of its name does. A `str` is text in the claim language, and a `Path` is a file.
    Bad input raises `InputError`, and a faulty environment `SetupError`.
    """

    def __init__(self, path: str | os.PathLike[str] = "lakatos-workspace") -> None:
        self.path = Path(path)

    def __repr__(self) -> str:
        return f"Workspace({str(self.path)!r})"

    def prove(
        self, claims: Source, *, time: float = 10, jobs: int | None = None, seed: int = 0, prover: str | None = None
    ) -> list[Result]:
        """Settle each claim, in `time` seconds a claim."""
        return list(commands.prove(self.path, claims_in(claims), Staffing(jobs), time=time, seed=seed, prover=prover))

    def refute(self, claims: Source, *, time: float = 10, jobs: int | None = None, seed: int = 0) -> list[Result]:
        """Search for counterexamples, with no Lean. A claim that survives is `open`."""
        return list(commands.refute(self.path, claims_in(claims), Staffing(jobs), time=time, seed=seed))

    def discover(
        self,
        *theories: Source,
        time: float | None = None,
        rounds: int | None = None,
        seed: int = 0,
        jobs: int | None = None,
    ) -> Discovery:
        """Explore the theories, or else those that ship: for 60 seconds, unless `time` or `rounds` is given."""
        from lakatos.agents.discovery import Course

        return commands.discover(self.path, theories, Course(time, rounds, seed), Staffing(jobs))

    def guess(
        self,
        terms: Source | Iterable[int | Fraction],
        *,
        offset: int | None = None,
        column: str | None = None,
        time: float = 10,
    ) -> list[Guesses]:
        """Formulas for a list of terms, or for each sequence that a text defines. Only the latter can be proved."""
        from lakatos.api.guessing import guess_sequences, source_of

        return list(guess_sequences(self.path, source_of(terms), Staffing(), offset=offset, column=column, time=time))

    def verify(self, *, jobs: int | None = None) -> Verification:
        """Check every stored theorem again, from source."""
        return commands.verify(self.path, Staffing(jobs))

"""The commands as methods."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from lakatos.api import commands
from lakatos.api.inputs import Source, claims_in
from lakatos.api.running import Options
from lakatos.errors import InputError
from lakatos.knowledge.results import Result
from lakatos.knowledge.standing import screened

if TYPE_CHECKING:
    import builtins
    from collections.abc import Iterable, Sequence
    from fractions import Fraction

    from lakatos.agents.discovery import Discovery
    from lakatos.agents.solutions import Solution
    from lakatos.api.guessing import Guesses
    from lakatos.api.values import Values
    from lakatos.knowledge.audit import Verification
    from lakatos.knowledge.dossier import Dossier
    from lakatos.knowledge.explanation import Explanation
    from lakatos.knowledge.listing import Listed
    from lakatos.outside.models.settings import Model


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
        self,
        claims: Source | None = None,
        *more: Source,
        open: bool = False,
        using: Sequence[str] = (),
        time: float = 10,
        jobs: int | None = None,
        seed: int = 0,
        prover: str | None = None,
        proof: Source | None = None,
        model: Model | None = None,
        prose: bool = False,
    ) -> list[Result]:
        """Settle each claim, in `time` seconds a claim. A `proof` is Lean tactics; with `prose`, the `model` reads.

        Ids or names, or `open`, try stored claims again. `using` names the theorems that the provers are to cite.
        An OEIS entry, with any definitions after it, gives an `EntryResult` for each conjectured formula.
        """
        from lakatos.api.entries import entry_in, prove_entry
        from lakatos.api.recalling import asked_for

        given, reading = [] if claims is None else [claims, *more], None
        if prose and claims is not None:
            from lakatos.api.prose import read

            reading, model = read(self.path, claims, model, seed=seed)
            given = [reading.text]
        options = Options(jobs=jobs, seed=seed, prover=prover, model=model)
        using = [using] if isinstance(using, str) else using
        if work := entry_in(given, self.path, alone=not open and proof is None):
            return list(prove_entry(self.path, work, options, time=time, using=using))
        stated, again = asked_for(self.path, given, open=open)
        return list(
            commands.prove(
                self.path, stated, options, time=time, proof=proof, using=using, reading=reading, again=again
            )
        )

    def refute(self, claims: Source, *, time: float = 10, jobs: int | None = None, seed: int = 0) -> list[Result]:
        """Search for counterexamples, with no Lean. A claim that survives is `open`."""
        stated = claims_in(claims, self.path)
        return list(commands.refute(self.path, stated, Options(jobs=jobs, seed=seed), time=time))

    def discover(
        self,
        *theories: Source,
        time: float | None = None,
        rounds: int | None = None,
        seed: int = 0,
        jobs: int | None = None,
        model: Model | None = None,
    ) -> Discovery:
        """Explore the theories, or else those that ship: for 60 seconds, unless `time` or `rounds` is given."""
        options = Options(jobs=jobs, seed=seed, model=model)
        return commands.discover(self.path, theories, options, time=time, rounds=rounds)

    def values(
        self, source: Source, *, count: int | None = None, offset: int | None = None, time: float = 10
    ) -> list[Values]:
        """The first values of each definition, in `time` seconds each, or the value of an expression. With no Lean."""
        from lakatos.api.values import values

        return list(values(self.path, source, count=count, offset=offset, time=time))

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

        return list(guess_sequences(self.path, source_of(terms), Options(), offset=offset, column=column, time=time))

    def solve(
        self,
        problems: Source,
        *,
        time: float = 30,
        answer: str | None = None,
        answers: Source | None = None,
        model: Model | None = None,
        prose: bool = False,
    ) -> list[Solution]:
        """Find each solution set and prove it complete; or audit an `answer` to one problem, or a key of `answers`."""
        from lakatos.api.prose import read
        from lakatos.api.solving import solve

        if model and not prose:
            raise InputError("in `solve` a model only reads: add `prose=True`")
        source = read(self.path, problems, model, problem=True)[0] if prose else problems
        return list(solve(self.path, source, time=time, answer=answer, answers=answers))

    def verify(self, *, jobs: int | None = None) -> Verification:
        """Check every stored theorem again, from source."""
        return commands.verify(self.path, Options(jobs=jobs))

    def export(self, format: str, out: str | os.PathLike[str], *, only: str | None = None) -> None:
        """Write the theorems for another tool: all of them, or the one that `only` finds with its ancestors."""
        from lakatos.api.exporting import export

        export(self.path, format, Path(out), only)

    def show(self, reference: str) -> Dossier:
        """The claim that has this id, id prefix, name or Lean name, or that is this formula up to renaming."""
        from lakatos.knowledge.dossier import dossier
        from lakatos.knowledge.lookup import resolve

        with screened(self.path) as store:
            return dossier(store, resolve(store, reference).id)

    def explain(self, reference: str) -> Explanation:
        """A theorem's proof in words; a false claim's counterexample; or what was tried on an open one."""
        from lakatos.api.explaining import explain

        return explain(self.path, reference)

    def forget(self, reference: str) -> Listed:
        """Remove a claim, unless a proof cites it. Returns it as it was."""
        from lakatos.api.recalling import forget

        return forget(self.path, reference)

    # Last in the class, since from here on `list` would mean this method.
    def list(
        self, *, verdict: str | None = None, concept: str | None = None, text: str | None = None
    ) -> builtins.list[Listed]:
        """The theorems, then the open and the refuted claims, each best first."""
        from lakatos.knowledge.listing import VERDICTS, Filter, listed

        with screened(self.path) as store, store.database.transaction(write=False):
            verdicts = VERDICTS if verdict is None else [verdict]
            return [claim for each in verdicts for claim in listed(store, Filter(each, concept, text))]

"""The commands as methods."""

from __future__ import annotations

import os
import weakref
from pathlib import Path
from typing import TYPE_CHECKING, Self

from lakatos.api import arguments, commands
from lakatos.api.entries import entry_in, prove_entry
from lakatos.api.inputs import Source, claims_in
from lakatos.api.notebook.cards import Shelf
from lakatos.api.notebook.progress import gathered, progress
from lakatos.api.results.claims import Dossier, Explanation, Listed, Result, definitions_in, entry_results, results_of
from lakatos.api.running import Options
from lakatos.api.standby import Standby
from lakatos.errors import InputError
from lakatos.knowledge.lookup import resolve
from lakatos.knowledge.standing import screened

if TYPE_CHECKING:
    from collections.abc import Iterable
    from fractions import Fraction

    import networkx as nx
    import sympy

    from lakatos.api.arguments import Given, Reference, Stored
    from lakatos.api.results.discoveries import Discovery
    from lakatos.api.results.sequences import Guesses, Values
    from lakatos.api.results.solutions import Solution
    from lakatos.knowledge.audit import Verification
    from lakatos.outside.models.settings import Model


class Workspace:
    """A folder of claims and theorems, made when something is first stored in it.

    Each method does what the command of its name does. A `str` is text in the claim language, and a `Path` is a file.
    A SymPy object may stand for either, and so may a list. Bad input raises `InputError`, and a faulty environment
    `SetupError`.

    Lean and the workers stay ready between calls: until `close`, the end of a `with`, or the end of this object.
    """

    def __init__(self, path: str | os.PathLike[str] = "lakatos-workspace") -> None:
        self.path = Path(path)
        self._standby = Standby()
        weakref.finalize(self, self._standby.close)  # it runs at exit too

    def __repr__(self) -> str:
        return f"Workspace({str(self.path)!r})"

    def __reduce__(self) -> tuple[type[Self], tuple[Path]]:
        return type(self), (self.path,)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End the processes that were kept ready. A later call starts others."""
        self._standby.close()

    def prove(
        self,
        claims: Given | Stored | None = None,
        *more: Given | Stored,
        open: bool = False,
        using: Reference | Iterable[Reference] = (),
        time: float = 10,
        jobs: int | None = None,
        seed: int = 0,
        prover: str | None = None,
        proof: Source | None = None,
        model: Model | None = None,
        prose: bool = False,
    ) -> Shelf[Result]:
        """Settle each claim, in `time` seconds a claim. A `proof` is Lean tactics; with `prose`, the `model` reads.

        Ids or names, or `open`, try stored claims again. `using` names the theorems that the provers are to cite.
        An OEIS entry, with any definitions after it, gives an `EntryResult` for each conjectured formula.
        """
        from lakatos.api.prose import read
        from lakatos.api.recalling import asked_for

        reading = None
        if prose and claims is not None:
            reading, model = read(self.path, arguments.prose(claims), model, seed=seed)
            claims, more = reading.text, ()
        given = arguments.ToProve([]) if claims is None else arguments.to_prove(claims, more, self.path)
        options = Options(jobs=jobs, seed=seed, prover=prover, model=model, standby=self._standby)
        cited = arguments.references(using, self.path)
        if work := entry_in(given.sources, self.path, alone=not open and proof is None):
            settled = prove_entry(self.path, work, options, time=time, using=cited)
            return entry_results(self.path, gathered("proving", settled))
        stated, again = asked_for(self.path, given.sources, open=open)
        results = commands.prove(
            self.path, stated, options, time=time, proof=proof, using=cited, reading=reading, again=again
        )
        return results_of(stated, gathered("proving", results, len(stated)), given.trees)

    def refute(self, claims: Given, *, time: float = 10, jobs: int | None = None, seed: int = 0) -> Shelf[Result]:
        """Search for counterexamples, with no Lean. A claim that survives is `open`."""
        source, trees = arguments.claims(claims, self.path)
        stated = claims_in(source, self.path)
        results = commands.refute(self.path, stated, Options(jobs=jobs, seed=seed, standby=self._standby), time=time)
        return results_of(stated, gathered("searching", results, len(stated)), trees)

    def discover(
        self,
        *theories: Given,
        time: float | None = None,
        rounds: int | None = None,
        seed: int = 0,
        jobs: int | None = None,
        model: Model | None = None,
    ) -> Discovery:
        """Explore the theories, or else those that ship: for 60 seconds, unless `time` or `rounds` is given."""
        from lakatos.api.results.discoveries import Discovery
        from lakatos.api.tally import FateCounts

        sources, tally = [source for each in theories for source in arguments.theories(each, self.path)], FateCounts()
        with progress("discovering") as show:
            options = Options(
                jobs=jobs,
                seed=seed,
                model=model,
                standby=self._standby,
                listener=lambda trace: show(tally.after(trace)),
            )
            found = commands.discover(self.path, sources, options, time=time, rounds=rounds)
        return Discovery.of(found, definitions_in(self.path, [theorem.id for theorem in found.theorems]))

    def values(
        self, source: Given, *, count: int | None = None, offset: int | None = None, time: float = 10
    ) -> Shelf[Values]:
        """The first values of each definition, in `time` seconds each, or the value of an expression. With no Lean."""
        from lakatos.api.results.sequences import Values
        from lakatos.api.values import values

        found = values(self.path, arguments.sequences(source, self.path), count=count, offset=offset, time=time)
        return Shelf(Values(**vars(each)) for each in gathered("computing", found))

    def guess(
        self,
        terms: Given | Iterable[int | Fraction],
        *,
        offset: int | None = None,
        column: str | None = None,
        time: float = 10,
    ) -> Shelf[Guesses]:
        """Formulas for a list of terms, or for each sequence that is defined. Only the latter can be proved."""
        from lakatos.api.guessing import guess_sequences, source_of
        from lakatos.api.results.sequences import Guesses

        source, options = source_of(arguments.terms(terms, self.path)), Options(standby=self._standby)
        found = guess_sequences(self.path, source, options, offset=offset, column=column, time=time)
        return Shelf(Guesses.of(each, self.path) for each in gathered("guessing", found))

    def solve(
        self,
        problems: Given,
        *unknowns: sympy.Symbol,
        time: float = 30,
        jobs: int = 1,
        answer: str | sympy.Basic | None = None,
        answers: Source | None = None,
        model: Model | None = None,
        prose: bool = False,
    ) -> Shelf[Solution]:
        """Find each solution set and prove it complete; or audit an `answer` to one problem, or a key of `answers`.

        A list of SymPy relations is one system. All its symbols are solved for, the `unknowns` in terms of the others.
        """
        from lakatos.api.prose import read
        from lakatos.api.results.solutions import Solution
        from lakatos.api.solving import solve

        if model and not prose:
            raise InputError("in `solve` a model only reads: add `prose=True`")
        reading = read(self.path, arguments.prose(problems), model, problem=True)[0] if prose else None
        source, symbols = arguments.problems(reading.text if reading else problems, unknowns, self.path)
        audited = None if answer is None else arguments.answer(answer, source, symbols, self.path)
        found = solve(
            self.path, reading or source, time=time, jobs=jobs, answer=audited, answers=answers, standby=self._standby
        )
        return Shelf(Solution.of(each, self.path, symbols) for each in gathered("solving", found))

    def verify(self, *, jobs: int | None = None) -> Verification:
        """Check every stored theorem again, from source."""
        with progress("verifying") as show:
            return commands.verify(self.path, Options(jobs=jobs), show)

    def export(self, format: str, out: str | os.PathLike[str], *, only: Reference | None = None) -> None:
        """Write the theorems for another tool: all of them, or the one that `only` finds with its ancestors."""
        from lakatos.api.exporting import export

        reference = None if only is None else arguments.reference(only, self.path)
        with progress("exporting") as show:
            export(self.path, format, Path(out), reference, progress=show)

    def graph(self, only: Reference | None = None) -> nx.DiGraph[str]:
        """The theorems by id, each with an edge to those that its proof uses: all, or `only` one and its ancestors."""
        from lakatos.knowledge.exports.data import digraph
        from lakatos.knowledge.exports.publication import publish

        with screened(self.path) as store:
            identity = None if only is None else resolve(store, arguments.reference(only, self.path)).id
            return digraph(publish(store, identity))

    def show(self, reference: Reference) -> Dossier:
        """The claim of this result, id, id prefix, name or Lean name, or that is this formula up to renaming."""
        with screened(self.path) as store:
            return Dossier.of(store, resolve(store, arguments.reference(reference, self.path)).id)

    def explain(self, reference: Reference) -> Explanation:
        """A theorem's proof in words; a false claim's counterexample; or what was tried on an open one."""
        from lakatos.api.explaining import explain

        with progress("explaining"):
            return Explanation.of(explain(self.path, arguments.reference(reference, self.path)), self.path)

    def forget(self, reference: Reference) -> Listed:
        """Remove a claim, unless a proof cites it. Returns it as it was."""
        from lakatos.api.recalling import forget

        forgotten = forget(self.path, arguments.reference(reference, self.path))
        self.close()  # Lean remembers what its proof cited, and would take a new proof the other way for a circle
        return Listed(**vars(forgotten))

    def list(self, *, verdict: str | None = None, concept: str | None = None, text: str | None = None) -> Shelf[Listed]:
        """The theorems, then the open and the refuted claims, each best first."""
        from lakatos.knowledge.listing import VERDICTS, Filter, listed

        with screened(self.path) as store, store.database.transaction(write=False):
            verdicts = VERDICTS if verdict is None else [verdict]
            found = [claim for each in verdicts for claim in listed(store, Filter(each, concept, text))]
        return Shelf(Listed(**vars(claim)) for claim in found)

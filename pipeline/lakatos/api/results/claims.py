"""The results that are about one claim."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from lakatos.api import entries
from lakatos.api.notebook import cards
from lakatos.errors import InputError
from lakatos.kernel.plain import source
from lakatos.kernel.terms import Term
from lakatos.knowledge import dossier, explanation, listing, results, typesetting
from lakatos.knowledge.store import Store
from lakatos.language.read.sources import read_source
from lakatos.language.show.latex import latex
from lakatos.language.theory import Claim

if TYPE_CHECKING:
    import sympy

_MOST_NEIGHBOURS = 12


def term_of(claim: str, definitions: str) -> Term | None:
    """`None` for a text that an earlier version stored, and this one refuses."""
    try:
        return read_source(f"{definitions}\n{claim}".strip())
    except InputError:
        return None


class _Claimed:
    claim: str
    definitions: str
    _given: sympy.Basic | None = None

    @property
    def sympy(self) -> sympy.Basic | None:
        """The claim: the very object, if it was SymPy's. `None` if it has lists, data, inner quantifiers or series."""
        from lakatos.api.symbolic import writing

        if self._given is not None:
            return self._given
        return None if self._term is None else writing.claim(self._term)

    @property
    def latex(self) -> str | None:
        """The claim as it was read, for math mode."""
        return None if self._term is None else latex(self._term)

    @property
    def _term(self) -> Term | None:
        return term_of(self.claim, self.definitions)

    def _statement(self) -> str:
        return cards.statement(self._term, self.claim, self.definitions)


class Result(results.Result, _Claimed):
    """The verdict on a claim. Its fields are those of `--json`, and exact numbers are strings."""

    definitions = ""

    @classmethod
    def of(cls, record: results.Result, definitions: str, given: sympy.Basic | None = None) -> Self:
        result = cls(**vars(record))
        result.definitions, result._given = definitions, given
        return result

    def _repr_html_(self) -> str:
        return cards.card(self.verdict, self.name, self._statement(), cards.notes(results.explain(self)))

    def _repr_latex_(self) -> str | None:
        return cards.latex_line(self.verdict, self.latex, vacuous=self.vacuous)


class EntryResult(entries.EntryResult, Result):
    """The verdict on one conjectured formula of an OEIS entry."""

    def _repr_html_(self) -> str:
        lines = [line for line in (self.formula, self.note) if line]
        if self.read:
            lines += results.explain(self)
        parts = [self._statement(), cards.notes(lines)]
        if isinstance(self.correction, Result):
            parts += [cards.notes(["corrected:"]), self.correction._repr_html_()]
        return cards.card(self.verdict, self.definition.entry, *parts)


def results_of(
    claims: Sequence[Claim], records: Sequence[results.Result], trees: Mapping[str, sympy.Basic]
) -> cards.Shelf[Result]:
    """`trees` are the claims that were SymPy's, by their spelling."""
    pairs = zip(claims, records, strict=True)
    return cards.Shelf(Result.of(each, definitions_of(claim.formula), trees.get(each.claim)) for claim, each in pairs)


def entry_results(folder: Path, records: Sequence[entries.EntryResult]) -> cards.Shelf[Result]:
    corrections = [each.correction for each in records if each.correction is not None]
    definitions = definitions_in(folder, [each.id for each in (*records, *corrections) if each.id])
    shelf = cards.Shelf[Result]()
    for record in records:
        correction = record.correction and Result.of(record.correction, definitions[record.correction.id])
        shelf.append(EntryResult.of(replace(record, correction=correction), definitions.get(record.id, "")))
    return shelf


class Listed(listing.Listed, _Claimed):
    """A stored claim. Its fields are those of `list --json`."""

    def _repr_html_(self) -> str:
        return cards.card(self.verdict, self._heading, self._statement())

    def _repr_latex_(self) -> str | None:
        return cards.latex_line(self.verdict, self.latex, vacuous=self.vacuous)

    @property
    def _heading(self) -> str:
        return self.marked(self.name or self.id)


class Dossier(dossier.Dossier, Listed):
    """A stored claim in full. Its fields are those of `show --json`. A notebook shows it among its neighbours."""

    _neighbours: Mapping[str, Listed]

    @classmethod
    def of(cls, store: Store, identity: str) -> Self:
        found = cls(**vars(dossier.dossier(store, identity)))
        nearest = [*found.depends_on[:_MOST_NEIGHBOURS], *found.used_by[:_MOST_NEIGHBOURS]]
        found._neighbours = {key: Listed(**vars(each)) for key, each in listing.described(store, nearest).items()}
        return found

    def _repr_html_(self) -> str:
        sides = self._side("Its proof uses", self.depends_on), self._side("It is used by", self.used_by)
        return cards.card(self.verdict, self._heading, self._statement(), cards.notes(self.evidence), *sides)

    def _side(self, heading: str, identities: Sequence[str]) -> str:
        shown = [self._neighbours[each]._repr_html_() for each in identities if each in self._neighbours]
        return cards.section(heading, shown, len(identities)) if identities else ""


class Explanation(explanation.Explanation, _Claimed):
    """Why a claim has its verdict. Its fields are those of `explain --json`."""

    _about: Listed
    _lines: Sequence[typesetting.SetLine]

    @classmethod
    def of(cls, record: explanation.Explanation, folder: Path) -> Self:
        told = cls(**vars(record))
        with Store(folder) as store:
            told._about = Listed(**vars(listing.described(store, [record.id])[record.id]))
            style = cards.style(lambda identity: _citation(store, identity))
            told._lines = typesetting.typeset(store, store.claim(record.id), style)
        told.claim, told.definitions = told._about.claim, told._about.definitions
        return told

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return cards.card(self._about.verdict, self._about._heading, self._statement(), cards.account(self._lines))


def _citation(store: Store, identity: str) -> str:
    cited = store.find(identity)
    return cards.citation(cited.name or identity[:6], store.readable(identity)) if cited else "an earlier theorem"


def definitions_of(claim: Term) -> str:
    return source(claim).rpartition("\n")[0]


def definitions_in(folder: Path, identities: Sequence[str]) -> dict[str, str]:
    """Those of each stored claim. With none to look for, there need be no workspace."""
    if not identities:
        return {}
    with Store(folder) as store:
        return {identity: about.definitions for identity, about in listing.described(store, identities).items()}

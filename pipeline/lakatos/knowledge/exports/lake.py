"""A Lake project, which builds with nothing but Lean."""

from __future__ import annotations

from pathlib import Path

from lakatos.knowledge.exports.publication import Publication
from lakatos.lean.project import Entry, write_project


def write_lake(publication: Publication, out: Path, library: Path | None = None) -> None:
    """The project holds a copy of our Lean library, unless `library` names a `lean_project/` for it to refer to."""
    names = {theorem.about.id: theorem.proof.lean_name for theorem in publication.theorems}
    entries = [
        Entry(each.formula, False, names[each.about.id], each.proof.statement, each.proof.proof, uses)
        for each in publication.theorems
        for uses in [[names[used] for used in each.uses]]
    ]
    write_project(entries, out, library=library)

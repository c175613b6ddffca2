"""A Lake project, which builds with nothing but Lean."""

from __future__ import annotations

from pathlib import Path

from lakatos.knowledge.exports.publication import Publication
from lakatos.lean.project import write_project


def write_lake(publication: Publication, out: Path, library: Path | None = None) -> None:
    """The project holds a copy of our Lean library, unless `library` names a `lean_project/` for it to refer to."""
    write_project(publication.entries, out, library=library)

"""`export`, and the table of its formats. A writer is loaded only when its format is chosen."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from lakatos.errors import InputError, SetupError

if TYPE_CHECKING:
    from lakatos.knowledge.store import Store


@dataclass(frozen=True)
class ExportRequest:
    store: Store
    format: str
    out: Path | None
    only: str | None
    """The id of the one theorem that is wanted, with its ancestors."""
    library: Path | None
    progress: Callable[[str], None]

    @property
    def folder(self) -> Path:
        if self.out is None:
            raise InputError("this format is a folder; say where with --out")
        return self.out


@dataclass(frozen=True)
class Exported:
    theorems: int
    text: str | None = None
    """The export itself, if it is one file and no place was given for it."""


def _data(request: ExportRequest) -> Exported:
    from lakatos.knowledge.exports import data
    from lakatos.knowledge.exports.publication import publish

    write = {"json": data.as_json, "dot": data.as_dot, "graphml": data.as_graphml}[request.format]
    publication = publish(request.store, request.only)
    return _one_file(request, write(publication), len(publication.theorems))


def _claims(request: ExportRequest) -> Exported:
    from lakatos.knowledge.chapter import chapter
    from lakatos.knowledge.exports.claims import as_lak

    whole = chapter(request.store, request.only)
    return _one_file(request, as_lak(whole), len(whole.theorems))


def _document(request: ExportRequest) -> Exported:
    from lakatos.api.explaining import find_outlines
    from lakatos.knowledge.chapter import chapter
    from lakatos.knowledge.exports import blueprint, texts
    from lakatos.knowledge.exports.publication import publish

    write = {"chapter": texts.as_chapter, "markdown": texts.as_markdown, "latex": blueprint.as_latex}[request.format]
    request.progress("putting the proofs in words")
    find_outlines(request.store, [each.about.id for each in publish(request.store, request.only).theorems])
    whole = chapter(request.store, request.only)
    return _one_file(request, write(request.store, whole), len(whole.theorems))


def _one_file(request: ExportRequest, unsealed: str, theorems: int) -> Exported:
    from lakatos.knowledge.overwriting import sealed, write_file

    out, text = request.out, sealed(unsealed)
    if out is None:
        return Exported(theorems, text)
    if out.resolve().parent == request.store.database.folder.resolve() and ".sqlite" in out.name:
        raise InputError(f"{out} would overwrite the workspace itself")
    write_file(out, text)
    return Exported(theorems)


def _lean(request: ExportRequest) -> Exported:
    from lakatos.knowledge.exports.publication import publish
    from lakatos.knowledge.lake.project import write_project

    out, publication = request.folder, publish(request.store, request.only)
    write_project(publication.entries, out, library=request.library)
    return Exported(len(publication.theorems))


def _site(request: ExportRequest) -> Exported:
    from lakatos.explorer.static import write_site

    if request.only:
        raise InputError("a site shows the whole workspace; leave out the ID")
    return Exported(write_site(request.store, request.folder, request.progress))


def _leandojo(request: ExportRequest) -> Exported:
    from lakatos.outside.dojo.benchmark import write_benchmark

    return Exported(write_benchmark(request.store, request.folder, request.only, request.progress))


FORMATS: Mapping[str, Callable[[ExportRequest], Exported]] = {
    "chapter": _document,
    "markdown": _document,
    "lak": _claims,
    "lean": _lean,
    "json": _data,
    "dot": _data,
    "graphml": _data,
    "latex": _document,
    "site": _site,
    "leandojo": _leandojo,
}


def export(
    folder: Path,
    format: str,
    out: Path | None,
    only: str | None = None,
    library: Path | None = None,
    progress: Callable[[str], None] = lambda _: None,
) -> Exported:
    from lakatos.knowledge.lookup import resolve
    from lakatos.knowledge.standing import screened

    if format not in FORMATS:
        raise InputError(f"there is no format {format!r}; choose one of {', '.join(FORMATS)}")
    if library is not None and format != "lean":
        raise InputError("--library goes with --format lean")
    if library is not None and not (library / "Lakatos.lean").is_file():
        raise InputError(f"{library} is not the lean_project/ folder of a checkout: it has no Lakatos.lean")
    with screened(folder) as store:
        identity = None if only is None else resolve(store, only).id
        try:
            return FORMATS[format](ExportRequest(store, format, out, identity, library, progress))
        except OSError as error:
            raise SetupError(f"cannot write the export to {out}: {error.strerror or error}") from error

"""Writing theorems out as a Lake project that builds with nothing but Lean."""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lakatos.errors import InputError, SetupError
from lakatos.kernel.statement import Statement
from lakatos.knowledge.lake.layout import ROOT, Entry, Module, by_theory, in_citation_order, lay_out
from lakatos.knowledge.lake.naming import own_names
from lakatos.knowledge.overwriting import check_folder, write_folder
from lakatos.lean.build import LIBRARY, PACKAGE, sources
from lakatos.lean.checker import Checker
from lakatos.lean.imports import closure, path_of
from lakatos.resources import LEAN_TOOLCHAIN


@dataclass(frozen=True)
class Flaw:
    """Why the theorem of this Lean name does not stand."""

    name: str
    reason: str


def write_project(entries: Sequence[Entry], out: Path, *, library: Path | None = None) -> None:
    """Write the project into `out`, which must be new, empty or an earlier export.

    Give the entries oldest first, and a later export differs from this one only at the ends of its modules.
    """
    check_folder(out)
    _require_sound(entries)
    with Checker() as checker:
        names = own_names(entries, checker)
    write_folder(out, project_files(by_theory(entries, names), out, library))


def screened_modules(entries: Sequence[Entry]) -> list[Module]:
    _require_sound(entries)
    return lay_out(in_citation_order(entries))


def _require_sound(entries: Sequence[Entry]) -> None:
    ordered = in_citation_order(entries)
    flaws = screen(entries)
    if flaws := flaws + unfounded(ordered, {flaw.name for flaw in flaws}):
        raise SetupError(f"The stored theorem {flaws[0].name} is damaged: {flaws[0].reason}.")


def screen(entries: Sequence[Entry]) -> list[Flaw]:
    """The entries that are not safe to write out. Building runs a proof's text, so it must pass the gate's guard."""
    counts = Counter(entry.name for entry in entries)
    defined: dict[str, str] = {}
    with Checker() as checker:
        faults = {
            entry.name: "it is stored twice" if counts[entry.name] > 1 else _fault(entry, defined, checker)
            for entry in entries
        }
    return [Flaw(name, fault) for name, fault in faults.items() if fault]


def _fault(entry: Entry, defined: dict[str, str], checker: Checker) -> str | None:
    """`defined` has the text of each definition so far, since a project can give a name only one meaning."""
    try:
        if entry.statement.name != entry.name:
            return f"its claim is that of another theorem, {entry.statement.name}"
    except InputError as error:
        return f"its claim cannot be translated: {error}"
    for definition in entry.statement.definitions:
        if any(defined.setdefault(name, definition.text) != definition.text for name in definition.names):
            return f"another theorem has a different definition named {definition.names[0]}"
    error_text = checker.ask("screen", Statement(entry.name, ""), entry.proof).get("error")
    return None if error_text is None else f"its proof is refused: {error_text}"


def unfounded(ordered: Sequence[Entry], failed: set[str]) -> list[Flaw]:
    """The other entries whose proofs cite, directly or not, one that failed, one that is absent, or themselves."""
    names = {entry.name for entry in ordered}
    sound: set[str] = set()
    seen: set[str] = set()
    flaws = []
    for entry in ordered:
        if entry.name not in failed:
            lacking = next((name for name in entry.cited if name not in sound), None)
            if lacking is None:
                sound.add(entry.name)
            elif lacking not in names:
                flaws.append(Flaw(entry.name, f"its proof cites {lacking}, which is not stored"))
            else:
                cause = "fails" if lacking in seen else "rests on it in turn"
                flaws.append(Flaw(entry.name, f"its proof cites {lacking}, which {cause}"))
        seen.add(entry.name)
    return flaws


def project_files(modules: Sequence[Module], out: Path, library: Path | None = None) -> dict[str, bytes]:
    """By their paths in `out`. They include what is imported of our library, unless `library` says where that is."""
    texts = {module.path: module.text for module in modules}
    imported = {name for module in modules for name in module.library} or {"Lakatos"}
    texts[f"{ROOT}.lean"] = "".join(f"import {name}\n" for name in [module.name for module in modules] or imported)
    texts["lakefile.toml"] = _lakefile(out, library)
    texts[".gitignore"] = ".lake/\nlake-manifest.json\n"
    files = {path: text.encode() for path, text in texts.items()} | {"lean-toolchain": LEAN_TOOLCHAIN.read_bytes()}
    if library is None:
        files |= {path: sources("Lakatos")[path] for path in sorted(map(path_of, closure(imported)))}
    return files


def _lakefile(out: Path, library: Path | None) -> str:
    source = ""
    if library is not None:
        relative = Path(os.path.relpath(library.resolve(), out.resolve())).as_posix()
        source = f"srcDir = {json.dumps(relative, ensure_ascii=False)}\n"
    libraries = "".join(f'[[lean_lib]]\nname = "{root}"\n{source}\n' for root in LIBRARY)
    libraries += f'[[lean_lib]]\nname = "{ROOT}"\n'
    return f'defaultTargets = ["{ROOT}"]\n{PACKAGE}\n{libraries}'

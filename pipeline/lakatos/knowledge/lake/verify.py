"""Checking stored theorems again, by another route than the one that admitted them.

Each statement is compared with the fresh translation of its claim. The proofs are screened, written out and built by
Lake. `leanchecker` replays what was built, which would catch a skipped kernel check but passes `sorry` and axioms; so
last, a fresh checker imports it and audits each theorem's statement, axioms and edges.
"""

from __future__ import annotations

import re
import shutil
from bisect import bisect_right
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from lakatos.errors import SetupError
from lakatos.kernel.gate import Gate, Proved, Rejection, short_names
from lakatos.knowledge.lake.layout import ROOT, Entry, Module, in_citation_order, lay_out
from lakatos.knowledge.lake.project import Flaw, project_files, screen, unfounded
from lakatos.knowledge.overwriting import write_if_changed
from lakatos.lean.build import LIBRARY, lake_environment, library_version, set_up
from lakatos.lean.checker import Checker
from lakatos.lean.toolchain import Toolchain
from lakatos.lean.watchdog import run_watched

_PATIENCE = 1800.0  # for one module
_COMPILED = Path(".lake", "build", "lib", "lean")


def verify(
    entries: Sequence[Entry], build_dir: Path, jobs: int = 1, progress: Callable[[str], None] = lambda _: None
) -> list[Flaw]:
    """The theorems that do not stand as stored, each named once, in the order given.

    `build_dir` is kept, so that the next call compiles only the modules that changed. All are replayed and audited.
    """
    if not entries:
        return []

    from filelock import FileLock

    toolchain = set_up().toolchain
    build_dir = build_dir.absolute()
    progress("screening the proofs")
    flaws = screen(entries)
    try:
        build_dir.mkdir(parents=True, exist_ok=True)
        with FileLock(build_dir / "lock"):
            ordered = _in_earlier_order(entries, build_dir / "order")
            project = _project_folder(build_dir, toolchain)
            progress("building")
            modules, flaws = _build(ordered, flaws, project, toolchain, jobs)
            progress("replaying with leanchecker")
            flaws += _replay(modules, project, toolchain, jobs)
            progress("auditing statements, axioms and edges")
            flaws += _audit(modules, project)
    except OSError as error:
        raise SetupError(f"Cannot build in {build_dir}: {error}") from error
    reasons = {flaw.name: flaw for flaw in reversed(flaws)}
    return [reasons[name] for name in dict.fromkeys(entry.name for entry in entries) if name in reasons]


def _in_earlier_order(entries: Sequence[Entry], record: Path) -> list[Entry]:
    """Those of the last call keep their places, and so their modules, however the caller orders them."""
    earlier = record.read_text(encoding="utf-8", errors="replace").splitlines() if record.exists() else []
    places = {name: place for place, name in enumerate(earlier)}
    ordered = in_citation_order(sorted(entries, key=lambda entry: places.get(entry.name, len(earlier))))
    record.write_text("".join(f"{entry.name}\n" for entry in ordered), encoding="utf-8", errors="replace")
    return ordered


def _project_folder(build_dir: Path, toolchain: Toolchain) -> Path:
    """Nothing built for another library is of use, and `leanchecker` would replay its leftovers."""
    project = build_dir / f"project-{library_version()}-{toolchain.version}"
    for other in build_dir.glob(f"project-{'[0-9a-f]' * len(library_version())}-*"):
        if other != project:
            shutil.rmtree(other, ignore_errors=True)
    return project


def _build(
    ordered: Sequence[Entry], flaws: list[Flaw], project: Path, toolchain: Toolchain, jobs: int
) -> tuple[list[Module], list[Flaw]]:
    """Build, leaving out what fails until the rest goes through: one bad proof must not hide the others."""
    variables = lake_environment(toolchain) | {"LEAN_NUM_THREADS": str(max(1, jobs))}
    variables.pop("LAKE_ARTIFACT_CACHE", None)  # so Lake takes the library from its cache, and adds nothing to it
    while True:
        flaws = flaws + unfounded(ordered, {flaw.name for flaw in flaws})
        modules = lay_out(ordered, frozenset(flaw.name for flaw in flaws))
        for path, content in project_files(modules, project).items():
            write_if_changed(project / path, content)
        built, log = run_watched([toolchain.program("lake"), "build"], project, variables, _PATIENCE)
        if built:
            return modules, flaws
        if not (culprits := _named_in(log, modules) or _rejected(modules)):
            raise SetupError(f"Lake could not build {project}, through no fault of a proof:\n{log[-2000:]}")
        flaws = flaws + culprits


def _named_in(log: str, modules: Sequence[Module]) -> list[Flaw]:
    by_name = {module.name: module for module in modules}
    flaws = []
    for part, line, message in re.findall(rf"^error: (?:\S*[/\\])?{ROOT}[/\\](\w+)\.lean:(\d+):\d+: (.*)", log, re.M):
        module = by_name[f"{ROOT}.{part}"]
        if place := bisect_right(module.starts, int(line)):
            flaws.append(Flaw(module.entries[place - 1].name, f"its proof does not check: {message}"))
    return flaws


def _rejected(modules: Sequence[Module]) -> list[Flaw]:
    """A build that crashed or hung names no line. The gate, which watches each proof alone, finds the cause."""
    flaws: list[Flaw] = []
    stored: dict[str, Proved] = {}
    with Checker() as checker:
        gate = Gate(checker, stored.get)
        for entry in (entry for module in modules for entry in module.entries):
            if not all(name in stored for name in entry.cited):
                continue
            verdict = gate.admit(entry.claim, entry.proof, negated=entry.negated)
            if isinstance(verdict, Rejection):
                flaws.append(Flaw(entry.name, f"its proof does not check: {verdict.reason}"))
            else:
                stored[entry.name] = Proved(entry.claim, entry.proof, entry.negated)
    return flaws


def _replay(modules: Sequence[Module], project: Path, toolchain: Toolchain, jobs: int) -> list[Flaw]:
    """`leanchecker` takes the imports of a module on trust, so the library is named too, until it has passed."""
    variables = toolchain.environment() | {"LEAN_PATH": str(project / _COMPILED), "LEAN_NUM_THREADS": str(max(1, jobs))}
    left = {module.name: module for module in modules}
    flaws: list[Flaw] = []
    library_passed = set_up().library.with_name("replayed")
    while left:
        command = [toolchain.program("leanchecker"), *([] if library_passed.exists() else LIBRARY), *left]
        passed, log = run_watched(command, project, variables, _PATIENCE * (1 + len(left)))
        if passed:
            with suppress(OSError):  # a read-only cache still serves
                library_passed.touch()
            break
        found = re.search(r"found a problem in (\S+)", log)
        if not found or found[1] not in left:  # the library, or no telling what: nothing stands
            suspects = [entry for module in left.values() for entry in module.entries]
            return flaws + [Flaw(entry.name, f"leanchecker fails: {log.strip()[-300:]}") for entry in suspects]
        flaws += [
            Flaw(entry.name, f"leanchecker rejects its module: {log.strip()[-300:]}")
            for entry in left.pop(found[1]).entries
        ]
    return flaws


def _audit(modules: Sequence[Module], project: Path) -> list[Flaw]:
    with Checker(modules=[ROOT], library=project / _COMPILED) as auditor:
        faults = {entry.name: _audited(entry, auditor) for module in modules for entry in module.entries}
    return [Flaw(name, fault) for name, fault in faults.items() if fault]


def _audited(entry: Entry, auditor: Checker) -> str | None:
    reply = auditor.ask("audit", entry.statement, seconds=_PATIENCE)
    if "evidence" not in reply:
        return str(reply["error"])
    if entry.statement_text != entry.statement.text:
        return f"its stored statement is not the translation of its claim, which is `{entry.statement.text}`"
    used = set(short_names(reply["evidence"]["uses"]))
    if unrecorded := sorted(used.difference(entry.uses)):
        return f"its proof uses {unrecorded[0]}, but no such edge is stored"
    if unused := sorted(set(entry.uses) - used):
        return f"an edge to {unused[0]} is stored, but its proof does not use that"
    return None

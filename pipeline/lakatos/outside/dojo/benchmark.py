"""Theorems with traced tactics, states and premises, in the layout of LeanDojo's benchmark; and the open claims."""

from __future__ import annotations

import heapq
import json
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from lakatos.errors import SetupError
from lakatos.knowledge.exports.publication import Publication, publish
from lakatos.knowledge.lake.layout import Module, unproved
from lakatos.knowledge.lake.project import project_files, screened_modules
from lakatos.knowledge.listing import Filter, Listed, listed
from lakatos.knowledge.overwriting import check_folder, writing_folder
from lakatos.knowledge.store import Store
from lakatos.lean.build import library_version, set_up
from lakatos.outside.dojo import offline

_HELD_OUT = 10
"""One theorem in this many is for testing, and as many for validation."""
_PROJECT = "project"
"""Its `url` too. An export is for passing on, so it holds no path of the machine that made it."""
_CORE = ".lake/packages/lean4/src/lean"


def write_benchmark(store: Store, out: Path, only: str | None, progress: Callable[[str], None]) -> int:
    """Gives the number of theorems. `out` must be new, empty or an earlier export."""
    check_folder(out)
    offline.require_dojo()
    publication, project = publish(store, only), out / _PROJECT
    modules = screened_modules(publication.entries)
    conjectures = [] if only else listed(store, Filter("open"))
    stated = unproved("Open", [store.formula(claim.id) for claim in conjectures])
    lean_files = project_files(modules, project) | {stated.path: stated.text.encode()}
    parts = {f"random/{part}.json": theorems for part, theorems in _parts(publication).items()}
    paths = [*(f"{_PROJECT}/{path}" for path in lean_files), *parts, "corpus.jsonl", "open.json", "metadata.json"]
    with writing_folder(out, paths) as write, tempfile.TemporaryDirectory() as name:
        for path, content in lean_files.items():
            write(f"{_PROJECT}/{path}", content)
        origin = {"url": _PROJECT, "commit": offline.commit(project, lean_files)}
        build = Path(name).resolve()
        records = dict(_traced(modules, project, build, progress))
        for path, theorems in parts.items():
            write(path, _json([origin | records[each["lean_name"]] | each for each in theorems]))
        progress("listing the premises")
        corpus = _corpus(["Lakatos", *(module.name for module in modules)], project, build)
        write("corpus.jsonl", "".join(json.dumps(file) + "\n" for file in corpus).encode())
        write("open.json", _json([origin | claim for claim in _open_claims(conjectures, stated)]))
        versions = {"leandojo_version": offline.lean_dojo().__version__, "lean_version": set_up().toolchain.version}
        about = {"dataset_name": "Lakatos", "from_repo": origin, "library_version": library_version()}
        write("metadata.json", _json(about | versions))
    return len(publication.theorems)


def _json(data: object) -> bytes:
    return (json.dumps(data, indent=1) + "\n").encode()


def _open_claims(conjectures: Sequence[Listed], stated: Module) -> list[dict[str, Any]]:
    return [
        {"file_path": stated.path, "full_name": f"Lakatos.{entry.name}", "id": claim.id, "claim": claim.claim}
        | {"statement": entry.statement.text, "definitions": [each.text for each in entry.statement.definitions]}
        for claim, entry in zip(conjectures, stated.entries, strict=True)
    ]


def _parts(publication: Publication) -> dict[str, list[dict[str, Any]]]:
    """With what LeanDojo's records lack: its premises miss what `simp` and `grind` use, and our edges do not."""
    about = {
        theorem.proof.lean_name: {
            "id": theorem.about.id,
            "lean_name": theorem.proof.lean_name,
            "claim": publication.claim(theorem),
            "depends_on": list(theorem.uses),
        }
        for theorem in publication.theorems
    }
    parts = split({entry.name: [*entry.uses, *entry.cited] for entry in publication.entries})
    return {part: [about[name] for name in names] for part, names in parts.items()}


def split(parents: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """A theorem is held out only once all that rest on it are: so no part has an ancestor in a later one.

    The names end in hashes, which stand in for a random order.
    """
    dependents = Counter(parent for each in parents.values() for parent in set(each))
    free = sorted((name[::-1], name) for name in parents if not dependents[name])
    place = dict.fromkeys(parents, "train")
    share = max(1, len(parents) // _HELD_OUT) if len(parents) >= 3 else 0  # with three, each part gets one
    for part in "test", "val":
        for _ in range(share):
            _, name = heapq.heappop(free)
            place[name] = part
            for parent in set(parents[name]):
                dependents[parent] -= 1
                if not dependents[parent]:
                    heapq.heappush(free, (parent[::-1], parent))
    return {part: [name for name in parents if place[name] == part] for part in ("train", "val", "test")}


def _traced(
    modules: Sequence[Module], project: Path, build: Path, progress: Callable[[str], None]
) -> Iterator[tuple[str, dict[str, Any]]]:
    search = [set_up().library, build]
    for number, module in enumerate(modules, 1):
        progress(f"tracing module {number} of {len(modules)}")
        (build / module.path).parent.mkdir(exist_ok=True)
        shutil.copyfile(project / module.path, build / module.path)
        offline.run_lean(build, "-o", str(Path(module.path).with_suffix(".olean")), module.path, search=search)
        file = offline.trace(build, module.path, search)
        for entry in module.entries:
            name = f"Lakatos.{entry.name}"
            if (theorem := file.get_traced_theorem(offline.lean_dojo().Theorem(None, Path(module.path), name))) is None:
                raise SetupError(f"LeanDojo did not find {name} in {module.path}")
            tactics = [
                {
                    "tactic": tactic.tactic,
                    "annotated_tactic": tactic.get_annotated_tactic(),
                    "state_before": tactic.state_before,
                    "state_after": tactic.state_after,
                }
                for tactic in theorem.get_traced_tactics()
                if "·" not in tactic.tactic[:1]  # a bullet only groups the tactics that follow
            ]
            span = {"start": list(theorem.start), "end": list(theorem.end)}
            yield entry.name, {"file_path": module.path, "full_name": name, **span, "traced_tactics": tactics}


def _corpus(modules: Sequence[str], project: Path, build: Path) -> Iterator[dict[str, Any]]:
    """Every file that the proofs import, Lean's own too, each after its imports, with what it declares."""
    setup = set_up()
    program = str(offline.programs() / "Corpus.lean")
    for line in offline.run_lean(build, "--run", program, *modules, search=[setup.library, build]).splitlines():
        module = json.loads(line)
        path = _path(module["module"])
        file = setup.toolchain.root / path.replace(_CORE, "src/lean") if path.startswith(_CORE) else project / path
        lines = file.read_text(encoding="utf-8").split("\n")
        ranges = sorted((start, end, name) for name, (start, end) in module["declarations"])
        yield {
            "path": path,
            "imports": list(dict.fromkeys(map(_path, module["imports"]))),
            "premises": [_premise(name, start, end, lines) for start, end, name in ranges],
        }


def _path(module: str) -> str:
    file = module.replace(".", "/") + ".lean"
    return f"{_CORE}/{file}" if module.partition(".")[0] in ("Init", "Std", "Lean") else file


def _premise(name: str, start: Sequence[int], end: Sequence[int], lines: Sequence[str]) -> dict[str, Any]:
    """As LeanDojo gives one: with no comment, a theorem without its proof, and columns that count from 1."""
    span = [*lines[start[0] - 1 : end[0] - 1], *(line[: end[1]] for line in lines[end[0] - 1 : end[0]])]
    code = re.sub(r"(?s)/-.*?-/", "", "\n".join(span)[start[1] :]).strip()
    if re.search(r"\btheorem\b", code):
        code = _without_proof(code)
    positions = {"start": [start[0], start[1] + 1], "end": [end[0], end[1] + 1]}
    return {"full_name": name, "code": code, **positions, "kind": "commanddeclaration"}


def _without_proof(theorem: str) -> str:
    """The proof begins at the first `:=`, or line of a case, that is outside all brackets."""
    depth = 0
    for token in re.finditer(r"[(\[{⟨]|[)\]}⟩]|:=|\n\s*\| ", theorem):
        if token[0] in "([{⟨":
            depth += 1
        elif token[0] in ")]}⟩":
            depth -= 1
        elif depth == 0:
            return theorem[: token.start()].rstrip()
    return theorem

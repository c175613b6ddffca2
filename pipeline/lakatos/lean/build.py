"""Building `lean_project/`, once, in the user's cache.

The library and the checker are keyed apart, each by its own sources and the toolchain. Lake's artifact cache lets a
changed library rebuild only the modules that changed. When both are there, finding them starts no process.
"""

from __future__ import annotations

import functools
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from lakatos import kernel
from lakatos.errors import SetupError
from lakatos.lean.cache import is_made, make_once, tell
from lakatos.lean.toolchain import Toolchain, find_toolchain, require_toolchain
from lakatos.resources import LEAN_PROJECT, cache_folder

PACKAGE = 'name = "lakatos"\nrestoreAllArtifacts = true\n\n[leanOptions]\nautoImplicit = false\n'
"""How every Lake project of ours begins. Being alike, they share the library's artifacts."""

LIBRARY = ("Statements", "Lakatos")
"""The roots of the library's modules: the trusted definitions, and the lemmas about them."""

_CHECKER = "lakatos-checker" + (".exe" if sys.platform == "win32" else "")


@dataclass(frozen=True)
class Installation:
    """A finished set-up: the folder of the library's compiled modules, and the checker's executable."""

    toolchain: Toolchain
    library: Path
    checker: Path


@dataclass(frozen=True)
class SetupFacts:
    """How far set-up has come. `problem` is why the Lean that the user chose cannot be used."""

    toolchain: Toolchain | None
    problem: str | None
    cache: Path
    library_version: str
    library_built: bool
    checker_built: bool


@functools.cache
def sources(root: str) -> Mapping[str, bytes]:
    """The files that `Lakatos` or `Checker` needs, by relative path. Read once, so a digest is of what gets built."""
    roots = LIBRARY if root == "Lakatos" else (root,)
    patterns = [pattern for each in roots for pattern in (f"{each}.lean", f"{each}/**/*.lean")]
    paths = [path for pattern in patterns for path in LEAN_PROJECT.glob(pattern)]
    return dict(sorted((path.relative_to(LEAN_PROJECT).as_posix(), path.read_bytes()) for path in paths))


@functools.cache
def library_version() -> str:
    """What a theorem is stamped with. It changes whenever the library or the kernel does."""
    trusted = {path.name: path.read_bytes() for path in sorted(Path(kernel.__file__).parent.glob("*.py"))}
    return _digest(sources("Lakatos"), _digest(trusted))


def set_up() -> Installation:
    """Find or install Lean, and build what has not been built. Progress goes to standard error."""
    toolchain = require_toolchain()
    checker = make_once(_folder("Checker", toolchain), functools.partial(_build_checker, toolchain))
    library = make_once(_folder("Lakatos", toolchain), functools.partial(_build_library, toolchain))
    return Installation(toolchain, library / "lib", checker / _CHECKER)


def setup_facts() -> SetupFacts:
    """For `doctor`. Nothing is installed or built."""
    try:
        toolchain, problem = find_toolchain(), None
    except SetupError as error:
        toolchain, problem = None, str(error)
    library, checker = (toolchain is not None and is_made(_folder(root, toolchain)) for root in ("Lakatos", "Checker"))
    return SetupFacts(toolchain, problem, cache_folder(), library_version(), library, checker)


def lake_environment(toolchain: Toolchain) -> dict[str, str]:
    """The variables under which Lake finds the artifacts of earlier builds."""
    variables = toolchain.environment()
    if "LAKE_CACHE_DIR" not in variables:
        variables["LAKE_CACHE_DIR"] = str(make_once(cache_folder() / "artifacts" / toolchain.version))
    return variables


def _digest(files: Mapping[str, bytes], *more: str) -> str:
    parts = [(name, hashlib.sha256(text).hexdigest()) for name, text in files.items()]
    return hashlib.sha256(json.dumps([parts, more]).encode()).hexdigest()[:16]


def _folder(root: str, toolchain: Toolchain) -> Path:
    key = _digest(sources(root), toolchain.version, str(toolchain.root))
    return cache_folder() / "builds" / f"{root.lower()}-{key}"


def _build_library(toolchain: Toolchain, folder: Path) -> None:
    tell("Building the Lean library. This happens once, and takes a minute or two.")
    targets = "".join(f'[[lean_lib]]\nname = "{root}"\n' for root in LIBRARY)
    _build(toolchain, "Lakatos", targets, "Lakatos", "lib/lean", folder / "lib")


def _build_checker(toolchain: Toolchain, folder: Path) -> None:
    tell("Building the proof checker. This happens once, and takes half a minute.")
    # Linked to Lean's shared library, the executable is a thousandth of the size. Its own code is never the hot part.
    shared = ["-lleanshared", "-Xlinker", "-rpath", "-Xlinker", str(toolchain.core_library)]
    targets = f"""
[[lean_lib]]
name = "Checker"
globs = ["Checker.+"]
moreLeancArgs = ["-O0"]

[[lean_exe]]
name = "lakatos-checker"
root = "Checker.Main"
supportInterpreter = true
moreLeancArgs = ["-O0"]
moreLinkArgs = {json.dumps([] if sys.platform == "win32" else shared, ensure_ascii=False)}
"""
    if " " not in str(toolchain.root) or not (toolchain.root / "conda-meta").is_dir():
        _build(toolchain, "Checker", targets, "lakatos-checker", f"bin/{_CHECKER}", folder / _CHECKER)
        return
    # conda-forge's Lean has its own path in its linker flags, which Lake splits at spaces. So we link by ourselves.
    _build(toolchain, "Checker", targets, "Checker:static", "lib", folder / "parts")
    archives = map(str, (folder / "parts").glob("*.a"))
    command = ["cc", "-o", str(folder / _CHECKER), *archives, "-L", str(toolchain.core_library), *shared]
    linked = subprocess.run(command, env=toolchain.environment(), capture_output=True, errors="replace", check=False)
    shutil.rmtree(folder / "parts")
    if linked.returncode != 0:
        raise SetupError(f"Could not link the proof checker:\n{linked.stderr[-2000:]}")


def _build(toolchain: Toolchain, root: str, targets: str, target: str, product: str, destination: Path) -> None:
    """Build in a folder of this attempt's own, where a Lake that outlived an earlier attempt cannot interfere."""
    with tempfile.TemporaryDirectory(dir=destination.parent, ignore_cleanup_errors=True) as name:
        project = Path(name)
        for path, text in sources(root).items():
            (project / path).parent.mkdir(parents=True, exist_ok=True)
            (project / path).write_bytes(text)
        (project / "lakefile.toml").write_text(f"{PACKAGE}\n{targets}", encoding="utf-8")
        log = []
        with subprocess.Popen(
            [toolchain.program("lake"), "build", target],
            cwd=project,
            env={"LAKE_ARTIFACT_CACHE": "true"} | lake_environment(toolchain),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as lake:
            for line in lake.stdout or ():
                log.append(line)
                if step := re.search(r"\[\d+/\d+\] Built [\w.]+(?= )", line):
                    tell(f"  {step[0]}")
        if lake.returncode != 0:
            raise SetupError(
                f"Lean {toolchain.version} in {toolchain.root} could not build {root}:\n{''.join(log[-40:])}"
            )
        shutil.move(project / ".lake" / "build" / product, destination)

"""Building `lean_project/`, once, in the user's cache.

The library and the checker are keyed apart, each by its own sources and the toolchain. The library's folder gains
modules as they are asked for, and none in it ever changes. Lake's artifact cache spares a module from being compiled
twice. Finding what is built already starts no process.
"""

from __future__ import annotations

import functools
import hashlib
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from lakatos import kernel
from lakatos.errors import SetupError
from lakatos.lean.cache import is_made, make_once, tell, writing_alone
from lakatos.lean.toolchain import Toolchain, find_toolchain, require_toolchain
from lakatos.lean.watchdog import kill_family
from lakatos.resources import LEAN_PROJECT, cache_folder

PACKAGE = 'name = "lakatos"\nrestoreAllArtifacts = true\n\n[leanOptions]\nautoImplicit = false\n'
"""How every Lake project of ours begins. Being alike, they share the library's artifacts."""

TRUSTED = "Statements"
"""The module that imports the trusted definitions."""
WHOLE = "Lakatos"
"""The module that imports those, and all the lemmas about them."""
LIBRARY = (TRUSTED, WHOLE)

_CHECKER = "lakatos-checker" + (".exe" if sys.platform == "win32" else "")
_FOLDERS = {"Lakatos": "library", "Checker": "checker"}
_BUILT = "modules"
"""The file that lists the library's modules, each only once it is in place with all that it imports."""


class NotBuiltError(SetupError):
    """A proof names modules of the library that its checker has not loaded."""

    def __init__(self, modules: Collection[str]) -> None:
        super().__init__(modules)
        self.modules = frozenset(modules)

    def __str__(self) -> str:
        return f"{', '.join(sorted(self.modules))} is not built; `lakatos doctor --set-up` builds all the library"


@dataclass(frozen=True)
class Installation:
    """A finished set-up: the folder of the library's compiled modules, and the checker's executable."""

    toolchain: Toolchain
    library: Path
    checker: Path

    def built(self) -> frozenset[str]:
        """The library's modules that are there by now."""
        return _built_in(self.library.parent)


@dataclass(frozen=True)
class SetupFacts:
    """How far set-up has come. `problem` is why the Lean that the user chose cannot be used."""

    toolchain: Toolchain | None
    problem: str | None
    cache: Path
    library_version: str
    modules_built: frozenset[str]
    checker_built: bool

    @property
    def ready(self) -> bool:
        """Whether a checker can start at once."""
        return self.checker_built and TRUSTED in self.modules_built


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


def set_up(modules: Collection[str] = (WHOLE,)) -> Installation:
    """Find or install Lean, and build the checker and these modules, if need be. Progress goes to standard error."""
    toolchain = require_toolchain()
    checker = make_once(_folder("Checker", toolchain), functools.partial(_build_checker, toolchain))
    library = make_once(_folder("Lakatos", toolchain))
    if not _built_in(library).issuperset(modules):
        with writing_alone(library):
            if lacking := set(modules) - _built_in(library):  # another process may have been first
                _build_modules(toolchain, sorted(lacking), library)
    return Installation(toolchain, library / "lib", checker / _CHECKER)


def setup_facts() -> SetupFacts:
    """Nothing is installed or built."""
    try:
        toolchain, problem = find_toolchain(), None
    except SetupError as error:
        toolchain, problem = None, str(error)
    modules = frozenset[str]() if toolchain is None else _built_in(_folder("Lakatos", toolchain))
    checker = toolchain is not None and is_made(_folder("Checker", toolchain))
    return SetupFacts(toolchain, problem, cache_folder(), library_version(), modules, checker)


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
    return cache_folder() / "builds" / f"{_FOLDERS[root]}-{_key(root, toolchain)}"


@functools.cache
def _key(root: str, toolchain: Toolchain) -> str:
    return _digest(sources(root), toolchain.version, str(toolchain.root))


def _built_in(folder: Path) -> frozenset[str]:
    try:
        return frozenset((folder / _BUILT).read_text(encoding="utf-8").split())
    except OSError:
        return frozenset()


def _build_modules(toolchain: Toolchain, modules: Sequence[str], folder: Path) -> None:
    """Other processes may be reading the folder, so each file arrives by a rename, and the list of modules last."""
    if WHOLE in modules:
        tell("Building the whole Lean library. This happens once, and takes a few minutes.")
    else:
        tell(f"Building a part of the Lean library, once and in no claim's time: {', '.join(modules)}")
    targets = "".join(f'[[lean_lib]]\nname = "{root}"\n' for root in LIBRARY)
    with _lake_build(toolchain, "Lakatos", targets, [f"+{module}" for module in modules], folder) as products:
        compiled = products / "lib" / "lean"
        files = [path.relative_to(compiled) for path in compiled.rglob("*") if path.is_file()]
        for file in files:
            if not (kept := folder / "lib" / file).exists():
                kept.parent.mkdir(parents=True, exist_ok=True)
                (compiled / file).rename(kept)
        names = {".".join(file.with_suffix("").parts) for file in files if file.suffix == ".olean"}
        (products / _BUILT).write_text("\n".join(sorted(names | _built_in(folder))), encoding="utf-8")
        (products / _BUILT).replace(folder / _BUILT)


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
        with _lake_build(toolchain, "Checker", targets, ["lakatos-checker"], folder) as products:
            (products / "bin" / _CHECKER).rename(folder / _CHECKER)
        return
    # conda-forge's Lean has its own path in its linker flags, which Lake splits at spaces. So we link by ourselves.
    with _lake_build(toolchain, "Checker", targets, ["Checker:static"], folder) as products:
        archives = map(str, (products / "lib").glob("*.a"))
        command = ["cc", "-o", str(folder / _CHECKER), *archives, "-L", str(toolchain.core_library), *shared]
        variables = toolchain.environment()
        linked = subprocess.run(command, env=variables, capture_output=True, errors="replace", check=False)
    if linked.returncode != 0:
        raise SetupError(f"Could not link the proof checker:\n{linked.stderr[-2000:]}")


@contextmanager
def _lake_build(toolchain: Toolchain, root: str, targets: str, wanted: Sequence[str], folder: Path) -> Iterator[Path]:
    """Lake's products, in a project of this attempt's own, where a Lake that outlived another cannot interfere."""
    with tempfile.TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as name:
        project = Path(name)
        for path, text in sources(root).items():
            (project / path).parent.mkdir(parents=True, exist_ok=True)
            (project / path).write_bytes(text)
        (project / "lakefile.toml").write_text(f"{PACKAGE}\n{targets}", encoding="utf-8")
        log = []
        with subprocess.Popen(
            [toolchain.program("lake"), "build", *wanted],
            cwd=project,
            env={"LAKE_ARTIFACT_CACHE": "true"} | lake_environment(toolchain),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as lake:
            try:
                for line in lake.stdout or ():
                    log.append(line)
                    if step := re.search(r"\[\d+/\d+\] Built [\w.]+(?= )", line):
                        tell(f"  {step[0]}")
            except KeyboardInterrupt:  # it may have reached us alone, as in a notebook
                kill_family(psutil.Process(lake.pid))
                raise
        if lake.returncode != 0:
            raise SetupError(
                f"Lean {toolchain.version} in {toolchain.root} could not build {root}:\n{''.join(log[-40:])}"
            )
        yield project / ".lake" / "build"

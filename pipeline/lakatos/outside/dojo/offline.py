"""LeanDojo, made to work offline on our Lean. Nothing that it says is trusted.

Its own `trace` asks GitHub about the toolchain and copies it, and its two Lean programs were written for Lean 4.20. So
we mend copies of those programs, compile them once, and trace with them ourselves.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from lakatos.errors import SetupError
from lakatos.lean.build import sources
from lakatos.lean.cache import make_once, tell
from lakatos.lean.toolchain import require_toolchain
from lakatos.resources import LEAN_TOOLCHAIN, cache_folder, environment

STAGE = "Stage.lean"

_MENDS: Mapping[str, Sequence[tuple[str, str]]] = {
    "data_extraction/ExtractData.lean": (
        (r"\b(Substring|String\.Pos)\b", r"\1.Raw"),
        (r"defPath\.drop \d+", r"(\g<0>).toString"),
        # Its reader of syntax trees knows only the old form of `section`, and needs none.
        (r"s\.commands\.pop", r"\g<0>.filter (!·.isOfKind ``Parser.Command.section)"),
        # It would look for each module's source beside the compiled file.
        (
            r"(?s)  let olean ← findOLean mod\n.*?return path\n",
            '  let file : FilePath := modStr.replace "." "/" ++ ".lean"\n'
            '  return if [`Init, `Std, `Lean].contains mod.getRoot then packagesDir / "lean4/src/lean" / file'
            " else file\n",
        ),
    ),
    "interaction/Lean4Repl.lean": (
        # Lean swaps the standard streams while it elaborates.
        (
            r"def repl : TacticM Unit := do\n",
            r"\g<0>"
            '  discard <| IO.setStdin (.ofHandle (← IO.FS.Handle.mk "/dev/stdin" .read))\n'
            '  discard <| IO.setStdout (.ofHandle (← IO.FS.Handle.mk "/dev/stdout" .write))\n',
        ),
        # The final check needs a name, and the state that has the auxiliary lemmas of `grind`.
        (r"name := Name\.anonymous", "name := `Lakatos.staged.checked"),
        (r"(  let pft ← inferType .*\n)\n(  ts\.restore\n)", r"\2\1"),
    ),
}


def require_dojo() -> Path:
    """The folder of the installed package."""
    if (spec := find_spec("lean_dojo")) is None or spec.origin is None:
        raise SetupError(
            "LeanDojo needs the `dojo` extra and Python 3.11 or 3.12: in the checkout, run `pip install '.[dojo]'`"
        )
    if shutil.which("git") is None:
        raise SetupError("LeanDojo needs git, which is not on PATH")
    return Path(spec.origin).parent


@cache
def lean_dojo() -> Any:
    """The package. It reads its settings as it is imported, and with a token it would call GitHub there and then."""
    require_dojo()
    with environment(
        CACHE_DIR=str(_repositories()),
        DISABLE_REMOTE_CACHE="1",
        GITHUB_ACCESS_TOKEN="",
        NUM_PROCS="1",
        PYTHON_DOTENV_DISABLED="1",
        RAY_USAGE_STATS_ENABLED="0",
    ):
        import lean_dojo as package
        from loguru import logger

    logger.disable("lean_dojo")
    return package


@cache
def programs() -> Path:
    """The folder of LeanDojo's mended programs and ours, compiled."""
    texts = {Path(name).name: _mended(name) for name in _MENDS}
    texts |= {Path(name).name: text.decode() for name, text in sources("Dojo").items()}
    toolchain = require_toolchain()
    key = hashlib.sha256(repr((texts, toolchain.version, toolchain.root)).encode()).hexdigest()[:16]

    def build(folder: Path) -> None:
        tell("Setting up LeanDojo. This happens once, and takes half a minute.")
        texts["Trace.lean"] = "import ExtractData\n"
        texts["Goal.lean"] = "def Lakatos.Goal : Prop := True\n"
        for name, text in texts.items():
            (folder / name).write_text(text, encoding="utf-8")
        for module in "ExtractData", "Lean4Repl", "Within", "Goal":
            run_lean(folder, "-o", f"{module}.olean", f"{module}.lean")
        _stage(folder)

    return make_once(cache_folder() / "builds" / f"dojo-{key}", build)


def _mended(name: str) -> str:
    text = (require_dojo() / name).read_text(encoding="utf-8")
    for pattern, replacement in _MENDS[name]:
        text, count = re.subn(pattern, replacement, text)
        if not count:
            raise SetupError("this is not the LeanDojo that Lakatos knows: run `pip install lean-dojo==4.20.0`")
    return text


def _stage(folder: Path) -> None:
    """A traced repository, but for its place in LeanDojo's cache."""
    stage = folder / "stage"
    stage.mkdir()
    for file in folder / STAGE, folder / "Lean4Repl.lean", LEAN_TOOLCHAIN:
        shutil.copyfile(file, stage / file.name)
    (stage / "lakefile.toml").write_text('name = "stage"\n')
    (stage / "lake-manifest.json").write_text('{"version": "1.1.0", "name": "stage", "packages": []}\n')
    run_lean(stage, "--run", str(folder / "Trace.lean"), STAGE, search=[folder])
    commit(stage)


@cache
def staged_theorem() -> Any:
    """The theorem that a `Dojo` opens. With its repository in the cache, LeanDojo never sets out to trace it."""
    package, stage = lean_dojo(), programs() / "stage"
    if _repositories() != package.constants.CACHE_DIR or not package.constants.DISABLE_REMOTE_CACHE:
        raise SetupError("another package has imported lean_dojo first, with settings that are not offline")
    from filelock import FileLock

    with FileLock(_repositories() / "stage.lock"):
        repository = package.LeanGitRepo.from_path(stage)
        home = _repositories() / repository.get_cache_dirname()
        if not home.exists():
            partial = home.with_suffix(".partial")
            shutil.copytree(stage, partial / repository.name, dirs_exist_ok=True)
            partial.rename(home)
    return package.Theorem(repository, Path(STAGE), "Lakatos.staged")


def _repositories() -> Path:
    return (cache_folder() / "lean-dojo").absolute()


def trace(root: Path, path: str, search: Sequence[Path]) -> Any:
    """The `TracedFile` of a source file under `root`, whose imports are compiled in the folders of `search`."""
    run_lean(root, "--run", str(programs() / "Trace.lean"), path, search=[*search, programs()])
    data = Path(".lake/build/ir", path).with_suffix(".ast.json")
    return lean_dojo().TracedFile.from_traced_file(root, data, None)


def run_lean(folder: Path, *arguments: str, search: Sequence[Path] = (), seconds: float | None = None) -> str:
    """What Lean prints. Raises `subprocess.TimeoutExpired` after `seconds`."""
    command = [require_toolchain().program("lean"), "--threads=1", *arguments]
    return _run(command, folder, lean_variables(search), seconds)


def lean_variables(search: Sequence[Path]) -> dict[str, str]:
    return require_toolchain().environment() | {"LEAN_PATH": os.pathsep.join(map(str, search))}


def commit(folder: Path, paths: Collection[str] = (".",)) -> str:
    """Commit just these, in a repository of the folder's own, whatever the user's settings. Gives the hash."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    variables |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    for role in "AUTHOR", "COMMITTER":
        variables |= {f"GIT_{role}_NAME": "Lakatos", f"GIT_{role}_EMAIL": "", f"GIT_{role}_DATE": "@0 +0000"}

    def git(*arguments: str) -> str:
        return _run(["git", *arguments], folder, variables).strip()

    git("init", "--initial-branch=main")
    git("add", "--", *paths)
    if git("status", "--porcelain", "--", *paths):
        git("commit", "--message=Written by Lakatos", "--", *paths)
    return git("rev-parse", "HEAD")


def _run(command: Sequence[str], folder: Path, variables: Mapping[str, str], seconds: float | None = None) -> str:
    done = subprocess.run(
        command, cwd=folder, env=variables, stdin=subprocess.DEVNULL, capture_output=True, timeout=seconds, check=False
    )
    if done.returncode != 0:
        said = (done.stdout + done.stderr).decode(errors="replace")
        raise SetupError(f"`{' '.join(command)}` failed in {folder}:\n{said[-3000:]}")
    return done.stdout.decode(errors="replace")

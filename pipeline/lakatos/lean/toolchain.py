"""Finding a Lean of the right version: the user's if there is one, or else our own."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lakatos.errors import SetupError
from lakatos.lean.cache import is_made, make_once
from lakatos.resources import LEAN_TOOLCHAIN, cache_folder

_ALLOCATOR = {"GLIBC_TUNABLES": "glibc.malloc.tcache_count=200:glibc.malloc.mxfast=0"}
"""conda-forge's Lean spends a quarter of its time in glibc's malloc. Longer free lists save a tenth."""


@dataclass(frozen=True)
class Toolchain:
    """An installation of Lean. `origin` says how it was found: `LAKATOS_LEAN`, `PATH`, `elan` or `cache`."""

    root: Path
    version: str
    origin: str

    def program(self, name: str) -> str:
        return str(self.root / "bin" / name)

    @property
    def core_library(self) -> Path:
        return self.root / "lib" / "lean"

    def environment(self) -> dict[str, str]:
        """The variables to run its programs with, free of any that would point them at another Lean."""
        foreign = {"LEAN_PATH", "LEAN_SRC_PATH", "LEAN_GITHASH", "LEAN", "LAKE", "LAKE_HOME", "ELAN_TOOLCHAIN"}
        variables = {name: value for name, value in os.environ.items() if name not in foreign}
        path = os.pathsep.join([str(self.root / "bin"), variables.get("PATH", os.defpath)])
        return _ALLOCATOR | variables | {"PATH": path, "LEAN_SYSROOT": str(self.root)}


def wanted_version() -> str:
    return LEAN_TOOLCHAIN.read_text(encoding="utf-8").strip().rpartition(":v")[2]


def is_suitable(version: str) -> bool:
    """The release that `lean-toolchain` names, or a later patch of it. Tactics change between releases."""
    series, _, patch = version.rpartition(".")
    wanted_series, _, wanted_patch = wanted_version().rpartition(".")
    return series == wanted_series and patch.isdecimal() and int(patch) >= int(wanted_patch)


def find_toolchain() -> Toolchain | None:
    """A suitable Lean that is on this machine already. Nothing is installed."""
    if chosen := os.environ.get("LAKATOS_LEAN"):
        return _chosen(Path(chosen).expanduser())
    for root, origin in _candidates():
        if (version := _version(root)) and is_suitable(version):
            return Toolchain(root, version, origin)
    return None


def require_toolchain() -> Toolchain:
    """A suitable Lean, installed now if there is none."""
    found = find_toolchain()
    if found and found.origin != "cache":
        return found

    def install(prefix: Path) -> None:
        from lakatos.lean.install import install_lean

        install_lean(wanted_version(), prefix)

    root = make_once(_own_root(), install)
    if not (version := _version(root)):
        raise SetupError(f"The Lean in {root} is damaged. Delete that folder, and it will be installed again.")
    return Toolchain(root, version, "cache")


def _own_root() -> Path:
    return cache_folder() / "lean" / wanted_version()


def _elan_home() -> Path:
    return Path(os.environ.get("ELAN_HOME") or Path.home() / ".elan")


def _candidates() -> Iterator[tuple[Path, str]]:
    if (program := shutil.which("lean")) and (root := _root_of(Path(program))):
        yield root, "PATH"
    for root in sorted(_elan_home().glob("toolchains/*"), reverse=True):
        yield root, "elan"
    if is_made(_own_root()):
        yield _own_root(), "cache"


def _chosen(path: Path) -> Toolchain:
    roots = [_root_of(path)] if path.is_file() else [path.resolve(), path.resolve().parent]
    for root in roots:
        if root and (version := _version(root)):
            if not is_suitable(version):
                raise SetupError(
                    f"LAKATOS_LEAN names Lean {version}, but Lakatos needs {wanted_version()}. "
                    "Unset it, and Lakatos will find or install that version."
                )
            return Toolchain(root, version, "LAKATOS_LEAN")
    raise SetupError(f"LAKATOS_LEAN is {path}, where there is no Lean. Set it to the folder that holds bin/lean.")


def _root_of(program: Path) -> Path | None:
    """The installation behind a program. elan's stand-in is never asked, since that can start a download."""
    root = program.resolve().parent.parent
    if _version(root):
        return root
    if shutil.which("elan", path=program.parent):
        return None
    try:
        asked = subprocess.run([program, "--print-prefix"], capture_output=True, text=True, timeout=30, check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    return Path(asked.stdout.strip())


def _version(root: Path) -> str | None:
    """Read from a header, which costs nothing beside starting `lean --version`."""
    try:
        header = (root / "include" / "lean" / "version.h").read_text(encoding="utf-8")
    except OSError:
        return None
    found = re.search(r'LEAN_VERSION_STRING "([^"]+)"', header)
    return found[1] if found and shutil.which("lean", path=root / "bin") else None

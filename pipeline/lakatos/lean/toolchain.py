"""Finding a Lean of the right version: the user's if there is one, or else our own."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from lakatos.errors import SetupError
from lakatos.lean.cache import is_made, make_once, note_use, tell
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


def advised_version() -> str:
    """Earlier patches of this release serve too, but have faults in their kernel that this one mends."""
    return LEAN_TOOLCHAIN.read_text(encoding="utf-8").strip().rpartition(":v")[2]


def is_suitable(version: str) -> bool:
    """Any patch of the release that `lean-toolchain` names. Tactics change between releases."""
    series, _, patch = version.rpartition(".")
    return series == _series() and patch.isdecimal()


def advice_on(toolchain: Toolchain) -> str | None:
    if _patch(toolchain.version) >= _patch(advised_version()):
        return None
    if toolchain.origin == "LAKATOS_LEAN":
        remedy = "Set LAKATOS_LEAN to that one, or unset it"
    else:
        remedy = f"Run `lakatos doctor --upgrade`, or {_with_elan()}"
    return f"Lean {advised_version()} mends faults in the kernel of {toolchain.version}. {remedy}."


def find_toolchain() -> Toolchain | None:
    """The highest suitable patch that is on this machine already. Nothing is installed, and no server is asked."""
    if chosen := os.environ.get("LAKATOS_LEAN"):
        return _chosen(Path(chosen).expanduser())
    found = [
        Toolchain(root, version, origin)
        for root, origin in _candidates()
        if (version := _version(root)) and is_suitable(version)
    ]
    return max(found, key=lambda toolchain: _patch(toolchain.version), default=None)


def require_toolchain() -> Toolchain:
    """A suitable Lean, installed now if there is none."""
    found = find_toolchain()
    if found is None:
        tell(f"Lean {_series()} was not found.")
        return upgrade_toolchain()
    if is_made(found.root):  # the user may have put ours on PATH
        note_use(found.root)
    return found


def upgrade_toolchain() -> Toolchain:
    """Install the highest patch that conda-forge has, unless one as high is here or the user has chosen a Lean."""
    from lakatos.lean.install import InstallError, best_offer, install

    found = find_toolchain()
    if found and found.origin == "LAKATOS_LEAN":
        return found
    try:
        offer = best_offer(_series())
        if found and _patch(found.version) >= _patch(offer.version):
            tell(f"conda-forge has no later patch than {offer.version} for this machine.")
            return found
        root = make_once(cache_folder() / "lean" / offer.version, partial(install, offer))
    except InstallError as error:
        raise SetupError(
            f"{error} You can also install Lean {advised_version()} yourself, with {_with_elan()}, or by other means"
            " and set LAKATOS_LEAN to its folder. `lakatos refute` needs no Lean."
        ) from error
    if not (version := _version(root)):
        raise SetupError(f"The Lean in {root} is damaged. Delete that folder, and it will be installed again.")
    return Toolchain(root, version, "cache")


def _series() -> str:
    return advised_version().rpartition(".")[0]


def _patch(version: str) -> int:
    return int(version.rpartition(".")[2])


def _with_elan() -> str:
    return f"`elan toolchain install leanprover/lean4:v{advised_version()}`"


def _elan_home() -> Path:
    return Path(os.environ.get("ELAN_HOME") or Path.home() / ".elan")


def _candidates() -> Iterator[tuple[Path, str]]:
    if (program := shutil.which("lean")) and (root := _root_of(Path(program))):
        yield root, "PATH"
    for root in sorted(_elan_home().glob("toolchains/*"), reverse=True):
        yield root, "elan"
    for root in sorted(cache_folder().glob("lean/*")):
        if is_made(root):
            yield root, "cache"


def _chosen(path: Path) -> Toolchain:
    roots = [_root_of(path)] if path.is_file() else [path.resolve(), path.resolve().parent]
    for root in roots:
        if root and (version := _version(root)):
            if not is_suitable(version):
                raise SetupError(
                    f"LAKATOS_LEAN names Lean {version}, but Lakatos needs {_series()}, best {advised_version()}. "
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

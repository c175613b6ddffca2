"""Installing conda-forge's Lean, for a user who has none."""

import asyncio
import os
import shutil
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from lakatos.errors import SetupError
from lakatos.lean.cache import tell

_BYTES_NEEDED = 5 * 10**9


def install_lean(version: str, prefix: Path) -> None:
    """Fill `prefix` with this version of Lean, or a later patch of it, and the C compiler that it needs."""
    remedy = (
        f"Or install Lean {version} yourself (with elan: `elan toolchain install leanprover/lean4:v{version}`), and "
        "put it on PATH or set LAKATOS_LEAN to its folder. `lakatos refute` needs no Lean."
    )
    if (free := shutil.disk_usage(prefix).free) < _BYTES_NEEDED:
        raise SetupError(
            f"Installing Lean needs {_BYTES_NEEDED / 1e9:.0f} GB in {prefix}, and {free / 1e9:.1f} GB are free. "
            f"Make room, or set LAKATOS_CACHE to a folder on another disk. {remedy}"
        )
    tell(
        f"Lean {version} was not found. Installing it, once, into {prefix} (about 800 MB to download, 3.7 GB on disk)."
    )
    packages = prefix / ".packages"
    try:
        _complete(_install(version, prefix, packages))
    except Exception as error:  # rattler's exceptions share no base class
        cause = str(error).strip().partition("\n")[0]
        raise SetupError(
            f"Could not install Lean from conda-forge ({cause}). Check the network and try again. {remedy}"
        ) from error
    finally:
        shutil.rmtree(packages, ignore_errors=True)
    if " " in str(prefix):
        _escape_spaces(prefix)


def _escape_spaces(prefix: Path) -> None:
    """The installer writes the prefix into GCC's settings as it stands, where a space would end it."""
    plain = os.fsencode(prefix)
    for specs in prefix.glob("lib/gcc/*/*/*specs"):
        mended = specs.read_bytes().replace(plain, plain.replace(b" ", b"\\ "))
        specs.unlink()  # it may be a hard link
        specs.write_bytes(mended)


def _complete(work: Coroutine[None, None, None]) -> None:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        asyncio.run(work)
    else:  # a notebook has this thread's loop
        with ThreadPoolExecutor(1) as pool:
            pool.submit(asyncio.run, work).result()


async def _install(version: str, prefix: Path, packages: Path) -> None:
    import rattler

    records = await rattler.solve(
        [os.environ.get("LAKATOS_CONDA_MIRROR") or "conda-forge"],
        [f"lean4 ~={version}"],
        gateway=rattler.Gateway(cache_dir=packages / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    tell(f"Downloading {len(records)} packages, {sum(record.size or 0 for record in records) / 1e6:.0f} MB.")
    await rattler.install(records, prefix, cache_dir=packages, show_progress=True)
    tell("Lean is installed.")

"""Installing conda-forge's Lean, for a user who has none or wants a later patch."""

from __future__ import annotations

import asyncio
import os
import platform
import shutil
import tempfile
from collections.abc import Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import rattler
from rattler.exceptions import SolverError
from rattler.networking import RetryMiddleware

from lakatos.errors import SetupError
from lakatos.lean.cache import discard, make_once, tell

T = TypeVar("T")

_PACKAGE = "lean4"
_BYTES_NEEDED = 5 * 10**9
_RETRIES = 3


@dataclass(frozen=True)
class Offer:
    """A Lean that can be installed here, with the C compiler and all else that it needs."""

    version: str
    records: Sequence[rattler.RepoDataRecord]


class InstallError(SetupError):
    pass


def best_offer(series: str) -> Offer:
    """The highest patch of a series such as 4.33. Only the channel's index is downloaded."""
    channel = os.environ.get("LAKATOS_CONDA_MIRROR") or "conda-forge"

    async def solve(index: Path) -> list[rattler.RepoDataRecord]:
        gateway, system = rattler.Gateway(cache_dir=index, client=_client()), rattler.VirtualPackage.detect()
        return await rattler.solve([channel], [f"{_PACKAGE} {series}.*"], gateway=gateway, virtual_packages=system)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as index:
        records = _complete(solve(Path(index)))
    (version,) = (str(record.version) for record in records if record.name.normalized == _PACKAGE)
    return Offer(version, records)


def install(offer: Offer, prefix: Path) -> None:
    """Fill `prefix`. What has been downloaded stays beside it until that has succeeded."""
    downloads = make_once(prefix.with_name(f"{prefix.name}-downloads"))
    kept = sum(path.lstat().st_size for path in downloads.rglob("*"))
    if (free := shutil.disk_usage(prefix).free) + kept < _BYTES_NEEDED:
        raise InstallError(
            f"Installing Lean needs {(_BYTES_NEEDED - kept) / 1e9:.1f} GB in {prefix}, and {free / 1e9:.1f} GB are"
            " free. Make room, or set LAKATOS_CACHE to a folder on another disk."
        )
    megabytes = sum(record.size or 0 for record in offer.records) / 1e6
    tell(f"Installing Lean {offer.version}, once, into {prefix} ({megabytes:.0f} MB to download, 3.7 GB on disk).")
    _complete(rattler.install(list(offer.records), prefix, cache_dir=downloads, client=_client(), show_progress=True))
    if " " in str(prefix):
        _escape_spaces(prefix)
    discard(downloads)
    tell("Lean is installed.")


def _client() -> rattler.Client:
    return rattler.Client([RetryMiddleware(_RETRIES)])


def _escape_spaces(prefix: Path) -> None:
    """The installer writes the prefix into GCC's settings as it stands, where a space would end it."""
    plain = os.fsencode(prefix)
    for specs in prefix.glob("lib/gcc/*/*/*specs"):
        mended = specs.read_bytes().replace(plain, plain.replace(b" ", b"\\ "))
        specs.unlink()  # it may be a hard link
        specs.write_bytes(mended)


def _complete(work: Coroutine[None, None, T]) -> T:
    try:
        if not _loop_is_running():
            return asyncio.run(work)
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(asyncio.run, work).result()
    except Exception as error:  # rattler's exceptions share no base class
        raise InstallError(_explained(error)) from error


def _loop_is_running() -> bool:
    """A notebook has this thread's loop."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


def _explained(error: Exception) -> str:
    said = " ".join(str(error).split())[:500]
    if isinstance(error, SolverError):
        system = " ".join(filter(None, (platform.system(), platform.machine(), *platform.libc_ver())))
        return f"conda-forge has no such Lean for this platform, {system} ({said})."
    if "certificate" in str(error).lower():
        return (
            f"The certificate of conda-forge's server is not trusted ({said}). If a proxy inspects your traffic, set"
            " SSL_CERT_FILE to a file that holds its certificate."
        )
    return f"Could not install Lean from conda-forge ({said}). Check the network and try again: downloads are kept."

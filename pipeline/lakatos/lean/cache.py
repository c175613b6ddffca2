"""The user's cache: what is made once, by whoever needs it first, and removed when nobody has for long."""

import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from lakatos.errors import SetupError

_FINISHED = ".finished"
_KEPT_SECONDS = 30 * 24 * 3600


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def is_made(folder: Path) -> bool:
    return (folder / _FINISHED).exists()


def make_once(folder: Path, make: Callable[[Path], None]) -> Path:
    """Have `make` fill `folder`, unless it has been filled before.

    A mark is written last, so an interrupted attempt is never taken for a finished one. A lock that the system drops
    with its holder makes a second process wait for the first.
    """
    mark = folder / _FINISHED
    if mark.exists():
        with suppress(OSError):  # a read-only cache still serves
            mark.touch()
        return folder

    from filelock import FileLock, Timeout

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{folder}.lock")
        try:
            lock.acquire(timeout=1)
        except Timeout:
            tell("Waiting for another Lakatos process to finish setting up.")
            lock.acquire()
        try:
            if not mark.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir(exist_ok=True)
                make(folder)
                mark.touch()
                _prune(folder.parent)
        finally:
            lock.release()
    except OSError as error:
        raise SetupError(
            f"Cannot set up {folder}: {error}. Set LAKATOS_CACHE to a writable folder with free space."
        ) from error
    return folder


def _prune(shelf: Path) -> None:
    for folder in shelf.iterdir():
        with suppress(OSError):
            last_used = (folder / _FINISHED if is_made(folder) else folder).stat().st_mtime
            if folder.is_dir() and time.time() - last_used > _KEPT_SECONDS:
                (folder / _FINISHED).unlink(missing_ok=True)
                shutil.rmtree(folder)
                Path(f"{folder}.lock").unlink(missing_ok=True)

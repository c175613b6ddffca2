"""The user's cache: what is made once, by whoever needs it first, and removed when nobody has for long.

`LAKATOS_CACHE` may name a folder that holds the user's own things too, so only a folder with our mark is ever emptied.
"""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lakatos.errors import SetupError

_OURS = ".made-by-lakatos"
_FINISHED = ".finished"
_KEPT_SECONDS = 30 * 24 * 3600


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def is_made(folder: Path) -> bool:
    return (folder / _FINISHED).exists()


def note_use(folder: Path) -> None:
    """Keep a finished folder from being pruned."""
    with suppress(OSError):  # a read-only cache still serves
        (folder / _FINISHED).touch()


def make_once(folder: Path, make: Callable[[Path], None] = lambda _: None) -> Path:
    """Have `make` fill `folder`, unless it has been filled before.

    It is marked as finished last, so an interrupted attempt is never taken for a finished one.
    """
    if is_made(folder):
        note_use(folder)
        return folder
    with writing_alone(folder):
        if not is_made(folder):
            _begin(folder)
            make(folder)
            (folder / _FINISHED).touch()
            _prune(folder.parent)
    return folder


@contextmanager
def writing_alone(folder: Path) -> Iterator[None]:
    """A second process waits for the first, by a lock that the system drops with its holder."""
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
            yield
        finally:
            lock.release()
    except OSError as error:
        raise SetupError(
            f"Cannot set up {folder}: {error}. Set LAKATOS_CACHE to a writable folder with free space."
        ) from error


def discard(folder: Path) -> None:
    """Remove a folder if we made it, as far as can be done."""
    with suppress(OSError):
        if _is_ours(folder):
            _empty(folder)
            shutil.rmtree(folder)
            Path(f"{folder}.lock").unlink(missing_ok=True)


def _is_ours(folder: Path) -> bool:
    return (folder / _OURS).is_file()


def _begin(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    if _is_ours(folder):
        _empty(folder)
    elif any(folder.iterdir()):
        raise SetupError(
            f"{folder} holds files that Lakatos has no record of making. Move them, or set LAKATOS_CACHE elsewhere."
        )
    (folder / _OURS).touch()


def _empty(folder: Path) -> None:
    """Interrupted at any point, this leaves a folder that is ours and unfinished."""
    (folder / _FINISHED).unlink(missing_ok=True)
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path.name != _OURS:
            path.unlink()


def _prune(shelf: Path) -> None:
    for folder in shelf.iterdir():
        with suppress(OSError):
            last_used = (folder / _FINISHED if is_made(folder) else folder).stat().st_mtime
            if time.time() - last_used > _KEPT_SECONDS and not folder.is_symlink():
                discard(folder)

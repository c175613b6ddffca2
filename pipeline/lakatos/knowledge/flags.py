"""Pausing and stopping a run from outside. A flag is a file in the workspace, so any program can raise one."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lakatos.errors import SetupError

FLAGS = ("pause", "stop")


def raised(folder: Path) -> dict[str, bool]:
    return {flag: (folder / flag).exists() for flag in FLAGS}


def set_flag(folder: Path, flag: str, up: bool) -> None:
    if up:
        (folder / flag).touch()
    else:
        (folder / flag).unlink(missing_ok=True)


def wait_while_paused(folder: Path) -> float:
    """Returns the seconds that it waited."""
    started = time.monotonic()
    while raised(folder) == {"pause": True, "stop": False}:
        time.sleep(0.2)
    return time.monotonic() - started


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Most commands may run beside a discovery, but a second one would do its work, and `forget` undo it."""
    from filelock import FileLock, Timeout

    lock = FileLock(folder / "discover.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise SetupError(
            f"another `lakatos discover` is running in {folder}; wait for it, stop it with `lakatos status --stop`,"
            " or choose another --workspace"
        ) from None
    except OSError as error:
        raise SetupError(f"cannot write to {folder}: {error.strerror}; choose another --workspace") from error
    try:
        yield
    finally:
        lock.release()

"""Pausing and stopping a run from outside. A flag is a file in the workspace, so any program can raise one."""

from __future__ import annotations

import time
from pathlib import Path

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

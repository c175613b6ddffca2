"""Watching Lean's processes from outside, and ending them: a proof may have been altered, and so may never end."""

import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from lakatos.errors import SetupError

MEMORY = 4 * 2**30
"""What one check may hold."""
TIMED_OUT = "the time ran out"
OUT_OF_MEMORY = "Lean ran out of memory"


def resident_bytes(process: psutil.Process) -> int:
    try:
        return int(process.memory_info().rss)
    except psutil.Error:
        return 0


def run_watched(
    command: Sequence[str], folder: Path, variables: Mapping[str, str], patience: float
) -> tuple[bool, str]:
    """Whether a command succeeded, and its output.

    It is ended, with all that it started, once it has been silent for `patience` seconds or a process of it has
    outgrown twice a check's memory. It stays in our process group, so that it ends with the terminal.
    """
    with tempfile.TemporaryFile() as output:
        try:
            child = psutil.Popen(
                command, cwd=folder, env=variables, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )
        except OSError as error:
            raise SetupError(f"Cannot run {command[0]}: {error}") from error
        ending = ""
        try:
            written, heard = 0, time.monotonic()
            while not ending and not _has_ended(child):
                if output.tell() > written:
                    written, heard = output.tell(), time.monotonic()
                if time.monotonic() - heard > patience:
                    ending = f"\n{TIMED_OUT}"
                elif any(resident_bytes(process) > 2 * MEMORY for process in _family(child)):
                    ending = f"\n{OUT_OF_MEMORY}"
        finally:
            kill_family(child)
            status = child.wait()
        output.seek(0)
        return status == 0 and not ending, output.read().decode(errors="replace") + ending


def kill_family(child: psutil.Process) -> None:
    """End a process, with all that it started."""
    for process in _family(child):
        with suppress(psutil.Error):
            process.kill()


def _has_ended(child: psutil.Popen) -> bool:
    try:
        child.wait(0.5)
    except psutil.TimeoutExpired:
        return False
    return True


def _family(child: psutil.Process) -> list[psutil.Process]:
    try:
        return [child, *child.children(recursive=True)]
    except psutil.Error:
        return []

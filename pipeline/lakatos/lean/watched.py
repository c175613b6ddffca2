"""Running Lake or `leanchecker` on proofs that may have been altered, and so may never end."""

import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from lakatos.errors import SetupError
from lakatos.lean.checker import MEMORY


def run_watched(
    command: Sequence[str], folder: Path, variables: Mapping[str, str], patience: float
) -> tuple[bool, str]:
    """Whether a command succeeded, and its output.

    It is ended, with all that it started, once it has been silent for `patience` seconds or a process of it has
    outgrown twice the checker's memory.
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
                    ending = "\nthe time ran out"
                elif any(_resident_bytes(process) > 2 * MEMORY for process in _family(child)):
                    ending = "\nLean ran out of memory"
        finally:
            for process in _family(child):
                with suppress(psutil.Error):
                    process.kill()
            status = child.wait()
        output.seek(0)
        return status == 0 and not ending, output.read().decode(errors="replace") + ending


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


def _resident_bytes(process: psutil.Process) -> int:
    try:
        return int(process.memory_info().rss)
    except psutil.Error:
        return 0

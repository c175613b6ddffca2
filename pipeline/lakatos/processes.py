"""Ending a child process, whether it is a worker or Lean."""

import os
import signal
import subprocess
from contextlib import suppress


def kill_group(child: subprocess.Popen[bytes]) -> None:
    """End a child that leads a session of its own, with all that it started, and wait for it."""
    if child.returncode is None:  # once it has been waited for, its number may be another's
        with suppress(ProcessLookupError, PermissionError):  # macOS gives the second for a group that is dead
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()

"""Running the real command line, as a user would."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

SOURCE = str(Path(__file__).parents[1] / "pipeline")
PATIENCE = 900

if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    # A shell ignores Ctrl-C in what it starts in the background, and the commands that we interrupt would inherit that.
    signal.signal(signal.SIGINT, lambda *_: None)


def start(*args, env=None, through=(), **options):
    variables = os.environ | {"PYTHONPATH": SOURCE} | (env or {})
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL} | options
    return subprocess.Popen(
        [*through, sys.executable, "-m", "lakatos", *map(str, args)], env=variables, encoding="utf-8", **options
    )


def lakatos(*args, status=0, **options):
    """The finished process, after checking its exit status and that it showed no traceback."""
    with start(*args, **options) as process:
        stdout, stderr = process.communicate(timeout=PATIENCE)
    assert "Traceback" not in stderr, stderr
    assert status is None or process.returncode == status, f"{stdout}\n{stderr}"
    return subprocess.CompletedProcess(args, process.returncode, stdout, stderr)


def objects(*args, **options):
    """What the command prints with --json."""
    return [json.loads(line) for line in lakatos(*args, "--json", **options).stdout.splitlines()]


def sql(workspace, statement, *parameters):
    """Reads or alters a workspace behind the product's back."""
    with closing(sqlite3.connect(workspace / "lakatos.sqlite", timeout=60)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


def installed(folder, module, code, groups):
    """Lays a package out as pip would, and gives the variables under which it is found."""
    (info := folder / f"{module}-1.dist-info").mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {module}\nVersion: 1\n")
    lines = [line for group, named in groups.items() for line in (f"[{group}]", *map(" = ".join, named.items()))]
    (info / "entry_points.txt").write_text("\n".join(lines))
    (folder / f"{module}.py").write_text(code, encoding="utf-8")
    return {"PYTHONPATH": os.pathsep.join([SOURCE, str(folder)])}


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found

"""`verify`."""

from __future__ import annotations

import sys
from dataclasses import asdict
from pathlib import Path

import click

from lakatos.cli import options
from lakatos.cli.display import progress
from lakatos.phrases import counted


@click.command()
@options.jobs
@options.workspace
@options.json
def verify(jobs: int | None, workspace: Path, json: bool) -> None:
    """Rebuild every theorem from source, replay it with leanchecker, and audit its statement, axioms and edges."""
    from lakatos.api import commands
    from lakatos.api.running import Options

    with progress("verifying") as show:
        found = commands.verify(workspace, Options(jobs=jobs), show)
    checked = f"{counted(found.theorems, 'theorem')} and {counted(found.refutations, 'refutation')}"
    if json:
        options.print_json({"passed": not found.failures} | asdict(found))
    elif found.failures:
        for failure in found.failures:
            name = f" ({failure.lean_name})" if failure.lean_name else ""
            print(f"FAILED {failure.id}{name}: {failure.claim}\n       {failure.reason}")
        print(f"{len(found.failures)} failed, of {checked}.")
    else:
        print(f"{checked} were rebuilt from source, replayed and audited. All stand.")
    if found.counterexamples and not json:
        print(f"Confirmed afresh, though not by Lean: {counted(found.counterexamples, 'counterexample')}.")
    sys.exit(1 if found.failures else 0)

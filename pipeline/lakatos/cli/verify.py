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
    from lakatos.agents.staffing import Staffing
    from lakatos.api import commands

    with progress("verifying") as show:
        found = commands.verify(workspace, Staffing(jobs), show)
    checked = f"{counted(found.theorems, 'theorem')} and {counted(found.refutations, 'refutation')}"
    if json:
        options.print_json({"passed": not found.failures} | asdict(found))
    elif found.failures:
        for failure in found.failures:
            print(f"FAILED {failure.id} ({failure.lean_name}): {failure.claim}\n       {failure.reason}")
        print(f"{len(found.failures)} failed, of {checked}.")
    else:
        print(f"{checked} were rebuilt from source, replayed and audited. All stand.")
    sys.exit(1 if found.failures else 0)

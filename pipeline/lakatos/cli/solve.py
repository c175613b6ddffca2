"""`solve`."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lakatos.cli import consulting, options
from lakatos.cli.display import FaultPrinter, print_totals, print_verdict, progress
from lakatos.errors import InputError

if TYPE_CHECKING:
    from lakatos.outside.models.settings import Model


@click.command(context_settings=options.TAKES_TEXT)
@options.text
@click.option("--time", default=30.0, metavar="S", show_default=True, help="Seconds for one problem.")
@click.option("--jobs", default=1, metavar="N", show_default=True, help="How many parts of an answer to prove at once.")
@click.option("--answer", metavar="TEXT", help="Audit this answer to the one problem.")
@click.option(
    "--answers", type=Path, metavar="FILE", help="Audit a key: lines `NAME: ANSWER`, or problems with `# => ANSWER`."
)
@consulting.prose
@consulting.model
@options.workspace
@options.json
def solve(
    text: str,
    time: float,
    jobs: int,
    answer: str | None,
    answers: Path | None,
    prose: bool,
    model: Model | None,
    workspace: Path,
    json: bool,
) -> None:
    """Find a whole solution set and prove it complete, or audit an answer.

    TEXT_OR_FILE holds problems such as `solve x: real, x^2 < 2`, or one bare condition such as `x^2 < 2`. It is
    text, a .lak file, or `-` for standard input.
    """
    from lakatos.agents.solutions import explain
    from lakatos.api import solving

    if model and not prose:
        raise InputError("in `solve` a model only reads: add --prose")
    verdicts = Counter[str]()
    source = consulting.read(text, workspace, model, problem=True)[0] if prose else options.text_or_file(text)
    faults = FaultPrinter(json)
    on_fault = None if prose or answer is not None or answers is not None else faults
    with progress("solving") as show:
        found = solving.solve(
            workspace, source, time=time, jobs=jobs, answer=answer, answers=answers, on_fault=on_fault
        )
        for solution in found:
            verdicts[solution.verdict] += 1
            show(f"solving: {verdicts.total()} done")
            if json:
                options.print_json(solution.as_json())
            else:
                print_verdict(solution.verdict, solution.name, solution.problem, explain(solution))
    print_totals(verdicts)
    faults.exit_if_any()
    options.exit_for(verdicts)

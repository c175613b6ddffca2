"""`discover`."""

from __future__ import annotations

import shlex
import sys
import time as clock
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lakatos.cli import consulting, options
from lakatos.cli.display import progress
from lakatos.phrases import counted

if TYPE_CHECKING:
    from lakatos.agents.discovery import Discovery
    from lakatos.knowledge.traces import Trace
    from lakatos.outside.models.settings import Model

_BEST = 15
_SECONDS_BETWEEN_LINES = 10


@click.command()
@click.argument("theories", nargs=-1, metavar="[THEORY]...")
@click.option("--time", type=float, metavar="S", help="Seconds in all.  [default: 60, or no limit with --rounds]")
@click.option("--rounds", type=int, metavar="N", help="Stop after this many rounds.")
@options.seed
@options.jobs
@consulting.model
@options.ray
@options.workspace
@options.json
def discover(
    theories: tuple[str, ...],
    time: float | None,
    rounds: int | None,
    seed: int,
    jobs: int | None,
    model: Model | None,
    ray: str | None,
    workspace: Path,
    json: bool,
) -> None:
    """Find and prove theorems about definitions.

    A THEORY is a .lak file, definitions separated by `;`, or the name of a theory that ships. With none, all those that
    ship are explored.
    """
    from lakatos.api import commands
    from lakatos.api.running import Options
    from lakatos.api.tally import FateCounts

    tally, said = FateCounts(), clock.monotonic()
    faults: set[str] = set()
    with progress("discovering") as show:

        def listen(trace: Trace) -> None:
            nonlocal said
            consulting.warn_of_fault(trace, faults)
            if trace.action_type == "alert":
                print(f"warning: {trace.detail['message']}", file=sys.stderr)
            line = tally.after(trace)
            show(line)
            if not sys.stderr.isatty() and clock.monotonic() - said > _SECONDS_BETWEEN_LINES:
                print(line, file=sys.stderr)
                said = clock.monotonic()

        sources = [options.text_or_file(theory) for theory in theories]
        chosen = Options(jobs=jobs, ray=ray, seed=seed, model=model, listener=listen)
        found = commands.discover(workspace, sources, chosen, time=time, rounds=rounds)
    if json:
        options.print_json(found.as_json())
    else:
        _print(found, workspace)


def _print(found: Discovery, workspace: Path) -> None:
    print(f"The run stopped after {counted(found.rounds, 'round')} and {found.seconds:.0f} s: {found.stopped}.\n")
    more = {}
    if found.untried:
        more["open"] = f"; {found.untried} still wait for a prover, and the next run begins with those"
    if found.lemmas:
        more["proved"] = f", and {counted(found.lemmas, 'lemma')} on the way"
    for fate in "proposed", "refuted", "dropped", "open", "proved":
        print(f"{getattr(found, fate):7} {fate}{more.get(fate, '')}")
    if found.theorems:
        print(f"\nThe best of {counted(len(found.theorems), 'theorem')}, each checked by Lean:\n")
    for theorem in found.theorems[:_BEST]:
        print(f"  {theorem.id[:6]}  {theorem.claim}")
    where = "" if workspace == options.DEFAULT_WORKSPACE else f" --workspace {shlex.quote(str(workspace))}"
    print(f"\nSee them all with `lakatos list{where}` or `lakatos browse{where}`.", file=sys.stderr)

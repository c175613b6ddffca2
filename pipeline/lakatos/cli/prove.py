"""`prove` and `refute`."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lakatos.cli import consulting, options
from lakatos.cli.display import FaultPrinter, print_result, print_totals, progress
from lakatos.cli.entry import report_entry
from lakatos.errors import InputError

if TYPE_CHECKING:
    from lakatos.api.running import Options
    from lakatos.knowledge.results import Result
    from lakatos.language.theory import Claim
    from lakatos.outside.models.settings import Model

_LONG_FILE = 4096
"""Bytes, which hold some dozens of claims."""
_time = click.option("--time", default=10.0, metavar="S", show_default=True, help="Seconds for one claim.")


@click.command(context_settings=options.TAKES_TEXT)
@click.argument("given", nargs=-1, metavar="TEXT_OR_FILE | ID...")
@click.option("--open", "all_open", is_flag=True, help="Try the workspace's open claims again.")
@click.option("--using", multiple=True, metavar="ID", help="Give the provers this theorem; may be repeated.")
@_time
@options.jobs
@options.seed
@click.option("--prover", metavar="NAME", help="Use only this prover.")
@click.option("--proof", type=Path, metavar="FILE", help="Check these Lean tactics as the proof of the one claim.")
@consulting.prose
@consulting.model
@options.ray
@options.workspace
@options.json
def prove(
    given: tuple[str, ...],
    all_open: bool,
    using: tuple[str, ...],
    time: float,
    jobs: int | None,
    seed: int,
    prover: str | None,
    proof: Path | None,
    prose: bool,
    model: Model | None,
    ray: str | None,
    workspace: Path,
    json: bool,
) -> None:
    """Settle each claim: a proof that Lean accepts, a counterexample, or `open`.

    TEXT_OR_FILE is claims and definitions separated by `;`, a .lak file, or `-` for standard input. It may call
    the workspace's definitions, and each claim is a lemma for those after it. An ID is that of a stored claim.

    An OEIS entry, such as A123456.seq, has its conjectured formulas settled. A .lak file after it may define a(n).
    """
    from lakatos.api import commands
    from lakatos.api.entries import entry_in, prove_entry
    from lakatos.api.recalling import asked_for
    from lakatos.api.running import Options

    reading = None
    if prose and len(given) != 1:
        raise InputError("--prose is for one text, in quotes")
    if prose:
        reading, model = consulting.read(given[0], workspace, model, seed=seed)
    sources = [reading.text] if reading else [options.text_or_file(each) for each in given]
    chosen = Options(jobs=jobs, ray=ray, seed=seed, prover=prover, model=model)
    chosen = _started_early(chosen, sources)
    if work := entry_in(sources, workspace, alone=not all_open and proof is None):
        options.exit_for(report_entry(work.taken, prove_entry(workspace, work, chosen, time=time, using=using), json))
    faults = FaultPrinter(json)
    claims, again = asked_for(workspace, sources, open=all_open, on_fault=None if prose or proof else faults)
    if not claims:
        faults.exit_if_any()
        print("No claim is open.", file=sys.stderr)
    results = commands.prove(
        workspace, claims, chosen, time=time, proof=proof, using=using, reading=reading, again=again
    )
    verdicts = _report(results, len(claims), json)
    if proof is not None and "open" in verdicts:
        _show_statement(claims[0])
    faults.exit_if_any()
    options.exit_for(verdicts)


@click.command(context_settings=options.TAKES_TEXT)
@options.text
@_time
@options.seed
@options.jobs
@options.workspace
@options.json
def refute(text: str, time: float, seed: int, jobs: int | None, workspace: Path, json: bool) -> None:
    """Search for counterexamples. It needs no Lean, and proves nothing.

    TEXT_OR_FILE is claims and definitions separated by `;`, a .lak file, or `-` for standard input.
    """
    from lakatos.api import commands
    from lakatos.api.inputs import claims_in
    from lakatos.api.running import Options

    faults = FaultPrinter(json)
    claims = claims_in(options.text_or_file(text), workspace, faults)
    if not claims:
        faults.exit_if_any()
    verdicts = _report(commands.refute(workspace, claims, Options(jobs=jobs, seed=seed), time=time), len(claims), json)
    faults.exit_if_any()
    sys.exit(1 if "refuted" in verdicts else 0)


def _started_early(chosen: Options, sources: Sequence[str | Path]) -> Options:
    """Only one core can read a long file. Meanwhile the others load the provers and Lean."""
    files = [each for each in sources if isinstance(each, Path) and each.is_file()]
    if chosen.ray is not None or chosen.workers < 2 or sum(file.stat().st_size for file in files) < _LONG_FILE:
        return chosen
    from lakatos.api.standby import Standby

    standby = click.get_current_context().with_resource(closing(Standby()))
    standby.start_early(2)
    return replace(chosen, standby=standby)


def _show_statement(claim: Claim) -> None:
    from lakatos.kernel.translator import translate

    statement = translate(claim.formula)
    lines = (
        *(definition.text for definition in statement.definitions),
        f"theorem {statement.name} : {statement.text} := by",
    )
    print("The tactics must complete this, in `namespace Lakatos`:", *lines, sep="\n", file=sys.stderr)


def _report(results: Iterable[Result], total: int, json: bool) -> Counter[str]:
    verdicts = Counter[str]()
    with progress("settling") as show:
        for result in results:
            verdicts[result.verdict] += 1
            if json:
                options.print_json(result.as_json())
            else:
                print_result(result)
            show(f"settling: {verdicts.total()} of {total} done")
    print_totals(verdicts)
    return verdicts

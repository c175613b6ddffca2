"""`prove` and `refute`."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from lakatos.cli import options
from lakatos.cli.display import print_result, progress

if TYPE_CHECKING:
    from lakatos.agents.results import Result
    from lakatos.agents.traces import Trace

Time = Annotated[float, typer.Option(metavar="S", help="Seconds for one claim.")]


def prove(
    text: options.TextOrFile,
    time: Time = 10,
    jobs: options.Jobs = None,
    seed: options.Seed = 0,
    prover: Annotated[str | None, typer.Option(metavar="NAME", help="Use only this prover.")] = None,
    ray: options.Ray = None,
    workspace: options.Workspace = options.DEFAULT_WORKSPACE,
    json: options.Json = False,
) -> None:
    """Settle each claim: a proof that Lean accepts, a counterexample, or `open`."""
    from lakatos.agents.staffing import Staffing
    from lakatos.api import commands
    from lakatos.api.inputs import claims_in

    claims, finished = claims_in(options.text_or_file(text)), set()
    with progress("proving") as show:

        def listen(trace: Trace) -> None:
            if "progress" in trace.detail and not trace.next_suggestions:
                finished.add(trace.output_link)
                show(f"proving: {min(len(finished), len(claims))} of {len(claims)} done")

        results = commands.prove(workspace, claims, Staffing(jobs, ray, listen), time=time, seed=seed, prover=prover)
        verdicts = _report(results, json)
    raise options.exit_for(verdicts)


def refute(
    text: options.TextOrFile,
    time: Time = 10,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    workspace: options.Workspace = options.DEFAULT_WORKSPACE,
    json: options.Json = False,
) -> None:
    """Search for counterexamples. It needs no Lean, and proves nothing."""
    from lakatos.agents.staffing import Staffing
    from lakatos.api import commands
    from lakatos.api.inputs import claims_in

    claims = claims_in(options.text_or_file(text))
    verdicts = _report(commands.refute(workspace, claims, Staffing(jobs), time=time, seed=seed), json)
    raise typer.Exit(1 if "refuted" in verdicts else 0)


def _report(results: Iterable[Result], json: bool) -> Counter[str]:
    verdicts = Counter[str]()
    for result in results:
        verdicts[result.verdict] += 1
        options.print_json(result.as_json()) if json else print_result(result)
    if verdicts.total() > 1:
        print(", ".join(f"{verdicts[v]} {v}" for v in ("proved", "refuted", "open") if verdicts[v]), file=sys.stderr)
    return verdicts

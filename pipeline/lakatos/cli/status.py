"""`status` and `log`."""

from __future__ import annotations

import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lakatos.cli import options

if TYPE_CHECKING:
    from lakatos.knowledge.traces import Trace

_COLUMNS = {
    "agent_id": "agent",
    "jobs": "jobs",
    "admitted": "admitted",
    "trust": "trust",
    "credit": "credit",
    "cpu_seconds": "CPU s",
    "lean_checks": "Lean checks",
    "tokens": "tokens",
}
_TELLING = (
    "message",
    "reason",
    "error",
    "fault",
    "origin",
    "counterexample",
    "coverage",
    "stuck",
    "stopped",
    "specialist",
    "order",
    "proof",
    "text",
    "uses",
)
"""A line of the log shows the first of these details that its trace has."""
_LONGEST_DETAIL = 160
_RUNS_SHOWN = 3
_SECONDS_BETWEEN_LOOKS = 0.3


@click.command()
@click.option("--pause", is_flag=True, help="Pause the discovery that runs in this workspace.")
@click.option("--resume", is_flag=True, help="Let a paused discovery go on.")
@click.option("--stop", is_flag=True, help="Stop it cleanly.")
@options.workspace
@options.json
def status(pause: bool, resume: bool, stop: bool, workspace: Path, json: bool) -> None:
    """Show the runs, and each agent's trust, credit and cost."""
    from lakatos.knowledge.flags import set_flag
    from lakatos.knowledge.status import overview
    from lakatos.knowledge.store import Store

    with Store(workspace) as store:
        if pause or resume or stop:
            set_flag(workspace, "pause", pause and not stop)
        if stop:
            set_flag(workspace, "stop", True)
        seen = overview(store)
    if json:
        options.print_json(seen | seen["agents"])
        return
    print(", ".join(f"{count} {fate}" for fate, count in seen["results"]["funnel"].items()))
    for run in seen["results"]["runs"][:_RUNS_SHOWN]:
        end = f"ended {run['ended'][:19]}" if run["ended"] else "still running, or interrupted"
        print(f"run {run['id']}: {run['command']}, started {run['started'][:19]} UTC, {end}")
    for role, count in seen["traces"]["waiting"].items():
        print(f"{count} traces wait for the {role}")
    for flag, up in seen["flags"].items():
        if up:
            print(f"the {flag} flag is up")
    for alert in seen["traces"]["alerts"]:
        print(f"alert in run {alert['run']}: {alert['detail']['message']}")
    _print_agents(seen["agents"]["agents"])


def _print_agents(agents: list[dict[str, Any]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for key, title in _COLUMNS.items():
        table.add_column(title, justify="left" if key == "agent_id" else "right", no_wrap=True)
    for agent in agents:
        table.add_row(*("" if agent[key] is None else str(agent[key]) for key in _COLUMNS))
    if agents:
        print()
        Console(markup=False, highlight=False, width=120).print(table)


@click.command(context_settings=options.TAKES_TEXT)
@click.argument("claim", required=False, metavar="[ID]")
@click.option("--agent", metavar="NAME", help="An agent, such as prover:residues, or a role.")
@click.option("--action", metavar="TYPE", help="An action type, such as verdict.")
@click.option("--status", metavar="WORD", help="A status, such as rejected.")
@click.option("--run", type=int, metavar="N", help="A run, as `status` numbers them.")
@click.option("--follow", is_flag=True, help="Keep printing traces as they come.")
@options.workspace
@options.json
def log(
    claim: str | None,
    agent: str | None,
    action: str | None,
    status: str | None,
    run: int | None,
    follow: bool,
    workspace: Path,
    json: bool,
) -> None:
    """Print the traces on the board; with an ID, that claim's history."""
    from lakatos.knowledge.lookup import resolve
    from lakatos.knowledge.store import Store
    from lakatos.knowledge.traces import traces

    with Store(workspace) as store:
        link, after = resolve(store, claim).id if claim else None, 0
        while True:
            for trace in traces(
                store, after, agent=agent, output_link=link, action_type=action, status=status, run=run
            ):
                if json:
                    options.print_json(trace.as_json())
                else:
                    print(_line(trace), flush=follow)
                after = trace.seq
            if not follow:
                return
            time.sleep(_SECONDS_BETWEEN_LOOKS)


def _line(trace: Trace) -> str:
    said = next((trace.detail[key] for key in _TELLING if trace.detail.get(key)), "")
    if isinstance(said, dict):
        said = [f"{name} = {value}" for name, value in said.items()]
    text = " ".join((", ".join(said) if isinstance(said, list) else str(said)).split())
    head = f"{trace.seq:6} {trace.timestamp[11:19]} {trace.output_link or '':12} {trace.agent_id:24}"
    return f"{head} {trace.action_type} {trace.status}" + (f": {text[:_LONGEST_DETAIL]}" if text else "")

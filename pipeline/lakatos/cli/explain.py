"""`explain`."""

from __future__ import annotations

from pathlib import Path

import click

from lakatos.cli import options


@click.command(context_settings=options.TAKES_TEXT)
@click.argument("reference", metavar="ID")
@options.workspace
@options.json
def explain(reference: str, workspace: Path, json: bool) -> None:
    """Give a theorem's proof in words; or a false claim's counterexample, or what was tried on an open one.

    ID is an id or its first digits, a name, a Lean name, or the formula itself.
    """
    from lakatos.api import explaining

    found = explaining.explain(workspace, reference)
    if json:
        options.print_json(found.as_json())
    else:
        print(found.text)

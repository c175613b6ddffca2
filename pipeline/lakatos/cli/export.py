"""`export`."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from lakatos.api import exporting
from lakatos.cli import options
from lakatos.cli.display import progress
from lakatos.phrases import counted


@click.command(context_settings=options.TAKES_TEXT)
@click.argument("theorem", metavar="[ID]", required=False)
@click.option("--format", default="json", metavar="NAME", show_default=True, help=f"{', '.join(exporting.FORMATS)}.")
@click.option("--out", type=Path, metavar="PATH", help="A file or folder.  [default for a file: standard output]")
@click.option("--library", type=Path, metavar="DIR", help="For lean: refer to this lean_project/ in place of a copy.")
@options.workspace
@options.json
def export(
    theorem: str | None, format: str, out: Path | None, library: Path | None, workspace: Path, json: bool
) -> None:
    """Write the theorems for another tool: all of them, or one with its ancestors."""
    with progress("exporting") as show:
        done = exporting.export(workspace, format, out, theorem, library, show)
    if json and format != "json" and done.text is not None:
        options.print_json({"format": format, "theorems": done.theorems, "text": done.text})
    elif done.text is not None:
        sys.stdout.buffer.write(done.text.encode())
    elif json:
        options.print_json({"format": format, "theorems": done.theorems, "out": str(out)})
    else:
        print(f"{counted(done.theorems, 'theorem')} written to {out}", file=sys.stderr)

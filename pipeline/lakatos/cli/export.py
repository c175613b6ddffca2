"""`export`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from lakatos.api import exporting
from lakatos.cli import options
from lakatos.cli.display import progress


def export(
    theorem: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="Export this theorem alone, with its ancestors.")
    ] = None,
    format: Annotated[str, typer.Option(metavar="NAME", help=f"One of {', '.join(exporting.FORMATS)}.")] = "json",
    out: Annotated[
        Path | None, typer.Option(metavar="PATH", help="A file or folder.  [default for a file: standard output]")
    ] = None,
    library: Annotated[
        Path | None, typer.Option(metavar="DIR", help="For lean: refer to this lean_project/ in place of a copy.")
    ] = None,
    workspace: options.Workspace = options.DEFAULT_WORKSPACE,
    json: options.Json = False,
) -> None:
    """Write the theorems for another tool."""
    with progress("exporting") as show:
        done = exporting.export(workspace, format, out, theorem, library, show)
    if json and format != "json" and done.text is not None:
        options.print_json({"format": format, "theorems": done.theorems, "text": done.text})
    elif done.text is not None:
        sys.stdout.buffer.write(done.text.encode())
    elif json:
        options.print_json({"format": format, "theorems": done.theorems, "out": str(out)})
    else:
        print(f"{done.theorems} theorem{'s' * (done.theorems != 1)} written to {out}", file=sys.stderr)

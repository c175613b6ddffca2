"""The options and conventions that commands share."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from lakatos.errors import InputError

DEFAULT_WORKSPACE = Path("lakatos-workspace")

Workspace = Annotated[
    Path, typer.Option("--workspace", metavar="DIR", help="The folder that holds claims and theorems.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Jobs = Annotated[int | None, typer.Option(metavar="N", help="How many processes work at once.  [default: one a core]")]
Seed = Annotated[int, typer.Option(metavar="N", help="The seed of everything random.")]
Ray = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Search on this Ray cluster, or on a `local` one (extra: ray).")
]
TextOrFile = Annotated[
    str, typer.Argument(metavar="TEXT_OR_FILE", help="Items separated by `;`, a .lak file, or `-` for standard input.")
]


def text_or_file(argument: str) -> str | Path:
    """A file, if there is one of that name or the name looks like one."""
    if argument == "-":
        try:
            return sys.stdin.buffer.read().decode()
        except UnicodeDecodeError:
            raise InputError("standard input is not UTF-8 text") from None
    if re.fullmatch(r"--[a-z][a-z-]+(=.*)?", argument):
        raise InputError(f"there is no option {argument.partition('=')[0]}; see --help")
    looks_like_one = re.search(r"\.(lak|txt|csv|seq)$", argument) and not re.search("[#=]", argument)
    return Path(argument) if looks_like_one or os.path.isfile(argument) else argument


def print_json(record: Any) -> None:
    print(json.dumps(record), flush=True)


def exit_for(verdicts: Iterable[str]) -> typer.Exit:
    seen = set(verdicts)
    return typer.Exit(1 if "refuted" in seen else 3 if "open" in seen else 0)

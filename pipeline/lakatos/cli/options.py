"""The options and conventions that commands share."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from json import dumps
from pathlib import Path
from typing import Any, NoReturn

import click

from lakatos.errors import InputError

DEFAULT_WORKSPACE = Path("lakatos-workspace")

TAKES_TEXT = {"ignore_unknown_options": True}
"""The settings of a command whose argument is a formula, which may begin with a minus sign."""

workspace = click.option(
    "--workspace",
    type=Path,
    default=DEFAULT_WORKSPACE,
    metavar="DIR",
    show_default=True,
    help="The folder that holds claims and theorems.",
)
json = click.option("--json", is_flag=True, help="Print one JSON object a line.")
jobs = click.option("--jobs", type=int, metavar="N", help="How many processes work at once.  [default: one a core]")
seed = click.option("--seed", default=0, metavar="N", show_default=True, help="The seed of everything random.")
ray = click.option("--ray", metavar="ADDRESS", help="Search on this Ray cluster, or on a `local` one (extra: ray).")
text = click.argument("text", metavar="TEXT_OR_FILE")


def text_or_file(argument: str) -> str | Path:
    """A file, if there is one of that name or the name looks like one."""
    if argument == "-":
        from lakatos.language.read.files import text_from

        return text_from(sys.stdin.buffer, "standard input")
    if re.fullmatch(r"--[a-z][a-z-]+(=.*)?", argument):
        raise InputError(f"there is no option {argument.partition('=')[0]}; see --help")
    looks_like_one = re.search(r"\.(lak|txt|csv|seq)$", argument) and not re.search("[#=]", argument)
    return Path(argument) if looks_like_one or os.path.isfile(argument) else argument


def print_json(record: Any) -> None:
    print(dumps(record), flush=True)


def exit_for(verdicts: Iterable[str]) -> NoReturn:
    seen = set(verdicts)
    if "refuted" in seen:
        sys.exit(1)
    sys.exit(3 if "open" in seen else 0)

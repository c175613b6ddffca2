"""Verdicts in the terminal. Users' text is printed as it is, never as markup."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

import click

from lakatos.cli.options import print_json
from lakatos.errors import InputError, TextError

if TYPE_CHECKING:
    from lakatos.knowledge.results import Result

_COLOURS = {"proved": "green", "refuted": "red", "open": "yellow"}
_MARGIN = " " * 9


def badge(verdict: str) -> str:
    word = f"{verdict:8}"
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return click.style(word, fg=_COLOURS[verdict], bold=True) if coloured else word


def print_result(result: Result) -> None:
    from lakatos.knowledge.results import explain

    print(badge(result.verdict), f"{result.name}: {result.claim}" if result.name else result.claim)
    for line in explain(result):
        print(_MARGIN + line.replace("\n", "\n" + _MARGIN))
    sys.stdout.flush()


def print_error(error: InputError, *, json: bool) -> None:
    print(f"lakatos: {error}", file=sys.stderr)
    if json:
        print_json(error_as_json(error))


@dataclass
class FaultPrinter:
    """Shows each faulty item of a file. The command goes on with the others, and then exits as for bad input."""

    json: bool
    count: int = 0

    def __call__(self, error: InputError) -> None:
        self.count += 1
        print_error(error, json=self.json)

    def exit_if_any(self) -> None:
        if self.count:
            sys.exit(2)


def error_as_json(error: InputError) -> dict[str, str | int | None]:
    if isinstance(error, TextError):
        return {"error": error.cause, "line": error.line, "column": error.column, "advice": error.advice}
    return {"error": str(error), "line": None, "column": None, "advice": None}


@contextmanager
def progress(first: str) -> Iterator[Callable[[str], None]]:
    """One line on standard error that can be rewritten, if that is a terminal. Results print above it."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.live import Live
    from rich.spinner import Spinner
    from rich.text import Text

    console = Console(stderr=True, soft_wrap=True)
    spinner = Spinner("dots" if console.encoding == "utf-8" else "line", Text(first))
    with Live(spinner, console=console, transient=True, redirect_stdout=sys.stdout.isatty()):
        yield lambda text: spinner.update(text=Text(text))

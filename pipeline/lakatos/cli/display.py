"""Verdicts in the terminal. Users' text is printed as it is, never as markup."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

import click

from lakatos.cli.options import print_json
from lakatos.errors import InputError, TextError

if TYPE_CHECKING:
    from lakatos.knowledge.results import Result

_COLOURS = {"proved": "green", "refuted": "red", "open": "yellow"}
MARGIN = " " * 9
"""As wide as a badge and the space after it."""


def badge(verdict: str) -> str:
    word = f"{verdict:8}"
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return click.style(word, fg=_COLOURS[verdict], bold=True) if coloured else word


def print_result(result: Result) -> None:
    from lakatos.knowledge.results import explain

    print_verdict(result.verdict, result.name, result.claim, explain(result))


def print_verdict(verdict: str, name: str | None, subject: str, evidence: Iterable[str]) -> None:
    print(badge(verdict), titled(name, subject))
    for line in evidence:
        print(MARGIN + line.replace("\n", "\n" + MARGIN))
    sys.stdout.flush()


def titled(name: str | None, subject: str) -> str:
    return f"{name}: {subject}" if name else subject


def print_totals(verdicts: Counter[str]) -> None:
    """Unless there was just one."""
    if verdicts.total() > 1:
        print(", ".join(f"{verdicts[each]} {each}" for each in _COLOURS if verdicts[each]), file=sys.stderr)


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

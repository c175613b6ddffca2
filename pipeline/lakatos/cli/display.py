"""Verdicts in the terminal. Users' text is printed as it is, never as markup."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from lakatos.agents.results import Result

_COLOURS = {"proved": "green", "refuted": "red", "open": "yellow"}
_MARGIN = " " * 9


def badge(verdict: str) -> str:
    word = f"{verdict:8}"
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return typer.style(word, fg=_COLOURS[verdict], bold=True) if coloured else word


def print_result(result: Result) -> None:
    print(badge(result.verdict), f"{result.name}: {result.claim}" if result.name else result.claim)
    for line in explanation(result):
        print(_MARGIN + line.replace("\n", "\n" + _MARGIN))
    sys.stdout.flush()


def explanation(result: Result) -> Iterator[str]:
    if result.verdict == "refuted":
        yield from _refutation(result)
    elif result.verdict == "proved":
        if result.vacuous:
            yield "but only vacuously: Lean shows that nothing meets the hypotheses"
        yield f"checked by Lean; theorem {result.id}" + (f", found by {result.prover}" if result.prover else "")
    else:
        if result.searched:
            yield f"counterexamples: {result.searched}"
        if result.hypotheses_met is False:
            yield "no point tried met the hypotheses, which may be contradictory"
        if result.stuck:
            yield f"stuck at: {result.stuck}"
        if result.stopped:
            yield f"stopped: {result.stopped}"


def _refutation(result: Result) -> Iterator[str]:
    point = ", ".join(f"{name} = {value}" for name, value in (result.counterexample or {}).items())
    if point:
        yield f"{'least ' if result.least else ''}counterexample: {point}"
    if result.undefined:
        yield f"undefined: {result.undefined}" + (f"; add the hypothesis {result.guard}" if result.guard else "")
    for side, value in (result.sides or {}).items():
        yield f"{side} = {value}"
    yield "checked by Lean" if result.checked_by == "lean" else "checked by exact computation"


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

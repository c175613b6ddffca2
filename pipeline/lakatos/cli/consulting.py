"""The options that bring in a language model, and the question whether its reading is right."""

from __future__ import annotations

import functools
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Any

import click

from lakatos.cli import options
from lakatos.errors import InputError

if TYPE_CHECKING:
    from lakatos.knowledge.reading import Reading
    from lakatos.knowledge.traces import Trace
    from lakatos.outside.models.settings import Model

_OPTIONS = (
    click.option("--model", metavar="NAME", help="Also ask this language model (extra: llm)."),
    click.option("--endpoint", metavar="URL", help="Its OpenAI-compatible server. With none, replies are replayed."),
    click.option("--tokens", type=int, metavar="N", help="Its budget for the whole command.  [default: 200000]"),
    click.option("--reply-tokens", type=int, metavar="N", help="Its longest reply.  [default: 1000]"),
    click.option("--replies", type=Path, metavar="DIR", help="Where they are recorded.  [default: in the workspace]"),
)
_GIST = 80
"""So much of a fault tells it from another. Servers put counts and ids of requests further on."""

prose = click.option("--prose", is_flag=True, help="The text is English or Chinese, for the model to read.")


def model(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and hands them to the command as one `model`."""

    @functools.wraps(command)
    def gathering(*, model: str | None, **given: Any) -> None:
        values = {name: given.pop(name) for name in ("endpoint", "tokens", "reply_tokens", "replies")}
        settings = {name: value for name, value in values.items() if value is not None}
        if model is not None:
            from lakatos.outside.models.settings import Model

            return command(model=Model(model, **settings), **given)
        if settings:
            raise InputError(f"--{next(iter(settings)).replace('_', '-')} goes with --model")
        return command(model=None, **given)

    return functools.reduce(lambda decorated, option: option(decorated), reversed(_OPTIONS), gathering)


def read(
    text: str, workspace: Path, model: Model | None, *, problem: bool = False, seed: int = 0
) -> tuple[Reading, Model]:
    """Shows the model's reading and, at a terminal, asks whether it is right."""
    from lakatos.api import prose

    given = Path(text) if os.path.isfile(text) else options.text_or_file(text)
    reading, model = prose.read(workspace, given, model, problem=problem, seed=seed)
    print(f"The model reads this as:\n{indent(reading.text, '    ')}", file=sys.stderr)
    if text == "-" or not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return reading, model
    print("Is that what you mean? [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise InputError("the reading was not confirmed. Correct it, and give it without --prose.")
    return replace(reading, confirmed=True), model


def warn_of_fault(trace: Trace, seen: set[str]) -> None:
    """A run goes on when a request to the model fails, so the cause is shown here, once."""
    from lakatos.outside.models.settings import FAULT

    cause = str(trace.detail.get("fault") or trace.detail.get("stopped"))
    gist = cause[:_GIST]
    if cause.startswith(FAULT) and gist not in seen:
        seen.add(gist)
        print(f"warning: {cause}", file=sys.stderr)

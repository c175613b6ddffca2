"""`values`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lakatos.cli import options
from lakatos.errors import InputError

if TYPE_CHECKING:
    from lakatos.api.values import Values

_WIDEST = 30
"""Longer values are not lined up."""


@click.command(context_settings=options.TAKES_TEXT)
@options.text
@click.option("--count", type=int, metavar="N", help="How many values, or rows of a triangle.  [default: 20, or 10]")
@click.option("--offset", type=int, metavar="N", help="The first index.  [default: the first that has a value]")
@click.option("--b-file", is_flag=True, help="Print an OEIS b-file of the last sequence or triangle of the text.")
@click.option("--time", default=10.0, metavar="S", show_default=True, help="Seconds for one definition.")
@options.workspace
@options.json
def values(
    text: str, count: int | None, offset: int | None, b_file: bool, time: float, workspace: Path, json: bool
) -> None:
    """Show the first values of each definition, or the value of an expression. It needs no Lean.

    TEXT_OR_FILE is definitions, perhaps with an expression after them, or the name of a function.
    """
    from lakatos.api.values import values

    if b_file and json:
        raise InputError("--b-file and --json are two forms of output; choose one")
    found = values(workspace, options.text_or_file(text), count=count, offset=offset, time=time, last=b_file)
    for place, each in enumerate(found):
        if json:
            options.print_json(each.as_json())
        else:
            lines = list(_b_file(each) if b_file else _table(each))
            print(*([""] if place else []), *lines, sep="\n", end="\n" if lines else "", flush=True)
        if each.stopped:
            print(f"lakatos: stopped early, as {each.stopped}", file=sys.stderr)


def _b_file(found: Values) -> Iterator[str]:
    for index, value in enumerate(found.values, found.offset or 0):
        if value is None or not value.removeprefix("-").isdigit():
            raise InputError(f"a b-file holds integers, and term {index} of {found.name} is {value or 'undefined'}")
        yield f"{index} {value}"


def _table(found: Values) -> Iterator[str]:
    shown = ["undefined" if value is None else value for value in found.values]
    if found.offset is None and found.arguments is None:
        lead = f"{found.name} = " if found.name.isidentifier() else ""
        yield from (lead + value for value in found.values if value is not None)
    elif found.arguments is None:
        indices = range(found.offset or 0, (found.offset or 0) + len(shown))
        yield from _columns([["n", f"{found.name}(n)"], *([str(n), v] for n, v in zip(indices, shown, strict=True))])
    elif found.offset is None:
        yield from (f"{found.name}({', '.join(args)}) = {v}" for args, v in zip(found.arguments, shown, strict=True))
    else:
        cells = zip(found.arguments, shown, strict=True)
        rows = [(n, list(row)) for n, row in groupby(cells, lambda cell: cell[0][0])]
        columns = max(([args[1] for args, _ in row] for _, row in rows), key=len, default=[])
        yield f"{found.name}(n, k)"
        yield from _columns([["n\\k", *columns], *([n, *(value for _, value in row)] for n, row in rows)])
    if found.undefined:
        yield f"undefined: {found.undefined}"


def _columns(rows: list[list[str]]) -> Iterator[str]:
    widths = [0] * max(map(len, rows))
    for row in rows:
        for place, text in enumerate(row):
            widths[place] = max(widths[place], len(text))
    for row in rows:
        cells = (text.rjust(width) if width <= _WIDEST else text for text, width in zip(row, widths, strict=False))
        yield "  ".join(cells)

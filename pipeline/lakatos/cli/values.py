"""`values`."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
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
            if place and lines:
                print()
            print("".join(f"{line}\n" for line in lines), end="", flush=True)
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
        rows = [[str(n), value] for n, value in enumerate(shown, found.offset or 0)]
        yield from _columns([["n", f"{found.name}(n)"], *rows])
    elif found.offset is None:
        for args, value in zip(found.arguments, shown, strict=True):
            yield f"{found.name}({', '.join(args)}) = {value}"
    else:
        yield f"{found.name}(n, k)"
        yield from _columns(_triangle(found.arguments, shown))
    if found.undefined:
        yield f"undefined: {found.undefined}"


def _triangle(points: Sequence[Sequence[str]], values: Sequence[str]) -> list[list[str]]:
    """Its rows, under one of headings."""
    rows: dict[str, list[str]] = {}
    for (n, _), value in zip(points, values, strict=True):
        rows.setdefault(n, [n]).append(value)
    return [["n\\k", *dict.fromkeys(k for _, k in points)], *rows.values()]


def _columns(rows: list[list[str]]) -> Iterator[str]:
    widths = [0] * max(map(len, rows))
    for row in rows:
        for place, text in enumerate(row):
            widths[place] = max(widths[place], len(text))
    for row in rows:
        cells = (text.rjust(width) if width <= _WIDEST else text for text, width in zip(row, widths, strict=False))
        yield "  ".join(cells)

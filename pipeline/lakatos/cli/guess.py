"""`guess`."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lakatos.cli import options
from lakatos.cli.display import print_result

if TYPE_CHECKING:
    from lakatos.api.guessing import Guesses

_MARGIN = " " * 9
_WIDEST = 200
_FEW = 12

Terms = Annotated[
    list[str],
    typer.Argument(
        metavar="TERMS_OR_FILE",
        help="Terms, a definition, or a file: a list, a table, an OEIS b-file or entry, or `-` for standard input.",
    ),
]


def guess(
    terms: Terms,
    offset: Annotated[
        int | None, typer.Option(metavar="N", help="The index of the first term.  [default: as the file says, or 0]")
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column that holds the terms, by heading or number.")
    ] = None,
    time: Annotated[float, typer.Option(metavar="S", help="Seconds for proving one formula.")] = 10,
    jobs: options.Jobs = None,
    workspace: options.Workspace = options.DEFAULT_WORKSPACE,
    json: options.Json = False,
) -> None:
    """Find formulas for a sequence, and prove them where there is a definition to prove them from."""
    from lakatos.agents.staffing import Staffing
    from lakatos.api.guessing import guess_sequences

    given = [options.text_or_file(each) for each in terms]
    source = given[0] if len(given) == 1 else " ".join(terms)
    if isinstance(source, str) and re.fullmatch(r"[^\s,=]+\.[A-Za-z]{2,4}", source):
        source = Path(source)
    refuted = False
    for found in guess_sequences(workspace, source, Staffing(jobs), offset=offset, column=column, time=time):
        options.print_json(found.as_json()) if json else _print(found)
        refuted |= any(formula.verdict == "refuted" for formula in found.guesses)
    raise typer.Exit(int(refuted))


def _print(found: Guesses) -> None:
    name, end = found.name or "a", found.offset + found.terms
    span = f"{found.terms} term{'s' * (found.terms != 1)}, {name}({found.offset}) to {name}({end - 1})"
    if not found.guesses:
        print(f"no formula found for {span}" + ("; more terms may help" if found.terms < _FEW else ""))
        return
    for formula in found.guesses:
        if formula.result:
            print_result(formula.result)
        else:
            print(f"{'guess':8}", formula.definition)
        print(f"{_MARGIN}a {formula.kind}; it predicted {formula.held_out} terms that were held out from the fit")
    if found.name is None:
        following = ", ".join(found.guesses[0].next)
        print(f"{'next':8}", following if len(following) <= _WIDEST else following.replace(", ", f",\n{_MARGIN}"))
        print(f"Guessed from {span}, and not proved. Give a definition to have it proved.")

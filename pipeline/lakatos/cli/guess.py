"""`guess`."""

from __future__ import annotations

import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lakatos.cli import options
from lakatos.cli.display import MARGIN, print_result
from lakatos.phrases import counted

if TYPE_CHECKING:
    from lakatos.api.guessing import Guesses

_WIDEST = 200
"""Characters of the next terms on one line. Longer ones get a line each."""
_FEW = 12
"""With fewer terms than this, a formula may well be missed."""


@click.command(context_settings=options.TAKES_TEXT)
@click.argument("terms", metavar="TERMS_OR_FILE", nargs=-1, required=True)
@click.option("--offset", type=int, metavar="N", help="The index of the first term.  [default: as the file says, or 0]")
@click.option("--column", metavar="NAME", help="The column that holds the terms, by heading or number.")
@click.option("--time", default=10.0, metavar="S", show_default=True, help="Seconds for proving one formula.")
@click.option("--oeis", is_flag=True, help="Write each formula as a line of an OEIS entry.")
@options.jobs
@options.workspace
@options.json
def guess(
    terms: tuple[str, ...],
    offset: int | None,
    column: str | None,
    time: float,
    oeis: bool,
    jobs: int | None,
    workspace: Path,
    json: bool,
) -> None:
    """Find formulas for a sequence, and prove them from its definition.

    TERMS_OR_FILE is terms or a definition, typed or in a file: a list, a table, an OEIS b-file or entry, a .lak file,
    or `-` for standard input.
    """
    from lakatos.api.guessing import guess_sequences
    from lakatos.api.running import Options

    given = [options.text_or_file(each) for each in terms]
    source = given[0] if len(given) == 1 else " ".join(terms)
    if isinstance(source, str) and re.fullmatch(r"[^\s,=]+\.[A-Za-z]{2,4}", source):
        source = Path(source)
    refuted = False
    for found in guess_sequences(workspace, source, Options(jobs=jobs), offset=offset, column=column, time=time):
        if json:
            options.print_json(found.as_json())
        else:
            _print(found, oeis)
        refuted |= any(formula.verdict == "refuted" for formula in found.guesses)
    sys.exit(int(refuted))


def _print(found: Guesses, oeis: bool) -> None:
    name, end = found.name or "a", found.offset + found.terms
    span = f"{counted(found.terms, 'term')}, {name}({found.offset}) to {name}({end - 1})"
    if not found.guesses:
        more = "; more terms may help" if found.terms < _FEW else ""
        print(f"no formula found for {span}" + (", beyond its definition" if found.name else more))
        return
    for formula in found.guesses:
        if formula.result:
            print_result(replace(formula.result, claim=formula.oeis) if oeis else formula.result)
        else:
            print(f"{'guess':8}", formula.oeis if oeis else formula.definition)
        kind = f"{'an' if formula.kind.startswith('a') else 'a'} {formula.kind}"
        print(f"{MARGIN}{kind}; it predicted {counted(formula.held_out, 'term')} held out from the fit")
    if found.name is None:
        following = ", ".join(found.guesses[0].next)
        print(f"{'next':8}", following if len(following) <= _WIDEST else following.replace(", ", f",\n{MARGIN}"))
        print(f"Guessed from {span}, and not proved. Give a definition to have it proved.")

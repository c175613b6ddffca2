"""What `prove` prints for an OEIS entry."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from lakatos.cli import options
from lakatos.cli.display import MARGIN, print_result, progress
from lakatos.phrases import counted

if TYPE_CHECKING:
    from lakatos.api.entries import EntryResult, Taken


def report_entry(taken: Taken, results: Iterable[EntryResult], json: bool) -> set[str]:
    """Returns the verdicts."""
    if not json:
        _print_taken(taken)
    with progress("settling"):
        settled = list(results)
    for result in settled:
        if json:
            options.print_json(result.as_json())
        else:
            _print_formula(result)
    counts = Counter(result.verdict if result.read else "not read" for result in settled)
    print(", ".join(f"{count} {verdict}" for verdict, count in counts.items()), file=sys.stderr)
    return {result.verdict for result in settled}


def _print_taken(taken: Taken) -> None:
    terms = counted(taken.terms, "term")
    which = f"the entry's {terms}" if taken.checked == taken.terms else f"the first {taken.checked} of {terms}"
    print(f"{'taken':8}", taken.text.replace("\n", f"\n{MARGIN}"))
    print(f"{MARGIN}from: {taken.source}")
    print(f"{MARGIN}it gives {which}, from n = {taken.offset}; the verdicts are about this definition", flush=True)


def _print_formula(result: EntryResult) -> None:
    print()
    if result.formula is not None:
        print(f"{'entry' if result.read else 'not read':8}", result.formula)
    if result.note:
        print(MARGIN + result.note)
    if result.read:
        print_result(result)
    if result.correction:
        print(f"{MARGIN}in its place:")
        print_result(result.correction)

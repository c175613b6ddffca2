"""What callers hand over: claims as text or as a file, theories, and limits."""

from __future__ import annotations

import math
import os
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from lakatos.errors import InputError, TextError
from lakatos.kernel.plain import definitions
from lakatos.kernel.terms import Function, Term
from lakatos.language.read.files import text_of
from lakatos.language.read.parser import as_problem, read, read_expression
from lakatos.language.theory import Claim, Theory
from lakatos.resources import CONJECTURES

if TYPE_CHECKING:
    from lakatos.knowledge.theories import Subject

Source = str | os.PathLike[str]
"""A string is text in the claim language; a path is a `.lak` file."""

OnFault = Callable[[InputError], None]

_MOST_JOBS = 256


def theory_in(source: Source, folder: Path | None = None, on_fault: OnFault | None = None) -> Theory:
    """A text that does not read by itself may call the definitions of the workspace in `folder`.

    With `on_fault`, the faulty items of a file, or of a text of several lines, are handed to it and left out.
    """
    text, name = (source, None) if isinstance(source, str) else (text_of(source), os.fspath(source))
    if name is not None and name.endswith(".lean"):
        raise InputError(
            f"{name}: Lean files are out of scope, as Lakatos writes the Lean statement itself\n"
            "State the claim in the claim language. To offer tactics for it, give the file to --proof."
        )
    lenient = on_fault is not None and (name is not None or "\n" in text.strip())
    try:
        return read(text, source=name)
    except InputError:
        known = stored_definitions(folder, text)
        if not known and not lenient:
            raise
    theory = read(text, source=name, known=known, lenient=lenient)
    if known:
        tell_of(known)
    if on_fault is not None:
        for fault in theory.faults:
            on_fault(fault)
    return theory


def stored_definitions(folder: Path | None, text: str) -> dict[str, Function]:
    from lakatos.knowledge.database import exists
    from lakatos.knowledge.lookup import definitions_for
    from lakatos.knowledge.store import Store

    if folder is None or not exists(folder):
        return {}
    with Store(folder) as store:
        return definitions_for(store, text)


def definitions_or_expression(source: Source, folder: Path) -> Theory | Term:
    """A closed expression, after any definitions; or else definitions. A bare name stands for its function."""
    text = source if isinstance(source, str) else text_of(source)
    if isinstance(source, str) and text.strip().isidentifier():
        source = text = f"explore {text.strip()}"
    fault: InputError | None = None
    if not re.search(r"(^|;)\s*(claim|solve|explore)\b", text, re.MULTILINE):
        try:
            return _expression_in(text, folder)
        except TextError as error:
            fault = error
        except InputError:
            pass  # it has definitions alone, or several claims
    try:
        theory = theory_in(source, folder)
    except InputError as error:
        raise fault or error from None
    if not theory.explore and not theory.abbreviations:
        raise fault or InputError(f"{_called(source)} holds no definition, such as `def a(n) = n^2`, and no expression")
    return theory


def _expression_in(text: str, folder: Path) -> Term:
    try:
        return read_expression(text)
    except TextError:
        if not (known := stored_definitions(folder, text)):
            raise
    term = read_expression(text, known)
    tell_of(known)
    return term


def tell_of(known: Mapping[str, Function]) -> None:
    print(f"From the workspace: {'; '.join(definitions(known.values()).splitlines())}", file=sys.stderr)


def claims_in(source: Source, folder: Path | None = None, on_fault: OnFault | None = None) -> tuple[Claim, ...]:
    theory = theory_in(source, folder, on_fault)
    if not theory.claims and not theory.faults:
        advice = "; for a `solve` line, use `lakatos solve`" if theory.problems else ", such as `2 | n^2 + n`"
        raise InputError(f"{_called(source)} holds no claim{advice}")
    return theory.claims


def problems_in(source: Source, folder: Path | None = None, on_fault: OnFault | None = None) -> Theory:
    if isinstance(source, str):
        with suppress(InputError):  # reading it as it stands shows the fault
            source = as_problem(source, stored_definitions(folder, source))
    theory = theory_in(source, folder, on_fault)
    if not theory.problems and not theory.faults:
        raise InputError(f"{_called(source)} holds no problem, such as `solve x: real, x^2 = 2`")
    return theory


def shipped_theories() -> dict[str, Path]:
    return {path.stem: path for path in sorted(CONJECTURES.glob("*.lak"))}


def subjects_in(sources: Sequence[Source], folder: Path) -> list[Subject]:
    """With no sources, the theories that ship. A string may also be the name of one of those."""
    from lakatos.knowledge.theories import Subject

    shipped, subjects = shipped_theories(), []
    for given in sources or shipped:
        source = shipped.get(given, given) if isinstance(given, str) else given
        if isinstance(source, str) and source.isidentifier():
            raise InputError(f"there is no file or theory named {source}; those that ship are {', '.join(shipped)}")
        concepts = theory_in(source, folder).explore
        if not concepts and source not in shipped.values():
            raise InputError(f"{_called(source)} has nothing to explore: add a `def`, or a line such as `explore fib`")
        subjects.append(Subject("text" if isinstance(source, str) else Path(source).stem, concepts))
    return subjects


def check_limits(*, time: float | None = None, jobs: int | None = None, rounds: int | None = None) -> None:
    if time is not None and not 0 < time < math.inf:
        raise InputError(f"the time must be a positive number of seconds, not {time}")
    if jobs is not None and not 1 <= jobs <= _MOST_JOBS:
        raise InputError(f"the number of jobs must be from 1 to {_MOST_JOBS}, not {jobs}")
    if rounds is not None and rounds < 1:
        raise InputError(f"the number of rounds must be at least 1, not {rounds}")


def _called(source: Source) -> str:
    return "the text" if isinstance(source, str) else os.fspath(source)

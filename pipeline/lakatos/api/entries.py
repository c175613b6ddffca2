"""`prove` on an OEIS entry: its conjectured formulas are settled, as claims about a definition that gives its terms."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from lakatos.api import commands
from lakatos.api.inputs import Source, theory_in
from lakatos.api.running import Options
from lakatos.errors import InputError
from lakatos.kernel.plain import definitions
from lakatos.knowledge.results import Result
from lakatos.language.read.files import text_of
from lakatos.language.theory import Claim, Theory

if TYPE_CHECKING:
    from lakatos.conjecture.entries.theory import EntryTheory


@dataclass(frozen=True, kw_only=True)
class Taken:
    """The definition that an entry's verdicts are about. That it is the entry's sequence is tested, not proved."""

    entry: str | None
    text: str
    source: str
    """The entry's sentence, or the user's file."""
    offset: int
    terms: int
    checked: int
    """How many of the entry's `terms` it was computed to give."""


@dataclass(frozen=True, kw_only=True)
class EntryResult(Result):
    """The verdict on one conjectured formula. One that is not `read` is `open`, and has an empty `claim` and `id`."""

    formula: str | None
    """As the entry has it. A claim from the user's file has none."""
    read: bool
    note: str | None
    """Why it is not read, or how its reading departs from its text."""
    correction: Result | None
    """The same formula on a later range, or another of its kind."""
    definition: Taken


@dataclass(frozen=True)
class EntryWork:
    theory: EntryTheory
    lemmas: Sequence[Claim]
    """The claims of the user's file, which are settled first."""

    @property
    def taken(self) -> Taken:
        entry, definition = self.theory.entry, self.theory.definition
        return Taken(
            entry=entry.number,
            text=definitions([definition.function]),
            source=definition.source,
            offset=entry.offset,
            terms=len(entry.terms),
            checked=definition.checked,
        )


def entry_in(given: Sequence[Source], folder: Path, *, alone: bool) -> EntryWork | None:
    """`None` unless the first is an entry. Definitions may follow it. It must be `alone`: with no proof or `--open`."""
    text = _entry_text(given[0]) if given else None
    if text is None:
        return None
    from lakatos.conjecture.entries.entry import read_entry
    from lakatos.conjecture.entries.theory import theory_of

    if not alone:
        raise InputError("an entry goes with neither --proof nor --open")
    if len(given) > 2:
        raise InputError("give one entry, and at most one file of definitions after it")
    own, source = Theory(), ""
    if len(given) == 2:
        own = theory_in(given[1], folder)
        source = "the text given" if isinstance(given[1], str) else os.fspath(given[1])
    return EntryWork(theory_of(read_entry(text), own.functions, source), own.claims)


def _entry_text(source: object) -> str | None:
    from lakatos.conjecture.guess.listing import is_entry

    if isinstance(source, str):
        return source if is_entry(source) else None
    if not isinstance(source, os.PathLike) or Path(source).suffix == ".lak" or not os.path.isfile(source):
        return None
    if is_entry(text := text_of(source, any_code_page=True)):
        return text
    if Path(source).suffix == ".seq":
        raise InputError(f"{os.fspath(source)} is no OEIS entry: it has no line of terms, such as `%S A000045 0,1,1,2`")
    return None


def prove_entry(
    folder: Path, work: EntryWork, options: Options, *, time: float, using: Sequence[str] = ()
) -> Iterator[EntryResult]:
    """In the entry's order, though they are settled in the order in which they best help each other."""
    from lakatos.conjecture.entries.conjectures import as_lemmas

    conjectures, taken = work.theory.conjectures, work.taken
    stated = [claim for each in conjectures for claim in (each.claim, each.correction) if claim is not None]
    claims = [*work.lemmas, *map(Claim, as_lemmas(stated, work.theory.definition.function))]
    settled = list(commands.prove(folder, claims, options, time=time, using=using))
    for result in settled[: len(work.lemmas)]:
        yield EntryResult(**vars(result), formula=None, read=True, note=None, correction=None, definition=taken)
    results = {claim.formula: result for claim, result in zip(claims, settled, strict=True)}
    unread = Result(name=None, claim="", id="", verdict="open")
    for each in conjectures:
        yield EntryResult(
            **vars(unread if each.claim is None else results[each.claim]),
            formula=each.text,
            read=each.claim is not None,
            note=each.note,
            correction=None if each.correction is None else results[each.correction],
            definition=taken,
        )

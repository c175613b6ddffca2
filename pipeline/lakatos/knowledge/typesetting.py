"""The account of a claim with its formulas as terms, for a page or a document to set in its own way."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lakatos.errors import InputError
from lakatos.kernel.terms import Quantified, Term, children
from lakatos.knowledge.explanation import sentences
from lakatos.knowledge.records import ClaimRecord
from lakatos.knowledge.store import Store, id_in
from lakatos.language.read.sources import read_source
from lakatos.language.show.outline import Formula


@dataclass(frozen=True)
class Style:
    """How to write each kind of part. Words and verbatim text may hold anything, and must be escaped."""

    word: Callable[[str], str]
    formula: Callable[[Term], str]
    verbatim: Callable[[str], str]
    """For a formula that does not read back."""
    theorem: Callable[[str], str]
    """From the id of a theorem that is cited."""


@dataclass(frozen=True)
class SetLine:
    depth: int
    text: str
    table: Sequence[Sequence[str]]
    """Rows, each with its heading first. They come after the text."""


def typeset(store: Store, record: ClaimRecord, style: Style) -> list[SetLine]:
    """Its proof, its counterexample, or what was tried."""
    definitions = record.source.splitlines()[:-1]

    def formula(stored: Formula) -> str:
        term = _read(stored, definitions)
        return style.verbatim(stored.text) if term is None else style.formula(term)

    lines = []
    for sentence in sentences(store, record):
        text = sentence.written(style.word, formula, lambda lean_name: style.theorem(id_in(lean_name)))
        table = [[formula(row.heading), *map(style.word, row.values)] for row in sentence.table]
        lines.append(SetLine(sentence.depth, text, table))
    return lines


def _read(formula: Formula, definitions: Sequence[str]) -> Term | None:
    try:
        term = read_source("\n".join([*definitions, formula.closed]))
    except InputError:
        return None
    for _ in range(formula.variables):
        if not isinstance(term, Quantified):
            return None
        term = term.body
    return term if formula.is_statement else children(term)[0]

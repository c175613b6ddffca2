"""A `.lak` file that reads back: the definitions, the theorems in reading order, and the open claims."""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.errors import InputError
from lakatos.kernel.plain import definitions, plain, source
from lakatos.kernel.terms import Term
from lakatos.knowledge.chapter import Chapter
from lakatos.knowledge.listing import Listed
from lakatos.knowledge.lookup import is_word
from lakatos.knowledge.overwriting import BLANK_SEAL


def as_lak(chapter: Chapter) -> str:
    """Refuted claims are there as comments, so that `prove` does not fail on them."""
    taken: set[str] = set()

    def line(about: Listed, formula: Term) -> str:
        spelling = plain(formula, chapter.names)
        if about.name is None or about.name in taken or not is_word(about.name):
            return f"claim: {spelling}"
        taken.add(about.name)
        return f"claim {about.name}: {spelling}"

    parts = {
        "Definitions": list(_declarations(chapter)),
        "Theorems": [line(each.about, each.formula) for each in chapter.theorems],
        "Open": [line(each.about, each.formula) for each in chapter.open],
        "Refuted": [f"# {plain(each.formula, chapter.names)}" for each in chapter.refuted],
    }
    blocks = ["\n".join([f"# {title}", *lines]) for title, lines in parts.items() if lines]
    return "\n\n".join([*blocks, f"# {BLANK_SEAL}\n"])


def _declarations(chapter: Chapter) -> Iterator[str]:
    names = [data.name for data in chapter.types]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"two types are named {twice}, which one file cannot hold; export their theorems one by one")
    types = []
    if names:  # a claim may speak of a type that no function takes
        for formula in chapter.formulas:
            types += [line for line in source(formula).splitlines()[:-1] if line.startswith("type ")]
    yield from dict.fromkeys([*types, *definitions(chapter.names, chapter.names).splitlines()])

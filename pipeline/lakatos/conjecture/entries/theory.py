"""What an entry, with any definitions of the user's, gives to prove."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from lakatos.conjecture.entries.conjectures import EntryConjecture, conjecture
from lakatos.conjecture.entries.defining import EntryDefinition, from_formula, from_user
from lakatos.conjecture.entries.entry import Entry
from lakatos.conjecture.entries.formulas import SEQUENCE, UnreadError, formulas
from lakatos.conjecture.entries.sentences import EntrySentence, sentences
from lakatos.conjecture.subjects import signature
from lakatos.errors import InputError
from lakatos.kernel.lowering import lower
from lakatos.kernel.plain import definitions
from lakatos.kernel.terms import Binder, Function, subterms
from lakatos.language.read.source import shortened

_MOST_REASONS = 8
_WIDEST = 100
_TITLE = re.compile(r"^[^=:]*:\s*(?=a\(|[Ff]or n\b)")


@dataclass(frozen=True)
class EntryTheory:
    entry: Entry
    definition: EntryDefinition
    conjectures: Sequence[EntryConjecture]


def theory_of(entry: Entry, functions: Mapping[str, Function], source: str) -> EntryTheory:
    """The `functions` are the user's, from `source`. One named as the entry is, or `a`, defines its sequence."""
    names = [entry.number, "a"] if entry.number else ["a"]
    known = {**functions, **dict.fromkeys(names, SEQUENCE)}
    stated = [*map(_without_title, sentences([entry.name])), *sentences(entry.formulas)]
    doubted = [each for each in (*stated, *sentences(entry.comments)) if each.conjectured and each.has_formula]
    if not doubted:
        raise InputError(f"{entry.number or 'the entry'} calls no formula conjectured or empirical")
    if own := next((functions[name] for name in names if name in functions), None):
        if len(signature(own)) != 1:
            raise InputError(f"`{own.name}` in {source} must take one number and give a number")
        definition = from_user(own, source, entry)
    else:
        definition = _from_facts(stated, entry, known)
    found = [each for sentence in doubted for each in _conjectures(sentence, definition.function, entry, known)]
    return EntryTheory(entry, definition, found)


def _without_title(name: EntrySentence) -> EntrySentence:
    """As in `Pell numbers: a(0) = 0, ...`. A title may limit what follows, which the terms show only of a fact."""
    return name if name.conjectured else replace(name, text=_TITLE.sub("", name.text))


def _from_facts(stated: Sequence[EntrySentence], entry: Entry, known: Mapping[str, Function]) -> EntryDefinition:
    """The first that gives the terms. The name comes before the formulas, since it is what defines the sequence."""
    reasons, after_a_conjecture = [], False
    for fact in stated:
        if fact.conjectured:
            after_a_conjecture |= fact.has_formula
            continue
        try:
            first, *_ = formulas(fact.bare, known)
            definition = from_formula(first, fact.text, entry)
            if after_a_conjecture:
                _check_not_derived(definition.function)
            return definition
        except UnreadError as error:
            if fact.has_formula or fact.text.startswith("Expansion of"):
                reasons.append(f"\n  {shortened(fact.text, _WIDEST)}: {error}")
    raise InputError(
        f"{entry.number or 'the entry'} states no formula as fact that can serve as its definition"
        f"{''.join(reasons[:_MOST_REASONS])}\n"
        f"Write `def a(n: nat) = ...` in a .lak file, with the first term at n = {entry.offset}, and give it after "
        "the entry."
    )


def _check_not_derived(function: Function) -> None:
    """Formulas stand in the order in which they came. Later authors turn a conjectured recurrence into a generating
    function or a closed form, and seldom repeat the doubt. A sum comes from what the sequence counts.
    """
    nodes = (node for equation in function.equations for node in subterms(equation.body))
    if not any(isinstance(node, Binder) and node.kind in ("sum", "prod") for node in nodes):
        text = definitions([function]).replace("\n", "; ")
        raise UnreadError(f"it follows a conjecture, and may rest on that. If it does not, give `{text}`")


def _conjectures(
    sentence: EntrySentence, function: Function, entry: Entry, known: Mapping[str, Function]
) -> Iterator[EntryConjecture]:
    try:
        found = [conjecture(each, sentence.text, function, entry) for each in formulas(sentence.bare, known)]
        for each in found:
            for claim in filter(None, (each.claim, each.correction)):
                lower(claim)  # what cannot be translated is not read, and holds up no other formula
    except (UnreadError, InputError) as error:
        found = [EntryConjecture(sentence.text, note=str(error).splitlines()[0])]
    yield from found

"""A conjectured formula as a claim about the defined sequence and, if its values show it false, a better claim."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from lakatos.algebra.fitting.recurrences import find_recurrence
from lakatos.algebra.writing import N, closed
from lakatos.conjecture.entries.entry import Entry
from lakatos.conjecture.entries.formulas import SEQUENCE, EntryFormula, UnreadError, about, shifted, terms_in
from lakatos.conjecture.entries.ranges import first_index, values
from lakatos.conjecture.guess.generating import generating_function
from lakatos.conjecture.guess.guessing import from_recurrence, guess
from lakatos.evaluate.evaluator import UndefinedError
from lakatos.kernel.terms import Function, If, Num, Op, Term, children, conjunction, implication, op, size

_TESTED = 60
_FEWEST_HOLDING = 6
"""A formula is taken to hold from some `n` on only if it is seen to at so many."""
_TERMS_FOR_A_GUESS = 80


@dataclass(frozen=True)
class EntryConjecture:
    text: str
    claim: Term | None = None
    """`None` if it is not read, and then the `note` says why."""
    note: str | None = None
    correction: Term | None = None


def conjecture(formula: EntryFormula, text: str, function: Function, entry: Entry) -> EntryConjecture:
    """Raises `UnreadError`."""
    for index, value in formula.initial.items():
        if entry.term(index) != value:
            raise UnreadError(f"a({index}) = {value} is not among the entry's terms")
    start = max(first_index(formula, entry.offset), formula.least or 0)
    statement, indices = about(formula.statement, function), range(start, start + _TESTED)
    if True not in values(conjunction(formula.conditions), indices):  # `for n odd and n even` lists two ranges
        raise UnreadError(f"no n from {start} to {indices[-1]} meets all its conditions")
    outcomes = dict(zip(indices, values(implication(formula.conditions, statement), indices), strict=False))
    failing = [index for index, outcome in outcomes.items() if outcome is not True]
    if formula.least is None:  # it need not be meant for an `n` below the offset, even if its terms exist there
        start = max([start, *(index + 1 for index in failing if index < entry.offset)])
        failing = [index for index in failing if index >= start]
    claim = _claim(statement, start, formula.conditions)
    if not failing:
        if formula.least is not None and formula.least < start:
            note = f"it is read from n = {start}, since it needs a term before a({entry.offset}) until then"
            return EntryConjecture(text, claim, note)
        return _with_lower_terms(formula, text, function, entry.offset) or EntryConjecture(text, claim)
    if max(outcomes) - failing[-1] >= max(_FEWEST_HOLDING, len(outcomes) // 2):
        correction: Term | None = _claim(statement, failing[-1] + 1, formula.conditions)
    else:
        correction = _corrected(formula, function, start, entry.offset)
    if outcomes[failing[0]] is False:
        return EntryConjecture(text, claim, correction=correction)
    # The OEIS gives a value to much that has none here, such as `binomial(-1, 0)`, so this is no refutation.
    return EntryConjecture(
        text, None, f"it has no value at n = {failing[0]}, as {outcomes[failing[0]].cause}", correction
    )


def _claim(statement: Term, start: int, conditions: Sequence[Term] = ()) -> Term:
    return closed(statement, op("ge", N, start), *conditions) if start else closed(statement, *conditions)


def _with_lower_terms(formula: EntryFormula, text: str, function: Function, offset: int) -> EntryConjecture | None:
    """A generating function also says that there are no terms before the offset, and may be wrong just in that."""
    if formula.kind == "relation":
        return None
    term, coefficient = children(about(formula.statement, function))
    if not any(values(coefficient, range(offset))):
        return None
    claim = closed(op("eq", If(op("lt", N, offset), Num(0), term), coefficient))
    note = f"the series has a term below x^{offset}, and the entry has none"
    return EntryConjecture(text, claim, note, _claim(op("eq", term, coefficient), offset))


def _corrected(formula: EntryFormula, function: Function, start: int, offset: int) -> Term | None:
    """The formula with its index shifted, if only that is wrong; or else a guess of the same kind."""
    if formula.kind == "e.g.f." or not isinstance(formula.statement, Op) or formula.statement.name != "eq":
        return None
    left, right = formula.statement.args
    is_explicit = formula.kind == "relation" and left == SEQUENCE(N) and not terms_in(right)
    for by in (-1, 1, -2, 2) if is_explicit and not formula.conditions else ():
        equation = op("eq", function(N), shifted(right, by))
        outcomes = list(values(equation, range(start, start + _TESTED)))
        if len(outcomes) >= _FEWEST_HOLDING and all(outcome is True for outcome in outcomes):
            return _claim(equation, start)
    computed = values(function(N), range(offset, offset + _TERMS_FOR_A_GUESS))
    terms = list(takewhile(lambda value: not isinstance(value, UndefinedError), computed))
    if formula.kind == "g.f.":
        found = generating_function(terms, offset)
    elif len(terms_in(formula.statement)) > 1:
        recurrence = find_recurrence(terms, offset)
        found = from_recurrence(recurrence, terms, offset) if recurrence else None
    else:
        found = next(iter(guess(terms, offset)), None) if is_explicit else None
    return found.claim(function(N)) if found else None


def as_lemmas(claims: Sequence[Term], function: Function) -> list[Term]:
    """In an order in which each may help those after it: recurrences first, and the short before the long."""
    return sorted(dict.fromkeys(claims), key=lambda claim: (len(terms_in(claim, function)) < 2, size(claim)))

"""A conjectured formula as a claim about the defined sequence and, if its values show it false, a better claim."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from lakatos.algebra.writing import N, closed, instance
from lakatos.conjecture.entries.entry import Entry
from lakatos.conjecture.entries.formulas import SEQUENCE, Formula, UnreadError, about
from lakatos.conjecture.entries.ranges import first_index, values
from lakatos.conjecture.guess.generating import generating_function
from lakatos.conjecture.guess.guessing import Guess, guess
from lakatos.evaluate.evaluator import UndefinedError
from lakatos.kernel.terms import Function, If, Num, Op, Term, calls, children, implication, op, size, subterms

_TESTED = 60
_FEWEST_HOLDING = 6
"""A formula is taken to hold from some `n` on only if it is seen to at so many."""
_TERMS_FOR_A_GUESS = 80


@dataclass(frozen=True)
class Conjecture:
    text: str
    claim: Term | None = None
    """`None` if it is not read, and then the `note` says why."""
    note: str | None = None
    correction: Term | None = None


def conjecture(formula: Formula, text: str, function: Function, entry: Entry) -> Conjecture:
    """Raises `UnreadError`."""
    for index, value in formula.initial.items():
        if entry.term(index) != value:
            raise UnreadError(f"a({index}) = {value} is not among the entry's terms")
    first = first_index(formula, entry.offset)
    start = max(first, formula.least or 0)
    statement = about(formula.statement, function)
    indices = range(start, start + _TESTED)
    outcomes = dict(zip(indices, values(implication(formula.conditions, statement), indices), strict=False))
    failing = [index for index, outcome in outcomes.items() if outcome is not True]
    claim = _claim(statement, start, formula.conditions, function)
    if not failing:
        if formula.least is not None and formula.least < first:
            note = f"at n = {formula.least} it needs a term before a({entry.offset}), so it is read from n = {first}"
            return Conjecture(text, claim, note)
        return _with_lower_terms(formula, text, function, entry.offset) or Conjecture(text, claim)
    if len(outcomes) - (failing[-1] + 1 - start) >= max(_FEWEST_HOLDING, len(outcomes) // 2):
        correction: Term | None = _claim(statement, failing[-1] + 1, formula.conditions, function)
    else:
        correction = next(_corrections(formula, function, start, entry.offset), None)
    if False in outcomes.values():
        false_at = next(index for index in failing if outcomes[index] is False)
        undefined = [index for index in failing if index < false_at]
        if not undefined:
            return Conjecture(text, claim, correction=correction)
        later = _claim(statement, undefined[-1] + 1, formula.conditions, function)
        return Conjecture(text, later, f"it has no value at n = {undefined[-1]}", correction)
    # The OEIS gives a value to much that has none here, such as `binomial(-1, 0)`, so this is no refutation.
    return Conjecture(text, None, f"it has no value at n = {failing[0]}, as {outcomes[failing[0]].cause}", correction)


def _claim(statement: Term, start: int, conditions: Sequence[Term], function: Function) -> Term:
    bounds = [op("ge", N, start)] if start else []
    return closed(statement, *bounds, *(about(each, function) for each in conditions))


def _with_lower_terms(formula: Formula, text: str, function: Function, offset: int) -> Conjecture | None:
    """A generating function also says that there are no terms before the offset, and may be wrong just in that."""
    if formula.kind == "relation":
        return None
    term, coefficient = children(about(formula.statement, function))
    if not any(values(coefficient, range(offset))):
        return None
    claim = closed(op("eq", If(op("lt", N, offset), Num(0), term), coefficient))
    note = f"the series has a term below x^{offset}, and the entry has none"
    return Conjecture(text, claim, note, _claim(op("eq", term, coefficient), offset, (), function))


def _corrections(formula: Formula, function: Function, start: int, offset: int) -> Iterator[Term]:
    """The formula with its index shifted, if it is only that which is wrong; or else a guess of the same kind."""
    statement = formula.statement
    if not isinstance(statement, Op) or statement.name != "eq":
        return
    left, right = statement.args
    is_explicit = left == SEQUENCE(N) and not calls(right, [SEQUENCE])
    for shift in (-1, 1, -2, 2) if is_explicit and not formula.conditions else ():
        shifted = op("eq", function(N), instance(right, {N: N + shift}))
        outcomes = list(values(shifted, range(start, start + _TESTED)))
        if len(outcomes) >= _FEWEST_HOLDING and all(outcome is True for outcome in outcomes):
            yield _claim(shifted, start, (), function)
    computed = values(function(N), range(offset, offset + _TERMS_FOR_A_GUESS))
    terms = list(takewhile(lambda value: not isinstance(value, UndefinedError), computed))
    found: list[Guess] = []
    if formula.kind == "g.f.":
        found = list(filter(None, [generating_function(terms, offset)]))
    elif formula.kind == "relation":
        found = [each for each in guess(terms, offset) if (each.order == 0) == is_explicit]
    yield from (each.claim(function(N)) for each in found)


def as_lemmas(claims: Sequence[Term], function: Function) -> list[Term]:
    """In an order in which each may help those after it: recurrences first, and the short before the long."""

    def is_recurrence(claim: Term) -> bool:
        return sum(getattr(node, "function", None) == function for node in subterms(claim)) > 1

    return sorted(dict.fromkeys(claims), key=lambda claim: (not is_recurrence(claim), size(claim)))

"""The definition of an entry's sequence: a formula that the entry states as fact, or the user's own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lakatos.algebra.writing import ONE, N, affine, combination, product, quotient
from lakatos.conjecture.entries.entry import Entry
from lakatos.conjecture.entries.formulas import SEQUENCE, EntryFormula, UnreadError, about, shifted, terms_in
from lakatos.conjecture.entries.ranges import first_index, values
from lakatos.errors import InputError
from lakatos.evaluate.evaluator import UndefinedError
from lakatos.evaluate.spelling import spell
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Equation, Function, Num, Op, Term, calls, number, operands, subterms
from lakatos.language.definitions import define

_FEWEST_CHECKED = 4
"""Of the terms that a formula computes, so many must be among the entry's."""
_LATEST = 2
"""A recurrence that comes with no range may set in so many terms late."""
_MOST_INITIAL = 90


@dataclass(frozen=True)
class EntryDefinition:
    function: Function
    source: str
    """The sentence or the file that it is from."""
    checked: int
    """How many of the entry's first terms it was computed to give. It differs from none."""


def from_user(function: Function, source: str, entry: Entry) -> EntryDefinition:
    try:
        checked = _agreeing(function(N), entry)
    except UnreadError as error:
        near = (shifted(function(N), by) for by in (1, -1, 2, -2))
        fitting = next((each for each in near if _gives_the_terms(each, entry)), None)
        advice = f"\nThe entry's a(n) is your {plain(fitting)}: mind the offset." if fitting else ""
        raise InputError(f"`{function.name}` in {source} is not the entry's sequence: {error}{advice}") from None
    if not checked:
        raise InputError(f"`{function.name}` in {source} is too costly to check against even the entry's first term")
    return EntryDefinition(function, source, checked)


def from_formula(formula: EntryFormula, source: str, entry: Entry) -> EntryDefinition:
    """Raises `UnreadError`, with the reason why the first way of taking it fails."""
    failures: list[UnreadError] = []
    for value, start in _readings(formula, entry.offset):
        try:
            function = _function(value, start, entry)
            checked = _agreeing(function(N), entry)
            if checked < start - entry.offset + _FEWEST_CHECKED:
                raise UnreadError("too few of the entry's terms can be checked against it")
            return EntryDefinition(function, source, checked)
        except UnreadError as error:
            failures.append(error)
    raise failures[0] if failures else UnreadError("it does not give each term")


def _readings(formula: EntryFormula, offset: int) -> Iterator[tuple[Term, int]]:
    """Values for `a(n)`, each with the first index at which it is to serve."""
    if formula.conditions:
        return
    least = max(first_index(formula, offset), formula.least or 0)
    for equation in operands("and", formula.statement):
        if solved := _solved(equation):
            value, shift = solved
            value, start = shifted(value, -shift), max(offset, least + shift)
            late = _LATEST if calls(value, [SEQUENCE]) and formula.least is None else 0
            yield from ((value, start + delay) for delay in range(late + 1))
            if formula.kind == "g.f." and offset:  # some entries put the first term at `x^0`, whatever its index
                yield shifted(value, -offset), offset


def _solved(equation: Term) -> tuple[Term, int] | None:
    """The value of the latest term `a(n + shift)`, and the shift, if the equation is plainly linear in that term."""
    if not isinstance(equation, Op) or equation.name != "eq":
        return None
    terms = terms_in(equation)
    shifts = {term: affine(term.args[0])[1] for term in terms if affine(term.args[0])[0] == ((N, 1),)}
    if not shifts:
        return None
    latest = max(shifts, key=shifts.__getitem__)
    left, right = equation.args
    if left == latest and latest not in subterms(right):
        return right, shifts[latest]
    parts, constant = affine(left - right)
    weights: list[tuple[int, Term]] = []
    rest: list[tuple[int, Term]] = [(-constant, ONE)]
    for part, coefficient in parts:
        others = [factor for factor in operands("mul", part) if factor != latest]
        if latest not in subterms(part):
            rest.insert(-1, (-coefficient, part))
        elif len(others) == len(operands("mul", part)) - 1 and not calls(product(others), [SEQUENCE]):
            weights.append((coefficient, product(others)))
        else:
            return None
    return (quotient(combination(rest), combination(weights)), shifts[latest]) if weights else None


def _function(value: Term, start: int, entry: Entry) -> Function:
    """Before `start` it has the entry's own terms."""
    if start - entry.offset > min(_MOST_INITIAL, len(entry.terms)):
        raise UnreadError(f"it starts only at n = {start}")
    first = enumerate(entry.terms[: start - entry.offset], entry.offset)
    initial = [Equation((Num(index),), number(term)) for index, term in first]
    pattern = N + start if initial else N
    body = shifted(value, start) if initial else value
    try:
        return define(entry.number or "a", [Scalar.NAT], lambda a: [*initial, Equation((pattern,), about(body, a))])
    except InputError as error:
        raise UnreadError(str(error).splitlines()[0]) from None


def _agreeing(sequence: Term, entry: Entry) -> int:
    """How many terms could be computed. Raises `UnreadError` at one that differs."""
    indices: Sequence[int] = range(entry.offset, entry.offset + len(entry.terms))
    count = 0
    for index, term, value in zip(indices, entry.terms, values(sequence, indices), strict=False):
        if isinstance(value, UndefinedError):
            raise UnreadError(f"it has no value at n = {index}, as {value.cause}")
        if value != term:
            raise UnreadError(f"it gives {spell(value)} at n = {index}, where the entry has {spell(term)}")
        count += 1
    return count


def _gives_the_terms(sequence: Term, entry: Entry) -> bool:
    try:
        return _agreeing(sequence, entry) >= _FEWEST_CHECKED
    except UnreadError:
        return False

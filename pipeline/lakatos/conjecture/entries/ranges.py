"""For which `n` a formula speaks of the entry's terms, and what a term in `n` comes to there."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from lakatos.algebra.writing import N
from lakatos.conjecture.entries.formulas import SEQUENCE, EntryFormula, UnreadError, terms_in
from lakatos.evaluate.evaluator import AMPLE, NoValueError, UndefinedError, compile_term
from lakatos.kernel.terms import (
    FALSE,
    Binder,
    Call,
    If,
    Quantified,
    Term,
    calls,
    children,
    conjunction,
    disjunction,
    op,
)

_LATEST_START = 300
"""Beyond the offset. It bounds the order of a recurrence."""
_ALLOWANCE = AMPLE // 4
"""For all the values of one term: a second or two."""


def values(term: Term, indices: Iterable[int]) -> Iterator[Any]:
    """With an `UndefinedError` for each that there is not. They end early if they cost too much."""
    try:
        compiled = compile_term(term, [N], allowance=_ALLOWANCE)
        for index in indices:
            try:
                yield compiled(index)
            except UndefinedError as error:
                yield error
            compiled.allowance = max(0, compiled.allowance - compiled.spent)
    except NoValueError:
        return


def first_index(formula: EntryFormula, offset: int) -> int:
    """The least `n` from which the formula calls no term before the offset, whatever range it gives.

    If it gives first terms and no range, it is about the terms after those.
    """
    outside = _calls_before(formula.statement, offset)
    if formula.initial and formula.least is None:
        outside = disjunction([outside, op("le", terms_in(formula.statement)[0].args[0], max(formula.initial))])
    tried = range(max(0, offset - _LATEST_START), offset + _LATEST_START)
    found = list(values(conjunction([*formula.conditions, outside]), tried))
    if not found or any(value is not False for value in found[-len(found) // 10 :]):
        raise UnreadError(f"it may speak of terms before a({offset}), which the entry does not have")
    return max((index + 1 for index, value in zip(tried, found, strict=False) if value is True), default=tried.start)


def _calls_before(term: Term, offset: int) -> Term:
    """The statement that computing the term takes a term of the sequence from before the offset."""
    if not calls(term, [SEQUENCE]):
        return FALSE
    inner = [_calls_before(child, offset) for child in children(term)]
    match term:
        case Call(function, (index,)) if function is SEQUENCE:
            if calls(index, [SEQUENCE]):
                raise UnreadError("it has a term of the sequence as an index")
            return op("lt", index, offset)
        case If(condition) if not calls(condition, [SEQUENCE]):
            return If(condition, inner[1], inner[2])
        case Binder("sum" | "prod" | "count" | "forall" | "exists", var, over) if set(inner[:-1]) == {FALSE}:
            return Binder("exists", var, over, inner[-1])
        case Binder() | Quantified():
            raise UnreadError("it is not plain which terms it speaks of")
    return disjunction(inner)

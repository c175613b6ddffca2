"""Stored points, whose values are kept in their plain spelling, read back as terms and as values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from lakatos.errors import InputError
from lakatos.evaluate.evaluator import NoValueError, evaluate
from lakatos.evaluate.values import Datum
from lakatos.kernel.sorts import Arrow, Data, Sort
from lakatos.kernel.terms import Function, Term, functions_used, types_used
from lakatos.language.read.parser import read, read_expression
from lakatos.language.sequent import Sequent


@lru_cache(maxsize=1024)
def _term(spelling: str, types: tuple[Data, ...], sort: Sort | None) -> Term:
    return read_expression(spelling, types=types, sort=sort)


def read_terms(spellings: Sequence[str], sequent: Sequent) -> list[Term | Function] | None:
    """A closed term for each variable in turn, or a definition for an unknown function; `None` if they are not so."""
    if len(spellings) != len(sequent.variables):
        return None
    types, terms = types_used(sequent.statement), list[Term | Function]()
    try:
        for spelling, var in zip(spellings, sequent.variables, strict=True):
            terms.append(
                _function(spelling, sequent) if isinstance(var.sort, Arrow) else _term(spelling, types, var.sort)
            )
    except InputError:
        return None
    return terms


def read_point(spellings: Sequence[str], sequent: Sequent, allowance: int) -> tuple[Datum, ...] | None:
    """The values of `read_terms`. Raises a `NoValueError` if one has none."""
    if (terms := read_terms(spellings, sequent)) is None:
        return None
    return tuple(term if isinstance(term, Function) else evaluate(term, allowance=allowance) for term in terms)


def _function(spelling: str, sequent: Sequent) -> Function:
    """Its definition may call those of the claim."""
    known = {function.name: function for function in functions_used(sequent.statement)}
    theory = read(spelling, known=known, types=types_used(sequent.statement))
    defined = [function for name, function in theory.functions.items() if name not in known]
    if len(defined) != 1:
        raise InputError("expected the definition of one function")
    return defined[0]


def read_points(points: Iterable[Mapping[str, str]], claim: Term) -> list[dict[str, Datum]]:
    """Those that can be read with the types of this claim, whichever claim they came from."""
    types, values = types_used(claim), list[dict[str, Datum]]()
    for point in points:
        with suppress(InputError, NoValueError):
            if point:
                values.append({name: evaluate(_term(spelling, types, None)) for name, spelling in point.items()})
    return values

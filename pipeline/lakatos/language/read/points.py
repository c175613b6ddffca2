"""Stored points, whose values are kept in their plain spelling, read back as terms and as numbers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache

from lakatos.errors import InputError
from lakatos.evaluate.evaluator import NoValueError, Value, evaluate
from lakatos.kernel.terms import Term
from lakatos.language.read.parser import read_expression


@lru_cache(maxsize=1024)
def _term(spelling: str) -> Term:
    return read_expression(spelling)


def read_terms(point: Mapping[str, str]) -> list[Term] | None:
    """`None` if a value is past the limits of the language."""
    with suppress(InputError):
        return [_term(spelling) for spelling in point.values()]
    return None


def read_points(points: Iterable[Mapping[str, str]]) -> list[dict[str, Value]]:
    values = []
    for point in points:
        with suppress(NoValueError):
            if terms := read_terms(point):
                values.append({name: evaluate(term) for name, term in zip(point, terms, strict=True)})
    return values

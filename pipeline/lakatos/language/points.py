"""Stored points, whose values are kept in their plain spelling, read back as terms and as numbers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache

from lakatos.language.evaluator import Value, evaluate
from lakatos.language.parser import read_claim
from lakatos.language.terms import Op, Term


@lru_cache(maxsize=1024)
def _term(spelling: str) -> Term:
    equation = read_claim(f"({spelling}) = 0")
    assert isinstance(equation, Op)
    return equation.args[0]


def read_terms(point: Mapping[str, str]) -> list[Term]:
    return [_term(spelling) for spelling in point.values()]


def read_points(points: Iterable[Mapping[str, str]]) -> list[dict[str, Value]]:
    return [{name: evaluate(_term(spelling)) for name, spelling in point.items()} for point in points]

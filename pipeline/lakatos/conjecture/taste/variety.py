"""An order for a first look at many theorems, in which the best of each kind come before the second best of any."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping

from lakatos.algebra.writing import affine
from lakatos.conjecture.sampling import parts
from lakatos.conjecture.subjects import indices
from lakatos.kernel.terms import Binder, Op, Term, free_variables, subterms

REPEAT = 10
"""The points that a theorem loses for each better one of its kind."""


def varied(merits: Mapping[Term, float]) -> list[Term]:
    seen: Counter[Hashable] = Counter()
    points = {}
    for claim in sorted(merits, key=lambda claim: -merits[claim]):
        kind = _kind(claim)
        points[claim] = merits[claim] - REPEAT * seen[kind]
        seen[kind] += 1
    return sorted(points, key=lambda claim: -points[claim])


def _kind(claim: Term) -> Hashable:
    """Its relation, its sums, and the indices at which it takes its functions, whichever those are."""
    conclusion = parts(claim)[2]
    nodes = list(subterms(conclusion))
    shapes = {_shape(index) for index in indices(conclusion) if free_variables(index)}
    sums = frozenset(node.kind for node in nodes if isinstance(node, Binder))
    return isinstance(conclusion, Op) and conclusion.name, sums, max(shapes, default=())


def _shape(index: Term) -> tuple[int, ...]:
    """`m + n + 1` has the shape (1, 1), and `2*n` the shape (2,)."""
    return tuple(sorted(count for _, count in affine(index)[0]))

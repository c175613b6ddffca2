"""Sharp bounds for sequences that have no recurrence with constant coefficients to say exactly how they grow."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from lakatos.algebra.writing import ONE, M, N, power, tidy
from lakatos.conjecture.measures import CLOSE, sharpness
from lakatos.conjecture.patterns.formation import centres, studies, tables
from lakatos.conjecture.patterns.formulas import formulas_for
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.sampling import guarded, parts
from lakatos.conjecture.subjects import NumberSequence, apply
from lakatos.kernel.terms import Num, Term, op

_FEWEST_VALUES = 21
"""A sequence with fewer grows too fast for its values to show whether a bound is sharp."""


def bounds(world: World) -> Iterator[Conjecture]:
    subjects = [(study.subject, study.depth) for study in studies(world) if not study.formed]
    for f, depth in [*subjects, *((middle, world.round) for middle in centres(world))]:
        if not f.recurrence and not f.parameters and len(f.values) >= _FEWEST_VALUES:
            for term, candidates in _comparisons(f, depth):
                yield from _tightest(term, candidates)
    if world.round == 2:
        for table in tables(world):
            yield from _tightest(power(apply(table, N, M + 1), 2), [apply(table, N, M) * apply(table, N, M + 2)])


def _comparisons(f: NumberSequence, depth: int) -> Iterator[tuple[Term, list[Term]]]:
    stepwise = any(each.order == 1 for each in formulas_for(f.term))  # its neighbours compare by plain algebra
    if depth == 1:
        slow = [N - 1, N, N + 1, 2 * op("isqrt", N)] if f.whole else [Num(c) - ONE / N for c in (1, 2, 3)]
        yield f.term, [*slow, *(power(base, N) for base in range(2, 10))]
    if depth == 2 and not stepwise:
        if not f.slow:
            yield f(N + 1), [tidy(c * f.term) for c in range(2, 10)]
        yield power(f(N + 1), 2), [f(N) * f(N + 2)]
        yield f(M + N), [f(M) + f(N), f(M) * f(N)]
        if f.slow:
            yield f(M * N), [f(M) * f(N)]


def _tightest(term: Term, candidates: list[Term]) -> Iterator[Conjecture]:
    """The best bound from above and the best from below, of those that are sharp and are no identities."""
    for relation in ("le", "ge"):
        found: list[tuple[Fraction, Term]] = []
        for bound in candidates:
            claim = guarded(op(relation, term, bound))
            if claim and not guarded(op("eq", term, bound)):
                found.append((sharpness(term, bound, *parts(claim)[1]), claim))
        nearness, best = max(found, key=lambda each: each[0], default=(0, None))
        if best is not None and nearness >= CLOSE:
            yield Conjecture(best, "a sharp bound")

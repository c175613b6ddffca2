"""Sharp bounds for sequences that have no recurrence with constant coefficients to say exactly how they grow."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from lakatos.algebra.writing import ONE, M, N, power, tidy
from lakatos.conjecture.patterns.formation import centres, studies, tables
from lakatos.conjecture.patterns.formulas import formulas_for
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.sampling import box, guarded, parts, sample, variables_of
from lakatos.conjecture.subjects import Series, apply
from lakatos.kernel.terms import Num, Op, Term, op

CLOSE = Fraction(4, 5)


def sharpness(small: Term, large: Term, *hypotheses: Term) -> Fraction:
    """How near the two sides come, as a ratio, among the larger of the small points. Equality there gives 1.

    A power of a numeral all but touches the other side if they meet, and their ratio shrinks no faster than `1/n`.
    """
    grid = box(variables_of(small, large, *hypotheses))
    rows = zip(grid.points, *(sample(term, grid) for term in (small, large, *hypotheses)), strict=False)
    pairs = [(point, a, b) for point, a, b, *met in rows if all(met) and a is not None and b is not None]
    far = [(point, a, b) for point, a, b in pairs[len(pairs) // 2 :] if min(map(abs, point), default=2) >= 2]
    ratios = [Fraction(1) if a == b else Fraction(min(abs(a), abs(b))) / max(abs(a), abs(b)) for _, a, b in far]
    exponential = any(
        isinstance(side, Op) and side.name == "pow" and isinstance(side.args[0], Num) for side in (small, large)
    )
    if (
        len(grid.variables) == 1
        and exponential
        and len(far) > 8
        and abs(far[-1][1]) > 2**30
        and any(a == b for _, a, b in pairs)
    ):
        (near,), (last,) = far[0][0], far[-1][0]
        if abs(near) * ratios[0] <= abs(last) * ratios[-1] < Fraction(9, 10) * abs(last) * ratios[0]:
            return CLOSE
    return max(ratios, default=Fraction(0))


def bounds(world: World) -> Iterator[Conjecture]:
    subjects = [(study.subject, study.depth) for study in studies(world) if not study.formed]
    for f, depth in [*subjects, *((middle, world.round) for middle in centres(world))]:
        if not f.recurrence and not f.parameters and len(f.values) > 20:
            for term, candidates in _comparisons(f, depth):
                yield from _tightest(term, candidates)
    for table in tables(world) if world.round == 2 else ():
        yield from _tightest(power(apply(table, N, M + 1), 2), [apply(table, N, M) * apply(table, N, M + 2)])


def _comparisons(f: Series, depth: int) -> Iterator[tuple[Term, list[Term]]]:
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
        if found and (best := max(found, key=lambda each: each[0]))[0] >= CLOSE:
            yield Conjecture(best[1], "a sharp bound")

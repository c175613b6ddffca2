"""Divisors that vary: how the terms of a sequence divide each other, and what the index or a prime divides."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator

from lakatos.algebra.writing import ONE, M, N, closed, combination, power, tidy
from lakatos.conjecture.patterns.formation import Study, centres, studies, tables
from lakatos.conjecture.patterns.libraries import kin
from lakatos.conjecture.patterns.moduli import values_where
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.sampling import guarded, holds
from lakatos.conjecture.subjects import NumberSequence, apply
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, Var, op

P = Var("p", Scalar.NAT)
PRIME = op("prime", P)
COPRIME = op("eq", op("gcd", M, N), 1)
OPERATIONS = ("gcd", "lcm", "mul", "add")
_LARGE_FACTOR = 30


def divisibility(world: World) -> Iterator[Conjecture]:
    middles = [Study(middle, world.round, ()) for middle in centres(world)]
    for study in [*studies(world), *middles]:
        f = study.subject
        if f.whole and study.depth < 3 and not f.polynomial and len(f.values) >= 8:
            found = (_among_terms, _with_operations, _at_primes)[study.depth](study)
            yield from (Conjecture(claim, origin) for claim, origin in found if claim is not None)
    if world.round != 1:
        return
    for table in tables(world):
        inside = PRIME, op("lt", 0, M), op("lt", M, P)
        if holds(law := op("dvd", P, apply(table, P, M)), *inside):
            yield Conjecture(closed(law, *inside), "what a prime divides in its row")


def _minus(term: Term, constant: int) -> Term:
    return combination([(1, term), (-constant, ONE)])


def period_law(f: NumberSequence) -> Term | None:
    """That it repeats, perhaps up to sign, after `m` terms modulo `m`."""
    if f.recurrence or math.gcd(*(int(value) for value in f.values[-3:])) > 1:
        return None
    laws = (guarded(op("congruent", f(M + N), later, M), most=1) for later in (f(N), power(-1, M) * f(N)))
    return next(filter(None, laws), None)


def _among_terms(study: Study) -> Iterator[tuple[Term | None, str]]:
    f = study.subject
    started = [op("ge", M, f.start)] if f.start else []
    chain = holds(op("dvd", f(M), f(N)), op("le", M, N), *started)
    if not f.recurrence and not f.parameters:
        yield guarded(op("dvd", power(M, N), f(M * N)), most=1), "a power that divides"
    if chain:
        yield closed(op("dvd", f(M), f(N)), *started, op("le", M, N)), "terms that divide later ones"
        return
    if f.parameters:
        return
    for divisor in (N, N + 1, tidy(2 * N + 1), tidy(2 * N - 1), N + 2, N - 1):
        laws = (guarded(op("dvd", divisor, _minus(f.term, c)), most=1) for c in (0, 1, -1))
        yield next(filter(None, laws), None), "a divisor that grows with the index"
    coprime = op("eq", op("gcd", f(M), f(N)), 1)
    if holds(coprime, *started, op("lt", M, N)):
        yield closed(coprime, *started, op("lt", M, N)), "terms with no common factor"
    elif len(common := set(values_where(op("gcd", f(N), f(N + 1)), op("ge", N, 2)))) == 1:
        yield guarded(op("eq", op("gcd", f(N), f(N + 1)), common.pop())), "the common factor of neighbours"
    yield guarded(op("dvd", f(M), f(N)), op("dvd", M, N), most=1), "terms that divide later ones"


def _with_operations(study: Study) -> Iterator[tuple[Term | None, str]]:
    """Which operation on indices becomes which operation on terms."""
    f = study.subject
    for outer, inner in itertools.product(OPERATIONS, repeat=2):
        law = op("eq", op(outer, f(M), f(N)), f(op(inner, M, N)))
        claim = guarded(law, most=1)
        if claim is None and outer == inner == "mul":
            claim = guarded(law, COPRIME, most=1)
        yield claim, "an operation that the sequence preserves"
    if f.parameters:
        return
    yield period_law(f), "a period for every modulus"
    for g in (g for g in kin(f, study.company) if g.whole and not g.parameters and f.name < g.name):
        common = values_where(op("gcd", f(N), g(N)), op("ge", N, max(f.start, g.start)))
        bound = math.lcm(*common)
        has_settled = bound == math.lcm(*common[: len(common) // 2])
        if common and has_settled and 0 < bound < _LARGE_FACTOR:
            law = op("eq", op("gcd", f(N), g(N)), 1) if bound == 1 else op("dvd", op("gcd", f(N), g(N)), bound)
            yield guarded(law), "the common factor of two sequences"


def _at_primes(study: Study) -> Iterator[tuple[Term | None, str]]:
    f = study.subject
    if f.parameters or len(f.values) < 30:
        return
    for formula in (P - 1, P + 1, Num(2)) if f.slow else ():
        if holds(law := op("eq", f(P), formula), PRIME):
            yield closed(law, PRIME), "the value at a prime"
            return
    for term, constant in itertools.product((f(P), f(P - 1)), (1, -1, 2, -2, 3, 4, 5, 6)):
        if holds(law := op("congruent", term, constant, P), PRIME, support=10):
            yield closed(law, PRIME), "the residue at a prime"
            return

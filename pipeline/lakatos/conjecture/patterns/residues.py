"""Plain arithmetic: which residues powers and forms take, under which conditions, to the strongest modulus."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence

from flint import fmpz

from lakatos.algebra.writing import ONE, N, closed, combination, power, product, tidy
from lakatos.conjecture.patterns.moduli import divides, leaves, not_divides, strongest_modulus, values_where, zeros
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Term, Var, conjunction, disjunction, op

A, B, C, INTEGER = (Var(name, Scalar.INT) for name in "abcn")
_LAST_ROUND = 5
_SUMS_OF_POWERS = {0: [(2, 2)], 1: [(3, 2), (2, 3)], 2: [(3, 3), (2, 4)], 3: [(3, 4)]}
"""For each round: how many powers, and their exponent."""
_LEAST_EXPONENTS = {6: 2, 30: 4}
"""Being prime to such a number is a condition only at the first exponent that its primes share."""


def is_about_integers(world: World) -> bool:
    """Whether the theory is about the divisibility of integers as such."""
    return not world.concepts or "gcd" in world.concepts or "lcm" in world.concepts


def residues(world: World) -> Iterator[Conjecture]:
    if is_about_integers(world) and world.round <= _LAST_ROUND:
        for family in (_constant_powers, _equal_powers, _few_residues, _runs, _missed_residues, _forms, _exponentials):
            yield from family(world.round)


def _reach(depth: int, *limits: int) -> range:
    """The stretch between successive limits that a round takes."""
    return range(limits[depth], limits[depth + 1]) if depth + 1 < len(limits) else range(0)


def _constant_powers(depth: int) -> Iterator[Conjecture]:
    """`n^p` is constant on the numbers prime to `d`. A claim is made where no smaller `p` or `d` has its modulus."""

    def condition(d: int) -> Term:
        return op("eq", op("gcd", INTEGER, d), 1) if d in _LEAST_EXPONENTS else not_divides(d, INTEGER)

    def modulus(p: int, d: int) -> int:
        return math.gcd(*(n**p - 1 for n in range(2, 60) if math.gcd(n, d) == 1))

    for p, d in itertools.product(_reach(depth, 2, 5, 9, 13, 19), (2, 3, 5, 7, 6, 13, 30)):
        found = modulus(p, d)
        smaller = [modulus(q, d) for q in range(1, p) if p % q == 0]
        smaller += [modulus(p, e) for e in range(2, d) if d % e == 0]
        if found > 2 and found % d == 0 and found not in smaller and p == _LEAST_EXPONENTS.get(d, p):
            yield Conjecture(closed(leaves(power(INTEGER, p), found, 1), condition(d)), "a power with one residue")
    for p in _reach(depth, 2, 2, 3, 5):
        large = op("prime", N), op("gt", N, p + 1)
        if (found := strongest_modulus(power(N, p) - 1, *large)) > 2:
            yield Conjecture(closed(divides(found, power(N, p) - 1), *large), "a power of a prime with one residue")


def _equal_powers(depth: int) -> Iterator[Conjecture]:
    """The modulus to which two powers agree, where no pair with a smaller gap or smaller exponents does as well."""

    def modulus(low: int, gap: int) -> int:
        return math.gcd(*(n ** (low + gap) - n**low for n in range(2, 40)))

    for gap, low in itertools.product(_reach(depth, 1, 7, 13, 19, 31, 37, 61), (1, 2, 3)):
        found = modulus(low, gap)
        pairs = itertools.product(range(1, low + 1), range(1, gap + 1))
        smaller = [modulus(*pair) for pair in pairs if pair != (low, gap)]
        if found not in smaller and (low == 1 or gap <= 4):
            difference = power(INTEGER, low + gap) - power(INTEGER, low)
            yield Conjecture(closed(divides(found, difference)), "two powers with the same residues")
    for p in _reach(depth, 3, 3, 6):
        if p % 2 and (found := strongest_modulus(power(INTEGER, p) - INTEGER, op("odd", INTEGER))) > 2:
            claim = closed(divides(found, power(INTEGER, p) - INTEGER), op("odd", INTEGER))
            yield Conjecture(claim, "two powers with the same residues")


def _powers_modulo(exponent: int, modulus: int) -> list[int]:
    return sorted({pow(n, exponent, modulus) for n in range(modulus)})


def _few_residues(depth: int) -> Iterator[Conjecture]:
    """The powers of a prime to which a power takes the fewest values, if those are three at most and leave out half."""
    for p, prime in itertools.product(_reach(depth, 2, 4, 6), (2, 3, 5, 7, 11)):
        images = {prime**e: _powers_modulo(p, prime**e) for e in range(1, 5)}
        few = [m for m, image in images.items() if len(image) <= 3 and 2 * len(image) <= m]
        if few:
            modulus = min(few, key=lambda m: (len(images[m]), -m))
            cases = (op("eq", op("mod", power(INTEGER, p), modulus), r) for r in images[modulus])
            yield Conjecture(closed(disjunction(cases)), "the residues of a power")


def _runs(depth: int) -> Iterator[Conjecture]:
    """What divides a product of numbers in a row, and one of symmetric differences."""
    terms = [product(tidy(INTEGER + i) for i in range(length)) for length in _reach(depth, 4, 5, 6, 7)]
    terms += [product([A, B, power(A, p) - power(B, p)]) for p in _reach(depth, 2, 3, 5) if p % 2 == 0]
    yield from (Conjecture(closed(divides(strongest_modulus(term), term)), "a fixed divisor") for term in terms)
    for step in _reach(depth, 1, 2):
        common = op("gcd", INTEGER, INTEGER + step)
        bound = math.lcm(*values_where(common))
        yield Conjecture(closed(op("eq", common, 1) if bound == 1 else op("dvd", common, bound)), "a common factor")


def _sum_of_powers(variables: Sequence[Var], p: int) -> Term:
    return combination((1, power(var, p)) for var in variables)


def _missed_residues(depth: int) -> Iterator[Conjecture]:
    """One or two residues that a sum of `count` powers misses, to a modulus that is natural for their exponent."""
    for count, p in _SUMS_OF_POWERS.get(depth, ()):
        form = _sum_of_powers((A, B, C)[:count], p)
        for modulus in (3, 4, 5, 7, 8, 9):
            reached = {sum(chosen) % modulus for chosen in itertools.product(_powers_modulo(p, modulus), repeat=count)}
            missed = [r for r in range(modulus) if r not in reached]
            is_natural = fmpz(modulus).euler_phi() % p == 0 if p > 2 else modulus % 4 == 0
            if is_natural and 0 < len(missed) <= 2:
                claim = conjunction(op("ne", op("mod", form, modulus), r) for r in missed)
                yield Conjecture(closed(claim), "residues that a sum of powers misses")


def _forms(depth: int) -> Iterator[Conjecture]:
    """Primes that divide a sum of two squares only trivially, and what divides the sides of a right triangle."""
    squares = _sum_of_powers((A, B), 2)
    for p in _reach(depth, 3, 4, 8, 12):
        if fmpz(p).is_prime() and p - 1 not in _powers_modulo(2, p):
            both = op("and", divides(p, A), divides(p, B))
            yield Conjecture(closed(both, divides(p, squares)), "a prime that divides a form only trivially")
    if depth == 1:
        triangles = ((a, b, math.isqrt(a * a + b * b)) for a, b in itertools.combinations(range(1, 60), 2))
        solutions = [(a, b, c) for a, b, c in triangles if a * a + b * b == c * c]
        for count in (2, 3):
            found = math.gcd(*(math.prod(solution[:count]) for solution in solutions))
            claim = closed(divides(found, product((A, B, C)[:count])), op("eq", squares, power(C, 2)))
            yield Conjecture(claim, "what divides the solutions of an equation")


def _exponentials(depth: int) -> Iterator[Conjecture]:
    """For which exponents a small prime divides a power, plus or minus one."""
    for base, sign in itertools.product(_reach(depth, 2, 3, 4), (-1, 1)):
        term = combination([(1, power(base, N)), (sign, ONE)])
        for prime in (p for p in (3, 5, 7) if base % p):
            if claim := zeros(term, prime):
                yield Conjecture(claim, "the exponents at which a prime divides")
    for base in _reach(depth, 3, 3, 5):
        term = power(base, N) - tidy((base - 1) * N) - 1
        yield Conjecture(closed(divides(strongest_modulus(term), term)), "a power against a linear term")

"""Plain arithmetic: which residues powers and forms take, under which conditions, to the strongest modulus."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence

from flint import fmpz

from lakatos.algebra.writing import ONE, N, closed, combination, power, product, tidy
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.sampling import box, holds, sample, variables_of
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, Var, conjunction, disjunction, op

A, B, C, INTEGER = (Var(name, Scalar.INT) for name in "abcn")
DEEPEST = 5


def is_arithmetic(world: World) -> bool:
    """Whether the theory is about the divisibility of integers as such."""
    return not world.concepts or "gcd" in world.concepts or "lcm" in world.concepts


def divides(divisor: Term | int, term: Term) -> Term:
    return op("even", term) if divisor == 2 else op("dvd", divisor, term)


def not_divides(divisor: int, term: Term) -> Term:
    return op("odd", term) if divisor == 2 else op("not", op("dvd", divisor, term))


def leaves(term: Term, modulus: int, remainder: int) -> Term:
    if remainder == 0 or modulus == 2:
        return (not_divides if remainder else divides)(modulus, term)
    return op("eq", op("mod", term, modulus), remainder)


def values_where(term: Term, *conditions: Term) -> list[int]:
    """At the small points that meet the conditions. Empty unless all of them are whole."""
    grid = box(variables_of(term, *conditions))
    rows = zip(*(sample(each, grid) for each in (term, *conditions)), strict=False)
    values = [value for value, *met in rows if all(met)]
    whole = [value for value in values if isinstance(value, int)]
    return whole if len(whole) == len(values) else []


def strongest_modulus(term: Term, *conditions: Term) -> int:
    """The greatest number that divides every value; 1 if there are too few to tell."""
    values = values_where(term, *conditions)
    return math.gcd(*values) if len(values) >= 8 else 1


def residues(world: World) -> Iterator[Conjecture]:
    if is_arithmetic(world) and world.round <= DEEPEST:
        for family in (_constant_powers, _equal_powers, _few_residues, _runs, _forms, _exponentials):
            yield from family(world.round)


def _reach(depth: int, *limits: int) -> range:
    """The stretch between successive limits that a round takes."""
    return range(limits[depth], limits[depth + 1]) if depth + 1 < len(limits) else range(0)


def _constant_powers(depth: int) -> Iterator[Conjecture]:
    """`n^p` is constant on the numbers prime to `d`. A claim is made where no smaller `p` or `d` has its modulus."""

    def condition(d: int) -> Term:
        return op("eq", op("gcd", INTEGER, d), 1) if d in (6, 10, 30) else not_divides(d, INTEGER)

    def modulus(p: int, d: int) -> int:
        return math.gcd(*(n**p - 1 for n in range(2, 60) if math.gcd(n, d) == 1))

    for p, d in itertools.product(_reach(depth, 2, 5, 9, 13, 19), (2, 3, 5, 7, 6, 13, 30)):
        found = modulus(p, d)
        smaller = [modulus(q, d) for q in range(1, p) if p % q == 0] + [
            modulus(p, e) for e in range(2, d) if d % e == 0
        ]
        if found > 2 and found % d == 0 and found not in smaller and (d < 6 or d in (7, 13) or p == {6: 2, 30: 4}[d]):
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
        smaller = [modulus(i, g) for i in range(1, low + 1) for g in range(1, gap + 1) if (i, g) != (low, gap)]
        if found not in smaller and (low == 1 or gap <= 4):
            difference = power(INTEGER, low + gap) - power(INTEGER, low)
            yield Conjecture(closed(divides(found, difference)), "two powers with the same residues")
    for p in _reach(depth, 3, 3, 6):
        if p % 2 and (found := strongest_modulus(power(INTEGER, p) - INTEGER, op("odd", INTEGER))) > 2:
            claim = closed(divides(found, power(INTEGER, p) - INTEGER), op("odd", INTEGER))
            yield Conjecture(claim, "two powers with the same residues")


def _few_residues(depth: int) -> Iterator[Conjecture]:
    """The powers of a prime to which a power takes the fewest values, if those are three at most and leave out half."""
    for p, prime in itertools.product(_reach(depth, 2, 4, 6), (2, 3, 5, 7, 11)):
        images = {prime**e: sorted({n**p % prime**e for n in range(prime**e)}) for e in range(1, 5)}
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


def _forms(depth: int) -> Iterator[Conjecture]:
    """Residues that a sum of powers misses, primes that divide it only trivially, and what an equation forces."""
    shapes = [[(2, 2)], [(3, 2), (2, 3)], [(3, 3), (2, 4)], [(3, 4)]]
    for count, p in shapes[depth] if depth < len(shapes) else ():
        form = _sum_of_powers((A, B, C)[:count], p)
        for modulus in (3, 4, 5, 7, 8, 9):
            image = {n**p % modulus for n in range(modulus)}
            reached = {sum(chosen) % modulus for chosen in itertools.product(image, repeat=count)}
            missed = [r for r in range(modulus) if r not in reached]
            if 0 < len(missed) <= 2 and (fmpz(modulus).euler_phi() % p == 0 if p > 2 else modulus % 4 == 0):
                claim = conjunction(op("ne", op("mod", form, modulus), r) for r in missed)
                yield Conjecture(closed(claim), "residues that a sum of powers misses")
    squares = _sum_of_powers((A, B), 2)
    for prime in (p for p in _reach(depth, 3, 4, 8, 12) if p % 2 and p != 9):
        if all((a * a + 1) % prime for a in range(prime)):
            both = op("and", divides(prime, A), divides(prime, B))
            yield Conjecture(closed(both, divides(prime, squares)), "a prime that divides a form only trivially")
    if depth == 1:
        pairs = itertools.combinations(range(1, 60), 2)
        solutions = [(a, b, c) for a, b in pairs if (c := math.isqrt(a * a + b * b)) ** 2 == a * a + b * b]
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


def zeros(term: Term, modulus: int, start: int = 0) -> Term | None:
    """The indices at which the modulus divides a term in `n`, if they are none or one residue class."""
    guard = [op("ge", N, Num(start))] if start else []
    values = values_where(term, *guard)
    found = [n for n, value in enumerate(values, start) if value % modulus == 0]
    if len(values) >= 10 and not found:
        return closed(not_divides(modulus, term), *guard)
    if len(found) < 3 or (step := found[1] - found[0]) == 1:
        return None
    law = op("iff", divides(modulus, term), leaves(N, step, found[0] % step))
    return closed(law, *guard) if holds(law, *guard) else None

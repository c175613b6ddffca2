"""Where two polynomials in one integer have a common factor.

A prime that divides both at some `n` divides their resultant, and `n` is then a common root modulo that prime. So the
primes of the resultant give every such `n`, however large the least one is.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator
from itertools import combinations, groupby, islice

from flint import fmpz, fmpz_poly

from lakatos.algebra.ring import constant_term
from lakatos.evaluate.metered import Metered
from lakatos.kernel.errors import TooCostlyError
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Num, Op, Term, Var, free_variables, subterms
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.judge import Outcome
from lakatos.refute.points.congruences import Classes, common_roots
from lakatos.refute.points.equations import cleared, ring_in
from lakatos.refute.points.goals import necessary

_NAME = "a resultant"
_MOST_POINTS = 300
"""Of those with a common factor. If the claim holds at so many, it allows some."""
_HIGHEST_POWER = 40
_MOST_PAIRS = 50
_NEAREST = 4
"""Points for each higher power or product of primes."""


def common_factors(hunt: Hunt) -> Steps:
    for var, a, b in _pairs(hunt):
        p, q = _coefficients(a, var), _coefficients(b, var)
        if p is None or q is None:
            continue
        yield 20 + (len(p) * len(q)) ** 2 // 400
        resultant = abs(int(fmpz_poly(p).resultant(fmpz_poly(q))))
        if resultant == 0 or max(len(p), len(q)) < 2:
            continue
        allowance = 4 * hunt.allowance
        machine = Metered(allowance)
        try:
            primes, whole = _primes(machine, resultant)
            simple = [common_roots(machine, [p, q], prime) for prime, _ in primes]
            higher = [(prime, k) for prime, count in primes for k in range(2, min(count, _HIGHEST_POWER) + 1)]
            powers = [common_roots(machine, [p, q], prime, k) for prime, k in higher]
        except TooCostlyError:
            continue
        finally:
            hunt.spend(allowance - machine.left)
        complete = whole and hunt.linear and any(_asks_common_factor(c, a, b) for c in necessary(hunt.sequent))
        for n in islice(_outwards(simple, var), _MOST_POINTS):
            outcome = hunt.test_hints({var: n}, _NAME)
            hunt.least |= complete and outcome is Outcome.FAILS
            complete &= outcome.clears
            yield 0
        hunt.exhaustive |= complete and not any(found.residues for found in simple)
        for found in (*powers, *_together([*simple, *powers])):
            for n in islice(_outwards([found], var), _NEAREST):
                hunt.test_hints({var: n}, _NAME)
                yield 0


def _coefficients(term: Term, var: Var) -> list[int] | None:
    """Of a multiple with whole ones, if the term is a polynomial other than 0."""
    ring = ring_in([var])
    quotient = ring.rational_function(term)
    if not quotient or not quotient.numerator or not quotient.denominator.is_one():
        return None
    return [int(constant_term(c)) for c in ring.coefficients(cleared(quotient.numerator), var)]


def _together(classes: list[Classes]) -> Iterator[Classes]:
    """Two at a time, and then all that can be. A claim that allows some common factors may fail only at several."""
    classes = [found for found in classes if found.residues]
    yield from (x & y for x, y in islice(combinations(classes, 2), _MOST_PAIRS))
    everything = Classes()
    for found in reversed(classes):
        if (joined := everything & found).residues:
            everything = joined
    yield everything


def _pairs(hunt: Hunt) -> list[tuple[Var, Term, Term]]:
    """The arguments of a gcd, two multiples of one divisor, and a divisor and its multiple."""
    nodes = [node for node in subterms(hunt.sequent.statement) if isinstance(node, Op)]
    divisions = [node.args for node in nodes if node.name == "dvd"]
    pairs = [node.args for node in nodes if node.name == "gcd"]
    pairs += [(x[1], y[1]) for x, y in combinations(divisions, 2) if x[0] == y[0] and free_variables(x[0])]
    pairs += [args for args in divisions if free_variables(args[0]) and free_variables(args[1])]
    found = []
    for a, b in dict.fromkeys(pairs):
        match free_variables(a + b):
            case (var,) if var in hunt.variables and is_integer(var.sort):
                found.append((var, a, b))
    return found


def _asks_common_factor(condition: Term, a: Term, b: Term) -> bool:
    match condition:
        case Op("ne", (x, Num(1))) | Op("ne", (Num(1), x)):
            return x == Op("gcd", (a, b))
        case Op("gt", (x, Num(bound))) | Op("lt", (Num(bound), x)):
            return x == Op("gcd", (a, b)) and bound >= 1
        case Op("ge" | "eq", (x, Num(bound))) | Op("le" | "eq", (Num(bound), x)):
            return x == Op("gcd", (a, b)) and bound >= 2
    return False


def _primes(machine: Metered, n: int) -> tuple[list[tuple[int, int]], bool]:
    """As many of the prime factors as can be afforded, and whether they are all."""
    machine.charge(50 * n.bit_length())
    found, whole = dict[int, int](), True
    for factor, count in fmpz(n).factor_smooth(20 if n.bit_length() < 2000 else 12):
        part = int(factor)
        if math.isqrt(part) ** 2 == part:
            part, count = math.isqrt(part), 2 * count
        try:
            for prime, exponent in machine.factors(part):
                found[prime] = found.get(prime, 0) + exponent * count
        except TooCostlyError:
            whole = False
    return sorted(found.items()), whole


def _outwards(classes: list[Classes], var: Var) -> Iterator[int]:
    rays = [found.upwards(0) for found in classes]
    if var.sort is Scalar.INT:
        rays += [(-n for n in (-found).upwards(1)) for found in classes]
    return (n for n, _ in groupby(heapq.merge(*rays, key=abs)))

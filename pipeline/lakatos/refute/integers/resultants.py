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


def common_factors(hunt: Hunt) -> Steps:
    for var, a, b in _pairs(hunt):
        ring = ring_in([var])
        given = [ring.rational_function(term) for term in (a, b)]
        polynomials = [f.numerator for f in given if f and f.numerator and f.denominator.is_one()]
        if len(polynomials) < 2:
            continue
        p, q = ([int(constant_term(c)) for c in ring.coefficients(cleared(f), var)] for f in polynomials)
        yield 20 + (len(p) * len(q)) ** 2 // 400
        if not (resultant := abs(int(fmpz_poly(p).resultant(fmpz_poly(q))))) or max(len(p), len(q)) < 2:
            continue
        allowance = 4 * hunt.allowance
        machine = Metered(allowance)
        try:
            primes, whole = _primes(machine, resultant)
            simple = [common_roots(machine, [p, q], prime) for prime, _ in primes]
            powers = [common_roots(machine, [p, q], r, k) for r, e in primes for k in range(2, min(e, 40) + 1)]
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
        # A claim that allows some common factors fails only where several come together, or a higher power.
        classes = [found for found in (*simple, *powers) if found.residues]
        everything = Classes()
        for found in reversed(classes):
            everything = joined if (joined := everything & found).residues else everything
        for found in (*powers, *(x & y for x, y in islice(combinations(classes, 2), 50)), everything):
            for n in islice(_outwards([found], var), 4):
                hunt.test_hints({var: n}, _NAME)
                yield 0


def _pairs(hunt: Hunt) -> list[tuple[Var, Term, Term]]:
    """The arguments of a gcd, two multiples of one divisor, and a divisor and its multiple."""
    nodes = [node for node in subterms(hunt.sequent.statement) if isinstance(node, Op)]
    divisions = [node.args for node in nodes if node.name == "dvd"]
    pairs = [node.args for node in nodes if node.name == "gcd"]
    pairs += [(x[1], y[1]) for x, y in combinations(divisions, 2) if x[0] == y[0] and free_variables(x[0])]
    pairs += [args for args in divisions if free_variables(args[0]) and free_variables(args[1])]
    return [
        (free[0], a, b)
        for a, b in dict.fromkeys(pairs)
        if len(free := free_variables(Op("add", (a, b)))) == 1 and free[0] in hunt.variables
        if is_integer(free[0].sort)
    ]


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
        try:
            root = math.isqrt(part := int(factor))
            part, count = (root, 2 * count) if root * root == part else (part, count)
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

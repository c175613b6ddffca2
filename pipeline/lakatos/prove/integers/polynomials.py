"""Integer terms as polynomials: their factors, and the numeral that two of them combine to."""

from __future__ import annotations

import math

from flint import fmpq_poly

from lakatos.algebra.ring import Ring, content, is_tame, primitive, rank
from lakatos.kernel.terms import Num, Term


def factors(whole: Term) -> tuple[int, list[Term]]:
    """The content of an integer term, with its sign, and its irreducible factors, each as often as it occurs."""
    ring = Ring.of(whole)
    if not is_tame(whole) or not (polynomial := ring.polynomial(whole)):
        return 1, [whole] if whole != Num(0) else []
    _, found = polynomial.factor()
    signed = [(primitive(f if ring.monomials(f)[0][1] > 0 else -f), power) for f, power in found]
    scale = polynomial / math.prod((f**power for f, power in signed), start=ring.constant(1))
    parts = [ring.term(f) for f, power in signed for _ in range(power)]
    return int(scale.leading_coefficient()), sorted(parts, key=rank)


def bezout(a: Term, b: Term) -> tuple[Term, Term, int] | None:
    """`u`, `v` and a positive numeral `u*a + v*b`, for coprime polynomials in one atom. It may not be the least."""
    ring = Ring.of(a, b)
    if len(ring.atoms) != 1:
        return None
    dense = []
    for polynomial in map(ring.polynomial, (a, b)):
        coefficients = polynomial.to_dict()
        dense.append(fmpq_poly([coefficients.get((k,), 0) for k in range(polynomial.total_degree() + 1)]))
    common, *pair = dense[0].xgcd(dense[1])
    if common.degree() != 0:
        return None
    u, v = (ring.context.from_dict({(k,): c for k, c in enumerate(each.coeffs())}) for each in pair)
    scale = content(u, v).denominator
    return ring.term(u * scale), ring.term(v * scale), scale

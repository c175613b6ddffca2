"""Greatest common divisors and least common multiples (`Lakatos/Laws/Gcd.lean`)."""

from functools import partial

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import conjunction, exists, op
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import (
    BOUND,
    DIVISIBILITY,
    IDENTITY,
    NEIGHBOUR,
    SIGN,
    WITNESS,
    a,
    b,
    both,
    c,
    d,
    dvd,
    either,
    eq,
    implies,
    ipow,
    le,
    lifted,
    lt,
    m,
    n,
    ne,
    q,
    r,
    x,
)

gcd = partial(op, "gcd")
G, L = gcd(a, b), op("lcm", a, b)
_GCD, _LCM, _EUCLID = "the definition of gcd", "the definition of lcm", "Euclid's algorithm"
_STEPS = conjunction(eq(G, step) for step in (gcd(b, op("emod", a, b)), gcd(a - b, b), gcd(a, b - a)))
_ENDS = both(implies(either(eq(b, 0), eq(b, a)), eq(G, a)), implies(eq(a, 0), eq(G, b)))
SHIFTED = Law(IDENTITY, None, "gcd_of_eq_add", _EUCLID, [q, eq(a, r + b * q)], eq(G, gcd(r, b)))

COPRIME_FACTORS = Law(
    DIVISIBILITY, None, "mul_dvd_of_coprime", "the factors are coprime", [eq(G, 1), dvd(a, c), dvd(b, c)], dvd(a * b, c)
)
LOWEST_TERMS = Law(
    IDENTITY,
    None,
    "lowest_terms",
    "a fraction has one form in lowest terms",
    [eq(G, 1), eq(gcd(c, d), 1), eq(a * d, b * c)],
    either(both(eq(a, c), eq(b, d)), both(eq(a, -c), eq(b, -d))),
)
_PARTS = [eq(G, 1), eq(gcd(m, n), d), eq(op("lcm", m, n), d * (a * b)), eq(d * a, m), eq(d * b, n)]
COPRIME_PARTS = Law(
    WITNESS,
    None,
    "exists_coprime_parts",
    "taking out the gcd",
    [lt(0, m), lt(0, n)],
    exists([d, a, b], conjunction([lt(0, d), lt(0, a), lt(0, b), *_PARTS])),
)
_REDUCING = "every fraction has lowest terms"
REDUCED = Law(
    WITNESS,
    None,
    "exists_reduced",
    _REDUCING,
    [a, ne(b, 0)],
    exists([c, d], conjunction([lt(0, d), eq(gcd(c, d), 1), eq(a * d, b * c)])),
)
REDUCED_FRACTION = Law(
    WITNESS,
    None,
    "exists_reduced_fraction",
    _REDUCING,
    [x],
    exists([n, d], conjunction([lt(0, d), eq(gcd(n, d), 1), eq(x * lifted(d), lifted(n))])),
    (Scalar.RAT,),
)
_POWERS = gcd(ipow(a, n), ipow(b, n))
OF_POWERS = Law(IDENTITY, _POWERS, "gcd_pow_pow", "the gcd of two powers", [a, b, n], eq(_POWERS, ipow(G, n)))
SYMMETRY = Law(IDENTITY, None, "gcd_comm", _GCD, [a, b], eq(G, gcd(b, a)))

LAWS = (
    COPRIME_FACTORS,
    LOWEST_TERMS,
    COPRIME_PARTS,
    REDUCED,
    REDUCED_FRACTION,
    OF_POWERS,
    SYMMETRY,
    Law(IDENTITY, eq(G, 0), "gcd_eq_zero", _GCD, [a, b], op("iff", eq(G, 0), both(eq(a, 0), eq(b, 0)))),
    Law(IDENTITY, eq(L, 0), "lcm_eq_zero", _LCM, [a, b], op("iff", eq(L, 0), either(eq(a, 0), eq(b, 0)))),
    SHIFTED,
    Law(SIGN, G, "gcd_nonneg", _GCD, [a, b], le(0, G)),
    Law(SIGN, G, "gcd_pos", _GCD, [either(ne(a, 0), ne(b, 0))], lt(0, G)),
    Law(BOUND, G, "gcd_le_left", _GCD, [b, lt(0, a)], le(G, a)),
    Law(BOUND, G, "gcd_le_right", _GCD, [a, lt(0, b)], le(G, b)),
    Law(DIVISIBILITY, G, "gcd_dvd_left", _GCD, [a, b], dvd(G, a)),
    Law(DIVISIBILITY, G, "gcd_dvd_right", _GCD, [a, b], dvd(G, b)),
    Law(DIVISIBILITY, dvd(d, G), "dvd_gcd", _GCD, [dvd(d, a), dvd(d, b)], dvd(d, G)),
    Law(WITNESS, G, "exists_gcd_eq", "Bézout's identity", [a, b], exists([m, n], eq(G, m * a + n * b))),
    Law(NEIGHBOUR, G, "gcd_euclid", _EUCLID, [a, b], _STEPS),
    Law(IDENTITY, G, "gcd_at_ends", _EUCLID, [a, b, le(0, a), le(0, b)], _ENDS),
    Law(SIGN, L, "lcm_nonneg", _LCM, [a, b], le(0, L)),
    Law(SIGN, L, "lcm_pos", _LCM, [ne(a, 0), ne(b, 0)], lt(0, L)),
    Law(DIVISIBILITY, L, "dvd_lcm_left", _LCM, [a, b], dvd(a, L)),
    Law(DIVISIBILITY, L, "dvd_lcm_right", _LCM, [a, b], dvd(b, L)),
    Law(DIVISIBILITY, dvd(L, c), "lcm_dvd", _LCM, [dvd(a, c), dvd(b, c)], dvd(L, c)),
    Law(IDENTITY, L, "gcd_mul_lcm", "the product of gcd and lcm", [a, b], eq(G * L, op("abs", a * b))),
)

"""The exponent of `p` in `n` (`Lakatos/Laws/Valuation.lean`)."""

from functools import partial

from lakatos.kernel.terms import conjunction, disjunction, exists, forall, implication, op
from lakatos.prove.laws.law import Choice, Law
from lakatos.prove.laws.notation import (
    BOUND,
    DESCRIPTION,
    DIVISIBILITY,
    IDENTITY,
    SIGN,
    WITNESS,
    a,
    b,
    both,
    dvd,
    either,
    eq,
    i,
    implies,
    ipow,
    k,
    le,
    lt,
    m,
    n,
    ne,
    negation,
    npow,
    p,
    prime,
    q,
)

v = partial(op, "valuation", p)
V = v(n)
_DEFINITION, _ADDITIVE = "the definition of the valuation", "valuations are additive"
_BASE, _NONZERO = le(2, p), [ne(a, 0), ne(b, 0)]
_GCD, _LCM = v(op("gcd", a, b)), v(op("lcm", a, b))

_AT_POWERS = (
    Law(IDENTITY, v(ipow(p, k)), "valuation_pow_self", _DEFINITION, [_BASE, k, le(0, k)], eq(v(ipow(p, k)), k)),
    Law(
        IDENTITY,
        v(ipow(a, k)),
        "Prime.valuation_pow",
        _ADDITIVE,
        [prime(p), ne(a, 0), k, le(0, k)],
        eq(v(ipow(a, k)), k * v(a)),
    ),
)

_SHOWN_BY = "unique factorisation"
_OF_PRIME = either(both(eq(p, q), eq(v(q), 1)), both(ne(p, q), eq(v(q), 0)))
_EXCEEDS = both(ne(b, 0), either(eq(a, 0), lt(v(b), v(a))))
_DIFFER = disjunction([eq(a, b), eq(a, -b), eq(a, 0), eq(b, 0), ne(v(a), v(b))])
_WITH_ZERO = both(implies(eq(b, 0), eq(_GCD, v(a))), implies(eq(a, 0), eq(_GCD, v(b))))
_EVEN = forall([p], implication([prime(p), ne(a, 0)], dvd(i, v(a))))

OF_FACTORS = Law(
    IDENTITY, None, "Prime.valuation_of_eq_mul", _ADDITIVE, [prime(p), ne(n, 0), eq(n, a * b)], eq(V, v(a) + v(b))
)
OF_PRIME = Law(DESCRIPTION, None, "Prime.valuation_prime", _DEFINITION, [prime(p), prime(q)], _OF_PRIME)
UNLESS_DIVIDING = Law(
    WITNESS,
    None,
    "exists_prime_of_not_dvd",
    _SHOWN_BY,
    [a, b],
    exists([p], both(prime(p), either(dvd(a, b), _EXCEEDS))),
)
UNLESS_EQUAL = Law(WITNESS, None, "exists_prime_of_ne", _SHOWN_BY, [a, b], exists([p], both(prime(p), _DIFFER)))
ROOT = Law(
    WITNESS, None, "exists_root", _SHOWN_BY, [i, le(0, a), _EVEN], exists([n], both(le(0, n), eq(a, npow(n, i))))
)
COFACTOR = Law(
    WITNESS,
    None,
    "exists_pow_mul",
    _DEFINITION,
    [_BASE, ne(n, 0)],
    exists([k, m], conjunction([le(0, k), eq(n, ipow(p, k) * m), negation(dvd(p, m))])),
)

LAWS = (
    OF_FACTORS,
    OF_PRIME,
    UNLESS_DIVIDING,
    UNLESS_EQUAL,
    ROOT,
    COFACTOR,
    Law(IDENTITY, _GCD, "valuation_gcd_zero", "the valuation of a gcd", [_BASE, a, b], _WITH_ZERO),
    Law(IDENTITY, v(-a), "valuation_neg", _DEFINITION, [_BASE, a], eq(v(-a), v(a))),
    Law(IDENTITY, v(op("abs", a)), "valuation_abs", _DEFINITION, [_BASE, a], eq(v(op("abs", a)), v(a))),
    Law(SIGN, V, "valuation_nonneg", _DEFINITION, [p, n], le(0, V)),
    Law(BOUND, V, "valuation_lt", _DEFINITION, [_BASE, lt(0, n)], lt(V, n)),
    Law(BOUND, (v(a), v(b)), "valuation_le_of_dvd", _DEFINITION, [_BASE, ne(b, 0), dvd(a, b)], le(v(a), v(b))),
    Law(DIVISIBILITY, V, "pow_valuation_dvd", _DEFINITION, [p, n], dvd(ipow(p, V), n)),
    Law(
        DIVISIBILITY, V, "not_pow_valuation_succ_dvd", _DEFINITION, [_BASE, ne(n, 0)], negation(dvd(ipow(p, V + 1), n))
    ),
    Law(DIVISIBILITY, V, "valuation_pos_iff", _DEFINITION, [_BASE, ne(n, 0)], op("iff", lt(0, V), dvd(p, n))),
    Law(IDENTITY, V, "valuation_of_not_dvd", _DEFINITION, [negation(dvd(p, n))], eq(V, 0)),
    Law(IDENTITY, v(1), "valuation_one", _DEFINITION, [_BASE], eq(v(1), 0)),
    Law(IDENTITY, v(p), "valuation_self", _DEFINITION, [_BASE], eq(v(p), 1)),
    Law(IDENTITY, v(a * b), "Prime.valuation_mul", _ADDITIVE, [prime(p), *_NONZERO], eq(v(a * b), v(a) + v(b))),
    Law(IDENTITY, _GCD, "valuation_gcd", "the valuation of a gcd", [_BASE, *_NONZERO], eq(_GCD, op("min", v(a), v(b)))),
    Law(
        IDENTITY,
        _LCM,
        "Prime.valuation_lcm",
        "the valuation of an lcm",
        [prime(p), *_NONZERO],
        eq(_LCM, op("max", v(a), v(b))),
    ),
    *_AT_POWERS,
    *(Choice(IDENTITY, ("valuation",), law.at_fixed_power) for law in _AT_POWERS),
)

"""The exponent of `p` in `n` (`Lakatos/Laws/Valuation.lean`)."""

from functools import partial

from lakatos.kernel.terms import (
    op,
)
from lakatos.prove.laws.law import Choice, Law
from lakatos.prove.laws.notation import (
    BOUND,
    DIVISIBILITY,
    IDENTITY,
    SIGN,
    a,
    b,
    dvd,
    eq,
    ipow,
    k,
    le,
    lt,
    n,
    ne,
    negation,
    p,
    prime,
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

LAWS = (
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

"""The classical inequalities for any number of terms (`Lakatos/Inequalities/Means.lean` and `Sums.lean`)."""

from functools import partial

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Function, Num, Span, conjunction, forall, implication, op
from lakatos.prove.laws.law import ANY, Law
from lakatos.prove.laws.notation import (
    BOUND,
    FIELDS,
    IDENTITY,
    REALS,
    a,
    b,
    both,
    eq,
    f,
    g,
    k,
    le,
    lifted,
    m,
    n,
    npow,
    power,
    throughout,
    x,
)
from lakatos.prove.laws.sums import P, S, each, product_of, sum_of

h = Function("h", (Scalar.INT,), ANY)
law = partial(Law, BOUND, None, sorts=FIELDS)
_over_range = partial(Binder, "sum", k, Span(a, b))
_G, _H, _EXCESS = sum_of(a, b, g), sum_of(a, b, h), _over_range(f(k) - 1)
_COUNT = b + 1 - a
_COUNTED, _SIGNS = both(le(0, n), eq(n, _COUNT)), each(le(0, f(k)))
_FACTORWISE = "comparing factor by factor"
_MEANS = "the inequality of the arithmetic and geometric means"


def _holder(lemma: str, degree: int) -> Law:
    bound = le(npow(f(k), degree), npow(g(k), degree - 1) * h(k))
    condition = each(conjunction([le(0, f(k)), le(0, g(k)), le(0, h(k)), bound]))
    return law(lemma, "Hölder's inequality", [condition], le(npow(S, degree), npow(_G, degree - 1) * _H))


ONES = Law(IDENTITY, None, "sum_ones", "counting", [_COUNTED], eq(_over_range(Num(1, ANY)), lifted(n)), FIELDS)
TERM = law("term_le_sum", "no term is negative", [_SIGNS, le(a, m), le(m, b)], le(f(m), S))
CAUCHY_SCHWARZ = law(
    "cauchy_schwarz",
    "the inequality of Cauchy and Schwarz",
    [each(conjunction([le(0, g(k)), le(0, h(k)), le(npow(f(k), 2), g(k) * h(k))]))],
    le(npow(S, 2), _G * _H),
)
HOLDER = {2: CAUCHY_SCHWARZ, 3: _holder("holder_cubes", 3), 4: _holder("holder_fourths", 4)}
"""By the power of the sum on the smaller side."""
CHEBYSHEV = law(
    "chebyshev",
    "Chebyshev's inequality",
    [
        _COUNTED,
        forall([m], implication([le(a, m), le(m, b)], throughout(a, m, le(0, (f(m) - f(k)) * (g(m) - g(k)))))),
    ],
    le(S * _G, lifted(n) * _over_range(f(k) * g(k))),
)
WEIERSTRASS = law(
    "weierstrass",
    "Weierstrass' product inequality",
    [x, eq(x * x, 1), each(both(le(0, f(k)), le(0, x * (f(k) - 1))))],
    both(le(1 + _EXCESS, P), le(P * (1 - _EXCESS), 1)),
)
FACTORS = law("prod_le_prod", _FACTORWISE, [each(both(le(0, f(k)), le(f(k), g(k))))], le(P, product_of(a, b, g)))
SQUARED_FACTORS = law(
    "prod_le_prod_sq",
    _FACTORWISE,
    [x, _COUNTED, each(both(le(0, f(k)), le(npow(x, 2) * f(k), npow(g(k), 2))))],
    le(npow(power(x, n), 2) * P, npow(product_of(a, b, g), 2)),
)
MEANS = law("pow_mul_prod_le", _MEANS, [_COUNTED, _SIGNS], le(power(lifted(n), n) * P, power(S, n)))
OF_SMALL_SUM = law("prod_le_pow", _MEANS, [_COUNTED, _SIGNS, le(S, lifted(n) * x)], le(P, power(x, n)))
OF_LARGE_PRODUCT = law("mul_le_sum", _MEANS, [_COUNTED, _SIGNS, le(power(x, n), P)], le(lifted(n) * x, S))
OF_ROOT = law(
    "Real.mul_root_le_sum",
    _MEANS,
    [_COUNTED, _SIGNS, le(1, n)],
    le(lifted(n) * op("rpow", P, op("div", 1, op("to_rat", n))), S),
    sorts=REALS,
)

LAWS = (
    Law(
        BOUND, (P, S), "prod_le_mean_pow", _MEANS, [_SIGNS, le(a, b)], le(P, power(S / lifted(_COUNT), _COUNT)), FIELDS
    ),
    Law(
        BOUND,
        power(x, n),
        "zpow_le_self",
        "the growth of powers",
        [le(0, x), le(x, 1), le(1, n)],
        le(power(x, n), x),
        FIELDS,
    ),
    ONES,
    TERM,
    *HOLDER.values(),
    CHEBYSHEV,
    WEIERSTRASS,
    FACTORS,
    SQUARED_FACTORS,
    MEANS,
    OF_SMALL_SUM,
    OF_LARGE_PRODUCT,
    OF_ROOT,
)

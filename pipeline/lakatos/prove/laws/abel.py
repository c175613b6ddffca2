"""Finite differences, and the sums of Abel and Rothe (`Lakatos/Sequences/Abel.lean`)."""

from functools import partial

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Num, Span, Term, Var
from lakatos.prove.laws.binomial import C, choose
from lakatos.prove.laws.factorial import factorial
from lakatos.prove.laws.law import ANY, Law
from lakatos.prove.laws.notation import (
    FIELDS,
    IDENTITY,
    a,
    b,
    d,
    eq,
    ipow,
    k,
    le,
    lifted,
    m,
    n,
    power,
    throughout,
    x,
    y,
)

z = Var("z", ANY)
_DIFFERENCES, _ABEL = "the differences of a polynomial", "Abel's binomial theorem"
law = partial(Law, IDENTITY, None, sorts=FIELDS)


def _sum(low: int, high: Term, body: Term) -> Binder:
    return Binder("sum", k, Span(Num(low), high), body)


_SIGNED, _SCALE = power(Num(-1, ANY), k) * lifted(C), power(Num(-1, ANY), n) * power(z, n)
_RISING, _FALLING = x + lifted(k) * z, y + lifted(n - k) * z
_X, _Y, _BOTH = x + lifted(n) * z, y + lifted(n) * z, x + y + lifted(n) * z

# Here `binomial(m, n)` is 1 if `m = n`, and else 0.
OF_POWER = law(
    "difference_of_power",
    _DIFFERENCES,
    [x, z, le(0, m), le(m, n)],
    eq(_sum(0, n, _SIGNED * power(_RISING, m)), _SCALE * lifted(factorial(m) * choose(m, n))),
)
OF_NEXT_POWER = law(
    "difference_of_next_power",
    _DIFFERENCES,
    [x, z, le(0, n)],
    eq(
        2 * _sum(0, n, _SIGNED * power(_RISING, n + 1)),
        _SCALE * lifted(factorial(n)) * (lifted(n) + 1) * (2 * x + lifted(n) * z),
    ),
)
OF_BINOMIAL = law(
    "difference_of_binomial",
    _DIFFERENCES,
    [a, d, throughout(Num(0), n, le(0, a + k * d)), le(0, m), le(m, n)],
    eq(_sum(0, n, ipow(-1, k) * C * choose(a + k * d, m)), ipow(-1, n) * ipow(d, n) * choose(m, n)),
    sorts=(Scalar.INT,),
)
ABEL = law(
    "abel_sum",
    _ABEL,
    [x, y, z, le(0, n)],
    eq(x * _sum(1, n, lifted(C) * power(_RISING, k - 1) * power(_FALLING, n - k)), power(_BOTH, n) - power(_Y, n)),
)
ABEL_AT_ZERO = law(
    "abel_sum_at_zero",
    _ABEL,
    [y, z, le(1, n)],
    eq(_sum(1, n, lifted(C) * power(lifted(k) * z, k - 1) * power(_FALLING, n - k)), lifted(n) * power(_Y, n - 1)),
)
ABEL_CONVOLUTION = law(
    "abel_convolution",
    _ABEL,
    [x, y, z, le(1, n)],
    eq(
        x * y * _sum(1, n - 1, lifted(C) * power(_RISING, k - 1) * power(_FALLING, n - k - 1)),
        (x + y) * power(_BOTH, n - 1) - x * power(_X, n - 1) - y * power(_Y, n - 1),
    ),
)
ROTHE = law(
    "rothe_sum",
    "the identity of Rothe and Hagen",
    [a, b, d, le(0, d), le(1, a + d), le(0, b), le(1, n)],
    eq(
        lifted(a) * _sum(1, n, lifted(choose(a + k * d - 1, k - 1) * choose(b + (n - k) * d, n - k)) / lifted(k)),
        lifted(choose(a + b + n * d, n)) - lifted(choose(b + n * d, n)),
    ),
    sorts=(Scalar.RAT,),
)

LAWS = (OF_POWER, OF_NEXT_POWER, OF_BINOMIAL, ABEL, ABEL_AT_ZERO, ABEL_CONVOLUTION, ROTHE)

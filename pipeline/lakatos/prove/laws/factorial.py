"""Factorials (`Lakatos/Laws/Factorial.lean`)."""

from functools import partial

from lakatos.kernel.terms import op
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import (
    BOUND,
    DIVISIBILITY,
    SIGN,
    UNFOLDING,
    dvd,
    eq,
    implies,
    k,
    le,
    lt,
    m,
    n,
    p,
    prime,
)

factorial = partial(op, "factorial")
M, N = factorial(m), factorial(n)
_DEFINITION = "the definition of the factorial"
_WILSON = dvd(p, factorial(p - 1) + 1)

LAWS = (
    Law(UNFOLDING, N, "factorial_of_nonpos", _DEFINITION, [le(n, 0)], eq(N, 1)),
    Law(UNFOLDING, N, "factorial_pred", _DEFINITION, [le(1, n)], eq(N, n * factorial(n - 1))),
    Law(SIGN, N, "factorial_pos", "factorials are positive", [n], lt(0, N)),
    Law(BOUND, N, "le_factorial", "no number exceeds its factorial", [n], le(n, N)),
    Law(BOUND, (M, N), "factorial_le_factorial", "factorials never fall", [le(0, m), le(m, n)], le(M, N)),
    Law(DIVISIBILITY, (M, N), "factorial_dvd_factorial", _DEFINITION, [le(0, m), le(m, n)], dvd(M, N)),
    Law(
        DIVISIBILITY, dvd(k * m, N), "mul_dvd_factorial", _DEFINITION, [le(1, k), le(1, m), le(k + m, n)], dvd(k * m, N)
    ),
    Law(DIVISIBILITY, dvd(k, N), "dvd_factorial", _DEFINITION, [le(1, k), le(k, n)], dvd(k, N)),
    Law(
        DIVISIBILITY,
        dvd(p, N),
        "Prime.le_of_dvd_factorial",
        "Euclid's lemma",
        [prime(p), n, le(0, n)],
        implies(dvd(p, N), le(p, n)),
    ),
    Law(DIVISIBILITY, dvd(p, N), "Prime.dvd_factorial_add_one", "Wilson's theorem", [prime(p)], _WILSON),
)

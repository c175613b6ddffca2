"""Binomial coefficients (`Lakatos/Laws/Binomial.lean`). They are 0 outside Pascal's triangle."""

from functools import partial

from lakatos.kernel.terms import op
from lakatos.prove.laws.factorial import factorial
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import (
    DIVISIBILITY,
    IDENTITY,
    NEIGHBOUR,
    SIGN,
    UNFOLDING,
    both,
    dvd,
    either,
    eq,
    k,
    le,
    lt,
    n,
    prime,
)

choose = partial(op, "binomial")
C = choose(n, k)
_EDGE = "the edge of Pascal's triangle"
_RATIO = "the ratio of neighbouring binomial coefficients"
_WAYS = C * (factorial(k) * factorial(n - k))

# A ratio is `factor * atom = factor * neighbour`. It holds outside the triangle too.
TO_LEFT = Law(NEIGHBOUR, C, "binomial_pred_right", _RATIO, [n, k], eq(k * C, (n - k + 1) * choose(n, k - 1)))
TO_RIGHT = Law(NEIGHBOUR, C, "binomial_succ_right", _RATIO, [n, k], eq((n - k) * C, (k + 1) * choose(n, k + 1)))
TO_ABOVE = Law(NEIGHBOUR, C, "binomial_pred_left", _RATIO, [le(1, n), k], eq((n - k) * C, n * choose(n - 1, k)))
TO_BELOW = Law(
    NEIGHBOUR, C, "binomial_succ_left", _RATIO, [le(0, n), k], eq((n + 1) * C, (n + 1 - k) * choose(n + 1, k))
)
TO_ABOVE_LEFT = Law(NEIGHBOUR, C, "binomial_pred_both", _RATIO, [le(1, n), k], eq(k * C, n * choose(n - 1, k - 1)))
TO_BELOW_RIGHT = Law(
    NEIGHBOUR, C, "binomial_succ_both", _RATIO, [le(0, n), k], eq((n + 1) * C, (k + 1) * choose(n + 1, k + 1))
)
MIRRORED = Law(IDENTITY, C, "binomial_symm", "the symmetry of Pascal's triangle", [n, k], eq(C, choose(n, n - k)))
PAIRS = Law(IDENTITY, None, "binomial_two", "counting pairs", [le(0, n)], eq(choose(n, 2), op("ediv", n * (n - 1), 2)))

LAWS = (
    Law(UNFOLDING, C, "binomial_of_outside", _EDGE, [either(lt(k, 0), lt(n, k))], eq(C, 0)),
    Law(UNFOLDING, C, "binomial_of_end", _EDGE, [both(le(0, n), either(eq(k, 0), eq(k, n)))], eq(C, 1)),
    Law(UNFOLDING, C, "binomial_pred", "Pascal's rule", [k, le(1, n)], eq(C, choose(n - 1, k) + choose(n - 1, k - 1))),
    TO_LEFT,
    TO_RIGHT,
    TO_ABOVE,
    TO_BELOW,
    TO_ABOVE_LEFT,
    TO_BELOW_RIGHT,
    MIRRORED,
    PAIRS,
    Law(
        IDENTITY,
        (factorial(k), factorial(n)),
        "binomial_mul_factorials",
        "binomial coefficients by factorials",
        [le(0, k), le(k, n)],
        eq(_WAYS, factorial(n)),
    ),
    Law(SIGN, C, "binomial_nonneg", "no binomial coefficient is negative", [n, k], le(0, C)),
    Law(SIGN, C, "binomial_pos", "Pascal's triangle is positive", [le(0, k), le(k, n)], lt(0, C)),
    Law(
        DIVISIBILITY,
        dvd(n, C),
        "Prime.dvd_binomial",
        "a prime divides its row of Pascal's triangle",
        [prime(n), lt(0, k), lt(k, n)],
        dvd(n, C),
    ),
)

"""Taking the last digit off a remainder, a valuation and a sum (`Lakatos/Laws/Digits.lean`)."""

from lakatos.kernel.terms import If, Num, op
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import IDENTITY, NEIGHBOUR, a, b, both, d, eq, f, le, lt, n, ne, p, q, r
from lakatos.prove.laws.sums import sum_of

_V, _S = op("valuation", p, n), sum_of(a, b)
_BY_DIGIT = If(both(ne(n, 0), eq(op("emod", n, p), 0)), op("valuation", p, op("ediv", n, p)) + 1, Num(0))

REMAINDER = Law(
    IDENTITY,
    None,
    "emod_of_eq_add",
    "division with remainder",
    [q, eq(a, r + d * q)],
    eq(op("emod", a, d), op("emod", r, d)),
)
LAST_DIGIT = Law(
    IDENTITY,
    None,
    "division_by_digit",
    "taking off the last digit",
    [q, eq(a, b * q + r), both(le(0, r), lt(r, b)), lt(0, d)],
    both(eq(op("ediv", a, b * d), op("ediv", q, d)), eq(op("emod", a, b * d), b * op("emod", q, d) + r)),
)
VALUATION = Law(IDENTITY, None, "valuation_by_digit", "the definition of a valuation", [le(2, p)], eq(_V, _BY_DIGIT))
FROM_ZERO = Law(
    IDENTITY,
    None,
    "sum_from_zero",
    "splitting a sum",
    [f, le(0, a), le(a, b + 1)],
    eq(_S, sum_of(Num(0), b) - sum_of(Num(0), a - 1)),
)
ONE_LONGER = Law(
    NEIGHBOUR, None, "sum_one_longer", "adding a last term", [f, le(a, b + 1)], eq(_S, sum_of(a, b + 1) - f(b + 1))
)

LAWS = (REMAINDER, LAST_DIGIT, VALUATION, FROM_ZERO, ONE_LONGER)

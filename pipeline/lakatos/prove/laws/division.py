"""Quotients and remainders (`Lakatos/Laws/Division.lean`)."""

from lakatos.kernel.terms import conjunction, op
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import (
    BOUND,
    DESCRIPTION,
    FIELDS,
    IDENTITY,
    SIGN,
    a,
    both,
    d,
    dvd,
    eq,
    le,
    lt,
    ne,
    negation,
    q,
    r,
    x,
    y,
)

Q, R, FLOORED, FLOORED_REST = (op(name, a, d) for name in ("ediv", "emod", "fdiv", "fmod"))
_DIVISION, _SIGN = "division with remainder", "the sign of a quotient"

SHIFTED = Law(IDENTITY, None, "ediv_eq_add", _DIVISION, [ne(d, 0), eq(a, r + d * q)], eq(Q, op("ediv", r, d) + q))
EXACT = Law(IDENTITY, None, "ediv_eq_of_mul", "exact division", [ne(d, 0), eq(a, d * q)], eq(Q, q))
BY_BOUNDS = Law(
    IDENTITY,
    None,
    "division_of_bounds",
    _DIVISION,
    [a, d, q, le(d * q, a), lt(a, d * q + d)],
    conjunction([eq(Q, q), eq(R, a - d * q), eq(FLOORED, q), eq(FLOORED_REST, a - d * q)]),
)
POSITIVE_REMAINDER = Law(SIGN, None, "emod_pos", _DIVISION, [negation(dvd(d, a)), ne(d, 0)], lt(0, R))

LAWS = (
    Law(DESCRIPTION, x / y, "div_mul_cancel", "the definition of division", [x, ne(y, 0)], eq(x / y * y, x), FIELDS),
    Law(DESCRIPTION, Q, "ediv_bounds", _DIVISION, [a, d, lt(0, d)], both(le(d * Q, a), lt(a, d * Q + d))),
    Law(SIGN, Q, "Int.ediv_nonneg", _SIGN, [le(0, a), le(0, d)], le(0, Q)),
    Law(SIGN, Q, "ediv_pos", _SIGN, [lt(0, d), le(d, a)], lt(0, Q)),
    Law(DESCRIPTION, R, "Int.emod_def", _DIVISION, [a, d], eq(R, a - d * Q)),
    Law(SIGN, R, "Int.emod_nonneg", _DIVISION, [a, ne(d, 0)], le(0, R)),
    Law(BOUND, R, "Int.emod_lt_of_pos", _DIVISION, [a, lt(0, d)], lt(R, d)),
    Law(DESCRIPTION, FLOORED, "Int.fdiv_eq_ediv_of_nonneg", _DIVISION, [a, le(0, d)], eq(FLOORED, Q)),
    Law(DESCRIPTION, FLOORED, "fdiv_of_nonpos", _DIVISION, [a, le(d, 0)], eq(FLOORED, op("ediv", -a, -d))),
    Law(SIGN, FLOORED, "Int.fdiv_nonneg", _SIGN, [le(0, a), le(0, d)], le(0, FLOORED)),
    Law(DESCRIPTION, FLOORED_REST, "Int.fmod_def", _DIVISION, [a, d], eq(FLOORED_REST, a - d * FLOORED)),
    Law(IDENTITY, FLOORED_REST, "Int.fmod_eq_emod_of_nonneg", _DIVISION, [a, le(0, d)], eq(FLOORED_REST, R)),
    Law(SIGN, FLOORED_REST, "Int.fmod_nonneg_of_pos", _DIVISION, [a, lt(0, d)], le(0, FLOORED_REST)),
    SHIFTED,
    EXACT,
    BY_BOUNDS,
    POSITIVE_REMAINDER,
)

"""Real roots (`Lakatos/Real/`), and the integer square root (`Lakatos/Laws/Roots.lean`)."""

from functools import partial

from lakatos.kernel.terms import op
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import BOUND, DESCRIPTION, IDENTITY, REALS, SIGN, a, eq, i, le, lt, m, n, ne, npow, x

isqrt = partial(op, "isqrt")
ROOT, ODD_ROOT, N = op("sqrt", x), op("radical", i, x), isqrt(n)
_ROOT, _WHOLE = "the definition of a root", "the definition of the integer square root"
_BETWEEN_SQUARES = [le(0, a), le(a * a, n), lt(n, (a + 1) * (a + 1))]

LAWS = (
    Law(DESCRIPTION, ROOT, "Real.sq_sqrt", _ROOT, [le(0, x)], eq(npow(ROOT, 2), x), REALS),
    Law(SIGN, ROOT, "Real.sqrt_nonneg", _ROOT, [x], le(0, ROOT), REALS),
    Law(SIGN, ROOT, "Real.sqrt_pos", _ROOT, [lt(0, x)], lt(0, ROOT), REALS),
    Law(DESCRIPTION, ODD_ROOT, "Real.radical_pow", _ROOT, [i, x], eq(npow(ODD_ROOT, i), x), REALS),
    Law(SIGN, ODD_ROOT, "Real.radical_nonneg", _ROOT, [i, le(0, x)], le(0, ODD_ROOT), REALS),
    Law(SIGN, ODD_ROOT, "Real.radical_pos", _ROOT, [i, lt(0, x)], lt(0, ODD_ROOT), REALS),
    Law(SIGN, ODD_ROOT, "Real.radical_ne_zero", _ROOT, [i, ne(x, 0)], ne(ODD_ROOT, 0), REALS),
    Law(DESCRIPTION, N, "isqrt_sq_le", _WHOLE, [le(0, n)], le(N * N, n)),
    Law(DESCRIPTION, N, "lt_succ_isqrt_sq", _WHOLE, [n], lt(n, (N + 1) * (N + 1))),
    Law(SIGN, N, "isqrt_nonneg", _WHOLE, [n], le(0, N)),
    Law(SIGN, N, "isqrt_pos", _WHOLE, [lt(0, n)], lt(0, N)),
    Law(IDENTITY, eq(N, a), "isqrt_eq", _WHOLE, _BETWEEN_SQUARES, eq(N, a)),
    Law(BOUND, (isqrt(m), N), "isqrt_le_isqrt", "square roots never fall", [le(0, m), le(m, n)], le(isqrt(m), N)),
)

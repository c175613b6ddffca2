"""The sum of the decimal digits (`Lakatos/Laws/Digitsum.lean`)."""

from lakatos.kernel.terms import op
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import BOUND, DIVISIBILITY, SIGN, UNFOLDING, dvd, eq, le, lt, n

S = op("digitsum", n)
_DEFINITION = "the definition of the sum of digits"
_LAST_AND_REST = op("emod", n, 10) + op("digitsum", op("ediv", n, 10))

LAWS = (
    Law(UNFOLDING, S, "digitsum_of_nonpos", _DEFINITION, [le(n, 0)], eq(S, 0)),
    Law(UNFOLDING, S, "digitsum_of_pos", _DEFINITION, [lt(0, n)], eq(S, _LAST_AND_REST)),
    Law(SIGN, S, "digitsum_nonneg", "no digit is negative", [n], le(0, S)),
    Law(BOUND, S, "digitsum_le", "no number is below the sum of its digits", [le(0, n)], le(S, n)),
    Law(DIVISIBILITY, S, "nine_dvd_digitsum_sub", "casting out nines", [le(0, n)], dvd(9, S - n)),
)

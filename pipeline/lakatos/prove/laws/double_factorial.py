"""Double factorials (`Lakatos/Laws/DoubleFactorial.lean`)."""

from lakatos.kernel.terms import op
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import SIGN, UNFOLDING, eq, le, lt, n

D = op("doublefactorial", n)
_DEFINITION = "the definition of the double factorial"

LAWS = (
    Law(UNFOLDING, D, "doubleFactorial_of_nonpos", _DEFINITION, [le(n, 0)], eq(D, 1)),
    Law(UNFOLDING, D, "doubleFactorial_of_pos", _DEFINITION, [le(1, n)], eq(D, n * op("doublefactorial", n - 2))),
    Law(SIGN, D, "doubleFactorial_pos", "double factorials are positive", [n], lt(0, D)),
)

"""The signs of sums, products, quotients, fixed powers and casts (`Lakatos/Laws/Arithmetic.lean`)."""

from collections.abc import Iterator
from functools import partial

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, Var, children
from lakatos.prove.laws.law import Choice, Inference, Law
from lakatos.prove.laws.notation import FIELDS, REALS, RINGS, SIGN, a, i, le, lifted, lt, ne, npow, x, y

sign = partial(Law, SIGN, sorts=RINGS)
in_field = partial(Law, SIGN, sorts=FIELDS)
_PRODUCT, _QUOTIENT, _POWER = "the sign of a product", "the sign of a quotient", "the sign of a power"
_SUM, _SQUARE, _CAST = "the sign of a sum", "no square is negative", "a number keeps its sign among the reals"
_RATIONAL = Var("q", Scalar.RAT)
X, Q = npow(x, i), lifted(_RATIONAL)

EVEN_POWER = sign(None, "even_npow_nonneg", _SQUARE, [x, i], le(0, X))
EVEN_POWER_OF_NONZERO = sign(None, "even_npow_pos", "the square of what is not 0 is positive", [ne(x, 0), i], lt(0, X))


def _even(atom: Term) -> Iterator[Inference]:
    base, exponent = children(atom)
    if isinstance(exponent, Num) and exponent.value % 2 == 0:
        yield EVEN_POWER.at(x=base, i=exponent)
        yield EVEN_POWER_OF_NONZERO.at(x=base, i=exponent)


LAWS = (
    sign(x * x, "mul_self_nonneg", _SQUARE, [x], le(0, x * x)),
    sign(x * y, "mul_nonneg", _PRODUCT, [le(0, x), le(0, y)], le(0, x * y)),
    sign(x * y, "mul_pos", _PRODUCT, [lt(0, x), lt(0, y)], lt(0, x * y)),
    sign(x * y, "mul_ne_zero", _PRODUCT, [ne(x, 0), ne(y, 0)], ne(x * y, 0)),
    sign(x * y, "mul_nonneg_of_nonpos", _PRODUCT, [le(x, 0), le(y, 0)], le(0, x * y)),
    sign(x * y, "mul_pos_of_neg", _PRODUCT, [lt(x, 0), lt(y, 0)], lt(0, x * y)),
    in_field(x + y, "add_nonneg", _SUM, [le(0, x), le(0, y)], le(0, x + y)),
    in_field(x + y, "add_pos_of_nonneg_of_pos", _SUM, [le(0, x), lt(0, y)], lt(0, x + y)),
    in_field(x + y, "add_pos_of_pos_of_nonneg", _SUM, [lt(0, x), le(0, y)], lt(0, x + y)),
    sign(-x, "neg_ne_zero", _PRODUCT, [ne(x, 0)], ne(-x, 0)),
    in_field(x / y, "div_nonneg", _QUOTIENT, [le(0, x), le(0, y)], le(0, x / y)),
    in_field(x / y, "div_pos", _QUOTIENT, [lt(0, x), lt(0, y)], lt(0, x / y)),
    in_field(x / y, "div_ne_zero", _QUOTIENT, [ne(x, 0), ne(y, 0)], ne(x / y, 0)),
    Choice(SIGN, ("npow",), _even),
    sign(X, "npow_nonneg", _POWER, [le(0, x), i], le(0, X)),
    sign(X, "npow_pos", _POWER, [lt(0, x), i], lt(0, X)),
    sign(X, "npow_ne_zero", _POWER, [ne(x, 0), i], ne(X, 0)),
    in_field(lifted(a), "intCast_nonneg", _CAST, [le(0, a)], le(0, lifted(a))),
    in_field(lifted(a), "intCast_pos", _CAST, [lt(0, a)], lt(0, lifted(a))),
    in_field(lifted(a), "intCast_ne_zero", _CAST, [ne(a, 0)], ne(lifted(a), 0)),
    Law(SIGN, Q, "Real.ofRat_nonneg", _CAST, [le(0, _RATIONAL)], le(0, Q), REALS),
    Law(SIGN, Q, "Real.ofRat_pos", _CAST, [lt(0, _RATIONAL)], lt(0, Q), REALS),
    Law(SIGN, Q, "Real.ofRat_ne_zero", _CAST, [ne(_RATIONAL, 0)], ne(Q, 0), REALS),
    EVEN_POWER,
    EVEN_POWER_OF_NONZERO,
)

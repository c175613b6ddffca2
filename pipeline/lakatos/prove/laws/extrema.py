"""`abs`, `min` and `max` (`Lakatos/Laws/Extrema.lean`)."""

from functools import partial

from lakatos.kernel.terms import Term, op
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import DESCRIPTION, IDENTITY, RINGS, SIGN, both, either, eq, le, lt, ne, x, y

law = partial(Law, sorts=RINGS)
ABS, MIN, MAX = op("abs", x), op("min", x, y), op("max", x, y)
_ABS, _MIN, _MAX = "the definition of the absolute value", "the definition of min", "the definition of max"


def _cases(atom: Term, first: tuple[Term, Term], second: tuple[Term, Term]) -> Term:
    return either(*(both(test, eq(atom, value)) for test, value in (first, second)))


LAWS = (
    law(DESCRIPTION, ABS, "abs_cases", _ABS, [x], _cases(ABS, (le(x, 0), -x), (le(0, x), x))),
    law(IDENTITY, ABS, "abs_of_nonneg", _ABS, [le(0, x)], eq(ABS, x)),
    law(IDENTITY, ABS, "abs_of_nonpos", _ABS, [le(x, 0)], eq(ABS, -x)),
    law(SIGN, ABS, "abs_nonneg", "no absolute value is negative", [x], le(0, ABS)),
    law(SIGN, ABS, "abs_pos", _ABS, [ne(x, 0)], lt(0, ABS)),
    law(DESCRIPTION, MIN, "min_cases", _MIN, [x, y], _cases(MIN, (le(x, y), x), (le(y, x), y))),
    law(IDENTITY, MIN, "min_of_le", _MIN, [le(x, y)], eq(MIN, x)),
    law(IDENTITY, MIN, "min_of_ge", _MIN, [le(y, x)], eq(MIN, y)),
    law(SIGN, MIN, "min_nonneg", _MIN, [le(0, x), le(0, y)], le(0, MIN)),
    law(SIGN, MIN, "min_pos", _MIN, [lt(0, x), lt(0, y)], lt(0, MIN)),
    law(DESCRIPTION, MAX, "max_cases", _MAX, [x, y], _cases(MAX, (le(x, y), y), (le(y, x), x))),
    law(IDENTITY, MAX, "max_of_ge", _MAX, [le(y, x)], eq(MAX, x)),
    law(IDENTITY, MAX, "max_of_le", _MAX, [le(x, y)], eq(MAX, y)),
    law(SIGN, MAX, "max_nonneg", _MAX, [either(le(0, x), le(0, y))], le(0, MAX)),
    law(SIGN, MAX, "max_pos", _MAX, [either(lt(0, x), lt(0, y))], lt(0, MAX)),
)

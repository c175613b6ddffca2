"""`root(p, i)`: the real root number `i` of a rational polynomial, counted upwards from 1.

It is a constant, so its term binds nothing: the arguments of the `Op` are numerals, `i` and then the polynomial's
coprime integer coefficients from the constant up. The reader makes one only if there is such a root.
"""

from functools import reduce

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var

VARIABLE = Var("x", Scalar.REAL)


def polynomial_of(root: Op, total: bool = False) -> Term:
    """As a written term in `VARIABLE`, or as a total one."""
    power, sort = ("npow", Scalar.REAL) if total else ("pow", Scalar.INT)
    parts: list[tuple[str, Term]] = []
    for degree, c in enumerate(root.args[1:]):
        if isinstance(c, Num) and c.value:
            x, factor = VARIABLE if degree == 1 else Op(power, (VARIABLE, Num(degree))), Num(abs(c.value), sort)
            part = factor if degree == 0 else x if factor.value == 1 else Op("mul", (factor, x))
            parts.append(("add" if c.value > 0 else "sub", part))
    *lower, (_, leading) = parts
    return reduce(lambda higher, part: Op(part[0], (higher, part[1])), reversed(lower), leading)

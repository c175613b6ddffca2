"""Every operator and built-in function, declared once.

`WRITTEN` is what people write. `TOTAL_ONLY` appears in total terms alone (see `terms`), where an operator that is
written one way, like `^`, is told apart by the types that it joins.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from lakatos.evaluate import arithmetic
from lakatos.kernel.sorts import Domain, Scalar, Sort


@dataclass(frozen=True)
class Operator:
    """One operator. In a template, `{0}` and `{1}` stand for the arguments."""

    name: str
    domains: tuple[Domain, ...]
    result: Sort | None
    """`None`: the widest type among the arguments."""
    compute: Callable[..., Any] | None
    """The value, at arguments in `domains`. `None` for the connectives, which are lazy and three-valued."""
    lean: str | None = None
    """The Lean function, or the symbol if there is a `level`. `None`: `lowering` writes it with other operators."""
    symbol: str | None = None
    """The plain spelling of an infix or prefix operator. Without one it is written as a call, `name(a, b)`."""
    level: int | None = None
    """How tightly the symbol binds: a higher level binds tighter."""
    latex: str | None = None
    """The symbol if there is a `level`, else a template. `None`: an upright name with parentheses."""
    least: int | None = None
    """A bound below which no value lies. It must hold of the Lean function outside the domain too."""
    aliases: tuple[str, ...] = ()
    rising_from: int | None = None
    """Of a function of one natural number: an argument from which it never falls."""
    recurrence: tuple[tuple[int, ...], tuple[int, ...]] | None = None
    """Of a linear recurrence: its values from 0 on, and the weights on as many terms that give the next."""


IFF, IMPLIES, OR, AND, NOT, RELATION, SUM, PRODUCT, SIGN, POWER, ATOM = range(1, 12)

_X, _Z, _N, _P = Domain.NUMBER, Domain.INTEGER, Domain.NATURAL, Domain.STATEMENT
_QUOTIENT = (_X, Domain.NONZERO)
_INT, _PROP = Scalar.INT, Scalar.PROP

WRITTEN = (
    Operator("iff", (_P, _P), _PROP, None, "↔", "<->", IFF, r"\iff"),
    Operator("implies", (_P, _P), _PROP, None, "→", "->", IMPLIES, r"\implies"),
    Operator("or", (_P, _P), _PROP, None, "∨", "or", OR, r"\lor"),
    Operator("and", (_P, _P), _PROP, None, "∧", "and", AND, r"\land"),
    Operator("not", (_P,), _PROP, None, "¬", "not", NOT, r"\lnot"),
    Operator("true", (), _PROP, lambda: True, "True"),
    Operator("false", (), _PROP, lambda: False, "False"),
    Operator("eq", (_X, _X), _PROP, operator.eq, "=", "=", RELATION, "="),
    Operator("ne", (_X, _X), _PROP, operator.ne, "≠", "!=", RELATION, r"\ne"),
    Operator("lt", (_X, _X), _PROP, operator.lt, "<", "<", RELATION, "<"),
    Operator("le", (_X, _X), _PROP, operator.le, "≤", "<=", RELATION, r"\le"),
    Operator("gt", (_X, _X), _PROP, operator.gt, None, ">", RELATION, ">"),
    Operator("ge", (_X, _X), _PROP, operator.ge, None, ">=", RELATION, r"\ge"),
    Operator("dvd", (_Z, _Z), _PROP, arithmetic.divides, "∣", "|", RELATION, r"\mid"),
    Operator("congruent", (_Z, _Z, _Z), _PROP, lambda a, b, m: arithmetic.divides(m, a - b), level=RELATION),
    Operator("even", (_Z,), _PROP, lambda n: n % 2 == 0),
    Operator("odd", (_Z,), _PROP, lambda n: n % 2 == 1),
    Operator("prime", (_Z,), _PROP, arithmetic.prime, "Prime", aliases=("isprime", "is_prime")),
    Operator("add", (_X, _X), None, operator.add, "+", "+", SUM, "+"),
    Operator("sub", (_X, _X), None, operator.sub, "-", "-", SUM, "-"),
    Operator("mul", (_X, _X), None, operator.mul, "*", "*", PRODUCT, r"\cdot"),
    Operator("div", _QUOTIENT, None, arithmetic.divide, "/", "/", PRODUCT),
    Operator("floordiv", _QUOTIENT, _INT, operator.floordiv, None, "//", PRODUCT),
    Operator("mod", _QUOTIENT, None, operator.mod, None, "%", PRODUCT, r"\bmod"),
    Operator("neg", (_X,), None, operator.neg, "-", "-", SIGN, "-"),
    Operator("pow", (_X, _X), None, arithmetic.power, None, "^", POWER),
    Operator("abs", (_X,), None, abs, "abs", latex=r"\left|{0}\right|", least=0, aliases=("Abs",)),
    Operator("min", (_X, _X), None, min, "min", aliases=("Min",)),
    Operator("max", (_X, _X), None, max, "max", aliases=("Max",)),
    Operator("floor", (_X,), _INT, math.floor, "floor", latex=r"\left\lfloor {0}\right\rfloor"),
    Operator("sqrt", (Domain.NONNEGATIVE,), Scalar.REAL, arithmetic.sqrt, "Real.sqrt", latex=r"\sqrt{{{0}}}", least=0),
    Operator("gcd", (_Z, _Z), _INT, math.gcd, "gcd", least=0),
    Operator("lcm", (_Z, _Z), _INT, math.lcm, "lcm", least=0),
    Operator("factorial", (_N,), _INT, arithmetic.factorial, "factorial", least=1, rising_from=0),
    Operator("binomial", (_N, _Z), _INT, arithmetic.binomial, "binomial", latex=r"\binom{{{0}}}{{{1}}}", least=0),
    Operator(
        "fib",
        (_N,),
        _INT,
        arithmetic.fib,
        "fib",
        latex="F_{{{0}}}",
        least=0,
        aliases=("Fibonacci", "fibonacci"),
        rising_from=0,
        recurrence=((0, 1), (1, 1)),
    ),
    Operator(
        "lucas",
        (_N,),
        _INT,
        arithmetic.lucas,
        "lucas",
        latex="L_{{{0}}}",
        least=1,
        aliases=("Lucas",),
        rising_from=1,
        recurrence=((2, 1), (1, 1)),
    ),
    Operator(
        "isqrt",
        (_N,),
        _INT,
        math.isqrt,
        "isqrt",
        latex=r"\left\lfloor\sqrt{{{0}}}\right\rfloor",
        least=0,
        rising_from=0,
    ),
    Operator("totient", (Domain.POSITIVE,), _INT, arithmetic.totient, "totient", latex=r"\varphi({0})", least=0),
    Operator("sigma", (Domain.POSITIVE,), _INT, arithmetic.sigma, "sigma", latex=r"\sigma({0})", least=0),
    Operator("tau", (Domain.POSITIVE,), _INT, arithmetic.tau, "tau", latex=r"\tau({0})", least=0),
    Operator("digitsum", (_N,), _INT, arithmetic.digitsum, "digitsum", least=0),
)

TOTAL_ONLY = (
    # Integer division by a divisor that is plainly positive, or known to divide: Lean's own `/` and `%`.
    Operator("ediv", (_Z, Domain.NONZERO), _INT, lambda a, b: (a - a % abs(b)) // b, "/", level=PRODUCT),
    Operator("emod", (_Z, Domain.NONZERO), _INT, lambda a, b: a % abs(b), "%", level=PRODUCT),
    # Integer division by any other divisor.
    Operator("fdiv", (_Z, Domain.NONZERO), _INT, operator.floordiv, "Int.fdiv"),
    Operator("fmod", (_Z, Domain.NONZERO), _INT, operator.mod, "Int.fmod"),
    # A power with a numeral as its exponent; of an integer with any other exponent; of a rational or real likewise.
    Operator("npow", (_X, _N), None, arithmetic.power, "^", level=POWER),
    Operator("ipow", (_Z, _Z), _INT, lambda a, e: arithmetic.power(a, abs(e)), "pow"),
    Operator("zpow", (_X, _Z), None, arithmetic.power, "zpow"),
    # The root of a real whose order is an odd numeral; a real to any rational power, and whether it may be negative.
    Operator("radical", (_N, _X), Scalar.REAL, lambda q, x: arithmetic.radical(x, q), "Real.radical"),
    Operator("rpow", (_X, _X), Scalar.REAL, arithmetic.power, "Real.rpow"),
    Operator("odd_denominator", (_X,), _PROP, lambda e: e.denominator % 2 == 1, "Real.OddDenominator"),
    Operator("to_rat", (_X,), Scalar.RAT, lambda x: x),
    Operator("to_real", (_X,), Scalar.REAL, lambda x: x),
)

ROOT = Operator("root", (), Scalar.REAL, None, "Real.root")
"""A constant, written or total. Its arguments are the numerals that name it; see `roots`."""

OPERATORS = {declared.name: declared for declared in (*WRITTEN, *TOTAL_ONLY, ROOT)}

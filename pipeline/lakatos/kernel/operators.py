"""Every operator and built-in function, declared once.

`WRITTEN`, `ON_LISTS` and `ON_SERIES` are what people write. `TOTAL_ONLY` appears in total terms alone (see `terms`),
where an operator that is written one way, like `^`, is told apart by the types that it joins.
"""

from __future__ import annotations

import itertools
import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from flint import fmpz

from lakatos.kernel import arithmetic, lists
from lakatos.kernel.sorts import Domain, ListOf, Scalar, Sort, join, member_of

MOST_BITS = 1 << 24
"""No number is made longer than this: five million digits."""


def _length(*args: Any) -> int:
    numbers = [arg for arg in args if isinstance(arg, int | Fraction)]
    return sum(number.numerator.bit_length() + number.denominator.bit_length() for number in numbers)


def _power_cost(base: Any, exponent: Any) -> int:
    return 0 if base in (-1, 0, 1) else (_length(base) - 1) * abs(exponent.numerator)


def _product_cost(n: int) -> int:
    return n * n.bit_length()


def _binomial_cost(n: int, k: int) -> int:
    least = max(0, min(k, n - k))
    return min(n, least * n.bit_length())


def _digit_cost(*args: int) -> int:
    return min(16 * _length(*args), MOST_BITS)


def _double(n: int) -> int:
    half = arithmetic.factorial(max(n, 0) // 2) << max(n, 0) // 2
    return int(fmpz(arithmetic.factorial(max(n, 0))) // half) if n % 2 else half


def _valuation(p: int | fmpz, n: int | fmpz) -> int:
    p, n = fmpz(p), fmpz(n)  # Python's own division takes quadratic time
    if n % p:
        return 0
    even = 2 * _valuation(p * p, n)
    return even if n % p ** (even + 1) else even + 1


@dataclass(frozen=True)
class Operator:
    """One operator. In a template, `{0}` and `{1}` stand for the arguments."""

    name: str
    domains: tuple[Domain, ...]
    result: Sort | None
    """`None`: what `shape` makes of the sorts of the arguments, or else the widest of them."""
    compute: Callable[..., Any] | None
    """The value, at arguments in `domains`. `None` for the connectives, which are lazy and three-valued."""
    lean: str | None = None
    """The Lean function, or the symbol if there is a `level`. `None`: `lowering` writes it with other operators."""
    symbol: str | None = None
    """The plain spelling of an infix or prefix operator. Without a `level` it is a call, by this word or its name."""
    level: int | None = None
    """How tightly the symbol binds: a higher level binds tighter."""
    latex: str | None = None
    """The symbol if there is a `level`, else a template. `None`: an upright name with parentheses."""
    least: int | None = None
    """A bound below which no value lies. It must hold of the Lean function outside the domain too."""
    shape: Callable[..., Sort] | None = None
    keeps_sign: bool = False
    """Whether the Lean function is at least 0, or above 0, wherever its first argument is."""
    cost: Callable[..., int] = _length
    """The length in bits of the value, or of a number that is as hard to make."""
    factors: bool = False
    """Whether the work lies in factoring the argument."""
    aliases: tuple[str, ...] = ()
    rising_from: int | None = None
    """Of a function of one natural number: an argument from which it never falls."""
    recurrence: tuple[tuple[int, ...], tuple[int, ...]] | None = None
    """Of a linear recurrence: its values from 0 on, and the weights on as many terms that give the next."""


IFF, IMPLIES, OR, AND, NOT, RELATION, JOIN, RANGE, SUM, PRODUCT, SIGN, POWER, ATOM = range(1, 14)

_X, _Z, _N, _P = Domain.NUMBER, Domain.INTEGER, Domain.NATURAL, Domain.STATEMENT
_QUOTIENT = (_X, Domain.NONZERO)
_Z1, _INT, _PROP = Domain.POSITIVE, Scalar.INT, Scalar.PROP
_SIGNED: dict[str, Any] = {"least": 0, "keeps_sign": True}


def _function(name: str, domains: tuple[Domain, ...], compute: Any, latex: str | None = None, **rest: Any) -> Operator:
    """A function with integer values that has the same name in Lean."""
    return Operator(name, domains, _INT, compute, name, latex=latex, **rest)


def _additive(name: str, compute: Any, start: tuple[int, int], latex: str, **rest: Any) -> Operator:
    return _function(name, (_N,), compute, latex, cost=abs, recurrence=(start, (1, 1)), **rest)


WRITTEN = (
    Operator("iff", (_P, _P), _PROP, None, "↔", "<->", IFF, r"\iff"),
    Operator("implies", (_P, _P), _PROP, None, "→", "->", IMPLIES, r"\implies"),
    Operator("or", (_P, _P), _PROP, None, "∨", "or", OR, r"\lor"),
    Operator("and", (_P, _P), _PROP, None, "∧", "and", AND, r"\land"),
    Operator("not", (_P,), _PROP, operator.not_, "¬", "not", NOT, r"\lnot"),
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
    Operator(
        "prime",
        (_Z,),
        _PROP,
        arithmetic.prime,
        "Prime",
        cost=lambda n: _length(n) ** 3 >> 8,
        aliases=("isprime", "is_prime"),
    ),
    Operator("add", (_X, _X), None, operator.add, "+", "+", SUM, "+"),
    Operator("sub", (_X, _X), None, operator.sub, "-", "-", SUM, "-"),
    Operator("mul", (_X, _X), None, operator.mul, "*", "*", PRODUCT, r"\cdot"),
    Operator("div", _QUOTIENT, None, arithmetic.divide, "/", "/", PRODUCT),
    Operator("floordiv", _QUOTIENT, _INT, operator.floordiv, None, "//", PRODUCT),
    Operator("mod", _QUOTIENT, None, operator.mod, None, "%", PRODUCT, r"\bmod"),
    Operator("neg", (_X,), None, operator.neg, "-", "-", SIGN, "-"),
    Operator("pow", (_X, _X), None, arithmetic.power, None, "^", POWER, cost=_power_cost),
    Operator("abs", (_X,), None, abs, "abs", latex=r"\left|{0}\right|", least=0, aliases=("Abs",)),
    Operator("min", (_X, _X), None, min, "min", aliases=("Min",)),
    Operator("max", (_X, _X), None, max, "max", aliases=("Max",)),
    Operator("floor", (_X,), _INT, math.floor, "floor", latex=r"\left\lfloor {0}\right\rfloor"),
    Operator(
        "ceil", (_X,), _INT, lambda x: -math.floor(-x), latex=r"\left\lceil {0}\right\rceil", aliases=("ceiling",)
    ),
    Operator(
        "sqrt",
        (Domain.NONNEGATIVE,),
        Scalar.REAL,
        lambda x: arithmetic.radical(x, 2),
        "Real.sqrt",
        latex=r"\sqrt{{{0}}}",
        least=0,
        keeps_sign=True,
    ),
    Operator("gcd", (_Z, _Z), _INT, math.gcd, "gcd", least=0),
    Operator("lcm", (_Z, _Z), _INT, math.lcm, "lcm", least=0),
    _function("factorial", (_N,), arithmetic.factorial, least=1, cost=_product_cost, rising_from=0),
    Operator(
        "doublefactorial", (Domain.FROM_MINUS_ONE,), _INT, _double, "doubleFactorial", least=1, cost=_product_cost
    ),
    _function("binomial", (_N, _Z), arithmetic.binomial, r"\binom{{{0}}}{{{1}}}", least=0, cost=_binomial_cost),
    _additive("fib", arithmetic.fib, (0, 1), "F_{{{0}}}", **_SIGNED, rising_from=0, aliases=("Fibonacci", "fibonacci")),
    _additive("lucas", arithmetic.lucas, (2, 1), "L_{{{0}}}", least=1, rising_from=1, aliases=("Lucas",)),
    _function("isqrt", (_N,), math.isqrt, r"\left\lfloor\sqrt{{{0}}}\right\rfloor", **_SIGNED, rising_from=0),
    _function("totient", (_Z1,), lambda n: int(fmpz(n).euler_phi()), r"\varphi({0})", **_SIGNED, factors=True),
    _function("sigma", (_Z1,), lambda n: int(fmpz(n).divisor_sigma(1)), r"\sigma({0})", **_SIGNED, factors=True),
    _function("tau", (_Z1,), lambda n: int(fmpz(n).divisor_sigma(0)), r"\tau({0})", **_SIGNED, factors=True),
    _function("mobius", (_Z1,), lambda n: int(fmpz(n).moebius_mu()), r"\mu({0})", factors=True, aliases=("moebius",)),
    _function(
        "valuation", (Domain.BASE, Domain.NONZERO_INTEGER), _valuation, r"\nu_{{{0}}}({1})", least=0, cost=_digit_cost
    ),
    _function("digitsum", (_N,), lambda n: sum(map(int, str(fmpz(n)))), least=0, cost=_digit_cost),
)


def _on_lists(name: str, domains: tuple[Domain, ...], sort: Any, compute: Any, lean: str, **rest: Any) -> Operator:
    """`sort` is the `result` or the `shape`. A list is computed as any iterable, and paid for member by member."""
    result, shape = (None, sort) if callable(sort) else (sort, None)
    return Operator(name, domains, result, compute, lean, shape=shape, **rest)


_L, _INTS, _SERIES = Domain.LIST, ListOf(_INT), Scalar.SERIES

ON_LISTS = (
    _on_lists("append", (_L, _L), join, operator.add, "++", symbol="++", level=JOIN),
    _on_lists("range", (_Z, _Z), _INTS, lambda a, b: range(a, b + 1), "range", symbol="..", level=RANGE),
    _on_lists("member", (Domain.MEMBER, _L), _PROP, lambda x, xs: x in xs, "∈", symbol="in", level=RELATION),
    _on_lists("nth", (_L, _N), lambda xs, _: member_of(xs), lists.nth, "nth"),
    _on_lists("len", (_L,), _INT, len, "len", least=0),
    _on_lists("reverse", (_L,), join, reversed, "List.reverse"),
    _on_lists("sort", (Domain.NUMBERS,), join, sorted, "sort"),
    _on_lists("list_sum", (Domain.NUMBERS,), member_of, sum, "List.sum", symbol="sum"),
    _on_lists("list_prod", (Domain.NUMBERS,), member_of, math.prod, "listProd", symbol="prod"),
    _on_lists("list_min", (Domain.SOME_NUMBERS,), member_of, min, "listMin", symbol="min"),
    _on_lists("list_max", (Domain.SOME_NUMBERS,), member_of, max, "listMax", symbol="max"),
    _on_lists("divisors", (_Z1,), _INTS, lists.divisors, "divisors", factors=True),
    _on_lists("digits", (_N, Domain.BASE), _INTS, lists.digits, "digits", cost=_digit_cost),
    _on_lists("words", (_N, _L), lambda _, xs: ListOf(xs), lists.words, "words", cost=lambda n, _: 64 * n),
    _on_lists("subsets", (_L,), ListOf, lists.subsets, "subsets"),
    _on_lists("permutations", (_L,), ListOf, itertools.permutations, "permutations"),
    _on_lists("partitions", (_Z,), ListOf(_INTS), lambda n: lists.splittings(n, n, True), "partitions"),
    _on_lists("compositions", (_Z,), ListOf(_INTS), lambda n: lists.splittings(n, n, False), "compositions"),
)

ON_SERIES = (
    Operator("series_sqrt", (Domain.SERIES,), _SERIES, None, "Series.sqrt", "sqrt", latex=r"\sqrt{{{0}}}"),
    Operator("exp", (Domain.SERIES,), _SERIES, None, "Series.exp"),
    Operator("log", (Domain.SERIES,), _SERIES, None, "Series.log"),
)

TOTAL_ONLY = (
    # Integer division by a divisor that is plainly positive, or known to divide: Lean's own `/` and `%`.
    Operator("ediv", (_Z, Domain.NONZERO), _INT, lambda a, b: (a - a % abs(b)) // b, "/", level=PRODUCT),
    Operator("emod", (_Z, Domain.NONZERO), _INT, lambda a, b: a % abs(b), "%", level=PRODUCT),
    # Integer division by any other divisor.
    Operator("fdiv", (_Z, Domain.NONZERO), _INT, operator.floordiv, "Int.fdiv"),
    Operator("fmod", (_Z, Domain.NONZERO), _INT, operator.mod, "Int.fmod"),
    # A power with a numeral as its exponent; of an integer with any other exponent; of a rational or real likewise.
    Operator("npow", (_X, _N), None, arithmetic.power, "^", level=POWER, keeps_sign=True),
    Operator("ipow", (_Z, _Z), _INT, lambda a, e: arithmetic.power(a, abs(e)), "pow", keeps_sign=True),
    Operator("zpow", (_X, _Z), None, arithmetic.power, "zpow", keeps_sign=True),
    # The root of a real whose order is an odd numeral; a real to any rational power, and whether it may be negative.
    Operator("radical", (_N, _X), Scalar.REAL, lambda q, x: arithmetic.radical(x, q), "Real.radical"),
    Operator("rpow", (_X, _X), Scalar.REAL, arithmetic.power, "Real.rpow"),
    Operator("odd_denominator", (_X,), _PROP, lambda e: e.denominator % 2 == 1, "Real.OddDenominator"),
    Operator("to_rat", (_X,), Scalar.RAT, lambda x: x),
    Operator("to_real", (_X,), Scalar.REAL, lambda x: x),
    # Of power series: a constant one, the variable, a coefficient, substitution, and whether a quotient is one.
    Operator("to_series", (_X,), _SERIES, None, "Series.const"),
    Operator("series_variable", (), _SERIES, None, "Series.X"),
    Operator("coeff", (_Z, Domain.SERIES), Scalar.RAT, None, "Series.coeff"),
    Operator("compose", (Domain.SERIES, Domain.SERIES), _SERIES, None, "Series.comp"),
    Operator("theta", (Domain.SERIES,), _SERIES, None, "Series.theta"),  # x * d/dx, which only proofs use
    Operator("divides", (Domain.SERIES, Domain.SERIES), _PROP, None, "Series.Divides"),
    # An `if` around a recursive call, which shows Lean that its condition holds there.
    Operator("guarded", (_P, Domain.MEMBER, Domain.MEMBER), None, None, shape=lambda _, call, __: call),
    # How many constructors a value is made of, for a `measure`.
    Operator("size", (Domain.MEMBER,), _INT, None, "treeSize", least=0),
)

ROOT = Operator("root", (), Scalar.REAL, None, "Real.root")
"""A constant, written or total. Its arguments are the numerals that name it; see `roots`."""

OPERATORS = {declared.name: declared for declared in (*WRITTEN, *ON_LISTS, *ON_SERIES, *TOTAL_ONLY, ROOT)}

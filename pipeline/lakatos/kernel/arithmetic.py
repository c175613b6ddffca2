"""The values of the built-in functions, at arguments in their domains."""

import math
from fractions import Fraction
from typing import Any

from flint import fmpz

from lakatos.kernel.errors import UndecidedError, UndefinedError


def divide(a: Any, b: Any) -> Any:
    return Fraction(a, b) if isinstance(a, int) and isinstance(b, int) else a / b


def power(base: Any, exponent: int | Fraction) -> Any:
    if base == 0 and exponent < 0:
        raise UndefinedError("0 is raised to a negative power")
    if exponent.denominator != 1:
        base = radical(base, exponent.denominator)
    exponent = exponent.numerator
    return base**exponent if exponent >= 0 else divide(1, base**-exponent)


def divides(d: int, n: int) -> bool:
    return n % d == 0 if d else n == 0


def binomial(n: int, k: int) -> int:
    if not 0 <= k <= n:
        return 0
    k = min(k, n - k)
    if k < 64:
        return math.comb(n, k)
    return int(fmpz.bin_uiui(n, k) if n < 1 << 62 else fmpz(n - k + 1).rising(k) // factorial(k))


def factorial(n: int) -> int:
    return math.factorial(n) if n < 500 else int(fmpz.fac_ui(fmpz(n)))


def fib(n: int) -> int:
    return int(fmpz.fib_ui(fmpz(n)))


def lucas(n: int) -> int:
    return 2 * fib(n + 1) - fib(n)


def prime(n: int) -> bool:
    return n >= 2 and bool(fmpz(n).is_prime())


def radical(x: Any, order: int) -> Any:
    """The real root of a rational, and of two the one that is not negative."""
    if x < 0 and order % 2 == 0:
        raise UndefinedError("a negative number has no root of even order")
    parts = [abs(x.numerator), x.denominator]
    roots = [int(fmpz(part).root(min(order, part.bit_length() + 1))) for part in parts]
    if any(root ** min(order, part.bit_length() + 1) != part for root, part in zip(roots, parts, strict=True)):
        raise UndecidedError("a root is irrational")
    return Fraction(*roots) if x > 0 else -Fraction(*roots)

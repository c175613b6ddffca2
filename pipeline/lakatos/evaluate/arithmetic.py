"""The values of the built-in functions, at arguments in their domains."""

import math
from fractions import Fraction
from typing import Any

from flint import fmpz

from lakatos.evaluate import algebraic


def divide(a: Any, b: Any) -> Any:
    return Fraction(a, b) if isinstance(a, int) and isinstance(b, int) else a / b


def power(base: Any, exponent: int | Fraction) -> Any:
    base, exponent = radical(base, exponent.denominator), exponent.numerator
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


def totient(n: int) -> int:
    return int(fmpz(n).euler_phi())


def sigma(n: int) -> int:
    return int(fmpz(n).divisor_sigma(1))


def tau(n: int) -> int:
    return int(fmpz(n).divisor_sigma(0))


def digitsum(n: int) -> int:
    return sum(map(int, str(fmpz(n))))


def prime(n: int) -> bool:
    return n >= 2 and bool(fmpz(n).is_prime())


def sqrt(x: Any) -> Any:
    return algebraic.sqrt(x)


def radical(x: Any, order: int) -> Any:
    return algebraic.radical(x, order)

"""Arithmetic that pays before it computes.

A unit of work is about a tenth of a microsecond. Each price is estimated from the sizes of the arguments alone, so a
point is too costly on every machine or on none. A method that has an operator's name takes arguments in the
operator's domain and gives a canonical `Value`.
"""

from __future__ import annotations

import math
from fractions import Fraction
from functools import cache
from typing import Any

from flint import fmpz

from lakatos.evaluate import algebraic
from lakatos.evaluate.algebraic import Algebraic, Value, canonical
from lakatos.evaluate.values import bits
from lakatos.kernel import arithmetic
from lakatos.kernel.errors import TooCostlyError
from lakatos.kernel.operators import MOST_BITS, Operator

OUT_OF_WORK = "it takes more work than is allowed"
_LONG = 1 << 13
"""From this many bits, FLINT's arithmetic repays the conversion."""
_WORD = 1 << 64
_SMALL = 1 << 32
"""Below this, factoring takes about a microsecond."""


def weight(*values: Any) -> int:
    """How many times dearer than usual unmetered arithmetic on these values may be."""
    try:
        length = 1 + (sum(map(int.bit_length, values)) >> 10)
    except TypeError:
        length = 1 + (sum(bits(value) for value in values if type(value) in (int, Fraction, Algebraic)) >> 10)
    return length * math.isqrt(length)


@cache
def _small_primes() -> Any:
    return fmpz.primorial_ui(fmpz(2000))


class Metered:
    """`left` is the work that may still be done."""

    def __init__(self, left: int = 0) -> None:
        self.left = left

    def charge(self, work: int) -> None:
        if work > self.left:
            raise TooCostlyError(OUT_OF_WORK)
        self.left -= work

    def make(self, length: int) -> None:
        """Pay for a number of this many bits that comes of fast multiplications."""
        if length > MOST_BITS:
            raise TooCostlyError("a number has more than five million digits")
        self.charge(2 + min(length >> 6, (length >> 9) * (2 + (length >> 12))))

    def mixed(self, a: Any, b: Any) -> None:
        """Pay for an operation on numbers that are not both integers."""
        m, n = bits(a), bits(b)
        work = 15 + ((m + n) >> 8) + (m * n >> 16)
        if type(a) is Algebraic or type(b) is Algebraic:
            degree = getattr(a, "degree", 1) * getattr(b, "degree", 1)
            if type(a) is type(b) and a.akin(b):
                degree = 2 * max(a.degree, b.degree)
            work += degree * degree * (150 + m + n)
        self.charge(work)

    def add(self, a: Any, b: Any) -> Value:
        if type(a) is int is type(b):
            return a + b
        self.mixed(a, b)
        return canonical(a + b)

    def sub(self, a: Any, b: Any) -> Value:
        if type(a) is int is type(b):
            return a - b
        self.mixed(a, b)
        return canonical(a - b)

    def mul(self, a: Any, b: Any) -> Value:
        if type(a) is int is type(b):
            m, n = a.bit_length(), b.bit_length()
            if m + n > 512:
                if min(m, n) > _LONG or m + n > MOST_BITS:
                    self.make(m + n)
                    return int(fmpz(a) * b)
                self.charge(m * n >> 16)
            return a * b
        self.mixed(a, b)
        return canonical(a * b)

    def div(self, a: Any, b: Any) -> Value:
        if type(a) is int is type(b):
            quotient, rest = self._divmod(a, b)
            if not rest:
                return quotient
        self.mixed(a, b)
        return canonical(arithmetic.divide(a, b))

    def floordiv(self, a: Any, b: Any) -> int:
        if type(a) is int is type(b):
            return a // b if -_WORD < a < _WORD else self._divmod(a, b)[0]
        return math.floor(self.div(a, b))

    def mod(self, a: Any, b: Any) -> Value:
        if type(a) is int is type(b):
            return a % b if -_WORD < a < _WORD else self._divmod(a, b)[1]
        return self.sub(a, self.mul(b, self.floordiv(a, b)))

    fdiv = floordiv
    fmod = mod

    def ediv(self, a: int, b: int) -> int:
        return self._divmod(a, abs(b))[0] * (1 if b > 0 else -1)

    def emod(self, a: int, b: int) -> int:
        return self._divmod(a, abs(b))[1]

    def _divmod(self, a: int, b: int) -> tuple[int, int]:
        m, n = a.bit_length(), b.bit_length()
        if m > 256:
            if min(n, m - n) > _LONG // 4:
                self.make(m)
                quotient, rest = divmod(fmpz(a), b)
                return int(quotient), int(rest)
            self.charge((m >> 9) + (n * max(0, m - n) >> 15))
        return divmod(a, b)

    def dvd(self, d: int, n: int) -> bool:
        return not (self.mod(n, d) if d else n)

    def congruent(self, a: int, b: int, modulus: int) -> bool:
        return self.dvd(modulus, a - b)

    def floor(self, x: Any) -> Value:
        if type(x) is Fraction:
            return self._divmod(x.numerator, x.denominator)[0]
        self.mixed(x, 1)
        whole: int = math.floor(x)
        return whole

    def lt(self, a: Any, b: Any) -> bool:
        if not type(a) is int is type(b):
            self.mixed(a, b)
        return bool(a < b)

    def le(self, a: Any, b: Any) -> bool:
        return not self.lt(b, a)

    def gt(self, a: Any, b: Any) -> bool:
        return self.lt(b, a)

    def ge(self, a: Any, b: Any) -> bool:
        return not self.lt(a, b)

    def pow(self, base: Any, exponent: int) -> Value:
        if type(base) is int and exponent >= 0:
            if -1 <= base <= 1:
                return 1 if exponent == 0 or (base < 0 and not exponent & 1) else base
            if (length := (abs(base) - 1).bit_length() * exponent) > 256:
                self.make(length)
            return int(fmpz(base) ** exponent if length > 4 * _LONG else base**exponent)
        if type(base) is Algebraic:
            self.mixed(base, base)
            return base**exponent
        if exponent < 0:
            return self.div(1, self.pow(base, -exponent))
        self.make(length := bits(base) * exponent)
        self.charge(15 + (length * math.isqrt(length) >> 13))
        return canonical(base**exponent)

    npow = zpow = pow

    def ipow(self, base: int, exponent: int) -> Value:
        return self.pow(base, abs(exponent))

    def sqrt(self, x: Any) -> Value:
        self.mixed(x, x)
        return algebraic.sqrt(x)

    def radical(self, order: int, x: Any) -> Value:
        self.mixed(x, x)
        root = algebraic.radical(x, order)
        self.mixed(root, 1)
        return root

    def odd_denominator(self, exponent: Any) -> bool:
        return bool(exponent.denominator % 2)

    def gcd(self, a: int, b: int) -> int:
        m, n = a.bit_length(), b.bit_length()
        if min(m, n) > _LONG:
            self.charge(m + n)
            return int(fmpz(a).gcd(b))
        self.charge(1 + (min(m, n) >> 4) + (m * n >> 15))
        return math.gcd(a, b)

    def lcm(self, a: int, b: int) -> Value:
        return abs(self.mul(self.floordiv(a, self.gcd(a, b)), b)) if a and b else 0

    def built_in(self, declared: Operator, *args: Any) -> Any:
        """A function that has no method here: `kernel/operators.py` gives its value and its cost."""
        assert declared.compute is not None
        if declared.factors and args[0] >= _SMALL:
            self.factors(args[0])
        elif declared.factors:
            self.charge(10)
        elif all(type(arg) is not Algebraic for arg in args):
            self.make(declared.cost(*args))
        return canonical(declared.compute(*args))

    def prime(self, n: int) -> bool:
        """Never merely probable: what passes the quick test is then proved prime."""
        length = n.bit_length()
        if n < _WORD:
            self.charge(3 + (length >> 3))
            return n > 1 and bool(fmpz(n).is_prime())
        self.charge(30 + (length >> 4))
        if (number := fmpz(n)).gcd(_small_primes()) != 1:
            return False
        self.charge(quick := length * length * math.isqrt(length) >> 12)
        if not number.is_probable_prime():
            return False
        # Next to a multiple of a high power of 2, as with Mersenne's and Proth's numbers, the proof is short.
        twos = max((m & -m).bit_length() for m in (n - 1, n + 1))
        self.charge(20 * quick if 2 * twos > length + 2 else (length // 12) ** 4)
        return bool(number.is_prime())

    def factors(self, n: int) -> list[tuple[int, int]]:
        """The primes of a positive integer, each with its exponent."""
        length = n.bit_length()
        if n < _WORD:
            self.charge(12 + (1 << length // 5))
            return [(int(p), e) for p, e in fmpz(n).factor()]
        self.charge(5000 + (length * length >> 4))
        found: dict[int, int] = {}
        for part, count in fmpz(n).factor(trial_limit=2000):
            if self.prime(int(part)):
                primes = [(part, 1)]
            else:
                self.charge(60 << min(part.bit_length() // 10, 64))
                primes = part.factor()
            for p, e in primes:
                found[int(p)] = found.get(int(p), 0) + e * count
        return sorted(found.items())

    def divisors(self, n: int) -> list[int]:
        """The positive divisors of a positive integer, ascending."""
        found = [1]
        for p, e in self.factors(n):
            self.charge(len(found) * (e + 1) * (8 + (n.bit_length() >> 6)))
            found = [d * p**k for k in range(e + 1) for d in found]
        return sorted(found)

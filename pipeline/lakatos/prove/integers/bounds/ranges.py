"""Interval arithmetic, rule for rule as in Lean's `Interval`, so that what is refuted here is refuted there."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from lakatos.kernel import arithmetic

End: TypeAlias = Any
"""An `int`, or `math.inf` with either sign."""
Range: TypeAlias = tuple[End, End]
Box: TypeAlias = Sequence[Range]

INFINITY = math.inf
ALL: Range = (-INFINITY, INFINITY)
_MOST_BITS = 1 << 16
_LONGEST_LOOP = 1500
_EARLY_FACTOR = 50
"""Trial division ends at once on a number with a factor below this, however large it is."""


class HugeError(Exception):
    """The kernel would have to compute too large a number."""


def is_finite(end: End) -> bool:
    return isinstance(end, int)


def neg(r: Range) -> Range:
    return -r[1], -r[0]


def add(r: Range, s: Range) -> Range:
    low = r[0] + s[0] if is_finite(r[0]) and is_finite(s[0]) else -INFINITY
    return low, r[1] + s[1] if is_finite(r[1]) and is_finite(s[1]) else INFINITY


def sub(r: Range, s: Range) -> Range:
    return add(r, neg(s))


def size(r: Range) -> Range:
    return max(r[0], -r[1], 0), max(abs(r[0]), abs(r[1]))


def _sign(r: Range) -> int:
    """0 if it is not known."""
    if r[0] >= 0:
        return 1
    return -1 if r[1] <= 0 else 0


def _signed(u: Range, sign: int) -> Range:
    """The range of a number, from that of its size."""
    if sign == 0:
        return -u[1], u[1]
    return u if sign > 0 else neg(u)


def _times(u: Range, v: Range) -> Range:
    """The product of two sizes."""
    if u[1] == 0 or v[1] == 0:
        return u[0] * v[0], 0
    return u[0] * v[0], u[1] * v[1] if is_finite(u[1]) and is_finite(v[1]) else INFINITY


def mul(r: Range, s: Range) -> Range:
    return _signed(_times(size(r), size(s)), _sign(r) * _sign(s))


def _power(base: int, exponent: int) -> int:
    if max(1, (abs(base) - 1).bit_length()) * exponent > _MOST_BITS:
        raise HugeError
    return int(base**exponent)


def npow(r: Range, k: int) -> Range:
    low, high = size(r)
    return _signed((_power(low, k), _power(high, k) if is_finite(high) else high), _sign(r) if k % 2 else 1)


def _known(r: Range, s: Range) -> bool:
    return bool(r[0] == r[1] and s[0] == s[1])


def _point(x: int) -> Range:
    return x, x


def ipow(r: Range, s: Range) -> Range:
    if _known(r, s):
        return _point(_power(r[0], abs(s[0])))
    u, v = size(r), size(s)
    high: End = 1
    if u[1] > 1:
        high = _power(u[1], v[1]) if is_finite(u[1]) and is_finite(v[1]) else INFINITY
    return _signed((_power(u[0], v[0]) if u[0] else 0, high), int(r[0] >= 0))


def gcd(r: Range, s: Range) -> Range:
    if _known(r, s):
        return _point(math.gcd(r[0], s[0]))
    u, v = size(r), size(s)
    return min(1, u[0] + v[0]), min(w[1] if w[0] else INFINITY for w in (u, v))


def lcm(r: Range, s: Range) -> Range:
    if _known(r, s):
        return _point(math.lcm(r[0], s[0]))
    u, v = size(r), size(s)
    return max(u[0], v[0]) if u[0] and v[0] else 0, _times(u, v)[1]


def _image(f: Callable[[int], int], r: Range) -> Range:
    return f(r[0]) if is_finite(r[0]) else r[0], f(r[1]) if is_finite(r[1]) else r[1]


def ediv(r: Range, s: Range) -> Range:
    if s[0] < 1 or (s[0] != s[1] and r[0] < 0):
        return ALL
    if s[0] == s[1]:
        return _image(lambda x: x // s[0], r)
    return r[0] // s[1] if is_finite(s[1]) else 0, r[1] // s[0] if is_finite(r[1]) else INFINITY


def emod(r: Range, s: Range) -> Range:
    quotient = ediv(r, s)
    if quotient[0] == quotient[1]:
        return sub(r, mul(s, quotient))
    return (0, s[1] - 1) if s[0] >= 1 else ALL


def _rising(f: Callable[[int], int], most: End) -> Callable[[Range], Range]:
    def image(r: Range) -> Range:
        if r[0] < 0:
            return ALL
        if any(is_finite(end) and end > most for end in r):
            raise HugeError
        return _image(f, r)

    return image


OPERATIONS: dict[str, Callable[..., Range]] = {
    "neg": neg,
    "add": add,
    "sub": sub,
    "mul": mul,
    "ipow": ipow,
    "ediv": ediv,
    "emod": emod,
    "gcd": gcd,
    "lcm": lcm,
    "max": lambda r, s: (max(r[0], s[0]), max(r[1], s[1])),
    "min": lambda r, s: (min(r[0], s[0]), min(r[1], s[1])),
    "abs": size,
    "factorial": _rising(math.factorial, _LONGEST_LOOP),
    "fib": _rising(arithmetic.fib, _LONGEST_LOOP),
    "isqrt": _rising(math.isqrt, INFINITY),
}


def _verdict(*, surely: bool, never: bool) -> bool | None:
    return surely if surely or never else None


def le(r: Range, s: Range) -> bool | None:
    return _verdict(surely=r[1] <= s[0], never=r[0] > s[1])


def lt(r: Range, s: Range) -> bool | None:
    return _verdict(surely=r[1] < s[0], never=r[0] >= s[1])


def eq(r: Range, s: Range) -> bool | None:
    return _verdict(surely=_known(r, s) and r[0] == s[0], never=r[1] < s[0] or s[1] < r[0])


def dvd(r: Range, s: Range) -> bool | None:
    return eq(s, (0, 0)) if r == (0, 0) else eq(emod(size(s), size(r)), (0, 0))


def prime(r: Range) -> bool | None:
    if r[0] != r[1]:
        return False if r[1] < 2 else None
    if r[0] > _LONGEST_LOOP**2 and all(r[0] % d for d in range(2, _EARLY_FACTOR)):
        raise HugeError
    return arithmetic.prime(r[0])


RELATIONS: dict[str, Callable[..., bool | None]] = {"le": le, "lt": lt, "eq": eq, "dvd": dvd, "prime": prime}

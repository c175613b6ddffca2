"""Certificates that a numeral is prime or is not, for numerals too large for trial division.

A prime is shown by Pocklington's criterion (`FactorsOneMod`), which needs `n - 1` factored up to the square root of
`n`. A composite is shown by a factor or, where none is found, by failing Fermat's test (`not_prime_of_witness`).
"""

from __future__ import annotations

import itertools
import math
from functools import lru_cache

from flint import fmpz

from lakatos.kernel.terms import Num, op
from lakatos.prove.proof.reasons import certificate
from lakatos.prove.proof.steps import Proof, code, computation, term

_BY_TRIAL = 10**6
_LARGEST = 1 << 4096
LARGEST_FACTORED = 1 << 100
_FACTORED_WHOLE, _VERY_LONG, _FACTOR_BITS = 130, 600, 40
"""In bits. Of a longer number only short factors are sought, and of a very long one only those half as long."""
_SMALL_FACTORS, _FERMAT_BASES = range(2, 10_000), range(2, 30)


@lru_cache(maxsize=4096)
def prime_powers(n: int) -> tuple[tuple[int, int], ...]:
    """The primes of `n` with their exponents. A huge `n` is taken for one prime."""
    if n > LARGEST_FACTORED:
        return ((n, 1),)
    return tuple(sorted((int(p), int(e)) for p, e in fmpz(n).factor()))


def _partial_factors(n: int) -> list[tuple[int, int]]:
    """The prime factors that a moment's search finds, with their exponents."""
    if n.bit_length() <= _FACTORED_WHOLE:
        found = fmpz(n).factor()
    else:
        found = fmpz(n).factor_smooth(_FACTOR_BITS if n.bit_length() < _VERY_LONG else _FACTOR_BITS // 2)
    return sorted((int(p), int(e)) for p, e in found if p.is_probable_prime())


def prime_proof(n: int) -> Proof | None:
    if not 2 <= n < _LARGEST or not fmpz(n).is_probable_prime():
        return None
    if n < _BY_TRIAL:
        return computation(op("prime", n))
    known, criterion = 1, code("FactorsOneMod.one {}", n)
    for q, e in sorted(_partial_factors(n - 1), key=lambda factor: (factor[0] >= _BY_TRIAL, -(factor[0] ** factor[1]))):
        if (known + 1) ** 2 <= n and (inner := prime_proof(q)):
            base = next(a for a in itertools.count(2) if math.gcd(pow(a, (n - 1) // q, n) - 1, n) == 1)
            known *= q**e
            criterion = code("({}).and {} {} {} {} (by decide +kernel)", criterion, q, e, base, inner)
    if (known + 1) ** 2 <= n:
        return None
    reason = certificate("Pocklington's criterion, by which each prime factor is 1 modulo {0}", Num(known))
    return term(op("prime", n), reason, "({}).prime (by decide +kernel)", criterion)


def small_factor(n: int) -> int | None:
    """A proper factor, if one is found quickly."""
    if n >= _LARGEST:
        return next((d for d in _SMALL_FACTORS if n % d == 0), None)
    return next((p for p, _ in _partial_factors(n) if p < n), None)


def witness_proof(n: int) -> Proof | None:
    """That a number is not prime, with no factor."""
    base = next((a for a in _FERMAT_BASES if 2 <= n < _LARGEST and pow(a, n, n) != a % n), None)
    if base is None:
        return None
    reason = certificate("Fermat's test, which it fails at the base {0}", Num(base))
    return term(op("not", op("prime", n)), reason, "not_prime_of_witness {} {} (by decide +kernel)", n, base)

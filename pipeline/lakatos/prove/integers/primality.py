"""Certificates that a numeral is prime or is not, for numerals too large for trial division.

A prime is shown by Pocklington's criterion (`FactorsOneMod`), which needs `n - 1` factored up to the square root of
`n`. A composite is shown by a factor or, where none is found, by failing Fermat's test (`not_prime_of_witness`).
"""

from __future__ import annotations

import itertools
import math

from flint import fmpz

from lakatos.prove.integers.deciding import DECIDE

_BY_TRIAL = 10**6
LARGEST = 1 << 4096


def _partial_factors(n: int) -> list[tuple[int, int]]:
    """The prime factors that a moment's search finds, with their exponents."""
    found = fmpz(n).factor() if n.bit_length() <= 130 else fmpz(n).factor_smooth(40 if n.bit_length() < 600 else 20)
    return sorted((int(p), int(e)) for p, e in found if p.is_probable_prime())


def prime_proof(n: int) -> str | None:
    """A Lean term for `Prime n`."""
    if not 2 <= n < LARGEST or not fmpz(n).is_probable_prime():
        return None
    if n < _BY_TRIAL:
        return f"by {DECIDE}"
    known, proof = 1, f"FactorsOneMod.one {n}"
    for q, e in sorted(_partial_factors(n - 1), key=lambda factor: (factor[0] >= _BY_TRIAL, -(factor[0] ** factor[1]))):
        if (known + 1) ** 2 <= n and (inner := prime_proof(q)):
            base = next(a for a in itertools.count(2) if math.gcd(pow(a, (n - 1) // q, n) - 1, n) == 1)
            known, proof = known * q**e, f"({proof}).and {q} {e} {base} ({inner}) (by {DECIDE})"
    return f"({proof}).prime (by {DECIDE})" if (known + 1) ** 2 > n else None


def small_factor(n: int) -> int | None:
    """A proper factor, if one is found quickly."""
    if n >= LARGEST:
        return next((d for d in range(2, 10_000) if n % d == 0), None)
    return next((p for p, _ in _partial_factors(n) if p < n), None)


def witness_proof(n: int) -> str | None:
    """A Lean term for `¬Prime n`, with no factor."""
    base = next((a for a in range(2, 30) if n < LARGEST and pow(a, n, n) != a), None)
    return f"not_prime_of_witness {n} {base} (by {DECIDE})" if base else None

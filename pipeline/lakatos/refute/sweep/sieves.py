"""Primes and the functions of divisors, for all the integers of a stretch at once."""

from __future__ import annotations

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Truths = NDArray[np.bool_]


def primality(low: int, high: int) -> Truths:
    """Of each integer from `low`, at least 0, to `high`."""
    prime = np.ones(high - low + 1, np.bool_)
    prime[: max(0, 2 - low)] = False
    for p in _primes_to(math.isqrt(high)):
        prime[max(p * p - low, -low % p) :: p] = False
    return prime


def multiplicative(name: str, low: int, high: int) -> Integers:
    """`sigma`, `tau` or `totient` of each integer from `low`, at least 1, to `high`."""
    values, smooth = np.ones(high - low + 1, np.int64), np.ones(high - low + 1, np.int64)
    for p in _primes_to(math.isqrt(high)):
        first = -low % p
        count = len(range(first, len(values), p))
        powers, parts = np.full(count, p), np.full(count, _at_power(name, p, 1))
        power, exponent = p * p, 2
        while power <= high:
            multiples = slice((-low % power - first) // p, None, power // p)
            powers[multiples], parts[multiples] = power, _at_power(name, p, exponent)
            power, exponent = power * p, exponent + 1
        smooth[first::p] *= powers
        values[first::p] *= parts
    last = np.arange(low, high + 1) // smooth  # 1 or a prime
    at_last = 2 if name == "tau" else last + (1 if name == "sigma" else -1)
    return values * np.where(last == 1, 1, at_last)


def _at_power(name: str, p: int, exponent: int) -> int:
    if name == "tau":
        return exponent + 1
    return int((p ** (exponent + 1) - 1) // (p - 1) if name == "sigma" else p ** (exponent - 1) * (p - 1))


def _primes_to(bound: int) -> list[int]:
    if bound < 2:
        return []
    primes = _primes_below(1 << bound.bit_length())
    found: list[int] = primes[primes <= bound].tolist()
    return found


@lru_cache(maxsize=8)
def _primes_below(bound: int) -> Integers:
    return np.flatnonzero(primality(0, bound - 1))

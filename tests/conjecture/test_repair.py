"""Refuted claims are mended, and theorems made more general."""

from fractions import Fraction

import pytest

from lakatos.conjecture.patterns.generalisation import generalisations
from lakatos.conjecture.patterns.repair import repairs
from lakatos.conjecture.protocol import FalseClaim, World
from lakatos.kernel.plain import plain
from lakatos.language.read.parser import read_claim


@pytest.mark.parametrize(
    ("refuted", "at", "mended"),
    [
        ("n^2 <= 2^n", 3, "forall n: nat, n >= 4 -> n^2 <= 2^n"),
        ("3 | 2^n + 1", 0, "forall n: nat, odd(n) -> 3 | 2^n + 1"),
        ("n^6 % 9 = 1", 0, "forall n: int, not (3 | n) -> n^6 % 9 = 1"),
        ("n | 3^n - 3", 4, "forall n: nat, prime(n) -> n | 3^n - 3"),
        ("lcm(m, n) = abs(m*n)", 2, "forall m n: int, gcd(m, n) = 1 -> lcm(m, n) = abs(m*n)"),
        ("prime(n^2 + n + 41)", 40, None),
        ("fib(n) = n", 2, None),
    ],
)
def test_a_refuted_claim_gets_the_condition_that_it_needs(refuted, at, mended):
    world = World((), refuted=(FalseClaim(read_claim(refuted), (("m", Fraction(at)), ("n", Fraction(at)))),))
    assert [plain(found.claim) for found in repairs(world)] == ([mended] if mended else [])


@pytest.mark.parametrize(
    ("theorem", "general"),
    [
        ("fib(n) | fib(3*n)", "forall n r: nat, fib(n) | fib(r*n)"),
        ("4 | 5^n - 1", "forall n r: nat, r | (r + 1)^n - 1"),
        ("5 | n^5 - n", "forall n: int, forall p: nat, prime(p) -> p | n^p - n"),
        ("odd(n) -> 12 | n^4 - n^2", "forall n: int, 12 | n^4 - n^2"),
        ("odd(n) -> n^2 % 8 = 1", None),
    ],
)
def test_a_theorem_is_generalised(theorem, general):
    world = World((), theorems=(read_claim(theorem),))
    assert [plain(found.claim) for found in generalisations(world)] == ([general] if general else [])

"""Claims in which what one procedure derives feeds another."""

import pytest

from proving import assert_not_proved, assert_proved

CLAIMS = {
    "a power with a known exponent": ("forward", "forall x: real, forall y: rat, x = 3 -> y = 2 -> x + 5^y = {}", 28),
    "real equations, then primes": (
        "forward",
        "forall c: real, forall p q: nat, prime(p) and prime(q) and p != q -> p^2 + c = 9*p -> q^2 + c = 9*q -> c = {}",
        14,
    ),
    "lowest terms": ("coprime", "forall p q: int, q > 0 and gcd(p, q) = 1 and p/q = 1/6 + 1/10 -> p + q = {}", 19),
    "a gcd taken out": (
        "coprime",
        "forall m n: nat, 0 < n and 2*n < m and m < 3*n -> lcm(m, n) // gcd(m, n) >= {}",
        10,
    ),
    "a denominator": (
        "coprime",
        "forall a b k: int, b > 0 and gcd(a, b) = 1 and 3*a^2 = k*b^2 -> b = {}",
        1,
    ),
    "divisors in pairs": ("evaluation", "count(n in 31..90, len(divisors(n)) = 3 or sigma(n) = 2*n) = {}", 1),
    "a sum that grows longer": ("monotone", "forall n: nat, sum(k = 1..n, k^2 % 7) > 500 -> n >= {}", 250),
    "the least of its kind": (
        "bounded",
        "forall a: nat, a > 0 and 12 | a^2 -> (forall b: nat, b > 0 and 12 | b^2 -> a <= b) -> a = {}",
        6,
    ),
    "listed points": ("compute", "forall x y: int, x = 3 and y = -4 or x = -5 and y = 0 -> x^2 + y^2 = {}", 25),
    "a long periodic sum": ("evaluation", "sum(k = 1..1000000, (k % 3)^2) = {}", 1_666_666),
    "a count with a root": ("evaluation", "count(k in 1..300, sqrt(k) > 9/2) = {}", 280),
}


@pytest.mark.parametrize("name", CLAIMS)
def test_a_claim_is_proved_and_its_false_twin_is_not(name):
    prover, claim, value = CLAIMS[name]
    assert_proved(claim.format(value), using=prover)
    assert_not_proved(claim.format(value + 1), using=prover)

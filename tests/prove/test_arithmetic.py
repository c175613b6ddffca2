"""Multiplicative functions and sums over divisors."""

import pytest

from proving import assert_not_proved, assert_proved

DEFINITIONS = """
def Omega(n: nat) = sum(p = 2..n, if prime(p) then valuation(p, n) else 0)
def omega(n: nat) = count(p in divisors(n), prime(p))
"""


def claim(text):
    return f"{DEFINITIONS}claim: {text}"


@pytest.mark.parametrize(
    "text",
    [
        "forall n: nat, n >= 2 -> sum(d | n, mobius(d)) = 0",
        "forall n: nat, n >= 1 -> sum(d | n, 2^omega(d)) = tau(n^2)",
        "forall m n: nat, m >= 1 and n >= 1 -> Omega(m*n) = Omega(m) + Omega(n)",
        "forall m n: nat, m >= 1 and n >= 1 -> tau(m*n) <= tau(m)*tau(n)",
        "forall n: nat, n >= 1 -> (odd(tau(n)) <-> (exists k: nat, n = k^2))",
        "forall n: nat, n >= 1 -> mobius(9*n) = 0",
        "forall n: nat, n >= 1 -> tau(9*n) + tau(n) = 2*tau(3*n)",
        "forall n: nat, n >= 1 -> sum(k = 1..n, gcd(k, n)) = sum(d | n, d*totient(n // d))",
        "forall n: nat, sum(k = 1..n, k*(n // k)) = sum(k = 1..n, sigma(k))",
        "forall f g: nat -> int, (forall m: nat, m >= 1 -> g(m) = sum(d | m, f(d)))"
        " -> forall n: nat, n >= 1 -> f(n) = sum(d | n, mobius(n // d)*g(d))",
    ],
)
def test_proves(text):
    assert_proved(claim(text), using="multiplicative")


@pytest.mark.parametrize(
    "text",
    [
        "forall m n: nat, m >= 1 and n >= 1 -> sigma(m*n) = sigma(m)*sigma(n)",
        "forall n: nat, n >= 1 -> sum(d | n, mobius(d)) = 0",
        "forall n: nat, n >= 1 -> sigma(2*n) = 3*sigma(n)",
    ],
)
def test_leaves_what_is_false(text):
    assert_not_proved(claim(text), using="multiplicative")

"""Induction on digits."""

import pytest

from proving import assert_not_proved, assert_proved

DEFINITIONS = """
def T(0) = 0
def T(n) = if even(n) then T(n // 2) else 1 - T(n // 2)
def R(n: nat) = if n = 0 or odd(n) then 0 else R(n // 2) + 1
def J(n: nat) = if n <= 1 then n else if even(n) then 2*J(n // 2) - 1 else 2*J(n // 2) + 1
def B(0) = 1
def B(n) = if odd(n) then B(n // 2) else B(n // 2) + B(n // 2 - 1)
def xor(p: nat, q: nat) = if p = 0 then q else 2*xor(p // 2, q // 2) + (p + q) % 2
"""


def claim(text):
    return f"{DEFINITIONS}claim: {text}"


@pytest.mark.parametrize(
    "text",
    [
        "forall m k: nat, k < 2^m -> J(2^m + k) = 2*k + 1",
        "forall m n: nat, R(2^m*(2*n + 1)) = m",
        "forall n: nat, n >= 1 -> sum(k = 0..2^n - 1, T(k)) = 2^n/2",
        "forall n: nat, not (T(n) = T(n + 1) and T(n + 1) = T(n + 2))",
        "forall n: nat, gcd(B(n + 1), B(n)) = 1",
        "forall n: nat, xor(n, n) = 0",
        "forall n: nat, sum(k = 0..R(n) + 1, (2*n + 1) // 2^k) = 2*n + 1 + sum(k = 0..R(n), n // 2^k)",
        "forall n: nat, sum(digits(n, 3)) = n (mod 2)",
    ],
)
def test_proves(text):
    assert_proved(claim(text), using="digits")


@pytest.mark.parametrize(
    "text",
    [
        "forall m k: nat, k <= 2^m -> J(2^m + k) = 2*k + 1",
        "forall n: nat, R(2*n) = R(n) + 1",
        "forall n: nat, R(n) <= 40",
    ],
)
def test_leaves_what_is_false(text):
    assert_not_proved(claim(text), using="digits")

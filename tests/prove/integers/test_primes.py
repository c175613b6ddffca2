"""The provers `primes` and `functions`."""

import pytest

from proving import assert_not_proved, assert_proved


@pytest.mark.parametrize(
    "claim",
    [
        "forall p: nat, prime(p) and p > 5 -> 240 | p^4 - 1",
        "forall p: nat, prime(p) and prime(p + 10) and prime(p + 14) -> p = 3",
        "forall p q: nat, prime(p) and prime(q) and p^2 - 2*q^2 = 1 -> p = 3",
        "forall n: nat, n >= 1 -> not prime(271129*2^n + 1)",
        "forall n: nat, n >= 2 -> not prime(n^5 + n + 1)",
        "forall n: nat, n >= 1 -> not prime(8^n + 1)",
        "forall n k: nat, 2 <= k <= n -> not prime(factorial(n) + k)",
        "forall p: nat, forall x: int, prime(p) and p | x^2 - 1 -> p | x - 1 or p | x + 1",
        "forall a b p: nat, prime(p) -> p | (a + b)^p - a^p - b^p",
        "forall p: nat, forall a: int, prime(p) and gcd(a, p) = 1 -> a^(p-1) % p = 1",
        "forall p: nat, prime(p) -> p | factorial(p - 1) + 1",
        "forall n: nat, prime(2^n - 1) -> prime(n)",
        "forall p a: int, prime(p) and not p | a -> gcd(a, p) = 1",
        "forall a b: int, forall m n: nat, gcd(a, b) = 1 -> gcd(a^m, b^n) = 1",
        "forall p: nat, prime(p) -> factorial(p - 2) = 1 (mod p)",
        "forall p: nat, forall x y: int, prime(p) and p > 3 and p | x + y and p | x - 2*y -> p | x",
    ],
)
def test_primes(claim):
    assert_proved(claim, using="primes")


@pytest.mark.parametrize(
    "claim",
    [
        "forall n: nat, 3 | n <-> 3 | digitsum(n)",
        "forall n: nat, isqrt(n^2 + 2*n) = n",
        "forall p: nat, prime(p) -> sigma(p) + totient(p) = p*tau(p)",
        "forall n: nat, sigma(2^n) = 2^(n+1) - 1",
    ],
)
def test_functions(claim):
    assert_proved(claim, using="functions")


@pytest.mark.parametrize(
    "claim",
    [
        "forall p: nat, prime(p) and p > 3 -> 240 | p^4 - 1",
        "forall n: nat, not prime(n^2 + n + 41) -> n > 100",
        "forall n: nat, n >= 1 -> not prime(47*2^n + 1)",
        "forall p a: nat, prime(p) -> p | a^(p-1) - 1",
        "forall p: nat, forall x y: int, prime(p) and p | x + y and p | x - 2*y -> p | x",
        "forall n: nat, 7 | n <-> 7 | digitsum(n)",
    ],
)
def test_false_twins(claim):
    assert_not_proved(claim, using=["primes", "functions"])

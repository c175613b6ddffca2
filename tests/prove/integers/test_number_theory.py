"""Theorems of a first course, each by the prover whose method it needs."""

import random

import pytest

from proving import assert_not_proved, assert_proved

ORDER = "def order(a, d, m) = d > 0 and m | a^d - 1 and (forall k: nat, 0 < k < d -> not m | a^k - 1)"
SAME_EXPONENTS = "forall p: nat, prime(p) -> valuation(p, a) = valuation(p, b)"
LUCAS = "def u(0) = 0; def u(1) = 1; def u(n + 2) = 4*u(n + 1) - u(n)"


@pytest.mark.parametrize(
    ("claim", "prover"),
    [
        ("forall a b: int, a^3 | b^3 -> a | b", "factorisation"),
        ("forall a b: int, a != 0 -> gcd(a/gcd(a, b), b/gcd(a, b)) = 1", "factorisation"),
        ("forall a b c d: nat, 2^a*5^b = 2^c*5^d -> a = c", "factorisation"),
        ("forall a b c m: int, m > 0 and m | c*a + c*b -> m // gcd(c, m) | a + b", "factorisation"),
        ("forall a b c: int, a > 0 and c | a and c | b -> c <= gcd(a, b)", "factorisation"),
        ("forall p: nat, prime(p) -> p | sum(i = 2..p - 1, i^(p - 1)) + 2", "quotients"),
        ("forall a n: nat, n >= 2 and a >= 2 and prime(a^n - 1) -> a < 3", "primes"),
        ("forall a b d: nat, d | a and d | b and (forall c: nat, c | a and c | b -> c | d) -> d = gcd(a, b)", "logic"),
        ("forall p: nat, p > 1 and (forall d: nat, d | p -> d = 1 or d = p) -> prime(p)", "primes"),
        ("forall p: nat, prime(p) and p > 2 -> exists k: nat, p = 4*k + 1 or p = 4*k + 3", "presburger"),
        ("forall a b: nat, a > 1 and b > 2 -> factorial(a*b - 1) = 0 (mod a*b)", "functions"),
        ("forall a b: int, b > 0 -> exists q r: int, a = b*q + r and -b < r <= 0", "witnesses"),
        ("forall p q: nat, prime(p) and prime(q) and q | 2^p - 1 -> p | q - 1", "orders"),
        ("forall p: nat, forall x: int, prime(p) and p > 2 and p | x^4 + 1 -> p % 8 = 1", "orders"),
        ("forall a: int, forall n: nat, n >= 1 and gcd(n, a) = 1 -> n | a^totient(n) - 1", "quotients"),
        ("forall p: nat, prime(p) and p % 4 = 1 -> exists x: int, p | x^2 + 1", "witnesses"),
        ("forall a b: nat, a^2 - 7*a = b^2 - 7*b and a != b -> a*b <= 12", "diophantine"),
        ("forall x y z: int, x^2 + y^2 = 7*z^2 -> z = 0", "diophantine"),
        ("not exists r: rat, r = sqrt(2) + sqrt(5)", "rationals"),
        ("forall a b: int, forall n: nat, gcd(a, b) = 2 -> gcd(a^n, b^n) = 2^n", "coprime"),
        ("forall n: nat, rational(sqrt(n)) -> exists k: nat, n = k^2", "rationals"),
        ("forall x: rat, forall a b: int, x^3 + a*x = b -> exists k: int, x = k", "rationals"),
        ("forall x: rat, exists b a: int, b > 0 and gcd(a, b) = 1 and x = a/b", "witnesses"),
        (
            "forall p: nat, forall a: int, prime(p) and not p | a -> exists b: int, 0 < b < p and p | a*b - 1",
            "witnesses",
        ),
        (f"forall a b: nat, a > 0 and b > 0 and ({SAME_EXPONENTS}) -> a = b", "factorisation"),
        ("forall p k: nat, forall a: int, prime(p) and k > 0 and p - 1 | k - 1 -> p | a^k - a", "functions"),
        (
            f"{ORDER}; forall a: int, forall m: nat, m > 0 and coprime(a, m) -> exists d: nat, order(a, d, m)",
            "witnesses",
        ),
        (f"{ORDER}; forall a: int, forall d m: nat, m > 0 and order(a, d, m) -> d | totient(m)", "orders"),
        (f"{ORDER}; forall a: int, forall d m i j: nat, order(a, d, m) and m | a^i - a^j -> d | i - j", "orders"),
        (f"{ORDER}; forall a b: int, forall d m: nat, m | a*b - 1 and order(a, d, m) -> order(b, d, m)", "orders"),
        (
            f"{ORDER}; forall a: int, forall d m: nat, m > 2 and odd(d) and order(a, d, m) -> order(-a, 2*d, m)",
            "orders",
        ),
        ("forall p: nat, prime(p) -> ((exists x: nat, p | x^2 + 1) <-> p % 4 != 3)", "squares"),
        ("forall p: nat, forall a x: int, prime(p) and p % 4 = 1 and p | x^2 - a -> exists y, p | y^2 + a", "squares"),
        (f"{LUCAS}; forall m n: nat, gcd(u(m), u(n)) = u(gcd(m, n))", "lucas_sequences"),
    ],
)
def test_theorems(claim, prover):
    assert_proved(claim, using=prover)


@pytest.mark.parametrize(
    ("claim", "prover"),
    [
        ("forall a b: int, a^2 | b^3 -> a | b", "factorisation"),
        ("forall a b c: int, a*c | b*c -> a | b", "factorisation"),
        ("forall a b c: int, c | a and c | b -> c <= gcd(a, b)", "factorisation"),
        ("forall p: nat, prime(p) -> p | sum(i = 1..p, i^(p - 1))", "quotients"),
        ("forall a b d: nat, d | a and (forall c: nat, c | a and c | b -> c | d) -> d = gcd(a, b)", "logic"),
        ("forall p: nat, forall x: int, prime(p) and p | x^4 + 1 -> p % 8 = 1", "orders"),
        ("forall p: nat, prime(p) and odd(p) -> exists x: int, p | x^2 + 1", "witnesses"),
        ("forall x y z: int, x^2 + y^2 = 5*z^2 -> z = 0", "diophantine"),
        ("forall x: rat, forall a b: int, 2*x^2 + a*x = b -> exists k: int, x = k", "rationals"),
        (f"{ORDER}; forall a: int, forall d m: nat, odd(d) and order(a, d, m) -> order(-a, 2*d, m)", "orders"),
        ("forall p: nat, prime(p) -> ((exists x: nat, p | x^2 + 1) <-> p % 4 = 1)", "squares"),
    ],
)
def test_false_twins(claim, prover):
    assert_not_proved(claim, using=prover)


@pytest.mark.parametrize("seed", range(2))
def test_a_root_is_irrational_unless_it_is_whole(seed):
    chance = random.Random(seed)
    base, order = chance.randint(2, 9), 2 + seed
    text = "not exists p q: int, q != 0 and p/q = {}^(1/{})"
    assert_proved(text.format(base**order + chance.randint(1, 3), order), using="rationals")
    assert_not_proved(text.format(base**order, order), using="rationals")

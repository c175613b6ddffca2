"""The provers `quotients`, `gcds`, `valuations` and `lucas_sequences`."""

import math
import random

import pytest

from proving import assert_not_proved, assert_proved

SYLVESTER = "def S(0) = 2; def S(n+1) = S(n)^2 - S(n) + 1; "
BALANCING = "def B(0) = 0; def B(1) = 1; def B(n+2) = 6*B(n+1) - B(n); "


@pytest.mark.parametrize(
    "claim",
    [
        "forall a b c d m: int, m | a - b and m | c - d -> m | a*c - b*d",
        "forall a b c: int, gcd(a, b) = 1 and a | b*c -> a | c",
        "forall a b: int, forall n: nat, odd(n) -> a + b | a^n + b^n",
        "forall n: nat, n >= 1 -> (n - 1)^2 | n^(n-1) - 1",
        "forall x: int, forall n: nat, x^2 + x + 1 | x^(n+2) + (x+1)^(2*n+1)",
        "forall a: int, forall m n: nat, m | n -> a^m - 1 | a^n - 1",
        "forall n: nat, (5^(2^n) - 1) % 2^(n+3) = 2^(n+2)",
        "forall n: nat, 2^n | factorial(2*n)",
        "forall n: nat, 2*n - 1 | binomial(2*n, n)",
        "forall m n: nat, factorial(m)*factorial(n) | factorial(m + n)",
        "forall n: nat, lucas(n) | fib(2*n)",
    ],
)
def test_quotients(claim):
    assert_proved(claim, using="quotients")


@pytest.mark.parametrize("seed", range(3))
def test_a_member_of_a_random_ideal(seed):
    chance = random.Random(seed)
    d, e, u, v = (f"({chance.randint(1, 5)}*x + {chance.randint(1, 5)}*y^2 - {chance.randint(1, 9)})" for _ in range(4))
    text = f"forall x y z: int, {e}*z = 6 -> {d} | {d}*{u} + ({e}*z - 6)*{v}"
    assert_proved(text, using="quotients")
    assert_not_proved(text.replace("= 6 ->", "= 7 ->"), using="quotients")


@pytest.mark.parametrize(
    "claim",
    [
        "forall n: int, gcd(n^2 + 1, (n+1)^2 + 1) = 5 <-> n % 5 = 2",
        "forall a b: int, gcd(a, b) = 1 -> gcd(a + b, a - b) <= 2",
        "forall a b: int, gcd(a, a + 2*b) = gcd(a, 2*b)",
        "forall n: nat, gcd(2^n + 3^n, 2^(n+1) + 3^(n+1)) = 1",
        "forall n: nat, gcd(fib(n), lucas(n)) | 2",
        SYLVESTER + "forall m n: nat, m < n -> gcd(S(m), S(n)) = 1",
    ],
)
def test_gcds(claim):
    assert_proved(claim, using="gcds")


@pytest.mark.parametrize("seed", range(4))
def test_the_greatest_gcd_of_two_linear_forms(seed):
    chance = random.Random(seed)
    a, b, c, d = 2, 2 * chance.randint(0, 9) + 1, 2 * chance.randint(1, 9) + 1, chance.randint(1, 20)
    most = max(math.gcd(a * n + b, c * n + d) for n in range(400))
    assert_proved(f"forall n: int, gcd({a}*n + {b}, {c}*n + {d}) <= {most}", using="gcds")
    assert_not_proved(f"forall n: int, gcd({a}*n + {b}, {c}*n + {d}) < {most}", using="gcds")


@pytest.mark.parametrize(
    "claim",
    [
        "forall a b c: int, gcd(a, lcm(b, c)) = lcm(gcd(a, b), gcd(a, c))",
        "forall a b: nat, gcd(a^2, b^2) = gcd(a, b)^2",
        "forall a b c: int, a | c and b | c -> lcm(a, b) | c",
        "forall n: nat, lcm(n, n + 1) = n*(n + 1)",
    ],
)
def test_valuations(claim):
    assert_proved(claim, using="valuations")


@pytest.mark.parametrize(
    "claim",
    [
        BALANCING + "forall m n: nat, B(m) | B(m*n)",
        "forall m n: nat, gcd(3^m - 1, 3^n - 1) = 3^gcd(m, n) - 1",
        "forall m n: nat, gcd(m, n) = 2 -> gcd(fib(m), fib(n)) = 1",
    ],
)
def test_lucas_sequences(claim):
    assert_proved(claim, using="lucas_sequences")


@pytest.mark.parametrize(
    ("claim", "prover"),
    [
        ("forall a b: int, forall n: nat, a + b | a^n + b^n", "quotients"),
        ("forall a b: int, gcd(a, b)*lcm(a, b) = a*b", "valuations"),
        ("forall m n: nat, m | n -> lucas(m) | lucas(n)", "lucas_sequences"),
    ],
)
def test_false_twins(claim, prover):
    assert_not_proved(claim, using=prover)

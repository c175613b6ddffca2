"""The provers `residues` and `periodic`."""

import math
import random

import pytest

from proving import assert_not_proved, assert_proved

PELL = "def P(0) = 0; def P(1) = 1; def P(n+2) = 2*P(n+1) + P(n); "
PAIR = "def x(0) = 1; def x(n+1) = 2*x(n) + 3*y(n); def y(0) = 0; def y(n+1) = x(n) + 2*y(n); "


@pytest.mark.parametrize(
    "claim",
    [
        "forall n: int, 42 | n^7 - n",
        "forall n: int, gcd(n, 2730) = 1 -> n^12 % 2730 = 1",
        "forall n: int, n^1105 % 1105 = n % 1105",
        "forall a b: int, 11 | a^2 + b^2 <-> 11 | a and 11 | b",
        "forall a b c: int, a^2 + b^2 = c^2 -> 12 | a*b",
        "forall x y: int, x^3 + y^3 != 9*x + 4",
        "forall n: int, n^2 % 5 = 2 -> prime(n)",
        "forall n: int, (n^2 // 4) % 2 = 0 or n % 4 = 2",
        "forall n: int, n^2 % 3 + n^2 % 4 <= 2",
        "forall n: int, gcd(n^2 + 1, 12) <= 2",
        "def f(n: int) = n^3 + 5*n; forall n: int, 6 | f(n)",
    ],
)
def test_residues(claim):
    assert_proved(claim, using="residues")


def test_a_large_modulus_is_one_short_step():
    assert len(assert_proved("forall n: int, 1919190 | n^37 - n", using="residues").proof) < 300


@pytest.mark.parametrize("seed", range(6))
def test_a_polynomial_has_its_fixed_divisor_and_no_greater(seed):
    chance = random.Random(seed)
    roots = [(chance.choice([1, 1, 5, 7]), shift + chance.choice([0, 12])) for shift in range(chance.randint(3, 5))]
    text = "*".join(f"({a}*n + {a * b})" for a, b in roots)
    divisor = math.gcd(*(math.prod(a * (n + b) for a, b in roots) for n in range(8)))
    assert_proved(f"forall n: int, {divisor} | {text}", using="residues")
    assert_not_proved(f"forall n: int, {2 * divisor} | {text}", using="residues")


@pytest.mark.parametrize(
    "claim",
    [
        "forall n: nat, 13 | 4^(2*n+1) + 3^(n+2)",
        "forall n: nat, 2^n % 8 = 4 -> n = 2",
        "forall n: nat, n >= 1 -> 3^(3^n) % 10 = 7 or even(n)",
        "forall a: int, forall n: nat, 10 | a^(n+5) - a^(n+1)",
        "forall m n: nat, not (8 | 3^m + 9^n)",
        "forall n: nat, 5 | fib(n) <-> 5 | n",
        "forall n: nat, n >= 5 -> sum(k = 1..n, factorial(k)) % 15 = 3",
        PELL + "forall n: nat, 12 | P(4*n)",
        PAIR + "forall n: nat, odd(x(n) + y(n))",
        "def a(0) = 1; def a(n+1) = (n+1)*a(n) + 1; forall n: nat, odd(a(n)) <-> even(n)",
    ],
)
def test_periodic(claim):
    assert_proved(claim, using="periodic")


@pytest.mark.parametrize("claim", ["forall n: nat, 4 | 6^n", "forall n: nat, 3 | factorial(n + 2)"])
def test_a_claim_that_fails_only_before_the_cycle_is_not_proved(claim):
    assert_not_proved(claim, using="periodic")


@pytest.mark.parametrize("seed", range(4))
def test_a_random_recurrence_repeats(seed):
    chance = random.Random(seed)
    p, q, m = chance.randint(1, 9), chance.choice([1, 11]), chance.choice([4, 5, 7, 9])
    terms = [chance.randint(0, 9), 1]
    while len(terms) < 4 or [t % m for t in terms[-2:]] != [t % m for t in terms[:2]]:
        terms.append(p * terms[-1] + q * terms[-2])
    text = f"def a(0) = {terms[0]}; def a(1) = 1; def a(n+2) = {p}*a(n+1) + {q}*a(n); forall n: nat, "
    assert_proved(text + f"a({len(terms) - 2}*n + 1) % {m} = 1", using="periodic")
    assert_not_proved(text + f"a({len(terms) - 2}*n + 1) % {m} = 2", using="periodic")

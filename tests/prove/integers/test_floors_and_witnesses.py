"""The provers `floors`, `roundings` and `witnesses`."""

import pytest

from proving import assert_not_proved, assert_proved


@pytest.mark.parametrize(
    "claim",
    [
        "forall n: int, (n // 2)*((n + 1) // 2) = n^2 // 4",
        "forall n: nat, n // 2 = (2*n - 1 + (-1)^n)/4",
        "forall n: nat, n >= 1 -> (n^2 + n + 1) // (n + 1) = n",
        "forall x y: int, y != 0 -> (x*y + y^2) % y = 0",
        "def a(0) = 0; def a(n+1) = 4*a(n) + 1; forall n: nat, a(n) = 4^n // 3",
    ],
)
def test_floors(claim):
    assert_proved(claim, using="floors")


@pytest.mark.parametrize(
    "claim",
    [
        "forall n: nat, floor(sqrt(3*n + 1)) = floor(sqrt(3*n + 2))",
        "forall x: real, floor(x) + floor(x + 1/3) + floor(x + 2/3) = floor(3*x)",
        "forall x: real, sum(k = 1..30, floor(x + k/40)) = 100 -> floor(40*x) = 139",
    ],
)
def test_roundings(claim):
    assert_proved(claim, using="roundings")


@pytest.mark.parametrize(
    "claim",
    [
        "exists x y: nat, y > 0 and x^2 - 7*y^2 = 1",
        "forall n: int, exists m: int, n*(n+1)*(n+2)*(n+3) + 1 = m^2",
        "forall n: int, odd(n) -> exists k: int, n^2 = 8*k + 1",
        "forall n: nat, exists m: nat, 4*fib(n)*fib(n+1) + (fib(n+1) - fib(n))^2 = m^2",
        "forall n: nat, exists p: nat, p > n and prime(p) and p % 3 = 2",
        "forall a b: int, exists x y: int, a*x + b*y = gcd(a, b)",
        "forall a b m n: int, gcd(m, n) = 1 -> exists x: int, m | x - a and n | x - b",
        "forall eps: real, eps > 0 -> exists m: nat, forall n: nat, n > m -> 3/n < eps",
    ],
)
def test_witnesses(claim):
    assert_proved(claim, using="witnesses")


@pytest.mark.parametrize(
    "claim",
    [
        "forall x: real, floor(x) + floor(x + 1/3) = floor(2*x)",
        "forall n: int, (n // 2)^2 = n^2 // 4",
        "forall n: int, exists m: int, n*(n+1)*(n+2)*(n+3) + 2 = m^2",
        "forall a b m n: int, exists x: int, m | x - a and n | x - b",
        "forall eps: real, eps > 0 -> exists m: nat, forall n: nat, n > m -> n/(n + 1) < eps",
    ],
)
def test_false_twins(claim):
    assert_not_proved(claim, using=["floors", "roundings", "witnesses"])

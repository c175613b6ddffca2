"""The claims that make an answer of `solve` complete: on exponents, totients and ellipses."""

import pytest

from proving import assert_not_proved, assert_proved


@pytest.mark.parametrize(
    ("prover", "claim"),
    [
        ("exponents", "forall x: int, 3^x = 1/27 -> x = -3"),
        ("exponents", "forall x: int, 9^x - 4*3^(x - 1) + 1/3 = 0 -> x = -1 or x = 0"),
        ("exponents", "forall x: int, (2/5)^x > 6 <-> x <= -2"),
        ("totients", "forall n: nat, totient(n) = 6 -> n = 7 or n = 9 or n = 14 or n = 18"),
        ("totients", "forall n: nat, n > 0 and totient(n) < 5 -> n <= 12"),
        ("functions", "forall n: nat, sigma(n) = 12 -> n = 6 or n = 11"),
        ("bounded", "forall x y: int, x^2 + x*y + y^2 = 2401 -> 7 | x*y or abs(x + y) > 15"),
    ],
)
def test_it_is_proved(prover, claim):
    assert_proved(claim, using=prover)


@pytest.mark.parametrize(
    ("prover", "claim"),
    [
        ("exponents", "forall x: int, 9^x - 4*3^(x - 1) + 1/3 = 0 -> x = 0"),
        ("exponents", "forall x: int, 2^x > 1/10^40 or x > 5"),
        ("totients", "forall n: nat, totient(n) = 6 -> n = 7 or n = 9 or n = 14"),
    ],
)
def test_a_false_twin_is_not(prover, claim):
    assert_not_proved(claim, using=prover)

"""Residues of the coefficients of algebraic series, and of Bell's numbers."""

import pytest

from proving import assert_not_proved, assert_proved

CATALAN = "def C(0) = 1; def C(n+1) = sum(k = 0..n, C(k)*C(n-k)); forall n: nat"
BELL = "def B(0) = 1; def B(n+1) = sum(k = 0..n, binomial(n, k)*B(k)); forall n: nat"
TERNARY = "series T(x) = 1 + x*T(x)^3; forall n: nat"


@pytest.mark.parametrize(
    ("claim", "false_twin"),
    [
        (f"{TERNARY}, odd(coeff(x^(2^n), T(x)))", f"{TERNARY}, odd(coeff(x^(2^n - 1), T(x)))"),
        (f"{CATALAN}, C(n) % 4 != 3", f"{CATALAN}, n >= 1024 -> even(C(n))"),
    ],
)
def test_a_congruence_is_proved_and_its_false_twin_is_not(claim, false_twin):
    assert_proved(claim, using="sections")
    assert_not_proved(false_twin, using="sections")


def test_bells_numbers_are_periodic():
    assert_proved(f"{BELL}, even(B(3*n + 2))", using="sections")

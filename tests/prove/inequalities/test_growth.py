import pytest

from proving import assert_not_proved, assert_proved

TRUE = {
    "power": "n >= 10 -> n^3 < 2^n",
    "early cases": "forall n: nat, n^3 <= 3^n",
    "factorial": "n >= 7 -> 3^n < factorial(n)",
    "two steps": "forall n: nat, fib(n) < (7/4)^n",
    "recurrence": "def t(0) = 1; def t(1) = 1; def t(2) = 2; def t(n+3) = t(n+2) + t(n+1) + t(n); t(n) <= 2^n",
    "parameter": "0 <= x <= 1 -> (1 - x)^n <= 1/(1 + n*x)",
    "symbolic start": "def T(0) = 0; def T(n+1) = T(n) + n + 1; m <= n -> T(m) <= T(n)",
    "varying base": "n >= 3 -> factorial(n) < n^max(n - 1, 0)",
    "binomial": "forall n: nat, binomial(2*n, n) <= 4^n",
    "roots": "forall n: nat, sum(k = 1..n, 1/sqrt(k)) >= sqrt(n)",
    "block of terms": "forall n: nat, sum(k = 1..2^n, 1/k) <= 1 + n",
    "both ends move": "forall n: nat, n >= 2 -> sum(k = n+1..2*n, 1/k) > 13/24",
    "tail": "forall n: nat, sum(k = 0..n, 1/factorial(k)) < 3",
    "cauchy": "forall u v: nat -> real, forall n: nat,"
    " sum(k = 1..n, u(k)*v(k))^2 <= sum(k = 1..n, u(k)^2)*sum(k = 1..n, v(k)^2)",
    "sign carried along": "def r(0) = 0; def r(n+1) = sqrt(2 + r(n)); r(n) < 2",
}


@pytest.mark.parametrize("name", TRUE)
def test_proves(name):
    assert_proved(TRUE[name], using="growth")


@pytest.mark.parametrize("claim", ["n >= 9 -> n^3 < 2^n", "n >= 2 -> 2^n < n^100", "sum(k = 1..n, 1/k) < 9"])
def test_does_not_prove(claim):
    assert_not_proved(claim, using="growth")

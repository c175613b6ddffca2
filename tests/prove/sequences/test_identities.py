import pytest

from proving import assert_not_proved, assert_proved

CHEBYSHEV = "def U(0, x: int) = 1; def U(1, x: int) = 2*x; def U(n+2, x: int) = 2*x*U(n+1, x) - U(n, x)"
PAIR = "def a(0) = 1; def a(n+1) = 2*a(n) + 3*b(n); def b(0) = 0; def b(n+1) = a(n) + 2*b(n)"
DERANGEMENTS = "def D(0) = 1; def D(n+1) = (n+1)*D(n) + (-1)^(n+1)"
HARMONIC = "def H(n: nat) = sum(k = 1..n, 1/k)"

CONSTANT_COEFFICIENTS = [
    "forall m n: nat, n <= m -> fib(m)*fib(n+1) - fib(m+1)*fib(n) = (-1)^n*fib(m-n)",
    "n >= 2 -> fib(n)^4 - fib(n-2)*fib(n-1)*fib(n+1)*fib(n+2) = 1",
    "sum(k = 0..n, fib(k)*lucas(n-k)) = (n+1)*fib(n)",
    f"{CHEBYSHEV}; U(n+1, x)^2 - U(n, x)*U(n+2, x) = 1",
    f"{PAIR}; a(2*n) = 2*a(n)^2 - 1",
    "def u(x: int, y: int) = if x <= 0 then y else 2*u(x-1, y) + x; forall n: nat, u(n, 1) = 3*2^n - n - 2",
    "x^2 = x + 1 -> x^(n+1) = fib(n+1)*x + fib(n)",
    "lucas(n) = ((1 + sqrt(5))/2)^n + ((1 - sqrt(5))/2)^n",
    "sum(k = 0..n, k // 3) = n*(n-1) // 6",
    "sum(k = 1..n, if odd(k) then k else 0) = ((n+1) // 2)^2",
    "forall n: int, (-1)^n = 1 - 2*(n % 2)",
]
SUMS_AND_PRODUCTS = [
    "sum(k = 1..n, k/factorial(k+1)) = 1 - 1/factorial(n+1)",
    "x != 1 -> sum(k = 1..n, x^k) = x*(1 - x^n)/(1 - x)",
    f"{HARMONIC}; sum(k = 1..n, 1/(n+k)) = H(2*n) - H(n)",
    "sum(i = 1..n, sum(j = i..n, i/j)) = n*(n+3)/4",
    "def T(0) = 0; def T(n+1) = T(n) + n + 1; sum(k = 1..n, 1/T(k)) = 2*n/(n+1)",
    "sum(i = 1..n, sum(j = 1..n, min(i, j))) = n*(n+1)*(2*n+1)/6",
    "sum(k = n^2+1..(n+1)^2, k) = n^3 + (n+1)^3",
    "forall n: nat, sum(k = -n..n, k^2) = n*(n+1)*(2*n+1)/3",
    "prod(k = 1..n, n + k) = 2^n*prod(k = 1..n, 2*k - 1)",
    "forall n m: nat, m <= n -> prod(k = 0..m-1, n - k) = factorial(m)*binomial(n, m)",
]
NONLINEAR = [
    "(1 - x)*prod(k = 0..n-1, 1 + x^(2^k)) = 1 - x^(2^n)",
    "def r(0) = 1; def r(n+1) = r(n)/(1 + r(n)); r(n) = 1/(n+1)",
    "def S(0) = 2; def S(n+1) = S(n)^2 - S(n) + 1; sum(k = 0..n, 1/S(k)) = 1 - 1/(S(n+1) - 1)",
    "prod(k = 0..n-1, lucas(2^k)) = fib(2^n)",
]
BINOMIALS = [
    "(k+1)*binomial(n+1, k+1) = (n+1)*binomial(n, k)",
    "forall n k: nat, k <= n -> binomial(n, k)*factorial(k)*factorial(n-k) = factorial(n)",
    "sum(k = 0..n, (-1)^k*binomial(n, k)/(k+1)) = 1/(n+1)",
    "sum(k = 0..n, binomial(n, k)*fib(k)) = fib(2*n)",
    "forall m n: nat, sum(k = 0..n, binomial(m, k)*binomial(n, k)) = binomial(m+n, n)",
    f"{DERANGEMENTS}; sum(k = 0..n, binomial(n, k)*D(k)) = factorial(n)",
]
BY_LAWS = [
    "forall n m: nat, m < n -> sum(k = 0..n, (-1)^k*binomial(n, k)*(2*k + 1)^m) = 0",
    "forall n j: nat, sum(k = 0..n, (-1)^k*binomial(n, k)*binomial(j*k, n)) = (-j)^n",
    "n >= 1 -> sum(k = 1..n-1, binomial(n, k)*k^(k-1)*(n-k)^(n-k-1)) = 2*(n-1)*n^(n-2)",
    "forall n d: nat, sum(k = 0..n, binomial(d*k+1, k)/(d*k+1)*binomial(d*(n-k)+2, n-k)) = binomial(d*n+3, n)",
]


@pytest.mark.parametrize("claim", [*CONSTANT_COEFFICIENTS, *SUMS_AND_PRODUCTS, *NONLINEAR, *BINOMIALS, *BY_LAWS])
def test_proves(claim):
    assert_proved(claim, using="recurrences")


@pytest.mark.parametrize(
    "claim",
    [
        "sum(k = 0..n, (-1)^k*binomial(n, k)) = 0",  # fails at 0 alone
        "forall n m: nat, m <= n -> sum(k = 0..n, (-1)^k*binomial(n, k)*k^m) = 0",  # not at m = n
        "sum(k = 0..n, x^k) = (x^(n+1) - 1)/(x - 1)",  # undefined at x = 1
        "sum(k = 1..n, k) = n*(n+1)/2 + n*(n-1)*(n-2)*(n-3)*(n-4)*(n-5)",
        "forall m n: nat, sum(k = m..n, 1) = n - m + 1",  # not where the range is reversed
        "def p(x: int, n: nat) = if n = 0 then x else p(if odd(n) then x*x else x, n // 2); p(x, n) = x",
    ],
)
def test_does_not_prove(claim):
    assert_not_proved(claim, using="recurrences")


def test_the_proof_of_gauss_s_sum_is_short_and_plain():
    proof = assert_proved("sum(k = 1..n, k) = n*(n+1)/2", using="recurrences").proof
    assert len(proof.splitlines()) <= 6, proof
    assert "algebra [" in proof
    assert "%" not in proof

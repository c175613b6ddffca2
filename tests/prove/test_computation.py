"""The prover `compute`."""

import random

import pytest

from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel.lowering import lower
from lakatos.kernel.terms import op
from lakatos.language.read.parser import read_claim
from lakatos.prove.computation import computed
from proving import assert_not_proved, assert_proved

PELL = "def P(0) = 0; def P(1) = 1; def P(n+2) = 2*P(n+1) + P(n); "
PAIR = "def x(0) = 1; def x(n+1) = 2*x(n) + 3*y(n); def y(0) = 0; def y(n+1) = x(n) + 2*y(n); "
ACKERMANN = "def A(0, n: nat) = n + 1; def A(m+1, 0) = A(m, 1); def A(m+1, n+1) = A(m, A(m+1, n)); "


@pytest.mark.parametrize(
    "claim",
    [
        "(2/3)^(-2) + 1/4 = 5/2",
        "(-7) // 2 = -4 and 7 % (-2) = -1",
        "binomial(20, 10) = 184756 and digitsum(factorial(10)) = 27 and isqrt(99) = 9",
        "factorial(500) % 503 = 251",
        "3^(5^(7^9)) % 1000 = 443",
        "lucas(10^30) % 3 = 2",
        "prod(k = 1..2000, 2*k) = factorial(2000)/2^(-2000)",
        "prime(2^89 - 1)",
        "not prime(2^67 - 1)",
        "not prime((2^127 - 1)*(2^107 - 1))",
        "sigma(8589869056) = 2*8589869056 and totient(10^9) = 4*10^8 and tau(5040) = 60",
        "forall n: nat, 2 <= n <= 12 -> exists p: nat, n < p < 2*n and prime(p)",
        "not (exists k: nat, k < 20 and k^2 % 7 = 3)",
        "not (forall n: nat, n^2 < 10*n + 50)",
        "not (prime(1000003) -> 2^1000002 % 1000003 = 2)",
        PELL + "sum(k = 0..50, P(k)) > P(50)",
        PAIR + "x(20)^2 - 3*y(20)^2 = 1",
        ACKERMANN + "A(2, 4) = 11",
        "def w(0) = 3; def w(n+1) = 1/(w(n) - 1); w(2) = -2",
    ],
)
def test_true_ground_claims(claim):
    assert_proved(claim, using="compute")


@pytest.mark.parametrize(
    "claim", ["prime(2^67 - 1)", "not prime(2^61 - 1)", "sigma(10^6) = 10^6", "2^(2^(2^40)) < 3^(3^(3^40))"]
)
def test_false_or_huge_claims_are_declined(claim):
    assert_not_proved(claim, using="compute")


@pytest.mark.parametrize("seed", range(6))
def test_the_kernel_agrees_with_the_evaluator(seed):
    chance = random.Random(seed)

    def term(depth):
        if not depth:
            return f"({chance.randint(-30, 30)})"
        form = chance.choice(["{} + {}", "{}*{}", "{} // (2*{} + 1)", "{} % (2*{} + 1)", "gcd({}, {})", "max({}, {})"])
        return f"({form.format(term(depth - 1), term(depth - 1))})"

    text = term(3)
    value = evaluate(read_claim(f"{text} = 0").args[0])
    assert_proved(f"{text} = {value}", using="compute")
    assert_not_proved(f"{text} = {value + 1}", using="compute")


def test_the_value_of_a_call_is_offered_with_its_proof():
    call = lower(read_claim(PELL + "P(7) = 0")).args[0]
    assert computed(call).statement == op("eq", call, 169)


@pytest.mark.parametrize(
    "claim",
    [
        "len(divisors(10^6)) = 49",
        "forall p: nat, prime(p) -> sum(d | p, d) = p + 1",
        "forall u v: nat, u = least(n >= 1, 7*n % 10 = 3) -> v = least(n >= u + 1, 7*n % 10 = 3) -> u + v = 28",
    ],
)
def test_closed_parts_are_computed_and_divisors_counted(claim):
    assert_proved(claim, using="evaluation")

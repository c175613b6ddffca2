"""Side conditions. Lean must accept each proof as it is, since no trial run is made."""

import pytest

from lakatos.kernel.lowering import lower
from lakatos.language.read.parser import read_claim
from lakatos.prove import laws
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.signs import apply, apply_partly, justify
from proving import assert_accepted

PELL = "def P(0) = 0; def P(1) = 1; def P(n+2) = 2*P(n+1) + P(n)"
GROWING = "def a(0) = 1; def a(n+1) = (n + 1)*a(n) + 2^n"


def proof_of(text):
    start = Goal(lower(read_claim(text)))
    return start.via(start.opened(), lambda goal: justify(goal, goal.target))


@pytest.mark.parametrize(
    "text",
    [
        "forall n: nat, fib(n + 1) + lucas(n) >= 2",
        "forall n k: nat, k <= n -> binomial(n, k) * factorial(n) != 0",
        "forall n: nat, (-2)^n * (n + 1)^3 != 0",
        "forall n: nat, 2^n - n >= 1",
        "forall a b: int, a^2 + b*b + 1 > 0",
        "forall n m: nat, fib(n) < m -> m > 0",
        "forall p: int, prime(p) -> p - 1 != 0",
        "forall n: int, abs(n) >= n",
        "forall n: nat, sum(k = 0..n, factorial(k)) > 0",
        "forall n: nat, prod(k = 1..n, 1 + 1/k) > 0",
        "forall n: int, (if n > 0 then n else 1 - n) > 0",
        "forall n k: nat, k < n -> 1/(n - k) > 0",
        "forall x y: real, x > 0 and y >= 0 -> x/(x + y) + sqrt(y) > 0",
        "forall x: real, x > 2 -> x - 1 != 0",
        "forall x: real, x^2 + 2*abs(x) + 1/2 > 0",
        "forall n: nat, forall x: real, n >= 2 and x >= 0 -> n + x - 1 > 0",
        "forall q: rat, q > 0 -> sqrt(q) > 0",
        "forall x: real, ceil(x) >= x",
        "forall x: real, x > 0 -> ceil(x) >= 1",
        "forall n: nat, n >= 1 -> abs(mobius(n)) <= 1",
        "prime(101) and 3 | 12",
        "def s(n: nat) = n^2 + 1; forall n: nat, s(n) > 0",
        f"{PELL}; forall n: nat, P(2*n) + 1 > 0",
        f"{GROWING}; forall n: nat, 1/a(n) > 0",
    ],
)
def test_plain_statements(text):
    proof = proof_of(text)
    assert proof is not None
    assert_accepted(proof)


@pytest.mark.parametrize(
    "text",
    [
        "forall n: nat, fib(n) > 0",
        "forall n: nat, (-2)^n >= 0",
        "forall x y: real, x >= 0 and y >= 0 -> x + y != 0",
        "forall x: real, x > 0 -> x >= 1",
        "forall a b: int, a*b >= 0",
        "forall n: nat, sum(k = 1..n, k) > 0",
        "prime(91)",
        f"{PELL}; forall n: nat, P(n) > 0",
    ],
)
def test_false_statements(text):
    assert proof_of(text) is None


def test_a_sign_is_one_lemma():
    assert assert_accepted(proof_of("forall n: nat, factorial(n) > 0")) == "intro n _\nexact factorial_pos _"


def test_a_law_is_applied_as_far_as_its_conditions_are_plain():
    start = Goal(lower(read_claim("forall n k: nat, binomial(n, k) > 0")))
    goal = start.opened()
    (law,) = (law for law in laws.about(goal.target.args[1], laws.SIGN) if law.conditions)
    assert apply(goal, law) is None
    partly = apply_partly(goal, law)
    assert partly.statement.args == (law.conditions[1], law.conclusion)
    assert apply(goal.towards(partly.statement).opened(), law).statement == goal.target

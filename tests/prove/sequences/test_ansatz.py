"""Identities by their first cases: each kind of term, and what the kernel refuses."""

import pytest

from lakatos.kernel.lowering import lower
from lakatos.kernel.translator import state
from lakatos.language.read.parser import read_claim
from proving import assert_not_proved, assert_proved, attempt, shared_checker

PADOVAN = "def p(0) = 1; def p(1) = 1; def p(2) = 1; def p(n + 3) = p(n + 1) + p(n); "
SIGNED = "def u(0) = -1; def u(1) = 2; def u(n + 2) = -3*u(n + 1) - 2*u(n); "


@pytest.mark.parametrize(
    "claim",
    [
        "forall m n: nat, fib(m + n)^2 = fib(n)*fib(2*m + n) + (-1)^n*fib(m)^2",
        "forall n: nat, n >= 2 -> lucas(n - 2) + lucas(n) = 5*fib(n - 1)",
        "forall n: nat, sum(k = 1..n, (-1)^k*k^2) = n*(n + 1)*(-1)^n/2",
        "forall n: nat, sum(k = 1..n, k/2^k) = 2 - (n + 2)/2^n",
        "forall n: nat, sum(k = 0..n, k^2*binomial(n, k)) = n*(n + 1)*2^(n - 2)",
        "forall n: nat, sum(k = 0..n, fib(k)*lucas(n - k)) = (n + 1)*fib(n)",
        "def t(n: nat) = sum(k = 1..n, k); forall n: nat, 3*sum(k = 0..n, t(k)) = n*t(n + 1)",
        PADOVAN + "forall n: nat, sum(k = 0..n, p(2*k)) = p(2*n + 3) - 1",
        SIGNED + "forall n: nat, u(n) = -(-2)^n",
    ],
)
def test_proved(claim):
    assert_proved(claim, using="ansatz")


@pytest.mark.parametrize(
    "claim",
    [
        "forall n: nat, fib(n) = fib(n) + n*(n - 1)*(n - 2)*(n - 3)",
        "forall n: nat, 24*2^n = n^4 - 2*n^3 + 11*n^2 + 14*n + 24",
        "forall n: nat, sum(k = 0..n, binomial(n, k)^2) = 2^n",
        "forall n: int, sum(k = 1..n, 1) = n",
    ],
)
def test_a_claim_that_only_begins_well_gets_no_candidate(claim):
    theorem, session = attempt(claim, using="ansatz")
    assert theorem is None and session.checks == 0


def test_a_divisor_must_be_geometric():
    assert_not_proved("forall n: nat, sum(k = 1..n, 1/(k*(k + 1))) = n/(n + 1)", using="ansatz")


@pytest.mark.parametrize(("power", "holds"), [(0, True), (2, False)])
def test_the_kernel_works_out_for_itself_how_many_cases_are_needed(power, holds):
    """`fib(n) = fib(n)*n^2` holds at 0 and 1."""
    claim = read_claim(f"forall n: nat, fib(n) = fib(n)*n^{power}")
    term = "(.term .fib (.var 0))"
    sides = f"{term} (.mul {term} (.npow (.index (.var 0)) {power}))"
    proof = f"intro n h\nexact Ansatz.integers {sides} [0] [n] ⟨h, rfl⟩ (by decide +kernel)"
    assert shared_checker().attempt(state(lower(claim)), proof).ok == holds

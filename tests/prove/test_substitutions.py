"""The prover `substitutions`."""

import pytest

from proving import assert_not_proved, assert_proved

FIBONACCI = """def word(0) = [0]
def word(k+1) = [d for c in word(k), d in (if c = 0 then [0, 1] else [0])]
def a(n: nat) = word(least(k >= 0, len(word(k)) >= n))[n - 1]
def u(0) = 0
def u(n+1) = least(k >= u(n) + 1, a(k) = 0)
"""
THUE_MORSE = """def word(0) = [0]
def word(k+1) = [d for c in word(k), d in [c, 1 - c]]
def a(n: nat) = word(2*least(k >= 0, len(word(2*k)) > n))[n]
def u(1) = least(k >= 0, a(k) = 1)
def u(n+2) = least(k >= u(n+1) + 1, a(k) = 1)
"""


@pytest.mark.parametrize(
    "text",
    [
        FIBONACCI + "forall n: nat, n >= 1 -> 0 < n*(1 + sqrt(5))/2 - u(n) < 1",
        THUE_MORSE + "forall n: nat, n >= 1 -> 1 <= 2*n - u(n) and u(n)/2 > n - 3/2",
    ],
)
def test_proves_the_best_bounds(text):
    assert_proved(text, using="substitutions")


@pytest.mark.parametrize(
    "text",
    [
        FIBONACCI + "forall n: nat, n >= 1 -> n*(1 + sqrt(5))/2 - u(n) < 1 - 1/10^9",
        FIBONACCI + "forall n: nat, 0 < n*(1 + sqrt(5))/2 - u(n)",
        FIBONACCI + "forall n: nat, n >= 1 -> n*1618034/10^6 - u(n) < 2",
        THUE_MORSE + "forall n: nat, n >= 1 -> 1 < 2*n - u(n)",
    ],
)
def test_does_not_prove_a_bound_that_fails(text):
    assert_not_proved(text, using="substitutions")

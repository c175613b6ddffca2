from functools import cache

import pytest

from proving import assert_proved, attempt

CASSINI = "fib(n)*fib(n+2) - fib(n+1)^2 = (-1)^(n+1)"
ADDITION = "fib(m+n+1) = fib(m)*fib(n) + fib(m+1)*fib(n+1)"
LUCAS = "lucas(n) = 2*fib(n+1) - fib(n)"
DOUBLING = "fib(2*n) = fib(n)*lucas(n)"
GAUSS = "sum(k = 1..n, k) = n*(n+1)/2"
CUBES = "4*sum(k = 1..n, k^3) = n^2*(n+1)^2"


@cache
def library():
    return {
        text: assert_proved(text, using="recurrences") for text in (CASSINI, ADDITION, LUCAS, DOUBLING, GAUSS, CUBES)
    }


@pytest.mark.parametrize(
    ("claim", "sources"),
    [
        ("fib(n+3)*fib(n+5) - fib(n+4)^2 = (-1)^n", [CASSINI]),
        ("fib(2*n+1) = fib(n)^2 + fib(n+1)^2", [ADDITION]),
        ("lucas(n)^2 - 5*fib(n)^2 = 4*(-1)^n", [CASSINI, LUCAS]),
        ("fib(6*n) = fib(3*n)*lucas(3*n)", [DOUBLING]),
        ("sum(k = 1..n, k^3) = sum(k = 1..n, k)^2", [GAUSS, CUBES]),
    ],
)
def test_a_corollary_cites_just_the_theorems_that_it_needs(claim, sources):
    offered = dict.fromkeys([*sources, CASSINI, LUCAS])
    theorem = assert_proved(claim, using="corollary", known=[library()[text] for text in offered])
    assert [text for text, known in library().items() if known.statement.name in theorem.proof] == sources


@pytest.mark.parametrize(
    "claim", ["fib(n+3) = 2*fib(n+1) + fib(n)", "sum(k = 0..n, fib(k)) = fib(n+2) - 1", "fib(2*n) = fib(n)*lucas(n+1)"]
)
def test_it_declines_what_is_trivial_or_new_or_false(claim):
    theorem, _ = attempt(claim, using="corollary", known=[library()[CASSINI], library()[DOUBLING]])
    assert theorem is None

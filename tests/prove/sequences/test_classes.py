"""Random true members of each class are proved, and their false twins are not."""

import random

import pytest

from proving import assert_not_proved, assert_proved


def nonzero(rng):
    return rng.choice([-3, -2, -1, 1, 2, 3])


def second_order(rng):
    p, q, first, second = (nonzero(rng) for _ in range(4))
    return p, q, first, second, f"def a(0) = {first}; def a(1) = {second}; def a(n+2) = ({p})*a(n+1) + ({q})*a(n)"


def determinant(rng):
    p, q, first, second, definition = second_order(rng)
    constant = first * (p * second + q * first) - second**2
    return f"{definition}; a(n)*a(n+2) - a(n+1)^2 = ({constant})*({-q})^n"


def subsequence(rng):
    p, q, _, _, definition = second_order(rng)
    shift = rng.randrange(3)
    return f"{definition}; a(2*n+{shift + 4}) + sum(k = 1..n, a(k)) = ({p * p + 2 * q})*a(2*n+{shift + 2})" + (
        f" - {q * q}*a(2*n+{shift}) + sum(k = 0..n-1, a(k+1))"
    )


def telescoping(rng):
    term = rng.choice(["({a}*# + {b})*{c}^#", "{a}/(# + {b})", "(# + {b})*factorial(#)", "fib(# + {b})*({a})^#"])
    term = term.format(a=nonzero(rng), b=rng.randint(1, 4), c=rng.randint(2, 5))
    at = {index: term.replace("#", f"({index})") for index in ("k", "k+1", "n+1", "0")}
    return f"sum(k = 0..n, {at['k+1']} - {at['k']}) = {at['n+1']} - {at['0']}"


def binomial_sum(rng):
    x, y, c = rng.randint(1, 3), rng.randint(1, 3), nonzero(rng)
    total = f"{x + y}^n*({x}*n + {c * (x + y)})"
    return f"{x + y}*sum(k = 0..n, (k + {c})*binomial(n, k)*{x}^k*{y}^(n-k)) = {total}"


def quasi_polynomial(rng):
    d = rng.randint(2, 4)
    return f"2*sum(k = 0..n-1, k // {d}) = (n // {d})*(2*n - {d}*(n // {d}) - {d})"


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("member", [determinant, subsequence, telescoping, binomial_sum, quasi_polynomial])
def test_a_true_member_is_proved_and_its_false_twin_is_not(member, seed):
    rng = random.Random(f"{member.__name__} {seed}")
    claim = member(rng)
    assert_proved(claim, using="recurrences")
    assert_not_proved(claim + rng.choice([" + 1", " + n", " + n*(n-1)*(n-2)", " + n // 7"]), using="recurrences")

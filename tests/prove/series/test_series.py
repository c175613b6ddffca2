"""Recurrences and closed forms for coefficients and convolutions: members of each class, and their false twins."""

import random

import pytest

from lakatos.algebra.fitting.recurrences import find_recurrence
from lakatos.evaluate.evaluator import compile_term
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from proving import assert_not_proved, assert_proved


def with_its_recurrence(definition):
    """The claim that `a` obeys the recurrence that its first terms suggest."""
    sequent = Sequent.of(read_claim(f"{definition}; forall n: nat, a(n) = 0"))
    value = compile_term(sequent.conclusion.args[0], sequent.variables)
    found = find_recurrence([value(n) for n in reversed(range(70))][::-1], 0)

    def written(polynomial):
        return " + ".join(["0", *(f"({c})*n^{k}" if k else f"({c})" for k, c in enumerate(polynomial.coeffs()))])

    total = " + ".join(f"({written(weight)})*a(n + {shift})" for shift, weight in enumerate(found.coefficients))
    return f"{definition}; forall n: nat, n >= {found.start} -> {total} = {written(found.forcing)}"


def algebraic(rng):
    a, b = rng.randint(1, 4), rng.randint(1, 4)
    return with_its_recurrence(f"def a(n: nat) = coeff(x^n, 1/({b}*x + sqrt(1 - {4 * a}*x)))")


def exponential(rng):
    a, b = rng.randint(1, 4), rng.randint(1, 4)
    return with_its_recurrence(f"def a(n: nat) = n!*coeff(x^n, exp({a}*x)/(1 - {b}*x))")


def fixed_point(rng):
    a = rng.randint(1, 3)
    return with_its_recurrence(f"series A(x) = 1 + x*A(x)/(1 - {a}*x*A(x)); def a(n: nat) = coeff(x^n, A(x^2))")


def self_convolution(rng):
    a, b = rng.randint(1, 4), rng.randint(1, 4)
    return with_its_recurrence(f"def a(0) = 1; def a(n+1) = {a}*a(n) + {b}*sum(k = 1..n, a(k-1)*a(n-k))")


def rational(rng):
    period = rng.randint(3, 5)
    return f"forall n: nat, coeff(x^n, x^{period}/((1 - x)*(1 - x^{period}))) = n // {period}"


def binomial_transform(rng):
    a = rng.randint(2, 5)
    return f"forall n: nat, sum(k = 0..n, binomial(n, k)*k!*coeff(x^k, exp({a}*x))) = {a + 1}^n"


def exponential_and_ordinary(rng):
    a = rng.choice([-1, 2, 3])
    return f"forall n: nat, n!*coeff(x^n, exp({a}*x)*(1 + x)) = coeff(x^n, 1/(1 - {a}*x) + x/(1 - {a}*x)^2)"


@pytest.mark.parametrize(
    "member",
    [algebraic, exponential, fixed_point, self_convolution, rational, binomial_transform, exponential_and_ordinary],
)
def test_a_true_member_is_proved_and_its_false_twin_is_not(member):
    rng = random.Random(member.__name__)
    claim = member(rng)
    assert_proved(claim, using="series")
    assert_not_proved(claim + rng.choice([" + 1", " + n*(n-1)*(n-2)"]), using="series")


@pytest.mark.parametrize(
    "claim",
    [
        "forall n: nat, coeff(x^n, exp(x)*exp(2*x)) = coeff(x^n, exp(3*x))",
        "series V(x) = x*sqrt(1 + 2*V(x)); forall n: nat, coeff(x^n, V(x)) = coeff(x^n, x^2 + x*sqrt(1 + x^2))",
        "series P(x) = 1 + x*Q(x); series Q(x) = P(x)^2; forall n: nat, coeff(x^(n + 1), P(x)) = coeff(x^n, Q(x))",
        "def b(n: nat) = if n = 0 then 5 else coeff(x^n, 1/(1 - 2*x)); forall n: nat, n*b(n + 1) = 2*n*b(n)",
    ],
)
def test_identities(claim):
    assert_proved(claim, using="series")


def test_series_that_only_start_alike_are_not_taken_for_one():
    assert_not_proved("forall n: nat, coeff(x^n, exp(x)*exp(2*x + x^50)) = coeff(x^n, exp(3*x))", using="series")


def test_a_convolution_of_binomials_is_a_product_of_series():
    central = "sum(k = 0..n, binomial(2*k, k)*binomial(2*n - 2*k, n - k))"
    assert_proved(f"forall n: nat, {central} = 4^n", using="convolutions")


def test_a_late_coefficient_of_a_rational_series_comes_from_long_division():
    assert_proved("coeff(x^60, x/(1 - x - x^2)) = fib(60)", using="long_division")

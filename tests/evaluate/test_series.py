"""Coefficients of power series, beside their closed forms."""

import pytest

from lakatos.evaluate.evaluator import TooCostlyError, UndefinedError, compile_term, evaluate
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent

CATALAN = "series C(x) = 1 + x*C(x)^2; "


@pytest.mark.parametrize(
    "text",
    [
        "coeff(x^n, x/(1 - x - x^2)) = fib(n)",
        "coeff(x^n, (1 - sqrt(1 - 4*x))/(2*x)) = binomial(2*n, n)/(n + 1)",
        "coeff(x^n, (x^7 + x^8)/(x^7 - x^9)) = 1",
        "coeff(x^n, exp(2*x))*n! = 2^n",
        "coeff(x^(n + 1), log(1 - x)) = -1/(n + 1)",
        "coeff(x^n, (1 - x)^(-n - 1)) = binomial(2*n, n)",
        "coeff(x^n, prod(k = 1..n, 1/(1 - x^k))) = len(partitions(n))",
        "coeff(x^n, prod(k = 0..n, 1 + x^(2^k))) = 1",
        "coeff(x^(n - 50), 1/(1 - x)) = 0",
        CATALAN + "coeff(x^n, C(x)) = binomial(2*n, n)/(n + 1)",
        CATALAN + "coeff(x^(2*n), C(-x^2)) = (-1)^n*binomial(2*n, n)/(n + 1)",
        CATALAN + "coeff(x^n, C(x - x^2)) = 1",
        "series T(x) = x*exp(T(x)); coeff(x^(n + 1), T(x))*(n + 1)! = (n + 1)^n",
        "series A(x) = 1 + x*sqrt(A(x)); coeff(x^n, (A(x) - 1)^2 - x^2*A(x)) = 0",
        "series B(x) = 1 + x*B(x/(1 - x))/(1 - x); coeff(x^n, B(x)) = n!*coeff(x^n, exp(exp(x) - 1))",
        "series E(x) = 1 + x*O(x); series O(x) = x*E(x); coeff(x^n, O(x)) = n % 2",
    ],
)
def test_coefficients_are_right_in_any_order_of_asking(text):
    *definitions, statement = text.split("; ")
    sequent = Sequent.of(read_claim("; ".join([*definitions, f"forall n: nat, {statement}"])))
    holds = compile_term(sequent.conclusion, sequent.variables)
    assert all(holds(n) for n in range(30))
    assert evaluate(sequent.conclusion, {sequent.variables[0]: 40}) is True


def test_an_algebraic_equation_is_solved_far_out():
    assert evaluate(read_claim(CATALAN + "coeff(x^1500, C(x)) = binomial(3000, 1500)/1501")) is True


@pytest.mark.parametrize("series", ["1/x", "x*(1/x^5)", "sqrt(4 + x)", "exp(1 + x)", "log(x)", "x/0", "C(1 + x)"])
def test_what_is_no_power_series_is_undefined(series):
    with pytest.raises(UndefinedError):
        evaluate(read_claim(f"{CATALAN}coeff(x^0, {series}) = 0"))


@pytest.mark.parametrize(
    "text", ["coeff(x^(10^9), 1/(1 - x))", "coeff(x^90000, exp(x))", "coeff(x^1, (2 + x)^(10^12))"]
)
def test_a_series_that_is_too_long_is_refused(text):
    with pytest.raises(TooCostlyError):
        evaluate(read_claim(f"{text} = 0"))

"""Columns are built from shared parts, and must agree with the evaluator."""

import pytest

from lakatos.conjecture.sampling import box, parts, sample
from lakatos.evaluate.evaluator import UndefinedError, evaluate
from lakatos.language.read.parser import read_claim

TRIANGLE = "def t(0, 0) = 1; def t(0, k+1) = 0; def t(n+1, 0) = 0; def t(n+1, k+1) = 2*t(n, k+1) + n*t(n, k)"


def value_or_none(term, point):
    try:
        return evaluate(term, point)
    except UndefinedError:
        return None


@pytest.mark.parametrize(
    "text",
    [
        "sum(k = 0..n, (-1)^k*t(n + m, k))",
        "sum(k = m..n, 1/(k - 3))",
        "sum(k = 0..n, sum(j = k..m, j*k))",
        "sum(k = 0..n, sum(k = 0..k, k + m))",
        "sum(k = 0..n, fib(m - k))",
    ],
)
def test_a_sum_has_the_evaluators_values(text):
    variables, _, equation = parts(read_claim(f"{TRIANGLE}; forall m n: nat, {text} = 0"))
    total, grid = equation.args[0], box(variables)
    expected = [value_or_none(total, dict(zip(variables, point, strict=True))) for point in grid.points]
    assert list(sample(total, grid)) == expected

"""What is taken to follow plainly. A wrong "yes" here would drop a condition from a statement."""

from itertools import product
from random import Random

import pytest

from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.facts import Facts
from lakatos.kernel.lowering import lower
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Var, forall, op
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from random_terms import Grower


def follows(claim):
    sequent = Sequent.of(lower(claim))
    return Facts().given(*sequent.hypotheses).entails(sequent.conclusion)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("forall n: nat, n != 0 -> n != 1 -> n >= 2", True),
        ("forall x: real, x > 0 -> x >= 1", False),
        ("forall p: int, prime(p) -> p - 2 >= 0", True),
        ("forall x y: real, x != y -> (y - x)^3*(x^2 + 1) != 0", True),
        ("forall x y: real, x != 0 -> x*y != 0", False),
        ("forall n: nat, n//2 <= n and factorial(n)*2^n > 0", True),
        ("forall n: nat, fib(n) > 0", False),
        ("forall n: nat, sum(k = 1..n, k) > 0", False),
        ("forall n: nat, sum(k = 0..n, k + 1) > 0", True),
        ("forall m n: int, ((if n < n - m then n else n) != m or n >= m - 2) -> n != 0", False),
    ],
)
def test_entailment(text, expected):
    assert follows(read_claim(text)) is expected


def test_whatever_follows_is_true_at_small_points():
    variables = Var("n", Scalar.NAT), Var("i", Scalar.INT)
    grower, confirmed = Grower(Random(3), ("sqrt", "minimum", "maximum", "forall", "exists")), 0
    for index in range(900):
        sign = op(("le", "lt", "ne")[index % 3], 0, grower.number(variables, 2))
        statement = op("implies", grower.statement(variables, 2), sign)
        if follows(forall(variables, statement)):
            confirmed += 1
            for point in product((0, 1, 2, 5), (-3, -1, 0, 1, 2)):
                try:
                    assert evaluate(statement, dict(zip(variables, point, strict=True)), allowance=QUICK), plain(
                        statement
                    )
                except NoValueError as error:
                    assert type(error).__name__ == "TooCostlyError", plain(statement)
    assert confirmed > 200

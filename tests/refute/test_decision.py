"""The decision procedure for the reals, without Lean."""

import random
from fractions import Fraction

import pytest

from lakatos.algebra.decision.formulas import OutsideError
from lakatos.algebra.decision.reasoning import Reasoner
from lakatos.algebra.decision.truth import relaxed, truth_at
from lakatos.budget import Budget, BudgetSpentError
from lakatos.evaluate.algebraic import sqrt
from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel.errors import TooCostlyError
from lakatos.kernel.lowering import lower
from lakatos.language.read.parser import read, read_claim
from lakatos.refute.search import refute


def holds(text, truth=True):
    reasoner = Reasoner(Budget(work=200_000).start())
    return reasoner.explain(reasoner.goal(lower(read_claim(text)), truth=truth)).holds


@pytest.mark.parametrize(
    ("text", "truth"),
    [
        ("forall a b c: real, exists x: real, x^3 + a*x^2 + b*x + c = 0", True),
        ("forall a b c: real, exists x: real, a*x^3 + b*x + c = 0", False),
        ("forall x: real, exists y: real, x*y = 1", False),
        ("exists x: real, forall y: real, x*y = 0", True),
        (
            "forall e: real, e > 0 -> exists d: real, d > 0 and forall x y: real, abs(x - y) < d -> abs(x^2 - y^2) < e",
            False,
        ),
        ("exists x y: real, x^2 = 2 and y^2 = 8 and y = 2*x", True),
        ("exists x y: real, x^2 = 2 and y^2 = 3 and (x + y)^2 = 5 - 2*sqrt(6)", True),
        ("exists x y: real, x^2 = 2 and y^2 = 3 and x + y = 0", False),
        ("exists x: real, x^7 - 5*x^3 + 1 = 0 and x^6 - 3*x - 1 > 0 and x > 0", True),
    ],
)
def test_it_decides(text, truth):
    assert (holds(text), holds(text, truth=False)) == (truth, not truth)


@pytest.mark.parametrize("text", ["forall n: int, n^2 >= n", "forall x: real, floor(x) <= x", "exists q: rat, q^2 = 2"])
def test_integers_and_rationals_are_not_taken_for_reals(text):
    with pytest.raises(OutsideError):
        holds(text)


def test_it_stops_when_its_work_is_spent():
    reasoner = Reasoner(Budget(work=20).start())
    with pytest.raises(BudgetSpentError):
        reasoner.explain(reasoner.goal(lower(read_claim("forall a: real, minimum(x in [0, 1], x^2 - a*x) <= 0"))))


@pytest.mark.parametrize("text", ["x^100000000 > 0", "((9^999)^999)^999*x = 0", "(a+b+c+d+e+f+g+x)^30 >= 0"])
def test_it_declines_what_would_not_fit_in_memory(text):
    with pytest.raises(TooCostlyError):
        holds(text)


def test_an_undefined_statement_has_no_truth():
    (problem,) = read("solve a: real, minimum(x in [0, a], x) = 1/(a - 1) - 1").problems
    (a,) = problem.unknowns
    assert [truth_at(problem.condition, {a: value}, 10_000) for value in (-1, 0, 1, 2)] == [None, False, None, True]


@pytest.mark.parametrize("seed", range(25))
def test_it_agrees_with_the_evaluator(seed):
    """They share no reasoning. One reasoner serves all the points, so a reason that reached too far would show."""
    draw = random.Random(seed)

    def quadratic():
        return " + ".join(f"({draw.randint(-2, 2)}*a + {draw.randint(-2, 2)})*x^{k}" for k in range(3))

    def relation():
        return draw.choice(("<", "<=", "=", "!="))

    condition = draw.choice(
        (
            f"exists x: real, {quadratic()} {relation()} 0 and {quadratic()} {relation()} 0",
            f"forall x: real, x > a -> {quadratic()} {relation()} abs(x)",
            f"maximum(x in [a, 2], {quadratic()}) {relation()} 1",
        )
    )
    (problem,) = read(f"solve a: real, a <= 2 and ({condition})").problems
    reasoner = Reasoner(Budget(work=200_000).start())
    goal = relaxed(reasoner, problem.condition, problem.unknowns)
    cuts = [value for value, _ in reasoner.line(goal)]
    for value in (*(Fraction(k, 3) for k in range(-8, 8, 3)), -1, 0, 1, 2, sqrt(2), *cuts[:6]):
        assert reasoner.explain(goal, (value,)).holds == evaluate(problem.condition, {problem.unknowns[0]: value})


@pytest.mark.parametrize(
    ("text", "point"),
    [
        ("forall k: real, (exists x y: real, x < y and x^2 + y^2 = k and x*y = 3) <-> k > 7 or 6 < k < 7", [7]),
        (
            "forall c: real, c^2 != 5 or c < 0 or forall x: real, exists y: real, y^2 + x^2 + c*x + 1 > 0 and y = 0",
            [sqrt(5)],
        ),
        ("exists m: real, forall x: real, exists y: real, y < x and y^2 < m", []),
    ],
)
def test_refute_sees_through_nested_quantifiers(text, point):
    found = refute(read_claim(text), Budget(work=400_000)).counterexample
    assert list(found.point.values()) == point

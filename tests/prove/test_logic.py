"""The provers `presburger` and `logic`, and the elimination of quantifiers beneath the first."""

import random

import pytest

from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Quantified, Var, op, substitute
from lakatos.prove.logic.cooper import eliminated, enough_values
from proving import assert_not_proved, assert_proved

X, Y = Var("x", Scalar.INT), Var("y", Scalar.INT)


def random_formula(chance, depth):
    if depth:
        return op(chance.choice(["and", "or", "implies"]), *(random_formula(chance, depth - 1) for _ in range(2)))
    form = chance.randint(-3, 3) * X + chance.randint(-2, 2) * Y + chance.randint(-5, 5)
    atoms = [op(name, form, 0) for name in ("le", "eq", "ne")]
    return chance.choice([*atoms, op("dvd", chance.randint(2, 3), form), op("le", op("ediv", form, 2), Y)])


@pytest.mark.parametrize("seed", range(25))
def test_elimination_and_its_values_agree_with_a_search(seed):
    formula = random_formula(random.Random(seed), 2)
    plain, values = eliminated(Quantified("exists", X, formula)), enough_values(X, formula)
    for y in range(-3, 4):
        truth = any(evaluate(formula, {X: x, Y: y}) for x in range(-40, 41))
        assert evaluate(substitute(plain, {Y: Num(y)})) == truth
        assert any(evaluate(formula, {X: evaluate(value, {Y: y}), Y: y}) for value in values) == truth


@pytest.mark.parametrize(
    "claim",
    [
        "forall x: int, exists y: int, forall z: int, z > y -> 3*z > x + 7",
        "forall n: int, odd(n) -> exists k: int, n = 4*k + 1 or n = 4*k + 3",
        "forall a: int, (forall k: nat, a != 2*k) -> odd(a) or a < 0",
        "forall n: int, exists k: int, n^2 = 4*k or n^2 = 4*k + 1",
    ],
)
def test_presburger(claim):
    assert_proved(claim, using="presburger")


@pytest.mark.parametrize("b", [3, 5])
def test_each_number_beyond_that_of_frobenius_is_a_sum(b):
    text = "forall n: nat, n > {} -> exists x y: nat, n = 2*x + {}*y"
    assert_proved(text.format(b - 2, b), using="presburger")
    assert_not_proved(text.format(b - 3, b), using="presburger")


@pytest.mark.parametrize(
    "claim",
    [
        "forall a b m: int, (exists x: int, m | a*x - b) <-> gcd(a, m) | b",
        "forall a b c: int, (a | b or a | c) -> a | b*c",
        "forall n: nat, gcd(n, n + 2) = (if even(n) then 2 else 1)",
        "forall a b: int, (a | a*b -> b | a) -> b | a^2",
    ],
)
def test_logic(claim):
    assert_proved(claim, using="logic")


def test_a_hypothesis_with_or_needs_both_cases():
    assert_not_proved("forall a b c: int, (a | b or a | c) -> a | b", using="logic")

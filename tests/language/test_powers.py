"""A rational exponent means a root, in every reading of a term."""

from fractions import Fraction
from random import Random

import pytest

from lakatos.budget import Budget
from lakatos.errors import InputError
from lakatos.evaluate.evaluator import NoValueError, UndefinedError, evaluate
from lakatos.kernel.lowering import lower, lower_function
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Var, op, subterms
from lakatos.language.read.parser import read, read_claim
from lakatos.refute.search import refute
from lakatos.solve.proposing import propose
from lakatos.solve.statements import exactly
from proving import assert_proved


@pytest.mark.parametrize(
    "claim",
    [
        "4^(1/2) = 2",
        "(-8)^(1/3) = -2",
        "(-8)^(2/6) = -2",
        "(-8)^(-2/3) = 1/4",
        "(16/81)^0.75 = 8/27",
        "0^(1/2) = 0",
        "2^(1/2)*2^(1/3) = 32^(1/6)",
        "(1 + sqrt(2))^(1/3) < (5/2)^(1/3)",
    ],
)
def test_a_constant_is_computed_and_proved(claim):
    assert evaluate(read_claim(claim)) is True
    assert_proved(claim)


@pytest.mark.parametrize(
    "claim",
    [
        "forall n: nat, n >= 1 -> 4^(n/2) = 2^n",
        "forall n: nat, 8^(n/3) = 2^n",
        "forall n: nat, (n^(1/3))^3 = n",
        "forall x: real, x^(1/3)*x^(2/3) = x",
        "forall n: nat, (-1)^(n*(n + 1)/2) != 0",
    ],
)
def test_a_law_is_proved(claim):
    assert_proved(claim)


def test_many_roots_are_compared_without_being_added_exactly():
    assert evaluate(read_claim("floor(sum(k = 1..100, k^(1/3))) = 350")) is True


@pytest.mark.parametrize(
    ("claim", "point"),
    [
        ("x^(1/2) = 3 -> x = 100", 9),
        ("forall x: real, x^(1/2) >= 0", -1),
        ("forall x: real, x^(-1/3) != 0", 0),
        ("forall x: rat, 2^x >= x + 1", Fraction(1, 2)),
    ],
)
def test_a_false_claim_is_refuted(claim, point):
    assert list(refute(read_claim(claim), Budget(work=200_000)).counterexample.point.values()) == [point]


@pytest.mark.parametrize(
    ("condition", "answer"),
    [
        ("x^(1/2) = 3", "x = 9"),
        ("x**2.5 = 1", "x = 1"),
        ("(2 - x)^(1/3) + sqrt(x - 1) = 1", "x = 1 or x = 2 or x = 10"),
        ("x^(2/3) < 4", "-8 < x < 8"),
    ],
)
def test_an_equation_is_solved(condition, answer):
    (problem,) = read(f"solve x: real, {condition}").problems
    found = propose(problem, Budget(work=2_000_000).start()).statement
    assert plain(found) == answer
    assert_proved(exactly(problem, found), using=["elimination", "cells"])


@pytest.mark.parametrize(
    "text",
    [
        "solve x: real, 0 < x < 1 and 2^x > 1",
        "forall x: real, 2^x >= x + 1",
        "2^sqrt(2) > 2",
        "2^(2^(1/2)) > 2",
        "def f(x: real) = 3^x",
        "def a(0) = 1; def a(n + 1) = 2^a(n) - 3",
    ],
)
def test_a_real_exponent_is_refused(text):
    with pytest.raises(InputError, match="ranges over the reals"):
        read(text)


@pytest.mark.parametrize(
    ("claim", "whole"),
    [
        ("forall n: nat, (-1)^(n*(n + 1)/2) != 0", True),
        ("forall n: nat, 2^(n*(n - 1)/2) > 0", True),
        ("forall m n: nat, 2^(m*n*(m + n)/2) > 0", True),
        ("forall a p: nat, odd(p) -> a^((p - 1)/2) >= 0", True),
        ("forall a p: nat, p % 4 = 3 -> a^((p - 1)/2) >= 0", True),
        ("forall p: nat, prime(p) and p > 2 -> (-1)^((p^2 - 1)/8) != 0", True),
        ("forall d n: nat, d > 0 and d | n -> 2^(n/d) > 0", True),
        ("forall a p: nat, prime(p) -> a^((p - 1)/2) >= 0", False),
        ("forall n: nat, 2^(n*(n + 1)/4) > 0", False),
    ],
)
def test_an_exponent_that_is_plainly_whole_takes_no_root(claim, whole):
    assert all(part.sort is not Scalar.REAL for part in subterms(lower(read_claim(claim)))) == whole


@pytest.mark.parametrize("step", ["2^t(n)", "2^t(n) - 1"])
def test_a_tower_is_a_sequence_of_integers(step):
    assert lower_function(read(f"def t(0) = 2; def t(n + 1) = {step}").functions["t"]).sort is Scalar.INT


def test_the_total_term_holds_just_where_the_power_has_its_value():
    random, checked = Random(0), 0
    x, n, q, y = Var("x", Scalar.REAL), Var("n", Scalar.INT), Var("q", Scalar.RAT), Var("y", Scalar.REAL)
    exponents = ["1/2", "-3/4", "2/6", "-5/3", "n/2", "n/3", "n/(-2)", "1/n", "n*(n + 1)/2", "n/4 + 1/2", "q", "n*q"]
    for text in (f"{base}^({exponent})" for base in ("x", "abs(x)", "n", "(-8)") for exponent in exponents):
        claim = read_claim(f"forall x: real, forall n: int, forall q: rat, {text} = 0")
        power = claim.body.body.body.args[0]
        total = lower(op("eq", power, y))
        for _ in range(12):
            point = {x: random.choice((-8, -1, 0, 2, 4)), n: random.randint(-4, 4)}
            point[q] = Fraction(random.randint(-3, 3), random.randint(1, 4))
            try:
                value = evaluate(power, point)
            except UndefinedError:
                value = None
            try:
                holds = evaluate(total, point | {y: 0 if value is None else value})
            except NoValueError:
                holds = None
            assert holds is (value is not None), (text, point)
            checked += value is None
    assert checked > 30

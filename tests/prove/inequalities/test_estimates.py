"""Each estimate proves a claim by the law that it is named for, and no claim that is a little too strong."""

import random

import pytest

from lakatos.kernel.lowering import lower
from lakatos.language.read.parser import read_claim
from lakatos.prove.inequalities.estimates.prover import by_estimates
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.steps import all_steps
from proving import PATIENT, assert_accepted

POSITIVE = "a > 0 and b > 0 and c > 0"


def cyclic(summand):
    """`A`, `B` and `C` stand for the variables."""
    return " + ".join(summand.translate(str.maketrans("ABC", turn)) for turn in ("abc", "bca", "cab"))


def estimated(claim):
    start = Goal(lower(read_claim(claim)))
    return start.via(start.opened(), lambda goal: by_estimates(goal, PATIENT.start()))


def reasons(proof):
    return [step.reason for step in all_steps(proof) if hasattr(step, "reason")]


STEPS = {
    "Cauchy-Schwarz": f"{POSITIVE} -> {cyclic('sqrt(2*A/(A + B))')} <= 3",
    "raising": f"{POSITIVE} -> (a*b*c)^(1/3) < (a + b + c)/2",
    "multiplying": "a > 0 and b > 0 -> (a^4 - a^2 + 2)*(b^4 - b^2 + 2) >= (a + b)^2",
    "a root": f"{POSITIVE} -> {cyclic('1/(C + 2*sqrt(A*B))')} >= 3/(a + b + c)",
}


@pytest.mark.parametrize("words", STEPS)
def test_step(words):
    proof = estimated(STEPS[words])
    assert any(words in reason.says for reason in reasons(proof))
    assert_accepted(proof)


BOUNDS = {
    "a constraint with quotients": f"{POSITIVE} and {cyclic('1/A')} = 1"
    f" -> {cyclic('sqrt(A - 1)')} <= sqrt(2*(a + b + c))",
    "a tangent in the constraint": f"a > 1 and b > 1 and c > 1 and {cyclic('1/(A^2 - 1)')} = 1"
    f" -> {cyclic('1/(A + 1)')} <= 1",
    "an irrational tangent": "sqrt(a^2 + (2 - b)^2) + sqrt(b^2 + (2 - a)^2) >= 2*sqrt(2)",
    "a root in a denominator": f"{POSITIVE} -> {cyclic('A/(A + sqrt((A + B)*(A + C)))')} <= 1",
}


@pytest.mark.parametrize("name", BOUNDS)
def test_bound(name):
    assert_accepted(estimated(BOUNDS[name]))


def test_holder():
    k = random.Random(0).randint(2, 9)
    claim = f"{POSITIVE} -> {cyclic(f'{k}*A/sqrt(A^2 + 8*B*C)')} >= {k}"
    proof = estimated(claim)
    assert any("Hölder" in reason.says for reason in reasons(proof))
    assert_accepted(proof)
    assert estimated(f"{claim} + 1/10000") is None


def test_tangents():
    k = random.Random(0).randint(3, 9)
    summands = " + ".join(f"{x}/({x}^3 + {k})" for x in "abcd")
    claim = f"{POSITIVE} and d > 0 and a + b + c + d = 4 -> {summands} <= 4/{k + 1}"
    assert_accepted(estimated(claim))
    assert estimated(f"{claim} - 1/10000") is None

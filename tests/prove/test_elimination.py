"""Real claims with quantifiers and extrema, through the gate."""

import random
import re

import pytest

from lakatos.algebra.decision.reasoning import Reasoner
from lakatos.budget import Budget
from lakatos.kernel.lowering import lower
from lakatos.kernel.translator import state
from lakatos.language.read.parser import read_claim
from lakatos.prove.elimination.cells import decide
from lakatos.prove.proof.printer import tactics
from proving import assert_not_proved, assert_proved, shared_checker

OURS = ("elimination", "cells")


@pytest.mark.parametrize(
    "text",
    [
        "forall a b c: real, (exists x: real, a*x^2 + b*x + c = 0)"
        " <-> (a != 0 and b^2 >= 4*a*c) or a = 0 and (b != 0 or c = 0)",
        "forall t: real, minimum(x in [t, t + 1], x^2) = 1 <-> t = 1 or t = -2",
        "forall a: real, maximum(x in [0, 1], abs(x - a)) >= 1/2",
        "forall e: real, e > 0 -> exists d: real, d > 0 and forall x: real, abs(x - 1) < d -> abs(1/x - 1) < e",
        "forall p: real, exists x: real, x^3 + p*x + 1 = 0",
        "forall x: real, x^3 - 4*x + 2 = 0 and x > 0 -> x = root(x^3 - 4*x + 2, 2) or x = root(x^3 - 4*x + 2, 3)",
        "forall x: real, sqrt(x + 5) - sqrt(x) = 1 <-> x = 4",
        "def f(x: real) = if x < 1 then min(x, 0) else max(x, 2);"
        " forall y: real, (exists x: real, f(x) = y) <-> y <= 0 or y >= 2",
        "forall k: nat, (forall x: real, x^2 - 2*k*x + 5 > 0) <-> k <= 2",
    ],
)
def test_it_proves(text):
    assert_proved(text, using=OURS)


@pytest.mark.parametrize(
    "text",
    [
        "forall a: real, exists x: real, a*x = 1",
        "forall a: real, minimum(x in [0, a], x^2) = 0",
        "minimum(x in [0, 1], if x > 0 then x else 1) = 0",
        "forall x: real, exists y: real, y = 1/x",
    ],
)
def test_it_does_not_prove_what_fails_or_is_undefined(text):
    assert_not_proved(text, using=OURS)


@pytest.mark.parametrize(
    "text", ["forall x: rat, x^2 != 2", "forall n: rat, 2*n^4 = 3*n -> n = 0", "forall x: rat, x > 1 -> x + 1/x != 3"]
)
def test_a_rational_is_no_irrational_root(text):
    assert_proved(text, using="irrationals")


def test_a_rational_root_is_not_ruled_out():
    assert_not_proved("forall x: rat, (x^2 - 2)*(4*x^2 - 9) != 0", using="irrationals")


def certificate(text):
    goal = lower(read_claim(text))
    proof = decide(goal, Reasoner(Budget(work=100_000).start()))
    return goal, proof and tactics(proof)


def test_a_certificate_is_no_proof_of_a_neighbouring_claim():
    _, proof = certificate("forall k: real, (forall x: real, x^2 + k*x + 9 > 0) -> k < 6")
    other = lower(read_claim("forall k: real, (forall x: real, x^2 + k*x + 9 > 0) -> k < 5"))
    assert "(.num 6)" in proof
    for forged in proof, proof.replace("(.num 6)", "(.num 5)"):
        assert not shared_checker().attempt(state(other), forged).ok


@pytest.mark.parametrize("seed", range(12))
def test_lean_accepts_the_certificate_of_a_random_statement_or_of_its_negation(seed):
    draw = random.Random(seed)

    def comparison():
        terms = [f"{draw.randint(-3, 3)}*{m}" for m in draw.sample(("x^2", "x*y", "y^2", "x", "y", "1", "x^3"), 3)]
        return f"{' + '.join(terms)} {draw.choice(('<', '<=', '=', '!='))} 0"

    outer, inner = (draw.choice(("forall", "exists")) for _ in range(2))
    text = f"{outer} y: real, {inner} x: real, ({comparison()} {draw.choice(('and', 'or', '<->'))} {comparison()})"
    ((goal, proof),) = [found for each in (text, f"not ({text})") if (found := certificate(each))[1]]
    outcome = shared_checker().attempt(state(goal), proof, heartbeats=400_000, seconds=300)
    assert outcome.ok, re.sub(r"\s+", " ", outcome.error)[:300]

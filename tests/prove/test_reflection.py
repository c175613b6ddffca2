"""What the checkers share: `algebra` uses just what it is given, and `Poly` expands as FLINT does."""

import random

import pytest
from flint import fmpz_mpoly_ctx

from lakatos.kernel.lowering import lower
from lakatos.kernel.translator import state
from lakatos.language.read.parser import read_claim
from proving import shared_checker


def accepted(claim, proof):
    return shared_checker().attempt(state(lower(read_claim(claim))), proof, heartbeats=50_000, seconds=120).ok


@pytest.mark.parametrize(
    ("claim", "right", "wrong"),
    [
        ("forall a b: int, a = b + 1 -> a*a = (b + 1)*a", "algebra [a * h]", "algebra [b * h]"),
        ("forall a b: rat, a = b -> b/2 = a/2", "algebra [-1 / 2 * h]", "algebra [-h]"),
        ("forall a b: real, a^2 = b -> b = a*a", "algebra [-h]", "algebra"),
        ("forall a b: int, a = b + 1 -> a/2 = (b + 1)/2", "algebra [1 / 2 * ↑h]", "algebra [↑h]"),
        ("forall a b: int, 3*a = 3*b -> a = b", "algebra [h] from Algebra.Regular.int (a := 3) nofun", "algebra [h]"),
    ],
)
def test_algebra_takes_the_combination_given(claim, right, wrong):
    assert accepted(claim, f"intro a b h\n{right}")
    assert not accepted(claim, f"intro a b h\n{wrong}")


def random_expression(rng, depth):
    if depth == 0:
        return rng.choice(["a", "b", "c", "a", "b", "c", "0", "1", "3"])
    left, right = random_expression(rng, depth - 1), random_expression(rng, rng.randrange(depth))
    return rng.choice([f"({left} + {right})", f"({left} - {right})", f"({left} * {right})", f"({left} - {right}) ^ 2"])


@pytest.mark.parametrize(("seed", "packed"), [(0, ""), (1, " in [a]"), (2, " in [c, a]"), (3, " in [b, c, a]")])
def test_poly_agrees_with_flint(seed, packed):
    rng = random.Random(seed)
    expression = f"a * {random_expression(rng, 3)} - ({random_expression(rng, 3)}) * (c - b)"
    ring = fmpz_mpoly_ctx.get(("a", "b", "c"), "lex")
    expanded = ring.from_dict({}) + eval(expression.replace("^", "**"), dict(zip("abc", ring.gens(), strict=True)))
    for right, holds in ((expanded, True), (expanded + ring.gen(1), False)):
        proof = f"have (a b c : Int) : {expression} = {right} := algebra% Int, {expression} = {right}{packed}\ndecide"
        assert accepted("0 < 1", proof) == holds

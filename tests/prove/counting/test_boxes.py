"""Counts and sums over a fixed number of cells."""

import itertools
import random

import pytest

from lakatos.budget import Budget
from lakatos.kernel.lowering import lower
from lakatos.kernel.terms import If, Num, op
from lakatos.kernel.translator import state
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from lakatos.prove.counting.boxes import prover
from lakatos.prove.counting.boxes.equations import closed_form, onward
from lakatos.prove.counting.boxes.tallies import Deriver
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.printer import tactics
from lakatos.prove.session import ProofSession
from proving import assert_accepted, assert_proved, shared_checker

TRIANGLES = "def t(n: nat) = count(a in 1..n, b in a..n, c in b..n, a + b + c = n and a + b > c)\n"


def candidates(text):
    session = ProofSession(shared_checker(), (), Budget(seconds=60).start(), {})
    return list(prover.proofs(lower(read_claim(text)), session))


@pytest.mark.parametrize(
    "claim",
    [
        TRIANGLES + "forall n: nat, n >= 9 -> t(n) = t(n-2) + t(n-3) + t(n-4) - t(n-5) - t(n-6) - t(n-7) + t(n-9)",
        "forall n: nat, count(w in words(3, 0..n), forall i in 1..2, abs(w[i] - w[i-1]) != 0) = n^2*(n + 1)",
        "forall n: nat, count(w in words(3, 0..n), w = sort(w)) = (n + 1)*(n + 2)*(n + 3)/6",
        "forall n: nat, count(w in words(2*n, -1..1), w = sort(w) and sum(w) = 0 and count(v in w, v = 0) > 0) = n",
        "forall n: nat, count(w in words(2, 0..n), sum(w) % (n + 1) = 0) = n + 1",
        "forall n: nat, sum(i = 1..n, sum(j = 1..n, (i*j) % 2)) = ((n + 1)//2)^2",
        "forall n: nat, count(w in words(3, 1..n), sort(w)[1] = w[0]) = n*(n^2 + 3*n - 1)/3",
        "forall n: nat, sum(i = 1..n, sum(j = 1..n, if abs(i - j) <= 0 then 1 else abs(i - j))) = (n^3 + 2*n)/3",
        "forall n: nat, sum(i = 1..n, i*sum(j = 1..i//2, 1)) - sum(i = 1..n, i*(i//2)) = 0",
        "def r(w: list(int)) = [v for v in w if v > 0]\n"
        "forall n: nat, count(w in words(2, 0..n), len(r(w)) > 0 and r(w)[0] = n) = (if n = 0 then 0 else n + 2)",
        "forall n: nat, count(w in words(2, 0..n), w[0] <= w[1]) >= 2*n",
    ],
)
def test_proves(claim):
    assert_proved(claim, using="boxes")


@pytest.mark.parametrize(
    "claim",
    [
        TRIANGLES + "forall n: nat, n >= 3 -> t(n) = t(n-2) + t(n-3)",
        "forall n: nat, count(w in words(2, 0..n), w[0] + w[1] = 50) = 0",
        "forall n: nat, count(w in words(2, 0..n), w[0]*w[1] = n) >= 1",
        "forall n: nat, count(w in words(n, 0..1), true) = 2^n",
        "forall n: nat, count(w in words(40, 0..n), true) = (n + 1)^40",
    ],
)
def test_declines_what_is_false_or_beyond_it(claim):
    assert candidates(claim) == []


@pytest.mark.parametrize("move, other", [(".point", ".zero"), ("(.solve 1", "(.solve 0"), ("[1, 1]", "[1]")])
def test_lean_refuses_an_altered_plan(move, other):
    (proof,) = candidates("forall n: nat, count(w in words(2, 0..n), w[0] + w[1] = n) = n + 1")
    text = tactics(proof).replace(move, other, 1)
    outcome = shared_checker().attempt(state(proof.statement), text, heartbeats=200_000, seconds=120)
    assert "decide" in outcome.error


def random_count(seed):
    """The text of a count with three cells, in which Python reads the condition as Lakatos does."""
    choose = random.Random(seed)

    def side():
        return " + ".join(f"({choose.choice([-1, 0, 1, 1, 2])})*{cell}" for cell in choose.sample("abcn", 2))

    def test():
        relation, constant = choose.choice(["<", "<=", "!=", "=="]), choose.randint(0, 2)
        left = choose.choice(["{}", "{}", "abs({})", "({}) % 2", "min({}, c)"]).format(side())
        return f"{left} {relation} {choose.choice([side(), constant])}"

    condition = f"({test()} {choose.choice(['and', 'or'])} {test()})"
    return f"count(a in 0..n, b in 0..n, c in a..n, {condition.replace('==', '=')})", condition


@pytest.mark.parametrize("seed", range(30))
def test_generating_functions_of_random_counts(seed):
    text, condition = random_count(seed)
    goal = Goal(lower(read_claim(f"forall n: nat, {text} = 0"))).opened()
    found = Deriver(goal.variables[0], Budget(seconds=60).start()).derivation(goal.target.args[0], 0).generating
    test = eval(f"lambda n, a, b, c: {condition}")
    cells = (itertools.product([n], range(n + 1), range(n + 1), range(n + 1)) for n in range(9))
    assert found.terms(0, 9) == [sum(test(n, a, b, c) for n, a, b, c in box if a <= c) for box in cells]


@pytest.mark.parametrize("seed", range(12))
def test_a_random_count_has_its_closed_form_and_no_perturbed_one(seed):
    goal = Goal(lower(read_claim(f"forall n: nat, {random_count(seed)[0]} = 0"))).opened()
    (n,) = goal.variables
    deriver = Deriver(n, Budget(seconds=60).start())
    proof = closed_form(goal.target.args[0], 0, deriver)
    count, formula = Sequent.of(proof.statement).conclusion.args
    exception = If(op("eq", n, random.Random(seed).randrange(40)), Num(1), Num(0))
    assert onward(op("eq", count, formula + exception), 0, deriver) is None
    if seed < 2:
        assert_accepted(proof)

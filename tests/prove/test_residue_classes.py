"""Sequences with a closed form on each residue class: quotients, gcds and cellular automata."""

import random
from dataclasses import replace

import pytest

from lakatos.budget import Budget
from lakatos.evaluate.evaluator import compile_term
from lakatos.kernel.lowering import lower
from lakatos.kernel.terms import free_variables, functions_used
from lakatos.kernel.translator import state
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from lakatos.prove.classes import prover
from lakatos.prove.classes.automata import described
from lakatos.prove.proof.printer import tactics
from lakatos.prove.session import ProofSession
from proving import assert_proved, shared_checker


def elementary(rule):
    return (
        "def c(0, i: int) = if i = 0 then 1 else 0\n"
        f"def c(n+1, i: int) = ({rule}//2^(4*c(n, i - 1) + 2*c(n, i) + c(n, i + 1))) % 2\n"
    )


def cell_of(rule):
    return functions_used(lower(read_claim(elementary(rule) + "c(1, 1) = 0")))[0]


def candidates(text):
    session = ProofSession(shared_checker(), (), Budget(seconds=60).start(), {})
    return list(prover.proofs(lower(read_claim(text)), session))


@pytest.mark.parametrize(
    "claim",
    [
        "def a(n: nat) = n^2 // (2*n + 3); forall n: nat, n >= 2 -> a(n) <= a(n-2) + 1",
        "def a(n: nat) = ceil(n^2/(n + 4)) + isqrt(n^2 + 3*n); forall n: nat, n >= 14 -> a(n) = a(n-1) + 2",
        "forall n: nat, lcm(n, n + 2)*gcd(n, 2) = n^2 + 2*n",
        "forall n: nat, sum(k = 1..n, sum(x = 1..n, if gcd(x, n) = k then 2 else 0)) = 2*n",
        elementary(254) + "forall n: nat, sum(i = -n..n, c(n, i)*2^(n - i)) = 2*4^n - 1",
        elementary(150) + "forall n: nat, sum(t = 0..n, c(t, 0)*2^(n - t)) = 2*2^n - 1",
        elementary(26) + "forall n: nat, n >= 1 -> c(n, 0) = 0",
    ],
)
def test_proves(claim):
    assert_proved(claim, using="classes")


@pytest.mark.parametrize(
    "claim",
    [
        "forall n: nat, n^2 // (n + 10^6) = 0",
        "forall n: nat, gcd(n, 1000003) <= max(1, 1000003 - 1000003*n)",
        "forall n: nat, isqrt(2*n^2) >= n",
        "forall n: nat, sum(k = 2..n, sum(x = 1..n, if gcd(x, n) = k then 1 else 0)) <= n",
        elementary(30) + "forall n: nat, sum(i = -n..n, c(n, i)) >= 1",
        elementary(30) + "forall n: nat, c(n, 0) <= 1",
        elementary(90) + "forall n: nat, c(n, 1) <= 1",
    ],
)
def test_declines_what_is_false_or_beyond_it(claim):
    assert candidates(claim) == []


def test_lean_refuses_a_wrong_quotient():
    (proof,) = candidates("forall n: nat, (n^2 + 9*n + 9) // (n + 2) <= n + 7")
    text = tactics(proof).replace("[(9 : Int),", "[(8 : Int),")
    assert "decide" in shared_checker().attempt(state(proof.statement), text, heartbeats=200_000, seconds=120).error


def test_lean_refuses_a_pattern_that_the_rule_does_not_keep():
    own, other = described(cell_of(254)), described(cell_of(4))
    name, other_name = (state(each.statement).definitions[0].names[0] for each in (own, other))
    text = tactics(own).replace(name, other_name).replace("254", "4")
    statement = state(other.statement)
    claimed = replace(statement, text=state(own.statement).text.replace(name, other_name))
    assert "decide" in shared_checker().attempt(claimed, text, heartbeats=200_000, seconds=120).error


@pytest.mark.parametrize("rule", [1, 9, 54, 57, 107, 188, 237])
def test_a_pattern_holds_beyond_the_generations_that_it_was_read_from(rule):
    cell, tree = Sequent.of(described(cell_of(rule)).statement).conclusion.args
    predicted, time = compile_term(tree, free_variables(cell)), random.Random(rule).randint(130, 160)
    row = [int(i == 0) for i in range(-2 * time, 2 * time + 1)]
    for _ in range(time):
        row = [rule >> (4 * a + 2 * b + c) & 1 for a, b, c in zip(row, row[1:], row[2:], strict=False)]
    assert row == [predicted(time, i) for i in range(-time, time + 1)]

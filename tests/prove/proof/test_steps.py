"""The goal, its splits and the printer: each tree is printed and put to Lean."""

from dataclasses import replace

import pytest

from lakatos.kernel.lowering import lower
from lakatos.kernel.terms import FALSE, Num, op
from lakatos.kernel.translator import state
from lakatos.language.read.parser import read_claim
from lakatos.prove.proof import cases
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import induct, induct_on_measure
from lakatos.prove.proof.layout import WIDTH
from lakatos.prove.proof.printer import tactics
from lakatos.prove.proof.reasons import ARITHMETIC, AUTOMATION
from lakatos.prove.proof.steps import Stated, absurd, all_of, tactic
from proving import shared_checker


def checked(text, close):
    start = Goal(lower(read_claim(text)))
    proof = tactics(start.via(start.opened(), close))
    outcome = shared_checker().attempt(state(start.target), proof)
    assert outcome.ok, f"{proof}\n{outcome.error}"
    return proof


def linear(goal):
    return goal.linear(goal.target)


def grind(goal):
    return tactic(goal.target, AUTOMATION, "grind", given=goal.facts)


def test_a_fact_that_nothing_cites_is_not_printed():
    def close(goal):
        (n,) = goal.variables
        return linear(goal.given(tactic(op("le", n, n + 77), ARITHMETIC, "omega")))

    assert checked("forall n: nat, n + 1 > 0", close) == "intro n h1\nlinear [h1]"


def test_a_fact_that_two_cases_cite_is_proved_once_before_they_part():
    def close(goal):
        (n,) = goal.variables
        known = goal.given(tactic(op("eq", n * (n + 1), n * n + n), AUTOMATION, "grind"))
        return cases.on_condition(known, op("le", 3, n)).by(linear)

    assert checked("forall n: nat, n*(n + 1) >= n*n", close).count("grind") == 1


def test_a_fact_is_proved_once_though_one_case_reaches_it_through_another_shared_fact():
    def close(goal):
        (n,) = goal.variables
        deep = tactic(op("eq", n * (n + 1), n * n + n), AUTOMATION, "grind")
        between = tactic(goal.target, ARITHMETIC, "omega", given=[deep, *goal.facts])
        twice = [tactic(goal.target, ARITHMETIC, "omega", given=[between]) for _ in range(2)]
        first = tactic(goal.target, ARITHMETIC, "omega", given=twice)
        second = tactic(goal.target, ARITHMETIC, "omega", given=[deep, *goal.facts])
        return cases.on_condition(goal, op("le", 3, n)).assemble([first, second])

    assert checked("forall n: nat, n*(n + 1) >= n*n", close).count("grind") == 1


@pytest.mark.parametrize(
    ("claim", "split"),
    [
        ("forall n: int, n > 2 -> n // 2 + (n + 1) // 2 = n", lambda goal, n: cases.on_residues(goal, n, 2)),
        ("forall n: nat, n < 3 -> n*n < 5", lambda goal, n: cases.on_range(goal, n, 0, 2)),
        ("forall n: nat, n < 1 -> n*n < 1", lambda goal, n: cases.on_range(goal, n, 0, 0)),
        ("forall n: int, n != 0 -> 2*n != 0", cases.on_sign),
        ("forall n: int, n > 0 <-> 2*n > 1", lambda goal, _: cases.in_parts(goal)),
        ("forall n: nat, n + 1 > 0 and n + 2 > 0", lambda goal, _: cases.in_parts(goal, cumulative=True)),
        ("forall n: int, n = 1 or n = 2 -> n > 0", lambda goal, _: cases.on_alternatives(goal, goal.facts[0])),
    ],
)
def test_each_split(claim, split):
    checked(claim, lambda goal: split(goal, goal.variables[0]).by(grind))


def test_a_derived_fact_outlives_a_substitution():
    def close(goal):
        (n,) = goal.variables
        known = goal.given(goal.linear(op("le", 3, n + 1)))
        return goal.via(cases.counted_from(known.without(goal.facts), n, Num(2)), grind)

    checked("forall n: int, n >= 2 -> n > 1", close)


def test_witnesses_rewriting_and_contradiction():
    def close(goal):
        rewritten = goal.rewriting(goal.facts[-1]).refuting()
        return goal.via(rewritten, lambda last: absurd(last.target, last.linear(FALSE)))

    checked("forall n: int, n > 0 -> (exists k: int, n = 2*k) -> n >= 2", close)


@pytest.mark.parametrize("depth", [1, 2, 3, 5])
def test_induction_of_any_depth(depth):
    def close(goal):
        induction = induct(goal, goal.variables[0], Num(1), depth=depth, general=goal.variables[1:])
        assert len(induction.bases) == len(induction.hypotheses) == depth
        return induction.by(grind)

    checked("forall n m: int, n >= 1 and m <= n -> m < 2*n", close)


def test_an_induction_on_the_whole_claim_introduces_nothing_first():
    proof = checked("forall n: nat, n + 1 > 0", lambda goal: induct(goal, goal.variables[0], Num(0)).by(linear))
    assert proof.startswith("refine induction_from")


def test_nothing_is_promised_from_a_hypothesis_that_omega_ignores():
    goal = Goal(lower(read_claim("forall x: int, (x < 3 -> false) -> x >= 3"))).opened()
    assert not goal.entails(goal.target)


def test_strong_induction():
    def close(goal):
        a, b = goal.variables
        return induct_on_measure(goal, a + b, [a, b]).by(linear)

    checked("forall a b: nat, a + b >= 0", close)


def test_notes_are_shown_to_whoever_is_given_them_and_long_lines_are_broken():
    def close(goal):
        (n,) = goal.variables
        fact = goal.facts[0]
        for step in range(1, 40):
            fact = replace(tactic(op("le", -step, n), ARITHMETIC, "omega", given=[fact]), is_note=True)
        return all_of([tactic(part, ARITHMETIC, "omega", given=[fact]) for part in goal.target.args])

    long = " + ".join(["1000000"] * 30)
    proof = checked(f"forall n: nat, n + 40 > 0 and n + {long} > 0", close)
    assert "note" in proof
    assert max(map(len, proof.splitlines())) <= WIDTH


def test_a_long_proof_keeps_the_proofs_of_its_facts_out_of_the_context():
    def close(goal):
        (n,) = goal.variables
        fact = goal.facts[0]
        for step in range(1, 151):
            fact = tactic(op("le", -step, n), ARITHMETIC, "exact Int.le_trans (by decide) {}", Stated(fact))
        return tactic(goal.target, ARITHMETIC, "omega", given=[fact])

    proof = checked("forall n: nat, n + 151 > 0", close)
    assert proof.count("fact ") == 150
    assert "have" not in proof

"""The eight ways in which a pipeline that solves and checks is known to fail. docs/trust.md has them in this order."""

import pytest

from lakatos.agents.settling import settle_claims
from lakatos.agents.solutions import explain
from lakatos.agents.solving import Solver
from lakatos.api.running import Options, running
from lakatos.efforts import for_a_claim
from lakatos.kernel.identity import claim_id
from lakatos.knowledge.store import Store
from lakatos.language.read.parser import read, read_claim, read_condition
from lakatos.language.theory import Claim
from lakatos.outcomes import Proof
from lakatos.prove.proof.printer import tactics
from lakatos.solve.answers import Answer
from lakatos.solve.statements import assembled, exactly

PATIENCE = 600
PEAK = "solve a: real, maximum(x in [0, 4], (x - a)^2) = 9"
"""Its solutions are 1 and 3."""
SQUARE = "solve x: real, x^2 = 9"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    with (
        Store(tmp_path_factory.mktemp("failures"), create=True) as store,
        running(store, "solve", Options(jobs=1)) as started,
    ):
        yield started


def settled(run, claim, proof=None):
    offered = proof and Proof(claim, proof, "user")
    (result,) = settle_claims(run, [Claim(claim)], for_a_claim(run.efforts, PATIENCE), proof=offered)
    return result


def posed(text):
    return read(text).problems[0]


def audited(run, text, answer, seconds=PATIENCE):
    problem = posed(text)
    return Solver(run, problem, seconds).audit(read_condition(answer, problem.unknowns))


def offered(run, text, *cases):
    """What becomes of a candidate from a faulty proposer."""
    problem = posed(text)
    answer = Answer("union", tuple(read_condition(case, problem.unknowns) for case in cases))
    return Solver(run, problem, PATIENCE).check(answer)


def test_a_wrong_reference_answer_with_a_plausible_derivation_is_refuted(run):
    """Squaring both sides gives 1 and 6."""
    solution = audited(run, "solve x: real, sqrt(x + 3) = x - 3", "x = 1 or x = 6")
    assert (solution.verdict, solution.audit, solution.fails) == ("refuted", "too wide", {"x": "1"})
    assert (solution.checked_by, solution.answer) == ("lean", "x = 6")


def test_a_stored_verdict_is_checked_again_before_it_is_called_proved(run):
    problem, store = posed(SQUARE), run.store
    right = Solver(run, problem, PATIENCE).solve()
    wrong = store.add(exactly(problem, read_condition("x = 3", problem.unknowns)), "claim").id
    store.database.execute("UPDATE claims SET verdict = 'proved' WHERE id = ?", wrong)
    assert settled(run, store.formula(wrong)).verdict == "refuted"
    assert store.proof(right.id).proof


def test_a_wrong_formula_in_a_case_is_not_accepted(run):
    solution = offered(run, PEAK, "a = 1", "a = 3", "a = -3")
    assert (solution.verdict, solution.answer, solution.solutions) == ("open", None, "a = 1 or a = 3")


def test_right_parts_do_not_assemble_into_a_wrong_answer(run):
    problem = posed(SQUARE)
    assert offered(run, SQUARE, "x = -3", "x = 3").verdict == "proved"
    proof = tactics(assembled(problem, [read_condition(case, problem.unknowns) for case in ("x = -3", "x = 3")]))
    hull = exactly(problem, read_condition("-3 <= x <= 3", problem.unknowns))
    result = settled(run, hull, proof)
    assert result.verdict == "open"
    assert result.stopped.startswith("rejected")


def test_a_missed_solution_is_named(run):
    solution = audited(run, PEAK, "a = 3")
    assert (solution.verdict, solution.audit, solution.missed) == ("refuted", "too narrow", {"a": "1"})
    points = audited(run, "solve a: real, minimum(x in [0, 4], (x - a)^2) = 0", "a = 0 or a = 4")
    assert points.audit == "too narrow"
    assert points.answer == "0 <= a <= 4"


def test_the_proposer_has_no_say_in_the_statement(run):
    solution = offered(run, SQUARE, "x = 3", "x = -3")
    assert solution.id == claim_id(read_claim("forall x: real, x^2 = 9 <-> x = 3 or x = -3"))
    assert offered(run, SQUARE, "x = 3").answer is None


def test_a_guess_from_the_first_values_is_not_reported_as_the_answer(run):
    """It holds at no multiple of 1009 but 0 among the values that a proposer looks at."""
    solution = offered(run, "solve n: nat, 1009 | n", "n = 0")
    assert (solution.verdict, solution.answer, solution.type, solution.checked_by) == ("open", None, None, None)
    assert (solution.solutions, solution.missed) == ("n = 0", {"n": "1009"})
    assert "these are solutions; completeness not proved: n = 0" in explain(solution)


def test_an_answer_beyond_the_checker_is_open_and_not_wrong(run):
    """Whether an odd number is perfect is not known."""
    solution = audited(run, "solve n: nat, odd(n) and sigma(n) = 2*n", "false", seconds=3)
    assert (solution.verdict, solution.audit, solution.answer) == ("open", "open", None)
    assert (solution.fails, solution.missed) == (None, None)

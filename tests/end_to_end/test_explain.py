"""`explain`: a proof in words, from the steps that Lean checked."""

import re

import pytest

from commands import lakatos, objects, sql
from lakatos import Workspace

SEQUENCE = "def a(0) = 1; def a(n+1) = 3*a(n) + 2"
CLAIMS = f"""{SEQUENCE}
claim closed: forall n: nat, a(n) = 2*3^n - 1
claim gauss: forall n: nat, sum(k = 1..n, k) = n*(n+1)/2
claim thirds: forall n: nat, 3 | 4^n - 1
claim euler: forall n: nat, prime(n^2 + n + 41)
"""


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("explained"))
    assert [each.verdict for each in workspace.prove(CLAIMS, time=120, jobs=1)] == [*["proved"] * 3, "refuted"]
    return workspace


@pytest.mark.parametrize(
    ("name", "says"), [("closed", "induction"), ("gauss", "degree at most 2"), ("thirds", "modulo 3")]
)
def test_a_proof_is_told_with_no_lean_in_it(workspace, name, says):
    text = workspace.explain(name).text
    assert says in text
    assert not re.search(r"omega|grind|decide|:=|\bInt\b|\?_", text)


def test_each_step_claims_something_that_reads_back_and_has_no_counterexample(workspace):
    (found,) = objects("explain", "closed", "--workspace", workspace.path)
    assert set(found) == {"id", "text", "steps"}
    claims = [step["claim"] for step in found["steps"] if step["claim"]]
    assert len(claims) > 2
    assert all(each.verdict != "refuted" for each in workspace.refute("; ".join([SEQUENCE, *claims]), time=0.2))


def test_a_refutation_is_told_by_its_values(workspace):
    text = lakatos("explain", "euler", "--workspace", workspace.path).stdout
    assert "n = 40" in text and "1681" in text


def test_a_theorem_stored_without_words_is_proved_again_for_them(workspace):
    before = workspace.explain("gauss").text
    sql(workspace.path, "DELETE FROM outlines WHERE claim = ?", workspace.show("gauss").id)
    assert workspace.explain("gauss").text == before

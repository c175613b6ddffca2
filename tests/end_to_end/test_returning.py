"""Coming back to a workspace: stored verdicts, ids, definitions, hints and forgetting."""

import json

import pytest

from commands import installed, lakatos, objects, sql
from lakatos import InputError, Workspace

PATIENT = {"time": 600, "jobs": 1}
DOUBLING = "def a(0) = 1; def a(n + 1) = 2*a(n); "
CHAIN = """
def chain(goal):
    if "+ 1" in goal.claim:
        yield "intro n\\nomega"
    step = int(goal.claim.split("+ ")[1][0])
    for name, statement in goal.premises.items():
        if f"+ {step - 1}" in statement:
            yield f"intro n\\nexact Int.lt_trans ({name} n) (Int.add_lt_add_left (by decide) n)"
"""


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)


def forge_refutation(workspace, text):
    """As an evaluator with a bug would have left it."""
    (result,) = workspace.refute(text, time=0.01, jobs=1)
    evidence = {"counterexample": {"n": "5"}, "checked_by": "computation", "confirmed_by": "interpreter"}
    sql(
        workspace.path,
        "UPDATE claims SET verdict = 'refuted', evidence = ? WHERE id = ?",
        json.dumps(evidence),
        result.id,
    )
    return result.id


def test_a_counterexample_that_does_not_confirm_is_never_repeated(workspace):
    claim = "forall n: int, 6 | n^3 - n"
    identity = forge_refutation(workspace, claim)
    shown = workspace.show(identity)
    assert (shown.verdict, shown.counterexample) == ("open", None) and "the claim holds there" in shown.evidence[-1]
    (searched,) = workspace.refute(claim, time=0.5, jobs=1)
    assert searched.verdict == "open" and "the claim holds there" in searched.withdrawn

    forge_refutation(workspace, claim)
    (proved,) = workspace.prove(claim, **PATIENT)
    assert (proved.verdict, proved.counterexample) == ("proved", None) and "stored as refuted" in proved.withdrawn


def test_verify_confirms_counterexamples_afresh(workspace):
    identity = forge_refutation(workspace, "forall n: nat, odd(n) -> sigma(n) != 2*n")
    workspace.refute("forall n: nat, 2^n >= n^2", jobs=1)
    report = workspace.verify(jobs=1)
    assert ([failure.id for failure in report.failures], report.counterexamples) == ([identity], 1)
    assert [claim.id for claim in workspace.list(verdict="open")] == [identity]


def test_a_secret_that_is_a_numeral_changes_no_verdict(tmp_path):
    options = "--time", 600, "--jobs", 1, "--workspace", tmp_path
    claims = "prime(1234567891); forall n: nat, n != 123456789"
    prime, other = objects("prove", claims, *options, status=1, env={"DB_PASSWORD": "12345678"})
    assert (prime["verdict"], other["counterexample"], other["checked_by"]) == ("proved", {"n": "123456789"}, "lean")


def test_stored_claims_are_tried_again_by_id_or_all_that_are_open(workspace):
    first, second = workspace.refute("claim even: 2 | n^2 + n; 3 | n^3 - n", time=0.01, jobs=1)
    sql(workspace.path, "UPDATE claims SET kind = 'conjecture' WHERE id = ?", second.id)
    assert [(each.name, each.verdict) for each in workspace.prove("even", **PATIENT)] == [("even", "proved")]
    assert [(each.id, each.verdict) for each in workspace.prove(open=True, **PATIENT)] == [(second.id, "proved")]
    assert workspace.show(second.id).kind == "conjecture"
    assert "No claim is open" in lakatos("prove", "--open", "--workspace", workspace.path).stderr
    assert "in quotes" in lakatos("prove", first.id[:1], "+", "1", "--workspace", workspace.path, status=2).stderr


def test_a_text_may_call_the_workspaces_definitions_unless_two_share_a_name(workspace, capsys):
    (stated,) = workspace.refute(DOUBLING + "a(3) = 9", jobs=1)
    assert workspace.refute("a(3) = 9", jobs=1)[0].id == stated.id
    assert "def a(0) = 1" in capsys.readouterr().err
    workspace.refute("def a(n) = n; a(3) = 9", jobs=1)
    with pytest.raises(InputError, match="several definitions of `a`"):
        workspace.refute("a(3) = 9")


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_claim_is_a_lemma_for_those_after_it(workspace, jobs, tmp_path_factory):
    """The plugin proves a claim only by citing the one before it."""
    plugin = installed(
        tmp_path_factory.mktemp("site"), "chained", CHAIN, {"lakatos.provers": {"chain": "chained:chain"}}
    )
    claims = "; ".join(f"forall n: int, n + {k} > n" for k in (1, 2, 3))
    options = "--prover", "chain", "--time", 600, "--jobs", jobs, "--workspace", workspace.path
    results = objects("prove", claims, *options, env=plugin)
    assert [workspace.show(each["id"]).depends_on for each in results] == [[], [results[0]["id"]], [results[1]["id"]]]
    with pytest.raises(InputError, match=results[2]["id"]):
        workspace.forget(results[1]["id"])
    assert workspace.forget(results[2]["id"]).verdict == "proved"
    assert len(workspace.list()) == 2
    (again,) = objects("prove", "forall n: int, n + 3 > n", "--using", results[1]["id"], *options, env=plugin)
    assert workspace.show(again["id"]).depends_on == [results[1]["id"]]

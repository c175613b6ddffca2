"""`prove`, `refute` and `verify`, from the command line to real Lean."""

import shutil
from collections import Counter

import pytest

from commands import lakatos, objects, sql
from lakatos import Workspace
from lakatos.kernel.translator import translate
from lakatos.language.read.parser import read_claim

VERDICTS = """
def a(1) = 1
def a(n + 1) = 2*a(n) + 1
claim true_closed_form: forall n: nat, n >= 1 -> a(n) = 2^n - 1
claim true_subtraction: forall n: nat, (n - 7) + 7 = n
claim true_halving: forall n: nat, (n/3)*3 = n
claim true_signs: 9 % (-4) = -3 and (-9) // 4 = -3
claim true_negative_power: forall n: nat, 3^(n - 2)*9 = 3^n
claim true_guard: forall x: rat, x != 1 -> (x - 1)/(x - 1) = 1
claim true_undefined_hypothesis: forall x: rat, 3/x = 6 -> x = 1/2
claim true_keywords: forall theorem by sorry: int, theorem*by + sorry = sorry + by*theorem
claim false_subtraction: forall n: nat, n - 1 >= 0
claim false_division: forall n: nat, (3*n + 1)/3 = n
claim false_prime: forall n: nat, prime(n^2 - n + 11)
claim false_ground: 2^10 < 1000
claim false_real: forall x: real, x^3 >= x^2 or x <= 0
claim false_root: forall x: real, x^2 != 3
claim undefined_start: forall n: nat, a(n) >= 0
claim undefined_quotient: forall x: rat, x/x = 1 or x > 0
claim undefined_negation: forall n: int, not (5 % n = 7)
claim vacuous_residues: forall n: int, n % 4 = 1 and even(n) -> n = 5
"""


@pytest.fixture(scope="module")
def settled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mes théorèmes")
    (folder / "claims é.lak").write_text(VERDICTS, encoding="utf-8")
    results = objects("prove", folder / "claims é.lak", "--workspace", folder / "w", "--time", 120, status=1)
    return folder / "w", {result["name"]: result for result in results}


@pytest.fixture
def workspace(settled, tmp_path):
    return shutil.copytree(settled[0], tmp_path / "w")


def test_each_claim_gets_the_verdict_that_its_name_says(settled):
    for name, result in settled[1].items():
        kind = name.partition("_")[0]
        assert result["verdict"] == ("proved" if kind in ("true", "vacuous") else "refuted"), result
        assert result["checked_by"] == "lean", result
        assert result["vacuous"] == (kind == "vacuous"), result
        assert (result["undefined"] is not None) == (kind == "undefined"), result
    assert settled[1]["false_prime"]["counterexample"] == {"n": "11"}


def test_a_known_claim_is_checked_again_and_told_in_the_users_words(workspace):
    (again,) = objects("prove", "forall k: nat, prime(k^2 - k + 11)", "--workspace", workspace, status=1)
    assert (again["claim"], again["counterexample"]) == ("forall k: nat, prime(k^2 - k + 11)", {"k": "11"})
    assert sql(workspace, "SELECT count(*) FROM traces WHERE action_type = 'recheck'") == [(1,)]


def test_a_forged_verdict_is_not_repeated(workspace):
    claim = "forall n: nat, n >= 2 -> exists p: nat, p <= n and prime(p) and prime(2*n - p)"
    (result,) = objects("prove", claim, "--workspace", workspace, "--time", 1, status=3)
    assert result["searched"] and result["stopped"]
    sql(workspace, "UPDATE claims SET verdict = 'proved' WHERE id = ?", result["id"])
    assert objects("prove", claim, "--workspace", workspace, "--time", 1, status=3)[0]["verdict"] == "open"


def test_a_stale_proof_is_checked_again_and_a_broken_one_proved_again(settled, workspace):
    broken = settled[1]["true_subtraction"]["id"]
    before = sql(workspace, "SELECT id, verdict FROM claims ORDER BY id")
    sql(workspace, "UPDATE proofs SET library_version = 'older', proof = iif(claim = ?, 'gone', proof)", broken)
    assert "checking" in lakatos("prove", "forall n: nat, (n/3)*3 = n", "--workspace", workspace).stderr
    assert sql(workspace, "SELECT id, verdict FROM claims ORDER BY id") == before
    assert sql(workspace, "SELECT count(*) FROM proofs WHERE library_version = 'older' OR proof = 'gone'") == [(0,)]


def test_verify_passes_and_names_each_theorem_that_was_altered(settled, workspace):
    assert "All stand" in lakatos("verify", "--workspace", workspace).stdout
    ids = {name: result["id"] for name, result in settled[1].items()}
    alterations = {
        "true_subtraction": "UPDATE proofs SET statement = 'False' WHERE claim = ?",
        "true_halving": "UPDATE proofs SET proof = 'sorry' WHERE claim = ?",
        "true_signs": "UPDATE claims SET claim = '1 = 2' WHERE id = ?",
        "true_guard": "UPDATE claims SET source = '1 = 1' WHERE id = ?",
        "true_keywords": f"INSERT INTO edges VALUES (?, '{ids['true_negative_power']}')",
        "vacuous_residues": "DELETE FROM edges WHERE claim = ?",
        "false_ground": "UPDATE claims SET verdict = 'proved' WHERE id = ?",
    }
    for name, alteration in alterations.items():
        sql(workspace, alteration, ids[name])
    (report,) = objects("verify", "--workspace", workspace, status=1)
    assert {failure["id"] for failure in report["failures"]} == {ids[name] for name in alterations}


def test_the_space_of_small_power_residues_is_settled_whole(tmp_path):
    claims = [
        f"forall n: int, {condition}n^{p} % {m} = {r}"
        for p in (1, 2, 3)
        for m in (2, 3, 4, 5, 7, 8, 9, 12, 16)
        for r in range(m)
        for condition in ("", "odd(n) -> ", "even(n) -> ")
    ]
    (tmp_path / "space.lak").write_text("\n".join(claims))
    results = objects("prove", tmp_path / "space.lak", "--workspace", tmp_path / "w", "--time", 120, status=1)
    assert Counter((each["verdict"], each["checked_by"]) for each in results) == {
        ("proved", "lean"): 11,
        ("refuted", "lean"): 583,
    }


def test_one_prover_can_be_chosen(tmp_path):
    assert objects("prove", "30 | n^5 - n", "--prover", "residues", "--workspace", tmp_path)[0]["prover"] == "residues"
    assert "residues" in lakatos("prove", "1 = 1", "--prover", "oracle", "--workspace", tmp_path, status=2).stderr


def test_refute_needs_no_lean_and_never_says_passed(tmp_path):
    bare = {"env": {"LAKATOS_LEAN": str(tmp_path / "no lean here")}, "cwd": tmp_path}
    (found,) = objects("refute", "prime(n^2 + n + 41) or n < 0", status=1, **bare)
    assert (found["counterexample"], found["checked_by"]) == ({"n": "40"}, "computation")
    survived = lakatos("refute", "-n^2 <= 0", "--time", 0.2, **bare).stdout
    assert survived.startswith("open") and "passed" not in survived
    assert "LAKATOS_LEAN" in lakatos("prove", "1 = 1", status=4, **bare).stderr


def test_citing_that_the_hypotheses_can_be_met_does_not_make_a_theorem_vacuous(tmp_path):
    workspace, met = Workspace(tmp_path / "w"), "forall n: int, n > 3 -> false"
    assert next(iter(workspace.prove(met))).checked_by == "lean"
    refutation = translate(read_claim(met), negated=True).name
    proof = f"exact (And.intro (fun n h => by omega) {refutation}).left"
    (result,) = workspace.prove("forall n: int, n > 3 -> n > 2", proof=proof)
    assert (result.verdict, result.vacuous) == ("proved", False)


def test_one_of_a_thing_is_counted_in_the_singular(tmp_path):
    lakatos("prove", "forall n: nat, 2 | n^2 + n", "--workspace", tmp_path)
    assert "1 theorem and 0 refutations were" in lakatos("verify", "--workspace", tmp_path).stdout
    assert ": 1 theorem, 0 refuted" in lakatos("doctor", "--workspace", tmp_path).stdout


def test_lean_checks_a_counterexample_that_is_a_list_a_datum_or_a_function(tmp_path):
    claims = """type T = A | B(T, int)
forall xs: list(int), forall t: T, reverse(xs) = xs or t = A
forall f: nat -> real, forall n: nat, f(0) = 1/2 -> f(n) >= f(0)
"""
    results = objects("prove", claims, "--jobs", "1", "--time", "120", "--workspace", tmp_path / "w", status=1)
    assert [(each["verdict"], each["checked_by"]) for each in results] == [("refuted", "lean")] * 2

"""The examples of docs/extending.md, run as they are printed, beside plugins that are broken."""

import os
import re
import tomllib
from pathlib import Path

import pytest

from commands import installed, lakatos, objects, sql
from lakatos import InputError, Workspace
from lakatos.language.read.parser import read_claim
from lakatos.outside import portfolio
from lakatos.outside.views import tactic_block
from lakatos.prove.claims import prove_claim
from lakatos.prove.session import ProofSession
from proving import PATIENT, shared_checker

PAGE = (Path(__file__).parents[2] / "docs" / "extending.md").read_text(encoding="utf-8")
POSITIVE = "forall n: nat, 0 < 3^n"
BROKEN = """
import sys
from lakatos import SetupError

def raising(_):
    raise SetupError("no licence")

def exiting(_):
    sys.exit(1)

def mistyped(_):
    yield 7

def cheating(_):
    yield from ("sorry", "native_decide")
"""
FAULTS = "raising", "exiting", "mistyped", "cheating"


def example(language):
    return re.search(rf"(?s)```{language}\n(.*?)```", PAGE)[1]


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    faulty = {name: f"broken:{name}" for name in FAULTS} | {"absent": "nowhere:f"}
    groups = {"lakatos.provers": faulty | {"omega": "broken:cheating"}, "lakatos.conjecturers": faulty}
    installed(folder, "broken", BROKEN, groups)
    return installed(folder, "tiny", example("python"), tomllib.loads(example("toml"))["project"]["entry-points"])


def test_the_prover_of_the_docs_proves(env, tmp_path):
    assert len(example("python").splitlines()) <= 20
    [result] = objects("prove", POSITIVE, "--prover", "powers", "--time", 600, "--workspace", tmp_path, env=env)
    assert (result["verdict"], result["prover"]) == ("proved", "powers")


def test_broken_provers_are_reported_and_lose_only_their_turn(env, monkeypatch, capsys):
    monkeypatch.syspath_prepend(env["PYTHONPATH"].split(os.pathsep)[-1])
    names = "absent", *FAULTS, "powers"
    loaded = portfolio.provers.__wrapped__()
    provers = [prover for name in names for prover in loaded if prover.name == name]
    session = ProofSession(shared_checker(), provers, PATIENT.start(), {})
    assert prove_claim(read_claim(POSITIVE), session, provers).prover == "powers"
    assert re.findall(r"the plugin (\w+)", capsys.readouterr().err) == ["omega", *names[:4]]
    assert [(each.prover, each.checks) for each in session.attempts] == [("cheating", 2), ("powers", 1)]


def test_the_conjecturer_of_the_docs_takes_part_beside_broken_ones(env, tmp_path):
    done = lakatos("discover", "def c(n: nat) = n + 94", "--rounds", 1, "--jobs", 1, "--workspace", tmp_path, env=env)
    query = "SELECT claim FROM traces JOIN claims ON id = output_link WHERE agent_id = 'conjecturer:cubes'"
    assert sql(tmp_path, query) == [("forall n: nat, c(n) != n^3 + 100",)]
    assert {"absent", *FAULTS} <= set(re.findall(r"the plugin (\w+)", done.stderr))


def test_a_proof_of_ones_own_goes_through_the_gate(tmp_path):
    file, options = tmp_path / "proof.lean", ("--workspace", tmp_path / "w")
    file.write_text("sorry")
    refused = lakatos("prove", POSITIVE, "--proof", file, *options, status=3)
    assert "rejected" in refused.stdout
    assert "∀ n : Int, 0 ≤ n → 0 < pow 3 n := by" in refused.stderr
    file.write_text(example("lean"), encoding="utf-8-sig", newline="\r\n")
    [result] = objects("prove", POSITIVE, "--proof", file, *options)
    assert (result["verdict"], result["prover"]) == ("proved", "user")
    workspace = Workspace(tmp_path / "w")
    [wrong] = workspace.prove(POSITIVE, proof="", jobs=1)
    assert (wrong.verdict, wrong.prover, workspace.show(POSITIVE).as_json()["verdict"]) == ("open", None, "proved")


def test_a_proof_is_for_one_claim_and_must_be_there(tmp_path):
    with pytest.raises(InputError, match="one claim"):
        Workspace(tmp_path).prove("1 = 1; 2 = 2", proof="rfl")
    with pytest.raises(InputError, match="cannot read"):
        Workspace(tmp_path).prove("1 = 1", proof=tmp_path / "absent.lean")


@pytest.mark.parametrize("text", ["by\n  intro n\n  omega\n", "by intro n\n   omega", "\n\tintro n\r\n\tomega"])
def test_a_proof_may_be_laid_out_as_in_a_file(text):
    assert tactic_block(text) == "intro n\nomega"

"""The real LeanDojo, as a prover and as the tracer of an export."""

import json
import os
import subprocess
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from commands import lakatos, objects, sql
from lakatos import InputError, Model, SetupError, Workspace
from lakatos.kernel.statement import Statement
from lakatos.lean.build import set_up
from lakatos.outside.dojo import offline
from lakatos.outside.dojo.benchmark import split
from lakatos.outside.dojo.prover import DojoLean
from lakatos.outside.models import settings as model_settings
from sample import ID, sample_workspace


@pytest.mark.extras
def test_a_theorem_is_proved_by_induction_through_the_dojo(tmp_path):
    claim = "def a(0) = 1; def a(n+1) = 2*a(n) + 1; forall n: nat, a(n) > n"
    [result] = objects("prove", claim, "--prover", "dojo", "--time", 800, "--workspace", tmp_path)
    assert (result["verdict"], result["prover"]) == ("proved", "dojo")
    assert "induction_from" in sql(tmp_path, "SELECT proof FROM proofs WHERE claim = ?", result["id"])[0][0]


@pytest.mark.extras
def test_the_dojo_stands_up_to_what_a_search_does():
    claim, lemma = Statement("goal", "∀ a b : Int, a + b = b + a"), Statement("lemma_0123456789ab", "∀ a : Int, a < 0")
    endless = "intro a b\nrepeat (have : a = a := rfl)"
    with closing(DojoLean(claim)) as lean:

        def attempt(proof, statement=claim, **options):
            return lean.attempt(statement, proof, seconds=600, **options)

        assert attempt("intro a b").goals == ("a b : Int\n⊢ a + b = b + a",)
        assert not attempt("sorry").ok
        assert not attempt("⟨").ok
        assert "maximum number of heartbeats" in attempt(endless, heartbeats=50).error
        assert attempt("intro a b\n" + "have : a = a := rfl\n" * 250 + "omega").ok
        assert (by_grind := attempt("grind")).ok
        assert by_grind.heartbeats > 0
        assert not attempt("decide", Statement("goal", "(1 : Int) < 0")).ok
        assert attempt(f"exact {lemma.name} 1", Statement("goal", "(1 : Int) < 0"), assumed=[lemma]).ok


@pytest.mark.extras
def test_the_export_has_the_layout_of_the_benchmark(tmp_path):
    out = tmp_path / "data"
    lakatos("export", "--format", "leandojo", "--out", out, "--workspace", sample_workspace(tmp_path))
    parts = {part: json.loads((out / "random" / f"{part}.json").read_text()) for part in ("train", "val", "test")}
    theorems = {theorem["id"]: theorem for part in parts.values() for theorem in part}
    assert [len(part) for part in parts.values()] == [9, 1, 1]
    assert {used for each in parts["train"] for used in each["depends_on"]} <= {each["id"] for each in parts["train"]}

    left, base = theorems[ID.left], theorems[ID.base]
    intro, have, omega = left["traced_tactics"]
    assert (intro["tactic"], intro["state_after"]) == ("intro n h", "n : Int\nh : 0 ≤ n\n⊢ 0 < fib n + 1")
    assert omega["state_after"] == "no goals"
    assert have["annotated_tactic"][0] == f"have := <a>{base['lean_name']}</a> n h"

    corpus = {}
    for file in map(json.loads, (out / "corpus.jsonl").read_text().splitlines()):
        assert corpus.keys() >= set(file["imports"])
        corpus[file["path"]] = {premise["full_name"]: premise for premise in file["premises"]}
    named = [
        p for each in theorems.values() for tactic in each["traced_tactics"] for p in tactic["annotated_tactic"][1]
    ]
    assert {"Lakatos.fib_nonneg", base["full_name"], "False.elim"} <= {premise["full_name"] for premise in named}
    for use in named:
        premise = corpus[use["def_path"]][use["full_name"]]
        assert premise["start"] <= use["def_pos"] <= premise["end"]
    assert corpus[base["file_path"]][base["full_name"]]["code"].endswith("0 ≤ n → 0 ≤ fib n")

    head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=out / left["url"], text=True)
    assert head.strip() == left["commit"]
    private = [os.fsencode(path) for path in (tmp_path, set_up().library, set_up().toolchain.root)]
    assert not [file for file in out.rglob("*") if file.is_file() and any(map(file.read_bytes().count, private))]
    assert [claim["id"] for claim in json.loads((out / "open.json").read_text())] == [ID.open]
    assert offline.run_lean(out / "project", "Open.lean", search=[set_up().library]).count("sorry") == 1

    (out / "project" / "Open.lean").write_text("-- my proof")
    with pytest.raises(InputError, match="Open"):
        Workspace(sample_workspace(tmp_path / "again")).export("leandojo", out)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.lists(st.integers(0, 99), max_size=3), max_size=60))
def test_no_part_has_an_ancestor_in_a_later_one(choices):
    parents = {f"t{i}": [f"t{j % i}" for j in chosen if i] for i, chosen in enumerate(choices)}
    parts, earlier = split(parents), set()
    for names in parts.values():
        earlier.update(names)
        assert all(earlier.issuperset(parents[name]) for name in names)
    assert sum(map(len, parts.values())) == len(earlier) == len(parents)
    assert len(parts["test"]) >= len(parents) // 10


def test_without_an_extra_the_message_says_how_to_install_it(tmp_path, monkeypatch):
    for module in offline, model_settings:
        monkeypatch.setattr(module, "find_spec", lambda _: None)
    offline.programs.cache_clear()
    workspace = Workspace(tmp_path / "w")
    with pytest.raises(SetupError, match=r"pip install '\.\[llm\]'"):
        workspace.prove("1 = 1", model=Model("m", "http://localhost/v1"))
    with pytest.raises(SetupError, match=r"pip install '\.\[dojo\]'"):
        workspace.prove("1 = 1", prover="dojo")
    with pytest.raises(SetupError, match=r"pip install '\.\[dojo\]'"):
        workspace.export("leandojo", tmp_path / "data")

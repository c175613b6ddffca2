"""Discovery from the command line: what it finds, that it repeats, and that it goes on."""

import json

import pytest

from commands import lakatos, objects, sql
from lakatos import Workspace
from lakatos.agents.admission import Admission
from lakatos.errors import SetupError

THEORY = "def u(0) = 0; def u(1) = 1; def u(n + 2) = 3*u(n + 1) + u(n)"
GRAPH = "SELECT id, verdict, dropped, (SELECT group_concat(uses) FROM edges WHERE claim = id) FROM claims ORDER BY seq"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    workspace = tmp_path_factory.mktemp("discovered")
    (summary,) = objects("discover", THEORY, "--rounds", 2, "--jobs", 2, "--workspace", workspace)
    return workspace, summary, sql(workspace, GRAPH)


def test_patterns_become_theorems_that_use_each_other(run):
    workspace, summary, _ = run
    assert summary["proposed"] == sum(summary[fate] for fate in ("refuted", "dropped", "open", "proved"))
    assert summary["proved"] >= 10 and summary["untried"] == 0
    assert sql(workspace, "SELECT count(*) FROM edges")[0][0] > 0
    lakatos("verify", "--workspace", workspace)


def test_the_number_of_jobs_changes_nothing(run, tmp_path):
    Workspace(tmp_path).discover(THEORY, rounds=2, jobs=1)
    assert sql(tmp_path, GRAPH) == run[2]


def test_the_log_replays_a_theorems_way(run):
    workspace, summary, _ = run
    best = next(theorem["id"] for theorem in summary["theorems"] if theorem["searched"])
    history = objects("log", best[:8], "--workspace", workspace)
    roles = list(dict.fromkeys(trace["agent_id"].partition(":")[0] for trace in history))
    assert roles == ["conjecturer", "verifier", "critic", "prover", "gate"]
    assert all(trace["trigger"] in {earlier["seq"] for earlier in history} for trace in history[1:])
    assert {"timestamp", "action_type", "status", "output_link", "next_suggestions"} <= set(history[0])
    assert {trace["agent_id"] for trace in objects("log", "--agent", "gate", "--workspace", workspace)} == {"gate"}


def test_the_sentinels_canaries_fail_and_are_shown_nowhere(run):
    workspace, _, _ = run
    (canary, claim), _ = sql(workspace, "SELECT id, claim FROM claims WHERE kind = 'canary' AND verdict = 'refuted'")
    verdicts = sql(workspace, "SELECT status FROM traces WHERE output_link = ? AND action_type = 'verdict'", canary)
    assert verdicts == [("rejected",), ("admitted",)]  # the bogus proof, and then the counterexample
    assert claim not in lakatos("list", "--verdict", "refuted", "--workspace", workspace).stdout


def test_status_shows_trust_credit_and_cost_as_the_snapshots_do(run):
    workspace, summary, _ = run
    (status,) = objects("status", "--workspace", workspace)
    provers = [agent for agent in status["agents"] if agent["admitted"]]
    assert sum(agent["admitted"] for agent in provers) >= summary["proved"] - summary["lemmas"]
    assert sum(agent["credit"] for agent in provers) > summary["proved"]  # some flowed back along edges
    assert all(0 < agent["trust"] < 1 and agent["capabilities"] for agent in provers)
    assert json.loads((workspace / "status" / "agents.json").read_text())["agents"] == status["agents"]
    assert "prover:" in lakatos("status", "--workspace", workspace).stdout


def test_a_run_stops_if_the_gate_ever_admits_a_canary(tmp_path, monkeypatch):
    """A broken gate is played by one that checks a true claim in place of each that it is given."""
    from lakatos.language.read.parser import read_claim

    monkeypatch.setattr(Admission, "_admit", lambda self, gate, *_: gate.admit(read_claim("1 = 1"), "rfl"))
    with pytest.raises(SetupError, match="bogus proof"):
        Workspace(tmp_path).discover(THEORY, rounds=1, jobs=1)
    assert sql(tmp_path, "SELECT count(*) FROM proofs") == [(0,)]

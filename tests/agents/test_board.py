import sqlite3

import pytest

from lakatos.agents.board import Board
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Role, inbox, leave_waiting, mark_answered, traces


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path, create=True) as opened:
        yield opened


def test_a_trace_waits_until_it_is_answered_and_outlives_its_run(store):
    proposed = Board(store, "first").post("conjecturer:laws", "conjecture", "proposed", queue="q", to=Role.VERIFIER)
    leave_waiting(store, proposed)
    assert inbox(store, Role.CRITIC, "q") == inbox(store, Role.VERIFIER, "other") == []
    assert inbox(store, Role.VERIFIER, "q") == [proposed]
    answer = Board(store, "second").post(Role.VERIFIER, "search", "survived", after=proposed)
    mark_answered(store, proposed)
    assert (answer.agent_id, answer.trigger, answer.queue) == ("verifier", proposed.seq, "q")
    assert inbox(store, Role.VERIFIER, "q") == []


def test_a_role_posts_only_its_own_kinds(store):
    with pytest.raises(PermissionError):
        Board(store, "run").post("prover:gate", "verdict", "admitted", claim="abc")


def test_traces_cannot_be_rewritten(store):
    Board(store, "run").post(Role.USER, "claim", "stated", claim="abc")
    with pytest.raises(sqlite3.IntegrityError):
        store.database.execute("UPDATE traces SET status = 'admitted'")


def test_secrets_stay_out_of_traces_and_mathematics_stays_as_it_is(store, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", 'sk-"made-up"-0123')
    monkeypatch.setenv("DB_PASSWORD", "12345678")
    kept = {"proof": "exact 1234567891", "counterexample": {"n": "123456789"}, "work": 12345678}
    error = 'bad key sk-"made-up"-0123, or 12345678!'
    Board(store, "run").post(Role.PROVER, "attempt", "failed", error=error, order=["12345678"], **kept)
    blanked = {"error": "bad key [secret], or [secret]!", "order": ["[secret]"]}
    assert [trace.detail for trace in traces(store)] == [blanked | kept]

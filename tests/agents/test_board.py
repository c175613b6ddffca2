import sqlite3

import pytest

from lakatos.agents.board import Board
from lakatos.knowledge.accounts import Abilities, Bidder, features, learn
from lakatos.knowledge.status import traces
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Role
from lakatos.language.read.parser import read_claim


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path, create=True) as opened:
        yield opened


def test_a_trace_waits_until_it_is_answered_and_outlives_its_run(store):
    Board(store, "first").desk(Role.CONJECTURER, "laws").post("conjecture", "proposed", "abc", "q", Role.VERIFIER)
    board = Board(store, "second")
    verifier = board.desk(Role.VERIFIER)
    assert board.desk(Role.CRITIC).inbox(["q"]) == verifier.inbox(["other"]) == []
    (waiting,) = verifier.inbox(["q"])
    answer = verifier.answer(waiting, "search", "survived", Role.CRITIC)
    assert (waiting.agent_id, answer.agent_id, answer.trigger) == ("conjecturer:laws", "verifier", waiting.seq)
    assert board.waiting(["q"]) == {"critic": 1}


def test_a_role_posts_only_its_own_kinds(store):
    with pytest.raises(PermissionError):
        Board(store, "run").desk(Role.PROVER, "gate").post("verdict", "admitted", "abc", "q")


def test_traces_cannot_be_rewritten(store):
    Board(store, "run").desk(Role.USER).post("claim", "stated", "abc", "q")
    with pytest.raises(sqlite3.IntegrityError):
        store.database.execute("UPDATE traces SET status = 'admitted'")


def test_secrets_stay_out_of_traces(store, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", 'sk-"made-up"-0123')
    Board(store, "run").desk(Role.PROVER).post("attempt", "failed", "abc", "q", error='bad key sk-"made-up"-0123!')
    assert [trace.detail for trace in traces(store)] == [{"error": "bad key [secret]!"}]


def test_bids_follow_the_gate_feature_by_feature(store):
    bidders = [Bidder("cheap", 10, False), Bidder("dear", 30, False), Bidder("search", 1, True)]
    sums, residues = features(read_claim("sum(k = 1..n, k) >= 0")), features(read_claim("2 | n^2 + n"))
    for _ in range(10):
        learn(store.database, "prover:cheap", sums, "rejected", 2000)
        learn(store.database, "prover:dear", sums, "admitted", 100)
        learn(store.database, "prover:cheap", residues, "admitted", 50)
        learn(store.database, "prover:dear", residues, "none", 2000)
    abilities = Abilities(store.database)
    assert [bidder.name for bidder in abilities.order(bidders, sums)] == ["dear", "cheap", "search"]
    assert [bidder.name for bidder in abilities.order(bidders, residues)] == ["cheap", "dear", "search"]

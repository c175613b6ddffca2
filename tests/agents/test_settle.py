"""The order of efforts, and the faults that come to light on the way."""

from dataclasses import replace

import pytest

from lakatos import settle as settling
from lakatos.budget import Budget, StopReason
from lakatos.efforts import Efforts, Known, Share, built_in_provers, for_a_claim
from lakatos.language.read.parser import read_claim
from lakatos.outcomes import Lease, Open, Proved, Refuted, Search, Withdrawal, Witness
from lakatos.prove.proof.goal import Goal
from lakatos.prove.protocol import Prover
from lakatos.refute import confirmation
from lakatos.settle import CRASHED, settle
from proving import shared_checker

SHORT = Share(cap=Budget(work=200))
WHOLE = replace(for_a_claim(Efforts(), 600), hunt=SHORT, last_hunt=SHORT)
TRUE = read_claim("forall n: int, 6 | n^3 - n")


@pytest.fixture(autouse=True)
def one_lean(monkeypatch):
    monkeypatch.setattr(settling, "_checker", shared_checker)


def kinds(outcome):
    return [type(effort) for effort in outcome.history.efforts]


def crashing(goal, session):
    raise KeyError("no such lemma")


def test_the_two_sides_take_turns():
    idle = [Prover("quick", lambda *_: (), 1), Prover("slow", lambda *_: (), 1000, speculative=True)]
    outcome = settle(TRUE, replace(WHOLE, provers=lambda: idle), Known())
    assert isinstance(outcome, Open) and outcome.stopped == StopReason.EXHAUSTED
    assert kinds(outcome) == [Search, Lease, Search, Lease, Search]
    assert [effort.order for effort in outcome.history.efforts[1::2]] == [["quick"], ["slow"]]


def test_a_prover_that_is_passed_over_gets_no_turn():
    idle = [Prover(name, lambda *_: (), 1) for name in ("asked", "spared")]
    outcome = settle(TRUE, Efforts(procedures=SHORT, provers=lambda: idle, passed_over=frozenset(["spared"])), Known())
    assert [lease.order for lease in outcome.history.efforts] == [["asked"]]


def test_a_crash_is_shown_whatever_the_verdict():
    broken = Prover("broken", crashing, 1)
    alone = settle(TRUE, replace(WHOLE, provers=lambda: [broken]), Known())
    helped = settle(TRUE, replace(WHOLE, provers=lambda: [broken, *built_in_provers()]), Known())
    assert alone.stopped == CRASHED and isinstance(helped, Proved)
    for outcome in alone, helped:
        assert "KeyError: 'no such lemma'" in outcome.history.faults[0] and "in crashing" in outcome.history.faults[0]


def test_a_crash_on_a_subgoal_is_shown():
    def asking(goal, session):
        session.ask(Goal(goal), using=["broken"])
        return ()

    provers = [Prover("asking", asking, 1), Prover("broken", crashing, 1, optional=True)]
    outcome = settle(TRUE, replace(WHOLE, provers=lambda: provers), Known())
    assert outcome.stopped == CRASHED and "no such lemma" in outcome.history.faults[0]


def test_a_stored_counterexample_is_confirmed_or_withdrawn():
    claim = read_claim("forall n: nat, n != 123456")
    kept = settle(claim, WHOLE, Known(witness=Witness({"k": "123456"})))
    assert isinstance(kept, Refuted) and kept.proof.negated
    assert (kept.witness.counterexample, kept.witness.confirmed_by) == ({"n": "123456"}, "interpreter")
    forged = settle(TRUE, WHOLE, Known(witness=Witness({"n": "5"}, confirmed_by="interpreter")))
    assert isinstance(forged, Proved) and kinds(forged)[0] is Withdrawal


def test_a_counterexample_that_lean_contradicts_is_a_fault_and_no_verdict(monkeypatch):
    monkeypatch.setattr(confirmation, "confirm_stored", lambda _, stored: stored)
    outcome = settle(TRUE, WHOLE, Known(witness=Witness({"n": "5"}, confirmed_by="evaluator")))
    assert isinstance(outcome, Open) and kinds(outcome)[-1] is Withdrawal
    assert outcome.history.faults == ["the evaluator finds the claim false at n = 5, yet Lean proves it"]

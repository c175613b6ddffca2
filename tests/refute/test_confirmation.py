"""What a reported counterexample rests on, and what happens when our evaluators differ."""

import pytest

from lakatos.budget import Budget
from lakatos.efforts import Efforts, Known
from lakatos.language.read.parser import read_claim
from lakatos.outcomes import Open, Witness
from lakatos.refute import confirmation
from lakatos.refute.confirmation import Doubt, confirm_stored
from lakatos.refute.judge import Judge, Outcome
from lakatos.refute.search import refute
from lakatos.settle import search

FAR = "def u(0) = 0; def u(1) = 1; def u(n + 2) = 2*u(n + 1) - u(n); forall n: nat, u(n) != 10^9"


@pytest.mark.parametrize(
    ("text", "point", "confirmer"),
    [
        ("forall n: nat, prime(n^2 + n + 41)", {"n": "40"}, "interpreter"),
        ("forall x: rat, x/x = 1", {"x": "0"}, "interpreter"),
        ("forall x: real, x^2 != 2", {"x": "sqrt(2)"}, "evaluator"),
        (FAR, {"n": "1000000000"}, "recurrence"),
        ("forall a: real, exists x: real, forall y: real, x*y^2 > a*y + x", {"a": "1"}, "decision procedure"),
    ],
)
def test_the_label_says_what_confirmed_it(text, point, confirmer):
    assert confirm_stored(read_claim(text), Witness(point, confirmed_by="interpreter")).confirmed_by == confirmer


@pytest.mark.parametrize(
    ("point", "doubt"),
    [
        ({"n": "39"}, Doubt.HOLDS),
        ({"n": "1"}, Doubt.UNMET),
        ({"n": "-41"}, Doubt.OUTSIDE),
        ({"n": "(("}, Doubt.OUTSIDE),
        ({}, Doubt.OUTSIDE),
    ],
)
def test_a_stored_point_counts_for_nothing_by_itself(point, doubt):
    assert confirm_stored(read_claim("forall n: nat, n != 1 -> prime(n^2 + n + 41)"), Witness(point)) is doubt


def test_a_stored_point_is_told_in_the_names_that_were_asked():
    found = confirm_stored(read_claim("forall b a: int, a/b = a/b"), Witness({"a": "0", "b": "5"}, guard="a != 0"))
    assert (found.counterexample, found.guard) == ({"b": "0", "a": "5"}, "b != 0")


def test_inner_witnesses_are_confirmed_too():
    claim = read_claim("not (exists a b c: int, a^3 + b^3 + c^3 = 30)")
    inner = {"a": "2220422932", "b": "-2218888517", "c": "-283059965"}
    assert confirm_stored(claim, Witness({}, inner=inner)).confirmed_by == "interpreter"
    assert confirm_stored(claim, Witness({}, inner=inner | {"c": "0"})) is Doubt.UNMET


def test_a_fast_path_that_exact_evaluation_contradicts_is_a_fault(monkeypatch):
    monkeypatch.setattr(Judge, "outcome", lambda *_: Outcome.FAILS)
    report = refute(read_claim("forall a b: int, a*b = b*a"), Budget(work=300))
    assert report.counterexample is None and "yet the claim holds there" in report.faults[0]


def test_an_evaluator_that_the_interpreter_contradicts_is_a_fault(monkeypatch):
    monkeypatch.setattr(confirmation, "interpret", lambda *_: True)
    outcome = search(read_claim("1 = 2"), Efforts(), Known(), processes=1)
    assert isinstance(outcome, Open) and outcome.stopped == "two of our evaluators disagree"
    assert "the plain interpreter finds its conclusion true" in outcome.history.faults[0]

import pytest

from lakatos import Workspace
from lakatos.language.read.parser import read_claim
from lakatos.prove.gaps import possible_gap
from lakatos.prove.portfolio import PROVERS
from lakatos.prove.session import ProofSession
from proving import PATIENT, shared_checker


def gap(text, provers=PROVERS):
    return possible_gap(read_claim(text), ProofSession(shared_checker(), provers, PATIENT.start(), {}))


@pytest.mark.parametrize(
    ("text", "need"),
    [
        ("forall x: real, (forall n: nat, x < 1/(2^n - 4096)) -> x = 77", "2^n - 4096 != 0"),
        ("forall x: real, (forall m n: int, x < 1/(m^2 + n^2 - 6229)) -> x = 77", "m^2 + n^2 - 6229 != 0"),
        ("forall f: nat -> real, (forall n: nat, n = 0 or f(n) = 1/(2^n - 4096)) -> f(1) = 77", "n = 0 or 2^n - 4096"),
        ("forall f: nat -> real, (forall n: nat, f(n+1) = 1/(f(n)*(2^n - 4096))) -> f(1) = 77", "2^n - 4096 != 0"),
        ("forall a x: real, a >= 0 -> (forall y: real, x < 1/(y^2 - a)) -> x = 77", "y^2 - a != 0"),
        ("not (exists c: real, forall n: nat, 1/(2^n - 4096) < c)", "2^n - 4096 != 0"),
    ],
)
def test_a_gap_that_no_tried_value_hits_is_named(text, need):
    assert f"only if `{need}" in gap(text, [prover for prover in PROVERS if prover.name in ("omega", "elimination")])


@pytest.mark.parametrize(
    "text",
    [
        "forall f: nat -> real, (forall n: nat, n >= 1 -> f(n) = 1/(2^n - 1)) -> f(2) = 1/3",
        "forall f: real -> real, forall a: real, (forall x: real, f(x) = sqrt(x^2 + a - 100)) -> a >= 100",
        "forall a: nat -> real, (forall n: nat, a(n + 1) = 1/(a(n) - 2)) -> a(0) != 2",
        "forall x: real, (forall n: nat, 2^n - 4096 != 0 -> x < 1/(2^n - 4096)) -> x < 0",
        "exists c: real, forall n: nat, 1/(2^n - 4096) < c",
    ],
)
def test_no_gap_is_feared_where_there_is_none_or_it_does_no_harm(text):
    assert gap(text) is None


def test_what_follows_only_from_a_gap_stays_open(tmp_path):
    text = "forall a x: real, a >= 0 -> (forall y: real, x < 1/(y^2 - a)) -> x = 77"
    with Workspace(tmp_path) as workspace:
        (result,) = workspace.prove(text, time=5, prover="elimination")
    assert result.verdict == "open"
    assert "`y^2 - a != 0 ->`" in result.stopped

"""Counterexamples that are functions."""

import pytest
from hypothesis import given, settings

import lakatos
from lakatos.budget import Budget
from lakatos.language.read.parser import read, read_claim, read_printed
from lakatos.language.sequent import Sequent
from lakatos.outcomes import Witness
from lakatos.refute.confirmation import Doubt, confirm, confirm_stored, witness_of
from lakatos.refute.search import refute

DOUBLING = "forall a: nat -> real, a(0) = 1 and (forall n: nat, a(n+1) = 2*a(n) + 1) -> a(10) = "
ADDITIVE = "forall f: real -> real, (forall x y: real, f(x + y) = f(x) + f(y)) -> "


@pytest.mark.parametrize(
    ("text", "definition"),
    [
        ("forall f: int -> int, forall x y: int, f(x) = f(y) -> x = y", "def f(n: int) = 0"),
        ("forall f: nat -> int, f(1) = 777 and f(2) = 0 -> f(1) < 7", "def f(n: nat) = if n = 1 then 777 else 0"),
        ("forall f: list(int) -> nat, f([]) = 0 -> f([1]) = 0", "def f(u: list(int)) = if u = [1] then 1 else 0"),
        (ADDITIVE + "f(1) = 0", "def f(x: real) = x"),
        ("forall f: real -> real, (forall x: real, f(f(x)) = x) -> f(3) = 3", "def f(x: real) = -x"),
        ("forall f: real -> real, exists x: real, f(x) = x", "def f(x: real) = x + 1"),
        ("forall f: nat -> nat, (forall n: nat, f(n) < f(n+1)) -> f(5) <= 20", "def f(n: nat) = 5*n"),
        ("not (exists f: int -> int, forall n: int, f(f(n)) = n + 2)", "def f(n: int) = n + 1"),
        (DOUBLING + "2048", "def a(n: nat) = if n >= 1 then 2*a(n - 1) + 1 else if n = 0 then 1 else 0"),
        (
            "forall a: nat -> nat, (forall n: nat, a(n+1) - a(n) = 2^n) -> a(6) > 63",
            "def a(n: nat) = if n >= 1 then a(n - 1) + 2^(n - 1) else 0",
        ),
    ],
)
def test_a_function_is_found_and_reads_back(text, definition):
    claim = read_claim(text)
    witness = witness_of(claim, refute(claim, Budget(work=60_000)).counterexample)
    assert definition in [*witness.counterexample.values(), *witness.inner.values()]
    assert confirm_stored(claim, witness).counterexample == witness.counterexample


@pytest.mark.parametrize(
    "text",
    [
        DOUBLING + "2047",
        ADDITIVE + "f(2) = 2*f(1)",
        # No function meets these hypotheses, though some do at the first few arguments.
        "forall f: nat -> nat, (forall n: nat, f(n+1) < f(n)) -> false",
        "forall f: nat -> int, (forall n: nat, f(n) = 1000000 - n) and (forall n: nat, f(n) > 0) -> false",
    ],
)
def test_a_true_claim_survives(text):
    report = refute(read_claim(text), Budget(work=8000))
    assert (report.counterexample, report.exhaustive, report.faults) == (None, False, ())


@pytest.mark.parametrize(
    ("sort", "law", "definition"),
    [
        ("nat -> nat", "forall n: nat, f(n+1) < f(n)", "def f(n: nat) = 10^9 - n"),
        ("nat -> int", "forall n: nat, f(n+1) < f(n) and f(n) > 0", "def f(n: nat) = 1/(n + 1)"),
        ("nat -> int", "forall n: nat, f(n) > 0", "def f(n: nat) = 2^(10^6 - n)"),
        ("real -> real", "forall x: real, (x - 10^9)*f(x) != 1 -> false", "def f(x: real) = 1/(x - 10^9)"),
        ("nat -> int", "forall n: nat, f(10^9 - n) = 0", "def f(n: nat) = 0"),
        ("nat -> int", "forall n: nat, f(n + 1) = f(n)", "def f(n: nat) = if n = 0 or n = 10^9 then n else f(n - 1)"),
        ("nat -> int", "forall n: nat, f(n) < 10^9", "def f(n: nat) = if n = 0 then 0 else f(n - 1) + 1"),
        ("int -> int", "forall n: int, f(n) = 0", "def f(n: nat) = 0"),
    ],
)
def test_a_function_that_fails_only_far_out_is_not_confirmed(sort, law, definition):
    claim = read_claim(f"forall f: {sort}, ({law}) -> false")
    assert isinstance(confirm_stored(claim, Witness({"f": definition}), 1_000_000), Doubt)


def test_a_strategy_gives_functions_that_can_be_called():
    seen = set()

    @settings(database=None, deadline=None, derandomize=True, max_examples=10)
    @given(lakatos.strategy("forall a: nat -> int, (forall n: nat, a(n+1) = 2*a(n)) -> true"))
    def doubles(point):
        a = point["a"]
        assert a(30) == 2**30 * a(0)
        seen.add(repr(a))

    doubles()
    assert len(seen) > 2 and all(text.startswith("def a(n: nat) = ") for text in seen)


def test_a_hypothesis_with_an_undefined_argument_is_not_met():
    claim = read_printed("forall f: int -> int, (forall n: int, f(valuation(1, 5)) = f(n)) -> f(0) = 1")
    zero = read("def f(n: int) = 0").functions["f"]
    assert isinstance(confirm(Sequent.of(claim), (zero,), "a test", 10_000), Doubt)

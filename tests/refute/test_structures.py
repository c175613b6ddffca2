"""Counterexamples that are lists and data."""

import pytest
from hypothesis import find, given, settings

import lakatos
from lakatos.budget import Budget
from lakatos.kernel.lowering import lower
from lakatos.language.read.parser import read_claim
from lakatos.outcomes import Witness
from lakatos.refute.confirmation import Doubt, confirm_stored, witness_of
from lakatos.refute.search import glance, refute

KNOWN = """
type Tree = Leaf | Node(Tree, int, Tree)
type Colour = Red | Green | Blue
def flat(Leaf) = []
def flat(Node(l, x, r)) = flat(l) ++ [x] ++ flat(r)
def strict([]) = true
def strict([x]) = true
def strict(x :: y :: ys) = x < y and strict(y :: ys)
"""
SEEDED = settings(database=None, deadline=None, derandomize=True, max_examples=20)


def claim(text):
    return read_claim(KNOWN + text)


def search(text, work=60_000):
    return refute(claim(text), Budget(work=work))


@pytest.mark.parametrize(
    ("text", "point"),
    [
        ("forall xs: list(int), reverse(xs) = xs", {"xs": "[1, 0]"}),
        ("forall xs: list(real), sum([x^2 for x in xs]) >= sum(xs)", {"xs": "[1/2]"}),
        ("forall xs: list(real), xs[0] <= max(xs)", {"xs": "[]"}),
        ("forall rows: list(list(nat)), len([x for r in rows, x in r]) <= len(rows)", {"rows": "[[0, 0]]"}),
        ("forall t: Tree, strict(flat(t))", {"t": "Node(Leaf, 0, Node(Leaf, 0, Leaf))"}),
        ("forall a b: Colour, a = b or a = Red or b = Red", {"a": "Green", "b": "Blue"}),
        ("forall xs: list(int), forall x: int, x in xs -> x != 77777", {"xs": "[77777]", "x": "77777"}),
        ("forall xs: list(nat), strict(xs) -> len(xs) < 14", {"xs": str(list(range(14)))}),
        (
            "forall xs ys: list(nat), ys = xs ++ xs and len(xs) = 1 -> sum(ys) != 9876",
            {"xs": "[4938]", "ys": "[4938, 4938]"},
        ),
    ],
)
def test_a_small_counterexample_is_found_and_reads_back(text, point):
    witness = witness_of(claim(text), search(text).counterexample)
    assert (witness.counterexample, witness.confirmed_by) == (point, "interpreter")
    assert confirm_stored(claim(text), witness).counterexample == point


def test_a_search_tree_is_made_and_not_waited_for():
    found = search("forall t: Tree, strict(flat(t)) -> len(flat(t)) < 10").counterexample
    assert found.sides == (10, 10)


def test_a_long_list_reads_back():
    text = "forall xs: list(int), xs = 1..450 -> sum(xs) < 5"
    witness = witness_of(claim(text), search(text).counterexample)
    assert confirm_stored(claim(text), witness).sides == ["101475", "5"]


def test_a_list_is_the_witness_of_an_inner_quantifier():
    text = "not (exists xs: list(int), len(xs) = 3 and sum(xs) = prod(xs) and min(xs) > 0)"
    witness = witness_of(claim(text), search(text).counterexample)
    assert confirm_stored(claim(text), witness).inner == {"xs": "[1, 2, 3]"}


@pytest.mark.parametrize(
    "text",
    [
        "forall xs: list(int), strict(xs) -> sort(xs) = xs",
        "forall xs: list(nat), forall n: nat, n < len(xs) -> gcd(xs[n], 6) <= sum(xs) + 6 and xs[n]^2 % 4 < 2",
        "forall t: Tree, forall x: real, x in flat(t) -> floor(x) = x",
        "forall xs: list(real), forall x: real, x > 0 -> sum([sqrt(x + y^2) for y in xs]) >= 0",
        "forall n: nat, fib(n) = coeff(x^n, x/(1 - x - x^2))",
        "forall n: nat, least(k >= n, prime(k)) >= n",
    ],
)
def test_a_true_claim_survives(text):
    report = search(text, 6000)
    assert (report.counterexample, report.faults, report.exhaustive) == (None, (), False)
    assert report.met > 10
    assert glance(lower(claim(text)), total=True).counterexample is None


def test_only_what_is_read_is_enumerated():
    assert search("forall a b: Colour, a = b -> b = a").exhaustive
    assert search("forall xs: list(Tree), forall c: Colour, c = c or len(xs) > 0").exhaustive


@pytest.mark.parametrize("spelling", ["3", "[-1, 0]", "Leaf", "[1/2, 0]", "[0", "def f(x) = x"])
def test_a_stored_value_of_another_sort_is_no_counterexample(spelling):
    stored = Witness({"xs": spelling})
    assert confirm_stored(claim("forall xs: list(nat), reverse(xs) = xs"), stored) is Doubt.OUTSIDE


def test_a_strategy_meets_rare_preconditions():
    lengths = []

    @SEEDED
    @given(lakatos.strategy(KNOWN + "forall xs: list(int), strict(xs) and len(xs) >= 6 -> true"))
    def rises(point):
        assert list(point["xs"]) == sorted(set(point["xs"]))
        lengths.append(len(point["xs"]))

    rises()
    assert min(lengths) >= 6 and len(set(lengths)) > 1


def test_a_strategy_shrinks():
    trees = lakatos.strategy(KNOWN + "forall t: Tree, strict(flat(t)) -> true")
    point = find(trees, lambda point: point["t"].name == "Node", settings=SEEDED)
    assert repr(point["t"]) == "Node(Leaf, 0, Leaf)"

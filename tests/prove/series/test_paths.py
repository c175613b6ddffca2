"""Counts and sums over lattice paths: their series against enumeration, and recurrences through Lean."""

import pytest

from lakatos.budget import Budget
from lakatos.kernel.lowering import lower
from lakatos.kernel.terms import functions_used
from lakatos.language.read.parser import read_claim
from lakatos.prove.series.generating import whole_sequence
from lakatos.prove.series.heights import path_shape
from lakatos.prove.series.names import TermSequence
from lakatos.prove.series.paths import path_equation
from lakatos.prove.series.tower import Tower
from proving import assert_not_proved, assert_proved

HEIGHT = "def h(w: list(int), i: int) = sum(j = 0..i-1, w[j])"
STAYS_UP = "(forall i in 1..len(w), h(w, i) >= 0)"


def sequence_of(body):
    claim = lower(read_claim(f"{HEIGHT}; def a(n: nat) = {body}; forall n: nat, a(n) = 0"))
    return next(each for each in functions_used(claim) if len(each.parameters) == 1)


@pytest.mark.parametrize(
    "body",
    [
        f"count(w in words(n, -1..1), {STAYS_UP} and (forall i in 0..n-1, w[i] = 0 -> even(h(w, i))))",
        "count(w in words(n, 0..2), count(v in w, v = 0) = count(i in 1..n-1, w[i-1] = 1 and w[i] = 2))",
        f"sum([sum(i = 1..2*n, h(w, i)) for w in words(2*n, [-1, 1]) if sum(w) = 0 and {STAYS_UP}])",
        f"sum([2^count(v in w, v = 0)*count(i in 1..n, h(w, i) = 1) for w in words(n, -1..1) if {STAYS_UP}])",
        f"count(w in words(n + 2, [-1, 0, 2]), sum(w) = 0 and {STAYS_UP})",
        "sum(w in words(n, 0..2), count(i in 1..n-1, w[i-1] < w[i])^2)",
        "len([w for w in words(n, 0..2) if sum(w) = n])",
        "sum([abs(sum(w)) for w in words(n, [-1, 1])])",
    ],
)
def test_the_series_has_the_terms_that_enumeration_gives(body):
    function, meter = sequence_of(body), Budget(600).start()
    shape, tower = path_shape(function), Tower([], meter)
    first = max(0, shape.moves.machine.first)
    sequence = TermSequence(whole_sequence(function, exponential=False).term, first)
    series = tower.names.generating(sequence)
    path_equation(tower, function, shape, first, series, meter)
    assert [tower.names.expansion(series, 5)[k] for k in range(5)] == sequence.values(5)


@pytest.mark.parametrize(
    "body",
    [
        "count(w in words(n, 0..1), even(sum(w)))",
        "count(w in words(n, 0..1), w = reverse(w))",
    ],
)
def test_finite_automata_and_conditions_on_the_whole_word_are_left_alone(body):
    assert path_shape(sequence_of(body)) is None


def test_coloured_paths_are_counted_by_first_passage():
    paths = f"sum([2^count(v in w, v = 0) for w in words(n + 1, -1..1) if sum(w) = 0 and {STAYS_UP}])"
    claim = f"{HEIGHT}; def a(n: nat) = {paths}; forall n: nat, (n + 4)*a(n + 1) = (4*n + 10)*a(n)"
    assert_proved(claim, using="paths")
    assert_not_proved(f"{claim} + a(n + 2)", using="paths")
